#include "content/army/columns.h"

#include "content/army/notation.h"
#include "content/army/tokens.h"

#define MOST_TITLE_ROWS 30
#define ROWS_SAMPLED 300

const char *
moot_army_cell (const MootCsvRow *row, int column)
{
  const char *cell = moot_csv_cell (row, column);

  for (const char *c = cell; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_isalnum (g_utf8_get_char (c))
        || g_unichar_type (g_utf8_get_char (c)) == G_UNICODE_OTHER_SYMBOL)
      return cell;
  return "";
}

static MootArmyGlance
glance_at (const char *cell)
{
  return strlen (cell) > MOOT_ARMY_MOST_BYTES
             ? (MootArmyGlance){ 2, .counted = TRUE, .several = TRUE }
             : moot_army_glance (cell);
}

static gboolean
is_number (const char *cell)
{
  double number = 0;

  return moot_csv_number (cell, &number);
}

static MootWordKind
read_heading (const char *cell)
{
  const MootWordKind kind = moot_army_word_kind (cell);
  const MootArmyGlance glance = glance_at (cell);

  if (kind == MOOT_WORD_UNKNOWN && glance.troops > 0 && !glance.strange)
    return MOOT_WORD_TROOP;
  if (kind == MOOT_WORD_UNKNOWN && glance.general)
    return MOOT_WORD_GENERAL;
  /* "Stands", "Element 3" */
  if (kind == MOOT_WORD_FILLER
      || (kind == MOOT_WORD_UNKNOWN && *cell != '\0' && !glance.strange && !is_number (cell)))
    return MOOT_WORD_FILLER;
  return kind;
}

/* How much @row looks like a header; -1 if it holds an army. */
static int
rate_header (const MootCsvRow *row, const MootCsvRow *next)
{
  int headings = 0, bare_troops = 0, tallies = 0;

  for (guint i = 0; i < row->n_cells; i++)
    {
      const MootWordKind kind = read_heading (row->cells[i]);

      if (glance_at (row->cells[i]).counted)
        return -1;
      bare_troops += kind == MOOT_WORD_TROOP;
      tallies +=
          kind == MOOT_WORD_TROOP && next != NULL && is_number (moot_csv_cell (next, (int) i));
      headings += kind == MOOT_WORD_GENERAL || kind == MOOT_WORD_FILLER
                  || (kind >= MOOT_WORD_NAME_HEADING && kind <= MOOT_WORD_ASIDE);
    }
  if (bare_troops > 0 && tallies == 0 && read_heading (row->cells[0]) != MOOT_WORD_NAME_HEADING)
    return -1;
  return row->n_cells > 1 ? 1 + headings + tallies : 0;
}

static gboolean
is_ruled_line (const MootCsvRow *row)
{
  for (int i = 0; i < (int) row->n_cells; i++)
    if (*moot_army_cell (row, i) != '\0')
      return FALSE;
  return TRUE;
}

/* Returns: (nullable) */
static const MootCsvRow *
row_under (const MootCsv *csv, guint index)
{
  while (++index < csv->rows->len)
    if (!is_ruled_line (csv->rows->pdata[index]))
      return csv->rows->pdata[index];
  return NULL;
}

static void
find_header (const MootCsv *csv, MootArmyColumns *table)
{
  int best = 0;

  for (guint i = 0; i < MIN (csv->rows->len, MOST_TITLE_ROWS); i++)
    {
      const MootCsvRow *row = csv->rows->pdata[i];
      const int rating = is_ruled_line (row) ? 0 : rate_header (row, row_under (csv, i));

      if (rating < 0)
        break;
      /* Of rows with no known heading, the last is nearest to what it heads. */
      if (rating > best || (rating == 1 && best == 1))
        {
          best = rating;
          table->header = row;
        }
      if (table->header == row || table->header == NULL)
        table->first_row = i + 1;
    }
}

static void
survey (const MootCsv *csv, const MootArmyColumns *table, MootArmyColumn *column, int index)
{
  column->heading = table->header != NULL ? moot_army_cell (table->header, index) : "";
  column->meaning = read_heading (column->heading);
  column->count_column = -1;
  for (guint i = table->first_row; i < csv->rows->len && column->filled < ROWS_SAMPLED; i++)
    {
      const char *cell = moot_army_cell (csv->rows->pdata[i], index);

      if (*cell == '\0')
        continue;

      const MootArmyGlance glance = glance_at (cell);

      column->filled++;
      column->numbers += is_number (cell);
      column->troops += moot_army_glance_is_troops (glance);
      column->counted += glance.counted;
      column->several += glance.several;
    }
}

