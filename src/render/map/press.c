#include "render/map/press.h"

#include <math.h>

#include "render/path.h"

#define STAINS 48
/* As a share of the pen's width. */
#define FINEST_DETAIL 0.15
/* The edge of a stroke with less opacity than this need not be finely smoothed. */
#define FAINT 0.1

MootColour
moot_press_paint (const MootPress *press, MootPaint which, double alpha)
{
  return moot_colour_fade (moot_palette (press->theme, which), alpha);
}

gboolean
moot_press_shows (const MootPress *press, MootRect bounds, double margin)
{
  return moot_rect_overlaps (press->visible, moot_rect_grow (bounds, margin));
}

void
moot_press_stroke (const MootPress *press, MootColour colour, double width)
{
  moot_set_colour (press->cr, colour);
  cairo_set_line_width (press->cr, width);
  if (colour.alpha < FAINT)
    cairo_set_antialias (press->cr, CAIRO_ANTIALIAS_FAST);
  cairo_stroke (press->cr);
  cairo_set_antialias (press->cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* Wide strokes are costly, so this leaves out the stretches that cannot be seen, and the detail
 * that is much finer than the pen. */
void
moot_press_stroke_lines (const MootPress *press, const GPtrArray *lines, gboolean closed,
                         MootColour colour, double width)
{
  for (guint part = 0; part < lines->len; part++)
    {
      const MootLine *line = lines->pdata[part];
      const guint last = line->len - (closed ? 0 : 1);
      MootSpot from = moot_line_spot (line, 0);
      gboolean joined = FALSE;

      for (guint i = 1; i <= last; i++)
        {
          const MootSpot to = moot_line_spot (line, i % line->len);
          const double across = fabs (to.x - from.x), down = fabs (to.y - from.y);

          if (i < last && across + down < width * FINEST_DETAIL)
            continue;

          const gboolean seen = moot_press_shows (
              press, moot_rect_around (moot_spot_between (from, to, 0.5), across, down), width);

          if (seen && !joined)
            cairo_move_to (press->cr, from.x, from.y);
          if (seen)
            cairo_line_to (press->cr, to.x, to.y);
          joined = seen;
          from = to;
        }
    }
  moot_press_stroke (press, colour, width);
}

void
moot_press_clip_to (const MootPress *press, MootRect bounds)
{
  const MootRect round = moot_rect_grow (bounds, 2 * press->line);

  cairo_rectangle (press->cr, round.x, round.y, round.width, round.height);
  cairo_set_antialias (press->cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (press->cr);
  cairo_set_antialias (press->cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* Faint stains, darker towards the edges, stretched from a tiny picture. */
cairo_pattern_t *
moot_press_make_paper (const MootPress *press)
{
  cairo_surface_t *stains = cairo_image_surface_create (CAIRO_FORMAT_RGB24, STAINS, STAINS);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (stains);
  const MootColour paper = moot_press_paint (press, MOOT_PAINT_PAPER, 1),
                   stain = moot_press_paint (press, MOOT_PAINT_RELIEF, 1);

  for (int y = 0; y < STAINS; y++)
    for (int x = 0; x < STAINS; x++)
      {
        const double across = (double) x / STAINS - 0.5, down = (double) y / STAINS - 0.5;
        const double out = across * across + down * down;
        const MootColour aged =
            moot_colour_mix (paper, stain, 0.035 * moot_jitter (x, y) + 0.6 * out * out);

        *pixels++ = (guint32) (aged.red * 255.99) << 16 | (guint32) (aged.green * 255.99) << 8
                    | (guint32) (aged.blue * 255.99);
      }
  cairo_surface_mark_dirty (stains);

  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (stains);

  cairo_pattern_set_matrix (pattern, &(cairo_matrix_t){ .xx = STAINS / press->geography->width,
                                                        .yy = STAINS / press->geography->height });
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_BILINEAR);
  cairo_surface_destroy (stains);
  return pattern;
}

/* Each line is what a narrower stroke leaves of a wider one. */
void
moot_press_line_water (const MootPress *press, const GPtrArray *shore, int count)
{
  const MootColour water = moot_press_paint (press, MOOT_PAINT_WATER, 1);
  const MootColour ink = moot_press_paint (press, MOOT_PAINT_WATER_INK, 1);

  for (int ring = count; ring > 0; ring--)
    {
      double width = (4.5 * ring + 0.8 * ring * ring) * press->line;
      double near = 1 - (double) ring / (MOOT_WATER_LINES + 1);

      moot_press_stroke_lines (press, shore, FALSE,
                               moot_colour_mix (water, ink, 0.12 + 0.45 * near),
                               width + 1.3 * press->line);
      moot_press_stroke_lines (press, shore, FALSE, moot_colour_mix (water, ink, 0.12 * near),
                               width);
    }
}
