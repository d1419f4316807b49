/* What the battle games share: deploying, travelling and explaining a roll. */
#include "battle/deployment.h"
#include "battle/landscape.h"
#include "battle/tally.h"
#include "battle/travel.h"

#define INCH MOOT_UNIT

static MootBoard *
board_new (void)
{
  MootBoard *board = g_new0 (MootBoard, 1);

  board->width = 72 * INCH;
  board->depth = 48 * INCH;
  return board;
}

static int
add_piece (MootBoard *board, MootRole role, int x, int y, int facing)
{
  board->pieces[board->n_pieces] =
      (MootPiece){ .role = role, .box = { { x * INCH, y * INCH }, facing, 4 * INCH, 2 * INCH } };
  return board->n_pieces++;
}

static void
assert_has_room (const MootBoard *board, int piece, const MootBox *box)
{
  const MootPieceSet itself = moot_piece_set_of (piece);

  g_assert_cmpint (moot_board_find_overlap (board, box, &itself).kind, ==, MOOT_OBSTACLE_NONE);
}

static void
test_any_army_lines_up_inside_its_strip (void)
{
  for (int count = 1; count <= 48; count++)
    for (int ambushed = 0; ambushed <= 1; ambushed++)
      {
        g_autofree MootBoard *board = board_new ();
        g_autoptr (MootBriefing) briefing = moot_briefing_new ();
        const MootRole role = count % 2;
        const MootBox zone = moot_board_zone (board, role, 12 * INCH);
        int ids[48];

        briefing->layout = count;
        briefing->armies[role].ambushed = ambushed;
        for (int i = 0; i < count; i++)
          ids[i] = add_piece (board, role, 0, 0, 0);
        moot_board_line_up (board, briefing, ids, count, 12 * INCH, INCH);
        for (int i = 0; i < count; i++)
          {
            assert_has_room (board, i, &board->pieces[i].box);
            g_assert_true (moot_box_is_inside (&board->pieces[i].box, &zone));
          }
      }
}

static void
test_a_piece_dragged_too_far_stays_in_its_strip (void)
{
  g_autofree MootBoard *board = board_new ();
  const int piece = add_piece (board, MOOT_ATTACKER, 30, 44, 0);
  const MootGesture drag = { MOOT_GESTURE_DRAG,        moot_piece_set_of (piece), piece, 0,
                             { 30 * INCH, 44 * INCH }, { 40 * INCH, 5 * INCH } };
  MootOrder order;

  g_assert_true (moot_board_place_by_hand (board, &drag, 0, 12 * INCH, &order, NULL));
  moot_board_place (board, &order);
  g_assert_cmpint (board->pieces[piece].box.centre.x, ==, 40 * INCH);
  g_assert_cmpint (board->pieces[piece].box.centre.y, ==, 37 * INCH);
}

static void
test_rough_ground_counts_double (void)
{
  g_autofree MootBoard *board = board_new ();
  const int piece = add_piece (board, MOOT_ATTACKER, 30, 40, 0);
  const MootPace pace = { 10 * INCH, TRUE };

  moot_board_add_terrain (board, MOOT_TERRAIN_WOOD,
                          &(MootBox){ { 30 * INCH, 26 * INCH }, 0, 20 * INCH, 20 * INCH });

  const MootTrip trip = moot_board_travel (board, piece, (MootPoint){ 30 * INCH, 0 }, &pace);

  /* Four inches of open ground, and three of wood. */
  g_assert_cmpint (trip.box.centre.y, ==, 33 * INCH);
  g_assert_cmpint (trip.spent, ==, 10 * INCH);
}

static void
test_a_charge_squares_up_if_it_reaches (void)
{
  g_autofree MootBoard *board = board_new ();
  const int piece = add_piece (board, MOOT_ATTACKER, 31, 30, 10);
  const int enemy = add_piece (board, MOOT_DEFENDER, 30, 20, 180);
  MootTrip trip;

  g_assert_false (moot_board_close_with (board, piece, enemy, &(MootPace){ 7 * INCH }, &trip));
  g_assert_true (moot_board_close_with (board, piece, enemy, &(MootPace){ 9 * INCH }, &trip));
  g_assert_true (
      moot_box_equal (&trip.box, &(MootBox){ { 30 * INCH, 22 * INCH }, 0, 4 * INCH, 2 * INCH }));
}

static void
test_no_trip_ends_on_top_of_anything (void)
{
  g_autofree MootBoard *board = board_new ();
  MootLayout layout = { 5 };
  int contacts = 0;

  for (int i = 0; i < 24; i++)
    add_piece (board, i % 2, 16 + i % 6 * 6, 14 + i / 6 * 6, i * 31 % 360);
  for (int move = 0; move < 4000; move++)
    {
      const int piece = move % 24;
      const int other = (piece + 1 + 2 * moot_layout_pick (&layout, 0, 11)) % 24;
      const MootPoint to = board->pieces[other].box.centre;
      const MootPace pace = { 8 * INCH, TRUE, 0, moot_piece_set_of ((piece + 2) % 24) };
      MootTrip trip = moot_board_slide (board, piece, moot_point_ahead (move * 7, 9 * INCH), &pace);

      if (move % 5 == 1)
        trip = moot_board_travel (board, piece, to, &pace);
      else if (move % 5 == 2)
        trip = moot_board_travel_round (board, piece, to, &pace, NULL);
      else if (move % 5 == 3)
        contacts += moot_board_close_with (board, piece, other, &pace, &trip);
      assert_has_room (board, piece, &trip.box);
      board->pieces[piece].box = trip.box;
    }
  g_assert_cmpint (contacts, >, 20);
}

static void
test_a_roll_names_its_modifiers (void)
{
  g_autoptr (MootEvent) event = moot_command_new ("test", NULL);
  MootTally tally = { 0 };

  moot_tally_add (&tally, "supported", 1);
  moot_tally_add (&tally, "uphill", 0);
  moot_tally_add (&tally, "depleted", -2);
  moot_event_set_roll (event, "roll", 4, &tally);

  g_autofree char *words = moot_event_describe_roll (event, "roll");

  g_assert_cmpstr (words, ==, "4, +1 supported, −2 depleted = 3");
  g_assert_cmpint (moot_percent (999, 1000), ==, 99);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/toolkit/any-army-lines-up-inside-its-strip",
                   test_any_army_lines_up_inside_its_strip);
  g_test_add_func ("/toolkit/a-piece-dragged-too-far-stays-in-its-strip",
                   test_a_piece_dragged_too_far_stays_in_its_strip);
  g_test_add_func ("/toolkit/rough-ground-counts-double", test_rough_ground_counts_double);
  g_test_add_func ("/toolkit/a-charge-squares-up-if-it-reaches",
                   test_a_charge_squares_up_if_it_reaches);
  g_test_add_func ("/toolkit/no-trip-ends-on-top-of-anything",
                   test_no_trip_ends_on_top_of_anything);
  g_test_add_func ("/toolkit/a-roll-names-its-modifiers", test_a_roll_names_its_modifiers);
  return g_test_run ();
}
