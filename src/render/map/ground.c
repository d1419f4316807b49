#include "render/map/ground.h"

#include <math.h>

#include "render/map/pyramid.h"
#include "render/map/relief.h"
#include "render/path.h"

#define STAINS 48
#define WATER_LINES 5
#define FRAME_BARS 24
/* The edge of a stroke with less opacity than this need not be finely smoothed. */
#define FAINT 0.1
/* How far a curve may stray, in pixels. */
#define TOLERANCE 0.2
/* How much of the paper is laid over a picture, so that the theme's ink can be read on it. */
#define LIGHT_VEIL 0.15
#define DARK_VEIL 0.62

/* Everything but the frame is drawn in the map's own coordinates. */
typedef struct
{
  cairo_t *cr;
  const MootGeography *geography;
  MootTheme theme;
  MootRect visible;
  double unit;
  double line; /* a fine line, which grows more slowly than the map */
} Press;

typedef void (*DrawLandmark) (const Press *press, const MootLandmark *landmark);

static MootColour
paint (const Press *press, MootPaint which, double alpha)
{
  return moot_colour_fade (moot_palette (press->theme, which), alpha);
}

static gboolean
shows (const Press *press, MootRect bounds, double margin)
{
  return moot_rect_overlaps (press->visible, moot_rect_grow (bounds, margin));
}

