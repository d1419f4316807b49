/* Coasts, lakes, rivers and relief for Azgaar's map. */
#include <math.h>

#include "content/import/azgaar.h"

/* High ground is sampled on a grid with at most this many squares along the map. */
#define RIDGE_SQUARES 36
/* The most rivers that are drawn, and the shares of the greatest's flow that make the sizes. */
#define MOST_RIVERS 400
#define GREAT_RIVER 0.4
#define NAMED_RIVER 0.12
#define MOST_LAKES 20000

static MootPoint
centre_of (const MootAzgaar *map, const MootAzgaarCell *cell)
{
  return moot_coordinate_to_point (
      (MootCoordinate){ CLAMP (cell->centre.x * map->scale, 0, map->atlas->size.x),
                        CLAMP (cell->centre.y * map->scale, 0, map->atlas->size.y) },
      1);
}

/* Adds an outline for each lake to @outlines. Returns: (transfer full): their names, or NULLs */
static GPtrArray *
outline_lakes (const MootAzgaar *map, GPtrArray *outlines)
{
  g_autoptr (GHashTable) lakes = g_hash_table_new (NULL, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  MOOT_JSON_FOR_EACH (feature, map->features)
    if (moot_json_is_word (moot_json_member (feature, "type"), "lake") && names->len < MOST_LAKES)
      {
        MootOutline *outline = moot_outline_new ();

        g_ptr_array_add (outlines, outline);
        g_ptr_array_add (names, moot_json_text (moot_json_member (feature, "name")));
        g_hash_table_insert (
            lakes, GINT_TO_POINTER (moot_json_int (moot_json_member (feature, "i"), 0)), outline);
      }
  for (guint i = 0; i < map->cells->len; i++)
    {
      const MootAzgaarCell *cell = moot_azgaar_cell (map, i);
      MootOutline *lake = g_hash_table_lookup (lakes, GINT_TO_POINTER (cell->feature));

      if (lake != NULL && cell->area == MOOT_NONE)
        moot_azgaar_add_outline (map, cell, lake);
    }
  return names;
}

static void
draw_land_and_water (MootAzgaar *map)
{
  MootAtlas *atlas = map->atlas;
  g_autoptr (GPtrArray) outlines = moot_atlas_outlines (atlas);
  g_autoptr (GPtrArray) lakes = outline_lakes (map, outlines);
  g_autoptr (MootMosaic) mosaic = moot_mosaic_new_fitted (outlines, atlas->size);
  g_autoptr (GPtrArray) traced = moot_mosaic_trace (mosaic, MOOT_TRACE_ROUNDED);
  g_autoptr (MootOutline) sea = moot_mosaic_trace_together (mosaic, NULL, MOOT_TRACE_ROUNDED);

  moot_atlas_house_towns (atlas, mosaic);
  moot_atlas_redraw (atlas, traced);
  if (map->vertices->len > 0)
    moot_atlas_add_scenery (atlas, MOOT_FEATURE_SEA, NULL, 2, sea);
  for (guint i = 0; i < lakes->len; i++)
    moot_atlas_add_scenery (atlas, MOOT_FEATURE_LAKE, lakes->pdata[i], 2,
                            traced->pdata[atlas->areas->len + i]);
}

/* Each wood or marsh is scenery of its own, so that the GM can remove it. */
static void
add_patches (MootAtlas *atlas, MootFeatureKind kind, const MootOutline *outline)
{
  const double least = (double) atlas->size.x * atlas->size.y / 5000;

  for (guint i = 0; i < outline->len; i++)
    {
      g_autoptr (MootOutline) patch = moot_outline_new ();
      const MootRing *ring = moot_outline_ring (outline, i);
      const MootBounds bounds = moot_ring_bounds (ring);

      if (moot_ring_signed_area (ring) < least)
        continue;
      for (guint j = i; j < outline->len; j++)
        {
          const MootRing *part = moot_outline_ring (outline, j);

          if (j == i
              || (moot_bounds_contain (bounds, moot_ring_point (part, 0))
                  && moot_ring_signed_area (part) < -least
                  && moot_ring_contains (ring, moot_ring_point (part, 0))))
            g_ptr_array_add (patch,
                             moot_ring_simplify (part, MOOT_OUTLINE_CLOSED, sqrt (least) / 5));
        }
      moot_atlas_add_scenery (atlas, kind, NULL, 2, patch);
    }
}

static void
draw_cover (MootAzgaar *map)
{
  g_autoptr (GPtrArray) outlines =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  g_ptr_array_add (outlines, moot_outline_new ());
  g_ptr_array_add (outlines, moot_outline_new ());
  for (guint i = 0; i < map->cells->len; i++)
    {
      const MootLand ground = moot_azgaar_ground (moot_azgaar_cell (map, i));

      if (ground == MOOT_LAND_FOREST || ground == MOOT_LAND_MARSH)
        moot_azgaar_add_outline (map, moot_azgaar_cell (map, i),
                                 outlines->pdata[ground == MOOT_LAND_MARSH]);
    }

  g_autoptr (MootMosaic) mosaic = moot_mosaic_new_fitted (outlines, map->atlas->size);
  g_autoptr (GPtrArray) traced = moot_mosaic_trace (mosaic, MOOT_TRACE_SHARP);

  add_patches (map->atlas, MOOT_FEATURE_FOREST, traced->pdata[0]);
  add_patches (map->atlas, MOOT_FEATURE_MARSH, traced->pdata[1]);
}

/* The highest cell in each square of a grid. */
typedef struct
{
  const MootAzgaarCell *tops[RIDGE_SQUARES + 3][RIDGE_SQUARES + 3]; /* with an empty rim */
} Summits;

/* Goes from the highest square beside this one to the next for as long as the ground is the same,
 * and takes each out of @summits. */
static void
follow_ridge (const MootAzgaar *map, Summits *summits, MootPoint square, MootRing *ridge)
{
  const MootLand ground = moot_azgaar_ground (summits->tops[square.y][square.x]);

  for (const MootAzgaarCell *top = summits->tops[square.y][square.x]; top != NULL;)
    {
      const MootPoint here = square;

      moot_ring_add (ridge, centre_of (map, top));
      top = summits->tops[here.y][here.x] = NULL;
      for (int y = here.y - 1; y <= here.y + 1; y++)
        for (int x = here.x - 1; x <= here.x + 1; x++)
          if (summits->tops[y][x] != NULL && moot_azgaar_ground (summits->tops[y][x]) == ground
              && (top == NULL || summits->tops[y][x]->height > top->height))
            {
              top = summits->tops[y][x];
              square = (MootPoint){ x, y };
            }
    }
}

static void
draw_relief (MootAzgaar *map)
{
  g_autofree Summits *summits = g_new0 (Summits, 1);
  const int width = MAX (map->atlas->size.x, map->atlas->size.y) / RIDGE_SQUARES + 1;

  for (guint i = 0; i < map->cells->len; i++)
    {
      const MootAzgaarCell *cell = moot_azgaar_cell (map, i);
      const MootPoint centre = centre_of (map, cell);
      const MootAzgaarCell **top = &summits->tops[centre.y / width + 1][centre.x / width + 1];
      const MootLand ground = moot_azgaar_ground (cell);

      if ((ground == MOOT_LAND_MOUNTAINS || ground == MOOT_LAND_HILLS)
          && (*top == NULL || cell->height > (*top)->height))
        *top = cell;
    }
  for (int y = 1; y <= RIDGE_SQUARES; y++)
    for (int x = 1; x <= RIDGE_SQUARES; x++)
      if (summits->tops[y][x] != NULL)
        {
          const gboolean high = moot_azgaar_ground (summits->tops[y][x]) == MOOT_LAND_MOUNTAINS;
          g_autoptr (MootOutline) outline = moot_outline_new ();
          MootRing *ridge = moot_outline_add_ring (outline);

          follow_ridge (map, summits, (MootPoint){ x, y }, ridge);
          if (ridge->len == 1)
            moot_ring_add (
                ridge, moot_point_add (moot_ring_point (ridge, 0), (MootPoint){ width / 3, 0 }));
          moot_atlas_add_scenery (map->atlas, high ? MOOT_FEATURE_MOUNTAINS : MOOT_FEATURE_HILLS,
                                  NULL, 1, outline);
        }
}

typedef struct
{
  const MootJson *river;
  double flow;
} River;

static int
compare_rivers (gconstpointer a, gconstpointer b)
{
  const River *one = a, *other = b;

  return (one->flow < other->flow) - (one->flow > other->flow);
}

static void
draw_river (MootAzgaar *map, const MootJson *river, double share)
{
  g_autofree char *name = moot_json_text (moot_json_member (river, "name"));
  g_autoptr (MootOutline) outline = moot_outline_new ();
  MootRing *course = moot_outline_add_ring (outline);

  /* A river that runs off the map ends with -1. */
  MOOT_JSON_FOR_EACH (cell, moot_json_member (river, "cells"))
    if ((guint) moot_json_int (cell, MOOT_NONE) < map->cells->len)
      moot_ring_add (course, centre_of (map, moot_azgaar_cell (map, moot_json_int (cell, 0))));
  if (course->len >= MOOT_OUTLINE_OPEN)
    moot_atlas_add_scenery (map->atlas, MOOT_FEATURE_RIVER, share >= NAMED_RIVER ? name : NULL,
                            1 + (share >= NAMED_RIVER) + (share >= GREAT_RIVER), outline);
}

static void
draw_rivers (MootAzgaar *map)
{
  g_autoptr (GArray) rivers = g_array_new (FALSE, FALSE, sizeof (River));

  MOOT_JSON_FOR_EACH (each, map->rivers)
    {
      const River river = { each,
                            MAX (moot_json_int (moot_json_member (each, "discharge"), 1), 1) };

      g_array_append_val (rivers, river);
    }
  g_array_sort (rivers, compare_rivers);
  for (guint i = 0; i < MIN (rivers->len, MOST_RIVERS); i++)
    draw_river (map, g_array_index (rivers, River, i).river,
                g_array_index (rivers, River, i).flow / g_array_index (rivers, River, 0).flow);
}

void
moot_azgaar_draw (MootAzgaar *map)
{
  draw_land_and_water (map);
  draw_cover (map);
  draw_relief (map);
  draw_rivers (map);
}
