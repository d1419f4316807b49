#include "render/map/placer.h"

#include <math.h>

/* In units. */
#define GAP 1.5
#define RING_STEP 5
#define LONGEST_REACH 500
#define EDGE_MARGIN 9
#define EDGE_STEP 12
#define HUB_ROOM 50

#define WRONG_SIDE_COST 5
#define ABROAD_COST 34
#define CROSSING_COST 7
#define STRANGER_COST 1.0
#define PREFERRED_CORNER_COST 30
#define MID_EDGE_COST 130
#define SHRINK_COST 35
#define MAX_EDGE_COST 300

/* Furniture may be made a little smaller to fit a corner. */
#define SHRINK 0.88
#define MAX_SHRINKS 2

MootMark *
moot_placer_new_mark (const MootPlacer *placer, MootMarkKind kind, const MootRow *row)
{
  MootMark *mark = moot_mark_new (kind, placer->campaign, row, placer->unit);

  mark->brief = placer->brief;
  return mark;
}

static double
box_cost (const MootPlacer *placer, MootRect box, double off_sheet)
{
  return moot_space_cost (placer->space, moot_rect_grow (box, GAP * placer->unit))
         + (moot_rect_encloses (moot_rect_grow (placer->sheet, -placer->unit), box) ? 0
                                                                                    : off_sheet);
}

double
moot_placer_cost (const MootPlacer *placer, const MootMark *mark)
{
  g_autoptr (GArray) boxes = moot_mark_footprint (mark);
  double cost = 0;

  for (guint i = 0; i < boxes->len && !isinf (cost); i++)
    cost += box_cost (placer, g_array_index (boxes, MootRect, i), INFINITY);
  return cost;
}

void
moot_placer_put (MootPlacer *placer, MootMark *mark)
{
  g_autoptr (GArray) boxes = moot_mark_footprint (mark);

  for (guint i = 0; i < boxes->len; i++)
    moot_space_claim (placer->space, g_array_index (boxes, MootRect, i), INFINITY);
  g_ptr_array_add (placer->layout->marks, mark);
}

/* A mark that strays into another area would seem to belong there. */
static double
abroad_cost (const MootPlacer *placer, const MootMark *mark, MootRect box)
{
  const MootProvince *home = moot_geography_province (placer->layout->geography, mark->area);
  double cost = 0;

  if (home == NULL || home->shape->len == 0)
    return 0;
  for (int part = 1; part <= 5; part += 2)
    {
      MootSpot spot = { box.x + box.width * part / 6, box.y + box.height / 2 };

      if (!moot_shape_contains (home->shape,
                                moot_spot_scale (spot, 1 / placer->layout->scale.scale)))
        cost += ABROAD_COST / 3.0;
    }
  return cost;
}

/* The box of @mark, @share of the way round @target and @gap away from it. */
static MootRect
orbit (const MootMark *mark, MootRect target, double gap, double share)
{
  static const MootSpot corners[] = { { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 }, { 0, -1 },
                                      { 1, -1 }, { 1, 0 },  { 1, 1 },  { 0, 1 } };
  int leg = share * 8;
  MootSpot way = moot_spot_between (corners[leg], corners[leg + 1], share * 8 - leg);
  MootSpot centre = moot_rect_centre (target);
  MootRect box = mark->box;

  box.x = round (centre.x + way.x * ((target.width + box.width) / 2 + gap) - box.width / 2);
  box.y = round (centre.y + way.y * ((target.height + box.height) / 2 + gap) - box.height / 2);
  return box;
}

static int
west_to_east (gconstpointer a, gconstpointer b)
{
  const MootSpot *one = a, *other = b;

  return (one->x > other->x) - (one->x < other->x);
}

MootLine *
moot_placer_list_hubs (const MootGeography *geography, double scale)
{
  MootLine *hubs = moot_line_new ();

  for (guint i = 0; i < geography->provinces->len; i++)
    moot_line_add (
        hubs, moot_spot_scale (g_array_index (geography->provinces, MootProvince, i).hub, scale));
  g_array_sort (hubs, west_to_east);
  return hubs;
}

static double
box_distance (MootRect box, MootSpot spot)
{
  const double across = MAX (MAX (box.x - spot.x, spot.x - box.x - box.width), 0);
  const double down = MAX (MAX (box.y - spot.y, spot.y - box.y - box.height), 0);

  return sqrt (across * across + down * down);
}

/* The distance from @box to the nearest middle of an area, or @nearest if that is less. */
static double
nearest_hub (const MootLine *hubs, MootRect box, double nearest)
{
  guint first = 0;

  for (guint beyond = hubs->len; first < beyond;)
    if (moot_line_spot (hubs, (first + beyond) / 2).x < box.x)
      first = (first + beyond) / 2 + 1;
    else
      beyond = (first + beyond) / 2;
  for (guint i = first;
       i < hubs->len && nearest > 0 && moot_line_spot (hubs, i).x < box.x + box.width + nearest;
       i++)
    nearest = fmin (nearest, box_distance (box, moot_line_spot (hubs, i)));
  for (guint i = first; i-- > 0 && moot_line_spot (hubs, i).x > box.x - nearest;)
    nearest = fmin (nearest, box_distance (box, moot_line_spot (hubs, i)));
  return nearest;
}

/* So would one that is nearer to another area's middle than to its own. */
static double
stranger_cost (const MootPlacer *placer, const MootMark *mark, MootRect box)
{
  const double own = box_distance (box, mark->anchor);

  return mark->area != NULL
             ? STRANGER_COST * (own - nearest_hub (placer->hubs, box, own)) / placer->unit
             : 0;
}

