#include "render/map/layout.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/text.h"
#include "campaign/queries.h"
#include "render/map/placer.h"

/* The sheet on which a unit is a pixel, and how fast symbols grow with a larger one or a zoom. */
#define USUAL_SHEET_SIDE 760.0
#define SIZE_GROWTH 0.64
#define ZOOM_GROWTH 0.22
/* Below this unit, small letters cannot be read. */
#define BRIEF_UNIT 0.7
/* On a crowded map, an area less than this many units across waits for a closer look. */
#define TINY 22
/* Among more areas than this, a name that strayed beyond its reach would seem to be another's. */
#define MOST_NAMED_ANYWHERE 60
#define NAME_REACH 15

#define MOST_PAST_CLASHES 5

#define HUB_RADIUS 4.5
#define ROAD_COST 2.2
#define RIVER_COST 0.5
#define SHORE_COST 0.7
#define PEAK_COST 2.5
#define GLYPH_COST 0.4
#define MARCH_COST 9
#define TETHER_COST 25
#define SIGN_COST 40
#define HIT_REACH 5
#define POINT_REACH 60

#define BELOW G_PI_2
#define ABOVE (-G_PI_2)

static const MootLettering area_lettering = { MOOT_FACE_SERIF, 13.5, 0.45, 170, TRUE };

MootMapScale
moot_map_scale_fit (const MootGeography *geography, double width, double height, double zoom)
{
  double bare = MIN (MAX (width, 1) / geography->width, MAX (height, 1) / geography->height);
  double side = bare * sqrt (geography->width * geography->height);
  double unit = pow (side / USUAL_SHEET_SIDE, SIZE_GROWTH);
  double margin = 2 * (MOOT_FRAME_WIDTH + 2) * unit;
  double scale = MIN ((width - margin) / geography->width, (height - margin) / geography->height);

  return (MootMapScale){ MAX (scale, bare / 2) * zoom, unit * pow (zoom, ZOOM_GROWTH) };
}

static MootSpot
on_sheet (const MootPlacer *placer, MootSpot spot)
{
  return moot_spot_scale (spot, placer->layout->scale.scale);
}

static void
claim_map_line (MootPlacer *placer, const MootLine *line, double cost)
{
  g_autoptr (MootLine) scaled = moot_line_scaled (line, placer->layout->scale.scale);

  moot_space_claim_line (placer->space, scaled, 8 * placer->unit, cost);
}

static MootRect
dot_at (const MootPlacer *placer, MootSpot map_spot, double radius)
{
  return moot_rect_grow (moot_rect_around (on_sheet (placer, map_spot), 0, 0),
                         radius * placer->unit);
}

static void
claim_network (MootPlacer *placer)
{
  const MootGeography *geography = placer->layout->geography;

  for (guint i = 0; i < geography->provinces->len; i++)
    {
      const MootProvince *province = &g_array_index (geography->provinces, MootProvince, i);

      moot_space_claim (placer->space, dot_at (placer, province->hub, HUB_RADIUS), INFINITY);
    }
  for (guint i = 0; i < geography->roads->len; i++)
    {
      const MootRoad *road = &g_array_index (geography->roads, MootRoad, i);

      claim_map_line (placer, road->line, ROAD_COST);
      if (road->row->closed || road->row->kind != MOOT_ROUTE_ROAD)
        moot_space_claim (placer->space,
                          dot_at (placer, moot_line_at (road->line, road->sign, NULL), 6),
                          road->row->closed ? SIGN_COST : SIGN_COST / 4.0);
    }
}

static void
claim_land (MootPlacer *placer)
{
  const MootGeography *geography = placer->layout->geography;

  for (guint i = 0; i < geography->glyphs->len; i++)
    {
      const MootGlyph *glyph = &g_array_index (geography->glyphs, MootGlyph, i);
      MootSpot middle = { glyph->foot.x, glyph->foot.y - glyph->size / 2 };
      double size = glyph->size * placer->layout->scale.scale;

      moot_space_claim (placer->space, moot_rect_around (on_sheet (placer, middle), size, size),
                        glyph->kind == MOOT_FEATURE_MOUNTAINS ? PEAK_COST : GLYPH_COST);
    }
  for (guint i = 0; i < geography->landmarks->len; i++)
    {
      const MootLandmark *landmark = &g_array_index (geography->landmarks, MootLandmark, i);

      for (guint j = 0; j < landmark->shore->len; j++)
        claim_map_line (placer, landmark->shore->pdata[j], SHORE_COST);

      for (guint j = 0; landmark->row->kind == MOOT_FEATURE_RIVER && j < landmark->shape->len; j++)
        claim_map_line (placer, landmark->shape->pdata[j], RIVER_COST);
    }
}

