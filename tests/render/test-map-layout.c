#include "base/text.h"
#include "map-stage.h"

static const struct
{
  double width, height, zoom;
} sizes[] = {
  { 320, 200, 1 },   { 700, 460, 1 }, { 980, 640, 1 }, { 1024, 768, 1 },
  { 1920, 1080, 1 }, { 980, 640, 2 }, { 980, 640, 5 },
};

static void
assert_apart (const MootMark *a, const MootMark *b)
{
  g_autoptr (GArray) mine = moot_mark_footprint (a);
  g_autoptr (GArray) theirs = moot_mark_footprint (b);

  for (guint i = 0; i < mine->len; i++)
    for (guint j = 0; j < theirs->len; j++)
      if (moot_rect_overlaps (g_array_index (mine, MootRect, i),
                              g_array_index (theirs, MootRect, j)))
        g_error ("%s overlaps %s", a->row->id, b->row->id);
}

static void
assert_nothing_collides (const MootMapLayout *layout)
{
  for (guint i = 0; i < layout->marks->len; i++)
    for (guint j = 0; j < i; j++)
      {
        const MootMark *a = layout->marks->pdata[i], *b = layout->marks->pdata[j];

        if (moot_rect_overlaps (a->box, b->box))
          assert_apart (a, b);
      }
}

static void
assert_all_on_sheet (const MootMapLayout *layout, MootTableId table)
{
  const MootCampaign *campaign = moot_view_campaign (layout->view);
  MootRect sheet = { 0, 0, layout->geography->width * layout->scale.scale,
                     layout->geography->height * layout->scale.scale };

  for (guint i = 0; i < moot_campaign_count (campaign, table); i++)
    {
      const MootMark *mark =
          moot_map_layout_find (layout, table, moot_campaign_at (campaign, table, i)->id);

      g_assert_nonnull (mark);
      g_assert_true (moot_rect_encloses (sheet, mark->box));
    }
}

static void
assert_clear_at_every_size (const MootCampaign *campaign)
{
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MootMapLayout) layout =
          stage_layout (campaign, sizes[i].width, sizes[i].height, sizes[i].zoom);

      assert_nothing_collides (layout);
      assert_all_on_sheet (layout, MOOT_TABLE_FORCE);
      assert_all_on_sheet (layout, MOOT_TABLE_TOWN);
      assert_all_on_sheet (layout, MOOT_TABLE_CLASH);
      /* The first size is a thumbnail, which names no areas. */
      if (i > 0)
        assert_all_on_sheet (layout, MOOT_TABLE_AREA);
    }
}

static void
test_opening (void)
{
  g_autoptr (MootCampaign) campaign = stage_opening ();

  assert_clear_at_every_size (campaign);
}

static void
test_mid_game (void)
{
  g_autoptr (MootCampaign) campaign = stage_mid_game ();

  assert_clear_at_every_size (campaign);
}

static void
test_one_area (gconstpointer area)
{
  g_autoptr (MootCampaign) campaign = stage_mid_game ();

  MOOT_FOR_EACH (MootForce, force, campaign)
    stage_move (campaign, force->row.id, area);
  assert_clear_at_every_size (campaign);
}

static void
test_points (void)
{
  g_autoptr (MootCampaign) campaign = stage_mid_game ();

  stage_strip (campaign);
  assert_clear_at_every_size (campaign);
}

static void
test_past_battles (void)
{
  g_autoptr (MootCampaign) campaign = stage_opening ();
  g_autoptr (MootMapLayout) layout = NULL;
  g_autoptr (GString) marked = g_string_new (NULL);

  for (int i = 0; i < 40; i++)
    {
      MootClash *clash = moot_add_numbered (MootClash, campaign, "b");

      moot_set_text (&clash->area, i == 0 ? "lublin" : "opole");
      clash->state = i == 1 ? MOOT_CLASH_PENDING : MOOT_CLASH_ACCEPTED;
    }
  layout = stage_layout (campaign, 980, 640, 1);
  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (moot_map_layout_find (layout, MOOT_TABLE_CLASH, clash->row.id) != NULL)
      g_string_append_printf (marked, " %s", clash->row.id);
  g_assert_cmpstr (marked->str, ==, " b-1 b-2 b-36 b-37 b-38 b-39 b-40");
}

