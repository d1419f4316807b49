#include "campaign/map-shapes.h"

#include "campaign/map-raster.h"

gboolean
moot_bounds_overlap (MootBounds a, MootBounds b)
{
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

gboolean
moot_outlines_contain (const GPtrArray *outlines, MootPoint point)
{
  for (guint i = 0; i < outlines->len; i++)
    if (moot_outline_contains (outlines->pdata[i], point))
      return TRUE;
  return FALSE;
}

static gint64
perimeter (const MootRing *ring)
{
  gint64 length = 0;

  for (guint i = 0; i < ring->len; i++)
    length += moot_point_distance (moot_ring_point (ring, i),
                                   moot_ring_point (ring, (i + 1) % ring->len));
  return length;
}

typedef enum
{
  HOLES = -1,
  ISLANDS = 1,
} Winding;

/* Drops those of @which that are on average less than half of @gap wide. */
static void
drop_slivers (MootOutline *outline, Winding which, int gap)
{
  for (guint i = outline->len; i-- > 0;)
    {
      const gint64 size = (gint64) moot_ring_signed_area (moot_outline_ring (outline, i)) * which;

      if (size > 0 && 4 * size < gap * perimeter (moot_outline_ring (outline, i)))
        g_ptr_array_remove_index (outline, i);
    }
}

/* An island smaller than a cell may have slipped through the grid. */
static void
restore_islets (MootOutline *whole, const MootOutline *member, int pitch)
{
  for (guint i = 0; i < member->len; i++)
    {
      MootRing *ring = moot_outline_ring (member, i);
      const MootBounds bounds = moot_ring_bounds (ring);

      if (moot_point_within (bounds.low, bounds.high, 4 * pitch)
          && !moot_outline_contains (whole, bounds.low)
          && moot_outline_distance (whole, bounds.low) > 4 * pitch)
        g_ptr_array_add (whole, g_array_copy (ring));
    }
}

MootOutline *
moot_outlines_unite (const GPtrArray *outlines, int gap)
{
  MootBounds bounds = MOOT_NO_BOUNDS;

  for (guint i = 0; i < outlines->len; i++)
    if (((const MootOutline *) outlines->pdata[i])->len > 0)
      {
        const MootBounds own = moot_outline_bounds (outlines->pdata[i]);

        moot_bounds_add (&bounds, own.low);
        moot_bounds_add (&bounds, own.high);
      }
  if (bounds.low.x > bounds.high.x)
    return moot_outline_new ();

  g_autoptr (MootRaster) raster = moot_raster_new (bounds);

  for (guint i = 0; i < outlines->len; i++)
    moot_raster_paint (raster, outlines->pdata[i], i + 1);
  moot_raster_close_gaps (raster, gap);

  MootOutline *whole = moot_raster_trace (raster, outlines);

  drop_slivers (whole, HOLES, gap);
  for (guint i = 0; i < outlines->len; i++)
    restore_islets (whole, outlines->pdata[i], raster->pitch);
  return whole;
}

MootOutline *
moot_outline_subtract (const MootOutline *outline, const GPtrArray *others, int gap)
{
  if (outline->len == 0)
    return moot_outline_new ();

  const MootBounds bounds = moot_outline_bounds (outline);
  g_autoptr (MootRaster) left = moot_raster_new (bounds);
  g_autoptr (MootRaster) taken = moot_raster_new (bounds);
  g_autoptr (GPtrArray) guides = g_ptr_array_new ();

  for (guint i = 0; i < others->len; i++)
    {
      moot_raster_paint (taken, others->pdata[i], i + 1);
      g_ptr_array_add (guides, others->pdata[i]);
    }
  moot_raster_close_gaps (taken, gap);
  moot_raster_paint (left, outline, 1);
  g_ptr_array_add (guides, (gpointer) outline);
  for (int cell = 0; cell < left->width * left->height; cell++)
    if (taken->cells[cell] != 0)
      left->cells[cell] = 0;

  MootOutline *rest = moot_raster_trace (left, guides);

  drop_slivers (rest, ISLANDS, gap);
  return rest;
}

/* One side of a frame: points are within it while their dot product with @out is at most @limit. */
typedef struct
{
  MootPoint out;
  int limit;
} Side;

static gint64
beyond (Side side, MootPoint point)
{
  return moot_point_dot (side.out, point) - side.limit;
}

static void
add_new_point (MootRing *ring, MootPoint point)
{
  if (ring->len == 0 || moot_point_distance2 (moot_ring_point (ring, ring->len - 1), point) > 0)
    moot_ring_add (ring, point);
}

/* Measured from the end that is within, so that neighbours who share the edge agree. */
static MootPoint
crossing (Side side, MootPoint within, MootPoint without)
{
  return moot_point_add (within, moot_point_scale (moot_point_towards (within, without),
                                                   -beyond (side, within),
                                                   beyond (side, without) - beyond (side, within)));
}

static void
cut_ring (const MootRing *ring, MootOutlineKind kind, Side side, MootOutline *parts)
{
  MootRing *part = moot_outline_add_ring (parts);

  for (guint i = 0; i < ring->len; i++)
    {
      const MootPoint from = moot_ring_point (ring, i);
      const MootPoint to = moot_ring_point (ring, (i + 1) % ring->len);
      const gboolean within = beyond (side, from) <= 0;

      if (within)
        add_new_point (part, from);
      if (within == (beyond (side, to) <= 0) || (kind == MOOT_OUTLINE_OPEN && i + 1 == ring->len))
        continue;
      add_new_point (part, within ? crossing (side, from, to) : crossing (side, to, from));
      if (within && kind == MOOT_OUTLINE_OPEN)
        part = moot_outline_add_ring (parts);
    }
}

MootOutline *
moot_outline_clip (const MootOutline *outline, MootOutlineKind kind, MootBounds frame)
{
  const Side sides[] = { { { -1, 0 }, -frame.low.x },
                         { { 0, -1 }, -frame.low.y },
                         { { 1, 0 }, frame.high.x },
                         { { 0, 1 }, frame.high.y } };
  MootOutline *cut = NULL;

  for (gsize side = 0; side < G_N_ELEMENTS (sides); side++)
    {
      g_autoptr (MootOutline) earlier = cut;
      const MootOutline *whole = earlier != NULL ? earlier : outline;

      cut = moot_outline_new ();
      for (guint i = 0; i < whole->len; i++)
        cut_ring (moot_outline_ring (whole, i), kind, sides[side], cut);
    }
  for (guint i = cut->len; i-- > 0;)
    if (moot_outline_ring (cut, i)->len < kind
        || (kind == MOOT_OUTLINE_CLOSED && moot_ring_signed_area (moot_outline_ring (cut, i)) == 0))
      g_ptr_array_remove_index (cut, i);
  return cut;
}
