#include "content/army/table.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "content/army/book.h"
#include "content/army/columns.h"
#include "content/army/notation.h"
#include "content/army/tokens.h"

static MootArmyList *
add_list (GPtrArray *lists, const char *name, int line)
{
  MootArmyList *list = moot_army_list_new (name, line);

  g_ptr_array_add (lists, list);
  return list;
}

static gboolean
starts_with_number (const char *cell)
{
  g_autoptr (GArray) tokens = moot_army_tokens (cell, 1);

  return g_array_index (tokens, MootArmyToken, 0).kind == MOOT_WORD_NUMBER
         || (tokens->len == 3 && g_array_index (tokens, MootArmyToken, 1).kind == MOOT_WORD_NUMBER);
}

/* Reads a cell that says how many. Returns: -1 if it is not a number, such as "2-4" or "three" */
static int
read_count (MootArmyList *list, const MootCsvRow *row, const char *cell)
{
  double number = 0;
  const gboolean plain = moot_csv_number (cell, &number);

  if (!plain && (*cell == '\0' || starts_with_number (cell)))
    return -1;
  if (plain && number >= 0 && number <= MOOT_ARMY_MOST_STANDS && number == (int) number)
    return (int) number;
  moot_army_list_fail (list, row->line, _ ("A count must be a whole number from 0 to %d, not “%s”"),
                       MOOT_ARMY_MOST_STANDS, cell);
  return 0;
}

/* Adds @troops to @text, as many as the cell @count says, less @fewer. */
static void
append_counted (GString *text, MootArmyList *list, const MootCsvRow *row, const char *count,
                const char *troops, int fewer)
{
  const int number = read_count (list, row, count);
  const char *comma = text->len > 0 ? ", " : "";
  /* What has one count is one troop, so a line break in it only wraps the cell. */
  g_autofree char *unwrapped = g_strdelimit (g_strdup (troops), "\r\n", ' ');

  if (number > fewer)
    g_string_append_printf (text, "%s%dx %s", comma, number - fewer, unwrapped);
  else if (number < 0)
    g_string_append_printf (text, "%s%s%s%s", comma, count, *count != '\0' ? " " : "", troops);
}

static gboolean
says_yes (const char *cell)
{
  static const char *const marks[] = { "y", "x", "ja", "✓", "✔", NULL };
  g_autofree char *lower = g_utf8_strdown (cell, -1);
  gboolean yes = FALSE;

  return (moot_parse_flag (cell, "", &yes, NULL) && yes) || moot_names_find (marks, lower) >= 0
         || moot_army_word_kind (cell) == MOOT_WORD_GENERAL;
}

static const char *
type_of (const char *troops)
{
  g_autoptr (GArray) tokens = moot_army_tokens (troops, 1);

  for (guint i = 0; i < tokens->len; i++)
    if (g_array_index (tokens, MootArmyToken, i).kind == MOOT_WORD_TROOP)
      return g_array_index (tokens, MootArmyToken, i).word->type;
  return NULL;
}

/* Where the tallies make a whole army, the general is one of them and not one more.
 * Returns: the column that counts the general, or -1 */
static int
find_general_tally (const MootArmyColumns *table, const MootCsvRow *row, const char *general)
{
  const char *type = type_of (general);
  double total = 0, number = 0;
  int found = -1;

  for (int i = 0; type != NULL && i < table->n_columns; i++)
    if (table->columns[i].role == MOOT_ARMY_COLUMN_TALLY
        && moot_csv_number (moot_csv_cell (row, i), &number) && number > 0)
      {
        total += number;
        if (found < 0 && type_of (table->columns[i].heading) == type)
          found = i;
      }
  return total == MOOT_USUAL_ARMY_SIZE ? found : -1;
}

/* Returns: (transfer none): what the row has in the first column with @role, or "" */
static const char *
cell_with_role (const MootArmyColumns *table, const MootCsvRow *row, MootArmyColumnRole role)
{
  for (int i = 0; i < table->n_columns; i++)
    if (table->columns[i].role == role)
      return moot_army_cell (row, i);
  return "";
}

static void
append_cell (GString *text, MootArmyList *list, const MootArmyColumns *table, const MootCsvRow *row,
             int index, int general_tally)
{
  const MootArmyColumn *column = &table->columns[index];
  const char *cell = moot_army_cell (row, index);
  const char *count = moot_army_cell (row, column->count_column);
  /* A list whose commas were not quoted runs on through the columns that follow it. */
  const gboolean overflow = table->header != NULL && row->n_cells > table->header->n_cells
                            && text->len > 0 && column->role != MOOT_ARMY_COLUMN_TALLY
                            && moot_army_glance (cell).counted;

  if (*cell == '\0' && read_count (list, row, count) > 0)
    moot_army_list_fail (list, row->line, _ ("“%s” is a count with no troops"), count);
  if (*cell == '\0')
    return;
  if (column->count_column >= 0 && *count == '\0' && !moot_army_glance (cell).counted)
    moot_army_list_note (list, row->line, _ ("“%s” has no count, and is taken as one stand"), cell);
  if (column->role == MOOT_ARMY_COLUMN_TALLY)
    append_counted (text, list, row, cell, column->heading, index == general_tally);
  else if (column->role == MOOT_ARMY_COLUMN_TROOPS || column->role == MOOT_ARMY_COLUMN_GENERAL
           || overflow)
    append_counted (text, list, row, count, cell, 0);
  else if (column->role == MOOT_ARMY_COLUMN_STRAY && !g_str_equal (cell, "0"))
    moot_army_list_note (list, row->line, _ ("“%s” is not understood as troops, and is left out"),
                         *column->heading != '\0' ? column->heading : cell);
  if (column->role == MOOT_ARMY_COLUMN_GENERAL && !moot_army_glance (cell).general)
    g_string_append (text, " (Gen)");
}

