#include "base/outline.h"

#include <math.h>

/* The search for a middle tries this many rows across each of this many parts. */
#define ROWS_TRIED 11
#define PARTS_TRIED 4
/* The room that it will give up, for each step nearer to the centre of a part. */
#define PULL_OF_CENTRE 0.12

void
moot_bounds_add (MootBounds *bounds, MootPoint point)
{
  bounds->low = (MootPoint){ MIN (bounds->low.x, point.x), MIN (bounds->low.y, point.y) };
  bounds->high = (MootPoint){ MAX (bounds->high.x, point.x), MAX (bounds->high.y, point.y) };
}

gboolean
moot_bounds_contain (MootBounds bounds, MootPoint point)
{
  return point.x >= bounds.low.x && point.x <= bounds.high.x && point.y >= bounds.low.y
         && point.y <= bounds.high.y;
}

MootRing *
moot_ring_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MootPoint));
}

void
moot_ring_add (MootRing *ring, MootPoint point)
{
  g_array_append_val (ring, point);
}

MootBounds
moot_ring_bounds (const MootRing *ring)
{
  MootBounds bounds = MOOT_NO_BOUNDS;

  for (guint i = 0; i < ring->len; i++)
    moot_bounds_add (&bounds, moot_ring_point (ring, i));
  return bounds;
}

static gint64
cross (MootPoint a, MootPoint b)
{
  return (gint64) a.x * b.y - (gint64) a.y * b.x;
}

double
moot_ring_signed_area (const MootRing *ring)
{
  double twice = 0;

  for (guint i = 0, j = ring->len - 1; i < ring->len; j = i++)
    twice += (double) cross (moot_ring_point (ring, j), moot_ring_point (ring, i));
  return twice / 2;
}

gboolean
moot_ring_contains (const MootRing *ring, MootPoint point)
{
  gboolean inside = FALSE;

  for (guint i = 0, j = ring->len - 1; i < ring->len; j = i++)
    {
      const MootPoint a = moot_ring_point (ring, j), b = moot_ring_point (ring, i);

      if ((a.y > point.y) == (b.y > point.y))
        continue;

      const gint64 side = cross (moot_point_towards (a, b), moot_point_towards (a, point));

      inside ^= b.y > a.y ? side > 0 : side < 0;
    }
  return inside;
}

/* The square of the distance from @point to the edge, exactly the same from either end. */
static double
edge_distance2 (MootPoint a, MootPoint b, MootPoint point)
{
  const MootPoint edge = moot_point_towards (a, b), offset = moot_point_towards (a, point);
  const gint64 along = moot_point_dot (edge, offset), length2 = moot_point_dot (edge, edge);

  if (along <= 0 || along >= length2)
    return (double) moot_point_distance2 (along <= 0 ? a : b, point);

  const double across = (double) cross (edge, offset);

  return across * across / (double) length2;
}

static gboolean
comes_before (MootPoint a, MootPoint b)
{
  return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/* The point between @first and @last that lies farthest from the edge that would join them. */
static guint
find_farthest (const MootRing *ring, guint first, guint last, double *distance2)
{
  const MootPoint a = moot_ring_point (ring, first), b = moot_ring_point (ring, last % ring->len);
  guint farthest = first;

  *distance2 = -1;
  for (guint i = first + 1; i < last; i++)
    {
      const double here = edge_distance2 (a, b, moot_ring_point (ring, i));

      if (here > *distance2
          || (here == *distance2
              && comes_before (moot_ring_point (ring, i), moot_ring_point (ring, farthest))))
        {
          *distance2 = here;
          farthest = i;
        }
    }
  return farthest;
}

/* Douglas and Peucker's method. */
MootRing *
moot_ring_simplify (const MootRing *ring, MootOutlineKind kind, double tolerance)
{
  if (ring->len <= kind)
    return g_array_copy ((MootRing *) ring);

  MootRing *simple = moot_ring_new ();
  const guint end = kind == MOOT_OUTLINE_CLOSED ? ring->len : ring->len - 1;
  g_autofree guint *ahead = g_new (guint, end); /* a stack of the points yet to be reached */
  guint waiting = 0, here = 0;

  ahead[waiting++] = end;
  while (waiting > 0)
    {
      double distance2;
      const guint farthest = find_farthest (ring, here, ahead[waiting - 1], &distance2);
      const gboolean too_few = simple->len + waiting + (kind == MOOT_OUTLINE_OPEN) < kind;

      if (farthest != here && (too_few || distance2 > tolerance * tolerance))
        ahead[waiting++] = farthest;
      else
        {
          moot_ring_add (simple, moot_ring_point (ring, here));
          here = ahead[--waiting];
        }
    }
  if (kind == MOOT_OUTLINE_OPEN)
    moot_ring_add (simple, moot_ring_point (ring, end));
  return simple;
}

MootOutline *
moot_outline_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}