static void
test_thousand_areas (void)
{
  g_autoptr (MootCampaign) campaign = moot_campaign_new ();
  g_autoptr (MootMapLayout) whole = NULL;
  g_autoptr (MootMapLayout) close = NULL;

  moot_campaign_edit_info (campaign)->map_width = 8000;
  moot_campaign_edit_info (campaign)->map_height = 6000;
  for (int i = 0; i < 1000; i++)
    {
      MootArea *area = moot_add_numbered (MootArea, campaign, "parish");

      moot_set_text (&area->name, area->row.id);
      area->x = 100 + i % 40 * 200;
      area->y = 120 + i / 40 * 240;
    }

  MootForce *force = moot_add (MootForce, campaign, "host");

  moot_set_text (&force->name, "Host");
  moot_set_text (&force->area, "parish-500");
  moot_set_text (&force->side, moot_add (MootSide, campaign, "reds")->row.id);
  whole = stage_layout (campaign, 1920, 1080, 1);

  const MootMark *banner = moot_map_layout_find (whole, MOOT_TABLE_FORCE, "host");

  g_assert_true (moot_rect_contains (moot_rect_grow (banner->box, 20), banner->anchor));
  close = stage_layout (campaign, 1920, 1080, 8);
  assert_nothing_collides (whole);
  assert_nothing_collides (close);
  assert_all_on_sheet (close, MOOT_TABLE_AREA);
}

/* An imported map's towns stay in their places as dots, and leave the banners theirs. */
static void
test_throng_of_towns (void)
{
  g_autoptr (MootCampaign) campaign = stage_opening ();
  guint shown = 0;

  for (int i = 0; i < 300; i++)
    {
      MootTown *town = moot_add_numbered (MootTown, campaign, "burg");

      moot_set_text (&town->name, town->row.id);
      moot_set_text (&town->area, "opole");
      town->x = 60 + i % 20 * 43;
      town->y = 60 + i / 20 * 37;
    }

  g_autoptr (MootMapLayout) whole = stage_layout (campaign, 980, 640, 1);
  g_autoptr (MootMapLayout) close = stage_layout (campaign, 980, 640, 8);

  assert_nothing_collides (whole);
  assert_all_on_sheet (whole, MOOT_TABLE_FORCE);
  for (guint i = 0; i < whole->marks->len; i++)
    {
      const MootMark *mark = whole->marks->pdata[i];

      if (mark->kind == MOOT_MARK_TOWN || mark->kind == MOOT_MARK_TOWN_NAME)
        g_assert_true (moot_rect_contains (moot_rect_grow (mark->box, 20), mark->anchor));
      shown += mark->kind == MOOT_MARK_TOWN && mark->speck;
    }
  g_assert_cmpuint (shown, >, 200);
  assert_nothing_collides (close);
  g_assert_false (moot_map_layout_find (close, MOOT_TABLE_TOWN, "burg-1")->speck);
}

static void
test_names_stay (void)
{
  g_autoptr (MootCampaign) campaign = stage_opening ();
  g_autoptr (MootMapLayout) before = stage_layout (campaign, 980, 640, 1);
  g_autoptr (MootMapLayout) after = NULL;

  MOOT_FOR_EACH (MootForce, force, campaign)
    stage_move (campaign, force->row.id, "wroclaw");
  after = stage_layout (campaign, 980, 640, 1);
  MOOT_FOR_EACH (MootArea, area, campaign)
    g_assert_cmpmem (
        &moot_map_layout_find (before, MOOT_TABLE_AREA, area->row.id)->box, sizeof (MootRect),
        &moot_map_layout_find (after, MOOT_TABLE_AREA, area->row.id)->box, sizeof (MootRect));
}

static void
test_cards_grow (void)
{
  g_autoptr (MootCampaign) campaign = stage_opening ();
  double width = 0;

  for (int cards = 2; cards <= 10; cards += 2)
    {
      g_autoptr (MootMapLayout) layout = NULL;
      const MootMark *town;

      moot_edit (MootTown, campaign, "krakow")->cards = cards;
      layout = stage_layout (campaign, 980, 640, 1);
      town = moot_map_layout_find (layout, MOOT_TABLE_TOWN, "krakow");
      g_assert_cmpfloat (town->box.width, >, width);
      width = town->box.width;
    }
}

static void
assert_hit (const MootMapLayout *layout, MootSpot spot, MootTableId table, const char *id,
            const char *area)
{
  MootMapHit hit = moot_map_layout_hit (layout, spot);

  g_assert_cmpstr (hit.id, ==, id);
  g_assert_cmpint (hit.table, ==, table);
  g_assert_cmpstr (hit.area, ==, area);
}

static void
assert_mark_hit (const MootMapLayout *layout, MootTableId table, const char *id, const char *area)
{
  MootRect box = moot_map_layout_find (layout, table, id)->box;

  assert_hit (layout, (MootSpot){ box.x + 1, box.y + 1 }, table, id, area);
  assert_hit (layout, (MootSpot){ box.x + box.width - 1, box.y + box.height - 1 }, table, id, area);
}

static void
assert_road_hit (const MootMapLayout *layout, const char *from, const char *to)
{
  g_autoptr (MootLine) way = moot_geography_way (layout->geography, from, to);
  MootSpot halfway = moot_line_at (way, moot_line_length (way) / 2, NULL);
  MootMapHit hit = moot_map_layout_hit (layout, moot_spot_scale (halfway, layout->scale.scale));
  const MootRoute *route = moot_find (MootRoute, moot_view_campaign (layout->view), hit.id);
  const char *ends[] = { from, to, NULL };

  g_assert_cmpint (hit.table, ==, MOOT_TABLE_ROUTE);
  g_assert_true (g_strv_contains (ends, route->from) && g_strv_contains (ends, route->to));
}

