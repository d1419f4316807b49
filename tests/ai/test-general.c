/* The general's search in every game, and what it does in positions from Ritter. */
#include "../rules/ritter-field.h"
#include "../support/home.h"
#include "ai/simulation.h"
#include "rules/registry.h"
#include "rules/ritter/formation.h"
#include "rules/ritter/threats.h"

static void
play_turn (Field *field, MootAi ai)
{
  const MootRole role = moot_battle_prompt (field->battle).role;

  for (guint64 n = 0; moot_battle_prompt (field->battle).role == role; n++)
    {
      const MootOrder order = moot_ai_choose (ai, field->battle, n, NULL);

      test_battle_play (field->battle, &order, field->events);
    }
}

static int
count_lost (const Field *field, MootRole role)
{
  return moot_board_count (&field->battle->board, role, MOOT_PIECE_DESTROYED);
}

static void
assert_advised (const Field *field, const char *pattern)
{
  g_autoptr (MootAdvice) advice = moot_ai_advise (MOOT_AI_GENERAL, field->battle, 1, NULL);
  const MootOrder order = moot_ai_choose (MOOT_AI_GENERAL, field->battle, 1, NULL);

  g_assert_true (moot_order_equal (&advice->order, &order));
  assert_matches (advice->reason, pattern);
}

static void
test_it_takes_a_flank (void)
{
  g_autoptr (Field) field = field_new ("A cavalry 11 8.5 0; D spear 10 7 180; D spear 9 7 180");

  assert_advised (field, "From there Cavalry* can destroy Spears 1 this turn.*");
  play_turn (field, MOOT_AI_GENERAL);
  assert_said (field, "*in the flank*routed into*");
}

/* Neither rider can destroy the spears alone, for they have room on every side. */
static void
test_it_blocks_a_rout (void)
{
  g_autoptr (Field) field = field_new ("A cavalry 11 8.5 0; A spear 8.5 8.5 0; D blade 10 7 180");

  field_set (field, "play.attacks", "1");
  play_turn (field, MOOT_AI_GENERAL);
  assert_said (field, "*Blades* routed into Spears*");
}

static void
test_it_herds_a_stand_off_the_field (void)
{
  g_autoptr (Field) field =
      field_new ("A cavalry 10 4 0; D cavalry 10 2 0 routed; D spear 2 2 180");

  play_turn (field, MOOT_AI_GENERAL);
  assert_said (field, "*routed off the field*");
}

/* Knights kill foot from the front, and the blades have a friend at their backs. */
static void
test_it_leaves_room_to_rout (void)
{
  static const char position[] = "A blade 10 8 0; A blade 10 9 0; D knight 10 5 180";
  g_autoptr (Field) careless = field_new (position);
  g_autoptr (Field) field = field_new (position);

  play (careless, "end-turn");
  play_turn (careless, MOOT_AI_GENERAL);
  g_assert_cmpint (count_lost (careless, MOOT_ATTACKER), ==, 1);

  play_turn (field, MOOT_AI_GENERAL);
  play_turn (field, MOOT_AI_GENERAL);
  g_assert_cmpint (count_lost (field, MOOT_ATTACKER), ==, 0);
}

static void
test_it_closes_and_keeps_its_line (void)
{
  g_autoptr (Field) field = field_new (
      "A spear 9 11 0; A spear 10 11 0; A spear 11 11 0; A spear 12 11 0; D spear 10.5 3 180");

  play_turn (field, MOOT_AI_GENERAL);
  for (int id = 0; id < 4; id++)
    {
      g_assert_cmpint (field_piece (field, id)->box.centre.y, <, 11 * MOOT_UNIT - MOOT_UNIT / 2);
      g_assert_cmpint (field_piece (field, id)->box.centre.y, ==,
                       field_piece (field, 0)->box.centre.y);
    }
}

/* What the judge expects of a threat is what the rules then give. */
static void
test_threats_come_true (void)
{
  g_autoptr (MootRules) rules = test_rules_load (MOOT_CAMPAIGN_RULES);
  int tried = 0;
  int true_ones = 0;

  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (MootBriefing) briefing = test_briefing_random (seed, 8, 12);
      g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
      const MootRitter *game = moot_ritter_of (battle);
      MootRitterThreats threats;

      for (guint64 n = 0; !moot_battle_prompt (battle).over; n++)
        {
          MootOrder order = moot_ai_choose (MOOT_AI_GREEDY, battle, n, NULL);

          test_battle_play (battle, &order, NULL);
          if (game->play.phase != MOOT_RITTER_MOVING || game->play.moves < 3)
            continue;
          moot_ritter_find_threats (game, game->play.active, &threats);
          for (const MootRitterThreat *it = threats.all; it < threats.all + threats.count; it++)
            {
              g_autoptr (MootBattle) copy = moot_battle_copy (battle);
              const MootOrder attack = { moot_piece_set_of (it->striker), MOOT_RITTER_ATTACK,
                                         it->victim };

              if (it->moves
                  && moot_ritter_take_pose (moot_ritter_of (copy), it->striker, &it->pose, &order))
                test_battle_play (copy, &order, NULL);
              if (it->blocker != MOOT_NO_PIECE
                  && moot_ritter_take_pose (moot_ritter_of (copy), it->blocker, &it->block, &order))
                test_battle_play (copy, &order, NULL);
              if (moot_battle_check (copy, &attack, NULL))
                test_battle_play (copy, &attack, NULL);
              tried++;
              true_ones += it->deadly
                               ? copy->board.pieces[it->victim].status == MOOT_PIECE_DESTROYED
                               : copy->board.pieces[it->victim].routed;
            }
        }
    }
  g_test_message ("%d of %d", true_ones, tried);
  g_assert_cmpint (tried, >, 500);
  g_assert_cmpint (true_ones, >, tried * 9 / 10);
}

