#include "content/csv.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "base/text.h"

/* In the order that breaks a tie: decimal commas divide rows as evenly as semicolons do. */
#define SEPARATORS "\t;,|"
#define ROWS_SAMPLED 200
#define MINUS_SIGN "−"

typedef struct
{
  const char *at;
  int line;
  char separator;
  const char *file;
} Reader;

static void
free_row (gpointer data)
{
  MootCsvRow *row = data;

  g_strfreev (row->cells);
  g_free (row);
}

void
moot_csv_free (MootCsv *csv)
{
  g_ptr_array_unref (csv->rows);
  g_free (csv);
}

/* Returns: the separator that the first line names, or '\0' */
static char
named_separator (const char *text)
{
  const char *word = text + (*text == '"');

  return g_ascii_strncasecmp (word, "sep=", 4) == 0
                 && (g_ascii_ispunct (word[4]) || word[4] == '\t')
             ? word[4]
             : '\0';
}

static const char *
skip_spaces (const char *text)
{
  return text + strspn (text, " ");
}

static gboolean
ends_cell (const Reader *reader, char letter)
{
  return letter == reader->separator || letter == '\n' || letter == '\0';
}

/* Returns: (nullable): the quote that closes the one at @open */
static const char *
find_closing_quote (const char *open)
{
  const char *quote = strchr (open + 1, '"');

  while (quote != NULL && quote[1] == '"')
    quote = strchr (quote + 2, '"');
  return quote;
}

/* Leaves the reader at whatever ends the cell. Returns: (transfer full) (nullable) */
static char *
read_cell (Reader *reader, GError **error)
{
  const char *start = skip_spaces (reader->at);
  const char *close = *start == '"' ? find_closing_quote (start) : NULL;

  if (*start == '"' && close == NULL)
    {
      g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                   _ ("%s:%d: A quotation mark opens a cell, and none closes it"), reader->file,
                   reader->line);
      return NULL;
    }
  /* In `"Iron" Henry` the quotes are part of the text. */
  if (close == NULL || !ends_cell (reader, *skip_spaces (close + 1)))
    {
      while (!ends_cell (reader, *reader->at))
        reader->at++;
      return g_strstrip (g_strndup (start, MAX (reader->at - start, 0)));
    }

  GString *cell = g_string_sized_new (close - start);

  for (const char *c = start + 1; c < close; c += *c == '"' ? 2 : 1)
    {
      g_string_append_c (cell, *c);
      reader->line += *c == '\n';
    }
  reader->at = skip_spaces (close + 1);
  return g_strstrip (g_string_free (cell, FALSE));
}

/* Returns: (transfer full) (nullable): every cell of the next row, empty ones too */
static GPtrArray *
read_row (Reader *reader, GError **error)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (gboolean more = TRUE; more;)
    {
      char *cell = read_cell (reader, error);

      if (cell == NULL)
        return NULL;
      /* A spreadsheet may pad each row out to its last column. */
      if (cells->len < MOOT_CSV_MOST_COLUMNS || *cell != '\0')
        g_ptr_array_add (cells, cell);
      else
        g_free (cell);
      if (cells->len > MOOT_CSV_MOST_COLUMNS)
        {
          g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                       _ ("%s:%d: There are too many columns: the limit is %d"), reader->file,
                       reader->line, MOOT_CSV_MOST_COLUMNS);
          return NULL;
        }
      more = *reader->at == reader->separator;
      reader->at += *reader->at != '\0';
    }
  reader->line++;
  return g_steal_pointer (&cells);
}

/* Each row that @separator divides counts once, and again if it is of the commonest width. Tabs
 * count double, as they are hardly ever part of a cell. */
static guint
score_separator (const char *text, char separator)
{
  Reader reader = { text, 1, separator, "" };
  guint widths[MOOT_CSV_MOST_COLUMNS + 1] = { 0 }, divided = 0, commonest = 0;

  for (int rows = 0; rows < ROWS_SAMPLED && *reader.at != '\0'; rows++)
    {
      g_autoptr (GPtrArray) cells = read_row (&reader, NULL);

      if (cells == NULL)
        break;
      if (cells->len > 1)
        {
          divided++;
          widths[cells->len]++;
          commonest = MAX (commonest, widths[cells->len]);
        }
    }
  return (divided + commonest) * (separator == '\t' ? 2 : 1);
}

