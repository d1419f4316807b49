#include "render/map/geography.h"

#include <math.h>

#include "campaign/map-borders.h"
#include "campaign/queries.h"
#include "render/map/coasts.h"
#include "render/map/relief.h"
#include "render/map/roads.h"

/* The map's diagonal in grains, while it has no more than USUAL_AREAS. */
#define DIAGONAL_GRAINS 1170
#define USUAL_AREAS 40

static void
clear_landmark (gpointer data)
{
  MootLandmark *landmark = data;

  g_ptr_array_unref (landmark->shape);
  g_ptr_array_unref (landmark->shore);
}

static void
clear_province (gpointer data)
{
  g_ptr_array_unref (((MootProvince *) data)->shape);
  g_ptr_array_unref (((MootProvince *) data)->coast);
}

static void
clear_road (gpointer data)
{
  g_array_unref (((MootRoad *) data)->line);
}

static GArray *
new_array (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}

static gboolean
runs_along_edge (const MootGeography *geography, MootSpot a, MootSpot b)
{
  return MAX (a.x, b.x) <= 0 || MAX (a.y, b.y) <= 0 || MIN (a.x, b.x) >= geography->width
         || MIN (a.y, b.y) >= geography->height;
}

static void
find_shore (const MootGeography *geography, const MootLine *outline, GPtrArray *shore)
{
  MootLine *stretch = NULL;

  for (guint i = 0; i < outline->len; i++)
    {
      MootSpot from = moot_line_spot (outline, i);
      MootSpot to = moot_line_spot (outline, (i + 1) % outline->len);

      if (runs_along_edge (geography, from, to))
        {
          stretch = NULL;
          continue;
        }
      if (stretch == NULL)
        {
          stretch = moot_line_new ();
          moot_line_add (stretch, from);
          g_ptr_array_add (shore, stretch);
        }
      moot_line_add (stretch, to);
    }
}

static void
smooth_shape (GPtrArray *shape, gboolean closed)
{
  for (guint i = 0; i < shape->len; i++)
    {
      g_autoptr (MootLine) rough = shape->pdata[i];
      g_autoptr (MootLine) halfway = moot_line_smoothed (rough, closed);

      shape->pdata[i] = moot_line_smoothed (halfway, closed);
    }
}

static void
add_landmark (MootGeography *geography, const MootFeature *feature)
{
  const MootOutlineKind kind = moot_feature_outline_kind (feature->kind);
  g_autoptr (MootOutline) outline = moot_map_read_shape (feature->shape, kind);
  MootLandmark landmark = { feature, moot_shape_from_outline (outline), moot_shape_new () };

  if (landmark.shape->len == 0)
    {
      clear_landmark (&landmark);
      return;
    }
  if (feature->kind != MOOT_FEATURE_SEA)
    smooth_shape (landmark.shape, kind == MOOT_OUTLINE_CLOSED);
  if (feature->kind == MOOT_FEATURE_SEA || feature->kind == MOOT_FEATURE_LAKE)
    for (guint i = 0; i < landmark.shape->len; i++)
      find_shore (geography, landmark.shape->pdata[i], landmark.shore);
  landmark.bounds = moot_shape_bounds (landmark.shape);
  g_array_append_val (geography->landmarks, landmark);
}

MootSpot
moot_town_spot (const MootCampaign *campaign, const MootTown *town)
{
  const MootArea *area = moot_find (MootArea, campaign, town->area);

  if (town->x == 0 && town->y == 0 && area != NULL)
    return (MootSpot){ area->x, area->y };
  return (MootSpot){ town->x, town->y };
}

/* The town that @area is called after, or else its first, or NULL. */
static const MootTown *
chief_town (const MootCampaign *campaign, const MootArea *area)
{
  MOOT_FOR_EACH (MootTown, town, campaign)
    if (g_strcmp0 (town->area, area->row.id) == 0 && g_strcmp0 (town->name, area->name) == 0)
      return town;
  return moot_area_town (campaign, area->row.id);
}

