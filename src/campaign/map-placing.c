/* Putting areas, towns and scenery on the map, and moving them. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/map-shapes.h"
#include "campaign/map-steps.h"

#define USUAL_FEATURE_SIZE 2
/* Outlines only touch if they share less than this part of the smaller. */
#define LEAST_LOSS_SHARE 100

MootEvent *
moot_map_note (MootAct *act, const char *kind, MootTableId table, const char *id)
{
  MootEvent *event = moot_act_note (act, kind, NULL);

  moot_act_name (act, event, "name", table, id);
  moot_set_text (&act->subject, id);
  act->ruling = TRUE;
  return event;
}

void
moot_area_set_outline (MootArea *area, const MootOutline *outline)
{
  g_free (area->shape);
  area->shape = moot_outline_print (outline);
  if (outline->len == 0 || moot_outline_contains (outline, (MootPoint){ area->x, area->y }))
    return;

  const MootPoint middle = moot_outline_middle (outline);

  area->x = middle.x;
  area->y = middle.y;
}

static gboolean
read_point (const MootAct *act, const MootCommand *command, MootPoint *point, GError **error)
{
  const MootBounds sheet = moot_map_sheet (act->campaign);

  *point =
      (MootPoint){ moot_command_get_int (command, "x", 0), moot_command_get_int (command, "y", 0) };
  return moot_bounds_contain (sheet, *point)
         || moot_refuse (error, _ ("%d,%d is off the map, which is %d by %d"), point->x, point->y,
                         sheet.high.x, sheet.high.y);
}

/* The command's shape=, cut to the sheet. Returns: (transfer full) (nullable): no parts if blank */
static MootOutline *
read_outline (const MootAct *act, const MootCommand *command, MootOutlineKind kind, GError **error)
{
  g_autoptr (MootOutline) whole =
      moot_outline_parse (moot_command_get (command, "shape"), kind, error);

  if (whole == NULL)
    return NULL;

  g_autoptr (MootOutline) cut = moot_outline_clip (whole, kind, moot_map_sheet (act->campaign));

  if (whole->len == 0 || cut->len > 0)
    return g_steal_pointer (&cut);
  g_set_error_literal (error, MOOT_ERROR, MOOT_ERROR_REFUSED,
                       kind == MOOT_OUTLINE_CLOSED ? _ ("That outline encloses none of the map")
                                                   : _ ("That line crosses none of the map"));
  return NULL;
}

/* Returns: (transfer full): the command's name=, or else "Area 3" with the first number free */
static char *
choose_name (const MootCampaign *campaign, MootTableId table, const MootCommand *command)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  if (!moot_text_is_blank (moot_command_get (command, "name")))
    return g_strstrip (g_strdup (moot_command_get (command, "name")));
  for (guint i = 0; i < moot_campaign_count (campaign, table); i++)
    g_hash_table_add (taken,
                      (gpointer) moot_row_title (table, moot_campaign_at (campaign, table, i)));
  for (int number = 1;; number++)
    {
      /* Translators: what a new area or town is called until the GM names it */
      g_autofree char *name =
          g_strdup_printf (table == MOOT_TABLE_AREA ? _ ("Area %d") : _ ("Town %d"), number);

      if (!g_hash_table_contains (taken, name))
        return g_steal_pointer (&name);
    }
}

/* Two areas on one spot could not share the ground. @own (nullable) may be there already. */
static gboolean
check_spot_is_free (const MootCampaign *campaign, MootPoint point, const char *own, GError **error)
{
  MOOT_FOR_EACH (MootArea, area, campaign)
    if (area->x == point.x && area->y == point.y && g_strcmp0 (area->row.id, own) != 0)
      return moot_refuse (error, _ ("%s is already on that very spot"), area->name);
  return TRUE;
}

static MootArea *
add_area (MootCampaign *campaign, const char *name, MootPoint point)
{
  MootArea *area = (MootArea *) moot_campaign_add_named (campaign, MOOT_TABLE_AREA, name);

  area->name = g_strdup (name);
  area->x = point.x;
  area->y = point.y;
  return area;
}

