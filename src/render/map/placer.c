#include "render/map/placer.h"

#include <math.h>

/* In units. */
#define GAP 1.5
#define RING_STEP 5
#define EDGE_MARGIN 9
#define EDGE_STEP 12

#define WRONG_SIDE_COST 5
#define ABROAD_COST 34
#define OFF_SHEET_COST 400
#define MAX_EDGE_COST 260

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

static double
orbit_cost (const MootPlacer *placer, const MootMark *mark, MootRect box, MootSpot centre,
            double favoured)
{
  MootSpot middle = moot_rect_centre (box);
  double edge = moot_spot_distance (moot_rect_nearest (box, centre), centre);

  return (edge + 0.15 * moot_spot_distance (middle, centre)) / placer->unit
         + WRONG_SIDE_COST * (1 - cos (moot_spot_bearing (centre, middle) - favoured))
         + abroad_cost (placer, mark, box);
}

gboolean
moot_placer_put_near (MootPlacer *placer, MootMark *mark, MootRect target, double favoured,
                      double reach)
{
  MootRect best = mark->box;
  double least = INFINITY;

  for (int ring = 0; ring * RING_STEP <= MIN (reach, least); ring++)
    {
      int places = 32 + 8 * (ring / 4);

      for (int i = 0; i < places; i++)
        {
          MootRect box = orbit (mark, target, (GAP + ring * RING_STEP) * placer->unit + 0.5,
                                (double) i / places);
          double cost = box_cost (placer, box, isinf (reach) ? OFF_SHEET_COST : INFINITY);

          if (cost < least)
            cost += orbit_cost (placer, mark, box, moot_rect_centre (target), favoured);
          if (cost < least)
            {
              least = cost;
              best = box;
            }
        }
    }

  if (isinf (least))
    {
      moot_mark_free (mark);
      return FALSE;
    }
  mark->box = best;
  moot_placer_put (placer, mark);
  return TRUE;
}

/* Furniture should leave room round an area's middle for the banners that may come. */
static double
crowding_cost (const MootPlacer *placer, MootRect box)
{
  const GArray *provinces = placer->layout->geography->provinces;
  double cost = 0;

  for (guint i = 0; i < provinces->len; i++)
    {
      MootSpot hub = moot_spot_scale (g_array_index (provinces, MootProvince, i).hub,
                                      placer->layout->scale.scale);

      cost +=
          3 * fmax (0, 60 - moot_spot_distance (moot_rect_nearest (box, hub), hub) / placer->unit);
    }
  return cost;
}

void
moot_placer_put_at_edge (MootPlacer *placer, MootMark *mark, MootSpot corner)
{
  MootRect room = moot_rect_grow (placer->sheet, -EDGE_MARGIN * placer->unit), best = mark->box;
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
      cost = 30 * moot_spot_distance (at, corner) + 120 * MIN (along, 1 - along)
             + box_cost (placer, box, INFINITY);
      if (cost < least)
        cost += crowding_cost (placer, box);
      if (cost < least)
        {
          least = cost;
          best = box;
        }
    }

  mark->box = best;
  if (least < MAX_EDGE_COST)
    moot_placer_put (placer, mark);
  else
    moot_mark_free (mark);
}
