/* The lines that lie between the ground and the marks. */
#pragma once

#include "render/map/layout.h"

/* Draws every standing march, and ties each banner to the middle of its area. */
void moot_draw_map_lines (cairo_t *cr, const MootMapLayout *layout, MootTheme theme);

/* A broad arrow that swells along @line and stops short of its end; @forced doubles its head. */
void moot_draw_march (cairo_t *cr, const MootLine *line, double unit, MootColour colour,
                      gboolean forced, MootTheme theme);
