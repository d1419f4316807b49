/* Where towns and their names go: a handful of objectives, or the hundreds of an imported map. */
#include <glib/gi18n.h>
#include <math.h>

#include "render/map/placer.h"

/* The room that a town with a good hand of cards needs, and how far it may shrink to find it. */
#define TOWN_WIDTH 68
#define TOWN_HEIGHT 40
#define LEAST_TOWN 0.75

/* Up to this many are never a throng. More are, if so many of them are cramped, or if each has less
 * than this much of moot_map_room(). */
#define HANDFUL 12
#define MOST_CRAMPED 8
#define LEAST_ROOM 1.5
/* In units: how far a town or its name may go in a throng, before it is left out. */
#define THRONG_REACH 5

#define BELOW G_PI_2
#define ABOVE (-G_PI_2)

static const MootLettering town_lettering = { MOOT_FACE_SERIF, 17, 0.2, 190, TRUE };
static const MootLettering speck_lettering = { MOOT_FACE_SERIF, 12.5, 0.2, 150, TRUE };

static MootSpot
spot_of (const MootPlacer *placer, const MootTown *town)
{
  return moot_spot_scale (moot_town_spot (placer->campaign, town), placer->layout->scale.scale);
}

/* Returns: (transfer full): for each town, up to 1, the size at which it would touch no other */
static double *
measure_room (const MootPlacer *placer, guint *cramped)
{
  g_autoptr (MootLine) spots = moot_line_new ();
  double *sizes = g_new0 (double, moot_campaign_count (placer->campaign, MOOT_TABLE_TOWN));

  MOOT_FOR_EACH (MootTown, town, placer->campaign)
    moot_line_add (spots, moot_spot_scale (spot_of (placer, town), 1 / placer->unit));
  *cramped = 0;
  for (guint i = 0; i < spots->len; i++)
    {
      const MootSpot here = moot_line_spot (spots, i);

      sizes[i] = 1;
      for (guint j = 0; j < spots->len && sizes[i] >= LEAST_TOWN; j++)
        if (j != i)
          sizes[i] =
              MIN (sizes[i], MAX (fabs (moot_line_spot (spots, j).x - here.x) / TOWN_WIDTH,
                                  fabs (moot_line_spot (spots, j).y - here.y) / TOWN_HEIGHT));
      *cramped += sizes[i] < LEAST_TOWN;
    }
  return sizes;
}

void
moot_placer_count_towns (MootPlacer *placer)
{
  const guint count = moot_campaign_count (placer->campaign, MOOT_TABLE_TOWN);
  guint cramped = 0;

  g_free (measure_room (placer, &cramped));
  placer->thronged =
      count > HANDFUL
      && (cramped > MOST_CRAMPED
          || moot_map_room (placer->layout->geography, placer->layout->scale, count) < LEAST_ROOM);
}

/* Close neighbours are drawn smaller, so that each can stand in its true place. */
static void
place_town (MootPlacer *placer, const MootTown *town, double size, gboolean speck)
{
  MootMark *mark = moot_placer_new_mark (placer, MOOT_MARK_TOWN, &town->row);

  mark->area = town->area;
  mark->speck = speck;
  mark->unit *= speck ? 1 : fmax (size, LEAST_TOWN);
  mark->anchor = spot_of (placer, town);
  moot_mark_measure (mark);
  if (placer->thronged && !speck && isinf (moot_placer_cost (placer, mark)))
    {
      mark->speck = TRUE;
      mark->unit = placer->unit;
      moot_mark_measure (mark);
    }
  if (isinf (moot_placer_cost (placer, mark)))
    moot_placer_put_near (placer, mark, moot_rect_around (mark->anchor, 0, 0), ABOVE,
                          placer->thronged ? THRONG_REACH : INFINITY);
  else
    moot_placer_put (placer, mark);
}

void
moot_placer_place_towns (MootPlacer *placer)
{
  const guint count = moot_campaign_count (placer->campaign, MOOT_TABLE_TOWN);
  guint cramped = 0;
  g_autofree double *sizes = measure_room (placer, &cramped);

  /* Among many dots, the few that happened to have room would look like the important ones. */
  for (guint i = 0; i < count; i++)
    place_town (placer, (const MootTown *) moot_campaign_at (placer->campaign, MOOT_TABLE_TOWN, i),
                sizes[i], placer->thronged && (sizes[i] < LEAST_TOWN || 4 * cramped > count));
}

gboolean
moot_province_shares_name (const MootProvince *province)
{
  return province->town != NULL && g_strcmp0 (province->row->name, province->town->name) == 0;
}

static void
name_town (MootPlacer *placer, const MootMark *symbol)
{
  const MootTown *town = (const MootTown *) symbol->row;
  const MootProvince *province = moot_geography_province (placer->layout->geography, town->area);
  MootMark *mark = province != NULL && moot_province_shares_name (province)
                           && g_str_equal (province->town->row.id, town->row.id)
                       ? moot_placer_new_mark (placer, MOOT_MARK_AREA_NAME, &province->row->row)
                       : moot_placer_new_mark (placer, MOOT_MARK_TOWN_NAME, &town->row);

  mark->area = town->area;
  mark->anchor = symbol->anchor;
  mark->text = g_strdup (town->name);
  mark->lettering = symbol->speck ? speck_lettering : town_lettering;
  if (!placer->brief)
    {
      moot_map_list_add (&mark->note, town->besieger != NULL ? _ ("besieged") : NULL);
      moot_map_list_add (&mark->note, town->burnt ? _ ("burnt") : NULL);
      moot_mark_add_statuses (mark, MOOT_TABLE_TOWN, town->row.id);
      if (mark->kind == MOOT_MARK_AREA_NAME)
        moot_mark_add_statuses (mark, MOOT_TABLE_AREA, town->area);
    }
  moot_mark_measure (mark);
  moot_placer_put_near (placer, mark, symbol->box, BELOW,
                        placer->thronged ? (symbol->speck ? 0 : THRONG_REACH)
                        : placer->brief  ? 10
                                         : INFINITY);
}

void
moot_placer_name_towns (MootPlacer *placer)
{
  const GPtrArray *marks = placer->layout->marks;

  for (guint i = 0; i < marks->len; i++)
    if (((const MootMark *) marks->pdata[i])->kind == MOOT_MARK_TOWN)
      name_town (placer, marks->pdata[i]);
}