MootRing *
moot_outline_add_ring (MootOutline *outline)
{
  MootRing *ring = moot_ring_new ();

  g_ptr_array_add (outline, ring);
  return ring;
}

MootBounds
moot_outline_bounds (const MootOutline *outline)
{
  MootBounds bounds = MOOT_NO_BOUNDS;

  for (guint part = 0; part < outline->len; part++)
    for (guint i = 0; i < moot_outline_ring (outline, part)->len; i++)
      moot_bounds_add (&bounds, moot_ring_point (moot_outline_ring (outline, part), i));
  return bounds;
}

gboolean
moot_outline_contains (const MootOutline *outline, MootPoint point)
{
  gboolean inside = FALSE;

  for (guint part = 0; part < outline->len; part++)
    inside ^= moot_ring_contains (moot_outline_ring (outline, part), point);
  return inside;
}

double
moot_outline_distance (const MootOutline *outline, MootPoint point)
{
  double least = INFINITY;

  for (guint part = 0; part < outline->len; part++)
    {
      const MootRing *ring = moot_outline_ring (outline, part);

      for (guint i = 0, j = ring->len - 1; i < ring->len; j = i++)
        {
          const double here =
              edge_distance2 (moot_ring_point (ring, j), moot_ring_point (ring, i), point);

          least = MIN (least, here);
        }
    }
  return sqrt (least);
}

MootOutline *
moot_outline_simplify (const MootOutline *outline, MootOutlineKind kind, double tolerance)
{
  MootOutline *simple = moot_outline_new ();

  for (guint part = 0; part < outline->len; part++)
    g_ptr_array_add (simple,
                     moot_ring_simplify (moot_outline_ring (outline, part), kind, tolerance));
  return simple;
}

typedef struct
{
  const MootRing *ring;
  MootBounds bounds;
  double area;
} Part;

static int
compare_parts (gconstpointer a, gconstpointer b)
{
  const Part *one = a, *other = b;

  return (one->area < other->area) - (one->area > other->area);
}

/* Returns: (transfer full): of Part, the largest first, without those that have no points */
static GArray *
rank_parts (const MootOutline *outline)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));

  for (guint i = 0; i < outline->len; i++)
    {
      const MootRing *ring = moot_outline_ring (outline, i);
      const Part part = { ring, moot_ring_bounds (ring), fabs (moot_ring_signed_area (ring)) };

      if (ring->len > 0)
        g_array_append_val (parts, part);
    }
  g_array_sort (parts, compare_parts);
  return parts;
}

/* Parts may touch, so no one point can settle this. */
static gboolean
lies_within (const Part *inner, const Part *outer)
{
  const guint step = MAX (inner->ring->len / 7, 1);
  int votes = 0;

  if (!moot_bounds_contain (outer->bounds, inner->bounds.low)
      || !moot_bounds_contain (outer->bounds, inner->bounds.high))
    return FALSE;
  for (guint i = 0; i < inner->ring->len; i += step)
    votes += moot_ring_contains (outer->ring, moot_ring_point (inner->ring, i)) ? 1 : -1;
  return votes > 0;
}

