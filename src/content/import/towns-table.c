/* Azgaar's table of towns, which it calls burgs. Its columns change with each version. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "content/csv.h"
#include "content/import/projection.h"
#include "content/import/readers.h"

#define MOST_MAGNITUDE 1e15

typedef struct
{
  const MootCsvRow *row;
  int id, name, state, capital;
  int x, y;
  MootAxes axes;
} Header;

#define find_column(row, ...) moot_csv_find_column ((row), (const char *[]){ __VA_ARGS__, NULL })

static gboolean
read_header (const MootCsvRow *row, Header *header)
{
  *header = (Header){
    .row = row,
    .id = find_column (row, "Id"),
    .name = find_column (row, "Burg", "Town", "City", "Name"),
    .state = find_column (row, "State", "State Full Name", "Side", "Owner"),
    .capital = find_column (row, "Capital"),
    .x = find_column (row, "X"),
    .y = find_column (row, "Y"),
    .axes = MOOT_AXES_Y_DOWN,
  };
  if (header->x < 0 || header->y < 0)
    {
      header->x = find_column (row, "Longitude", "Lon", "Long", "Lng");
      header->y = find_column (row, "Latitude", "Lat");
      header->axes = MOOT_AXES_GLOBE;
    }
  return header->name >= 0 && header->x >= 0 && header->y >= 0;
}

/* Returns: the index of the first row with the headings that we need, or -1 */
static int
find_header (const MootAtlas *atlas, const MootCsv *csv, Header *header, GError **error)
{
  const MootCsvRow *nearly = NULL;

  for (guint i = 0; i < MIN (csv->rows->len, 100); i++)
    if (read_header (csv->rows->pdata[i], header))
      return (int) i;
    else if (nearly == NULL && header->row->n_cells > 1
             && (header->name >= 0 || header->x >= 0 || header->y >= 0))
      nearly = header->row;
  if (nearly != NULL)
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                 _ ("%s:%d: A table of towns needs the headings Burg, Latitude and Longitude, or "
                    "Burg, X and Y"),
                 atlas->file, nearly->line);
  else
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                 _ ("%s:1: This is not a map that can be imported: a TripleA game, Azgaar’s JSON "
                    "or table of towns, or GeoJSON"),
                 atlas->file);
  return -1;
}

static gboolean
read_number (const MootAtlas *atlas, const Header *header, const MootCsvRow *row, int column,
             double *number, GError **error)
{
  const char *cell = moot_csv_cell (row, column), *heading = moot_csv_cell (header->row, column);
  const int most = column == header->y ? 90 : 360;

  if (!moot_csv_number (cell, number) || fabs (*number) > MOST_MAGNITUDE)
    return moot_bad_input (error, _ ("%s:%d: %s must be a number, not “%s”"), atlas->file,
                           row->line, heading, cell);
  if (header->axes == MOOT_AXES_GLOBE && fabs (*number) > most + 0.01)
    return moot_bad_input (error, _ ("%s:%d: %s must be from -%d to %d, not %s"), atlas->file,
                           row->line, heading, most, most, cell);
  return TRUE;
}

/* Azgaar writes "capital" for yes, and nothing for no. */
static gboolean
read_capital (const Header *header, const MootCsvRow *row, gboolean *is_capital)
{
  const char *cell = moot_csv_cell (row, header->capital);

  *is_capital = *cell != '\0';
  return moot_parse_flag (cell, "", is_capital, NULL) || *cell == '\0'
         || g_ascii_strcasecmp (cell, "capital") == 0 || g_ascii_strcasecmp (cell, "x") == 0;
}

static void
add_town (MootAtlas *atlas, const Header *header, const MootCsvRow *row, gboolean is_capital)
{
  const char *state = moot_csv_cell (row, header->state);
  const int index =
      moot_atlas_add_town (atlas, moot_csv_cell (row, header->name), (MootPoint){ 0, 0 });
  MootAtlasTown *town = moot_atlas_town (atlas, index);

  if (g_ascii_strcasecmp (state, "Neutrals") != 0)
    town->power = moot_atlas_find_power (atlas, state);
  if (town->power != MOOT_NONE && is_capital)
    moot_atlas_power (atlas, town->power)->capital = index;
}