static void
give_town_to (MootAct *act, const char *town, const MootArea *area)
{
  MootEvent *event = moot_act_note (act, "town-passed", "area", area->name, NULL);

  moot_set_text (&moot_edit (MootTown, act->campaign, town)->area, area->row.id);
  moot_act_name (act, event, "town", MOOT_TABLE_TOWN, town);
}

/* A town goes with its ground. One that its author put outside its area is left alone. */
static void
follow_borders (MootAct *act, const MootCampaign *earlier)
{
  if (moot_campaign_count (act->campaign, MOOT_TABLE_TOWN) == 0)
    return;

  g_autoptr (MootBorders) before = moot_borders_new (earlier);
  g_autoptr (MootBorders) after = moot_borders_new (act->campaign);

  MOOT_FOR_EACH (MootTown, town, act->campaign)
    {
      const MootPoint point = { town->x, town->y };
      const MootArea *now = moot_borders_area_under (after, point);

      if (now != NULL && !g_str_equal (now->row.id, town->area)
          && moot_borders_area_under (before, point) == moot_find (MootArea, earlier, town->area))
        give_town_to (act, town->row.id, now);
    }
}

/* Cuts @taken out of the drawn area @id, if they do more than touch. */
static void
take_ground (MootAct *act, const char *id, const MootOutline *own, MootOutline *taken)
{
  const int gap = moot_map_gap (act->campaign);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  g_ptr_array_add (others, taken);

  g_autoptr (MootOutline) rest = moot_outline_subtract (own, others, gap);
  const double size = moot_outline_area (own);

  if (rest->len == 0
      || (size - moot_outline_area (rest)) * LEAST_LOSS_SHARE
             < MIN (size, moot_outline_area (taken)))
    return;
  moot_area_set_outline (moot_edit (MootArea, act->campaign, id), rest);
  moot_act_name (act, moot_act_note (act, "ground-yielded", NULL), "area", MOOT_TABLE_AREA, id);
}

/* A new outline takes what it overlaps, so that neighbours can be drawn roughly and still meet. But
 * it goes round a smaller area whose point it would cover. */
static void
settle_overlaps (MootAct *act, const char *id)
{
  MOOT_FOR_EACH (MootArea, other, act->campaign)
    {
      const char *shape = moot_find (MootArea, act->campaign, id)->shape;
      g_autoptr (MootOutline) theirs = moot_map_read_shape (other->shape, MOOT_OUTLINE_CLOSED);
      g_autoptr (MootOutline) own = moot_map_read_shape (shape, MOOT_OUTLINE_CLOSED);

      if (g_str_equal (other->row.id, id)
          || !moot_bounds_overlap (moot_outline_bounds (own), moot_outline_bounds (theirs)))
        continue;
      if (moot_outline_contains (own, (MootPoint){ other->x, other->y })
          && moot_outline_area (theirs) < moot_outline_area (own))
        take_ground (act, id, own, theirs);
      else
        take_ground (act, other->row.id, theirs, own);
    }
}

static gboolean
place_area (MootAct *act, const MootCommand *command, GError **error)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_autoptr (MootOutline) outline = read_outline (act, command, MOOT_OUTLINE_CLOSED, error);
  g_autofree char *name = choose_name (act->campaign, MOOT_TABLE_AREA, command);
  const char *missing = moot_command_get (command, "x") == NULL   ? "x"
                        : moot_command_get (command, "y") == NULL ? "y"
                                                                  : NULL;
  MootPoint point = { -1, -1 };

  if (outline == NULL)
    return FALSE;
  if (missing != NULL && outline->len == 0)
    return moot_bad_input (error, _ ("“%s” needs %s="), moot_command_verb (command), missing);
  if (missing == NULL && !read_point (act, command, &point, error))
    return FALSE;
  if (outline->len == 0 && !check_spot_is_free (act->campaign, point, NULL, error))
    return FALSE;

  MootArea *area = add_area (act->campaign, name, point);

  area->terrain = moot_command_get_enum (command, "terrain", moot_land_names, MOOT_LAND_PLAIN);
  moot_area_set_outline (area, outline);
  moot_map_note (act, "area-placed", MOOT_TABLE_AREA, area->row.id);
  settle_overlaps (act, area->row.id);
  follow_borders (act, before);
  return TRUE;
}

