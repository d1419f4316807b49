/* The geometry of imported maps. tests/cli/test_import_map.py tries each format's forms. */
#include <math.h>

#include "content/import/import.h"
#include "content/import/json.h"
#include "content/import/mosaic.h"
#include "content/scenario/problems.h"

#define SIZE 3000

static const char *const maps[] = { "isles", "realm.json", "shires.geojson", "burgs.csv" };

static MootCampaign *
import (const char *name, GCancellable *cancellable, GError **error)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "maps", name, NULL);

  return moot_map_import (path, NULL, cancellable, error);
}

static MootOutline *
outline_of (const MootArea *area)
{
  return moot_outline_parse (area->shape, MOOT_OUTLINE_CLOSED, NULL);
}

static void
test_points_lie_well_inside (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autoptr (MootCampaign) map = import (maps[i], NULL, NULL);
      g_autoptr (GPtrArray) problems = moot_scenario_problems (map);

      for (guint j = 0; j < problems->len; j++)
        g_assert_cmpint (((const MootProblem *) problems->pdata[j])->gravity, !=,
                         MOOT_PROBLEM_GRAVE);
      MOOT_FOR_EACH (MootArea, area, map)
        {
          g_autoptr (MootOutline) outline = outline_of (area);
          const MootPoint point = { area->x, area->y };

          g_assert_true (outline->len == 0 || moot_outline_contains (outline, point));
          g_assert_cmpfloat (moot_outline_distance (outline, point), >,
                             sqrt (moot_outline_area (outline)) / 10);
        }
      MOOT_FOR_EACH (MootTown, town, map)
        {
          g_autoptr (MootOutline) outline = outline_of (moot_find (MootArea, map, town->area));

          g_assert_true (outline->len == 0
                         || moot_outline_contains (outline, (MootPoint){ town->x, town->y }));
        }
    }
}

static void
test_islands_are_cut_out_and_cracks_closed (void)
{
  g_autoptr (MootCampaign) map = import ("isles", NULL, NULL);
  g_autoptr (MootOutline) sea = outline_of (moot_find (MootArea, map, "the-sound"));

  g_assert_cmpfloat (moot_outline_area (sea), ==, 200 * 200 - 40 * 40 - 20 * 20 - 10 * 10);
  g_assert_cmpstr (moot_find (MootArea, map, "cote-d-or")->shape, ==, "100,0 100,200 0,200 0,0");
  g_assert_cmpstr (moot_find (MootArea, map, "fen-fell")->shape, ==, "200,0 200,200 100,200 100,0");
}

/* A slice of a round map. Its two wavy sides have different numbers of points. */
static MootOutline *
new_slice (int number, int slices)
{
  MootOutline *outline = moot_outline_new ();
  MootRing *ring = moot_ring_new ();

  for (int side = 0; side < 2; side++)
    for (int steps = side == 0 ? 900 : 700, i = 0; i <= steps; i++)
      {
        const double radius = (double) SIZE * (side == 0 ? i : steps - i) / steps;
        const double angle = 2 * G_PI * (number + side) / slices + 0.1 * sin (radius / 40);

        moot_ring_add (ring, (MootPoint){ SIZE / 2 + (int) (radius * cos (angle)),
                                          SIZE / 2 + (int) (radius * sin (angle)) });
      }
  moot_mosaic_add_ring (outline, ring, FALSE);
  return outline;
}

static void
test_simplified_neighbours_leave_no_gap (gconstpointer style)
{
  const int slices = 7;
  g_autoptr (GPtrArray) wavy = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  double area = 0;

  for (int i = 0; i < slices; i++)
    g_ptr_array_add (wavy, new_slice (i, slices));

  g_autoptr (MootMosaic) mosaic = moot_mosaic_new (wavy, (MootPoint){ SIZE, SIZE }, 4);
  g_autoptr (GPtrArray) simple = moot_mosaic_trace (mosaic, GPOINTER_TO_INT (style));

  for (int i = 0; i < slices; i++)
    {
      const MootOutline *outline = simple->pdata[i];
      guint points = 0;

      for (guint part = 0; part < outline->len; part++)
        {
          area += moot_ring_signed_area (moot_outline_ring (outline, part));
          points += moot_outline_ring (outline, part)->len;
        }
      g_assert_cmpuint (points, <, GPOINTER_TO_INT (style) == MOOT_TRACE_SHARP ? 300 : 1200);
      g_assert_true (moot_outline_contains (wavy->pdata[i], moot_outline_middle (outline)));
    }
  g_assert_cmpfloat (area, ==, SIZE * SIZE);
}

static void
test_an_import_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import (maps[i], cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
test_json_is_read_in_place (void)
{
  static const char text[] = "{ \"skip\" : [\"]}\\\"\", {\"name\": 1}], \"Size\": -1.5e2,"
                             " \"name\": \"\\u00c5\\ud83d\\udc51\\ud800\\\\\\n\" }";
  MootJsonFile file;
  double size = 0;

  g_assert_true (moot_json_open (&file, text, "map.json", NULL));

  g_autofree char *name = moot_json_text (moot_json_member (file.root, "name"));

  g_assert_cmpstr (name, ==, "Å👑\xef\xbf\xbd\\\n");
  g_assert_true (moot_json_number (moot_json_member (file.root, "size"), &size));
  g_assert_cmpfloat (size, ==, -150);
  g_assert_null (moot_json_member (file.root, "nam"));
  for (gsize length = 0; length < strlen (text); length++)
    {
      g_autofree char *start = g_strndup (text, length);

      g_assert_false (moot_json_open (&file, start, "map.json", NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/points-lie-well-inside", test_points_lie_well_inside);
  g_test_add_func ("/import/islands-are-cut-out-and-cracks-closed",
                   test_islands_are_cut_out_and_cracks_closed);
  g_test_add_data_func ("/import/simplified-neighbours-leave-no-gap",
                        GINT_TO_POINTER (MOOT_TRACE_SHARP),
                        test_simplified_neighbours_leave_no_gap);
  g_test_add_data_func ("/import/rounded-neighbours-leave-no-gap",
                        GINT_TO_POINTER (MOOT_TRACE_ROUNDED),
                        test_simplified_neighbours_leave_no_gap);
  g_test_add_func ("/import/can-be-cancelled", test_an_import_can_be_cancelled);
  g_test_add_func ("/import/json-is-read-in-place", test_json_is_read_in_place);
  return g_test_run ();
}
