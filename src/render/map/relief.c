#include "render/map/relief.h"

#include <math.h>

#include "render/path.h"

/* In grains. */
#define TREE_SIZE 3.3
#define TREE_SPACING 8.5
#define TUFT_SIZE 4.5
#define TUFT_SPACING 12
#define HUB_CLEARANCE 12
#define TOWN_CLEARANCE 26
#define TERRAIN_RADIUS 56
#define MOST_TERRAIN_RADIUS 130
/* Nothing farther than this from a ridge or a wood can be in the way of its glyphs. */
#define NEAR 100

/* A ridge far longer than the map is only followed so far. */
#define MAX_RIDGE_STEPS 2000

typedef struct
{
  const MootGeography *geography;
  GArray *glyphs;
  guint32 seed;
  GPtrArray *hubs, *roads; /* the provinces and roads that are near what is being scattered */
} Scatter;

/* From -1 to 1. */
static double
wander (Scatter *scatter)
{
  return 2 * moot_jitter (scatter->seed++, 0) - 1;
}

static gboolean
is_wet (const MootGeography *geography, MootSpot spot, double margin)
{
  for (guint i = 0; i < geography->landmarks->len; i++)
    {
      const MootLandmark *landmark = &g_array_index (geography->landmarks, MootLandmark, i);
      gboolean open_water = landmark->shore->len > 0;

      if ((!open_water && landmark->row->kind != MOOT_FEATURE_RIVER)
          || !moot_rect_contains (moot_rect_grow (landmark->bounds, margin), spot))
        continue;
      if (moot_shape_distance (landmark->shape, spot) < margin
          || (open_water && moot_shape_contains (landmark->shape, spot)))
        return TRUE;
    }
  return FALSE;
}

static void
gather_near (Scatter *scatter, MootRect bounds)
{
  const MootGeography *geography = scatter->geography;
  const MootRect near = moot_rect_grow (bounds, NEAR * geography->grain);

  g_ptr_array_set_size (scatter->hubs, 0);
  g_ptr_array_set_size (scatter->roads, 0);
  for (guint i = 0; i < geography->provinces->len; i++)
    if (moot_rect_contains (near, g_array_index (geography->provinces, MootProvince, i).hub))
      g_ptr_array_add (scatter->hubs, &g_array_index (geography->provinces, MootProvince, i));
  for (guint i = 0; i < geography->roads->len; i++)
    if (moot_rect_overlaps (near, g_array_index (geography->roads, MootRoad, i).bounds))
      g_ptr_array_add (scatter->roads, &g_array_index (geography->roads, MootRoad, i));
}

static gboolean
is_settled (const Scatter *scatter, MootSpot spot, double margin)
{
  const double grain = scatter->geography->grain;

  for (guint i = 0; i < scatter->hubs->len; i++)
    {
      const MootProvince *province = scatter->hubs->pdata[i];
      double clearance = province->town != NULL ? TOWN_CLEARANCE : HUB_CLEARANCE;

      if (moot_spot_distance (province->hub, spot) < margin + clearance * grain)
        return TRUE;
    }
  for (guint i = 0; i < scatter->roads->len; i++)
    {
      const MootRoad *road = scatter->roads->pdata[i];

      if (moot_rect_contains (moot_rect_grow (road->bounds, margin + grain), spot)
          && moot_line_distance (road->line, spot) < margin + grain)
        return TRUE;
    }
  return FALSE;
}

static void
plant (Scatter *scatter, MootFeatureKind kind, MootSpot middle, double size)
{
  const MootGeography *geography = scatter->geography;
  MootGlyph glyph = { kind, { middle.x, middle.y + size * 0.4 }, size, scatter->seed++ };
  MootRect sheet = { 0, 0, geography->width, geography->height };

  if (moot_rect_contains (moot_rect_grow (sheet, size), middle)
      && !is_settled (scatter, middle, size * 0.65) && !is_wet (geography, middle, size * 0.7))
    g_array_append_val (scatter->glyphs, glyph);
}

