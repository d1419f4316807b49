/* A table of plain text, filled cell by cell. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *columns; /* interned: a letter for each, 't' for text or 'n' for numbers */
  GPtrArray *cells;    /* of char *, row by row; the first row holds the headings */
} MootGrid;

/* A heading follows for each letter of @columns. Returns: (transfer full) */
MootGrid *moot_grid_new (const char *columns, ...);
void moot_grid_free (MootGrid *grid);

/* Each fills the next cell. @text may be NULL. */
void moot_grid_add (MootGrid *grid, const char *text);
void moot_grid_take (MootGrid *grid, char *text);
void moot_grid_add_int (MootGrid *grid, int number);

guint moot_grid_width (const MootGrid *grid);
/* The headings count as a row. */
guint moot_grid_height (const MootGrid *grid);
const char *moot_grid_cell (const MootGrid *grid, guint row, guint column);
gboolean moot_grid_is_numeric (const MootGrid *grid, guint column);
