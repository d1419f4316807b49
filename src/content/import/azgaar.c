/* The JSON that Azgaar's Fantasy Map Generator exports. */
#include "content/import/azgaar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "content/import/readers.h"

#define coordinate_at(array, index) g_array_index ((array), MootCoordinate, (index))

gboolean
moot_is_azgaar (const MootJson *root)
{
  for (const MootJson *key = moot_json_first_key (root); key != NULL; key = moot_json_next (key))
    if (moot_json_is_word (key, "features"))
      return FALSE;
    else if (moot_json_is_word (key, "pack") || moot_json_is_word (key, "cells"))
      return moot_json_is_object (moot_json_value_of (key));
  return FALSE;
}

/* State 0 is the neutral lands. */
static void
read_states (MootAzgaar *map, const MootJson *states)
{
  int position = 0;

  MOOT_JSON_FOR_EACH (state, states)
    {
      const MootJson *i, *name, *colour, *removed;

      moot_json_members (state, "i", &i, "name", &name, "color", &colour, "removed", &removed,
                         NULL);

      g_autofree char *text = moot_json_text (name);
      const int number = moot_json_int (i, position++);
      const int power = number > 0 && !moot_json_flag (removed)
                            ? moot_atlas_add_power (map->atlas, text)
                            : MOOT_NONE;

      if (power == MOOT_NONE)
        continue;
      moot_atlas_power (map->atlas, power)->colour = moot_json_text (colour);
      g_hash_table_insert (map->powers, GINT_TO_POINTER (number), GINT_TO_POINTER (power + 1));
    }
}

static gboolean
read_burg (MootAzgaar *map, const MootJson *burg, GArray *places, GPtrArray *deleted,
           GError **error)
{
  const MootJson *name, *x, *y, *cell, *state, *capital, *removed;
  MootCoordinate place;

  moot_json_members (burg, "name", &name, "x", &x, "y", &y, "cell", &cell, "state", &state,
                     "capital", &capital, "removed", &removed, NULL);

  g_autofree char *text = moot_json_text (name);

  if (moot_json_flag (removed) && text != NULL)
    g_ptr_array_add (deleted, g_strdup (text));
  /* The first burg is a placeholder. */
  if (moot_json_flag (removed) || (text == NULL && x == NULL && y == NULL))
    return TRUE;
  if (!moot_json_number (x, &place.x) || !moot_json_number (y, &place.y)
      || fabs (place.x) > MOOT_MOST_COORDINATE || fabs (place.y) > MOOT_MOST_COORDINATE)
    return moot_json_fail (map->file, burg, error, _ ("The burg “%s” has no position on the map"),
                           text != NULL ? text : "");

  const int index = moot_atlas_add_town (map->atlas, text, (MootPoint){ 0, 0 });
  const int in_cell = moot_json_int (cell, MOOT_NONE);
  gpointer owner = g_hash_table_lookup (map->powers, GINT_TO_POINTER (moot_json_int (state, 0)));

  moot_atlas_town (map->atlas, index)->power = GPOINTER_TO_INT (owner) - 1;
  if (owner != NULL && moot_json_flag (capital))
    moot_atlas_power (map->atlas, GPOINTER_TO_INT (owner) - 1)->capital = index;
  g_array_append_val (places, place);
  g_array_append_val (map->town_cells, in_cell);
  return moot_atlas_check (map->atlas, error);
}

static gboolean
read_burgs (MootAzgaar *map, const MootJson *burgs, GArray *places, GError **error)
{
  g_autoptr (GPtrArray) deleted = g_ptr_array_new_with_free_func (g_free);

  MOOT_JSON_FOR_EACH (burg, burgs)
    if (!read_burg (map, burg, places, deleted, error))
      return FALSE;
  moot_atlas_note_list (
      map->atlas, deleted,
      ngettext ("This burg was deleted in the generator, and is left out:",
                "These burgs were deleted in the generator, and are left out:", deleted->len));
  return TRUE;
}

static void
reach (MootCoordinate *corner, MootCoordinate place, double margin)
{
  *corner =
      (MootCoordinate){ MAX (corner->x, place.x * margin), MAX (corner->y, place.y * margin) };
}