static gboolean
mostly (const MootArmyColumn *column, guint cells)
{
  return cells > 0 && cells * 2 >= column->filled;
}

static MootArmyColumnRole
choose_role (const MootArmyColumn *column)
{
  const gboolean troops = mostly (column, column->troops);

  if (column->meaning == MOOT_WORD_ASIDE)
    return MOOT_ARMY_COLUMN_IGNORED;
  if (column->meaning == MOOT_WORD_GENERAL)
    return troops ? MOOT_ARMY_COLUMN_GENERAL : MOOT_ARMY_COLUMN_LEADS;
  if (column->meaning == MOOT_WORD_TROOP && column->troops <= column->numbers)
    return MOOT_ARMY_COLUMN_TALLY;
  if (column->meaning == MOOT_WORD_NAME_HEADING
          ? mostly (column, column->counted) && mostly (column, column->several)
          : troops)
    return MOOT_ARMY_COLUMN_TROOPS;
  return MOOT_ARMY_COLUMN_IGNORED;
}

static int
count_role (const MootArmyColumns *table, MootArmyColumnRole role)
{
  int count = 0;

  for (int i = 0; i < table->n_columns; i++)
    count += table->columns[i].role == role;
  return count;
}

static gboolean
is_free (const MootArmyColumns *table, int index, gboolean numeric)
{
  const MootArmyColumn *column =
      index >= 0 && index < table->n_columns ? &table->columns[index] : NULL;

  return column != NULL && column->role == MOOT_ARMY_COLUMN_IGNORED && column->filled > 0
         && column->meaning != MOOT_WORD_ASIDE && mostly (column, column->numbers) == numeric;
}

/* The column that is headed as a name, or else the wordiest before the troops. */
static void
find_name_column (const MootCsv *csv, MootArmyColumns *table)
{
  gsize best = 0;

  table->name_column = -1;
  for (int i = 0, troops_seen = 0; i < table->n_columns; i++)
    {
      const MootArmyColumn *column = &table->columns[i];
      gsize rating = 0;

      troops_seen |= column->role == MOOT_ARMY_COLUMN_TROOPS;
      if (column->meaning == MOOT_WORD_NAME_HEADING && column->role == MOOT_ARMY_COLUMN_IGNORED)
        rating = G_MAXINT;
      else if (!is_free (table, i, FALSE) || troops_seen)
        continue;
      for (guint row = table->first_row; row < MIN (csv->rows->len, ROWS_SAMPLED); row++)
        rating += strlen (moot_army_cell (csv->rows->pdata[row], i));
      /* A later column, such as the terrain, has to be much wordier. */
      if (rating > best + (best % G_MAXINT))
        {
          best = rating;
          table->name_column = i;
        }
    }
  if (table->name_column >= 0)
    table->columns[table->name_column].role = MOOT_ARMY_COLUMN_NAME;
}

/* Troops with no count of their own take it from the column headed so, or from the one beside. */
static void
find_count_column (MootArmyColumns *table, int index, gboolean alone)
{
  MootArmyColumn *troops = &table->columns[index];

  if (mostly (troops, troops->counted))
    return;
  for (int i = 0; alone && i < table->n_columns; i++)
    if ((table->columns[i].meaning == MOOT_WORD_COUNT_HEADING
         && table->columns[i].role == MOOT_ARMY_COLUMN_IGNORED)
        || (table->columns[i].meaning == MOOT_WORD_FILLER && is_free (table, i, TRUE)))
      troops->count_column = i;
  if (troops->count_column < 0 && is_free (table, index - 1, TRUE))
    troops->count_column = index - 1;
  else if (troops->count_column < 0 && is_free (table, index + 1, TRUE))
    troops->count_column = index + 1;
  if (troops->count_column >= 0)
    table->columns[troops->count_column].role = MOOT_ARMY_COLUMN_COUNT;
}

/* Whether the headings are the names of armies, over their troops or their counts. */
static gboolean
has_an_army_a_column (const MootArmyColumns *table)
{
  int armies = 0;

  for (int i = 0; table->name_column < 0 && i < table->n_columns; i++)
    {
      const MootArmyColumn *column = &table->columns[i];

      if (column->meaning == MOOT_WORD_COUNT_HEADING || column->meaning == MOOT_WORD_GENERAL)
        return FALSE;
      armies += column->meaning == MOOT_WORD_UNKNOWN && *column->heading != '\0'
                && (is_free (table, i, TRUE) || mostly (column, column->counted));
    }
  return armies > 1;
}

