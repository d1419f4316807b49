/* Taking areas and towns off the map. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/integrity.h"
#include "campaign/map-shapes.h"
#include "campaign/map-steps.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

/* Of the areas that stay, the nearest to where @force is; dry land with no enemy comes first. */
static const MootArea *
find_refuge (const MootCampaign *campaign, const MootForce *force, GHashTable *doomed)
{
  const MootArea *home = moot_find (MootArea, campaign, force->area), *best = NULL;
  gint64 least = G_MAXINT64;

  MOOT_FOR_EACH (MootArea, area, campaign)
    {
      const gint64 drawbacks =
          2 * (area->terrain == MOOT_LAND_SEA && home->terrain != MOOT_LAND_SEA)
          + moot_area_has_enemy (campaign, area->row.id, force->side);
      const gint64 cost =
          (drawbacks << 48)
          + moot_point_distance2 ((MootPoint){ home->x, home->y }, (MootPoint){ area->x, area->y });

      if (cost < least && !g_hash_table_contains (doomed, area))
        {
          least = cost;
          best = area;
        }
    }
  return best;
}

/* Before play, where a force starts is only a plan. Afterwards it is a player's own doing. */
static gboolean
evacuate (MootAct *act, GHashTable *doomed, GError **error)
{
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);

  MOOT_FOR_EACH (MootForce, force, act->campaign)
    {
      const MootArea *home = moot_find (MootArea, act->campaign, force->area);

      if (!g_hash_table_contains (doomed, home))
        continue;

      const MootArea *refuge = find_refuge (act->campaign, force, doomed);

      if (refuge == NULL)
        return moot_refuse (error, _ ("The force “%s” would have no area to stand in"),
                            force->name);
      if (!force->gone && moot_campaign_has_begun (act->campaign))
        return moot_refuse (
            error, _ ("The force “%s” is in %s. Move it first, or merge the area with another"),
            force->name, home->name);
      if (!force->gone)
        /* Translators: a force, and the area that it is moved to */
        g_ptr_array_add (moves, g_strdup_printf (_ ("%s to %s"), force->name, refuge->name));
      if (g_strcmp0 (force->destination, refuge->row.id) == 0)
        moot_force_halt (act, force->row.id);
      moot_set_text (&moot_edit (MootForce, act->campaign, force->row.id)->area, refuge->row.id);
    }

  g_autofree char *list = moot_map_list_names (moves);

  if (moves->len > 0)
    moot_act_warn (
        act, ngettext ("This force has to move: %s", "These forces have to move: %s", moves->len),
        list);
  return TRUE;
}

/* Blank ground reads as land, so the water of sea areas stays behind as scenery. */
static void
leave_the_sea (MootCampaign *campaign, const MootBorders *borders, GHashTable *doomed)
{
  g_autoptr (GPtrArray) scenery = moot_map_list_seas (campaign);
  g_autoptr (GPtrArray) seas = g_ptr_array_new ();
  g_autoptr (GPtrArray) lands = g_ptr_array_new ();

  MOOT_FOR_EACH (MootArea, area, campaign)
    if (area->shape != NULL
        && (area->terrain != MOOT_LAND_SEA
            || (g_hash_table_contains (doomed, area)
                && !moot_outlines_contain (scenery, (MootPoint){ area->x, area->y }))))
      g_ptr_array_add (area->terrain == MOOT_LAND_SEA ? seas : lands,
                       moot_borders_find (borders, area->row.id)->outline);
  if (seas->len == 0 || moot_campaign_info (campaign)->picture != NULL)
    return;

  g_autoptr (MootOutline) whole = moot_outlines_unite (seas, moot_map_gap (campaign));
  g_autoptr (MootOutline) water = moot_outline_subtract (whole, lands, 0);

  if (water->len == 0)
    return;

  MootFeature *sea = moot_add_numbered (MootFeature, campaign, "sea");

  sea->kind = MOOT_FEATURE_SEA;
  sea->shape = moot_outline_print (water);
  sea->size = 2;
}

gboolean
moot_map_remove_areas (MootAct *act, const MootBorders *borders, GHashTable *areas, GError **error)
{
  MOOT_FOR_EACH (MootClash, clash, act->campaign)
    if (g_hash_table_contains (areas, moot_find (MootArea, act->campaign, clash->area)))
      return moot_refuse (
          error,
          _ ("%s must stay, for the record of a battle there. It can be merged with another area"),
          moot_campaign_title (act->campaign, MOOT_TABLE_AREA, clash->area));
  if (!evacuate (act, areas, error))
    return FALSE;
  leave_the_sea (act->campaign, borders, areas);
  MOOT_FOR_EACH (MootTown, town, act->campaign)
    if (g_hash_table_contains (areas, moot_find (MootArea, act->campaign, town->area))
        && !moot_campaign_remove (act->campaign, MOOT_TABLE_TOWN, town->row.id, error))
      return FALSE;
  MOOT_FOR_EACH (MootArea, area, act->campaign)
    if (g_hash_table_contains (areas, area)
        && !moot_campaign_remove (act->campaign, MOOT_TABLE_AREA, area->row.id, error))
      return FALSE;
  return TRUE;
}

static gboolean
remove_areas (MootAct *act, const MootCommand *command, GError **error)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_autoptr (MootBorders) borders = moot_borders_new (before);
  g_auto (GStrv) ids = moot_command_get_list (command, "areas");
  g_autoptr (GHashTable) areas = g_hash_table_new (NULL, NULL);

  if (ids[0] == NULL)
    return moot_bad_input (error, _ ("“%s” needs %s="), moot_command_verb (command), "areas");
  for (GStrv id = ids; *id != NULL; id++)
    g_hash_table_add (areas, (gpointer) moot_find (MootArea, before, *id));

  MootEvent *event = moot_map_note (act, "areas-removed", MOOT_TABLE_AREA, ids[0]);

  if (ids[1] != NULL)
    moot_command_set_int (event, "number", (int) g_strv_length (ids));
  if (!moot_map_remove_areas (act, borders, areas, error))
    return FALSE;
  moot_map_warn_of_towns (act, before);
  moot_map_settle_losses (act, before);
  return TRUE;
}

static gboolean
keep_towns (MootAct *act, const MootCommand *command, GError **error)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_auto (GStrv) ids = moot_command_get_list (command, "towns");

  MOOT_FOR_EACH (MootTown, town, before)
    if (!g_strv_contains ((const char *const *) ids, town->row.id)
        && !moot_campaign_remove (act->campaign, MOOT_TABLE_TOWN, town->row.id, error))
      return FALSE;

  const int kept = (int) moot_campaign_count (act->campaign, MOOT_TABLE_TOWN);
  MootEvent *event = moot_map_note (act, "towns-kept", MOOT_TABLE_TOWN, ids[0]);

  moot_command_set_int (event, "number", kept);
  moot_command_set_int (event, "removed",
                        (int) moot_campaign_count (before, MOOT_TABLE_TOWN) - kept);
  moot_map_settle_losses (act, before);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_map_removal_verbs[] = {
  { "remove-areas", N_ ("Remove areas with their towns and routes"), MOOT_VERB_MAP, remove_areas,
    MOOT_PARAMS (MOOT_REFS ("areas", N_ ("Areas"), MOOT_NEEDED, AREA)) },
  { "keep-towns", N_ ("Keep some towns and remove the rest"), MOOT_VERB_MAP, keep_towns,
    MOOT_PARAMS (MOOT_REFS ("towns", N_ ("Towns"), MOOT_NEEDED, TOWN)) },
  { NULL },
};
/* clang-format on */
