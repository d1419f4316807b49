/* The geometry under the map's verbs: borders that find themselves, and outlines joined and cut. */
#include <math.h>

#include "../support/game.h"
#include "../support/home.h"
#include "campaign/map-borders.h"
#include "campaign/map-shapes.h"

#define GAP 6

static void
add_area (MootCampaign *campaign, int x, int y, const char *shape)
{
  MootArea *area = moot_add_numbered (MootArea, campaign, "area");

  area->name = g_strdup (area->row.id);
  area->x = x;
  area->y = y;
  area->shape = g_strdup (shape);
}

/* Returns: (transfer full): @count areas, in the rows of a loose grid if @jitter is small */
static MootCampaign *
scattered (int across, int down, int step, int jitter)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  MootCampaign *campaign = moot_campaign_new ();

  moot_campaign_edit_info (campaign)->map_width = across * step;
  moot_campaign_edit_info (campaign)->map_height = down * step;
  for (int i = 0; i < across * down; i++)
    {
      const int x = i % across * step + step / 2 + g_rand_int_range (rand, -jitter, jitter + 1);
      const int y = i / across * step + step / 2 + g_rand_int_range (rand, -jitter, jitter + 1);

      add_area (campaign, x, y, NULL);
    }
  return campaign;
}

static const char *
under (const MootBorders *borders, int x, int y)
{
  const MootArea *area = moot_borders_area_under (borders, (MootPoint){ x, y });

  return area != NULL ? area->row.id : NULL;
}

static char *
print_ground (const MootCampaign *campaign, const char *area)
{
  g_autoptr (MootBorders) borders = moot_borders_new (campaign);

  return moot_outline_print (moot_borders_find (borders, area)->outline);
}

/* Returns: (transfer full): a MootOutline for each of @shapes, which end with NULL */
static GPtrArray *
outlines_of (const char *const *shapes)
{
  GPtrArray *outlines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (; *shapes != NULL; shapes++)
    g_ptr_array_add (outlines, moot_outline_parse (*shapes, MOOT_OUTLINE_CLOSED, NULL));
  return outlines;
}

static MootOutline *
unite (const char *const *shapes)
{
  g_autoptr (GPtrArray) outlines = outlines_of (shapes);

  return moot_outlines_unite (outlines, GAP);
}

#define UNITE(...) unite ((const char *const[]){ __VA_ARGS__, NULL })

