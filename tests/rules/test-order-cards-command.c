/* Cards, standing orders, movement, leaders, fate and the end, and the gestures for them. */
#include "../support/home.h"
#include "order-cards-field.h"

static MootOrder
by_hand (const OcField *f, MootGestureKind kind, int selected, int piece, MootPoint inches)
{
  const MootPoint from = f->board->pieces[selected].box.centre;
  const MootGesture gesture = { kind,  moot_piece_set_of (selected),
                                piece, 0,
                                from,  moot_point_add (from, moot_point_scale (inches, INCH, 1)) };
  g_autoptr (GError) error = NULL;
  MootOrder order;

  f->rules->set->gesture (&f->game->battle, &gesture, &order, &error);
  g_assert_no_error (error);
  return order;
}

static MootRole
winner_of (const OcField *f)
{
  g_autoptr (MootOutcome) outcome = moot_battle_outcome (&f->game->battle);

  g_assert_nonnull (outcome);
  return outcome->winner;
}

static void
test_a_charge_needs_seven_or_the_unit_falters (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  oc_change (f, MOOT_OC_CHARGE, "6");
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_FALTER);
  g_assert_cmpint (oc_gap (f), ==, 20);
  oc_change (f, MOOT_OC_CHARGE, "7");
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_CHARGE);
  g_assert_cmpint (oc_gap (f), ==, 8);
}

static void
test_every_order_needs_its_own_score (void)
{
  static const char needs[] = "3343567033";

  for (MootOcStanding order = 0; order < MOOT_OC_FALTER; order++)
    {
      g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);
      const char enough[] = { needs[order], '\0' };
      const char too_few[] = { (char) (needs[order] - 1), '\0' };

      if (order != MOOT_OC_RALLY)
        {
          oc_change (f, order, too_few);
          oc_assert_holds (f->said->str, "it falters");
        }
      oc_change (f, order, order == MOOT_OC_RALLY ? "" : enough);
      oc_assert_holds (f->said->str, order == MOOT_OC_RALLY ? "now on Rally" : "it obeys");
    }
}

static void
test_quality_is_rolled_once_when_first_needed (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  f->units[OURS].tested = FALSE;
  oc_act (f, MOOT_OC_MOVE, "");
  oc_lead (f, OURS);
  oc_hurt (f, OURS, "2100");
  oc_change (f, MOOT_OC_RECEIVE, "32 2");
  oc_assert_holds (f->said->str, "two Fate dice, 1: veteran");
  oc_assert_holds (f->said->str, "2, +1 quality, +1 leader near, −1 damage = 3, and it obeys");
  oc_change (f, MOOT_OC_STAND, "1");
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_FALTER);
}

static void
test_a_plain_card_moves_a_unit_without_a_roll (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  f->game->play.phase = MOOT_OC_PLAIN_CARD;
  oc_refused (f, moot_oc_order (MOOT_OC_DO_CHANGE, OURS, OURS, MOOT_OC_MOVE), "Only a change card");
  oc_refused (f, moot_oc_order (MOOT_OC_DO_ACT, THEIRS, 0, 0), "other side’s card");
  oc_act (f, MOOT_OC_MOVE, "");
  g_assert_cmpint (oc_gap (f), ==, 14);
  oc_refused (f, moot_oc_order (MOOT_OC_DO_ACT, OURS, 0, 0), "already activated");
}

static void
test_some_orders_cannot_be_given (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 0);

  oc_refused (f, moot_oc_order (MOOT_OC_DO_CHANGE, OURS, OURS, MOOT_OC_FALTER),
              "Nobody is ordered");
  oc_refused (f, moot_oc_order (MOOT_OC_DO_CHANGE, OURS, OURS, MOOT_OC_RECEIVE), "in melee");
  f->units[OURS].order = MOOT_OC_FLEE;
  oc_refused (f, moot_oc_order (MOOT_OC_DO_CHANGE, OURS, OURS, MOOT_OC_STAND),
              "past taking orders");
}