/* And so would one with something else between it and its place. */
static double
crossing_cost (const MootPlacer *placer, MootRect box, MootRect target)
{
  MootSpot from = moot_rect_centre (target), to = moot_rect_nearest (box, from);
  int steps = moot_spot_distance (from, to) / (RING_STEP * placer->unit);
  double cost = 0;

  for (int i = 1; i < steps; i++)
    {
      MootSpot spot = moot_spot_between (from, to, (double) i / steps);

      if (!moot_rect_contains (target, spot)
          && isinf (moot_space_cost (placer->space, moot_rect_around (spot, 0, 0))))
        cost += CROSSING_COST;
    }
  return cost;
}

static double
orbit_cost (const MootPlacer *placer, MootRect box, MootRect target, double favoured)
{
  MootSpot centre = moot_rect_centre (target);
  MootSpot middle = moot_rect_centre (box);
  double edge = moot_spot_distance (moot_rect_nearest (box, centre), centre);

  return (edge + 0.15 * moot_spot_distance (middle, centre)) / placer->unit
         + WRONG_SIDE_COST * (1 - cos (moot_spot_bearing (centre, middle) - favoured));
}

/* Moves @mark to the best place in ever wider rings. Returns: whether there was one */
static gboolean
search_rings (const MootPlacer *placer, MootMark *mark, MootRect target, double favoured,
              double reach, double off_sheet)
{
  double least = INFINITY;

  for (int ring = 0; ring * RING_STEP <= MIN (reach, least); ring++)
    {
      int places = 32 + 8 * (ring / 4);

      for (int i = 0; i < places; i++)
        {
          MootRect box = orbit (mark, target, (GAP + ring * RING_STEP) * placer->unit + 0.5,
                                (double) i / places);
          double cost = orbit_cost (placer, box, target, favoured);

          if (cost < least)
            cost += box_cost (placer, box, off_sheet);
          if (cost < least)
            cost += abroad_cost (placer, mark, box) + stranger_cost (placer, mark, box);
          if (cost < least)
            cost += crossing_cost (placer, box, target);
          if (cost < least)
            {
              least = cost;
              mark->box = box;
            }
        }
    }
  return !isinf (least);
}

gboolean
moot_placer_put_near (MootPlacer *placer, MootMark *mark, MootRect target, double favoured,
                      double reach)
{
  /* What must be placed leaves the sheet only when the sheet is full. */
  gboolean found =
      search_rings (placer, mark, target, favoured, MIN (reach, LONGEST_REACH), INFINITY)
      || (isinf (reach) && search_rings (placer, mark, target, favoured, reach, 0));

  if (found)
    moot_placer_put (placer, mark);
  else
    moot_mark_free (mark);
  return found;
}

/* Furniture should leave room round an area's middle for the banners that may come. */
static double
crowding_cost (const MootPlacer *placer, MootRect box)
{
  double cost = 0;

  for (guint i = 0; i < placer->hubs->len; i++)
    cost +=
        3
        * fmax (0, HUB_ROOM - box_distance (box, moot_line_spot (placer->hubs, i)) / placer->unit);
  return cost;
}

/* Moves @mark to the best place along the edge. Returns: its cost */
static double
search_edge (const MootPlacer *placer, MootMark *mark, MootSpot corner)
{
  MootRect room = moot_rect_grow (placer->sheet, -EDGE_MARGIN * placer->unit);
  int steps = MAX (room.width, room.height) / (EDGE_STEP * placer->unit) + 1;
  double least = MAX_EDGE_COST;

  for (int i = 0; i < 4 * (steps + 1); i++)
    {
      int step = i / 4;
      double along = (double) step / steps, cost;
      MootSpot at = i % 4 < 2 ? (MootSpot){ along, i % 2 } : (MootSpot){ i % 2, along };
      MootRect box = mark->box;

      box.x = round (room.x + at.x * (room.width - box.width));
      box.y = round (room.y + at.y * (room.height - box.height));
      cost = PREFERRED_CORNER_COST * moot_spot_distance (at, corner)
             + MID_EDGE_COST * 2 * MIN (along, 1 - along);
      if (cost < least)
        cost += box_cost (placer, box, INFINITY);
      if (cost < least)
        cost += crowding_cost (placer, box);
      if (cost < least)
        {
          least = cost;
          mark->box = box;
        }
    }
  return least;
}

void
moot_placer_put_at_edge (MootPlacer *placer, MootMark *mark, MootSpot corner)
{
  MootMark trial = *mark;
  double least = MAX_EDGE_COST;

  for (int shrunk = 0; shrunk <= MAX_SHRINKS; shrunk++)
    {
      double cost;

      trial.unit = placer->unit * pow (SHRINK, shrunk);
      moot_mark_measure (&trial);
      cost = search_edge (placer, &trial, corner) + shrunk * SHRINK_COST;
      if (cost < least)
        {
          least = cost;
          *mark = trial;
        }
    }

  if (least < MAX_EDGE_COST)
    moot_placer_put (placer, mark);
  else
    moot_mark_free (mark);
}

void
moot_mark_add_statuses (MootMark *mark, MootTableId table, const char *id)
{
  g_autofree char *statuses = moot_map_statuses (mark->campaign, table, id);

  moot_map_list_add (&mark->note, statuses);
}
