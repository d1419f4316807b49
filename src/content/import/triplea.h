/* What the parts of the TripleA reader share. */
#pragma once

#include "content/import/atlas.h"

/* Each of a map's files is read whole, and its game XML into a tree many times its size. */
#define MOOT_TRIPLEA_MOST_XML_BYTES ((gsize) 30 * 1000 * 1000)

typedef struct
{
  MootAtlas *atlas;
  GHashTable *area_by_name, *area_by_key; /* to an index plus one */
} MootTripleA;

/* triplea.c */

/* The territory called @name, or failing that nearly so, or MOOT_NONE. */
int moot_triplea_find (const MootTripleA *map, const char *name);

/* triplea-folder.c */

/* Whether @path is one of the text files that lie beside a game. */
gboolean moot_triplea_is_map_file (const char *path);
/* The file called @name, in any letter case, that belongs to the game XML at @game.
 * Returns: (transfer full) (nullable) */
char *moot_triplea_find_file (const char *game, const char *name);

/* triplea-shapes.c */

/* Gives the territories their outlines and points, and the powers their colours. */
gboolean moot_triplea_read_shapes (MootTripleA *map, const char *game, GError **error);