static void
test_formations_are_legal_and_differ (void)
{
  g_autoptr (MootRules) rules = test_rules_load (MOOT_CAMPAIGN_RULES);
  int formed[MOOT_RITTER_N_FORMATIONS] = { 0 };

  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (MootBriefing) briefing = test_briefing_random (seed, 1, seed < 30 ? 14 : 60);
      g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
      const MootRole role = (MootRole) (seed % 2);
      MootOrder order = { moot_board_army (&battle->board, role), MOOT_RITTER_FORM_UP };

      for (; order.option < MOOT_RITTER_N_FORMATIONS; order.option++)
        if (moot_battle_check (battle, &order, NULL))
          {
            g_assert_false (briefing->armies[role].ambushed);
            test_battle_play (battle, &order, NULL);
            test_assert_no_overlaps (&battle->board);
            g_assert_false (moot_battle_check (battle, &order, NULL));
            formed[order.option]++;
          }
    }
  for (int i = 0; i < MOOT_RITTER_N_FORMATIONS; i++)
    g_assert_cmpint (formed[i], >, 10);
}

static void
test_it_beats_greedy (void)
{
  g_autoptr (MootRules) rules = test_rules_load (MOOT_CAMPAIGN_RULES);
  int wins = 0;

  for (guint32 game = 0; game < 20; game++)
    {
      g_autoptr (MootBriefing) briefing = test_briefing_random (game / 2, 8, 10);
      const MootRole general = (MootRole) (game % 2);
      const MootAi players[] = { general == MOOT_ATTACKER ? MOOT_AI_GENERAL : MOOT_AI_GREEDY,
                                 general == MOOT_DEFENDER ? MOOT_AI_GENERAL : MOOT_AI_GREEDY };
      g_autoptr (MootOutcome) outcome =
          moot_simulate_one (rules, briefing, players, game, NULL, NULL);

      wins += outcome->winner == general;
    }
  /* The armies are unequal, but each is played from both sides. */
  g_assert_cmpint (wins, >=, 16);
}

/* The count of dice drawn is all that a battle holds of its luck. */
static void
test_orders_are_legal_and_blind_to_the_dice (gconstpointer data)
{
  const MootRuleSet *set = data;
  g_autoptr (MootRules) rules = test_rules_load (set->id);
  g_autoptr (MootBriefing) briefing = test_briefing_random (5, 5, 7);
  g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  for (guint64 n = 0; n < 40 && !moot_battle_prompt (battle).over; n++)
    {
      g_autoptr (MootBattle) luckier = moot_battle_copy (battle);
      const MootOrder hurried = moot_ai_choose (MOOT_AI_MARSHAL, battle, n, cancelled);
      const MootOrder order = moot_ai_choose (MOOT_AI_CAPTAIN, battle, n, NULL);

      luckier->board.draws += 17;

      g_autoptr (MootAdvice) advice = moot_ai_advise (MOOT_AI_CAPTAIN, luckier, n, NULL);

      g_assert_true (moot_order_equal (&advice->order, &order));
      g_assert_cmpuint (strlen (advice->reason), >, 10);
      g_assert_null (strchr (advice->reason, '{'));
      g_assert_true (moot_battle_check (battle, &hurried, NULL));
      test_battle_play (battle, &order, NULL);
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/general/takes-a-flank", test_it_takes_a_flank);
  g_test_add_func ("/general/blocks-a-rout", test_it_blocks_a_rout);
  g_test_add_func ("/general/herds-a-stand-off-the-field", test_it_herds_a_stand_off_the_field);
  g_test_add_func ("/general/leaves-room-to-rout", test_it_leaves_room_to_rout);
  g_test_add_func ("/general/closes-and-keeps-its-line", test_it_closes_and_keeps_its_line);
  g_test_add_func ("/general/threats-come-true", test_threats_come_true);
  g_test_add_func ("/general/formations-are-legal-and-differ",
                   test_formations_are_legal_and_differ);
  g_test_add_func ("/general/beats-greedy", test_it_beats_greedy);
  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    {
      g_autofree char *path = g_strdup_printf ("/general/%s/legal-and-blind", (*set)->id);

      g_test_add_data_func (path, *set, test_orders_are_legal_and_blind_to_the_dice);
    }
  return g_test_run ();
}
