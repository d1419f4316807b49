/* The rules and rulings that the author's example does not reach. */
#include "../support/home.h"
#include "ancient-field.h"
#include "rules/ancient-warrior/rolls.h"

#define OURS MOOT_ATTACKER
#define THEIRS MOOT_DEFENDER

/* Unit 0 faces unit 1 across @gap. Each army has a reserve far away, so that no turn ends unasked.
 */
static AncientField *
duel (const char *ours, const char *theirs, int gap)
{
  AncientField *f = ancient_field_new ();

  ancient_add (f, OURS, ours, 0, -gap);
  ancient_add (f, THEIRS, theirs, 0, 0);
  ancient_add (f, OURS, "spearmen", 34, -26);
  ancient_add (f, THEIRS, "spearmen", 34, 26);
  return f;
}

static void
act (AncientField *f, MootAncientOrderKind kind, const char *dice)
{
  ancient_play (f, ancient_order (f, kind, 0, 0, 1), dice);
}

static void
assert_tally (const AncientField *f, int id, MootAncientImpetus impetus, const char *expected)
{
  const MootTally tally = moot_ancient_melee_tally (f->game, id, 1 - id, impetus);
  g_autofree char *words = moot_tally_describe (&tally);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_a_failed_order_spends_the_turn (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 20);

  act (f, MOOT_ANCIENT_ADVANCE, "1");
  g_assert_cmpint (ancient_front (f, 0), ==, -20);
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_ADVANCE, 0, 0, 0), "has had its turn");
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_ADVANCE, 1, 1, 0), "other army");
}

static void
test_a_group_has_its_worst_roll_and_slowest_pace (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 20);
  const int horse = ancient_add (f, OURS, "noble-cavalry", -12, -20);
  const int foot = ancient_add (f, OURS, "spearmen", -8, -20);

  f->game->armies[OURS].rating = 2;
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_ADVANCE, 0, 2, 0), "other army");
  ancient_play (f, ancient_order (f, MOOT_ANCIENT_ADVANCE, horse, foot, 0), "1");
  ancient_said (f, "1, +1 supported, +2 general = 4: advances");
  g_assert_cmpint (ancient_front (f, horse), ==, -12);
  ancient_play (f, ancient_order (f, MOOT_ANCIENT_ADVANCE, 2, 2, 0), "2");
  ancient_said (f, "2, −1 no general near = 1: fails");
}

static void
test_markers_hinder_a_charge_but_not_an_advance (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 6);

  f->game->units[0].disordered = TRUE;
  f->game->units[0].depletion = 1;
  act (f, MOOT_ANCIENT_CHARGE, "5");
  ancient_said (f, "5, −1 disordered, −2 depleted = 2: fails");
  f->game->units[0].ordered = FALSE;
  act (f, MOOT_ANCIENT_ADVANCE, "2");
  g_assert_cmpint (ancient_front (f, 0), ==, -1);
}

static void
test_heavy_cavalry_must_charge_heavy_troops (void)
{
  g_autoptr (AncientField) f = duel ("heavy-cavalry", "spearmen", 16);

  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_HOLD, 0, 0, 0), "must charge");
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_ADVANCE, 0, 0, 0), "must charge");
  ancient_end_turn (f, "3 23");
  ancient_said (f, "without waiting for an order");
  ancient_said (f, "a tie");
  ancient_end_turn (f, "22");
  ancient_said (f, "Spearmen 1 (2, ");
}

static void
test_a_charge_reaches_one_move (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 9);

  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_CHARGE, 0, 0, 1), "within one move");
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_SHOOT, 0, 0, 1), "nothing to shoot with");
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_RALLY, 0, 0, 0), "Only a disordered");
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_FIGHT, 0, 0, 1), "that it touches");
}