/* The highest peaks stand on the ridge, with lower ones and then foothills to each side. */
static void
scatter_ridge (Scatter *scatter, const MootLine *ridge, const MootFeature *feature)
{
  gboolean high = feature->kind == MOOT_FEATURE_MOUNTAINS;
  int rank = CLAMP (feature->size, 1, 3), flanks = high && rank > 1 ? 2 : 1;
  double size = (high ? 9 + 2.5 * rank : 7 + rank) * scatter->geography->grain;
  double length = moot_line_length (ridge);
  int steps = MIN (length / (size * (high ? 1.15 : 2.1)), MAX_RIDGE_STEPS) + 1;

  for (int step = 0; step <= steps; step++)
    for (int row = -flanks; row <= flanks; row++)
      {
        double share = (step + 0.5 * (row % 2) + 0.25 * wander (scatter)) / steps, angle;
        double taper = 0.72 + 0.28 * sqrt (sin (G_PI * CLAMP (share, 0.01, 0.99)));
        MootSpot spot = moot_line_at (ridge, share * length, &angle);

        if (row != 0 && (share < 0 || share > 1 || wander (scatter) > 0.95 - 0.4 * abs (row)))
          continue;
        spot = moot_spot_step (spot, angle + G_PI_2,
                               size * taper * (0.95 * row + 0.25 * wander (scatter)));
        plant (scatter, abs (row) == 2 ? MOOT_FEATURE_HILLS : feature->kind, spot,
               size * taper * (1 - 0.22 * abs (row)) * (1 + 0.18 * wander (scatter)));
      }
}

/* A circle with lobes, for nothing grows in a true one. */
static gboolean
is_in_clump (MootSpot spot, MootSpot middle, double radius, double turn)
{
  const double angle = moot_spot_bearing (middle, spot) + turn;

  return moot_spot_distance (spot, middle)
         < radius
               * (0.7 + 0.14 * sin (2 * angle) + 0.1 * sin (3 * angle + turn)
                  + 0.06 * sin (7 * angle));
}

/* Fills what @shape, if it has parts, has within @radius of the middle of @bounds, on a loose
 * staggered grid. */
static void
scatter_cover (Scatter *scatter, MootFeatureKind kind, const GPtrArray *shape, MootRect bounds,
               double radius)
{
  const MootGeography *geography = scatter->geography;
  gboolean wood = kind == MOOT_FEATURE_FOREST;
  double size = (wood ? TREE_SIZE : kind == MOOT_FEATURE_MARSH ? TUFT_SIZE : 10) * geography->grain;
  double spacing = (wood ? TREE_SPACING : TUFT_SPACING) * geography->grain;
  double right = MIN (bounds.x + bounds.width, geography->width);
  double bottom = MIN (bounds.y + bounds.height, geography->height);
  const double turn = 2 * G_PI * moot_jitter (scatter->seed, 1);

  spacing = MAX (spacing, size * 1.9);
  for (int row = MAX (bounds.y, 0) / (spacing * 0.8); row * spacing * 0.8 < bottom; row++)
    for (int column = MAX (bounds.x, 0) / spacing; column * spacing < right; column++)
      {
        MootSpot spot = { (column + 0.5 * (row % 2)) * spacing, row * spacing * 0.8 };

        spot.x += 0.35 * spacing * wander (scatter);
        spot.y += 0.3 * spacing * wander (scatter);
        if (wander (scatter) < 0.6 && is_in_clump (spot, moot_rect_centre (bounds), radius, turn)
            && (shape->len == 0 || moot_shape_contains (shape, spot)))
          plant (scatter, kind, spot, size * (1 + 0.18 * wander (scatter)));
      }
}

static void
scatter_landmark (Scatter *scatter, const MootLandmark *landmark)
{
  MootFeatureKind kind = landmark->row->kind;

  scatter->seed = g_str_hash (landmark->row->row.id);
  gather_near (scatter, landmark->bounds);
  if (kind == MOOT_FEATURE_FOREST || kind == MOOT_FEATURE_MARSH)
    scatter_cover (scatter, kind, landmark->shape, landmark->bounds, INFINITY);
  else if (kind == MOOT_FEATURE_MOUNTAINS || kind == MOOT_FEATURE_HILLS)
    for (guint i = 0; i < landmark->shape->len; i++)
      scatter_ridge (scatter, landmark->shape->pdata[i], landmark->row);
}

static gboolean
is_high (MootFeatureKind kind)
{
  return kind == MOOT_FEATURE_HILLS || kind == MOOT_FEATURE_MOUNTAINS;
}

/* Whether scenery already shows that @province has such ground. */
static gboolean
is_shown (const MootGeography *geography, const MootProvince *province, MootFeatureKind kind)
{
  for (guint i = 0; i < geography->landmarks->len; i++)
    {
      const MootLandmark *landmark = &g_array_index (geography->landmarks, MootLandmark, i);

      if ((landmark->row->kind == kind || (is_high (kind) && is_high (landmark->row->kind)))
          && moot_rect_overlaps (
              moot_rect_grow (landmark->bounds, TERRAIN_RADIUS * geography->grain),
              province->bounds))
        return TRUE;
    }
  return FALSE;
}