double
moot_outline_area (const MootOutline *outline)
{
  g_autoptr (GArray) parts = rank_parts (outline);
  double area = 0;

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);
      gboolean is_hole = FALSE;

      for (guint j = 0; j < i; j++)
        is_hole ^= lies_within (part, &g_array_index (parts, Part, j));
      area += is_hole ? -part->area : part->area;
    }
  return area;
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* Finds the middle of the longest stretch of the row @y that is inside, and within @bounds. */
static gboolean
find_span (const MootOutline *outline, MootBounds bounds, int y, MootPoint *middle)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (int));
  int longest = 0;

  for (guint part = 0; part < outline->len; part++)
    {
      const MootRing *ring = moot_outline_ring (outline, part);

      for (guint i = 0, j = ring->len - 1; i < ring->len; j = i++)
        {
          const MootPoint a = moot_ring_point (ring, j), b = moot_ring_point (ring, i);

          if ((a.y > y) == (b.y > y))
            continue;

          const int x = (int) ceil (a.x + (double) (b.x - a.x) * (y - a.y) / (b.y - a.y));

          g_array_append_val (edges, x);
        }
    }
  g_array_sort (edges, compare_ints);
  for (guint i = 1; i < edges->len; i += 2)
    {
      const int left = MAX (g_array_index (edges, int, i - 1), bounds.low.x);
      const int right = MIN (g_array_index (edges, int, i), bounds.high.x);

      if (right - left > longest)
        {
          longest = right - left;
          *middle = (MootPoint){ left + longest / 2, y };
        }
    }
  return longest > 0;
}

typedef struct
{
  MootPoint point, centre;
  double room, worth;
} Place;

static gboolean
try_place (const MootOutline *outline, MootPoint point, MootPoint centre, Place *best)
{
  const double room = moot_outline_distance (outline, point);
  const double pull = PULL_OF_CENTRE * sqrt ((double) moot_point_distance2 (point, centre));
  const double worth = room - MIN (pull, room / 2);

  if (worth <= best->worth)
    return FALSE;
  *best = (Place){ point, centre, room, worth };
  return TRUE;
}

/* Each step is shorter than the room around it, so none can cross an edge. */
static void
climb (const MootOutline *outline, Place *best)
{
  static const MootPoint ways[] = { { 1, 0 }, { -1, 0 }, { 0, 1 },  { 0, -1 },
                                    { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 } };
  int step = (int) (best->room / 2);

  for (int round = 0; round < 16 && step > best->room / 20; round++)
    {
      const Place from = *best;
      gboolean moved = FALSE;

      step = MIN (step, (int) (from.room / 2));
      for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
        moved |=
            try_place (outline, moot_point_add (from.point, moot_point_scale (ways[i], step, 1)),
                       from.centre, best);
      if (!moved)
        step /= 2;
    }
}

MootPoint
moot_outline_middle (const MootOutline *outline)
{
  g_autoptr (GArray) parts = rank_parts (outline);
  Place best = { .worth = -1 };

  if (parts->len > 0)
    best.point = moot_ring_point (g_array_index (parts, Part, 0).ring, 0);
  for (guint i = 0; i < MIN (parts->len, PARTS_TRIED); i++)
    {
      const MootBounds bounds = g_array_index (parts, Part, i).bounds;
      const MootPoint centre = moot_point_scale (moot_point_add (bounds.low, bounds.high), 1, 2);

      for (int row = 1; row <= ROWS_TRIED; row++)
        {
          const int y = bounds.low.y + (bounds.high.y - bounds.low.y) * row / (ROWS_TRIED + 1);
          MootPoint point;

          if (find_span (outline, bounds, y, &point))
            try_place (outline, point, centre, &best);
        }
    }
  climb (outline, &best);
  return best.point;
}
