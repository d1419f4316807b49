/* Scenery is scattered by position alone, so any part of a field can be drawn by itself and still
 * join its neighbours. */
#pragma once

#include "render/palette.h"

/* Draws one thing at the origin. @luck is its own fixed number from 0 to 1. */
typedef void (*MootScatterFunc) (cairo_t *cr, MootTheme theme, double luck);

/* Calls @draw about once for each square of side @pitch in the rectangle, unless that spot is well
 * outside the clip. It draws in units of a hundredth of @pitch, upright. */
void moot_scatter (cairo_t *cr, MootTheme theme, const cairo_rectangle_t *area, double pitch,
                   MootScatterFunc draw);

/* Another number from 0 to 1, unrelated to @luck and to that of any other @salt. */
double moot_more_luck (double luck, int salt);