static void
scatter_terrain (Scatter *scatter, const MootProvince *province)
{
  static const struct
  {
    MootLand land;
    MootFeatureKind kind;
  } pictures[] = {
    { MOOT_LAND_FOREST, MOOT_FEATURE_FOREST },
    { MOOT_LAND_HILLS, MOOT_FEATURE_HILLS },
    { MOOT_LAND_MOUNTAINS, MOOT_FEATURE_MOUNTAINS },
    { MOOT_LAND_MARSH, MOOT_FEATURE_MARSH },
  };
  const double grain = scatter->geography->grain;
  const double radius = CLAMP (0.48 * sqrt (province->bounds.width * province->bounds.height),
                               TERRAIN_RADIUS * grain, MOST_TERRAIN_RADIUS * grain);
  const MootRect bounds =
      moot_rect_around ((MootSpot){ province->row->x, province->row->y }, 2 * radius, 2 * radius);

  scatter->seed = g_str_hash (province->row->row.id);
  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (pictures[i].land == province->row->terrain
        && !is_shown (scatter->geography, province, pictures[i].kind))
      {
        gather_near (scatter, bounds);
        scatter_cover (scatter, pictures[i].kind, province->shape, bounds, radius);
      }
}

static int
compare_glyphs (gconstpointer a, gconstpointer b)
{
  double one = ((const MootGlyph *) a)->foot.y, other = ((const MootGlyph *) b)->foot.y;

  return (one > other) - (one < other);
}

GArray *
moot_relief_scatter (const MootGeography *geography)
{
  g_autoptr (GPtrArray) hubs = g_ptr_array_new ();
  g_autoptr (GPtrArray) roads = g_ptr_array_new ();
  Scatter scatter = { geography, g_array_new (FALSE, FALSE, sizeof (MootGlyph)), 0, hubs, roads };

  for (guint i = 0; i < geography->landmarks->len; i++)
    scatter_landmark (&scatter, &g_array_index (geography->landmarks, MootLandmark, i));
  if (geography->backdrop == NULL)
    for (guint i = 0; i < geography->provinces->len; i++)
      scatter_terrain (&scatter, &g_array_index (geography->provinces, MootProvince, i));
  g_array_sort (scatter.glyphs, compare_glyphs);
  return scatter.glyphs;
}

/* Glyphs are drawn 200 wide, standing on the origin and lit from the left. */
typedef struct
{
  cairo_t *cr;
  MootTheme theme;
  double line;
  guint32 seed;
} Burin;

static double
vary (const Burin *burin, guint32 which, double least, double most)
{
  return least + (most - least) * moot_jitter (burin->seed, which);
}

static void
stroke (const Burin *burin, MootPaint paint, double weight, double alpha)
{
  moot_set_colour (burin->cr, moot_colour_fade (moot_palette (burin->theme, paint), alpha));
  cairo_set_line_width (burin->cr, burin->line * weight);
  cairo_stroke (burin->cr);
}

/* The foot of a slope fades into the paper. */
static void
fill_slope (const Burin *burin, MootPaint paint, double strength, double height)
{
  MootColour colour = moot_palette (burin->theme, paint);
  cairo_pattern_t *fade = cairo_pattern_create_linear (0, -height * 0.35, 0, 14);

  cairo_pattern_add_color_stop_rgba (fade, 0, colour.red, colour.green, colour.blue, strength);
  cairo_pattern_add_color_stop_rgba (fade, 1, colour.red, colour.green, colour.blue, 0);
  cairo_set_source (burin->cr, fade);
  cairo_fill (burin->cr);
  cairo_pattern_destroy (fade);
}