static void
claim_ground (MootPlacer *placer)
{
  claim_network (placer);
  claim_land (placer);
}

/* What stands at the middle of @province, for other marks to gather round. */
static MootRect
hub_box (const MootPlacer *placer, const MootProvince *province)
{
  const MootMark *town =
      province->town != NULL
          ? moot_map_layout_find (placer->layout, MOOT_TABLE_TOWN, province->town->row.id)
          : NULL;

  return town != NULL ? town->box : dot_at (placer, province->hub, HUB_RADIUS);
}

static gboolean
is_roomy (const MootPlacer *placer)
{
  const MootMapLayout *layout = placer->layout;

  return !placer->thronged
         && moot_map_room (layout->geography, layout->scale, layout->geography->provinces->len) > 1;
}

static gboolean
is_tiny (const MootPlacer *placer, const MootProvince *province)
{
  return province->shape->len > 0
         && hypot (province->bounds.width, province->bounds.height) * placer->layout->scale.scale
                < TINY * placer->unit;
}

static void
name_area (MootPlacer *placer, const MootProvince *province)
{
  MootMark *mark;

  if (moot_province_shares_name (province) || (!is_roomy (placer) && is_tiny (placer, province)))
    return;

  mark = moot_placer_new_mark (placer, MOOT_MARK_AREA_NAME, &province->row->row);
  mark->area = province->row->row.id;
  mark->anchor = on_sheet (placer, province->hub);
  mark->text = g_strdup (province->row->name);
  mark->lettering = area_lettering;
  moot_mark_add_statuses (mark, MOOT_TABLE_AREA, mark->area);
  moot_mark_measure (mark);
  moot_placer_put_near (placer, mark, hub_box (placer, province), BELOW,
                        !is_roomy (placer)                        ? 0
                        : placer->hubs->len > MOST_NAMED_ANYWHERE ? NAME_REACH
                                                                  : INFINITY);
}

/* Where some must go unnamed, the large ones come first. */
static void
name_areas (MootPlacer *placer)
{
  const MootGeography *geography = placer->layout->geography;

  for (guint i = 0; i < geography->provinces->len; i++)
    name_area (placer, is_roomy (placer) ? &g_array_index (geography->provinces, MootProvince, i)
                                         : geography->by_size->pdata[i]);
}

static void
place_furniture (MootPlacer *placer, MootMarkKind kind, MootSpot corner)
{
  const MootInfo *info = moot_campaign_info (placer->campaign);
  MootMark *mark = moot_placer_new_mark (placer, kind, &info->row);

  if (kind == MOOT_MARK_TITLE)
    {
      mark->text = g_strdup (info->name);
      moot_mark_add_statuses (mark, MOOT_TABLE_INFO, NULL);
    }
  moot_placer_put_at_edge (placer, mark, corner);
}

/* Takes @mark, and puts it by the middle of @area unless that is out of sight. */
static void
place_in_area (MootPlacer *placer, MootMark *mark, const char *area, double reach)
{
  const MootProvince *province = moot_geography_province (placer->layout->geography, area);
  g_autoptr (MootLine) tether = moot_line_new ();

  if (province == NULL)
    {
      moot_mark_free (mark);
      return;
    }

  mark->area = area;
  mark->anchor = on_sheet (placer, province->hub);
  moot_mark_measure (mark);
  if (!moot_placer_put_near (placer, mark, hub_box (placer, province), ABOVE, reach))
    return;
  moot_line_add (tether, mark->anchor);
  moot_line_add (tether, moot_rect_nearest (mark->box, mark->anchor));
  moot_space_claim_line (placer->space, tether, 8 * placer->unit, TETHER_COST);
}

