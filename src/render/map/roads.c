/* The lines of routes, and finding one's way along them. */
#include "render/map/roads.h"

#include <math.h>

#include "campaign/queries.h"

/* How far a road bows, as a share of its length. */
#define ROAD_BOW 0.09

/* A bridge belongs on the river, if the middle part of its road comes near one. */
static double
find_bridge (const MootGeography *geography, const MootLine *road)
{
  const MootRect bounds = moot_line_bounds (road);
  double length = moot_line_length (road), best = length / 2, least = 4 * geography->grain;

  for (guint i = 0; i < geography->landmarks->len; i++)
    {
      const MootLandmark *river = &g_array_index (geography->landmarks, MootLandmark, i);

      if (river->row->kind != MOOT_FEATURE_RIVER || !moot_rect_overlaps (river->bounds, bounds))
        continue;
      for (int percent = 20; percent <= 80; percent++)
        {
          double along = length * percent / 100;
          double gap = moot_shape_distance (river->shape, moot_line_at (road, along, NULL));

          if (gap < least)
            {
              least = gap;
              best = along;
            }
          /* The road cannot near the river faster than it runs. */
          percent += (int) fmin ((gap - least) / fmax (length / 100, 1e-9), 100);
        }
    }
  return best;
}

void
moot_geography_add_road (MootGeography *geography, const MootRoute *route)
{
  const MootProvince *from = moot_geography_province (geography, route->from);
  const MootProvince *to = moot_geography_province (geography, route->to);
  MootRoad road = { route };
  MootSpot bend;
  double bow;

  if (from == NULL || to == NULL)
    return;

  bow = ROAD_BOW * (2 * moot_jitter (g_str_hash (route->from), g_str_hash (route->to)) - 1);
  bend = moot_spot_step (moot_spot_between (from->hub, to->hub, 0.5),
                         moot_spot_bearing (from->hub, to->hub) + G_PI_2,
                         bow * moot_spot_distance (from->hub, to->hub));
  road.line = moot_line_new_arc (from->hub, bend, to->hub);
  road.bounds = moot_line_bounds (road.line);
  road.sign = route->kind == MOOT_ROUTE_CROSSING ? find_bridge (geography, road.line)
                                                 : moot_line_length (road.line) / 2;
  g_array_append_val (geography->roads, road);
}

const MootRoad *
moot_geography_road_at (const MootGeography *geography, MootSpot spot, double reach)
{
  const MootRoad *nearest = NULL;

  for (guint i = 0; i < geography->roads->len; i++)
    {
      const MootRoad *road = &g_array_index (geography->roads, MootRoad, i);

      if (moot_rect_contains (moot_rect_grow (road->bounds, reach), spot)
          && moot_line_distance (road->line, spot) < reach)
        {
          reach = moot_line_distance (road->line, spot);
          nearest = road;
        }
    }
  return nearest;
}

const MootRoad *
moot_geography_road (const MootGeography *geography, const char *route)
{
  for (guint i = 0; i < geography->roads->len; i++)
    if (g_strcmp0 (g_array_index (geography->roads, MootRoad, i).row->row.id, route) == 0)
      return &g_array_index (geography->roads, MootRoad, i);
  return NULL;
}

static void
follow_road (const MootGeography *geography, const char *from, const char *to, MootLine *way)
{
  for (guint i = 0; i < geography->roads->len; i++)
    {
      const MootRoad *road = &g_array_index (geography->roads, MootRoad, i);
      gboolean out = g_str_equal (road->row->from, from) && g_str_equal (road->row->to, to);
      gboolean back = g_str_equal (road->row->from, to) && g_str_equal (road->row->to, from);

      if (road->row->closed || !(out || back))
        continue;
      for (guint j = 1; j < road->line->len; j++)
        moot_line_add (way, moot_line_spot (road->line, out ? j : road->line->len - 1 - j));
      return;
    }
}

MootLine *
moot_geography_way (const MootGeography *geography, const char *from, const char *to)
{
  const MootProvince *start = moot_geography_province (geography, from);
  g_autoptr (GPtrArray) path = NULL;
  MootLine *way;

  if (start == NULL || moot_geography_province (geography, to) == NULL)
    return NULL;
  path = moot_area_path (moot_view_campaign (geography->view), from, to);
  if (path == NULL || path->len == 0)
    return NULL;

  way = moot_line_new ();
  moot_line_add (way, start->hub);
  for (guint i = 0; i < path->len; i++)
    {
      const MootArea *next = path->pdata[i];

      follow_road (geography, from, next->row.id, way);
      from = next->row.id;
    }
  return way;
}