static gboolean
is_in_sea (const MootGeography *geography, MootSpot spot)
{
  for (guint i = 0; i < geography->landmarks->len; i++)
    {
      const MootLandmark *landmark = &g_array_index (geography->landmarks, MootLandmark, i);

      if (landmark->row->kind == MOOT_FEATURE_SEA && moot_rect_contains (landmark->bounds, spot)
          && moot_shape_contains (landmark->shape, spot))
        return TRUE;
    }
  return FALSE;
}

static void
add_province (MootGeography *geography, const MootCampaign *campaign, const MootGroundPlan *plan)
{
  const MootArea *area = plan->area;
  const gboolean alone =
      area->shape == NULL && moot_campaign_count (campaign, MOOT_TABLE_AREA) == 1;
  MootProvince province = { area,
                            alone ? moot_shape_new () : moot_shape_from_outline (plan->outline),
                            moot_shape_new (), .hub = { area->x, area->y } };

  province.awash = is_in_sea (geography, province.hub);
  province.town = chief_town (campaign, area);
  if (province.town != NULL)
    {
      province.hub = moot_town_spot (campaign, province.town);
      province.holder = moot_find (MootSide, campaign, province.town->owner);
    }
  province.bounds = province.shape->len > 0 ? moot_shape_bounds (province.shape)
                                            : moot_rect_around (province.hub, 0, 0);
  g_array_append_val (geography->provinces, province);
  g_hash_table_insert (geography->province_by_id, area->row.id,
                       GUINT_TO_POINTER (geography->provinces->len));
}

static double
rough_size (const MootProvince *province)
{
  return province->bounds.width * province->bounds.height;
}

static int
largest_first (gconstpointer a, gconstpointer b)
{
  const double one = rough_size (*(const MootProvince *const *) a);
  const double other = rough_size (*(const MootProvince *const *) b);

  return (one < other) - (one > other);
}

static gboolean
holds (const MootProvince *province, MootSpot spot)
{
  return moot_rect_contains (province->bounds, spot) && moot_shape_contains (province->shape, spot);
}

static void
add_provinces (MootGeography *geography, const MootCampaign *campaign)
{
  g_autoptr (MootBorders) borders = moot_borders_new (campaign);
  GPtrArray *by_size = geography->by_size;

  for (guint i = 0; i < moot_campaign_count (campaign, MOOT_TABLE_AREA); i++)
    add_province (geography, campaign, moot_borders_at (borders, i));
  for (guint i = 0; i < geography->provinces->len; i++)
    g_ptr_array_add (by_size, &g_array_index (geography->provinces, MootProvince, i));
  g_ptr_array_sort (by_size, largest_first);
  for (guint i = 0; i < by_size->len; i++)
    {
      MootProvince *province = by_size->pdata[i];

      for (guint larger = 0; larger < i && !province->inset; larger++)
        province->inset =
            holds (by_size->pdata[larger], (MootSpot){ province->row->x, province->row->y });
    }
  moot_geography_find_coasts (geography, borders);
}

/* The sheet is enlarged to hold any area that lies beyond it. */
static void
measure (MootGeography *geography, const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  double crowding = (double) moot_campaign_count (campaign, MOOT_TABLE_AREA) / USUAL_AREAS;

  geography->width = MAX (info->map_width, 1);
  geography->height = MAX (info->map_height, 1);
  MOOT_FOR_EACH (MootArea, area, campaign)
    {
      if (area->x > geography->width)
        geography->width = area->x * 1.1;
      if (area->y > geography->height)
        geography->height = area->y * 1.1;
    }
  geography->grain =
      hypot (geography->width, geography->height) / DIAGONAL_GRAINS / sqrt (MAX (crowding, 1));
}