static void
test_hits (void)
{
  g_autoptr (MootCampaign) campaign = stage_mid_game ();
  static const double zooms[] = { 1, 1.4, 2.7, 5 };

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      g_autoptr (MootMapLayout) layout = stage_layout (campaign, 980, 640, zooms[i]);
      MootSpot dot = moot_spot_scale (moot_geography_province (layout->geography, "prussia")->hub,
                                      layout->scale.scale);

      MOOT_FOR_EACH (MootForce, force, campaign)
        assert_mark_hit (layout, MOOT_TABLE_FORCE, force->row.id, force->area);
      MOOT_FOR_EACH (MootTown, town, campaign)
        assert_mark_hit (layout, MOOT_TABLE_TOWN, town->row.id, town->area);
      MOOT_FOR_EACH (MootClash, clash, campaign)
        assert_mark_hit (layout, MOOT_TABLE_CLASH, clash->row.id, clash->area);
      MOOT_FOR_EACH (MootArea, area, campaign)
        assert_mark_hit (layout, MOOT_TABLE_AREA, area->row.id, area->row.id);
      assert_hit (layout, dot, MOOT_TABLE_AREA, "prussia", "prussia");
      assert_hit (layout, moot_spot_step (dot, -1, 40 * layout->scale.scale), MOOT_TABLE_AREA,
                  "prussia", "prussia");
      assert_road_hit (layout, "prussia", "pomerania");
      g_assert_null (moot_map_layout_hit (layout, (MootSpot){ -20, -20 }).id);
    }
}

static void
test_point_hits (void)
{
  g_autoptr (MootCampaign) campaign = stage_opening ();
  g_autoptr (MootMapLayout) layout = NULL;
  MootSpot dot;

  stage_strip (campaign);
  layout = stage_layout (campaign, 980, 640, 2);
  dot = moot_spot_scale (moot_geography_province (layout->geography, "pomerania")->hub,
                         layout->scale.scale);
  assert_hit (layout, moot_spot_step (dot, -G_PI_2, 50), MOOT_TABLE_AREA, "pomerania", "pomerania");
  assert_hit (layout, moot_spot_step (dot, -G_PI_2, 150), MOOT_TABLE_AREA, "pomerania",
              "pomerania");
  g_assert_null (moot_map_layout_hit (layout, (MootSpot){ dot.x, -20 }).id);
}

static gboolean
suits (const MootGeography *geography, const MootCampaign *campaign)
{
  g_autoptr (MootView) view = moot_view_new (campaign, MOOT_UMPIRE);

  return moot_geography_suits (geography, view);
}

static void
test_geography_lasts (void)
{
  g_autoptr (MootCampaign) campaign = stage_opening ();
  g_autoptr (MootCampaign) closed = moot_campaign_copy (campaign);
  g_autoptr (MootMapLayout) layout = stage_layout (campaign, 980, 640, 1);

  stage_move (campaign, "orda", "lublin");
  moot_edit (MootTown, campaign, "opole")->cards = 4;
  g_assert_true (suits (layout->geography, campaign));

  moot_set_text (&moot_edit (MootTown, campaign, "opole")->owner, "mongols");
  g_assert_false (suits (layout->geography, campaign));
  moot_edit (MootRoute, closed, moot_campaign_at (closed, MOOT_TABLE_ROUTE, 0)->id)->closed = TRUE;
  g_assert_false (suits (layout->geography, closed));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/nothing-collides/at-the-start", test_opening);
  g_test_add_func ("/map/nothing-collides/in-mid-game", test_mid_game);
  g_test_add_data_func ("/map/nothing-collides/six-forces-among-towns", "opole", test_one_area);
  g_test_add_data_func ("/map/nothing-collides/six-forces-in-a-corner", "lithuania", test_one_area);
  g_test_add_func ("/map/nothing-collides/when-areas-are-points", test_points);
  g_test_add_func ("/map/nothing-collides/among-a-thousand-areas", test_thousand_areas);
  g_test_add_func ("/map/nothing-collides/throng-of-towns", test_throng_of_towns);
  g_test_add_func ("/map/only-the-latest-battles-in-an-area-are-marked", test_past_battles);
  g_test_add_func ("/map/names-stay-put-while-forces-move", test_names_stay);
  g_test_add_func ("/map/a-town-grows-with-every-card-drawn", test_cards_grow);
  g_test_add_func ("/map/everything-is-hit-at-every-zoom", test_hits);
  g_test_add_func ("/map/a-point-area-is-hit-only-from-nearby", test_point_hits);
  g_test_add_func ("/map/ground-is-kept-until-it-changes", test_geography_lasts);
  return g_test_run ();
}
