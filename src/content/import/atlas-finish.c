/* Turns an atlas into a campaign's rows. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "content/import/atlas.h"

/* Enough towns to fight over in an evening, and enough areas. */
#define PLAYABLE_TOWNS 12
#define PLAYABLE_AREAS 60

static MootPoint
on_the_map (const MootAtlas *atlas, MootPoint point)
{
  return (MootPoint){ CLAMP (point.x, 0, atlas->size.x), CLAMP (point.y, 0, atlas->size.y) };
}

static void
add_areas (MootAtlas *atlas)
{
  for (guint i = 0; i < atlas->areas->len; i++)
    {
      MootAtlasArea *area = moot_atlas_area (atlas, i);
      MootArea *row =
          (MootArea *) moot_campaign_add_named (atlas->campaign, MOOT_TABLE_AREA, area->name);

      area->id = row->row.id;
      row->name = g_strdup (area->name);
      row->terrain = area->terrain;
      row->x = on_the_map (atlas, area->point).x;
      row->y = on_the_map (atlas, area->point).y;
      row->shape = moot_outline_print (area->outline);
    }
}

static void
add_routes (MootAtlas *atlas)
{
  for (guint i = 0; i < atlas->routes->len; i++)
    {
      const MootAtlasRoute *route = &g_array_index (atlas->routes, MootAtlasRoute, i);
      const char *from = moot_atlas_area (atlas, route->from)->id;
      const char *to = moot_atlas_area (atlas, route->to)->id;
      g_autofree char *id = g_strconcat (from, "-", to, NULL);
      MootRoute *row =
          (MootRoute *) moot_campaign_add_named (atlas->campaign, MOOT_TABLE_ROUTE, id);

      row->from = g_strdup (from);
      row->to = g_strdup (to);
      row->kind = route->kind;
    }
}

static void
add_towns (MootAtlas *atlas)
{
  for (guint i = 0; i < atlas->towns->len; i++)
    {
      const MootAtlasTown *town = moot_atlas_town (atlas, i);
      MootTown *row =
          (MootTown *) moot_campaign_add_named (atlas->campaign, MOOT_TABLE_TOWN, town->name);

      row->name = g_strdup (town->name);
      row->area = g_strdup (moot_atlas_area (atlas, town->area)->id);
      row->x = on_the_map (atlas, town->point).x;
      row->y = on_the_map (atlas, town->point).y;
      row->cards = moot_campaign_info (atlas->campaign)->cards_each;
      if (town->power != MOOT_NONE)
        row->owner = g_strdup (moot_atlas_power (atlas, town->power)->side);
    }
}

static void
note_cut_off (MootAtlas *atlas, const GPtrArray *parts)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 1; i < parts->len; i++)
    {
      const GArray *part = parts->pdata[i];

      for (guint j = 0; j < part->len; j++)
        g_ptr_array_add (names, moot_atlas_area (atlas, g_array_index (part, int, j))->name);
    }
  moot_atlas_note_list (
      atlas, names,
      ngettext ("No route leads from the main part of the map to this area:",
                "No route leads from the main part of the map to these areas:", names->len));
}

static void
note_names (MootAtlas *atlas)
{
  moot_atlas_note_list (atlas, atlas->nameless,
                        ngettext ("This place has no name in the file, and is given a number:",
                                  "These places have no name in the file, and are given numbers:",
                                  atlas->nameless->len));
  moot_atlas_note_list (atlas, atlas->cleaned,
                        ngettext ("A line break or control character became a space in this name:",
                                  "Line breaks or control characters became spaces in these names:",
                                  atlas->cleaned->len));
}

static void
note_size (MootAtlas *atlas)
{
  if (atlas->towns->len == 0)
    moot_atlas_note (atlas, _ ("The map has no towns. Place a few, for the sides to fight over."));
  if (atlas->areas->len > PLAYABLE_AREAS || atlas->towns->len > PLAYABLE_TOWNS)
    moot_atlas_note (atlas, _ ("About 20 areas and 6 towns fill four hours. Crop the map, merge "
                               "areas and pick the objective towns in the editor."));
}

gboolean
moot_atlas_finish (MootAtlas *atlas, GError **error)
{
  if (!moot_atlas_check (atlas, error))
    return FALSE;
  if (atlas->areas->len == 0)
    return moot_bad_input (error, _ ("%s: This map has no areas and no towns"), atlas->file);

  g_autoptr (GPtrArray) parts = moot_atlas_parts (atlas);
  MootInfo *info = moot_campaign_edit_info (atlas->campaign);

  info->map_width = atlas->size.x;
  info->map_height = atlas->size.y;
  add_areas (atlas);
  add_routes (atlas);
  note_names (atlas);
  note_cut_off (atlas, parts);
  moot_atlas_raise_sides (atlas, parts->pdata[0]);
  add_towns (atlas);
  note_size (atlas);
  return moot_atlas_check (atlas, error);
}