static void
test_the_fired_on_table (void)
{
  static const struct
  {
    const char *target, *dice, *state;
    gboolean disordered;
    int front;
  } cases[] = {
    { "spearmen", "1", "disordered depleted", TRUE, 4 },
    { "spearmen", "1", "disordered depleted", FALSE, 0 },
    { "spearmen", "3", "disordered", FALSE, 0 },
    { "spearmen", "4", "fresh", FALSE, 0 },
    { "spearmen", "6", "fresh", FALSE, 0 },
    { "light-cavalry", "2", "fresh", FALSE, 20 },
    { "skirmishers", "1", "gone", FALSE, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AncientField) f = duel ("archers", cases[i].target, 16);

      f->game->units[1].disordered = cases[i].disordered;
      act (f, MOOT_ANCIENT_SHOOT, cases[i].dice);
      ancient_assert_state (f, 1, cases[i].state);
      g_assert_cmpint (ancient_front (f, 1), ==, cases[i].front);
    }
}

static void
test_shooters_pair_off_and_need_sight (void)
{
  g_autoptr (AncientField) f = duel ("archers", "spearmen", 20);
  const int beside = ancient_add (f, OURS, "archers", 6, -12);
  const int hidden = ancient_add (f, OURS, "archers", 6, -14);

  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_SHOOT, 0, 0, 1), "in range");
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_SHOOT, hidden, hidden, 1), "in sight");
  act (f, MOOT_ANCIENT_ADVANCE, "2 4");
  ancient_said (f, "Archers 1 shot at Spearmen 1");
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_SHOOT, beside, beside, 1),
                   "already been shot at");
}

static void
test_archers_can_stop_a_charge (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "archers", 4);

  f->game->units[0].disordered = TRUE;
  act (f, MOOT_ANCIENT_CHARGE, "6 4 1");
  ancient_assert_state (f, 0, "disordered depleted");
  g_assert_cmpint (ancient_front (f, 0), ==, -4);
}

static void
test_an_evade_off_the_table_is_a_loss (void)
{
  g_autoptr (AncientField) f = ancient_field_new ();

  ancient_add (f, OURS, "spearmen", 0, 10);
  ancient_add (f, THEIRS, "light-cavalry", 0, 14);
  act (f, MOOT_ANCIENT_CHARGE, "3 4 4 1");
  ancient_assert_state (f, 1, "fled");

  g_autoptr (MootOutcome) outcome = moot_battle_outcome (&f->game->battle);

  g_assert_cmpint (outcome->ending, ==, MOOT_ENDING_WIPED_OUT);
  g_assert_cmpint (g_array_index (outcome->stands[THEIRS], MootStandOutcome, 0).fate, ==,
                   MOOT_FATE_FLED);
}

static void
test_skirmishers_slip_through_loose_order (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "skirmishers", 4);
  const int friend = ancient_add (f, THEIRS, "light-infantry", 0, 11);

  act (f, MOOT_ANCIENT_CHARGE, "3 4 4 1");
  ancient_assert_state (f, 1, "fresh");
  ancient_assert_state (f, friend, "fresh");
  g_assert_cmpint (ancient_front (f, 1), ==, 13);
}

static void
test_a_barred_retreat_is_a_rout (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 0);

  ancient_add_ground (f, MOOT_TERRAIN_WATER, 0, 6, 4);
  act (f, MOOT_ANCIENT_FIGHT, "42 1");
  ancient_said (f, "no way to retreat");
  ancient_said (f, "The general was lost");
  g_assert_cmpint (f->game->battle.board.pieces[0].kills, ==, 1);
}

static void
test_an_echelon_holds_a_pushback_and_fills_a_rout (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 0);
  const int second = ancient_add (f, THEIRS, "spearmen", 0, 2);

  act (f, MOOT_ANCIENT_FIGHT, "42");
  g_assert_cmpint (ancient_front (f, 1), ==, 0);
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_FIGHT, 0, 0, 1), "has been fought");
  ancient_refused (f, ancient_order (f, MOOT_ANCIENT_RALLY, 0, 0, 0), "can only fight");
  ancient_end_turn (f, "");
  ancient_end_turn (f, "16");
  ancient_assert_state (f, 1, "gone");
  ancient_assert_state (f, second, "fresh");
  g_assert_cmpint (ancient_front (f, second), ==, 0);
}

