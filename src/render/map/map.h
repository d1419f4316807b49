/* The campaign map, drawn from a view like a page of a historical atlas. */
#pragma once

#include "campaign/view.h"
#include "render/palette.h"

/* Draws the whole map, fitted and centred, over the rectangle from 0,0 to @width,@height. Lettering
 * and symbols are sized to suit, and a thumbnail leaves out what would be too small to read. */
void moot_draw_map (cairo_t *cr, MootView *view, MootTheme theme, double width, double height);
/* The same, but without the map's picture if that has still to be decoded. */
void moot_draw_map_now (cairo_t *cr, MootView *view, MootTheme theme, double width, double height);
