/* Routes between the areas of Azgaar's map. */
#include "content/import/azgaar.h"

/* A cell that one of the file's routes passes through. */
typedef struct
{
  int area;        /* its own, or else the nearest along the routes */
  GPtrArray *next; /* of Stop */
} Stop;

typedef struct
{
  GHashTable *by_cell;
  GPtrArray *stops; /* in the order of the file */
} Network;

static MootRouteKind
way_between (const MootAzgaarCell *one, const MootAzgaarCell *other)
{
  if (moot_azgaar_ground (one) == MOOT_LAND_MOUNTAINS
      || moot_azgaar_ground (other) == MOOT_LAND_MOUNTAINS)
    return MOOT_ROUTE_PASS;
  return one->river != other->river ? MOOT_ROUTE_CROSSING : MOOT_ROUTE_ROAD;
}

/* A border is a pass or a crossing only if there is no easier way over it. */
void
moot_azgaar_join_borders (MootAzgaar *map)
{
  for (guint i = 0; i < map->cells->len; i++)
    {
      const MootAzgaarCell *cell = moot_azgaar_cell (map, i);

      for (guint j = 0; j < cell->n_neighbours; j++)
        {
          const MootAzgaarCell *beside =
              moot_azgaar_cell (map, moot_azgaar_neighbour (map, cell, j));
          const MootRouteKind kind = way_between (cell, beside);
          MootAtlasRoute *route = moot_atlas_join (map->atlas, cell->area, beside->area, kind);

          if (route != NULL && (kind == MOOT_ROUTE_ROAD || route->kind == MOOT_ROUTE_PASS))
            route->kind = kind;
        }
    }
}

static void
free_stop (gpointer data)
{
  g_ptr_array_unref (((Stop *) data)->next);
  g_free (data);
}

static Stop *
stop_at (const MootAzgaar *map, Network *network, int cell)
{
  Stop *stop = g_hash_table_lookup (network->by_cell, GINT_TO_POINTER (cell));
  const MootAzgaarCell *land = moot_azgaar_land (map, cell);

  if (stop != NULL)
    return stop;
  stop = g_new (Stop, 1);
  *stop = (Stop){ land != NULL ? land->area : MOOT_NONE, g_ptr_array_new () };
  g_hash_table_insert (network->by_cell, GINT_TO_POINTER (cell), stop);
  g_ptr_array_add (network->stops, stop);
  return stop;
}

/* Each of its points is [x, y, cell]. */
static void
add_route (const MootAzgaar *map, Network *network, const MootJson *route)
{
  const MootJson *points = moot_json_member (route, "points");
  Stop *last = NULL;

  MOOT_JSON_FOR_EACH (point, points != NULL ? points : moot_json_member (route, "cells"))
    {
      const int cell = moot_json_int (
          points != NULL ? moot_json_next (moot_json_next (moot_json_first (point))) : point,
          MOOT_NONE);

      if (cell < 0)
        continue;

      Stop *stop = stop_at (map, network, cell);

      if (last != NULL)
        {
          g_ptr_array_add (last->next, stop);
          g_ptr_array_add (stop->next, last);
        }
      last = stop;
    }
}

/* A route may end where it meets another, far from any town or out at sea. So each area spreads
 * along the routes, and is joined to those that it meets. */
static void
join_along (MootAzgaar *map, const Network *network, MootRouteKind kind)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();

  for (guint i = 0; i < map->town_cells->len; i++)
    {
      Stop *stop = g_hash_table_lookup (network->by_cell,
                                        GINT_TO_POINTER (g_array_index (map->town_cells, int, i)));

      if (stop != NULL)
        stop->area = moot_atlas_town (map->atlas, i)->area;
    }
  for (guint i = 0; i < network->stops->len; i++)
    if (((const Stop *) network->stops->pdata[i])->area != MOOT_NONE)
      g_ptr_array_add (queue, network->stops->pdata[i]);
  for (guint i = 0; i < queue->len; i++)
    {
      const Stop *stop = queue->pdata[i];

      for (guint j = 0; j < stop->next->len; j++)
        {
          Stop *next = stop->next->pdata[j];

          if (next->area == MOOT_NONE)
            {
              next->area = stop->area;
              g_ptr_array_add (queue, next);
            }
          moot_atlas_join (map->atlas, stop->area, next->area, kind);
        }
    }
}

static void
follow (MootAzgaar *map, MootRouteKind kind)
{
  g_autoptr (GHashTable) by_cell = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) stops = g_ptr_array_new_with_free_func (free_stop);
  Network network = { by_cell, stops };

  MOOT_JSON_FOR_EACH (route, map->routes)
    if (moot_json_is_word (moot_json_member (route, "group"), "searoutes")
        == (kind == MOOT_ROUTE_SEA))
      add_route (map, &network, route);
  join_along (map, &network, kind);
}

void
moot_azgaar_follow_routes (MootAzgaar *map)
{
  follow (map, MOOT_ROUTE_ROAD);
  follow (map, MOOT_ROUTE_SEA);
}