static void
test_rain_rough_ground_and_streams_slow_a_move (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 22);

  f->game->play.rain = TRUE;
  oc_act (f, MOOT_OC_MOVE, "");
  g_assert_cmpint (oc_gap (f), ==, 17);
  f->game->play.rain = FALSE;
  oc_add_ground (f, MOOT_TERRAIN_WOOD, OURS);
  oc_act (f, MOOT_OC_MOVE, "");
  g_assert_cmpint (oc_gap (f), ==, 13);
  oc_add_ground (f, MOOT_TERRAIN_STREAM, OURS);
  f->board->terrain[1].box.centre.y -= 3 * INCH;
  oc_act (f, MOOT_OC_MOVE, "");
  g_assert_cmpint (oc_gap (f), ==, 9);
}

static void
test_a_rally_never_mends_the_last_point (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  oc_hurt (f, OURS, "1111");
  oc_act (f, MOOT_OC_RALLY, "1");
  oc_assert_hits (f, OURS, "1111");
  oc_act (f, MOOT_OC_RALLY, "3");
  oc_act (f, MOOT_OC_RALLY, "3");
  oc_assert_hits (f, OURS, "0001");
  oc_hurt (f, OURS, "2001");
  oc_act (f, MOOT_OC_RALLY, "3");
  oc_assert_hits (f, OURS, "2000");
}

static void
test_a_withdrawal_ends_at_the_lines_and_a_flight_off_the_table (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 0);

  oc_act (f, MOOT_OC_WITHDRAW, "");
  g_assert_cmpint (oc_gap (f), ==, 12);
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_STAND);
  g_assert_cmpint (f->board->pieces[OURS].box.facing, ==, 0);
  oc_lead (f, OURS);
  oc_act (f, MOOT_OC_FLEE, "");
  g_assert_cmpint (f->board->pieces[OURS].status, ==, MOOT_PIECE_LEFT);
  g_assert_cmpint (moot_oc_leader_post (f->game, MOOT_ATTACKER), ==, OUR_GUARD);
}

static void
test_a_withdrawal_makes_for_cover (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 0);

  oc_add_ground (f, MOOT_TERRAIN_VILLAGE, OURS);
  f->board->terrain[0].box.centre = (MootPoint){ 40 * INCH, 36 * INCH };
  oc_act (f, MOOT_OC_WITHDRAW, "");
  g_assert_true (moot_oc_is_cover (f->game, f->board->pieces[OURS].box.centre));
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_STAND);
}

static void
test_a_leader_moves_once_a_turn_and_spends_no_card (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  oc_refused (f, moot_oc_order (MOOT_OC_DO_JOIN, OURS, 0, 0), "cannot reach");
  oc_play (f, moot_oc_order (MOOT_OC_DO_DETACH, OUR_GUARD, 0, 0), "");

  const int start = f->board->pieces[OUR_LEADER].box.centre.x;

  oc_play (f, by_hand (f, MOOT_GESTURE_DRAG, OUR_LEADER, OUR_LEADER, (MootPoint){ 15, 0 }), "");
  g_assert_cmpint (f->board->pieces[OUR_LEADER].box.centre.x - start, ==, 10 * INCH);
  g_assert_cmpint (f->game->play.phase, ==, MOOT_OC_CHANGE_CARD);
  oc_refused (f, moot_oc_order (MOOT_OC_DO_JOIN, OUR_GUARD, 0, 0), "already moved");
}

static void
test_a_lone_leader_is_in_nobodys_way (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 12);
  MootPiece *leader = &f->board->pieces[THEIR_LEADER];

  oc_lead (f, THEIR_LEADER);
  leader->status = MOOT_PIECE_ON_FIELD;
  leader->box.centre = (MootPoint){ 36 * INCH, 24 * INCH };
  oc_act (f, MOOT_OC_MOVE, "");
  g_assert_cmpint (oc_gap (f), ==, 6);
  g_assert_cmpint (moot_oc_leader_post (f->game, MOOT_DEFENDER), ==, THEIRS);
}

static void
test_a_drag_steers_within_the_order_or_tries_a_new_one (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  oc_play (f, by_hand (f, MOOT_GESTURE_DRAG, OURS, OURS, (MootPoint){ 9, 0 }), "5");
  oc_act (f, MOOT_OC_MOVE, "");
  g_assert_cmpint (f->board->pieces[OURS].box.centre.x, ==, 45 * INCH);
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_STAND);
  f->board->pieces[OURS].box.centre.x = 36 * INCH;
  f->units[OURS] = (MootOcUnit){ MOOT_OC_MOVE };
  oc_play (f, by_hand (f, MOOT_GESTURE_DRAG, OURS, OURS, (MootPoint){ 9, 0 }), "");
  g_assert_cmpint (f->board->pieces[OURS].box.facing, ==, 45);
}

