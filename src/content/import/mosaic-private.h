#pragma once

#include "content/import/mosaic.h"

/* A tile holds one of these, or else an outline's index plus one. */
#define MOOT_TILE_BARE 0
#define MOOT_TILE_BEYOND G_MAXUINT16

struct MootMosaic
{
  GPtrArray *outlines;
  MootPoint size;
  int tile;          /* its width on the map */
  int columns, rows; /* with a rim of MOOT_TILE_BEYOND, one tile wide */
  guint16 *tiles;
  gboolean snaps;      /* it fills @corners */
  GHashTable *corners; /* from a tile to a MootPoint of the outlines by its top left corner */
  GArray *overlaps;
};
