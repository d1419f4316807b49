/* Keeping one region of the map, which then fills the sheet. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "campaign/backdrop.h"
#include "campaign/integrity.h"
#include "campaign/map-shapes.h"
#include "campaign/map-steps.h"

#define LEAST_FRAME 10
/* Coordinates are whole numbers, so a smaller sheet is enlarged to leave room for fine work. */
#define LEAST_SHEET 300
#define ENLARGED_SHEET 900
/* Round chosen areas, as a share of their extent. */
#define MARGINS_ACROSS 40
/* A cut area stays if this share of it does, or if it covers this share of the frame. */
#define PIECES_OF_AREA 4
#define PIECES_OF_FRAME 100

typedef struct
{
  MootBounds frame;
  int times;
} Crop;

static MootPoint
carry (const Crop *crop, MootPoint point)
{
  return (MootPoint){ (point.x - crop->frame.low.x) * crop->times,
                      (point.y - crop->frame.low.y) * crop->times };
}

static MootPoint
nearest_within (MootBounds frame, MootPoint point)
{
  return (MootPoint){ CLAMP (point.x, frame.low.x, frame.high.x),
                      CLAMP (point.y, frame.low.y, frame.high.y) };
}

/* Returns: (transfer full): what is left of @shape, on the new sheet */
static MootOutline *
carry_shape (const Crop *crop, const char *shape, MootOutlineKind kind)
{
  g_autoptr (MootOutline) whole = moot_map_read_shape (shape, kind);
  MootOutline *cut = moot_outline_clip (whole, kind, crop->frame);

  for (guint part = 0; part < cut->len; part++)
    for (guint i = 0; i < moot_outline_ring (cut, part)->len; i++)
      {
        MootPoint *point = &moot_ring_point (moot_outline_ring (cut, part), i);

        *point = carry (crop, *point);
      }
  return cut;
}

static gboolean
holds_a_town_within (const MootCampaign *campaign, const MootArea *area, MootBounds frame)
{
  MOOT_FOR_EACH (MootTown, town, campaign)
    if (moot_bounds_contain (frame, (MootPoint){ town->x, town->y })
        && g_str_equal (town->area, area->row.id))
      return TRUE;
  return FALSE;
}

static gboolean
belongs_within (const MootCampaign *campaign, const MootGroundPlan *plan, MootBounds frame)
{
  const MootPoint span = moot_point_towards (frame.low, frame.high);

  if (moot_bounds_contain (frame, (MootPoint){ plan->area->x, plan->area->y })
      || holds_a_town_within (campaign, plan->area, frame))
    return TRUE;
  if (plan->area->shape == NULL || !moot_bounds_overlap (plan->bounds, frame))
    return FALSE;

  g_autoptr (MootOutline) cut = moot_outline_clip (plan->outline, MOOT_OUTLINE_CLOSED, frame);
  const double left = moot_outline_area (cut);

  return left * PIECES_OF_AREA > moot_outline_area (plan->outline)
         || left * PIECES_OF_FRAME > (double) span.x * span.y;
}

static MootBounds
frame_areas (const MootCampaign *campaign, const MootBorders *borders, const char *const *ids)
{
  MootBounds frame = MOOT_NO_BOUNDS;

  for (const char *const *id = ids; *id != NULL; id++)
    {
      const MootGroundPlan *plan = moot_borders_find (borders, *id);

      moot_bounds_add (&frame, (MootPoint){ plan->area->x, plan->area->y });
      if (plan->outline->len == 0)
        continue;
      moot_bounds_add (&frame, plan->bounds.low);
      moot_bounds_add (&frame, plan->bounds.high);
    }
  MOOT_FOR_EACH (MootTown, town, campaign)
    if (g_strv_contains (ids, town->area))
      moot_bounds_add (&frame, (MootPoint){ town->x, town->y });

  const int margin =
      MAX (moot_point_distance (frame.low, frame.high) / MARGINS_ACROSS, LEAST_FRAME);

  return (MootBounds){ moot_point_add (frame.low, (MootPoint){ -margin, -margin }),
                       moot_point_add (frame.high, (MootPoint){ margin, margin }) };
}

static gboolean
choose_crop (const MootCampaign *campaign, const MootBorders *borders, const MootCommand *command,
             Crop *crop, GError **error)
{
  static const char *const keys[] = { "x", "y", "width", "height" };
  g_auto (GStrv) ids = moot_command_get_list (command, "areas");
  const MootBounds sheet = moot_map_sheet (campaign);
  const MootPoint low = { moot_command_get_int (command, "x", 0),
                          moot_command_get_int (command, "y", 0) };
  MootBounds frame = { low,
                       { low.x + moot_command_get_int (command, "width", 0),
                         low.y + moot_command_get_int (command, "height", 0) } };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if ((moot_command_get (command, keys[i]) == NULL) == (ids[0] == NULL))
      return moot_bad_input (error, _ ("Crop either to some areas, or to x, y, width and height"));
  if (ids[0] != NULL)
    frame = frame_areas (campaign, borders, (const char *const *) ids);
  frame = (MootBounds){ nearest_within (sheet, frame.low), nearest_within (sheet, frame.high) };

  const MootPoint span = moot_point_towards (frame.low, frame.high);
  const int side = MAX (span.x, span.y);

  if (MIN (span.x, span.y) < LEAST_FRAME)
    return moot_refuse (error, _ ("That would keep too little of the map"));
  *crop = (Crop){ frame, side < LEAST_SHEET ? ENLARGED_SHEET / side : 1 };
  return TRUE;
}

