#include "base/grid.h"

MootGrid *
moot_grid_new (const char *columns, ...)
{
  MootGrid *grid = g_new0 (MootGrid, 1);
  va_list headings;

  grid->columns = g_intern_string (columns);
  grid->cells = g_ptr_array_new_with_free_func (g_free);
  va_start (headings, columns);
  for (int i = 0; columns[i] != '\0'; i++)
    moot_grid_add (grid, va_arg (headings, const char *));
  va_end (headings);
  return grid;
}

void
moot_grid_free (MootGrid *grid)
{
  g_ptr_array_unref (grid->cells);
  g_free (grid);
}

void
moot_grid_add (MootGrid *grid, const char *text)
{
  moot_grid_take (grid, g_strdup (text));
}

void
moot_grid_take (MootGrid *grid, char *text)
{
  g_ptr_array_add (grid->cells, text != NULL ? text : g_strdup (""));
}

void
moot_grid_add_int (MootGrid *grid, int number)
{
  moot_grid_take (grid, g_strdup_printf ("%d", number));
}

guint
moot_grid_width (const MootGrid *grid)
{
  return strlen (grid->columns);
}

guint
moot_grid_height (const MootGrid *grid)
{
  return grid->cells->len / moot_grid_width (grid);
}

const char *
moot_grid_cell (const MootGrid *grid, guint row, guint column)
{
  return grid->cells->pdata[row * moot_grid_width (grid) + column];
}

gboolean
moot_grid_is_numeric (const MootGrid *grid, guint column)
{
  return grid->columns[column] == 'n';
}