/* The area under @point, which is made and called @name if there is none. */
static const MootArea *
find_or_make_area (MootCampaign *campaign, MootPoint point, const char *name)
{
  g_autoptr (MootBorders) borders = moot_borders_new (campaign);
  const MootArea *under = moot_borders_area_under (borders, point);

  return under != NULL ? under : add_area (campaign, name, point);
}

static gboolean
place_town (MootAct *act, const MootCommand *command, GError **error)
{
  g_autofree char *name = choose_name (act->campaign, MOOT_TABLE_TOWN, command);
  MootPoint point;

  if (!read_point (act, command, &point, error))
    return FALSE;

  const MootArea *area = find_or_make_area (act->campaign, point, name);
  MootTown *town = (MootTown *) moot_campaign_add_named (act->campaign, MOOT_TABLE_TOWN, name);

  town->name = g_strdup (name);
  town->area = g_strdup (area->row.id);
  town->x = point.x;
  town->y = point.y;
  town->cards = moot_campaign_info (act->campaign)->cards_each;
  moot_command_set (moot_map_note (act, "town-placed", MOOT_TABLE_TOWN, town->row.id), "area",
                    g_str_equal (area->name, name) ? NULL : area->name);
  return TRUE;
}

static void
put_town (MootCampaign *campaign, const char *id, MootPoint point)
{
  MootTown *town = moot_edit (MootTown, campaign, id);

  town->x = point.x;
  town->y = point.y;
}

/* On ground that is no area's, it stays with the one that it had. */
static void
shift_town (MootAct *act, const MootTown *town, MootPoint point)
{
  g_autoptr (MootBorders) borders = moot_borders_new (act->campaign);
  const MootArea *under = moot_borders_area_under (borders, point);

  put_town (act->campaign, town->row.id, point);
  moot_map_note (act, "shifted", MOOT_TABLE_TOWN, town->row.id);
  if (under != NULL && !g_str_equal (under->row.id, town->area))
    give_town_to (act, town->row.id, under);
}

static gboolean
shift_area (MootAct *act, const MootArea *old, MootPoint point, GError **error)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_autoptr (MootOutline) outline = moot_map_read_shape (old->shape, MOOT_OUTLINE_CLOSED);

  if (outline->len > 0 && !moot_outline_contains (outline, point))
    return moot_refuse (error, _ ("The middle of %s must stay inside its outline"), old->name);
  if (!check_spot_is_free (act->campaign, point, old->row.id, error))
    return FALSE;
  MOOT_FOR_EACH (MootTown, town, act->campaign)
    if (g_str_equal (town->area, old->row.id) && town->x == old->x && town->y == old->y)
      put_town (act->campaign, town->row.id, point);

  MootArea *area = moot_edit (MootArea, act->campaign, old->row.id);

  area->x = point.x;
  area->y = point.y;
  moot_map_note (act, "shifted", MOOT_TABLE_AREA, area->row.id);
  follow_borders (act, before);
  return TRUE;
}

static gboolean
shift (MootAct *act, const MootCommand *command, GError **error)
{
  const MootArea *area = moot_find (MootArea, act->campaign, moot_command_get (command, "area"));
  const MootTown *town = moot_find (MootTown, act->campaign, moot_command_get (command, "town"));
  MootPoint point;

  if ((area == NULL) == (town == NULL))
    return moot_bad_input (error, _ ("Shift either one area or one town"));
  if (!read_point (act, command, &point, error))
    return FALSE;
  if (area != NULL)
    return shift_area (act, area, point, error);
  shift_town (act, town, point);
  return TRUE;
}

