/* A battle game's rules on one printed page: headings, short rules and tables, in reading order.
 * All text is translated. */
#pragma once

#include "base/grid.h"

/* A heading has only a @name, a rule has a @name and @text, and a table has only a @grid. */
typedef struct
{
  char *name, *text;
  MootGrid *grid;
} MootReferencePart;

/* An array that owns its MootReferencePart elements. */
typedef GArray MootReference;

/* Returns: (transfer full) */
MootReference *moot_reference_new (void);

void moot_reference_add_heading (MootReference *reference, const char *heading);
void moot_reference_add_rule (MootReference *reference, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* @grid: (transfer full) */
void moot_reference_add_table (MootReference *reference, MootGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootReference, g_array_unref)
