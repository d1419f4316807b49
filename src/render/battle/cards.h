/* The cards that lie face up, in a row in the middle of a strip from the origin to @width, @height.
 */
#pragma once

#include "render/battle/style.h"

/* Where the card at @index goes, with its title and note beside it. */
cairo_rectangle_t moot_card_place (const MootScene *scene, guint index, double width,
                                   double height);

void moot_draw_cards (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene,
                      double width, double height);
