/* Attacks and what follows them: routs, pursuits, and the end of the battle. */
#include "../support/home.h"
#include "ritter-field.h"

/* Keeps an army on the field, and its turn going, whatever happens to the stands under test. */
#define RESERVE "A spear 1 13 0; "
#define ENEMY_RESERVE "; D spear 19 1 180"

static void
assert_ended (const Field *field, MootRole winner, MootEnding ending)
{
  g_autoptr (MootOutcome) outcome = moot_battle_outcome (field->battle);

  g_assert_nonnull (outcome);
  g_assert_cmpint (outcome->winner, ==, winner);
  g_assert_cmpint (outcome->ending, ==, ending);
}

static void
assert_to_decide (const Field *field, MootRole role)
{
  g_assert_cmpint (moot_battle_prompt (field->battle).role, ==, role);
}

static void
test_engles_knights_are_held_and_then_beaten_by_pikes (void)
{
  g_autoptr (Field) field =
      field_new ("A knight 10 8 0; A knight 11 8 0; D pike 10 7 180; D pike 10 6 180");
  const MootOrder attack = field_order (field, "attack pieces=0 target=2");
  g_autoptr (MootPreview) preview = moot_battle_preview (field->battle, &attack, NULL);

  assert_matches (preview->verdict,
                  "Knights 1 cannot kill Pikes 1. Row 9: *ends this turn’s movement");
  assert_matches (preview->reply, "*Pikes 1 would rout Knights 1. Row 15: *");
  play (field, "attack pieces=0 target=2; attack pieces=2 target=0");
  assert_at (field, 0, 10, 10, 180);
  assert_said (
      field,
      "*Knights 1 attacked Pikes 1. Row 9*Row 15: Pikes kill any cavalry\nKnights 1 routed\n");
}

static void
test_engles_knights_kill_pikes_from_the_flank (void)
{
  g_autoptr (Field) field =
      field_new ("A knight 9 7 90; A knight 9 6 90; D pike 10 7 180; D pike 10 6 180");

  play (field, "attack pieces=0 target=2; attack pieces=1 target=3");
  assert_at (field, 2, 11, 7, 90);
  assert_at (field, 3, 11, 6, 90);
  assert_said (field, "*Row 2*Row 2*");
}

static void
test_a_flanked_line_cannot_rout (void)
{
  g_autoptr (Field) field = field_new ("A cavalry 9 7 90; D blade 10 7 180; D blade 11 7 180");

  field_set (field, "army.1.asks", "1");
  play (field, "attack pieces=0 target=1");
  g_assert_cmpint (field_piece (field, 1)->status, ==, MOOT_PIECE_DESTROYED);
  g_assert_cmpint (field_piece (field, 0)->kills, ==, 1);
  assert_said (field, "*Blades 1 routed into Blades 2 and died\n");
  play (field, "pursue");
  assert_at (field, 0, 10, 7, 90);
}

