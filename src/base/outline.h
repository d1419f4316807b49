/* The shapes of a map's areas and scenery, and their text: "10,20 30,25 25,40", with a semicolon
 * between parts. A part that lies inside another is a hole in it. */
#pragma once

#include "base/geometry.h"

/* No coordinate is farther than this from zero. */
#define MOOT_MOST_COORDINATE 1000000

/* The fewest points that a part can have. */
typedef enum
{
  MOOT_OUTLINE_OPEN = 2,   /* a line, such as a river */
  MOOT_OUTLINE_CLOSED = 3, /* its last point joins its first */
} MootOutlineKind;

/* One part: MootPoint elements. */
typedef GArray MootRing;
#define moot_ring_point(ring, index) g_array_index ((ring), MootPoint, (index))

/* MootRing elements, which it owns. It may have none. */
typedef GPtrArray MootOutline;
#define moot_outline_ring(outline, index) ((MootRing *) g_ptr_array_index ((outline), (index)))

/* Both corners belong to it. Of no points at all, @low lies beyond @high. */
typedef struct
{
  MootPoint low, high;
} MootBounds;

#define MOOT_NO_BOUNDS ((MootBounds){ { G_MAXINT, G_MAXINT }, { G_MININT, G_MININT } })

void moot_bounds_add (MootBounds *bounds, MootPoint point);
gboolean moot_bounds_contain (MootBounds bounds, MootPoint point);

/* Returns: (transfer full) */
MootRing *moot_ring_new (void);
void moot_ring_add (MootRing *ring, MootPoint point);
MootBounds moot_ring_bounds (const MootRing *ring);
/* Positive if it runs clockwise on the screen. */
double moot_ring_signed_area (const MootRing *ring);
gboolean moot_ring_contains (const MootRing *ring, MootPoint point);
/* Leaves out points, straying no farther than @tolerance. An open line keeps its ends, and is the
 * same whichever way it runs; a closed one keeps three points if it had them.
 * Returns: (transfer full) */
MootRing *moot_ring_simplify (const MootRing *ring, MootOutlineKind kind, double tolerance);

/* Returns: (transfer full) */
MootOutline *moot_outline_new (void);
/* Returns: (transfer none): a new and empty last part */
MootRing *moot_outline_add_ring (MootOutline *outline);

/* Decimals are rounded, and there may be space around a comma. NULL or blank @text has no parts.
 * Returns: (transfer full) (nullable) */
MootOutline *moot_outline_parse (const char *text, MootOutlineKind kind, GError **error);
/* Returns: (transfer full) (nullable): NULL if it has no points */
char *moot_outline_print (const MootOutline *outline);

MootBounds moot_outline_bounds (const MootOutline *outline);
/* What it encloses, less its holes. */
double moot_outline_area (const MootOutline *outline);
/* Of two outlines that share an edge, a point on that edge is in just one. */
gboolean moot_outline_contains (const MootOutline *outline, MootPoint point);
/* To the nearest edge, from inside or outside. Infinite if it has no points. */
double moot_outline_distance (const MootOutline *outline, MootPoint point);
/* A point with as much room around it as can be found: the place for a name or a banner. An outline
 * that encloses nothing gives one of its own points, and an empty one 0,0. */
MootPoint moot_outline_middle (const MootOutline *outline);
/* moot_ring_simplify() on each part. Returns: (transfer full) */
MootOutline *moot_outline_simplify (const MootOutline *outline, MootOutlineKind kind,
                                    double tolerance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootRing, g_array_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootOutline, g_ptr_array_unref)
