#include "render/battle/terrain.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/battle/scatter.h"
#include "render/path.h"

static MootColour
shadow (double alpha)
{
  return moot_colour_fade (moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_BLACK), alpha);
}

static void
fill (cairo_t *cr, const char *outline, MootColour colour)
{
  moot_path_outline (cr, outline);
  moot_set_colour (cr, colour);
  cairo_fill (cr);
}

static void
stroke (cairo_t *cr, const char *outline, MootColour colour, double width)
{
  moot_path_outline (cr, outline);
  moot_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* A thing that stands up from the ground: its shadow, its body, and the side that the sun is on. */
static void
draw_solid (cairo_t *cr, const char *body, const char *lit, MootColour colour, double size)
{
  cairo_scale (cr, size, size);
  cairo_translate (cr, 7, 9);
  fill (cr, body, shadow (0.28));
  cairo_translate (cr, -7, -9);
  stroke (cr, body, moot_colour_shade (colour, -0.45), 5);
  fill (cr, body, colour);
  fill (cr, lit, moot_colour_shade (colour, 0.17));
}

static void
draw_tree (cairo_t *cr, MootTheme theme, double luck)
{
  draw_solid (cr, "O0 0 34 O-27 -12 20 O-4 -29 20 O23 -19 20 O29 9 19 O6 28 20 O-22 19 20",
              "O-22 -14 13 O-4 -25 13 O-7 -4 14 O17 -16 9",
              moot_colour_shade (moot_palette (theme, MOOT_PAINT_FOLIAGE), luck * 0.26 - 0.16),
              0.8 + 0.35 * moot_more_luck (luck, 1));
}

static void
draw_crag (cairo_t *cr, MootTheme theme, double luck)
{
  draw_solid (cr, "M-58 30 L-40 -22 L-8 -52 L30 -36 L58 12 L34 44 L-20 48 Z",
              "M-58 30 L-40 -22 L-8 -52 L8 -8 L-18 16 Z",
              moot_colour_shade (moot_palette (theme, MOOT_PAINT_STONE), -0.25 * luck),
              0.7 + 0.4 * moot_more_luck (luck, 1));
}

static void
draw_scrub (cairo_t *cr, MootTheme theme, double luck)
{
  const double size = 0.26 + 0.2 * moot_more_luck (luck, 2);

  if (luck > 0.75)
    {
      stroke (cr, "M-22 8 Q-4 -18 14 8 M10 20 Q22 4 34 20",
              moot_colour_shade (moot_palette (theme, MOOT_PAINT_EARTH), -0.35), 4);
      return;
    }
  cairo_scale (cr, size, size);
  (luck < 0.42 ? draw_crag : draw_tree) (cr, theme, moot_more_luck (luck, 3));
}

static void
draw_bog (cairo_t *cr, MootTheme theme, double luck)
{
  if (luck < 0.55)
    fill (cr, "M-44 10 C-40 -12 -10 -4 6 -12 C40 -18 52 8 30 18 C6 30 -40 30 -44 10 Z",
          moot_palette (theme, MOOT_PAINT_STREAM));
  stroke (cr, "M-22 12 L22 12 M0 12 L0 -24 M-8 12 L-16 -14 M8 12 L17 -16",
          moot_colour_shade (moot_palette (theme, MOOT_PAINT_TURF_INK),
                             theme == MOOT_THEME_DARK ? 0.2 : -0.25),
          4);
  if (luck > 0.4)
    stroke (cr, "M0 -18 L0 -30", moot_palette (theme, MOOT_PAINT_LEATHER), 8);
}

static void
draw_ripple (cairo_t *cr, MootTheme theme, double luck)
{
  stroke (cr, "M-28 0 Q-19 -10 -9 0 Q0 10 9 0 Q19 -10 28 0",
          moot_colour_fade (moot_palette (theme, MOOT_PAINT_WHITE), 0.15 + 0.3 * luck), 4);
}

static void
draw_clod (cairo_t *cr, MootTheme theme, double luck)
{
  fill (cr, "O0 0 6 O24 14 4", shadow (0.1 + 0.15 * luck));
}

static void
draw_house (cairo_t *cr, MootTheme theme, double luck)
{
  const MootColour roof =
      moot_palette (theme, luck < 0.5 ? MOOT_PAINT_CHESTNUT : MOOT_PAINT_TIMBER);

  if (luck > 0.85)
    {
      cairo_scale (cr, 0.5, 0.5);
      draw_tree (cr, theme, moot_more_luck (luck, 1));
      return;
    }
  cairo_rotate (cr, (moot_more_luck (luck, 2) < 0.5 ? 0 : G_PI_2) + moot_more_luck (luck, 3) * 0.4);
  draw_solid (cr, "M-40 -24 L40 -24 L40 24 L-40 24 Z", "M-40 -24 L40 -24 L26 0 L-26 0 Z",
              moot_colour_shade (roof, theme == MOOT_THEME_DARK ? -0.35 : -0.1), 0.75);
  stroke (cr, "M-40 24 L-26 0 L26 0 L40 24", shadow (0.4), 3);
}

/* Contours, each paler than the last. */
static void
draw_slopes (cairo_t *cr, MootTheme theme, const cairo_rectangle_t *area, double grain)
{
  const double step = MIN (area->width, area->height) / 9;

  for (int level = 0; level < 4; level++)
    {
      const double inset = step * (level + 0.3);

      moot_path_rounded (cr, area->x + inset, area->y + inset, area->width - 2 * inset,
                         area->height - 2 * inset, step * (level == 0 ? 1.5 : 4.2 - level));
      moot_fill_and_stroke (cr,
                            moot_colour_fade (moot_palette (theme, MOOT_PAINT_WHITE),
                                              theme == MOOT_THEME_DARK ? 0.05 : 0.13),
                            moot_colour_fade (moot_palette (theme, MOOT_PAINT_LEATHER), 0.45),
                            grain * 0.035);
    }
}

/* Furrowed plots, with a hedge round each. */
static void
draw_plots (cairo_t *cr, MootTheme theme, const cairo_rectangle_t *area, double grain)
{
  const int plots = CLAMP ((int) (area->width / (grain * 2)), 1, 12);
  const int furrows = CLAMP ((int) (area->height / (grain * 0.22)), 1, 200);
  const double width = area->width / plots;

  for (int plot = 0; plot < plots; plot++)
    {
      const double x = area->x + plot * width;

      for (int furrow = 0; furrow < furrows; furrow++)
        cairo_rectangle (cr, x, area->y + area->height * furrow / furrows, width,
                         area->height / furrows / 2);
      moot_set_colour (
          cr,
          moot_colour_fade (
              moot_palette (theme, plot % 2 == 0 ? MOOT_PAINT_GOLD : MOOT_PAINT_TURF_INK), 0.35));
      cairo_fill (cr);
    }
  for (int plot = 0; plot < plots; plot++)
    cairo_rectangle (cr, area->x + plot * width, area->y, width, area->height);
  cairo_set_dash (cr, (const double[]){ 0.01, grain * 0.15 }, 2, 0);
  moot_set_colour (cr, moot_colour_shade (moot_palette (theme, MOOT_PAINT_FOLIAGE), -0.4));
  cairo_set_line_width (cr, grain * 0.25);
  cairo_stroke_preserve (cr);
  moot_set_colour (cr, moot_palette (theme, MOOT_PAINT_FOLIAGE));
  cairo_set_line_width (cr, grain * 0.18);
  cairo_stroke (cr);
}

/* A bank along the front edge, with sharpened stakes that point at the enemy. */
static void
draw_rampart (cairo_t *cr, MootTheme theme, const cairo_rectangle_t *area, double grain)
{
  const int stakes = MAX ((int) (area->width / (grain * 0.2)), 1);

  cairo_rectangle (cr, area->x, area->y, area->width, MIN (grain * 0.2, area->height));
  moot_set_colour (cr, moot_colour_shade (moot_palette (theme, MOOT_PAINT_EARTH), -0.35));
  cairo_fill (cr);
  for (int stake = 0; stake < stakes; stake++)
    {
      cairo_save (cr);
      cairo_translate (cr, area->x + area->width * (stake + 0.5) / stakes, area->y);
      cairo_scale (cr, grain / 100, grain / 100);
      moot_path_outline (cr, "M-5 14 L-5 -7 L0 -19 L5 -7 L5 14 Z");
      moot_fill_and_stroke (cr, moot_palette (theme, MOOT_PAINT_TIMBER), shadow (0.75), 2);
      cairo_restore (cr);
    }
}

static void
draw_masonry (cairo_t *cr, MootTheme theme, const cairo_rectangle_t *area, double grain)
{
  const int courses = MAX ((int) (area->height / (grain * 0.18)), 1);
  const int stones = MAX ((int) (area->width / (grain * 0.36)), 1);
  const double height = area->height / courses;
  const double width = area->width / stones;

  for (int course = 0; course < courses; course++)
    for (int stone = 0; stone < stones + course % 2; stone++)
      {
        const double start = MAX (stone - 0.5 * (course % 2), 0);
        const double end = MIN (stone + 1 - 0.5 * (course % 2), stones);

        cairo_rectangle (cr, area->x + start * width, area->y + course * height,
                         (end - start) * width, height);
        moot_fill_and_stroke (
            cr,
            moot_colour_shade (moot_palette (theme, MOOT_PAINT_STONE),
                               0.3 * moot_more_luck (0, course * 97 + stone) - 0.15),
            shadow (0.5), grain * 0.025);
      }
}

typedef struct
{
  const char *label;
  MootPaint floor;
  double strength; /* how far the floor's colour replaces the turf's */
  MootScatterFunc scatter;
  double pitch; /* in grains */
  void (*build) (cairo_t *cr, MootTheme theme, const cairo_rectangle_t *area, double grain);
} Look;

static const Look looks[] = {
  [MOOT_TERRAIN_ROUGH] = { N_ ("Rough ground"), MOOT_PAINT_EARTH, 0.8, draw_scrub, 0.55 },
  [MOOT_TERRAIN_WOOD] = { N_ ("Wood"), MOOT_PAINT_FOLIAGE, 0.55, draw_tree, 0.62 },
  [MOOT_TERRAIN_MARSH] = { N_ ("Marsh"), MOOT_PAINT_STREAM, 0.35, draw_bog, 0.62 },
  [MOOT_TERRAIN_WORKS] = { N_ ("Works"), MOOT_PAINT_EARTH, 1, draw_clod, 0.4, draw_rampart },
  [MOOT_TERRAIN_WATER] = { N_ ("Water"), MOOT_PAINT_STREAM, 1, draw_ripple, 0.7 },
  [MOOT_TERRAIN_CLIFF] = { N_ ("Cliff"), MOOT_PAINT_STONE, 0.85, draw_crag, 0.55 },
  [MOOT_TERRAIN_WALL] = { N_ ("Wall"), MOOT_PAINT_STONE, 1, NULL, 0, draw_masonry },
  [MOOT_TERRAIN_HILL] = { N_ ("Hill"), MOOT_PAINT_EARTH, 0.35, NULL, 0, draw_slopes },
  [MOOT_TERRAIN_FIELDS] = { N_ ("Hedged fields"), MOOT_PAINT_EARTH, 0.7, NULL, 0, draw_plots },
  [MOOT_TERRAIN_VILLAGE] = { N_ ("Village"), MOOT_PAINT_EARTH, 0.9, draw_house, 0.95 },
  [MOOT_TERRAIN_STREAM] = { N_ ("Stream"), MOOT_PAINT_STREAM, 0.85, draw_ripple, 0.6 },
};

/* From the bottom up. */
static const MootTerrainKind layers[] = {
  MOOT_TERRAIN_HILL,   MOOT_TERRAIN_FIELDS, MOOT_TERRAIN_ROUGH, MOOT_TERRAIN_MARSH,
  MOOT_TERRAIN_STREAM, MOOT_TERRAIN_WATER,  MOOT_TERRAIN_WOOD,  MOOT_TERRAIN_VILLAGE,
  MOOT_TERRAIN_WORKS,  MOOT_TERRAIN_CLIFF,  MOOT_TERRAIN_WALL,
};
G_STATIC_ASSERT (G_N_ELEMENTS (layers) == G_N_ELEMENTS (looks));

const char *
moot_terrain_label (MootTerrainKind kind)
{
  return _ (looks[kind].label);
}

static void
draw_details (cairo_t *cr, const MootFieldStyle *style, const MootTerrain *terrain, double grain)
{
  const Look *look = &looks[terrain->kind];
  const double width = terrain->box.width * style->scale;
  const double depth = terrain->box.depth * style->scale;
  const double inset = MIN (grain * 0.14, MIN (width, depth) / 3);
  const cairo_rectangle_t area = { -width / 2, -depth / 2, width, depth };
  const cairo_rectangle_t inner = { area.x + inset, area.y + inset, width - 2 * inset,
                                    depth - 2 * inset };

  cairo_save (cr);
  moot_field_enter_box (cr, style, &terrain->box);
  if (look->scatter != NULL)
    moot_scatter (cr, style->theme, &inner, grain * look->pitch, look->scatter);
  if (look->build != NULL)
    look->build (cr, style->theme, &area, grain);
  cairo_restore (cr);
}

/* All of one kind are edged together, so that a river of several boxes is one river. */
static void
draw_kind (cairo_t *cr, const MootFieldStyle *style, const GArray *terrain, MootTerrainKind kind,
           double grain)
{
  const MootColour floor =
      moot_colour_mix (moot_palette (style->theme, MOOT_PAINT_TURF),
                       moot_palette (style->theme, looks[kind].floor), looks[kind].strength);

  for (guint i = 0; i < terrain->len; i++)
    if (g_array_index (terrain, MootTerrain, i).kind == kind)
      moot_field_path_box (cr, style, &g_array_index (terrain, MootTerrain, i).box, 0);
  moot_set_colour (cr, moot_colour_fade (moot_palette (style->theme, MOOT_PAINT_EARTH),
                                         kind == MOOT_TERRAIN_WATER ? 0.8 : 0.25));
  cairo_set_line_width (cr, grain * 0.24);
  cairo_stroke_preserve (cr);
  moot_set_colour (cr, moot_colour_shade (floor, style->theme == MOOT_THEME_DARK ? 0.2 : -0.3));
  cairo_set_line_width (cr, grain * 0.05);
  cairo_stroke_preserve (cr);
  moot_set_colour (cr, floor);
  cairo_fill (cr);
  for (guint i = 0; i < terrain->len; i++)
    if (g_array_index (terrain, MootTerrain, i).kind == kind)
      draw_details (cr, style, &g_array_index (terrain, MootTerrain, i), grain);
}

void
moot_draw_terrain (cairo_t *cr, const MootFieldStyle *style, const GArray *terrain, double grain)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    draw_kind (cr, style, terrain, layers[i], grain);
  cairo_restore (cr);
}
