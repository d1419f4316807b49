/* Areas' outlines, and the points that must lie in them. */
#include <glib/gi18n.h>
#include <math.h>

#include "content/import/atlas.h"

/* A given point is kept if it has this share of the room that the best one has. */
#define ENOUGH_ROOM 0.5
/* Towns that share a spot are moved this share of the map apart. */
#define TOWN_SPACING (1.0 / 400)
#define SPOT_RADIUS (1.0 / 2000)
#define GOLDEN_ANGLE 2.39996

GPtrArray *
moot_atlas_outlines (const MootAtlas *atlas)
{
  GPtrArray *outlines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < atlas->areas->len; i++)
    g_ptr_array_add (outlines, g_ptr_array_ref (moot_atlas_area (atlas, i)->outline));
  return outlines;
}

static double
distance_to_bounds (MootBounds bounds, MootPoint point)
{
  const MootPoint nearest = { CLAMP (point.x, bounds.low.x, bounds.high.x),
                              CLAMP (point.y, bounds.low.y, bounds.high.y) };

  return sqrt ((double) moot_point_distance2 (point, nearest));
}

/* 0 if @area holds @point. */
static double
distance_to_area (const MootAtlasArea *area, MootPoint point)
{
  if (area->outline->len == 0)
    return moot_point_distance (area->point, point);
  return moot_outline_contains (area->outline, point)
             ? 0
             : moot_outline_distance (area->outline, point);
}

/* @gap: (out): 0 if the area holds @point */
static int
find_nearest_area (const MootAtlas *atlas, const MootBounds *bounds, MootPoint point, double *gap)
{
  int nearest = 0;

  /* The area with the nearest bounds goes first, since it rules out most of the others. */
  for (guint i = 1; i < atlas->areas->len; i++)
    if (distance_to_bounds (bounds[i], point) < distance_to_bounds (bounds[nearest], point))
      nearest = (int) i;
  *gap = distance_to_area (moot_atlas_area (atlas, nearest), point);
  for (guint i = 0; i < atlas->areas->len; i++)
    {
      if (distance_to_bounds (bounds[i], point) >= *gap)
        continue;

      const double here = distance_to_area (moot_atlas_area (atlas, i), point);

      if (here < *gap)
        {
          *gap = here;
          nearest = (int) i;
        }
    }
  return nearest;
}

void
moot_atlas_house_towns (MootAtlas *atlas, const MootMosaic *mosaic)
{
  g_autofree MootBounds *bounds = g_new0 (MootBounds, atlas->areas->len);
  g_autoptr (GPtrArray) strays = g_ptr_array_new ();

  for (guint i = 0; i < atlas->areas->len; i++)
    {
      const MootAtlasArea *area = moot_atlas_area (atlas, i);

      bounds[i] = area->outline->len > 0 ? moot_outline_bounds (area->outline)
                                         : (MootBounds){ area->point, area->point };
    }
  for (guint i = 0; i < atlas->towns->len; i++)
    {
      MootAtlasTown *town = moot_atlas_town (atlas, i);
      const int under = moot_mosaic_at (mosaic, town->point);
      double gap = 0;

      if (town->area != MOOT_NONE || g_cancellable_is_cancelled (atlas->cancellable))
        continue;
      if (under >= 0 && under < (int) atlas->areas->len
          && moot_outline_contains (moot_atlas_area (atlas, under)->outline, town->point))
        town->area = under;
      else
        town->area = find_nearest_area (atlas, bounds, town->point, &gap);
      if (gap > 1)
        g_ptr_array_add (strays, town->name);
    }
  moot_atlas_note_list (
      atlas, strays,
      ngettext ("This town lies in no area, and is moved into the nearest:",
                "These towns lie in no area, and are moved into the nearest:", strays->len));
}

static void
choose_point (MootAtlasArea *area)
{
  const MootPoint middle = moot_outline_middle (area->outline);

  if (!area->placed || !moot_outline_contains (area->outline, area->point)
      || moot_outline_distance (area->outline, area->point)
             < ENOUGH_ROOM * moot_outline_distance (area->outline, middle))
    area->point = middle;
  area->placed = TRUE;
}

/* Looks in ever wider circles, so that a port stays on its own stretch of coast. */
static MootPoint
bring_inside (const MootAtlasArea *area, MootPoint point)
{
  if (area->outline->len == 0 || moot_outline_contains (area->outline, point))
    return point;

  const int gap = (int) moot_outline_distance (area->outline, point);

  for (int beyond = 2 + gap / 8; beyond < 64 + gap; beyond *= 2)
    for (int angle = 0; angle < 360; angle += 30)
      {
        const MootPoint near = moot_point_add (point, moot_point_ahead (angle, gap + beyond));

        if (moot_outline_contains (area->outline, near))
          return near;
      }
  return area->point;
}