static void
assign_roles (const MootCsv *csv, MootArmyColumns *table)
{
  for (int i = 0; i < table->n_columns; i++)
    {
      survey (csv, table, &table->columns[i], i);
      table->columns[i].role = choose_role (&table->columns[i]);
    }
  find_name_column (csv, table);

  const gboolean tallied = count_role (table, MOOT_ARMY_COLUMN_TALLY) > 0;
  const gboolean listed = count_role (table, MOOT_ARMY_COLUMN_TROOPS) > 0;

  for (int i = 0, troops_seen = 0; i < table->n_columns; i++)
    {
      MootArmyColumn *column = &table->columns[i];
      const gboolean headed_so =
          column->meaning == MOOT_WORD_TROOPS_HEADING || column->meaning == MOOT_WORD_FILLER;

      if (headed_so && is_free (table, i, FALSE) && !tallied && (troops_seen || !listed))
        column->role = MOOT_ARMY_COLUMN_TROOPS;
      else if (tallied ? is_free (table, i, TRUE) && column->meaning == MOOT_WORD_UNKNOWN
                       : is_free (table, i, FALSE) && troops_seen && *column->heading == '\0')
        column->role = MOOT_ARMY_COLUMN_STRAY;
      troops_seen |= column->role == MOOT_ARMY_COLUMN_TROOPS;
    }
}

static void
choose_layout (MootArmyColumns *table)
{
  const gboolean alone = count_role (table, MOOT_ARMY_COLUMN_TROOPS) == 1;

  if (has_an_army_a_column (table))
    {
      table->layout = MOOT_ARMY_A_COLUMN;
      return;
    }
  for (int i = 0; i < table->n_columns; i++)
    if (table->columns[i].role == MOOT_ARMY_COLUMN_TROOPS)
      {
        find_count_column (table, i, alone);
        if (alone && table->columns[i].several * 2 <= table->columns[i].filled - 1
            && count_role (table, MOOT_ARMY_COLUMN_GENERAL)
                       + count_role (table, MOOT_ARMY_COLUMN_TALLY)
                   == 0)
          table->layout = MOOT_TROOP_A_ROW;
      }
}

static gboolean
is_all_troops (const MootArmyColumns *table)
{
  for (int i = 0; i < table->n_columns; i++)
    if (*table->columns[i].heading == '\0'
        || table->columns[i].filled + table->columns[i].numbers < 2
        || table->columns[i].troops + table->columns[i].numbers < table->columns[i].filled)
      return FALSE;
  return TRUE;
}

/* Commas and semicolons divide running text too, but there a name has no cell to itself. */
static gboolean
is_table (const MootCsv *csv, const MootArmyColumns *table)
{
  guint listing = 0, named = 0;

  if (count_role (table, MOOT_ARMY_COLUMN_TROOPS) + count_role (table, MOOT_ARMY_COLUMN_TALLY)
          + count_role (table, MOOT_ARMY_COLUMN_GENERAL)
      == 0)
    return FALSE;
  if (count_role (table, MOOT_ARMY_COLUMN_COUNT) + count_role (table, MOOT_ARMY_COLUMN_TALLY) > 0
      || (table->header != NULL && rate_header (table->header, NULL) > 2)
      || (table->layout == MOOT_ARMY_A_COLUMN && csv->separator != ','))
    return TRUE;
  for (guint i = table->first_row; i < MIN (csv->rows->len, ROWS_SAMPLED); i++)
    {
      const MootCsvRow *row = csv->rows->pdata[i];
      guint first = 0;

      while (first < row->n_cells && !moot_army_glance_is_troops (glance_at (row->cells[first])))
        first++;
      listing += first < row->n_cells;
      named += first < row->n_cells && first > 0 && strchr (row->cells[first], ':') == NULL;
    }
  return named * 2 > listing || (table->layout == MOOT_ARMY_A_COLUMN && is_all_troops (table));
}

MootArmyColumns *
moot_army_columns_find (const MootCsv *csv)
{
  guint width = 0;

  for (guint i = 0; i < csv->rows->len; i++)
    width = MAX (width, ((const MootCsvRow *) csv->rows->pdata[i])->n_cells);
  if (width < 2)
    return NULL;

  g_autofree MootArmyColumns *table = g_malloc0 (sizeof *table + width * sizeof *table->columns);

  table->n_columns = (int) width;
  find_header (csv, table);
  assign_roles (csv, table);
  choose_layout (table);
  return is_table (csv, table) ? g_steal_pointer (&table) : NULL;
}