static void
draw_peak (const Burin *burin)
{
  cairo_t *cr = burin->cr;
  double height = vary (burin, 1, 100, 135);
  MootSpot top = { vary (burin, 2, -16, 12), -height };
  MootSpot left = { vary (burin, 3, -52, -36), -height * vary (burin, 4, 0.48, 0.66) };
  MootSpot right = { vary (burin, 5, 34, 50), -height * vary (burin, 6, 0.5, 0.66) };
  MootSpot spur = { top.x + vary (burin, 7, -14, -2), -height * 0.55 };
  cairo_path_t *skyline;

  cairo_move_to (cr, -100, 0);
  cairo_curve_to (cr, -80, -12, left.x - 24, left.y + 20, left.x - 9, left.y - 3);
  cairo_line_to (cr, left.x, left.y);
  cairo_line_to (cr, top.x, top.y);
  cairo_line_to (cr, right.x, right.y);
  cairo_line_to (cr, right.x + 10, right.y - 1);
  cairo_curve_to (cr, right.x + 26, right.y + 26, 82, -10, 100, 2);
  skyline = cairo_copy_path (cr);
  cairo_line_to (cr, 0, 16);
  fill_slope (burin, MOOT_PAINT_SUNLIT, 1, height);

  cairo_append_path (cr, skyline);
  cairo_save (cr);
  cairo_line_to (cr, 0, 16);
  cairo_clip (cr);
  cairo_move_to (cr, top.x, top.y);
  cairo_line_to (cr, spur.x, spur.y);
  cairo_line_to (cr, spur.x + 20, spur.y * 0.6);
  cairo_line_to (cr, spur.x + 6, 16);
  cairo_line_to (cr, 100, 16);
  cairo_line_to (cr, 100, top.y);
  fill_slope (burin, MOOT_PAINT_RELIEF, 0.9, height);
  for (int i = 1; i <= 5; i++)
    {
      MootSpot from = moot_spot_between (top, (MootSpot){ 92, -12 }, i * 0.15);

      cairo_move_to (cr, from.x, from.y);
      cairo_rel_line_to (cr, -16 + i, vary (burin, 10 + i, 40, 58) - 5 * i);
    }
  stroke (burin, MOOT_PAINT_RELIEF_INK, 0.55, 0.55);
  cairo_restore (cr);

  cairo_append_path (cr, skyline);
  stroke (burin, MOOT_PAINT_RELIEF_INK, 0.9, 0.85);
  cairo_path_destroy (skyline);
}

static void
draw_hill (const Burin *burin)
{
  cairo_t *cr = burin->cr;
  const char *skyline = "M-100 0 C-62-10-46-66-4-66 C38-66 56-12 100 0";

  cairo_scale (cr, 1, vary (burin, 1, 0.8, 1.15));
  moot_path_outline (cr, skyline);
  fill_slope (burin, MOOT_PAINT_SUNLIT, 0.9, 66);
  moot_path_outline (cr, "M-4-66 C38-66 56-12 100 0 L10 12 C30-16 22-52-4-66");
  fill_slope (burin, MOOT_PAINT_RELIEF, 0.7, 66);
  moot_path_outline (cr, "M26-50 L18-22 M44-34 L37-10 M62-18 L57-2");
  stroke (burin, MOOT_PAINT_RELIEF_INK, 0.55, 0.45);
  moot_path_outline (cr, skyline);
  stroke (burin, MOOT_PAINT_RELIEF_INK, 0.8, 0.7);
}

static void
draw_tree (const Burin *burin)
{
  cairo_t *cr = burin->cr;
  MootColour ink = moot_palette (burin->theme, MOOT_PAINT_WOOD_INK);
  MootColour leaf = moot_palette (burin->theme, MOOT_PAINT_WOOD);

  moot_path_outline (cr, "M0 0 L0 60 L60 60");
  stroke (burin, MOOT_PAINT_WOOD_INK, 0.7, 0.7);
  moot_path_outline (cr, vary (burin, 1, 0, 1) < 0.4
                             ? "M0-200 L55-85 L35-85 L85 10 L-85 10 L-35-85 L-55-85 Z"
                             : "M0 10 C-110 30-120-80-62-95 C-60-175 60-175 62-95 C120-80 110 30 0 "
                               "10 Z");
  moot_fill_and_stroke (cr, moot_colour_mix (leaf, ink, vary (burin, 2, 0, 0.22)),
                        moot_colour_fade (ink, 0.75), burin->line * 0.65);
}

static void
draw_tuft (const Burin *burin)
{
  moot_path_outline (burin->cr, "M-110 0 L110 0 M-50 42 L70 42");
  stroke (burin, MOOT_PAINT_WATER_INK, 0.7, 0.65);
  moot_path_outline (burin->cr, "M0-14 L0-110 M-26-14 Q-30-55-56-82 M26-14 Q30-55 56-82");
  stroke (burin, MOOT_PAINT_WOOD_INK, 0.7, 0.8);
}

void
moot_draw_glyph (cairo_t *cr, const MootGlyph *glyph, MootTheme theme, double line)
{
  Burin burin = { cr, theme, line * 100 / glyph->size, glyph->seed };

  cairo_save (cr);
  cairo_translate (cr, glyph->foot.x, glyph->foot.y);
  cairo_scale (cr, glyph->size / 100, glyph->size / 100);
  if (glyph->kind == MOOT_FEATURE_MOUNTAINS)
    draw_peak (&burin);
  else if (glyph->kind == MOOT_FEATURE_HILLS)
    draw_hill (&burin);
  else if (glyph->kind == MOOT_FEATURE_FOREST)
    draw_tree (&burin);
  else
    draw_tuft (&burin);
  cairo_restore (cr);
}