static void
test_a_phalanx_is_strong_only_to_its_front (void)
{
  g_autoptr (AncientField) f = duel ("heavy-cavalry", "phalanx", 0);

  assert_tally (f, 0, MOOT_ANCIENT_CHARGING, "no modifiers");
  assert_tally (f, 1, MOOT_ANCIENT_STANDING, "+1 close order, +2 phalanx");
  f->game->battle.board.pieces[0].box = (MootBox){ ancient_point (-3, 1), 90, 4 * CM, 2 * CM };
  assert_tally (f, 0, MOOT_ANCIENT_CHARGING, "+2 mounted charge, +2 flank or rear");
  assert_tally (f, 1, MOOT_ANCIENT_STANDING, "+1 close order");
}

static void
test_the_ground_counts_in_melee (void)
{
  g_autoptr (AncientField) f = duel ("heavy-cavalry", "spearmen", 0);
  MootTerrain *ground = &f->game->battle.board.terrain[0];

  ancient_add_ground (f, MOOT_TERRAIN_WOOD, 0, 3, 6);
  assert_tally (f, 0, MOOT_ANCIENT_CHARGING, "no modifiers");
  assert_tally (f, 1, MOOT_ANCIENT_STANDING, "no modifiers");
  ground->kind = MOOT_TERRAIN_HILL;
  assert_tally (f, 0, MOOT_ANCIENT_CHARGING, "+2 mounted charge");
  assert_tally (f, 1, MOOT_ANCIENT_STANDING, "+1 close order, +1 uphill");
  ground->kind = MOOT_TERRAIN_WORKS;
  assert_tally (f, 0, MOOT_ANCIENT_CHARGING, "no modifiers");
  assert_tally (f, 1, MOOT_ANCIENT_STANDING, "+1 close order, +1 works");
}

static void
test_rough_ground_slows_all_but_light_foot (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "light-infantry", 24);

  ancient_add_ground (f, MOOT_TERRAIN_ROUGH, 0, -12, 34);
  act (f, MOOT_ANCIENT_ADVANCE, "2");
  g_assert_cmpint (ancient_front (f, 0), ==, -20);
  ancient_end_turn (f, "");
  ancient_play (f, ancient_order (f, MOOT_ANCIENT_ADVANCE, 1, 1, 0), "2");
  g_assert_cmpint (ancient_front (f, 1), ==, -12);
}

static void
test_an_army_breaks_at_the_end_of_the_turn (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 0);

  f->game->armies[THEIRS].breakpoint = 2;
  act (f, MOOT_ANCIENT_FIGHT, "61 1");
  g_assert_false (moot_battle_prompt (&f->game->battle).over);
  ancient_end_turn (f, "");

  g_autoptr (MootOutcome) outcome = moot_battle_outcome (&f->game->battle);

  g_assert_cmpint (outcome->winner, ==, OURS);
  g_assert_cmpint (outcome->ending, ==, MOOT_ENDING_BROKEN);
}

static void
test_night_falls_after_twenty_turns (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 20);

  for (int i = 0; i < 40; i++)
    ancient_end_turn (f, "");

  g_autoptr (MootOutcome) outcome = moot_battle_outcome (&f->game->battle);

  g_assert_cmpint (outcome->winner, ==, MOOT_NOBODY);
  g_assert_cmpint (outcome->ending, ==, MOOT_ENDING_TURN_LIMIT);
  g_assert_cmpint (outcome->turns, ==, 20);
}

/* The share of all 36 throws that drive the enemy off is what the preview promised. */
static void
test_the_odds_are_those_of_the_dice (void)
{
  int wins = 0;

  for (int throw = 0; throw < 36; throw ++)
    {
      g_autoptr (AncientField) f = duel ("legionaries", "warband", 0);
      const MootOrder order = ancient_order (f, MOOT_ANCIENT_FIGHT, 0, 0, 1);
      g_autoptr (MootPreview) preview = moot_battle_preview (&f->game->battle, &order, NULL);
      const int faces[] = { throw / 6 + 1, throw % 6 + 1, 1 };
      g_auto (MootChance) chance = { .dice = &(MootDice){ faces, G_N_ELEMENTS (faces) } };

      g_assert_nonnull (strstr (preview->verdict, "drives them off 58%"));
      g_assert_true (moot_battle_play (&f->game->battle, &order, &chance, NULL, NULL));
      wins += !moot_ancient_stands (f->game, 1) || f->game->units[1].depletion > 0;
    }
  g_assert_cmpint (moot_percent (wins, 36), ==, 58);
}