/* Only later versions give the size of the map. */
static MootCoordinate
measure (const MootAzgaar *map, const MootJson *info, const GArray *places)
{
  MootCoordinate size = { 1, 1 }, given;

  if (moot_json_number (moot_json_member (info, "width"), &given.x)
      && moot_json_number (moot_json_member (info, "height"), &given.y)
      && MIN (given.x, given.y) >= 1 && MAX (given.x, given.y) <= MOOT_MOST_COORDINATE)
    return given;
  for (guint i = 0; i < places->len; i++)
    reach (&size, coordinate_at (places, i), map->vertices->len > 0 ? 1 : 1.05);
  for (guint i = 0; i < map->cells->len; i++)
    {
      const MootAzgaarCell *cell = moot_azgaar_cell (map, i);

      reach (&size, cell->centre, map->vertices->len > 0 ? 1 : 1.05);
      for (guint j = 0; cell->height >= MOOT_AZGAAR_SHORE && j < cell->n_corners; j++)
        reach (&size,
               coordinate_at (map->vertices,
                              g_array_index (map->corners, int, cell->first_corner + j)),
               1);
    }
  return size;
}

static void
place_towns (MootAzgaar *map, const MootJson *info, const GArray *places)
{
  const MootCoordinate size = measure (map, info, places);
  const double most = MOOT_PROJECTED_SIDE;

  map->scale = most / MAX (size.x, size.y);
  map->atlas->size =
      moot_coordinate_to_point ((MootCoordinate){ fmax (size.x * map->scale, most / 50),
                                                  fmax (size.y * map->scale, most / 50) },
                                1);
  for (guint i = 0; i < places->len; i++)
    {
      const MootCoordinate place = coordinate_at (places, i);

      moot_atlas_town (map->atlas, i)->point = moot_coordinate_to_point (
          (MootCoordinate){ CLAMP (place.x, 0, size.x), CLAMP (place.y, 0, size.y) }, map->scale);
    }
}

/* The generator's minimal export has no cells. */
static void
make_map_of_towns (MootAzgaar *map)
{
  moot_atlas_surround_towns (map->atlas);
  moot_azgaar_follow_routes (map);
  if (map->atlas->routes->len == 0)
    moot_atlas_join_near (map->atlas);
  moot_atlas_note (map->atlas, _ ("This export has no land in it, so each town is an area. Export "
                                  "full JSON for provinces, coasts and rivers."));
}

static gboolean
make_map_of_cells (MootAzgaar *map, GError **error)
{
  if (!moot_azgaar_make_areas (map, error))
    return FALSE;
  moot_azgaar_join_borders (map);
  if (!moot_atlas_check (map->atlas, error))
    return FALSE;
  moot_azgaar_draw (map);
  moot_azgaar_follow_routes (map);
  if (map->vertices->len == 0)
    moot_atlas_note (
        map->atlas,
        _ ("This export has no vertices, so borders are approximate and there are no coasts."));
  moot_atlas_note (
      map->atlas,
      _ ("Terrain is chosen from height and biome. The smallest woods and streams, and all cultures, religions, "
         "markers and regiments are left out."));
  return TRUE;
}

static gboolean
read_map (MootAzgaar *map, GError **error)
{
  const MootJson *info, *pack, *old_pack, *old_vertices;
  const MootJson *cells, *vertices, *burgs, *states;
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (MootCoordinate));
  gboolean has_land = FALSE;

  /* Early exports, and those of the cells alone, call the pack "cells". */
  moot_json_members (map->file->root, "info", &info, "pack", &pack, "cells", &old_pack, "vertices",
                     &old_vertices, NULL);
  moot_json_members (pack != NULL ? pack : old_pack, "cells", &cells, "vertices", &vertices,
                     "burgs", &burgs, "states", &states, "provinces", &map->provinces, "features",
                     &map->features, "rivers", &map->rivers, "routes", &map->routes, NULL);

  g_autofree char *title = moot_json_text (moot_json_member (info, "mapName"));

  moot_atlas_set_title (map->atlas, title);
  read_states (map, states);
  if (!moot_azgaar_read_cells (map, cells, vertices != NULL ? vertices : old_vertices, error)
      || !read_burgs (map, burgs, places, error))
    return FALSE;
  place_towns (map, info, places);
  for (guint i = 0; i < map->cells->len; i++)
    has_land |= moot_azgaar_land (map, (int) i) != NULL;
  if (has_land)
    return make_map_of_cells (map, error);
  if (places->len == 0)
    return moot_json_fail (map->file, NULL, error,
                           _ ("This export has no land and no burgs. Export the map as full JSON"));
  make_map_of_towns (map);
  return TRUE;
}

gboolean
moot_read_azgaar (MootAtlas *atlas, const MootJsonFile *file, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MootAzgaarCell));
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (MootCoordinate));
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) neighbours = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) town_cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) powers = g_hash_table_new (NULL, NULL);
  MootAzgaar map = {
    atlas, file, .cells = cells, vertices, corners, neighbours, town_cells, powers
  };

  return read_map (&map, error);
}