static void
carry_area (const Crop *crop, MootArea *area)
{
  g_autoptr (MootOutline) outline = carry_shape (crop, area->shape, MOOT_OUTLINE_CLOSED);
  const MootPoint old = { area->x, area->y };
  const MootPoint point = !moot_bounds_contain (crop->frame, old) && outline->len > 0
                              ? moot_outline_middle (outline)
                              : carry (crop, nearest_within (crop->frame, old));

  area->x = point.x;
  area->y = point.y;
  g_free (area->shape);
  area->shape = moot_outline_print (outline);
}

static gboolean
carry_towns (const Crop *crop, MootCampaign *campaign, GError **error)
{
  MOOT_FOR_EACH (MootTown, old, campaign)
    {
      const MootPoint point =
          carry (crop, nearest_within (crop->frame, (MootPoint){ old->x, old->y }));

      if (moot_bounds_contain (crop->frame, (MootPoint){ old->x, old->y }))
        {
          MootTown *town = moot_edit (MootTown, campaign, old->row.id);

          town->x = point.x;
          town->y = point.y;
        }
      else if (!moot_campaign_remove (campaign, MOOT_TABLE_TOWN, old->row.id, error))
        return FALSE;
    }
  return TRUE;
}

static void
carry_scenery (const Crop *crop, MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootFeature, old, campaign)
    {
      g_autoptr (MootOutline) outline =
          carry_shape (crop, old->shape, moot_feature_outline_kind (old->kind));
      MootFeature *feature = moot_edit (MootFeature, campaign, old->row.id);

      g_free (feature->shape);
      feature->shape = moot_outline_print (outline);
      if (feature->shape == NULL)
        moot_campaign_drop (campaign, MOOT_TABLE_FEATURE, feature->row.id);
    }
}

/* Out of range, a number is refused by its column. */
static int
enlarged (const Crop *crop, gint64 number)
{
  return (int) CLAMP (number * crop->times, G_MININT, G_MAXINT);
}

static void
carry_sheet (const Crop *crop, MootCampaign *campaign)
{
  const MootPlacement place = moot_campaign_backdrop_place (campaign);
  MootInfo *info = moot_campaign_edit_info (campaign);

  info->map_width = carry (crop, crop->frame.high).x;
  info->map_height = carry (crop, crop->frame.high).y;
  if (info->picture != NULL)
    info->picture_place =
        (MootPlacement){ enlarged (crop, place.x - crop->frame.low.x),
                         enlarged (crop, place.y - crop->frame.low.y), enlarged (crop, place.width),
                         enlarged (crop, place.height) };
}

static gboolean
crop_map (MootAct *act, const MootCommand *command, GError **error)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_autoptr (MootBorders) borders = moot_borders_new (before);
  g_autoptr (GHashTable) outside = g_hash_table_new (NULL, NULL);
  g_auto (GStrv) ids = moot_command_get_list (command, "areas");
  const int count = (int) moot_campaign_count (before, MOOT_TABLE_AREA);
  Crop crop = { 0 };

  if (!choose_crop (before, borders, command, &crop, error))
    return FALSE;
  MOOT_FOR_EACH (MootArea, area, before)
    if (ids[0] != NULL
            ? !g_strv_contains ((const char *const *) ids, area->row.id)
            : !belongs_within (before, moot_borders_find (borders, area->row.id), crop.frame))
      g_hash_table_add (outside, (gpointer) area);

  const int removed = (int) g_hash_table_size (outside);
  MootEvent *event = moot_map_note (act, "cropped", MOOT_TABLE_AREA, NULL);

  if (count > 0 && removed == count)
    return moot_refuse (error, _ ("No area lies in that part of the map"));
  moot_command_set_int (event, "number", count - removed);
  if (removed > 0)
    moot_command_set_int (event, "removed", removed);
  if (!moot_map_remove_areas (act, borders, outside, error)
      || !carry_towns (&crop, act->campaign, error))
    return FALSE;
  MOOT_FOR_EACH (MootArea, area, act->campaign)
    carry_area (&crop, moot_edit (MootArea, act->campaign, area->row.id));
  carry_scenery (&crop, act->campaign);
  carry_sheet (&crop, act->campaign);
  moot_map_warn_of_towns (act, before);
  moot_map_settle_losses (act, before);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_map_crop_verbs[] = {
  { "crop", N_ ("Crop the map"), MOOT_VERB_MAP, crop_map,
    MOOT_PARAMS (MOOT_COORDINATE ("x", NULL, MOOT_OPTIONAL), MOOT_COORDINATE ("y", NULL, MOOT_OPTIONAL),
                 MOOT_INT ("width", NULL, MOOT_OPTIONAL, 1, MOOT_MOST_COORDINATE),
                 MOOT_INT ("height", NULL, MOOT_OPTIONAL, 1, MOOT_MOST_COORDINATE),
                 MOOT_REFS ("areas", N_ ("Areas"), MOOT_OPTIONAL, AREA)) },
  { NULL },
};
/* clang-format on */