static void
test_cells_cover_the_sheet_exactly (void)
{
  /* An even grid has four cells at each corner, which is the hardest case. */
  static const int cases[][4] = { { 1, 1, 300, 0 },  { 2, 1, 300, 100 }, { 6, 5, 100, 0 },
                                  { 6, 5, 100, 49 }, { 40, 25, 90, 44 }, { 4, 4, 200000, 90000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MootCampaign) campaign =
          scattered (cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
      g_autoptr (MootBorders) borders = moot_borders_new (campaign);
      const MootPoint corner = moot_map_sheet (campaign).high;
      MootBounds all = MOOT_NO_BOUNDS;
      double total = 0;

      MOOT_FOR_EACH (MootArea, area, campaign)
        {
          const MootGroundPlan *plan = moot_borders_find (borders, area->row.id);

          g_assert_cmpuint (plan->outline->len, ==, 1);
          g_assert_true (moot_outline_contains (plan->outline, (MootPoint){ area->x, area->y }));
          total += moot_ring_signed_area (moot_outline_ring (plan->outline, 0));
          moot_bounds_add (&all, plan->bounds.high);
        }
      g_assert_true (moot_bounds_contain (all, corner));
      g_assert_cmpfloat_with_epsilon (total, (double) all.high.x * all.high.y, 0.1);
    }
}

static void
test_a_border_wanders_but_not_far (void)
{
  g_autoptr (MootCampaign) campaign = scattered (2, 1, 400, 0);
  g_autoptr (MootBorders) borders = moot_borders_new (campaign);
  const int beyond = moot_borders_find (borders, "area-1")->bounds.high.x - 400;
  const int short_of = 400 - moot_borders_find (borders, "area-2")->bounds.low.x;

  g_assert_cmpint (beyond + short_of, >, 10);
  g_assert_cmpint (MAX (beyond, short_of), <, 80);
}

static void
test_a_far_area_moves_no_border (void)
{
  g_autoptr (MootCampaign) campaign = scattered (6, 5, 100, 40);
  g_autofree char *far = print_ground (campaign, "area-1");
  g_autofree char *near = print_ground (campaign, "area-30");

  add_area (campaign, 500, 400, NULL);

  g_autofree char *far_now = print_ground (campaign, "area-1");
  g_autofree char *near_now = print_ground (campaign, "area-30");

  g_assert_cmpstr (far_now, ==, far);
  g_assert_cmpstr (near_now, !=, near);
}

static void
test_drawn_areas_keep_their_ground (void)
{
  g_autoptr (MootCampaign) campaign = scattered (2, 1, 400, 0);

  add_area (campaign, 350, 60, "300,50 500,50 500,350 300,350");
  add_area (campaign, 400, 250, NULL);
  add_area (campaign, 200, 200, NULL);

  g_autoptr (MootBorders) borders = moot_borders_new (campaign);
  const MootOutline *west = moot_borders_find (borders, "area-1")->outline;
  const MootOutline *east = moot_borders_find (borders, "area-2")->outline;

  g_assert_cmpfloat_with_epsilon (moot_outline_area (west) + moot_outline_area (east),
                                  800 * 400 - 200 * 300, 800);
  g_assert_false (moot_outline_contains (west, (MootPoint){ 303, 200 }));
  g_assert_cmpstr (under (borders, 297, 200), ==, "area-1");
  g_assert_cmpstr (under (borders, 303, 200), ==, "area-3");
  g_assert_cmpstr (under (borders, 410, 260), ==, "area-4");
  g_assert_cmpstr (under (borders, 400, 340), ==, "area-3");
  g_assert_cmpuint (moot_borders_find (borders, "area-5")->outline->len, ==, 0);
}

static void
test_a_sea_area_takes_the_water_and_leaves_the_land (void)
{
  g_autoptr (MootCampaign) campaign = scattered (2, 1, 400, 0);

  moot_add (MootFeature, campaign, "sea")->shape = g_strdup ("550,0 800,0 800,400 550,400");
  moot_edit (MootArea, campaign, "area-2")->terrain = MOOT_LAND_SEA;
  add_area (campaign, 720, 320, NULL);

  g_autoptr (MootBorders) borders = moot_borders_new (campaign);

  g_assert_cmpstr (under (borders, 545, 200), ==, "area-1");
  g_assert_cmpstr (under (borders, 555, 200), ==, "area-2");
  g_assert_cmpstr (under (borders, 795, 395), ==, "area-2");
  g_assert_cmpstr (under (borders, 725, 325), ==, "area-3");
}

static void
test_neighbours_touch_across_cracks_and_inside_seas (void)
{
  g_autoptr (MootCampaign) campaign = moot_campaign_new ();
  g_autoptr (GString) found = g_string_new (NULL);

  add_area (campaign, 50, 50, "0,0 100,0 100,100 0,100");
  add_area (campaign, 150, 50, "103,0 200,0 200,100 102,100");
  add_area (campaign, 300, 50, "230,0 400,0 400,100 230,100");
  add_area (campaign, 650, 350, "600,300 700,300 700,400 600,400");
  add_area (campaign, 550, 250, "500,200 900,200 900,600 500,600");

  g_autoptr (MootBorders) borders = moot_borders_new (campaign);
  g_autoptr (GArray) contacts = moot_borders_contacts (borders);

  for (guint i = 0; i < contacts->len; i++)
    {
      const MootContact *contact = &g_array_index (contacts, MootContact, i);

      g_string_append_printf (found, "%u-%u:%d ", contact->first, contact->second,
                              (contact->length + 5) / 10);
    }
  g_assert_cmpstr (found->str, ==, "0-1:10 3-4:40 ");
  g_assert_cmpstr (under (borders, 650, 350), ==, "area-4");
  g_assert_cmpstr (under (borders, 101, 20), ==, "area-1");
  g_assert_null (under (borders, 215, 50));
}

static void
test_uniting_leaves_no_inner_border (void)
{
  g_autoptr (MootOutline) exact = UNITE ("10,20 100,7 90,120 3,99", "100,7 211,33 190,140 90,120");
  g_autoptr (MootOutline) ragged =
      UNITE ("0,0 100,0 104,30 97,70 101,100 0,100", "103,0 200,0 200,100 102,100 102,55 99,20");
  g_autoptr (MootOutline) same = UNITE ("0,0 50,0 50,50 0,50", "0,0 50,0 50,50 0,50");
  g_autofree char *text = moot_outline_print (exact);

  g_assert_cmpstr (text, ==, "100,7 211,33 190,140 90,120 3,99 10,20");
  g_assert_cmpuint (ragged->len, ==, 1);
  g_assert_cmpfloat_with_epsilon (moot_outline_area (ragged), 200 * 100, 20);
  g_assert_cmpfloat (moot_outline_distance (ragged, (MootPoint){ 101, 50 }), >, 48);
  g_assert_cmpfloat (moot_outline_area (same), ==, 50 * 50);
}

static void
test_uniting_keeps_holes_inlets_and_islets (void)
{
  g_autoptr (MootOutline) ring =
      UNITE ("0,0 100,0 100,40 40,40 40,100 100,100 100,140 0,140", "100,0 140,0 140,140 100,140");
  g_autoptr (MootOutline) inlet =
      UNITE ("0,0 48,0 48,60 51,60 51,0 100,0 100,100 0,100", "100,0 200,0 200,100 100,100");
  g_autoptr (MootOutline) islet = UNITE (
      "0,0 9000,0 9000,900 0,900", "0,900 9000,900 9000,2000 0,2000;500,3000 502,3000 501,3002");

  g_assert_cmpfloat (moot_outline_area (ring), ==, 140 * 140 - 60 * 60);
  g_assert_false (moot_outline_contains (inlet, (MootPoint){ 49, 30 }));
  g_assert_cmpuint (islet->len, ==, 2);
}

static void
assert_clipped (const char *shape, MootOutlineKind kind, const char *expected)
{
  g_autoptr (MootOutline) whole = moot_outline_parse (shape, kind, NULL);
  g_autoptr (MootOutline) cut =
      moot_outline_clip (whole, kind, (MootBounds){ { 0, 0 }, { 100, 100 } });
  g_autofree char *text = moot_outline_print (cut);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_clipping_cuts_outlines_and_parts_lines (void)
{
  assert_clipped ("50,50 150,50 150,80 50,80", MOOT_OUTLINE_CLOSED, "50,50 100,50 100,80 50,80");
  assert_clipped ("100,0 150,0 150,80 100,80", MOOT_OUTLINE_CLOSED, NULL);
  assert_clipped ("50,10 150,10 150,90 50,90", MOOT_OUTLINE_OPEN, "50,10 100,10;100,90 50,90");
  assert_clipped ("-50,0 150,100", MOOT_OUTLINE_OPEN, "0,25 100,75");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("map-borders", cells_cover_the_sheet_exactly);
  TEST_ADD ("map-borders", a_border_wanders_but_not_far);
  TEST_ADD ("map-borders", a_far_area_moves_no_border);
  TEST_ADD ("map-borders", drawn_areas_keep_their_ground);
  TEST_ADD ("map-borders", a_sea_area_takes_the_water_and_leaves_the_land);
  TEST_ADD ("map-borders", neighbours_touch_across_cracks_and_inside_seas);
  TEST_ADD ("map-borders", uniting_leaves_no_inner_border);
  TEST_ADD ("map-borders", uniting_keeps_holes_inlets_and_islets);
  TEST_ADD ("map-borders", clipping_cuts_outlines_and_parts_lines);
  return g_test_run ();
}
