/* A stand: a base in its army's colour, with a pale bar and a point along its front edge, and
 * troops who stay upright whichever way it faces. */
#pragma once

#include "render/battle/style.h"

/* No part of a stand's picture lies farther from its centre than this, in the cairo_t's units. */
double moot_stand_reach (const MootFieldStyle *style, const MootBox *box);

/* Draws @piece where its box is, whatever its status. */
void moot_draw_stand (cairo_t *cr, const MootFieldStyle *style, const MootScenePiece *piece);

/* Draws the trace that @piece leaves where it fell. */
void moot_draw_fallen_stand (cairo_t *cr, const MootFieldStyle *style, const MootScenePiece *piece);

/* Draws one stand of the campaign stand type @type in the square from the origin to @size, @size.
 * @emblem may be NULL. */
void moot_draw_stand_icon (cairo_t *cr, const char *type, gboolean general, MootColour colour,
                           const char *emblem, double size);
