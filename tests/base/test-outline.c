#include "base/outline.h"

#define FRAME "0,0 100,0 100,100 0,100;20,20 80,20 80,80 20,80"

static MootOutline *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  MootOutline *outline = moot_outline_parse (text, MOOT_OUTLINE_OPEN, &error);

  g_assert_no_error (error);
  return outline;
}

static void
assert_prints (const MootOutline *outline, const char *expected)
{
  g_autofree char *text = moot_outline_print (outline);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_loose_text_is_tidied (void)
{
  g_autoptr (MootOutline) loose = parse (" 1.6 , 2\n-3,\t4.2 ;; 5,6 7,8; ");
  g_autoptr (MootOutline) blank = parse (NULL);

  assert_prints (loose, "2,2 -3,4;5,6 7,8");
  assert_prints (blank, NULL);
}

static void
test_mistakes_are_named (void)
{
  static const char *const cases[][2] = {
    { "0,0 1,1 two,2", "“two,2”" }, { "0,0 1,1 2", "“2”" },
    { "0,0 1,1 2,2x", "“2,2x”" },   { "0,0 1,1 2e9,1", "“2e9,1”" },
    { "0,0 1,1 nan,1", "“nan,1”" }, { "0,0 1,1 2,0;0,0 1,1", "3 points, not 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (moot_outline_parse (cases[i][0], MOOT_OUTLINE_CLOSED, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_a_part_inside_another_is_a_hole (void)
{
  g_autoptr (MootOutline) frame = parse (FRAME ";200,0 210,0 210,10 200,10");

  g_assert_cmpfloat (moot_outline_area (frame), ==, 10000 - 3600 + 100);
  g_assert_true (moot_outline_contains (frame, (MootPoint){ 10, 50 }));
  g_assert_true (moot_outline_contains (frame, (MootPoint){ 205, 5 }));
  g_assert_false (moot_outline_contains (frame, (MootPoint){ 50, 50 }));
  g_assert_cmpfloat (moot_outline_distance (frame, (MootPoint){ 50, 45 }), ==, 25);
}

static void
test_a_shared_edge_belongs_to_one_side (void)
{
  g_autoptr (MootOutline) west = parse ("0,0 10,0 20,20 0,20");
  g_autoptr (MootOutline) east = parse ("10,0 30,0 30,20 20,20");
  const MootPoint point = { 15, 10 };

  g_assert_cmpint (moot_outline_contains (west, point) + moot_outline_contains (east, point), ==,
                   1);
}

static void
test_the_middle_has_room (void)
{
  static const struct
  {
    const char *shape;
    double room;
  } cases[] = {
    { FRAME, 10 },
    { "0,0 100,0 100,20 20,20 20,80 100,80 100,100 0,100", 10 },
    { "0,0 10,0 10,10 0,10;900,900 960,900 960,960 900,960", 29 },
    { "0,0 4,0 1004,1000 1000,1000", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MootOutline) outline = parse (cases[i].shape);
      const MootPoint middle = moot_outline_middle (outline);

      g_assert_true (moot_outline_contains (outline, middle));
      g_assert_cmpfloat (moot_outline_distance (outline, middle), >=, cases[i].room);
    }
}

static void
test_simplifying_keeps_the_corners (void)
{
  g_autoptr (MootOutline) wavy = parse ("0,0 50,1 100,0 99,50 100,100 0,100 1,50");
  g_autoptr (MootOutline) square = moot_outline_simplify (wavy, MOOT_OUTLINE_CLOSED, 2);
  g_autoptr (MootOutline) line = moot_outline_simplify (wavy, MOOT_OUTLINE_OPEN, 500);
  g_autoptr (MootOutline) least = moot_outline_simplify (wavy, MOOT_OUTLINE_CLOSED, 500);

  assert_prints (square, "0,0 100,0 100,100 0,100");
  assert_prints (line, "0,0 1,50");
  assert_prints (least, "0,0 100,0 100,100");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outline/loose-text-is-tidied", test_loose_text_is_tidied);
  g_test_add_func ("/outline/mistakes-are-named", test_mistakes_are_named);
  g_test_add_func ("/outline/a-part-inside-another-is-a-hole",
                   test_a_part_inside_another_is_a_hole);
  g_test_add_func ("/outline/a-shared-edge-belongs-to-one-side",
                   test_a_shared_edge_belongs_to_one_side);
  g_test_add_func ("/outline/the-middle-has-room", test_the_middle_has_room);
  g_test_add_func ("/outline/simplifying-keeps-the-corners", test_simplifying_keeps_the_corners);
  return g_test_run ();
}