/* An area too small for the mosaic, or wholly under another, keeps the largest of its own parts. */
static MootOutline *
salvage (const MootOutline *outline)
{
  MootOutline *kept = moot_outline_new ();
  const MootRing *largest = moot_outline_ring (outline, 0);

  for (guint i = 1; i < outline->len; i++)
    if (moot_ring_signed_area (moot_outline_ring (outline, i)) > moot_ring_signed_area (largest))
      largest = moot_outline_ring (outline, i);
  g_ptr_array_add (kept, moot_ring_simplify (largest, MOOT_OUTLINE_CLOSED,
                                             sqrt (fabs (moot_ring_signed_area (largest))) / 50));
  return kept;
}

/* Replaces an outline that has no room in it by a spot that can be seen and clicked.
 * Returns: whether it had to */
static gboolean
widen (const MootAtlas *atlas, MootAtlasArea *area)
{
  const int radius = MAX (MAX (atlas->size.x, atlas->size.y) * SPOT_RADIUS, 2);

  if (moot_outline_contains (area->outline, area->point)
      && moot_outline_distance (area->outline, area->point) > 0)
    return FALSE;
  g_ptr_array_unref (area->outline);
  area->outline = moot_outline_new ();

  MootRing *spot = moot_outline_add_ring (area->outline);

  for (int angle = 0; angle < 360; angle += 60)
    moot_ring_add (spot, moot_point_add (area->point, moot_point_ahead (angle, radius)));
  return TRUE;
}

void
moot_atlas_redraw (MootAtlas *atlas, const GPtrArray *traced)
{
  g_autoptr (GPtrArray) slivers = g_ptr_array_new ();

  for (guint i = 0; i < atlas->areas->len; i++)
    {
      MootAtlasArea *area = moot_atlas_area (atlas, i);
      MootOutline *outline = traced->pdata[i];

      if (area->outline->len == 0)
        continue;
      outline = outline->len > 0 ? g_ptr_array_ref (outline) : salvage (area->outline);
      g_ptr_array_unref (area->outline);
      area->outline = outline;
      choose_point (area);
      if (widen (atlas, area))
        g_ptr_array_add (slivers, area->name);
    }
  moot_atlas_note_list (
      atlas, slivers,
      ngettext ("This area is too thin to draw, and is shown as a spot:",
                "These areas are too thin to draw, and are shown as spots:", slivers->len));
  for (guint i = 0; i < atlas->towns->len; i++)
    {
      MootAtlasTown *town = moot_atlas_town (atlas, i);

      if (town->area != MOOT_NONE)
        town->point = bring_inside (moot_atlas_area (atlas, town->area), town->point);
    }
}

static gpointer
key_of (const MootAtlas *atlas, MootPoint point)
{
  return GUINT_TO_POINTER ((guint) point.y * (atlas->size.x + 1) + point.x);
}

/* @crowds counts the towns that have asked for each spot. */
static MootPoint
find_free_spot (const MootAtlas *atlas, GHashTable *crowds, MootPoint wanted)
{
  const double spacing = MAX (atlas->size.x, atlas->size.y) * TOWN_SPACING;
  int tries = GPOINTER_TO_INT (g_hash_table_lookup (crowds, key_of (atlas, wanted)));
  MootPoint spot = wanted;

  for (; g_hash_table_contains (crowds, key_of (atlas, spot)); tries++)
    {
      const double radius = spacing * sqrt (tries);

      spot.x = abs (wanted.x + (int) (radius * cos (tries * GOLDEN_ANGLE))) % atlas->size.x;
      spot.y = abs (wanted.y + (int) (radius * sin (tries * GOLDEN_ANGLE))) % atlas->size.y;
    }
  g_hash_table_insert (crowds, key_of (atlas, spot), GINT_TO_POINTER (1));
  g_hash_table_insert (crowds, key_of (atlas, wanted), GINT_TO_POINTER (MAX (tries, 1)));
  return spot;
}

void
moot_atlas_surround_towns (MootAtlas *atlas)
{
  g_autoptr (GHashTable) crowds = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) moved = g_ptr_array_new ();

  for (guint i = 0; i < atlas->towns->len; i++)
    {
      MootAtlasTown *town = moot_atlas_town (atlas, i);
      const MootPoint spot = find_free_spot (atlas, crowds, town->point);

      if (!moot_point_within (spot, town->point, 0))
        g_ptr_array_add (moved, town->name);
      town->area = moot_atlas_add_area (atlas, town->name);
      town->point = moot_atlas_area (atlas, town->area)->point = spot;
      moot_atlas_area (atlas, town->area)->placed = TRUE;
    }
  moot_atlas_note_list (
      atlas, moved,
      ngettext ("This town stood on top of another, and is moved a little:",
                "These towns stood on top of others, and are moved a little:", moved->len));
}
