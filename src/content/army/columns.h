/* What each column of a table of armies is for. Headings differ too much to go by alone, so the
 * cells have their say. For content/army/table.c. */
#pragma once

#include "content/army/words.h"
#include "content/csv.h"

typedef enum
{
  MOOT_ARMY_COLUMN_IGNORED, /* "Aggression", "Notes" */
  MOOT_ARMY_COLUMN_STRAY,   /* it might be troops, so what it holds is reported */
  MOOT_ARMY_COLUMN_NAME,
  MOOT_ARMY_COLUMN_TROOPS,
  MOOT_ARMY_COLUMN_GENERAL, /* the general's troops */
  MOOT_ARMY_COLUMN_LEADS,   /* "yes" where the row's troops are the general's */
  MOOT_ARMY_COLUMN_TALLY,   /* how many there are of the troops in its heading */
  MOOT_ARMY_COLUMN_COUNT,   /* how many there are of the troops in another column */
} MootArmyColumnRole;

typedef struct
{
  MootArmyColumnRole role;
  int count_column; /* for troops; -1 if there is none */

  const char *heading; /* "" if there is none */
  MootWordKind meaning;
  guint filled, numbers, troops, counted, several; /* how many of its cells are so */
} MootArmyColumn;

typedef enum
{
  MOOT_ARMY_A_ROW,
  MOOT_TROOP_A_ROW,
  MOOT_ARMY_A_COLUMN, /* each is named by its heading */
} MootArmyLayout;

typedef struct
{
  MootArmyLayout layout;
  const MootCsvRow *header; /* (nullable) */
  guint first_row;          /* after any title and the header */
  int name_column;          /* -1 if there is none */
  int n_columns;
  MootArmyColumn columns[];
} MootArmyColumns;

/* Returns: (transfer full) (nullable): for g_free(); NULL if @csv is running text after all */
MootArmyColumns *moot_army_columns_find (const MootCsv *csv);

/* Returns: (transfer none): that cell of @row; "" if it holds only a dash or the like */
const char *moot_army_cell (const MootCsvRow *row, int column);
