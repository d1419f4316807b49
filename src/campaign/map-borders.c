#include "campaign/map-borders.h"

#include "campaign/map-cells.h"
#include "campaign/map-raster.h"
#include "campaign/map-shapes.h"

#define LEAST_GAP 6
#define GAPS_ALONG_SHEET 400
/* A patch reaches no more than this share of the sheet, or of the way to another area's point. */
#define PATCHES_ALONG_SHEET 16
#define PATCH_HUNDREDTHS 45
#define LEAST_PATCH 4

struct MootBorders
{
  MootCampaign *campaign;
  GArray *plans;       /* of MootGroundPlan, in the table's order */
  GPtrArray *by_size;  /* the same, the smallest first */
  GHashTable *by_area; /* and by id */
};

MootBounds
moot_map_sheet (const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);

  return (MootBounds){ { 0, 0 }, { MAX (info->map_width, 1), MAX (info->map_height, 1) } };
}

int
moot_map_gap (const MootCampaign *campaign)
{
  const MootPoint corner = moot_map_sheet (campaign).high;

  return MAX (LEAST_GAP, MAX (corner.x, corner.y) / GAPS_ALONG_SHEET);
}

MootOutlineKind
moot_feature_outline_kind (MootFeatureKind kind)
{
  return kind == MOOT_FEATURE_SEA || kind == MOOT_FEATURE_LAKE || kind == MOOT_FEATURE_FOREST
                 || kind == MOOT_FEATURE_MARSH
             ? MOOT_OUTLINE_CLOSED
             : MOOT_OUTLINE_OPEN;
}

MootOutline *
moot_map_read_shape (const char *shape, MootOutlineKind kind)
{
  MootOutline *outline = moot_outline_parse (shape, kind, NULL);

  return outline != NULL ? outline : moot_outline_new ();
}

GPtrArray *
moot_map_list_seas (const MootCampaign *campaign)
{
  GPtrArray *seas = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  MOOT_FOR_EACH (MootFeature, feature, campaign)
    if (feature->kind == MOOT_FEATURE_SEA)
      g_ptr_array_add (seas, moot_map_read_shape (feature->shape, MOOT_OUTLINE_CLOSED));
  return seas;
}

static MootGroundPlan *
plan_at (const MootBorders *borders, guint index)
{
  return &g_array_index (borders->plans, MootGroundPlan, index);
}

static void
clear_plan (gpointer plan)
{
  g_ptr_array_unref (((MootGroundPlan *) plan)->outline);
}

/* Takes @outline. */
static void
give_ground (MootGroundPlan *plan, MootOutline *outline)
{
  g_clear_pointer (&plan->outline, g_ptr_array_unref);
  plan->outline = outline;
  plan->bounds = moot_outline_bounds (outline);
}

static MootSite
site_of (const MootArea *area)
{
  return (MootSite){ { area->x, area->y }, g_str_hash (area->row.id) };
}

/* The first of @plans that holds @point, or NULL. */
static const MootGroundPlan *
first_holding (const GPtrArray *plans, MootPoint point)
{
  for (guint i = 0; i < plans->len; i++)
    {
      const MootGroundPlan *plan = plans->pdata[i];

      if (moot_bounds_contain (plan->bounds, point) && moot_outline_contains (plan->outline, point))
        return plan;
    }
  return NULL;
}

static MootOutline *
make_patch (const MootCampaign *campaign, const MootArea *area)
{
  const MootBounds sheet = moot_map_sheet (campaign);
  const MootSite site = site_of (area);
  const gint64 widest =
      MAX (sheet.high.x, sheet.high.y) * 100 / PATCHES_ALONG_SHEET / PATCH_HUNDREDTHS;
  gint64 nearest2 = widest * widest;

  MOOT_FOR_EACH (MootArea, other, campaign)
    if (other != area)
      nearest2 = MIN (nearest2, moot_point_distance2 (site.point, site_of (other).point));

  g_autoptr (MootOutline) patch =
      moot_cell_new_round (site, MAX (LEAST_PATCH, moot_root (nearest2) * PATCH_HUNDREDTHS / 100));

  return moot_outline_clip (patch, MOOT_OUTLINE_CLOSED, sheet);
}

