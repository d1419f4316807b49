#include "../support/home.h"
#include "counsel.h"
#include "order-cards-field.h"

/* Returns: (transfer full): a field on which only our unit has yet to act */
static OcField *
duel_new (const char *ours, const char *theirs, int gap)
{
  OcField *field = oc_field_new (ours, theirs, gap);

  field->game->armies[MOOT_ATTACKER].leader_moved = TRUE;
  field->units[OUR_GUARD].acted = field->units[OUR_RESERVE].acted = TRUE;
  return field;
}

static void
assert_changes (const OcField *field, MootOcStanding standing, const char *words)
{
  const MootOrder order = counsel_ask (&field->game->battle, words);

  g_assert_cmpint (order.kind, ==, MOOT_OC_DO_CHANGE);
  g_assert_cmpint (moot_oc_subject (&order), ==, OURS);
  g_assert_cmpint (order.option, ==, standing);
}

static void
test_archers_open_fire_at_long_range (void)
{
  g_autoptr (OcField) field = duel_new ("bow", "pike", 16);

  assert_changes (field, MOOT_OC_FIRE, "On Fire, Archers can shoot");
}

static void
test_foot_receive_an_attack (void)
{
  g_autoptr (OcField) field = duel_new ("pike", "blade", 4);

  field->units[OURS].order = MOOT_OC_FALTER;
  field->units[THEIRS].order = MOOT_OC_MOVE;
  assert_changes (field, MOOT_OC_RECEIVE, "On Receive");
}

static void
test_men_at_arms_fall_on_archers (void)
{
  g_autoptr (OcField) field = duel_new ("blade", "bow", 3);

  assert_changes (field, MOOT_OC_MOVE, "is Archers");
}

static void
test_horse_call_off_a_hopeless_charge (void)
{
  g_autoptr (OcField) field = duel_new ("cavalry", "blade", 14);

  field->units[OURS].order = MOOT_OC_CHARGE;
  field->units[THEIRS].order = MOOT_OC_RECEIVE;
  assert_changes (field, MOOT_OC_RECEIVE, "Currours");
}

static void
test_a_plain_card_spares_a_unit_that_needs_a_change (void)
{
  g_autoptr (OcField) field = duel_new ("bow", "pike", 16);

  field->game->play.phase = MOOT_OC_PLAIN_CARD;
  field->game->armies[MOOT_ATTACKER].change_cards = 1;
  field->units[OUR_RESERVE].acted = FALSE;

  const MootOrder order = counsel_ask (&field->game->battle, "leaves change cards");

  g_assert_cmpint (moot_oc_subject (&order), ==, OUR_RESERVE);
}

static void
test_the_leader_keeps_out_of_melee (void)
{
  g_autoptr (OcField) field = oc_field_new ("pike", "blade", 4);

  oc_lead (field, OURS);
  g_assert_cmpint (counsel_ask (&field->game->battle, "cannot be attacked").kind, ==,
                   MOOT_OC_DO_DETACH);
}

static void
test_two_armies_that_would_rather_receive_come_to_blows (void)
{
  g_autoptr (OcField) field = oc_field_new ("blade", "blade", 16);
  g_autoptr (MootOutcome) outcome =
      test_battle_finish (&field->game->battle, MOOT_AI_CAPTAIN, MOOT_AI_CAPTAIN, 1);

  g_assert_false (moot_oc_is_sound (field->game, OURS) && moot_oc_is_sound (field->game, THEIRS));
}

static void
test_every_option_is_legal (void)
{
  counsel_assert_legal ("order-cards", 24);
}

static void
test_the_captain_beats_greedy (void)
{
  g_assert_cmpint (counsel_count_wins ("order-cards", MOOT_AI_CAPTAIN, 20), >=, 12);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  OC_TEST ("general", archers_open_fire_at_long_range);
  OC_TEST ("general", foot_receive_an_attack);
  OC_TEST ("general", men_at_arms_fall_on_archers);
  OC_TEST ("general", horse_call_off_a_hopeless_charge);
  OC_TEST ("general", a_plain_card_spares_a_unit_that_needs_a_change);
  OC_TEST ("general", the_leader_keeps_out_of_melee);
  OC_TEST ("general", two_armies_that_would_rather_receive_come_to_blows);
  OC_TEST ("general", every_option_is_legal);
  OC_TEST ("general", the_captain_beats_greedy);
  return g_test_run ();
}
