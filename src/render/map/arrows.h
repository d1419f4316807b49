/* The lines that lie between the ground and the marks. */
#pragma once

#include "render/map/layout.h"

/* A standing march, or what ties a banner to the middle of its area. */
typedef struct
{
  const MootMark *banner; /* NULL for a march */
  guint march;            /* its index in the layout */
  MootRect bounds;
} MootMapLine;

/* Returns: (transfer full): every MootMapLine of @layout, in the order of drawing */
GArray *moot_map_lines (const MootMapLayout *layout);
void moot_draw_map_line (cairo_t *cr, const MootMapLayout *layout, const MootMapLine *line,
                         MootTheme theme);
/* Draws them all. */
void moot_draw_map_lines (cairo_t *cr, const MootMapLayout *layout, MootTheme theme);

/* A broad arrow that swells along @line and stops short of its end; @forced doubles its head. */
void moot_draw_march (cairo_t *cr, const MootLine *line, double unit, MootColour colour,
                      gboolean forced, MootTheme theme);
