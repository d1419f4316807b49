/* The troops themselves, drawn from the side like painted flats. Each is a list of parts in a
 * square of 100, facing right. */
#pragma once

#include "render/palette.h"

#define MOOT_FIGURE_SIZE 100.0

/* Draws the troops of @symbol: a campaign stand type, or musketeer, hussar, limber, cannon,
 * samurai, mounted-samurai, ashigaru, ashigaru-archer, chieftain, billman, man-at-arms, handgunner,
 * chariot, camel or commander. Any other gets a man with a banner. @livery colours their shields
 * and trappings. */
void moot_figure_draw (cairo_t *cr, const char *symbol, MootColour livery);

/* A general's flag, with the foot of its staff at the origin, to the same scale. */
void moot_figure_draw_flag (cairo_t *cr, MootColour livery);
