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

static inline MootPoint
moot_point_add (MootPoint a, MootPoint b)
{
  return (MootPoint){ a.x + b.x, a.y + b.y };
}

/* The vector that leads from @from to @to. */
static inline MootPoint
moot_point_towards (MootPoint from, MootPoint to)
{
  return (MootPoint){ to.x - from.x, to.y - from.y };
}

static inline gint64
moot_point_dot (MootPoint a, MootPoint b)
{
  return (gint64) a.x * b.x + (gint64) a.y * b.y;
}

/* The square of the distance, which is all that a comparison needs. */
static inline gint64
moot_point_distance2 (MootPoint a, MootPoint b)
{
  const MootPoint vector = moot_point_towards (a, b);

  return moot_point_dot (vector, vector);
}

static inline gboolean
moot_point_within (MootPoint a, MootPoint b, int distance)
{
  return moot_point_distance2 (a, b) <= (gint64) distance * distance;
}

/* @numerator / @denominator, rounded. @denominator must be positive. */
static inline gint64
moot_divide (gint64 numerator, gint64 denominator)
{
  const gint64 half = denominator / 2;

  return (numerator + (numerator < 0 ? -half : half)) / denominator;
}

/* The same direction, from 0 to 359. */
static inline int
moot_angle_normal (int degrees)
{
  if (degrees >= 0 && degrees < 360)
    return degrees;

  const int rest = degrees % 360;

  return rest < 0 ? rest + 360 : rest;
}

/* The shortest turn from @from to @to: from -179 to 180, clockwise when positive. */
int moot_angle_between (int from, int to);
/* The shortest turn from @from that leaves it parallel or square to @to: from -44 to 45. */
int moot_angle_to_square (int from, int to);
/* The cosine as x and the sine as y: the way that runs rightward along a front with that facing. */
MootPoint moot_angle_across (int degrees);
int moot_sin (int degrees);
int moot_cos (int degrees);

/* The square root, rounded down. */
int moot_root (gint64 square);

int moot_point_length (MootPoint vector);
int moot_point_distance (MootPoint a, MootPoint b);
/* The facing that points along @vector, to the nearest degree. */
int moot_point_bearing (MootPoint vector);
/* The vector of @length that points along @facing. */
MootPoint moot_point_ahead (int facing, int length);
/* @vector times @numerator / @denominator, which must be positive. */
MootPoint moot_point_scale (MootPoint vector, gint64 numerator, gint64 denominator);
/* @vector, shortened if it is longer than @length. */
MootPoint moot_point_limit (MootPoint vector, int length);
/* Turns @vector clockwise about the origin. */
MootPoint moot_point_turn (MootPoint vector, int degrees);

/* Converts between the field and a box's own frame, in which it is centred and faces up. */
MootPoint moot_box_to_field (const MootBox *box, MootPoint local);
MootPoint moot_box_from_field (const MootBox *box, MootPoint point);

MootPoint moot_box_corner (const MootBox *box, MootCorner corner);
gboolean moot_box_contains (const MootBox *box, MootPoint point);

/* @box turned clockwise about @pivot, and then moved by @shift. */
MootBox moot_box_carry (const MootBox *box, MootPoint pivot, int degrees, MootPoint shift);
gboolean moot_box_equal (const MootBox *a, const MootBox *b);