static void
stroke (const Press *press, MootColour colour, double width)
{
  moot_set_colour (press->cr, colour);
  cairo_set_line_width (press->cr, width);
  if (colour.alpha < FAINT)
    cairo_set_antialias (press->cr, CAIRO_ANTIALIAS_FAST);
  cairo_stroke (press->cr);
  cairo_set_antialias (press->cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* Wide strokes are costly, so this leaves out the stretches that cannot be seen. */
static void
stroke_lines (const Press *press, const GPtrArray *lines, gboolean closed, MootColour colour,
              double width)
{
  for (guint part = 0; part < lines->len; part++)
    {
      const MootLine *line = lines->pdata[part];
      gboolean joined = FALSE;

      for (guint i = 1; i < line->len + (closed ? 1 : 0); i++)
        {
          MootSpot from = moot_line_spot (line, i - 1), to = moot_line_spot (line, i % line->len);
          MootRect span = moot_rect_around (moot_spot_between (from, to, 0.5), fabs (to.x - from.x),
                                            fabs (to.y - from.y));
          gboolean seen = shows (press, span, width);

          if (seen && !joined)
            cairo_move_to (press->cr, from.x, from.y);
          if (seen)
            cairo_line_to (press->cr, to.x, to.y);
          joined = seen;
        }
    }
  stroke (press, colour, width);
}

/* Faint stains, darker towards the edges, stretched from a tiny picture. */
static void
draw_paper (const Press *press)
{
  cairo_surface_t *stains = cairo_image_surface_create (CAIRO_FORMAT_RGB24, STAINS, STAINS);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (stains);
  const MootColour paper = paint (press, MOOT_PAINT_PAPER, 1),
                   stain = paint (press, MOOT_PAINT_RELIEF, 1);

  for (int y = 0; y < STAINS; y++)
    for (int x = 0; x < STAINS; x++)
      {
        const double across = (double) x / STAINS - 0.5, down = (double) y / STAINS - 0.5;
        const double out = across * across + down * down;
        const MootColour aged =
            moot_colour_mix (paper, stain, 0.035 * moot_jitter (x, y) + 0.6 * out * out);

        *pixels++ = (guint32) (aged.red * 255.99) << 16 | (guint32) (aged.green * 255.99) << 8
                    | (guint32) (aged.blue * 255.99);
      }
  cairo_surface_mark_dirty (stains);

  cairo_save (press->cr);
  cairo_scale (press->cr, press->geography->width / STAINS, press->geography->height / STAINS);
  cairo_set_source_surface (press->cr, stains, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (press->cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (press->cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (press->cr);
  cairo_restore (press->cr);
  cairo_surface_destroy (stains);
}

static void
draw_backdrop (const Press *press)
{
  const MootPlacement place =
      moot_campaign_backdrop_place (moot_view_campaign (press->geography->view));
  const MootPyramid *pyramid = moot_pyramid_peek (press->geography->backdrop, MOOT_DETAIL_PAGE);

  moot_set_colour (press->cr, moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_PAPER));
  if (pyramid != NULL)
    {
      cairo_paint (press->cr);
      cairo_save (press->cr);
      cairo_translate (press->cr, place.x, place.y);
      moot_draw_pyramid (press->cr, pyramid, place.width, place.height);
      cairo_restore (press->cr);
    }
  moot_set_colour (press->cr, paint (press, MOOT_PAINT_PAPER,
                                     pyramid == NULL                   ? 1
                                     : press->theme == MOOT_THEME_DARK ? DARK_VEIL
                                                                       : LIGHT_VEIL));
  cairo_paint (press->cr);
}

static void
draw_wash (const Press *press, const MootLandmark *landmark)
{
  MootFeatureKind kind = landmark->row->kind;
  double grain = press->geography->grain;

  if (kind == MOOT_FEATURE_FOREST || kind == MOOT_FEATURE_MARSH)
    {
      MootColour tint =
          moot_colour_mix (paint (press, MOOT_PAINT_WOOD, 1), paint (press, MOOT_PAINT_WATER, 1),
                           kind == MOOT_FEATURE_MARSH ? 0.7 : 0);

      moot_shape_trace (landmark->shape, press->cr, TRUE);
      moot_fill_and_stroke (press->cr, moot_colour_fade (tint, 0.3), moot_colour_fade (tint, 0.13),
                            7 * grain);
    }
  else if (kind == MOOT_FEATURE_MOUNTAINS || kind == MOOT_FEATURE_HILLS)
    {
      int rank = CLAMP (landmark->row->size, 1, 3) + (kind == MOOT_FEATURE_MOUNTAINS ? 2 : 0);

      for (int ring = 1; ring <= 6; ring++)
        stroke_lines (press, landmark->shape, FALSE, paint (press, MOOT_PAINT_RELIEF, 0.035),
                      ring * (4 + 2 * rank) * grain);
    }
}

/* A holder's colour is brushed along the inside of the border, as on a hand-coloured sheet. */
static void
draw_tint (const Press *press, const MootProvince *province)
{
  cairo_t *cr = press->cr;
  MootColour colour = moot_colour_legible (moot_colour_parse (province->holder->colour),
                                           paint (press, MOOT_PAINT_PAPER, 1));

  cairo_save (cr);
  if (province->shape->len > 0)
    moot_shape_trace (province->shape, cr, TRUE);
  else
    moot_path_circle (cr, province->hub.x, province->hub.y, 36 * press->unit);
  cairo_clip_preserve (cr);
  moot_set_colour (cr, moot_colour_fade (colour, 0.09));
  cairo_fill (cr);
  for (int band = 1; band <= 3; band++)
    stroke_lines (press, province->shape, TRUE, moot_colour_fade (colour, 0.085),
                  band * band * 2.2 * press->line + 3 * press->line);
  cairo_restore (cr);
}

/* Land that nobody holds varies just enough for neighbours to be told apart. */
static void
draw_free_land (const Press *press, const MootProvince *province, guint number)
{
  static const MootPaint washes[] = { MOOT_PAINT_GOLD, MOOT_PAINT_WOOD, MOOT_PAINT_RELIEF };

  moot_shape_trace (province->shape, press->cr, TRUE);
  moot_set_colour (press->cr, paint (press, washes[number % G_N_ELEMENTS (washes)],
                                     number % 2 == 0                   ? 0.03
                                     : press->theme == MOOT_THEME_DARK ? 0.05
                                                                       : 0.11));
  cairo_fill (press->cr);
}

static void
draw_provinces (const Press *press)
{
  const GArray *provinces = press->geography->provinces;
  const gboolean pictured = press->geography->backdrop != NULL;

  for (guint i = 0; i < provinces->len; i++)
    {
      const MootProvince *province = &g_array_index (provinces, MootProvince, i);

      if (!shows (press, province->bounds, 40 * press->unit))
        continue;
      if (province->holder != NULL)
        draw_tint (press, province);
      else if (!pictured)
        draw_free_land (press, province, i);
      /* A border must hold its own among the lines of a picture. */
      if (!pictured)
        stroke_lines (press, province->shape, TRUE, paint (press, MOOT_PAINT_FAINT_INK, 0.07),
                      5.5 * press->line);
      stroke_lines (press, province->shape, TRUE,
                    paint (press, pictured ? MOOT_PAINT_INK : MOOT_PAINT_FAINT_INK, 0.4),
                    (pictured ? 1.2 : 0.7) * press->line);
    }
}

static void
draw_river (const Press *press, const MootLandmark *river)
{
  double mouth = (0.5 + 0.95 * CLAMP (river->row->size, 1, 3)) * press->line;
  MootColour colour = moot_colour_mix (paint (press, MOOT_PAINT_WATER_INK, 1),
                                       paint (press, MOOT_PAINT_WATER, 1), 0.25);
  const guint run = 6; /* segments of one width */

  if (river->row->kind != MOOT_FEATURE_RIVER)
    return;
  for (guint part = 0; part < river->shape->len; part++)
    {
      const MootLine *line = river->shape->pdata[part];

      for (guint first = 0; first + 1 < line->len; first += run)
        {
          MootRect span = moot_rect_around (moot_line_spot (line, first), 0, 0);

          for (guint i = first; i <= first + run && i < line->len; i++)
            span = moot_rect_union (span, moot_rect_around (moot_line_spot (line, i), 0, 0));
          if (!shows (press, span, mouth))
            continue;
          for (guint i = first; i <= first + run && i < line->len; i++)
            cairo_line_to (press->cr, moot_line_spot (line, i).x, moot_line_spot (line, i).y);
          stroke (press, colour,
                  0.6 * press->line + (mouth - 0.6 * press->line) * sqrt (1.0 * first / line->len));
        }
    }
}

/* Each line of the water-lining is what a narrower stroke leaves of a wider one. */
static void
draw_water (const Press *press, const MootLandmark *landmark)
{
  cairo_t *cr = press->cr;
  MootColour water = paint (press, MOOT_PAINT_WATER, 1);
  MootColour ink = paint (press, MOOT_PAINT_WATER_INK, 1);

  if (landmark->row->kind != MOOT_FEATURE_SEA && landmark->row->kind != MOOT_FEATURE_LAKE)
    return;

  cairo_save (cr);
  moot_shape_trace (landmark->shape, cr, TRUE);
  cairo_clip (cr);
  moot_set_colour (cr, water);
  cairo_paint (cr);
  for (int ring = landmark->row->kind == MOOT_FEATURE_SEA ? WATER_LINES : 1; ring > 0; ring--)
    {
      double width = (4.5 * ring + 0.8 * ring * ring) * press->line;
      double near = 1 - (double) ring / (WATER_LINES + 1);

      stroke_lines (press, landmark->shore, FALSE, moot_colour_mix (water, ink, 0.12 + 0.45 * near),
                    width + 1.3 * press->line);
      stroke_lines (press, landmark->shore, FALSE, moot_colour_mix (water, ink, 0.12 * near),
                    width);
    }
  cairo_restore (cr);
  stroke_lines (press, landmark->shore, FALSE, ink, 1.1 * press->line);
}

static void
draw_landmarks (const Press *press, DrawLandmark draw)
{
  const GArray *landmarks = press->geography->landmarks;

  for (guint i = 0; i < landmarks->len; i++)
    if (shows (press, g_array_index (landmarks, MootLandmark, i).bounds,
               50 * press->geography->grain))
      draw (press, &g_array_index (landmarks, MootLandmark, i));
}

static void
draw_glyphs (const Press *press)
{
  for (guint i = 0; i < press->geography->glyphs->len; i++)
    {
      const MootGlyph *glyph = &g_array_index (press->geography->glyphs, MootGlyph, i);

      if (shows (press, moot_rect_around (glyph->foot, 0, 0), 2.2 * glyph->size))
        moot_draw_glyph (press->cr, glyph, press->theme, press->line);
    }
}

static void
draw_road_sign (const Press *press, const MootRoad *road)
{
  cairo_t *cr = press->cr;
  double angle;
  MootSpot spot = moot_line_at (road->line, road->sign, &angle);

  cairo_save (cr);
  cairo_translate (cr, spot.x, spot.y);
  cairo_scale (cr, press->unit / 10, press->unit / 10);
  if (road->row->closed)
    {
      moot_path_circle (cr, 0, 0, 75);
      moot_fill_and_stroke (cr, paint (press, MOOT_PAINT_BAD, 1), paint (press, MOOT_PAINT_CARD, 1),
                            14);
      moot_path_outline (cr, "M-28-28 L28 28 M28-28 L-28 28");
      stroke (press, paint (press, MOOT_PAINT_CARD, 1), 19);
    }
  else if (road->row->kind == MOOT_ROUTE_PASS || road->row->kind == MOOT_ROUTE_CROSSING)
    {
      cairo_rotate (cr, angle);
      cairo_rectangle (cr, -45, -28, 90, 56);
      moot_set_colour (cr, paint (press, MOOT_PAINT_PAPER, 1));
      cairo_fill (cr);
      moot_path_outline (cr, road->row->kind == MOOT_ROUTE_PASS
                                 ? "M-70-70 Q0 0 70-70 M-70 70 Q0 0 70 70"
                                 : "M-64-48 L-44-28 L44-28 L64-48 M-64 48 L-44 28 L44 28 L64 48");
      stroke (press, paint (press, MOOT_PAINT_INK, 0.85), 13);
    }
  cairo_restore (cr);
}

static void
draw_road (const Press *press, const MootRoad *road)
{
  gboolean sea = road->row->kind == MOOT_ROUTE_SEA;
  double dashes[] = { (sea ? 0.1 : 4.5) * press->unit, 3.5 * press->unit };
  double alpha = road->row->closed ? 0.35 : 0.8;

  if (!sea)
    {
      moot_line_trace (road->line, press->cr);
      stroke (press, paint (press, MOOT_PAINT_PAPER, 0.5), 4 * press->unit);
    }
  cairo_set_dash (press->cr, dashes, G_N_ELEMENTS (dashes), 0);
  moot_line_trace (road->line, press->cr);
  stroke (press, paint (press, sea ? MOOT_PAINT_WATER_INK : MOOT_PAINT_ROAD, alpha),
          (sea ? 1.9 : 1.2) * press->unit);
  cairo_set_dash (press->cr, NULL, 0, 0);
  draw_road_sign (press, road);
}

static void
draw_network (const Press *press)
{
  const MootGeography *geography = press->geography;

  for (guint i = 0; i < geography->roads->len; i++)
    if (shows (press, g_array_index (geography->roads, MootRoad, i).bounds, 12 * press->unit))
      draw_road (press, &g_array_index (geography->roads, MootRoad, i));

  for (guint i = 0; i < geography->provinces->len; i++)
    {
      MootSpot hub = g_array_index (geography->provinces, MootProvince, i).hub;

      if (!shows (press, moot_rect_around (hub, 0, 0), 6 * press->unit))
        continue;
      moot_path_circle (press->cr, hub.x, hub.y, 3.6 * press->unit);
      moot_fill_and_stroke (press->cr, paint (press, MOOT_PAINT_CARD, 1),
                            paint (press, MOOT_PAINT_INK, 0.85), 1.2 * press->unit);
    }
}

/* A neat line with a barred scale, like the degrees round an old chart. */
static void
draw_frame (const Press *press, MootRect sheet, double unit)
{
  cairo_t *cr = press->cr;
  MootRect bars = moot_rect_grow (sheet, 1.5 * unit);
  MootRect outer = moot_rect_grow (sheet, (MOOT_FRAME_WIDTH - 0.75) * unit);
  double bar = (bars.width + bars.height) / (2 * FRAME_BARS);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_rectangle (cr, outer.x, outer.y, outer.width, outer.height);
  moot_fill_and_stroke (cr, paint (press, MOOT_PAINT_CARD, 1),
                        paint (press, MOOT_PAINT_FAINT_INK, 1), 1.2 * unit);
  cairo_rectangle (cr, bars.x, bars.y, bars.width, bars.height);
  stroke (press, paint (press, MOOT_PAINT_FAINT_INK, 1), 3.2 * unit);
  cairo_set_dash (cr, &bar, 1, 0);
  cairo_rectangle (cr, bars.x, bars.y, bars.width, bars.height);
  stroke (press, paint (press, MOOT_PAINT_CARD, 1), 1.8 * unit);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
moot_draw_map_ground (cairo_t *cr, const MootGeography *geography, MootMapScale scale,
                      MootTheme theme)
{
  Press press = { cr, geography, theme };
  MootRect sheet = { 0, 0, geography->width * scale.scale, geography->height * scale.scale };

  press.line = sqrt (geography->grain / scale.scale);
  press.unit = MIN (scale.unit / scale.scale, 1.6 * press.line);

  cairo_save (cr);
  if (!moot_rect_encloses (moot_rect_grow (sheet, -1), moot_rect_of_clip (cr)))
    {
      moot_set_colour (cr, paint (&press, MOOT_PAINT_DESK, 1));
      cairo_paint (cr);
      draw_frame (&press, sheet, scale.unit);
    }

  cairo_rectangle (cr, 0, 0, sheet.width, sheet.height);
  cairo_clip (cr);
  cairo_scale (cr, scale.scale, scale.scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_tolerance (cr, TOLERANCE);
  press.visible = moot_rect_of_clip (cr);

  if (geography->backdrop != NULL)
    draw_backdrop (&press);
  else
    draw_paper (&press);
  draw_landmarks (&press, draw_wash);
  draw_provinces (&press);
  draw_landmarks (&press, draw_river);
  draw_landmarks (&press, draw_water);
  draw_glyphs (&press);
  draw_network (&press);
  cairo_restore (cr);
}