static gboolean
outline_area (MootAct *act, const MootCommand *command, GError **error)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_autoptr (MootOutline) outline = read_outline (act, command, MOOT_OUTLINE_CLOSED, error);
  const char *id = moot_command_get (command, "area");

  if (outline == NULL)
    return FALSE;
  moot_area_set_outline (moot_edit (MootArea, act->campaign, id), outline);
  moot_map_note (act, outline->len > 0 ? "outlined" : "outline-dropped", MOOT_TABLE_AREA, id);
  settle_overlaps (act, id);
  follow_borders (act, before);
  return TRUE;
}

static gboolean
draw_scenery (MootAct *act, const MootCommand *command, GError **error)
{
  const MootFeatureKind kind = moot_command_get_enum (command, "kind", moot_feature_kind_names, 0);
  const char *name = moot_command_get (command, "name");
  g_autoptr (MootOutline) outline =
      read_outline (act, command, moot_feature_outline_kind (kind), error);

  if (outline == NULL)
    return FALSE;
  if (kind == MOOT_FEATURE_REGION && moot_text_is_blank (name))
    return moot_refuse (error, _ ("A region is only a name along a line, so it needs a name"));

  MootFeature *feature =
      moot_add_numbered (MootFeature, act->campaign, moot_feature_kind_names[kind]);

  feature->kind = kind;
  feature->name = moot_text_is_blank (name) ? NULL : g_strstrip (g_strdup (name));
  feature->shape = moot_outline_print (outline);
  feature->size = moot_command_get_int (command, "size", USUAL_FEATURE_SIZE);

  MootEvent *event = moot_map_note (act, "scenery-drawn", MOOT_TABLE_FEATURE, feature->row.id);

  moot_command_set (event, "name", feature->name);
  moot_command_set (event, "kind", moot_feature_kind_names[kind]);
  return TRUE;
}

/* clang-format off */
#define PLACE(need) MOOT_COORDINATE ("x", NULL, need), MOOT_COORDINATE ("y", NULL, need)
#define NAME MOOT_PARAM (TEXT, "name", N_ ("Name"), MOOT_OPTIONAL)
#define SHAPE(need) MOOT_PARAM (TEXT, "shape", NULL, need)

const MootVerb moot_map_placing_verbs[] = {
  { "place-area", N_ ("Place an area"), MOOT_VERB_MAP, place_area,
    MOOT_PARAMS (PLACE (MOOT_OPTIONAL), NAME,
                 MOOT_ENUM ("terrain", N_ ("Terrain"), MOOT_OPTIONAL, moot_land_names),
                 SHAPE (MOOT_OPTIONAL)) },
  { "place-town", N_ ("Place a town"), MOOT_VERB_MAP, place_town, MOOT_PARAMS (PLACE (MOOT_NEEDED), NAME) },
  { "shift", N_ ("Move an area or a town"), MOOT_VERB_MAP, shift,
    MOOT_PARAMS (MOOT_REF ("area", N_ ("Area"), MOOT_OPTIONAL, AREA),
                 MOOT_REF ("town", N_ ("Or a town"), MOOT_OPTIONAL, TOWN), PLACE (MOOT_NEEDED)) },
  { "outline", N_ ("Draw an area’s border"), MOOT_VERB_MAP, outline_area,
    MOOT_PARAMS (MOOT_REF ("area", N_ ("Area"), MOOT_NEEDED, AREA), SHAPE (MOOT_OPTIONAL)) },
  { "draw-scenery", N_ ("Draw scenery"), MOOT_VERB_MAP, draw_scenery,
    MOOT_PARAMS (MOOT_ENUM ("kind", N_ ("Kind"), MOOT_NEEDED, moot_feature_kind_names),
                 SHAPE (MOOT_NEEDED), NAME, MOOT_INT ("size", NULL, MOOT_OPTIONAL, 1, 3)) },
  { NULL },
};
/* clang-format on */
