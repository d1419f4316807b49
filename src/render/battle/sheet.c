#include "render/battle/sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "render/lettering.h"

/* Smaller boxes have no room for a letter or a cross. */
#define LEAST_LETTERED_CELL 9

static int
row_length (const MootTrackRow *row)
{
  return (int) strnlen (row->cells, sizeof row->cells);
}

static int
count_rows (const MootTrack *track)
{
  return MIN (track->n_rows, MOOT_MAX_TRACK_ROWS);
}

int
moot_track_columns (const MootTrack *track)
{
  int columns = 0;

  for (int row = 0; row < count_rows (track); row++)
    columns = MAX (columns, row_length (&track->rows[row]));
  return columns;
}

static void
draw_box (cairo_t *cr, double x, double y, double cell, char letter, gboolean crossed)
{
  const MootColour white = moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_WHITE);
  const MootColour black = moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_BLACK);
  const MootColour red = moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_BAD);
  const gboolean roomy = cell >= LEAST_LETTERED_CELL;

  cairo_rectangle (cr, x, y, cell, cell);
  moot_fill_and_stroke (cr,
                        moot_colour_mix (white, red,
                                         !crossed ? 0
                                         : roomy  ? 0.25
                                                  : 1),
                        black, MIN (cell * 0.14, 1));
  if (roomy && g_ascii_isgraph (letter))
    moot_draw_text (cr, &(MootLettering){ MOOT_FACE_SANS_BOLD, cell * 0.68 },
                    (const char[]){ letter, '\0' }, x + cell / 2, y + cell / 2, 0.5, black);
  if (roomy && crossed)
    {
      cairo_move_to (cr, x + cell * 0.15, y + cell * 0.15);
      cairo_rel_line_to (cr, cell * 0.7, cell * 0.7);
      cairo_rel_move_to (cr, 0, -cell * 0.7);
      cairo_rel_line_to (cr, -cell * 0.7, cell * 0.7);
      moot_set_colour (cr, red);
      cairo_set_line_width (cr, cell * 0.1);
      cairo_stroke (cr);
    }
}

void
moot_draw_track (cairo_t *cr, MootTheme theme, const MootTrack *track, double cell,
                 gboolean captions)
{
  const MootLettering lettering = { MOOT_FACE_SANS, cell * 0.66 };
  const double margin = (moot_track_columns (track) / 2.0 + 0.4) * cell;
  const MootColour ink = moot_palette (theme, MOOT_PAINT_INK);

  for (int i = 0; i < count_rows (track); i++)
    {
      const MootTrackRow *row = &track->rows[i];
      const int length = row_length (row);
      g_autofree char *left = g_utf8_make_valid (row->left, strnlen (row->left, sizeof row->left));
      g_autofree char *right =
          g_utf8_make_valid (row->right, strnlen (row->right, sizeof row->right));

      for (int box = 0; box < length; box++)
        draw_box (cr, (box - length / 2.0) * cell, i * cell, cell, row->cells[box],
                  (row->crossed >> box & 1) != 0);
      if (captions)
        {
          moot_draw_text (cr, &lettering, left, -margin, (i + 0.5) * cell, 1, ink);
          moot_draw_text (cr, &lettering, right, margin, (i + 0.5) * cell, 0, ink);
        }
    }
}

char *
moot_track_describe (const MootTrack *track)
{
  int boxes = 0, crossed = 0;

  for (int row = 0; row < count_rows (track); row++)
    for (int box = 0; box < row_length (&track->rows[row]); box++, boxes++)
      crossed += (int) (track->rows[row].crossed >> box & 1);
  return g_strdup_printf (_ ("%s: %d of %d crossed out"), track->label, crossed, boxes);
}

char *
moot_marker_describe (const MootMarker *marker)
{
  if (marker->kind == MOOT_MARKER_CASUALTIES && marker->text != NULL)
    return g_strdup_printf (_ ("Casualties: %s"), marker->text);
  if (marker->text != NULL)
    return g_strdup (marker->text);
  return g_strdup (marker->kind == MOOT_MARKER_DISORDER    ? _ ("Disordered")
                   : marker->kind == MOOT_MARKER_DEPLETION ? _ ("Depleted")
                                                           : _ ("Casualties"));
}
