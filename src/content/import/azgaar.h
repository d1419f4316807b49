/* What the parts of the reader for Azgaar's Fantasy Map Generator share. Its map is made of small
 * cells, each with a height, a biome, a state and a province. */
#pragma once

#include "content/import/atlas.h"
#include "content/import/json.h"
#include "content/import/projection.h"

/* Heights run from 0 to 100. */
#define MOOT_AZGAAR_SHORE 20

typedef struct
{
  MootCoordinate centre;
  guint first_corner, n_corners; /* in the map's @corners */
  guint first_neighbour, n_neighbours;
  int height, biome, feature, river, state, province;
  int area;
} MootAzgaarCell;

typedef struct
{
  MootAtlas *atlas;
  const MootJsonFile *file;
  const MootJson *provinces, *features, *rivers, *routes;
  GArray *cells;      /* of MootAzgaarCell */
  GArray *vertices;   /* of MootCoordinate */
  GArray *corners;    /* of int: vertices */
  GArray *neighbours; /* of int: cells */
  GArray *town_cells; /* of int: for each town its cell, which need not be in @cells */
  GHashTable *powers; /* from a state's number to its power plus one */
  double scale;       /* from the file's coordinates to the map's */
} MootAzgaar;

#define moot_azgaar_cell(map, index) (&g_array_index ((map)->cells, MootAzgaarCell, (index)))
#define moot_azgaar_neighbour(map, cell, index)                                                    \
  g_array_index ((map)->neighbours, int, (cell)->first_neighbour + (index))

/* azgaar-cells.c */

/* Fills the map's cells, vertices, corners and neighbours, and checks that they agree. */
gboolean moot_azgaar_read_cells (MootAzgaar *map, const MootJson *cells, const MootJson *vertices,
                                 GError **error);
/* Returns: (nullable): NULL if there is no such cell, or it is water */
MootAzgaarCell *moot_azgaar_land (const MootAzgaar *map, int index);
/* Sea, mountains, hills, marsh, forest or plain. */
MootLand moot_azgaar_ground (const MootAzgaarCell *cell);
void moot_azgaar_add_outline (const MootAzgaar *map, const MootAzgaarCell *cell,
                              MootOutline *outline);

/* azgaar-areas.c */

/* Puts every cell of land into an area. */
gboolean moot_azgaar_make_areas (MootAzgaar *map, GError **error);

/* azgaar-routes.c */

void moot_azgaar_join_borders (MootAzgaar *map);
/* Joins the areas that each of the file's roads, trails and sea routes passes through. */
void moot_azgaar_follow_routes (MootAzgaar *map);

/* azgaar-scenery.c */

/* Traces the areas, and adds the sea, lakes, rivers, woods, marshes, hills and mountains. */
void moot_azgaar_draw (MootAzgaar *map);
