/* The geometry that every rule set shares. Each case holds at every facing. */
#include "base/collision.h"

#define UNIT MOOT_UNIT

/* A unit square, given in the frame of one that is centred on the origin with @facing. */
static MootBox
square (int facing, int x, int y, int turn)
{
  return (MootBox){ moot_point_turn ((MootPoint){ x, y }, facing),
                    moot_angle_normal (facing + turn), UNIT, UNIT };
}

static void
test_roots_round_down (void)
{
  for (gint64 root = 1; root < 2000000000; root = root * 3 / 2 + 1)
    {
      g_assert_cmpint (moot_root (root * root), ==, root);
      g_assert_cmpint (moot_root (root * root - 1), ==, root - 1);
    }
}

static void
test_bearing_undoes_ahead (void)
{
  for (int facing = 0; facing < 360; facing++)
    g_assert_cmpint (moot_point_bearing (moot_point_ahead (facing, UNIT)), ==, facing);
}

static void
test_gaps_and_distances (void)
{
  for (int facing = 0; facing < 360; facing++)
    {
      const MootBox box = square (facing, 0, 0, 0);
      const MootBox beside = square (facing, UNIT, 0, 90);
      const MootBox diamond = square (facing, UNIT, 0, 45);
      const MootBox far = square (facing, 4 * UNIT, 5 * UNIT, 0);

      g_assert_true (moot_boxes_touch (&box, &beside, 2));
      g_assert_false (moot_boxes_overlap (&box, &beside));
      g_assert_true (moot_boxes_overlap (&box, &diamond));
      g_assert_cmpfloat_with_epsilon (moot_boxes_gap (&box, &diamond), -212, 3);
      g_assert_cmpfloat_with_epsilon (moot_boxes_distance (&box, &far), 5 * UNIT, 4);
    }
}

static void
test_sweeps_stop_or_slide (void)
{
  for (int facing = 0; facing < 360; facing++)
    {
      const MootBox box = square (facing, 0, 0, 0);
      const MootBox ahead = square (facing, UNIT / 2, -2 * UNIT, 0);
      const MootBox alongside = square (facing, UNIT, -UNIT, 0);
      const MootBox inside = square (facing, 0, UNIT / 2, 0);
      const MootPoint way = moot_point_ahead (facing, 4 * UNIT);

      g_assert_cmpfloat_with_epsilon (moot_box_sweep (&box, way, &ahead), MOOT_WHOLE_WAY / 4.0, 40);
      g_assert_cmpint (moot_box_sweep (&box, way, &alongside), ==, MOOT_WHOLE_WAY);
      g_assert_cmpint (moot_box_sweep (&box, moot_point_ahead (facing + 20, UNIT), &inside), ==,
                       MOOT_WHOLE_WAY);
    }
}

static void
test_contact_is_measured_along_an_edge (void)
{
  for (int facing = 0; facing < 360; facing++)
    {
      const MootBox box = square (facing, 0, 0, 0);
      const MootBox flank = square (facing, UNIT / 4, -UNIT, 90);
      const MootBox corner = square (facing, UNIT, -UNIT, 180);
      const MootBox apart = square (facing, 0, -UNIT - 2 * MOOT_GRAZE, 180);
      MootEdge edge = MOOT_EDGE_FRONT;

      g_assert_cmpfloat_with_epsilon (moot_box_front_contact (&box, &flank, MOOT_GRAZE, &edge), 768,
                                      4);
      g_assert_cmpint (edge, ==, MOOT_EDGE_RIGHT);
      g_assert_cmpint (moot_box_front_contact (&box, &corner, MOOT_GRAZE, &edge), <, 4);
      g_assert_cmpint (moot_box_front_contact (&box, &apart, MOOT_GRAZE, &edge), ==, 0);
    }
}

static void
test_lines_keep_their_clearance (void)
{
  for (int facing = 0; facing < 360; facing++)
    {
      const MootBox box = square (facing, 0, 0, 0);
      const MootPoint left = square (facing, -3 * UNIT, UNIT, 0).centre;
      const MootPoint right = square (facing, 3 * UNIT, UNIT, 0).centre;

      g_assert_false (moot_box_bars_line (&box, left, right, UNIT / 2 - 4));
      g_assert_true (moot_box_bars_line (&box, left, right, UNIT / 2 + 4));
      g_assert_true (moot_box_bars_line (&box, left, (MootPoint){ -left.x, -left.y }, 0));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collision/roots-round-down", test_roots_round_down);
  g_test_add_func ("/collision/bearing-undoes-ahead", test_bearing_undoes_ahead);
  g_test_add_func ("/collision/gaps-and-distances", test_gaps_and_distances);
  g_test_add_func ("/collision/sweeps-stop-or-slide", test_sweeps_stop_or_slide);
  g_test_add_func ("/collision/contact-is-measured-along-an-edge",
                   test_contact_is_measured_along_an_edge);
  g_test_add_func ("/collision/lines-keep-their-clearance", test_lines_keep_their_clearance);
  return g_test_run ();
}
