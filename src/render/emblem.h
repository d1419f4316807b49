/* The heraldic charges that tell sides apart without colour. */
#pragma once

#include "render/palette.h"

/* The emblems that can be drawn, NULL-terminated: "eagle", "horse-tail" and so on. */
extern const char *const moot_emblem_names[];

/* Draws @emblem in a square of @size centred on @x,@y. NULL or an unknown name gives a lozenge. */
void moot_draw_emblem (cairo_t *cr, const char *emblem, double x, double y, double size,
                       MootColour colour);

/* Draws a shield of @colour bearing @emblem, @height tall and 5/6 as wide, centred on @x,@y. */
void moot_draw_shield (cairo_t *cr, const char *emblem, double x, double y, double height,
                       MootColour colour);