static void
place_clash (MootPlacer *placer, const MootClash *clash)
{
  place_in_area (placer, moot_placer_new_mark (placer, MOOT_MARK_CLASH, &clash->row), clash->area,
                 INFINITY);
}

/* Only the latest in each area, or a long war would bury the map. */
static void
place_past_clashes (MootPlacer *placer)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) latest = g_ptr_array_new ();

  for (guint i = moot_campaign_count (placer->campaign, MOOT_TABLE_CLASH); i-- > 0;)
    {
      const MootClash *clash =
          (const MootClash *) moot_campaign_at (placer->campaign, MOOT_TABLE_CLASH, i);
      const int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, clash->area));

      if (clash->state != MOOT_CLASH_ACCEPTED || count == MOST_PAST_CLASHES)
        continue;
      g_hash_table_insert (counts, clash->area, GINT_TO_POINTER (count + 1));
      g_ptr_array_add (latest, (gpointer) clash);
    }
  for (guint i = latest->len; i-- > 0;)
    place_clash (placer, latest->pdata[i]);
}

static void
place_offers (MootPlacer *placer)
{
  g_autoptr (GArray) offers = moot_battle_offers (placer->campaign);

  for (guint i = 0; i < offers->len; i++)
    {
      const MootOffer *offer = &g_array_index (offers, MootOffer, i);
      MootMark *mark = moot_placer_new_mark (placer, MOOT_MARK_OFFER, &offer->attacker->row);

      mark->rival = &offer->defender->row;
      place_in_area (placer, mark, offer->attacker->area, INFINITY);
    }
}

static void
place_force (MootPlacer *placer, const MootForce *force)
{
  MootMark *mark = moot_placer_new_mark (placer, MOOT_MARK_FORCE, &force->row);

  moot_map_list_add (&mark->note, force->hidden ? _ ("hidden") : NULL);
  moot_mark_add_statuses (mark, MOOT_TABLE_FORCE, force->row.id);
  place_in_area (placer, mark, force->area, INFINITY);
}

static void
plan_march (MootPlacer *placer, const MootForce *force)
{
  g_autoptr (MootLine) way =
      moot_geography_way (placer->layout->geography, force->area, force->destination);
  MootMarch march = { force };

  if (way == NULL)
    return;
  march.line = moot_line_scaled (way, placer->layout->scale.scale);
  g_array_append_val (placer->layout->marches, march);
  claim_map_line (placer, way, MARCH_COST);
}

static void
note_route (MootPlacer *placer, const MootRoad *road)
{
  g_autoptr (MootMark) mark = moot_placer_new_mark (placer, MOOT_MARK_ROUTE_NOTE, &road->row->row);
  MootSpot sign = moot_line_at (road->line, road->sign, NULL);

  moot_mark_add_statuses (mark, MOOT_TABLE_ROUTE, road->row->row.id);
  if (mark->note == NULL)
    return;
  mark->anchor = on_sheet (placer, sign);
  moot_mark_measure (mark);
  moot_placer_put_near (placer, g_steal_pointer (&mark), dot_at (placer, sign, 6), BELOW, 40);
}

/* These come first, so that they stay put while the armies move. */
static void
place_settled (MootPlacer *placer)
{
  if (!placer->thronged)
    moot_placer_place_towns (placer);
  if (is_roomy (placer))
    claim_ground (placer);
  if (!placer->thronged)
    moot_placer_name_towns (placer);
  if (placer->brief)
    return;

  if (is_roomy (placer))
    name_areas (placer);
  if (!moot_text_is_blank (moot_campaign_info (placer->campaign)->name))
    place_furniture (placer, MOOT_MARK_TITLE, (MootSpot){ 0, 0 });
  place_furniture (placer, MOOT_MARK_KEY, (MootSpot){ 1, 1 });
  /* Nothing says that north is at the top of a picture. */
  if (placer->layout->geography->backdrop == NULL)
    place_furniture (placer, MOOT_MARK_COMPASS, (MootSpot){ 1, 0 });
}