static void
read_row (MootArmyList *list, const MootArmyColumns *table, const MootCsvRow *row)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const gboolean leads = says_yes (cell_with_role (table, row, MOOT_ARMY_COLUMN_LEADS));
  const int general_tally =
      find_general_tally (table, row, cell_with_role (table, row, MOOT_ARMY_COLUMN_GENERAL));

  for (int general = TRUE; general >= FALSE; general--)
    for (int i = 0; i < table->n_columns; i++)
      if ((table->columns[i].role == MOOT_ARMY_COLUMN_GENERAL) == general)
        append_cell (text, list, table, row, i, general_tally);
  if (leads && text->len > 0)
    g_string_append (text, table->layout == MOOT_TROOP_A_ROW ? " (Gen)" : ", 1 general");
  if (text->len > 0)
    moot_army_list_read (list, text->str, row->line);
}

/* A header that is printed again on every page, or a row of totals. */
static gboolean
is_no_army (const MootArmyColumns *table, const MootCsvRow *row)
{
  gboolean blank = TRUE, aside = FALSE;

  if (table->header != NULL
      && g_strv_equal ((const char *const *) row->cells,
                       (const char *const *) table->header->cells))
    return TRUE;
  for (int i = 0; i < (int) row->n_cells; i++)
    {
      const char *cell = moot_army_cell (row, i);

      if (blank && *cell != '\0')
        aside = moot_army_word_kind (cell) == MOOT_WORD_ASIDE;
      else if (aside && moot_army_glance (cell).troops > 0)
        return FALSE;
      blank &= *cell == '\0';
    }
  return blank || aside;
}

static void
read_rows (const MootCsv *csv, const MootArmyColumns *table, GPtrArray *lists)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MootArmyList *list = NULL;

  for (guint i = table->first_row; i < csv->rows->len && lists->len <= MOOT_ARMY_BOOK_MOST_LISTS;
       i++)
    {
      const MootCsvRow *row = csv->rows->pdata[i];
      const char *name = moot_army_cell (row, table->name_column);

      if (is_no_army (table, row))
        continue;
      if (table->layout == MOOT_ARMY_A_ROW)
        list = add_list (lists, name, row->line);
      else if (list == NULL || *name != '\0')
        {
          char *key = g_strstrip (g_strdelimit (moot_text_fold (name), ".", ' '));

          list = g_hash_table_lookup (by_name, key);
          if (list == NULL)
            list = add_list (lists, name, row->line);
          g_hash_table_insert (by_name, key, list);
        }
      read_row (list, table, row);
    }
}

/* A column of numbers counts the troops that are named in the nearest column before it. */
static void
read_columns (const MootCsv *csv, const MootArmyColumns *table, GPtrArray *lists)
{
  for (int i = 0, types = -1; i < table->n_columns; i++)
    {
      const MootArmyColumn *column = &table->columns[i];
      const gboolean listed = column->role == MOOT_ARMY_COLUMN_TROOPS;

      if (listed && column->counted == 0)
        types = i;
      if (types == i || column->filled == 0 || column->meaning != MOOT_WORD_UNKNOWN)
        continue;

      MootArmyList *list = add_list (lists, column->heading, table->header->line);

      for (guint j = table->first_row; j < csv->rows->len; j++)
        {
          const MootCsvRow *row = csv->rows->pdata[j];
          const char *cell = moot_army_cell (row, i);
          g_autoptr (GString) text = g_string_new (NULL);

          if (*cell != '\0' && !is_no_army (table, row))
            append_counted (text, list, row, listed ? "" : cell,
                            listed ? cell : moot_army_cell (row, types), 0);
          if (text->len > 0)
            moot_army_list_read (list, text->str, row->line);
        }
    }
}

/* Returns: (transfer full) (nullable): the columns of @text with every quotation mark taken out */
static MootArmyColumns *
find_columns_unquoted (const char *text)
{
  g_autofree char *plain = g_strdelimit (g_strdup (text), "\"", ' ');
  g_autoptr (MootCsv) csv = moot_csv_parse (plain, "", NULL);

  return csv != NULL ? moot_army_columns_find (csv) : NULL;
}

gboolean
moot_army_table_read (const char *text, const char *file, GPtrArray *lists, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MootCsv) csv = moot_csv_parse (text, file, &cause);
  g_autofree MootArmyColumns *table =
      csv != NULL ? moot_army_columns_find (csv) : find_columns_unquoted (text);

  if (table == NULL)
    return FALSE;
  if (csv == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (table->layout == MOOT_ARMY_A_COLUMN)
    read_columns (csv, table, lists);
  else
    read_rows (csv, table, lists);
  return TRUE;
}