static void
test_a_click_keeps_the_order_if_it_will_serve (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 15);
  g_autoptr (OcField) horse = oc_field_new ("knight", "pike", 15);
  const MootPoint still = { 0, 0 };

  g_assert_cmpint (by_hand (horse, MOOT_GESTURE_CLICK, OURS, THEIRS, still).option, ==,
                   MOOT_OC_CHARGE);
  g_assert_cmpint (by_hand (f, MOOT_GESTURE_CLICK, OURS, THEIRS, still).option, ==, MOOT_OC_FIRE);
  f->units[OURS].order = MOOT_OC_FIRE;
  g_assert_cmpint (by_hand (f, MOOT_GESTURE_CLICK, OURS, THEIRS, still).kind, ==,
                   MOOT_OC_DO_ATTACK);
}

static void
test_plain_cards_can_play_themselves (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  f->units[OURS].order = MOOT_OC_MOVE;
  f->game->play.phase = MOOT_OC_PLAIN_CARD;
  oc_play (f, (MootOrder){ .kind = MOOT_OC_DO_SWITCH_PLAIN }, "2");
  g_assert_cmpint (oc_gap (f), ==, 14);
  g_assert_cmpint (f->board->turn, ==, 2);
  g_assert_cmpint (f->game->play.phase, ==, MOOT_OC_CHANGE_CARD);
}

static void
test_the_table_is_diced_for_and_fate_shifts_it (void)
{
  g_autoptr (OcField) f = oc_field_new_deploying ("pike", "pike", "567890");
  const MootTerrainKind kinds[] = { MOOT_TERRAIN_HILL, MOOT_TERRAIN_WOOD, MOOT_TERRAIN_FIELDS,
                                    MOOT_TERRAIN_VILLAGE, MOOT_TERRAIN_STREAM };
  const int wood = f->board->terrain[1].box.centre.y;

  g_assert_cmpint (f->board->n_terrain, ==, 5);
  for (int i = 0; i < 5; i++)
    g_assert_cmpint (f->board->terrain[i].kind, ==, kinds[i]);
  oc_play (f, (MootOrder){ .kind = MOOT_OC_DO_BEGIN }, "84");
  oc_play (f, (MootOrder){ .kind = MOOT_OC_DO_PICK_GROUND, .option = 1 }, "");
  oc_refused (f, (MootOrder){ .kind = MOOT_OC_DO_SHIFT_GROUND, .point = { 0, 7 * INCH } },
              "so far");
  oc_play (f, (MootOrder){ .kind = MOOT_OC_DO_SHIFT_GROUND, .point = { 0, 6 * INCH } }, "1");
  g_assert_cmpint (f->board->terrain[1].box.centre.y, ==, wood + 6 * INCH);
}

static void
test_fate_moves_a_unit_for_either_side (void)
{
  g_autoptr (OcField) f = oc_field_new_deploying ("pike", "pike", "111111");

  oc_play (f, (MootOrder){ .kind = MOOT_OC_DO_BEGIN }, "56");
  oc_play (f, by_hand (f, MOOT_GESTURE_DRAG, OURS, OURS, (MootPoint){ 0, -9 }), "");
  g_assert_cmpint (f->board->pieces[OURS].box.centre.y, ==, 32 * INCH);
  g_assert_cmpint (moot_battle_prompt (&f->game->battle).role, ==, MOOT_ATTACKER);
  oc_refused (f, moot_oc_order (MOOT_OC_DO_SHIFT, OURS, 0, 0), "other army");
  oc_play (f, by_hand (f, MOOT_GESTURE_DRAG, THEIRS, THEIRS, (MootPoint){ 0, -6 }), "1");
  g_assert_cmpint (f->board->pieces[THEIRS].box.centre.y, ==, 4 * INCH);
}

