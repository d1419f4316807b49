/* Army lists in a spreadsheet. For content/army/book.c. */
#pragma once

#include <glib.h>

/* Adds a MootArmyList to @lists for each army in @text, stopping just past the limit.
 * Returns: FALSE with no error if @text is not a table */
gboolean moot_army_table_read (const char *text, const char *file, GPtrArray *lists,
                               GError **error);