char
moot_csv_guess_separator (const char *text)
{
  char best = ',';
  guint best_score = 0;

  if (named_separator (text) != '\0')
    return named_separator (text);
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      const guint score = score_separator (text, *separator);

      if (score > best_score)
        {
          best = *separator;
          best_score = score;
        }
    }
  return best;
}

static void
add_row (MootCsv *csv, GPtrArray *cells, int line)
{
  while (cells->len > 0 && *(const char *) cells->pdata[cells->len - 1] == '\0')
    g_ptr_array_remove_index (cells, cells->len - 1);
  if (cells->len == 0)
    return;

  MootCsvRow *row = g_new (MootCsvRow, 1);

  row->line = line;
  row->n_cells = cells->len;
  g_ptr_array_add (cells, NULL);
  row->cells = (GStrv) g_ptr_array_steal (cells, NULL);
  g_ptr_array_add (csv->rows, row);
}

MootCsv *
moot_csv_parse_with (const char *text, char separator, const char *file, GError **error)
{
  g_autoptr (MootCsv) csv = g_new (MootCsv, 1);
  Reader reader = { text, 1, separator, file };

  csv->separator = separator;
  csv->rows = g_ptr_array_new_with_free_func (free_row);
  if (named_separator (text) != '\0')
    reader.at += strcspn (text, "\n");
  while (*reader.at != '\0')
    {
      const int line = reader.line;
      g_autoptr (GPtrArray) cells = read_row (&reader, error);

      if (cells == NULL)
        return NULL;
      add_row (csv, cells, line);
      if (csv->rows->len > MOOT_CSV_MOST_ROWS)
        {
          g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                       _ ("%s:%d: There are too many rows: the limit is %d"), file, line,
                       MOOT_CSV_MOST_ROWS);
          return NULL;
        }
    }
  return g_steal_pointer (&csv);
}

MootCsv *
moot_csv_parse (const char *text, const char *file, GError **error)
{
  return moot_csv_parse_with (text, moot_csv_guess_separator (text), file, error);
}

const char *
moot_csv_cell (const MootCsvRow *row, int column)
{
  return column >= 0 && (guint) column < row->n_cells ? row->cells[column] : "";
}

/* Returns: (transfer full) */
static char *
heading_key (const char *heading)
{
  char *key = moot_text_fold (heading), *to = key;

  for (const char *c = key; *c != '\0'; c++)
    if (!g_ascii_isspace (*c) && !g_ascii_ispunct (*c))
      *to++ = *c;
  *to = '\0';
  return key;
}

int
moot_csv_find_column (const MootCsvRow *row, const char *const *headings)
{
  g_auto (GStrv) keys = g_new0 (char *, row->n_cells + 1);
  int column = -1;

  for (guint i = 0; i < row->n_cells; i++)
    keys[i] = heading_key (row->cells[i]);
  for (int i = 0; column < 0 && headings[i] != NULL; i++)
    {
      g_autofree char *wanted = heading_key (headings[i]);

      if (*wanted != '\0')
        column = moot_names_find ((const char *const *) keys, wanted);
    }
  return column;
}

/* Returns: (nullable): the last point or comma, unless it is one of several that group thousands */
static const char *
find_decimal_mark (const char *cell)
{
  const char *last = NULL;

  for (const char *c = cell; *c != '\0'; c++)
    if (*c == '.' || *c == ',')
      last = c;
  return last != NULL && strchr (cell, *last) == last ? last : NULL;
}

gboolean
moot_csv_number (const char *cell, double *number)
{
  const gboolean minus = g_str_has_prefix (cell, MINUS_SIGN);
  const char *decimal = find_decimal_mark (cell);
  g_autoptr (GString) plain = g_string_new (minus ? "-" : "");
  char *end = NULL;

  for (const char *c = cell + (minus ? strlen (MINUS_SIGN) : 0); *c != '\0'; c++)
    if (c == decimal)
      g_string_append_c (plain, '.');
    else if (strchr ("0123456789+-eE", *c) != NULL)
      g_string_append_c (plain, *c);
    else if (strchr (".,' ", *c) == NULL || c == cell || !g_ascii_isdigit (c[-1])
             || strspn (c + 1, "0123456789") != 3)
      return FALSE;
  *number = g_ascii_strtod (plain->str, &end);
  return end > plain->str && *end == '\0' && isfinite (*number);
}