static void
test_a_rout_into_anything_is_death (void)
{
  static const char *const cases[][2] = {
    { "A pike 10 8 0; D cavalry 10 7 180; D spear 10.9 4.2 180", "*routed into Spears and died*" },
    { "A pike 10 8 0; A spear 10 5.5 180; D cavalry 10 7 180", "*routed into Spears and died*" },
    { "A pike 10 8 0; D cavalry 10 7 180; water 10 5.5 4 0.5", "*impassable ground*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Field) field = field_new (cases[i][0]);

      play (field, i == 1 ? "attack pieces=0 target=2" : "attack pieces=0 target=1");
      assert_said (field, cases[i][1]);
      g_assert_cmpint (
          moot_board_count (&field->battle->board, MOOT_DEFENDER, MOOT_PIECE_DESTROYED), ==, 1);
    }
}

static void
test_a_router_slides_past_its_neighbours (void)
{
  g_autoptr (Field) field = field_new ("A pike 10 8 0; D cavalry 10 7 180; D spear 9 7 180; "
                                       "D spear 11 7 180; D spear 11 6 180; D spear 10 4 180");

  play (field, "attack pieces=0 target=1");
  assert_at (field, 1, 10, 5, 0);
  g_assert_true (field_piece (field, 1)->routed);
}

static void
test_a_slanting_shot_routs_square_to_the_line (void)
{
  g_autoptr (Field) field =
      field_new ("A bow 12 9.5 330; D knight 10 7 180; D spear 9 7 180; D spear 11 7 180");

  play (field, "attack pieces=0 target=1");
  assert_at (field, 1, 10, 5, 0);
  assert_at (field, 0, 12, 9.5, 330);
  assert_to_decide (field, MOOT_DEFENDER);
}

static void
test_a_router_is_herded_off_the_field (void)
{
  g_autoptr (Field) field = field_new ("A knight 10 3.5 0; D spear 10 2.5 180" ENEMY_RESERVE);

  play (field, "attack pieces=0 target=1; end-turn");
  assert_at (field, 1, 10, 1.5, 0);
  play (field, "attack pieces=0 target=1; end-turn");
  assert_at (field, 1, 10, 0.5, 0);
  assert_at (field, 0, 10, 1.5, 0);
  play (field, "attack pieces=0 target=1");
  g_assert_cmpint (field_piece (field, 1)->status, ==, MOOT_PIECE_DESTROYED);
  assert_said (field, "*Row 14*Row 1:*Row 1:*routed off the field*");
}

static void
test_the_owner_may_choose_to_rout_or_die (void)
{
  for (int dies = 0; dies <= 1; dies++)
    {
      g_autoptr (Field) field = field_new ("A warband 10 8 0; D blade 10 7 180" ENEMY_RESERVE);

      play (field, "switch-rout option=defender; attack pieces=0 target=1");
      assert_to_decide (field, MOOT_DEFENDER);
      assert_refused (field, "end-turn", "Blades must first rout or die");
      play (field, dies ? "die" : "rout");
      g_assert_cmpint (field_piece (field, 1)->status, ==,
                       dies ? MOOT_PIECE_DESTROYED : MOOT_PIECE_ON_FIELD);
      assert_at (field, 0, 10, 7, 0);
      assert_refused (field, "rout", "There is no kill to settle");
    }
}

static void
test_pursuit_is_a_choice_for_most (void)
{
  static const struct
  {
    const char *answer;
    double y;
  } answers[] = { { "hold", 8 }, { "pursue", 6 }, { "follow y=-0.5", 7.5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_autoptr (Field) field = field_new ("A cavalry 10 8 0; D psiloi 10 7 180");

      play (field, "attack pieces=0 target=1");
      assert_refused (field, "end-turn", "Cavalry must first pursue or hold");
      assert_refused (field, "follow y=-2.5", "A pursuer goes straight ahead*");
      assert_refused (field, "follow x=1 y=-1", "A pursuer goes straight ahead*");
      play (field, answers[i].answer);
      assert_at (field, 0, 10, answers[i].y, 0);
    }
}

static void
test_a_pursuer_with_no_room_is_not_asked (void)
{
  g_autoptr (Field) field = field_new ("A pike 10.5 8 0; D cavalry 10 7 180; D spear 11 7 180");

  play (field, "attack pieces=0 target=1");
  assert_to_decide (field, MOOT_DEFENDER);
  assert_at (field, 0, 10.5, 8, 0);
}

static void
test_a_general_who_has_routed_kills_no_more (void)
{
  g_autoptr (Field) field = field_new ("A warband 10 8 0; D blade 10 7 180 general");

  play (field, "attack pieces=0 target=1; rally pieces=1 angle=180");
  assert_to_decide (field, MOOT_ATTACKER);
  play (field, "end-turn; attack pieces=1 target=0");
  assert_said (field, "*Blades attacked Warband. Row 22*");
}

static void
test_attacks_are_counted_and_end_movement (void)
{
  g_autoptr (Field) field = field_new ("A bow 4 10 0; A bow 8 10 0; A bow 12 10 0; "
                                       "D bow 4 7 180; D bow 8 7 180; D bow 12 7 180");

  play (field, "attack pieces=0 target=3");
  assert_refused (field, "attack pieces=0 target=3", "Bows 1 already attacked this turn");
  assert_refused (field, "move pieces=1 y=1", "Movement is over once the attacks have begun");
  play (field, "attack pieces=1 target=4");
  assert_refused (field, "attack pieces=2 target=5", "Bows 3 must wait*");
  assert_refused (field, "attack pieces=3 target=0", "Bows 1 must be rallied first");
  field_set (field, "play.attacks", "0");
  assert_refused (field, "attack pieces=5 target=2", "There are no Killing attacks left*");
}

static void
test_an_attack_needs_contact_or_a_clear_shot (void)
{
  static const char *const cases[][2] = {
    { "A spear 10 8.1 0; D bow 10 7 180", "*must be in contact*" },
    { "A spear 10.8 8 0; D bow 10 7 180", "*must be in contact*" },
    { "A spear 10 8 90; D bow 10 7 180", "*must be in contact*" },
    { "A light-cavalry 10 9 0; D bow 10 7 180", "*must be in contact*" },
    { "A bow 10 10.1 0; D bow 10 7 180", "*cannot shoot that far" },
    { "A artillery 10 11.1 0; D bow 10 7 180", "*cannot shoot that far" },
    { "A bow 12.2 9 0; D bow 10 7 180", "*must face the target*" },
    { "A bow 10 10 0; D bow 10 7 180; D spear 10 8.5 180", "*in the way" },
    { "A bow 10 10 0; D bow 10 7 180; D spear 9.5 8.5 180; D spear 10.5 8.5 180", "*in the way" },
    { "A bow 10 10 0; D bow 10 7 180; wall 10 8.5 3 0.2", "*in the way" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Field) field = field_new (cases[i][0]);

      assert_refused (field, "attack pieces=0 target=1", cases[i][1]);
      assert_refused (field, "attack pieces=0 target=0", "*its own side");
    }
}

#define DOOMED "A spear 9 7 90; " RESERVE "D blade 10 7 180; D blade 11 7 180; D blade 15 0.5 180"

static void
test_an_army_breaks_at_its_break_point (void)
{
  g_autoptr (Field) field = field_new (DOOMED);

  field_set (field, "army.1.break-point", "1");
  play (field, "attack pieces=0 target=2");
  assert_ended (field, MOOT_ATTACKER, MOOT_ENDING_BROKEN);
  assert_refused (field, "end-turn", "The battle is over");
}

static void
test_routs_do_not_count_toward_the_break_point (void)
{
  g_autoptr (Field) field = field_new ("A knight 10 8 0; D spear 10 7 180");

  field_set (field, "army.1.break-point", "1");
  play (field, "attack pieces=0 target=1; concede option=defender");
  assert_ended (field, MOOT_ATTACKER, MOOT_ENDING_CONCEDED);

  g_autoptr (MootOutcome) outcome = moot_battle_outcome (field->battle);

  g_assert_cmpint (g_array_index (outcome->stands[MOOT_DEFENDER], MootStandOutcome, 0).fate, ==,
                   MOOT_FATE_FLED);
}

static void
test_an_army_with_no_stands_is_beaten (void)
{
  g_autoptr (Field) field = field_new ("A knight 10 2 0; D spear 10 1 180");

  play (field, "attack pieces=0 target=1");
  assert_ended (field, MOOT_ATTACKER, MOOT_ENDING_WIPED_OUT);
}

static void
test_an_army_that_marches_off_is_saved_and_beaten (void)
{
  g_autoptr (Field) field =
      field_new ("A spear 4 13 0; A spear 5 13 0; A spear 9 12.5 0" ENEMY_RESERVE);

  assert_refused (field, "march-off pieces=2", "*within a move of the army’s own edge*");
  play (field, "march-off pieces=0,1; move pieces=2 y=1; end-turn; march-off pieces=2");
  assert_ended (field, MOOT_DEFENDER, MOOT_ENDING_WITHDREW);
  g_assert_cmpint (moot_board_count (&field->battle->board, MOOT_ATTACKER, MOOT_PIECE_LEFT), ==, 3);
}

static void
test_the_turn_limit_goes_to_fewer_losses (void)
{
  for (int kills = 0; kills <= 1; kills++)
    {
      g_autoptr (Field) field = field_new (DOOMED);

      play (field, kills ? "attack pieces=0 target=2; hold" : "end-turn");
      for (int half = 1; half < 40; half++)
        play (field, "end-turn");
      assert_ended (field, kills ? MOOT_ATTACKER : MOOT_NOBODY, MOOT_ENDING_TURN_LIMIT);
      g_assert_cmpint (field->battle->board.turn, ==, 20);
    }
}

static void
test_a_pursuit_goes_on_after_the_break (void)
{
  g_autoptr (Field) field = field_new (DOOMED);

  field_set (field, "army.1.break-point", "1");
  play (field, "switch-pursuit; attack pieces=0 target=2; pursue");
  assert_refused (field, "move pieces=4 y=1", "A beaten army must run for its own edge");
  play (field, "march-off pieces=4; move pieces=3 angle=90; attack pieces=3 target=0");
  g_assert_false (moot_battle_prompt (field->battle).over);
  play (field, "switch-pursuit");
  assert_ended (field, MOOT_ATTACKER, MOOT_ENDING_BROKEN);
  assert_said (field, "*break point*the pursuit is on*Blades 2 attacked*The pursuit is over\n");
}

static void
test_a_pursuer_that_gives_up_has_still_won (void)
{
  g_autoptr (Field) field = field_new (DOOMED);

  field_set (field, "army.1.break-point", "1");
  play (field, "switch-pursuit; attack pieces=0 target=2; concede option=attacker");
  assert_ended (field, MOOT_ATTACKER, MOOT_ENDING_BROKEN);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/combat/engles-knights-are-held-and-then-beaten-by-pikes",
                   test_engles_knights_are_held_and_then_beaten_by_pikes);
  g_test_add_func ("/combat/engles-knights-kill-pikes-from-the-flank",
                   test_engles_knights_kill_pikes_from_the_flank);
  g_test_add_func ("/combat/a-flanked-line-cannot-rout", test_a_flanked_line_cannot_rout);
  g_test_add_func ("/combat/a-rout-into-anything-is-death", test_a_rout_into_anything_is_death);
  g_test_add_func ("/combat/a-router-slides-past-its-neighbours",
                   test_a_router_slides_past_its_neighbours);
  g_test_add_func ("/combat/a-slanting-shot-routs-square-to-the-line",
                   test_a_slanting_shot_routs_square_to_the_line);
  g_test_add_func ("/combat/a-router-is-herded-off-the-field",
                   test_a_router_is_herded_off_the_field);
  g_test_add_func ("/combat/the-owner-may-choose-to-rout-or-die",
                   test_the_owner_may_choose_to_rout_or_die);
  g_test_add_func ("/combat/pursuit-is-a-choice-for-most", test_pursuit_is_a_choice_for_most);
  g_test_add_func ("/combat/a-pursuer-with-no-room-is-not-asked",
                   test_a_pursuer_with_no_room_is_not_asked);
  g_test_add_func ("/combat/a-general-who-has-routed-kills-no-more",
                   test_a_general_who_has_routed_kills_no_more);
  g_test_add_func ("/combat/attacks-are-counted-and-end-movement",
                   test_attacks_are_counted_and_end_movement);
  g_test_add_func ("/combat/an-attack-needs-contact-or-a-clear-shot",
                   test_an_attack_needs_contact_or_a_clear_shot);
  g_test_add_func ("/combat/an-army-breaks-at-its-break-point",
                   test_an_army_breaks_at_its_break_point);
  g_test_add_func ("/combat/routs-do-not-count-toward-the-break-point",
                   test_routs_do_not_count_toward_the_break_point);
  g_test_add_func ("/combat/an-army-with-no-stands-is-beaten",
                   test_an_army_with_no_stands_is_beaten);
  g_test_add_func ("/combat/an-army-that-marches-off-is-saved-and-beaten",
                   test_an_army_that_marches_off_is_saved_and_beaten);
  g_test_add_func ("/combat/the-turn-limit-goes-to-fewer-losses",
                   test_the_turn_limit_goes_to_fewer_losses);
  g_test_add_func ("/combat/a-pursuit-goes-on-after-the-break",
                   test_a_pursuit_goes_on_after_the_break);
  g_test_add_func ("/combat/a-pursuer-that-gives-up-has-still-won",
                   test_a_pursuer_that_gives_up_has_still_won);
  return g_test_run ();
}
