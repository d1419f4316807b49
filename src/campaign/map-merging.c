/* Making one area of several. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/integrity.h"
#include "campaign/map-shapes.h"
#include "campaign/map-steps.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

static void
unite_ground (MootCampaign *campaign, const MootBorders *borders, const GPtrArray *group)
{
  g_autoptr (GPtrArray) outlines = g_ptr_array_new ();
  MootArea *heir = moot_edit (MootArea, campaign, ((const MootRow *) group->pdata[0])->id);

  for (guint i = 0; i < group->len; i++)
    {
      const MootArea *area = group->pdata[i];

      g_ptr_array_add (outlines, moot_borders_find (borders, area->row.id)->outline);
      /* Armies need land to stand on. */
      if (heir->terrain == MOOT_LAND_SEA && area->terrain != MOOT_LAND_SEA)
        {
          heir->terrain = area->terrain;
          heir->x = area->x;
          heir->y = area->y;
        }
    }

  g_autoptr (MootOutline) whole = moot_outlines_unite (outlines, moot_map_gap (campaign));
  g_autoptr (MootOutline) cut =
      moot_outline_clip (whole, MOOT_OUTLINE_CLOSED, moot_map_sheet (campaign));

  moot_area_set_outline (heir, cut);
}

/* Of two routes between the same areas, an army would take the one that is open, and then a road.
 */
static gboolean
is_better (const MootRoute *one, const MootRoute *other)
{
  return one->closed != other->closed ? other->closed : one->kind < other->kind;
}

/* Drops the routes that now lead nowhere, or where another does. */
static void
tidy_routes (MootCampaign *campaign)
{
  g_autoptr (GHashTable) best = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) heirs = g_hash_table_new (g_str_hash, g_str_equal);

  MOOT_FOR_EACH (MootRoute, route, campaign)
    {
      g_autofree char *key = moot_route_key (route->from, route->to);
      const MootRoute *rival = g_hash_table_lookup (best, key);

      if (rival == NULL || is_better (route, rival))
        g_hash_table_insert (best, g_steal_pointer (&key), (gpointer) route);
    }
  MOOT_FOR_EACH (MootRoute, route, campaign)
    {
      g_autofree char *key = moot_route_key (route->from, route->to);
      const MootRoute *heir = g_hash_table_lookup (best, key);

      if (heir != route)
        g_hash_table_insert (heirs, route->row.id, heir->row.id);
    }
  moot_map_redirect (campaign, MOOT_TABLE_ROUTE, heirs);
  MOOT_FOR_EACH (MootRoute, route, campaign)
    if (g_str_equal (route->from, route->to) || g_hash_table_contains (heirs, route->row.id))
      moot_campaign_remove (campaign, MOOT_TABLE_ROUTE, route->row.id, NULL);
}

static void
tidy_marches (MootAct *act)
{
  MOOT_FOR_EACH (MootForce, force, act->campaign)
    {
      if (g_strcmp0 (force->came_from, force->area) == 0)
        moot_set_text (&moot_edit (MootForce, act->campaign, force->row.id)->came_from, NULL);
      if (g_strcmp0 (force->destination, force->area) != 0)
        continue;

      MootEvent *event = moot_act_note (act, "marched", "arrived", "yes", NULL);

      moot_act_name (act, event, "force", MOOT_TABLE_FORCE, force->row.id);
      moot_act_name (act, event, "area", MOOT_TABLE_AREA, force->area);
      moot_force_halt (act, force->row.id);
    }
}

static void
warn_of_new_battles (MootAct *act, const MootCampaign *before)
{
  g_autoptr (GArray) offers = moot_battle_offers (act->campaign);

  for (guint i = 0; i < offers->len; i++)
    {
      const MootOffer *offer = &g_array_index (offers, MootOffer, i);

      if (!g_str_equal (moot_find (MootForce, before, offer->attacker->row.id)->area,
                        moot_find (MootForce, before, offer->defender->row.id)->area))
        moot_act_warn (act, _ ("The enemies “%s” and “%s” are now in one area"),
                       offer->attacker->name, offer->defender->name);
    }
}

void
moot_map_merge (MootAct *act, const MootBorders *borders, const GPtrArray *groups)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_autoptr (GHashTable) heirs = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < groups->len; i++)
    {
      const GPtrArray *group = groups->pdata[i];

      unite_ground (act->campaign, borders, group);
      for (guint j = 1; j < group->len; j++)
        {
          char *id = ((const MootRow *) group->pdata[j])->id;

          g_hash_table_insert (heirs, id, ((const MootRow *) group->pdata[0])->id);
          moot_campaign_drop (act->campaign, MOOT_TABLE_AREA, id);
        }
    }
  moot_map_redirect (act->campaign, MOOT_TABLE_AREA, heirs);
  tidy_routes (act->campaign);
  tidy_marches (act);
  warn_of_new_battles (act, before);
  moot_map_settle_losses (act, before);
}

static gboolean
merge_areas (MootAct *act, const MootCommand *command, GError **error)
{
  g_auto (GStrv) ids = moot_command_get_list (command, "areas");
  const char *name = moot_command_get (command, "name");

  if (g_strv_length (ids) < 2)
    return moot_refuse (error, _ ("Choose at least two areas to merge"));

  g_autoptr (MootBorders) borders = moot_borders_new (act->campaign);
  g_autoptr (GPtrArray) group = g_ptr_array_new ();
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (GStrv id = ids; *id != NULL; id++)
    {
      const MootArea *area = moot_borders_find (borders, *id)->area;

      g_ptr_array_add (group, (gpointer) area);
      g_ptr_array_add (names, area->name);
    }
  if (!moot_text_is_blank (name))
    {
      MootArea *heir = moot_edit (MootArea, act->campaign, ids[0]);

      moot_set_text (&heir->name, name);
      g_strstrip (heir->name);
    }

  g_autofree char *list = moot_map_list_names (names);

  moot_command_set (moot_map_note (act, "areas-merged", MOOT_TABLE_AREA, ids[0]), "areas", list);
  g_ptr_array_add (groups, group);
  moot_map_merge (act, borders, groups);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_map_merging_verbs[] = {
  { "merge-areas", N_ ("Merge areas into the first of them"), MOOT_VERB_MAP, merge_areas,
    MOOT_PARAMS (MOOT_REFS ("areas", N_ ("Areas"), MOOT_NEEDED, AREA),
                 MOOT_PARAM (TEXT, "name", N_ ("Name"), MOOT_OPTIONAL)) },
  { NULL },
};
/* clang-format on */
