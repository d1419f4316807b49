#include "render/document/typeset.h"

#define SIZE 8.5
#define LEADING 11.0
#define PADDING 2.0
#define GUTTER 9.0
/* A longer word is broken, so that one name cannot squeeze every other column. */
#define LONGEST_WORD 90.0
/* A column that wants no more than this is not wrapped, if there is room. */
#define MODEST 110.0
/* A row of more lines may be split between pages, and a table of no more rows is not. */
#define SHORT 6

static PangoLayout *
lay_out_cell (const MootGrid *grid, guint row, guint column, double width)
{
  return moot_typeset_layout (row == 0 ? MOOT_FACE_SANS_BOLD : MOOT_FACE_SANS, SIZE,
                              moot_grid_cell (grid, row, column), width);
}

/* At a @width of 0 this is its longest word, and at -1 its whole length. */
static double
measure_cell (const MootGrid *grid, guint row, guint column, double width)
{
  g_autoptr (PangoLayout) layout = lay_out_cell (grid, row, column, width);
  int size = 0;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  pango_layout_get_size (layout, &size, NULL);
  return (double) size / PANGO_SCALE + 0.5;
}

/* Each column gets its longest word, and then a share of the rest by how much more it could use.
 * Returns: (transfer full): the width of each */
static double *
share_width (const MootGrid *grid, double width)
{
  const guint n_columns = moot_grid_width (grid);
  g_autofree double *most = g_new0 (double, n_columns);
  double *widths = g_new0 (double, n_columns);
  double all_least = 0;
  double all_modest = 0;
  double all_most = 0;

  width -= GUTTER * (n_columns - 1);
  for (guint column = 0; column < n_columns; column++)
    {
      for (guint row = 0; row < moot_grid_height (grid); row++)
        {
          const gboolean wraps = row == 0 && moot_grid_is_numeric (grid, column);
          const double word = measure_cell (grid, row, column, 0);
          const double whole = wraps ? word : measure_cell (grid, row, column, -1);

          widths[column] = MAX (widths[column], MIN (word, LONGEST_WORD));
          most[column] = MAX (most[column], MIN (whole, width));
        }
      all_modest += MIN (most[column], MODEST);
      all_least += widths[column];
      all_most += most[column];
    }
  if (all_modest < width)
    {
      all_least = all_modest;
      for (guint column = 0; column < n_columns; column++)
        widths[column] = MIN (most[column], MODEST);
    }
  for (guint column = 0; column < n_columns; column++)
    if (all_most <= width)
      widths[column] = most[column] * width / all_most;
    else if (all_least >= width)
      widths[column] *= width / all_least;
    else
      widths[column] +=
          (most[column] - widths[column]) * (width - all_least) / (all_most - all_least);
  return widths;
}

/* Returns: (transfer none): its last slice */
static MootSlice *
add_row (const MootGalley *galley, const MootGrid *grid, guint row, const double *widths,
         const MootSlice *headings)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_object_unref);
  MootSlice *slice = NULL;
  int n_lines = 1;

  for (guint column = 0; column < moot_grid_width (grid); column++)
    {
      g_ptr_array_add (cells, lay_out_cell (grid, row, column, widths[column]));
      n_lines = MAX (n_lines, pango_layout_get_line_count (cells->pdata[column]));
    }
  for (int line = 0; line == 0 || line < n_lines; line++)
    {
      double x = 0;

      if (line == 0 || (row > 0 && n_lines > SHORT))
        slice = moot_galley_add (galley, row == 0 ? 7 : 0, line == 0 ? PADDING : 0);
      slice->headings = headings;
      slice->height += LEADING;
      for (guint column = 0; column < cells->len; x += widths[column++] + GUTTER)
        {
          const int own_lines = pango_layout_get_line_count (cells->pdata[column]);
          const int own = row == 0 ? line - (n_lines - own_lines) : line;
          const double align = moot_grid_is_numeric (grid, column) ? 1 : 0;

          if (own >= 0 && own < own_lines)
            moot_slice_add_line (slice, cells->pdata[column], own, x + align * widths[column],
                                 slice->height - 2.5, align, MOOT_PAINT_BLACK);
        }
    }
  slice->height += PADDING;
  moot_slice_add_rule (slice, slice->height - 0.4, galley->width, row == 0 ? 0.8 : 0.2);
  return slice;
}

void
moot_typeset_table (const MootGalley *galley, const MootGrid *grid)
{
  g_autofree double *widths = share_width (grid, galley->width);
  const guint n_rows = moot_grid_height (grid);
  MootSlice *headings = add_row (galley, grid, 0, widths, NULL);
  /* In a narrow column a table is read as a whole. */
  const gboolean whole = n_rows <= SHORT || galley->width < 360;

  headings->keep = TRUE;
  for (guint row = 1; row < n_rows; row++)
    add_row (galley, grid, row, widths, headings)->keep =
        row + 1 < n_rows && (whole || row == 1 || row + 2 == n_rows);
  ((MootSlice *) galley->slices->pdata[galley->slices->len - 1])->height += 4;
}
