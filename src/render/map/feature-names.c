/* Names that follow the land. Each tries many curves, and takes the cheapest that is free. */
#include <math.h>

#include "base/text.h"
#include "render/map/placer.h"

#define STATIONS 24
#define MAX_BOW 0.09 /* as a share of the name's length */

static const struct
{
  MootLettering lettering;
  MootPaint ink;
  gboolean capitals;
  double least_offset, most_offset; /* from the feature's line, in units; 0, 0 for an outline */
} styles[] = {
  [MOOT_FEATURE_SEA] = { { MOOT_FACE_ITALIC, 17, 3.5 }, MOOT_PAINT_WATER_INK, TRUE },
  [MOOT_FEATURE_LAKE] = { { MOOT_FACE_ITALIC, 12, 0.4 }, MOOT_PAINT_WATER_INK },
  [MOOT_FEATURE_RIVER] = { { MOOT_FACE_ITALIC, 13, 0.9 }, MOOT_PAINT_WATER_INK, FALSE, 9, 13 },
  [MOOT_FEATURE_MOUNTAINS] = { { MOOT_FACE_ITALIC, 12, 2.4 }, MOOT_PAINT_RELIEF_INK, TRUE, 0, 48 },
  [MOOT_FEATURE_HILLS] = { { MOOT_FACE_ITALIC, 12, 0.8 }, MOOT_PAINT_RELIEF_INK, FALSE, 0, 32 },
  [MOOT_FEATURE_FOREST] = { { MOOT_FACE_ITALIC, 12, 0.6 }, MOOT_PAINT_WOOD_INK },
  [MOOT_FEATURE_MARSH] = { { MOOT_FACE_ITALIC, 12, 0.6 }, MOOT_PAINT_WATER_INK },
  [MOOT_FEATURE_REGION] = { { MOOT_FACE_SERIF, 19, 5 }, MOOT_PAINT_FAINT_INK, TRUE, 0, 48 },
};

typedef struct
{
  MootPlacer *placer;
  MootMark *mark;
  MootFeatureKind kind;
  double length;
  MootLine *best;
  double least;
} Search;

/* Tries a curve through @middle, along @angle, whose ends sag by @bow. */
static void
try_curve (Search *search, MootSpot middle, double angle, double bow, double cost)
{
  g_autoptr (MootLine) curve = NULL;
  MootSpot chord = moot_spot_step (middle, angle + G_PI_2, bow);
  double half = sqrt (pow (search->length / 2, 2) - 4 * bow * bow / 3);

  if (cost >= search->least)
    return;
  if (cos (angle) < 0)
    angle += G_PI;
  curve = moot_line_new_arc (moot_spot_step (chord, angle, -half), middle,
                             moot_spot_step (chord, angle, half));
  search->mark->baseline = curve;
  cost += moot_placer_cost (search->placer, search->mark);
  search->mark->baseline = NULL;
  if (cost < search->least)
    {
      search->least = cost;
      g_clear_pointer (&search->best, g_array_unref);
      search->best = g_steal_pointer (&curve);
    }
}

static void
try_station (Search *search, const MootLine *line, double along, double cost)
{
  double unit = search->placer->unit, limit = MAX_BOW * search->length;
  MootSpot from = moot_line_at (line, along - search->length / 2, NULL);
  MootSpot to = moot_line_at (line, along + search->length / 2, NULL);
  MootSpot middle = moot_line_at (line, along, NULL), chord = moot_spot_between (from, to, 0.5);
  double angle = moot_spot_bearing (from, to);
  double bow = (middle.x - chord.x) * sin (angle) - (middle.y - chord.y) * cos (angle);
  double range = styles[search->kind].most_offset - styles[search->kind].least_offset;
  int offsets = ceil (range / 8);

  cost += 2 * fabs (bow) / unit + 14 * fabs (sin (angle));
  for (int i = 0; i <= offsets; i++)
    for (int hand = -1; hand <= 1; hand += 2)
      {
        double offset = styles[search->kind].least_offset + range * i / offsets;

        try_curve (search, moot_spot_step (middle, angle + G_PI_2, hand * offset * unit), angle,
                   CLAMP (bow, -limit, limit), cost + 0.5 * offset);
      }
}