static gboolean
read_row (MootAtlas *atlas, const Header *header, const MootCsvRow *row, GPtrArray *lines,
          GError **error)
{
  MootCoordinate place;
  gboolean is_capital;

  /* An unquoted comma in a name or a number would put every later cell under the wrong heading. */
  if (row->n_cells > header->row->n_cells
      && find_column (header->row, "Emblem", "City Generator Link", "Preview link") < 0)
    return moot_bad_input (error,
                           _ ("%s:%d: This row has more cells than there are headings. Put a name "
                              "or a number that holds the separator in quotes"),
                           atlas->file, row->line);
  if (!read_capital (header, row, &is_capital))
    return moot_bad_input (
        error,
        _ ("%s:%d: “%s” is under the heading Capital. Is this row out of step? Put a name "
           "or a number that holds the separator in quotes"),
        atlas->file, row->line, moot_csv_cell (row, header->capital));
  if (!read_number (atlas, header, row, header->x, &place.x, error)
      || !read_number (atlas, header, row, header->y, &place.y, error))
    return FALSE;
  add_town (atlas, header, row, is_capital);
  g_ptr_array_add (lines, g_array_append_val (g_array_new (FALSE, FALSE, sizeof place), place));
  return moot_atlas_check (atlas, error);
}

static gboolean
read_rows (MootAtlas *atlas, const MootCsv *csv, guint first, const Header *header,
           GPtrArray *lines, GError **error)
{
  g_autoptr (GHashTable) row_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) skipped = g_ptr_array_new_with_free_func (g_free);

  for (guint i = first; i < csv->rows->len; i++)
    {
      const MootCsvRow *row = csv->rows->pdata[i];
      const char *id = moot_csv_cell (row, header->id);
      const MootCsvRow *earlier = *id != '\0' ? g_hash_table_lookup (row_by_id, id) : NULL;

      if (g_strv_equal ((const char *const *) row->cells,
                        (const char *const *) (earlier != NULL ? earlier : header->row)->cells))
        g_ptr_array_add (skipped, g_strdup_printf ("%d", row->line));
      else if (earlier != NULL)
        return moot_bad_input (error, _ ("%s:%d: The town on line %d already has the id %s"),
                               atlas->file, row->line, earlier->line, id);
      else if (!read_row (atlas, header, row, lines, error))
        return FALSE;
      else
        g_hash_table_insert (row_by_id, (gpointer) id, (gpointer) row);
    }
  moot_atlas_note_list (
      atlas, skipped,
      ngettext ("This line repeats an earlier one, and is left out:",
                "These lines repeat earlier ones, and are left out:", skipped->len));
  return lines->len > 0
         || moot_bad_input (error, _ ("%s:%d: There are no towns under these headings"),
                            atlas->file, header->row->line);
}

gboolean
moot_read_towns_table (MootAtlas *atlas, const char *text, GError **error)
{
  g_autoptr (MootCsv) csv = moot_csv_parse (text, atlas->file, error);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Header header = { 0 };
  const int top = csv != NULL ? find_header (atlas, csv, &header, error) : -1;

  if (top < 0 || !read_rows (atlas, csv, top + 1, &header, lines, error))
    return FALSE;
  atlas->size = moot_project (lines, header.axes).size;
  for (guint i = 0; i < lines->len; i++)
    moot_atlas_town (atlas, i)->point =
        moot_coordinate_to_point (g_array_index ((GArray *) lines->pdata[i], MootCoordinate, 0), 1);
  moot_atlas_surround_towns (atlas);
  moot_atlas_join_near (atlas);
  return TRUE;
}