MootGeography *
moot_geography_new (MootView *view)
{
  MootGeography *geography = g_atomic_rc_box_new0 (MootGeography);
  const MootCampaign *campaign = moot_view_campaign (view);

  geography->view = moot_view_ref (view);
  geography->backdrop = moot_campaign_backdrop (campaign);
  geography->landmarks = new_array (sizeof (MootLandmark), clear_landmark);
  geography->provinces = new_array (sizeof (MootProvince), clear_province);
  geography->by_size = g_ptr_array_new ();
  geography->roads = new_array (sizeof (MootRoad), clear_road);
  geography->province_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  measure (geography, campaign);

  MOOT_FOR_EACH (MootFeature, feature, campaign)
    add_landmark (geography, feature);
  add_provinces (geography, campaign);
  MOOT_FOR_EACH (MootRoute, route, campaign)
    moot_geography_add_road (geography, route);
  geography->glyphs = moot_relief_scatter (geography);
  return geography;
}

MootGeography *
moot_geography_ref (MootGeography *geography)
{
  return g_atomic_rc_box_acquire (geography);
}

static void
clear_geography (gpointer data)
{
  MootGeography *geography = data;

  g_hash_table_unref (geography->province_by_id);
  g_array_unref (geography->glyphs);
  g_array_unref (geography->roads);
  g_ptr_array_unref (geography->by_size);
  g_array_unref (geography->provinces);
  g_array_unref (geography->landmarks);
  moot_view_unref (geography->view);
}

void
moot_geography_unref (MootGeography *geography)
{
  g_atomic_rc_box_release_full (geography, clear_geography);
}

/* Compares the named @columns, or all of them if that is NULL. */
static gboolean
same_table (const MootCampaign *a, const MootCampaign *b, MootTableId table,
            const char *const *columns)
{
  if (moot_campaign_shares (a, b, table))
    return TRUE;
  if (moot_campaign_count (a, table) != moot_campaign_count (b, table))
    return FALSE;

  for (guint i = 0; i < moot_campaign_count (a, table); i++)
    {
      const MootRow *one = moot_campaign_at (a, table, i), *other = moot_campaign_at (b, table, i);

      if (!g_str_equal (one->id, other->id))
        return FALSE;
      for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
        if ((columns == NULL || g_strv_contains (columns, column->name))
            && !moot_row_same (one, other, column))
          return FALSE;
    }
  return TRUE;
}

gboolean
moot_geography_suits (const MootGeography *geography, const MootView *view)
{
  static const char *const sheet[] = { "map_width",     "map_height",     "picture_x", "picture_y",
                                       "picture_width", "picture_height", NULL };
  const MootCampaign *a = moot_view_campaign (geography->view), *b = moot_view_campaign (view);

  return geography->backdrop == moot_campaign_backdrop (b)
         && same_table (a, b, MOOT_TABLE_INFO, sheet)
         && same_table (a, b, MOOT_TABLE_SIDE, (const char *[]){ "colour", NULL })
         && same_table (a, b, MOOT_TABLE_TOWN,
                        (const char *[]){ "name", "area", "x", "y", "owner", NULL })
         && same_table (a, b, MOOT_TABLE_AREA, NULL) && same_table (a, b, MOOT_TABLE_ROUTE, NULL)
         && same_table (a, b, MOOT_TABLE_FEATURE, NULL);
}

const MootProvince *
moot_geography_province (const MootGeography *geography, const char *area)
{
  guint number =
      area != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (geography->province_by_id, area)) : 0;

  return number > 0 ? &g_array_index (geography->provinces, MootProvince, number - 1) : NULL;
}

const MootProvince *
moot_geography_province_at (const MootGeography *geography, MootSpot spot, double reach)
{
  const MootProvince *nearest = NULL;

  for (guint i = geography->by_size->len; i-- > 0;)
    {
      const MootProvince *province = geography->by_size->pdata[i];

      if (holds (province, spot))
        return province;
      if (province->shape->len == 0 && moot_spot_distance (province->hub, spot) < reach)
        {
          reach = moot_spot_distance (province->hub, spot);
          nearest = province;
        }
    }
  return nearest;
}