static void
search_along (Search *search, const MootLine *map_line)
{
  g_autoptr (MootLine) line = moot_line_scaled (map_line, search->placer->layout->scale.scale);
  double length = moot_line_length (line);
  double spare = MAX (length - search->length, length * 0.4);

  if (search->kind == MOOT_FEATURE_RIVER && length < search->length)
    return;
  for (int i = 0; i <= STATIONS; i++)
    {
      double shift = (double) i / STATIONS - 0.5;

      try_station (search, line, length / 2 + shift * spare, 40 * fabs (shift));
    }
}

static void
search_within (Search *search, const MootLandmark *landmark)
{
  double scale = search->placer->layout->scale.scale, unit = search->placer->unit;
  MootRect bounds = landmark->bounds;

  for (int row = 1; row < STATIONS / 2; row++)
    for (int column = 1; column < STATIONS; column++)
      {
        MootSpot spot = { bounds.x + bounds.width * column / STATIONS,
                          bounds.y + bounds.height * row * 2 / STATIONS };
        double depth = INFINITY;

        if (!moot_shape_contains (landmark->shape, spot))
          continue;
        for (int end = -1; end <= 1; end++)
          {
            MootSpot at = moot_spot_step (spot, 0, end * search->length / scale / 2);

            depth = fmin (depth, moot_shape_distance (landmark->shape, at) * scale / unit
                                     * (moot_shape_contains (landmark->shape, at) ? 1 : -1));
          }
        if (search->kind != MOOT_FEATURE_SEA || depth > search->mark->lettering.size / 2)
          try_curve (search, moot_spot_scale (spot, scale), 0, 0.03 * search->length, -2 * depth);
      }
}

static void
search_landmark (Search *search, const MootLandmark *landmark)
{
  search->length =
      moot_lettering_width (&search->mark->lettering, search->mark->text) * search->placer->unit;
  if (search->length <= 0)
    return;
  if (styles[search->kind].most_offset == 0)
    search_within (search, landmark);
  else
    for (guint i = 0; i < landmark->shape->len; i++)
      search_along (search, landmark->shape->pdata[i]);
}

static void
name_landmark (MootPlacer *placer, const MootLandmark *landmark)
{
  const MootFeature *feature = landmark->row;
  g_autoptr (MootMark) mark = moot_placer_new_mark (placer, MOOT_MARK_FEATURE_NAME, &feature->row);
  Search search = { placer, mark, feature->kind, .least = INFINITY };

  mark->text =
      styles[feature->kind].capitals ? g_utf8_strup (feature->name, -1) : g_strdup (feature->name);
  mark->lettering = styles[feature->kind].lettering;
  mark->ink = styles[feature->kind].ink;
  search_landmark (&search, landmark);
  if (search.best == NULL && styles[feature->kind].capitals)
    {
      mark->lettering.size *= 0.82;
      mark->lettering.spacing *= 0.45;
      search_landmark (&search, landmark);
    }
  if (search.best == NULL)
    return;

  mark->baseline = search.best;
  mark->box = moot_rect_grow (moot_line_bounds (search.best), mark->lettering.size * mark->unit);
  moot_placer_put (placer, g_steal_pointer (&mark));
}

void
moot_placer_name_features (MootPlacer *placer)
{
  static const MootFeatureKind order[] = {
    MOOT_FEATURE_SEA,  MOOT_FEATURE_REGION, MOOT_FEATURE_MOUNTAINS, MOOT_FEATURE_RIVER,
    MOOT_FEATURE_LAKE, MOOT_FEATURE_HILLS,  MOOT_FEATURE_FOREST,    MOOT_FEATURE_MARSH,
  };
  const GArray *landmarks = placer->layout->geography->landmarks;

  for (guint rank = 0; rank < G_N_ELEMENTS (order); rank++)
    for (guint i = 0; i < landmarks->len; i++)
      {
        const MootLandmark *landmark = &g_array_index (landmarks, MootLandmark, i);

        if (landmark->row->kind == order[rank] && !moot_text_is_blank (landmark->row->name))
          name_landmark (placer, landmark);
      }
}
