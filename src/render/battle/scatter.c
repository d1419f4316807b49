#include "render/battle/scatter.h"

#include <math.h>

#include "base/chance.h"

#define LUCK_STEPS 65536
/* How far, in squares, a thing may reach from its own. */
#define REACH 2

static double
luck_of (guint64 seed, guint64 salt)
{
  return (double) (moot_seed_mix (seed, salt) % LUCK_STEPS) / LUCK_STEPS;
}

double
moot_more_luck (double luck, int salt)
{
  return luck_of ((guint64) (luck * LUCK_STEPS), salt);
}

void
moot_scatter (cairo_t *cr, MootTheme theme, const cairo_rectangle_t *area, double pitch,
              MootScatterFunc draw)
{
  const int columns = MAX ((int) round (area->width / pitch), 1);
  const int rows = MAX ((int) round (area->height / pitch), 1);
  const double across = MAX (area->width / columns, 0.01);
  const double down = MAX (area->height / rows, 0.01);
  double left, top, right, bottom;
  cairo_matrix_t matrix;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cairo_get_matrix (cr, &matrix);

  const int last_row = MIN (rows - 1, (int) ((bottom - area->y) / down) + REACH);
  const int last_column = MIN (columns - 1, (int) ((right - area->x) / across) + REACH);

  for (int row = MAX (0, (int) ((top - area->y) / down) - REACH); row <= last_row; row++)
    for (int column = MAX (0, (int) ((left - area->x) / across) - REACH); column <= last_column;
         column++)
      {
        const double luck = luck_of (row * columns + column, rows);

        cairo_save (cr);
        cairo_translate (cr, area->x + across * (column + 0.15 + 0.7 * moot_more_luck (luck, -1)),
                         area->y + down * (row + 0.15 + 0.7 * moot_more_luck (luck, -2)));
        cairo_rotate (cr, -atan2 (matrix.yx, matrix.xx));
        cairo_scale (cr, pitch / 100, pitch / 100);
        draw (cr, theme, luck);
        cairo_restore (cr);
      }
}