static void
place_armies (MootPlacer *placer)
{
  MOOT_FOR_EACH (MootForce, force, placer->campaign)
    if (!force->gone)
      plan_march (placer, force);
  MOOT_FOR_EACH (MootClash, clash, placer->campaign)
    if (clash->state != MOOT_CLASH_ACCEPTED)
      place_clash (placer, clash);
  place_offers (placer);
  MOOT_FOR_EACH (MootForce, force, placer->campaign)
    if (!force->gone)
      place_force (placer, force);
  place_past_clashes (placer);
}

static void
clear_march (gpointer data)
{
  g_array_unref (((MootMarch *) data)->line);
}

MootMapLayout *
moot_map_layout_new (MootView *view, MootGeography *geography, MootMapScale scale,
                     const MootRect *covered)
{
  MootMapLayout *layout = g_new (MootMapLayout, 1);
  g_autoptr (MootSpace) space = moot_space_new (48 * scale.unit);
  g_autoptr (MootLine) hubs = moot_placer_list_hubs (geography, scale.scale);
  MootPlacer placer = {
    layout,     moot_view_campaign (view),
    space,      { 0, 0, geography->width * scale.scale, geography->height * scale.scale },
    scale.unit, scale.unit < BRIEF_UNIT,
    hubs,
  };

  *layout = (MootMapLayout){ moot_view_ref (view), moot_geography_ref (geography), scale };
  layout->marks = g_ptr_array_new_with_free_func ((GDestroyNotify) moot_mark_free);
  layout->marches = g_array_new (FALSE, FALSE, sizeof (MootMarch));
  g_array_set_clear_func (layout->marches, clear_march);

  if (covered != NULL)
    moot_space_claim (space, *covered, INFINITY);
  moot_placer_count_towns (&placer);
  place_settled (&placer);
  place_armies (&placer);
  if (placer.thronged)
    moot_placer_place_towns (&placer);
  if (placer.brief)
    return layout;

  /* On a crowded map, dots and names would leave a banner no room anywhere near its area. */
  if (!is_roomy (&placer))
    {
      claim_ground (&placer);
      if (placer.thronged)
        moot_placer_name_towns (&placer);
      name_areas (&placer);
    }
  for (guint i = 0; i < geography->roads->len; i++)
    note_route (&placer, &g_array_index (geography->roads, MootRoad, i));
  moot_placer_name_features (&placer);
  return layout;
}

void
moot_map_layout_free (MootMapLayout *layout)
{
  g_array_unref (layout->marches);
  g_ptr_array_unref (layout->marks);
  moot_geography_unref (layout->geography);
  moot_view_unref (layout->view);
  g_free (layout);
}

const MootMark *
moot_map_layout_find (const MootMapLayout *layout, MootTableId table, const char *id)
{
  for (guint i = 0; i < layout->marks->len; i++)
    {
      const MootMark *mark = layout->marks->pdata[i];

      if (mark->kind != MOOT_MARK_OFFER && moot_mark_table (mark) == table
          && g_strcmp0 (mark->row->id, id) == 0)
        return mark;
    }
  return NULL;
}

MootMapHit
moot_map_layout_hit (const MootMapLayout *layout, MootSpot spot)
{
  MootSpot on_map = moot_spot_scale (spot, 1 / layout->scale.scale);
  double unit = layout->scale.unit / layout->scale.scale;
  const MootProvince *province =
      moot_geography_province_at (layout->geography, on_map, POINT_REACH * unit);
  const MootRoad *road = moot_geography_road_at (layout->geography, on_map, HIT_REACH * unit);
  const char *area = province != NULL ? province->row->row.id : NULL;

  for (guint i = 0; i < layout->marks->len; i++)
    {
      const MootMark *mark = layout->marks->pdata[i];

      if (moot_mark_table (mark) != MOOT_N_TABLES && moot_rect_contains (mark->box, spot))
        return (MootMapHit){ moot_mark_table (mark), mark->row->id, mark,
                             mark->area != NULL ? mark->area : area };
    }

  /* Roads meet at an area's dot, which stands for the area. */
  if (road != NULL
      && (province == NULL || moot_spot_distance (province->hub, on_map) > 2 * HUB_RADIUS * unit))
    return (MootMapHit){ MOOT_TABLE_ROUTE, road->row->row.id, NULL, area };
  return (MootMapHit){ MOOT_TABLE_AREA, area, NULL, area };
}
