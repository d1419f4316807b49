/* What is drawn over a field to help a player: the selection, handles, attacks and rout paths. */
#pragma once

#include "render/battle/style.h"

/* Where a suggested order sends a piece, or its blow. */
typedef struct
{
  MootPoint from, to;
} MootArrow;

/* The radius of a strike's marker and of a handle, in the cairo_t's units. */
double moot_marker_radius (const MootFieldStyle *style, const MootScene *scene);

/* Where the marker of each of @strikes goes: between its two pieces, and clear of the others.
 * Returns: (transfer full): a MootPoint for each MootStrike */
GArray *moot_strike_places (const MootFieldStyle *style, const MootScene *scene,
                            const GArray *strikes);

/* Marks the scene's strikes. The one at index @lit, if any, is under the pointer. */
void moot_draw_strikes (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene, int lit);
/* Draws an arrow for each of the scene's threats. */
void moot_draw_threats (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene);

/* Rings @box in @which, with a dark edge so that it shows on any ground. */
void moot_draw_ring (cairo_t *cr, const MootFieldStyle *style, const MootBox *box, MootPaint which);
/* Brightens @box, and rings it just outside where moot_draw_ring() would. */
void moot_draw_halo (cairo_t *cr, const MootFieldStyle *style, const MootBox *box);
void moot_draw_handle (cairo_t *cr, const MootFieldStyle *style, const MootHandle *handle,
                       double radius);
/* Green if it is clear, and red with a cross if it is blocked. */
void moot_draw_path (cairo_t *cr, const MootFieldStyle *style, const MootPath *path);
/* One too short to be read as an arrow is left out. */
void moot_draw_arrow (cairo_t *cr, const MootFieldStyle *style, const MootArrow *arrow);
/* The flash of a blow that lands on @box; @age runs from 0 to 1. */
void moot_draw_blow (cairo_t *cr, const MootFieldStyle *style, const MootBox *box, double age);
