/* How boxes meet: gaps, overlaps, sweeps and edges in contact, at any facing. */
#pragma once

#include "base/geometry.h"

/* Boxes may run this far into each other and still only be touching. It absorbs rounding, so that a
 * box slides along its neighbour's edge at any angle. */
#define MOOT_GRAZE (MOOT_UNIT / 64)
/* The whole of a sweep. */
#define MOOT_WHOLE_WAY 65536

/* Clockwise, as MootCorner. */
typedef enum
{
  MOOT_EDGE_FRONT,
  MOOT_EDGE_RIGHT,
  MOOT_EDGE_REAR,
  MOOT_EDGE_LEFT,
  MOOT_N_EDGES
} MootEdge;

/* No part of @box is farther than this from its centre. */
static inline int
moot_box_radius (const MootBox *box)
{
  return MAX (box->width, box->depth) * 3 / 4;
}

/* A cheap test, which is FALSE only if @box is farther than @distance from @point. */
static inline gboolean
moot_box_may_reach (const MootBox *box, MootPoint point, int distance)
{
  return moot_point_within (box->centre, point, moot_box_radius (box) + distance);
}

/* The width of the widest straight lane, along an edge of either, that parts two boxes. If they
 * overlap it is negative, and says how deeply. */
int moot_boxes_gap (const MootBox *a, const MootBox *b);
gboolean moot_boxes_overlap (const MootBox *a, const MootBox *b);
gboolean moot_boxes_touch (const MootBox *a, const MootBox *b, int tolerance);

/* Between nearest points; 0 if they meet. */
int moot_boxes_distance (const MootBox *a, const MootBox *b);

/* How much of @vector @box can travel before it meets @obstacle, out of MOOT_WHOLE_WAY. Sliding
 * along it is not meeting it, nor is backing out of it. */
int moot_box_sweep (const MootBox *box, MootPoint vector, const MootBox *obstacle);

/* Whether the line from @from to @to comes nearer to @box than @clearance, or enters it. */
gboolean moot_box_bars_line (const MootBox *box, MootPoint from, MootPoint to, int clearance);

/* The edge of @box that looks most nearly at @point. Front and rear win within MOOT_GRAZE. */
MootEdge moot_box_edge_towards (const MootBox *box, MootPoint point);
/* That edge as a box of no depth, facing outward. */
MootBox moot_box_edge (const MootBox *box, MootEdge edge);

/* The length over which the front edge of @box lies within @tolerance of an edge of @other.
 * @edge: (out): which edge that is */
int moot_box_front_contact (const MootBox *box, const MootBox *other, int tolerance,
                            MootEdge *edge);
