#include <glib/gi18n.h>
#include <math.h>

#include "content/import/azgaar.h"

#define HILLS_FROM 50
#define MOUNTAINS_FROM 68
/* Biomes keep these numbers even when they are renamed. */
#define FIRST_FOREST 5
#define LAST_FOREST 9
#define WETLAND 12

static gboolean
read_place (const MootJson *pair, MootCoordinate *place)
{
  const MootJson *x = moot_json_first (pair);

  return moot_json_number (x, &place->x) && moot_json_number (moot_json_next (x), &place->y);
}

/* Returns: how many it added to @indices */
static guint
read_indices (const MootJson *array, GArray *indices)
{
  const guint before = indices->len;

  MOOT_JSON_FOR_EACH (element, array)
    {
      const int index = moot_json_int (element, MOOT_NONE);

      g_array_append_val (indices, index);
    }
  return indices->len - before;
}

static gboolean
read_cell (MootAzgaar *map, const MootJson *object, GError **error)
{
  const MootJson *p, *v, *c, *h, *f, *r, *biome, *state, *province;

  moot_json_members (object, "v", &v, "c", &c, "p", &p, "h", &h, "f", &f, "r", &r, "biome", &biome,
                     "state", &state, "province", &province, NULL);

  MootAzgaarCell cell = {
    .first_corner = map->corners->len,
    .first_neighbour = map->neighbours->len,
    .height = moot_json_int (h, MOOT_AZGAAR_SHORE),
    .biome = moot_json_int (biome, 0),
    .feature = moot_json_int (f, 0),
    .river = moot_json_int (r, 0),
    .state = moot_json_int (state, 0),
    .province = moot_json_int (province, 0),
    .area = MOOT_NONE,
  };

  if (!read_place (p, &cell.centre) || fabs (cell.centre.x) > MOOT_MOST_COORDINATE
      || fabs (cell.centre.y) > MOOT_MOST_COORDINATE)
    return moot_json_fail (map->file, object, error, _ ("Cell %u has no position on the map"),
                           map->cells->len);
  cell.n_corners = map->vertices->len > 0 ? read_indices (v, map->corners) : 0;
  cell.n_neighbours = read_indices (c, map->neighbours);
  for (guint i = cell.first_corner; i < map->corners->len; i++)
    if ((guint) g_array_index (map->corners, int, i) >= map->vertices->len)
      return moot_json_fail (map->file, v, error,
                             _ ("Cell %u has a vertex that is not in the file"), map->cells->len);
  g_array_append_val (map->cells, cell);
  /* A vertex is a corner of three or four cells, and a cell has about six neighbours. */
  map->atlas->points = MAX (
      map->atlas->points, MAX (map->cells->len, MAX (map->corners->len, map->neighbours->len) / 6));
  return moot_atlas_check (map->atlas, error);
}

gboolean
moot_azgaar_read_cells (MootAzgaar *map, const MootJson *cells, const MootJson *vertices,
                        GError **error)
{
  MOOT_JSON_FOR_EACH (vertex, vertices)
    {
      MootCoordinate place;

      if (!read_place (moot_json_member (vertex, "p"), &place))
        return moot_json_fail (map->file, vertex, error, _ ("Vertex %u has no position"),
                               map->vertices->len);
      map->atlas->points = g_array_append_val (map->vertices, place)->len;
      if (!moot_atlas_check (map->atlas, error))
        return FALSE;
    }
  MOOT_JSON_FOR_EACH (cell, cells)
    if (!read_cell (map, cell, error))
      return FALSE;
  for (guint i = 0; i < map->cells->len; i++)
    for (guint j = 0; j < moot_azgaar_cell (map, i)->n_neighbours; j++)
      if ((guint) moot_azgaar_neighbour (map, moot_azgaar_cell (map, i), j) >= map->cells->len)
        return moot_json_fail (map->file, cells, error,
                               _ ("Cell %u has a neighbour that is not in the file"), i);
  return moot_atlas_check (map->atlas, error);
}

MootAzgaarCell *
moot_azgaar_land (const MootAzgaar *map, int index)
{
  return (guint) index < map->cells->len
                 && moot_azgaar_cell (map, index)->height >= MOOT_AZGAAR_SHORE
             ? moot_azgaar_cell (map, index)
             : NULL;
}

MootLand
moot_azgaar_ground (const MootAzgaarCell *cell)
{
  if (cell->height < MOOT_AZGAAR_SHORE)
    return MOOT_LAND_SEA;
  if (cell->height >= HILLS_FROM)
    return cell->height >= MOUNTAINS_FROM ? MOOT_LAND_MOUNTAINS : MOOT_LAND_HILLS;
  if (cell->biome == WETLAND)
    return MOOT_LAND_MARSH;
  return cell->biome >= FIRST_FOREST && cell->biome <= LAST_FOREST ? MOOT_LAND_FOREST
                                                                   : MOOT_LAND_PLAIN;
}

void
moot_azgaar_add_outline (const MootAzgaar *map, const MootAzgaarCell *cell, MootOutline *outline)
{
  const double most = MOOT_MOST_COORDINATE / map->scale;

  if (cell->n_corners < MOOT_OUTLINE_CLOSED)
    return;

  MootRing *ring = moot_ring_new ();

  for (guint i = 0; i < cell->n_corners; i++)
    {
      const int index = g_array_index (map->corners, int, cell->first_corner + i);
      const MootCoordinate vertex = g_array_index (map->vertices, MootCoordinate, index);
      const MootCoordinate near = { CLAMP (vertex.x, -most, most), CLAMP (vertex.y, -most, most) };

      moot_ring_add (ring, moot_coordinate_to_point (near, map->scale));
    }
  moot_mosaic_add_ring (outline, ring, FALSE);
}
