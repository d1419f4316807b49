/* Outlines for Cairo. Each function adds to the current path. */
#pragma once

#include <cairo.h>

/* Follows @outline, a constant in the style of SVG with whole, absolute coordinates:
 * "M x y", "L x y ...", "Q cx cy x y ...", "C ax ay bx by x y ...", "Z", and "O x y radius". */
void moot_path_outline (cairo_t *cr, const char *outline);

void moot_path_circle (cairo_t *cr, double x, double y, double radius);
void moot_path_rounded (cairo_t *cr, double x, double y, double width, double height,
                        double radius);
