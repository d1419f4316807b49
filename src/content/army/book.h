/* Every army list in a file or a paste: one list, several under their names, or a table. */
#pragma once

#include "content/army/list.h"

#define MOOT_ARMY_BOOK_MOST_BYTES 2000000
#define MOOT_ARMY_BOOK_MOST_LISTS 10000
#define MOOT_ARMY_BOOK_MOST_STANDS 200000

/* Reads @text, which content/plain-text.h has tidied. A list that cannot be read is there with its
 * fault. An error, which names @file, is for text that is empty, too large or a broken table.
 * Any thread may call it.
 * Returns: (transfer full) (nullable): of MootArmyList, at least one */
GPtrArray *moot_army_book_read (const char *text, const char *file, GError **error);

/* The same for the file at @path. Returns: (transfer full) (nullable) */
GPtrArray *moot_army_book_open (const char *path, GError **error);

/* The armies that come with the program. Returns: (transfer full) */
GPtrArray *moot_army_book_bundled (void);
