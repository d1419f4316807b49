/* The battlefield as a wargames table: a grass mat in a wooden frame, with each army's colour along
 * its own edge. */
#pragma once

#include "render/battle/style.h"

/* The frame's width, in field coordinates. It lies outside the field. */
int moot_field_frame (const MootScene *scene);

/* The largest scale at which the field and its frame fit in @width by @height. */
double moot_field_fit (const MootScene *scene, double width, double height);

/* Draws what never moves: the frame, turf, terrain, areas and weather. It works only inside the
 * clip. */
void moot_draw_ground (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene);

/* Draws what lies under the stands: deployment zones, and traces of the fallen. */
void moot_draw_traces (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene);

/* Draws all of @scene, as large as fits in the middle of the rectangle from the origin to @width,
 * @height. */
void moot_draw_battle (cairo_t *cr, const MootScene *scene, const MootArmyLook armies[MOOT_N_ROLES],
                       MootTheme theme, double width, double height);
