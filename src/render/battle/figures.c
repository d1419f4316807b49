#include "render/battle/figures.h"

#include "render/battle/troops.h"
#include "render/path.h"

#define OUTLINE 4.0

/* A layer is outlined as a whole, so that its parts join without seams. */
static void
draw_layer (cairo_t *cr, const MootFigurePart *parts, MootColour livery)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  moot_set_colour (cr, moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_BLACK));
  for (const MootFigurePart *part = parts; part->path != NULL; part++)
    {
      moot_path_outline (cr, part->path);
      cairo_set_line_width (cr,
                            part->width > 0 ? part->width + MIN (OUTLINE, part->width) : OUTLINE);
      cairo_stroke (cr);
    }
  for (const MootFigurePart *part = parts; part->path != NULL; part++)
    {
      moot_set_colour (cr, part->paint == MOOT_PAINT_LIVERY
                               ? livery
                               : moot_palette (MOOT_THEME_LIGHT, part->paint));
      moot_path_outline (cr, part->path);
      cairo_set_line_width (cr, part->width);
      (part->width > 0 ? cairo_stroke : cairo_fill) (cr);
    }
}

void
moot_figure_draw (cairo_t *cr, const char *symbol, MootColour livery)
{
  const MootFigure *figure = moot_figures;

  while (figure->symbol != NULL && g_strcmp0 (figure->symbol, symbol) != 0)
    figure++;
  for (int file = figure->files - 1; file >= 0; file--)
    {
      cairo_save (cr);
      cairo_translate (cr, figure->spacing * (file - (figure->files - 1) / 2.0), 0);
      for (int layer = 0; layer < MOOT_FIGURE_LAYERS && figure->layers[layer] != NULL; layer++)
        draw_layer (cr, figure->layers[layer], livery);
      cairo_restore (cr);
    }
}

void
moot_figure_draw_flag (cairo_t *cr, MootColour livery)
{
  cairo_save (cr);
  draw_layer (cr, moot_figure_flag, livery);
  cairo_restore (cr);
}