static MootOrder
drag (const AncientField *f, int id, int x, int y)
{
  const MootBattle *battle = &f->game->battle;
  const MootPoint from = battle->board.pieces[id].box.centre;
  const MootGesture gesture = { MOOT_GESTURE_DRAG,
                                battle->rules->set->select (battle, id),
                                id,
                                0,
                                from,
                                { from.x + x * CM, from.y - y * CM } };
  MootOrder order;

  g_assert_true (battle->rules->set->gesture (battle, &gesture, &order, NULL));
  return order;
}

static void
test_a_drag_advances_wheels_turns_or_charges (void)
{
  g_autoptr (AncientField) f = duel ("light-infantry", "spearmen", 10);

  g_assert_cmpint (drag (f, 0, 1, 6).kind, ==, MOOT_ANCIENT_ADVANCE);
  g_assert_cmpint (drag (f, 0, 0, 25).kind, ==, MOOT_ANCIENT_CHARGE);
  g_assert_cmpint (drag (f, 0, 0, -5).angle, ==, 180);
  ancient_play (f, drag (f, 0, 6, 6), "4");
  g_assert_cmpint (moot_ancient_box (f->game, 0)->facing, ==, 45);
}

static void
test_a_click_charges_with_all_of_the_line_that_can_reach (void)
{
  g_autoptr (AncientField) f = duel ("spearmen", "spearmen", 6);
  const int beside = ancient_add (f, OURS, "spearmen", 4, -6);
  const int spare = ancient_add (f, OURS, "spearmen", 8, -6);
  const MootGesture click = { .kind = MOOT_GESTURE_CLICK, .piece = 1 };
  MootOrder order;

  ancient_add (f, THEIRS, "spearmen", 4, 0);
  g_assert_true (f->rules->set->gesture (&f->game->battle, &click, &order, NULL));
  ancient_play (f, order, "2 33 33 33");
  g_assert_cmpint (ancient_front (f, beside), ==, 0);
  g_assert_cmpint (ancient_front (f, spare), ==, -6);

  g_autoptr (MootScene) scene = moot_battle_scene (&f->game->battle, MOOT_NOBODY);
  int disordered = 0;

  for (guint i = 0; i < scene->markers->len; i++)
    disordered += g_array_index (scene->markers, MootMarker, i).kind == MOOT_MARKER_DISORDER;
  g_assert_cmpint (disordered, ==, 4);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  ANCIENT_TEST ("rules", a_failed_order_spends_the_turn);
  ANCIENT_TEST ("rules", a_group_has_its_worst_roll_and_slowest_pace);
  ANCIENT_TEST ("rules", markers_hinder_a_charge_but_not_an_advance);
  ANCIENT_TEST ("rules", heavy_cavalry_must_charge_heavy_troops);
  ANCIENT_TEST ("rules", a_charge_reaches_one_move);
  ANCIENT_TEST ("rules", the_fired_on_table);
  ANCIENT_TEST ("rules", shooters_pair_off_and_need_sight);
  ANCIENT_TEST ("rules", archers_can_stop_a_charge);
  ANCIENT_TEST ("rules", an_evade_off_the_table_is_a_loss);
  ANCIENT_TEST ("rules", skirmishers_slip_through_loose_order);
  ANCIENT_TEST ("rules", a_barred_retreat_is_a_rout);
  ANCIENT_TEST ("rules", an_echelon_holds_a_pushback_and_fills_a_rout);
  ANCIENT_TEST ("rules", a_phalanx_is_strong_only_to_its_front);
  ANCIENT_TEST ("rules", the_ground_counts_in_melee);
  ANCIENT_TEST ("rules", rough_ground_slows_all_but_light_foot);
  ANCIENT_TEST ("rules", an_army_breaks_at_the_end_of_the_turn);
  ANCIENT_TEST ("rules", night_falls_after_twenty_turns);
  ANCIENT_TEST ("rules", the_odds_are_those_of_the_dice);
  ANCIENT_TEST ("rules", a_drag_advances_wheels_turns_or_charges);
  ANCIENT_TEST ("rules", a_click_charges_with_all_of_the_line_that_can_reach);
  return g_test_run ();
}
