/* Tables as spreadsheets save them, from text that content/plain-text.h has read. */
#pragma once

#include <glib.h>

#define MOOT_CSV_MOST_ROWS 200000
#define MOOT_CSV_MOST_COLUMNS 1000

typedef struct
{
  int line;      /* where it starts, from 1 */
  guint n_cells; /* up to its last cell that is not empty, so at least 1 */
  GStrv cells;   /* without their quotes, or the space around them */
} MootCsvRow;

typedef struct
{
  char separator;
  GPtrArray *rows; /* of MootCsvRow; those with nothing in any cell are left out */
} MootCsv;

/* The separator that a first line such as "sep=;" names, or else whichever of tab, semicolon, comma
 * and bar divides the rows most evenly. */
char moot_csv_guess_separator (const char *text);

/* Reads @text with that separator. An error names @file and the line.
 * Returns: (transfer full) (nullable) */
MootCsv *moot_csv_parse (const char *text, const char *file, GError **error);
/* The same with a @separator of the caller's. Returns: (transfer full) (nullable) */
MootCsv *moot_csv_parse_with (const char *text, char separator, const char *file, GError **error);
void moot_csv_free (MootCsv *csv);

/* Returns: (transfer none): "" if @row has no such @column, which may be -1 */
const char *moot_csv_cell (const MootCsvRow *row, int column);

/* The column of @row that holds the earliest of the NULL-terminated @headings, or -1. Case,
 * accents, spaces and punctuation do not count. */
int moot_csv_find_column (const MootCsvRow *row, const char *const *headings);

/* Reads "-12.5", "-12,5", "1 234,5", "1,234.5", "1.234.567" or "1e3", in any locale. A lone comma
 * or point is always the decimal one. Returns: FALSE unless all of @cell is one finite number */
gboolean moot_csv_number (const char *cell, double *number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootCsv, moot_csv_free)
