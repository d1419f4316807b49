/* Integer geometry, so that one seed gives one game on every compiler.
 *
 * x grows to the right and y down the screen. Angles are whole degrees, clockwise, with 0 facing
 * up. Rounding is to the nearest and away from zero, so a mirror or a quarter turn is exact. */
#pragma once

#include <glib.h>

/* Coordinates count 1/1024ths of a rule set's own unit: a stand length, an inch, a centimetre. */
#define MOOT_UNIT 1024
/* Sines and cosines are scaled by this. */
#define MOOT_TRIG_ONE 65536

typedef struct
{
  int x, y;
} MootPoint;

/* A rectangle at any facing. @width runs along its front edge. */
typedef struct
{
  MootPoint centre;
  int facing;
  int width, depth;
} MootBox;

/* Clockwise. Edge i runs from corner i to the next: front, right, rear, left. */
typedef enum
{
  MOOT_CORNER_FRONT_LEFT,
  MOOT_CORNER_FRONT_RIGHT,
  MOOT_CORNER_REAR_RIGHT,
  MOOT_CORNER_REAR_LEFT,
  MOOT_N_CORNERS
} MootCorner;

/* @numerator / @denominator, rounded. @denominator must be positive. */
gint64 moot_divide (gint64 numerator, gint64 denominator);

/* The same direction, from 0 to 359. */
int moot_angle_normal (int degrees);
int moot_sin (int degrees);
int moot_cos (int degrees);

/* Turns @vector clockwise about the origin. */
MootPoint moot_point_turn (MootPoint vector, int degrees);

/* Converts between the field and a box's own frame, in which it is centred and faces up. */
MootPoint moot_box_to_field (const MootBox *box, MootPoint local);
MootPoint moot_box_from_field (const MootBox *box, MootPoint point);

MootPoint moot_box_corner (const MootBox *box, MootCorner corner);
gboolean moot_box_contains (const MootBox *box, MootPoint point);