/* @barred: (nullable): more outlines that it must keep out of */
static void
give_way (MootGroundPlan *plan, const GPtrArray *drawn, GPtrArray *barred, int gap)
{
  g_autoptr (GPtrArray) near = g_ptr_array_new ();

  if (barred != NULL)
    g_ptr_array_extend (near, barred, NULL, NULL);
  for (guint i = 0; i < drawn->len; i++)
    {
      const MootGroundPlan *other = drawn->pdata[i];

      if (moot_bounds_overlap (plan->bounds, other->bounds))
        g_ptr_array_add (near, other->outline);
    }
  if (near->len > 0)
    give_ground (plan, moot_outline_subtract (plan->outline, near, gap));
}

static void
share_between (const MootBorders *borders, const GPtrArray *sharers, const GPtrArray *drawn,
               GPtrArray *barred)
{
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (MootSite));

  for (guint i = 0; i < sharers->len; i++)
    {
      const MootSite site = site_of (((const MootGroundPlan *) sharers->pdata[i])->area);

      g_array_append_val (sites, site);
    }

  g_autoptr (GPtrArray) cells = moot_cells_new (sites, moot_map_sheet (borders->campaign).high);

  for (guint i = 0; i < sharers->len; i++)
    {
      give_ground (sharers->pdata[i], g_ptr_array_ref (cells->pdata[i]));
      give_way (sharers->pdata[i], drawn, barred, moot_map_gap (borders->campaign));
    }
}

/* Returns: (transfer full): one MootOutline, of all the sheet but @seas */
static GPtrArray *
list_land (const MootCampaign *campaign, const GPtrArray *seas)
{
  const MootPoint corner = moot_map_sheet (campaign).high;
  const MootPoint corners[] = { { 0, 0 }, { corner.x, 0 }, corner, { 0, corner.y } };
  g_autoptr (MootOutline) sheet = moot_outline_new ();
  GPtrArray *land = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  g_array_append_vals (moot_outline_add_ring (sheet), corners, G_N_ELEMENTS (corners));
  g_ptr_array_add (land, moot_outline_subtract (sheet, seas, moot_map_gap (campaign)));
  return land;
}

static void
share_out (MootBorders *borders, const GPtrArray *drawn)
{
  g_autoptr (GPtrArray) seas = moot_map_list_seas (borders->campaign);
  g_autoptr (GPtrArray) ashore = g_ptr_array_new ();
  g_autoptr (GPtrArray) afloat = g_ptr_array_new ();

  for (guint i = 0; i < borders->plans->len; i++)
    {
      MootGroundPlan *plan = plan_at (borders, i);
      const MootPoint point = site_of (plan->area).point;

      if (plan->outline->len > 0)
        continue;

      const gboolean wet = moot_outlines_contain (seas, point);

      if (first_holding (drawn, point) != NULL || (wet && plan->area->terrain != MOOT_LAND_SEA))
        give_ground (plan, make_patch (borders->campaign, plan->area));
      else
        g_ptr_array_add (wet ? afloat : ashore, plan);
    }

  g_autoptr (GPtrArray) land = afloat->len > 0 ? list_land (borders->campaign, seas) : NULL;

  /* With no sea area to take it, the water goes with the nearest land. */
  share_between (borders, ashore, drawn, afloat->len > 0 ? seas : NULL);
  share_between (borders, afloat, drawn, land);
}

static gint64
rough_size (const MootGroundPlan *plan)
{
  if (plan->outline->len == 0)
    return 0;

  const MootPoint span = moot_point_towards (plan->bounds.low, plan->bounds.high);

  return (gint64) span.x * span.y;
}

static int
smallest_first (gconstpointer a, gconstpointer b)
{
  const gint64 one = rough_size (*(const MootGroundPlan *const *) a);
  const gint64 other = rough_size (*(const MootGroundPlan *const *) b);

  return (one > other) - (one < other);
}