static void
test_a_late_unit_arrives_and_the_mist_lifts (void)
{
  g_autoptr (OcField) f = oc_field_new_deploying ("pike", "pike", "111111");

  oc_play (f, (MootOrder){ .kind = MOOT_OC_DO_BEGIN }, "71 9 1");
  g_assert_cmpint (f->board->pieces[OURS].status, ==, MOOT_PIECE_AWAITED);
  oc_end_turn (f, "1");
  g_assert_cmpint (f->board->pieces[OURS].status, ==, MOOT_PIECE_ON_FIELD);
  g_assert_cmpint (f->game->play.mist, ==, 1);
  oc_end_turn (f, "1");
  oc_assert_holds (f->said->str, "The mist lifts");
}

static void
test_rain_stops_on_a_nine (void)
{
  g_autoptr (OcField) f = oc_field_new_deploying ("pike", "pike", "111111");

  oc_play (f, (MootOrder){ .kind = MOOT_OC_DO_BEGIN }, "10 1");
  oc_end_turn (f, "8 1");
  g_assert_true (f->game->play.rain);
  oc_end_turn (f, "9 1");
  g_assert_false (f->game->play.rain);
}

static void
test_one_sound_unit_in_three_is_beaten_unless_the_enemy_is_leaderless (void)
{
  for (int leaderless = 0; leaderless < 2; leaderless++)
    {
      g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

      oc_hurt (f, OURS, "2200");
      f->units[OUR_GUARD].order = MOOT_OC_FLEE;
      if (leaderless)
        f->board->pieces[THEIR_LEADER].status = MOOT_PIECE_DESTROYED;
      oc_end_turn (f, "");
      g_assert_cmpint (winner_of (f), ==, leaderless ? MOOT_NOBODY : MOOT_DEFENDER);
      g_assert_cmpint (f->game->play.ending, ==, MOOT_ENDING_BROKEN);
    }
}

static void
test_two_points_of_break_point_bear_one_more_unit (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  f->game->armies[MOOT_ATTACKER].points[MOOT_RATING_BREAK_POINT] = 2;
  oc_hurt (f, OURS, "2200");
  oc_hurt (f, OUR_GUARD, "2200");
  oc_end_turn (f, "1");
  g_assert_cmpint (f->board->turn, ==, 2);
}

static void
test_the_twentieth_turn_is_a_draw (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  f->board->turn = 20;
  oc_end_turn (f, "");
  g_assert_cmpint (winner_of (f), ==, MOOT_NOBODY);
  g_assert_cmpint (f->game->play.ending, ==, MOOT_ENDING_TURN_LIMIT);
}

static void
test_a_side_can_concede (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 20);

  oc_play (f, (MootOrder){ .kind = MOOT_OC_DO_CONCEDE, .option = MOOT_DEFENDER }, "");
  g_assert_cmpint (winner_of (f), ==, MOOT_ATTACKER);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  OC_TEST ("command", a_charge_needs_seven_or_the_unit_falters);
  OC_TEST ("command", every_order_needs_its_own_score);
  OC_TEST ("command", quality_is_rolled_once_when_first_needed);
  OC_TEST ("command", a_plain_card_moves_a_unit_without_a_roll);
  OC_TEST ("command", some_orders_cannot_be_given);
  OC_TEST ("command", rain_rough_ground_and_streams_slow_a_move);
  OC_TEST ("command", a_rally_never_mends_the_last_point);
  OC_TEST ("command", a_withdrawal_ends_at_the_lines_and_a_flight_off_the_table);
  OC_TEST ("command", a_withdrawal_makes_for_cover);
  OC_TEST ("command", a_leader_moves_once_a_turn_and_spends_no_card);
  OC_TEST ("command", a_lone_leader_is_in_nobodys_way);
  OC_TEST ("command", a_drag_steers_within_the_order_or_tries_a_new_one);
  OC_TEST ("command", a_click_keeps_the_order_if_it_will_serve);
  OC_TEST ("command", plain_cards_can_play_themselves);
  OC_TEST ("command", the_table_is_diced_for_and_fate_shifts_it);
  OC_TEST ("command", fate_moves_a_unit_for_either_side);
  OC_TEST ("command", a_late_unit_arrives_and_the_mist_lifts);
  OC_TEST ("command", rain_stops_on_a_nine);
  OC_TEST ("command", one_sound_unit_in_three_is_beaten_unless_the_enemy_is_leaderless);
  OC_TEST ("command", two_points_of_break_point_bear_one_more_unit);
  OC_TEST ("command", the_twentieth_turn_is_a_draw);
  OC_TEST ("command", a_side_can_concede);
  return g_test_run ();
}
