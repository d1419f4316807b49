/* How a battlefield is to be drawn, and what its drawing functions share. They all draw with the
 * field's top left corner at the origin. */
#pragma once

#include "battle/scene.h"
#include "render/palette.h"

/* An army as people know it. */
typedef struct
{
  const char *name;   /* interned */
  const char *emblem; /* interned, nullable */
  MootColour colour;
} MootArmyLook;

typedef struct
{
  MootArmyLook armies[MOOT_N_ROLES];
  MootTheme theme;
  double scale; /* the cairo_t's units for one of the field's coordinates */
} MootFieldStyle;

/* The shortest side of any piece, in field coordinates. */
int moot_scene_smallest_piece (const MootScene *scene);

/* That, or more on a great table. Trees, tufts and markers are in proportion
 * to it, so that every game's field looks right. */
int moot_scene_grain (const MootScene *scene);

/* Returns: (transfer none) (nullable) */
const MootScenePiece *moot_scene_piece (const MootScene *scene, int id);

/* The upright rectangle that just holds @box, in the cairo_t's units. */
cairo_rectangle_t moot_field_bounds (const MootFieldStyle *style, const MootBox *box);

/* Moves the origin to the centre of @box and turns it to face up. Lengths are unchanged. */
void moot_field_enter_box (cairo_t *cr, const MootFieldStyle *style, const MootBox *box);
/* Adds the outline of @box, grown by @margin of the cairo_t's units, to the path. */
void moot_field_path_box (cairo_t *cr, const MootFieldStyle *style, const MootBox *box,
                          double margin);
