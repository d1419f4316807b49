/* The rows of one table, which copies of a campaign share until one of them writes. A write copies
 * only the page of rows that it falls on, so it costs little however long the table is.
 *
 * The functions that write take the address of the caller's reference, and replace a shared list
 * with a private one. */
#pragma once

#include "campaign/tables.h"

typedef struct
{
  gatomicrefcount refs;
  MootTableId table;
  GPtrArray *by_position; /* (element-type MootRow): borrowed from @pages */
  GPtrArray *by_id;       /* the same */
  GHashTable *pages;
} MootRowList;

/* Returns: (transfer full) */
MootRowList *moot_row_list_new (MootTableId table);
MootRowList *moot_row_list_ref (MootRowList *list);
void moot_row_list_unref (MootRowList *list);

/* The index in by_id, or in by_position, of the first row that is not before the one given. */
guint moot_row_list_seek_id (const MootRowList *list, const char *id);
guint moot_row_list_seek_position (const MootRowList *list, int position);

/* Adds a zeroed row. Neither @id nor @position may be taken. Returns: (transfer none) */
MootRow *moot_row_list_insert (MootRowList **list, const char *id, int position);
/* The row @id, which must be there, in a form that no other list can see.
 * @replaced: (out) (transfer full) (nullable): the shared row, if it had to be copied
 * Returns: (transfer none) */
MootRow *moot_row_list_edit (MootRowList **list, const char *id, MootRow **replaced);
/* Takes out the row @id, which must be there. Returns: (transfer full) */
MootRow *moot_row_list_steal (MootRowList **list, const char *id);

MootRow *moot_row_ref (MootRow *row);
void moot_row_unref (MootTableId table, MootRow *row);