MootBorders *
moot_borders_new (const MootCampaign *campaign)
{
  const guint count = moot_campaign_count (campaign, MOOT_TABLE_AREA);
  g_autoptr (GPtrArray) drawn = g_ptr_array_new ();
  MootBorders *borders = g_new (MootBorders, 1);

  *borders = (MootBorders){ moot_campaign_copy (campaign),
                            g_array_new (FALSE, TRUE, sizeof (MootGroundPlan)), g_ptr_array_new (),
                            g_hash_table_new (g_str_hash, g_str_equal) };
  g_array_set_clear_func (borders->plans, clear_plan);
  g_array_set_size (borders->plans, count);
  for (guint i = 0; i < count; i++)
    {
      MootGroundPlan *plan = plan_at (borders, i);

      plan->area = (const MootArea *) moot_campaign_at (campaign, MOOT_TABLE_AREA, i);
      give_ground (plan, moot_map_read_shape (plan->area->shape, MOOT_OUTLINE_CLOSED));
      if (plan->outline->len > 0)
        g_ptr_array_add (drawn, plan);
      g_ptr_array_add (borders->by_size, plan);
      g_hash_table_insert (borders->by_area, plan->area->row.id, plan);
    }
  share_out (borders, drawn);
  g_ptr_array_sort (borders->by_size, smallest_first);
  return borders;
}

void
moot_borders_free (MootBorders *borders)
{
  g_hash_table_unref (borders->by_area);
  g_ptr_array_unref (borders->by_size);
  g_array_unref (borders->plans);
  moot_campaign_free (borders->campaign);
  g_free (borders);
}

const MootGroundPlan *
moot_borders_at (const MootBorders *borders, guint index)
{
  return plan_at (borders, index);
}

const MootGroundPlan *
moot_borders_find (const MootBorders *borders, const char *area)
{
  return g_hash_table_lookup (borders->by_area, area);
}

const MootArea *
moot_borders_area_under (const MootBorders *borders, MootPoint point)
{
  const MootGroundPlan *under = first_holding (borders->by_size, point);
  const int gap = moot_map_gap (borders->campaign);
  const MootBounds round = { { point.x - gap, point.y - gap }, { point.x + gap, point.y + gap } };
  double least = gap;

  if (under != NULL)
    return under->area;
  for (guint i = 0; i < borders->plans->len; i++)
    {
      const MootGroundPlan *plan = plan_at (borders, i);
      const double distance = moot_bounds_overlap (plan->bounds, round)
                                  ? moot_outline_distance (plan->outline, point)
                                  : gap;

      if (distance < least)
        {
          least = distance;
          under = plan;
        }
    }
  return under != NULL ? under->area : NULL;
}

static int
compare_contacts (gconstpointer a, gconstpointer b)
{
  const MootContact *one = a, *other = b;

  return one->first != other->first ? (int) one->first - (int) other->first
                                    : (int) one->second - (int) other->second;
}

/* Returns: (transfer full): a MootContact for each side of a cell that parts two areas */
static GArray *
list_touches (const MootRaster *raster)
{
  GArray *touches = g_array_new (FALSE, FALSE, sizeof (MootContact));

  for (int cell = raster->width; cell < raster->width * raster->height; cell++)
    for (int way = 0; way < 2 && raster->cells[cell] != 0; way++)
      {
        const guint own = raster->cells[cell];
        const guint other = raster->cells[cell - (way == 0 ? 1 : raster->width)];

        if (other != 0 && other != own)
          g_array_append_vals (
              touches, &(MootContact){ MIN (own, other) - 1, MAX (own, other) - 1, raster->pitch },
              1);
      }
  g_array_sort (touches, compare_contacts);
  return touches;
}

GArray *
moot_borders_contacts (const MootBorders *borders)
{
  g_autoptr (MootRaster) raster = moot_raster_new (moot_map_sheet (borders->campaign));
  GArray *contacts = g_array_new (FALSE, FALSE, sizeof (MootContact));

  for (guint i = borders->by_size->len; i-- > 0;)
    {
      const MootGroundPlan *plan = borders->by_size->pdata[i];

      moot_raster_paint (raster, plan->outline, plan - plan_at (borders, 0) + 1);
    }
  moot_raster_close_gaps (raster, moot_map_gap (borders->campaign));

  g_autoptr (GArray) touches = list_touches (raster);

  for (guint i = 0; i < touches->len; i++)
    {
      const MootContact *touch = &g_array_index (touches, MootContact, i);

      if (i > 0 && compare_contacts (touch, touch - 1) == 0)
        g_array_index (contacts, MootContact, contacts->len - 1).length += touch->length;
      else
        g_array_append_vals (contacts, touch, 1);
    }
  return contacts;
}
