#include "render/map/ground.h"

#include <math.h>

#include "render/map/provinces.h"
#include "render/map/pyramid.h"
#include "render/map/relief.h"
#include "render/path.h"

#define FRAME_BARS 24
/* In square units. */
#define ROOMY 9000
#define LEAST_EASE 0.5
/* How far a curve may stray, in pixels. */
#define TOLERANCE 0.2
/* How much of the paper is laid over a picture, so that the theme's ink can be read on it. */
#define LIGHT_VEIL 0.15
#define DARK_VEIL 0.62

typedef void (*DrawLandmark) (const MootPress *press, const MootLandmark *landmark);

static void
draw_backdrop (const MootPress *press)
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
  moot_set_colour (press->cr, moot_press_paint (press, MOOT_PAINT_PAPER,
                                                pyramid == NULL                   ? 1
                                                : press->theme == MOOT_THEME_DARK ? DARK_VEIL
                                                                                  : LIGHT_VEIL));
  cairo_paint (press->cr);
}

static void
draw_wash (const MootPress *press, const MootLandmark *landmark)
{
  MootFeatureKind kind = landmark->row->kind;
  double grain = press->geography->grain;

  if (kind == MOOT_FEATURE_FOREST || kind == MOOT_FEATURE_MARSH)
    {
      MootColour tint = moot_colour_mix (moot_press_paint (press, MOOT_PAINT_WOOD, 1),
                                         moot_press_paint (press, MOOT_PAINT_WATER, 1),
                                         kind == MOOT_FEATURE_MARSH ? 0.7 : 0);

      moot_shape_trace (landmark->shape, press->cr, TRUE);
      moot_fill_and_stroke (press->cr, moot_colour_fade (tint, 0.3), moot_colour_fade (tint, 0.13),
                            7 * grain);
    }
  else if (kind == MOOT_FEATURE_MOUNTAINS || kind == MOOT_FEATURE_HILLS)
    {
      int rank = CLAMP (landmark->row->size, 1, 3) + (kind == MOOT_FEATURE_MOUNTAINS ? 2 : 0);

      for (int ring = 1; ring <= 6; ring++)
        moot_press_stroke_lines (press, landmark->shape, FALSE,
                                 moot_press_paint (press, MOOT_PAINT_RELIEF, 0.035),
                                 ring * (4 + 2 * rank) * grain);
    }
}

static void
draw_river (const MootPress *press, const MootLandmark *river)
{
  double mouth = (0.5 + 0.95 * CLAMP (river->row->size, 1, 3)) * press->line;
  MootColour colour = moot_colour_mix (moot_press_paint (press, MOOT_PAINT_WATER_INK, 1),
                                       moot_press_paint (press, MOOT_PAINT_WATER, 1), 0.25);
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
          if (!moot_press_shows (press, span, mouth))
            continue;
          for (guint i = first; i <= first + run && i < line->len; i++)
            cairo_line_to (press->cr, moot_line_spot (line, i).x, moot_line_spot (line, i).y);
          moot_press_stroke (press, colour,
                             0.6 * press->line
                                 + (mouth - 0.6 * press->line) * sqrt (1.0 * first / line->len));
        }
    }
}

static void
draw_water (const MootPress *press, const MootLandmark *landmark)
{
  cairo_t *cr = press->cr;
  MootColour water = moot_press_paint (press, MOOT_PAINT_WATER, 1);
  MootColour ink = moot_press_paint (press, MOOT_PAINT_WATER_INK, 1);

  if (landmark->row->kind != MOOT_FEATURE_SEA && landmark->row->kind != MOOT_FEATURE_LAKE)
    return;

  /* Cairo would cut every stroke against a clip, which takes seconds along a long coast. */
  cairo_save (cr);
  moot_press_clip_to (press, landmark->bounds);
  cairo_push_group (cr);
  moot_set_colour (cr, water);
  cairo_paint (cr);
  moot_press_line_water (press, landmark->shore,
                         landmark->row->kind == MOOT_FEATURE_SEA ? MOOT_WATER_LINES : 1);
  cairo_pop_group_to_source (cr);
  moot_shape_trace (landmark->shape, cr, TRUE);
  cairo_fill (cr);
  cairo_restore (cr);
  moot_press_stroke_lines (press, landmark->shore, FALSE, ink, 1.1 * press->line);
}

static void
draw_landmarks (const MootPress *press, DrawLandmark draw)
{
  const GArray *landmarks = press->geography->landmarks;

  for (guint i = 0; i < landmarks->len; i++)
    if (moot_press_shows (press, g_array_index (landmarks, MootLandmark, i).bounds,
                          50 * press->geography->grain))
      draw (press, &g_array_index (landmarks, MootLandmark, i));
}

static void
draw_glyphs (const MootPress *press)
{
  for (guint i = 0; i < press->geography->glyphs->len; i++)
    {
      const MootGlyph *glyph = &g_array_index (press->geography->glyphs, MootGlyph, i);

      if (moot_press_shows (press, moot_rect_around (glyph->foot, 0, 0), 2.2 * glyph->size))
        moot_draw_glyph (press->cr, glyph, press->theme, press->line);
    }
}

static void
draw_road_sign (const MootPress *press, const MootRoad *road)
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
      moot_fill_and_stroke (cr, moot_press_paint (press, MOOT_PAINT_BAD, 1),
                            moot_press_paint (press, MOOT_PAINT_CARD, 1), 14);
      moot_path_outline (cr, "M-28-28 L28 28 M28-28 L-28 28");
      moot_press_stroke (press, moot_press_paint (press, MOOT_PAINT_CARD, 1), 19);
    }
  else if (road->row->kind == MOOT_ROUTE_PASS || road->row->kind == MOOT_ROUTE_CROSSING)
    {
      cairo_rotate (cr, angle);
      cairo_rectangle (cr, -45, -28, 90, 56);
      moot_set_colour (cr, moot_press_paint (press, MOOT_PAINT_PAPER, 1));
      cairo_fill (cr);
      moot_path_outline (cr, road->row->kind == MOOT_ROUTE_PASS
                                 ? "M-70-70 Q0 0 70-70 M-70 70 Q0 0 70 70"
                                 : "M-64-48 L-44-28 L44-28 L64-48 M-64 48 L-44 28 L44 28 L64 48");
      moot_press_stroke (press, moot_press_paint (press, MOOT_PAINT_INK, 0.85), 13);
    }
  cairo_restore (cr);
}

static void
draw_road (const MootPress *press, const MootRoad *road)
{
  gboolean sea = road->row->kind == MOOT_ROUTE_SEA;
  double dashes[] = { (sea ? 0.1 : 4.5) * press->unit, 3.5 * press->unit };
  double alpha = (road->row->closed ? 0.35 : 0.8) * press->ease;

  if (!sea && press->ease == 1)
    {
      moot_line_trace (road->line, press->cr);
      moot_press_stroke (press, moot_press_paint (press, MOOT_PAINT_PAPER, 0.5), 4 * press->unit);
    }
  cairo_set_dash (press->cr, dashes, G_N_ELEMENTS (dashes), 0);
  moot_line_trace (road->line, press->cr);
  moot_press_stroke (press,
                     moot_press_paint (press, sea ? MOOT_PAINT_WATER_INK : MOOT_PAINT_ROAD, alpha),
                     (sea ? 1.9 : 1.2) * press->unit);
  cairo_set_dash (press->cr, NULL, 0, 0);
  if (road->row->closed || press->ease > LEAST_EASE)
    draw_road_sign (press, road);
}

static void
draw_network (const MootPress *press)
{
  const MootGeography *geography = press->geography;

  for (guint i = 0; i < geography->roads->len; i++)
    if (moot_press_shows (press, g_array_index (geography->roads, MootRoad, i).bounds,
                          12 * press->unit))
      draw_road (press, &g_array_index (geography->roads, MootRoad, i));

  for (guint i = 0; i < geography->provinces->len; i++)
    {
      MootSpot hub = g_array_index (geography->provinces, MootProvince, i).hub;

      if (!moot_press_shows (press, moot_rect_around (hub, 0, 0), 6 * press->unit))
        continue;
      moot_path_circle (press->cr, hub.x, hub.y, 3.6 * press->ease * press->unit);
      moot_fill_and_stroke (press->cr, moot_press_paint (press, MOOT_PAINT_CARD, 1),
                            moot_press_paint (press, MOOT_PAINT_INK, 0.85),
                            1.2 * press->ease * press->unit);
    }
}

/* A neat line with a barred scale, like the degrees round an old chart. */
static void
draw_frame (const MootPress *press, MootRect sheet, double unit)
{
  cairo_t *cr = press->cr;
  MootRect bars = moot_rect_grow (sheet, 1.5 * unit);
  MootRect outer = moot_rect_grow (sheet, (MOOT_FRAME_WIDTH - 0.75) * unit);
  double bar = (bars.width + bars.height) / (2 * FRAME_BARS);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_rectangle (cr, outer.x, outer.y, outer.width, outer.height);
  moot_fill_and_stroke (cr, moot_press_paint (press, MOOT_PAINT_CARD, 1),
                        moot_press_paint (press, MOOT_PAINT_FAINT_INK, 1), 1.2 * unit);
  cairo_rectangle (cr, bars.x, bars.y, bars.width, bars.height);
  moot_press_stroke (press, moot_press_paint (press, MOOT_PAINT_FAINT_INK, 1), 3.2 * unit);
  cairo_set_dash (cr, &bar, 1, 0);
  cairo_rectangle (cr, bars.x, bars.y, bars.width, bars.height);
  moot_press_stroke (press, moot_press_paint (press, MOOT_PAINT_CARD, 1), 1.8 * unit);
  cairo_set_dash (cr, NULL, 0, 0);
}

double
moot_map_room (const MootGeography *geography, MootMapScale scale, guint count)
{
  const double units = scale.scale / scale.unit;

  return geography->width * units * geography->height * units / MAX (count, 1) / ROOMY;
}

void
moot_draw_map_ground (cairo_t *cr, const MootGeography *geography, MootMapScale scale,
                      MootTheme theme)
{
  MootPress press = { cr, geography, theme };
  MootRect sheet = { 0, 0, geography->width * scale.scale, geography->height * scale.scale };

  press.line = sqrt (geography->grain / scale.scale);
  press.unit = MIN (scale.unit / scale.scale, 1.6 * press.line);
  press.ease = CLAMP (moot_map_room (geography, scale, geography->provinces->len), LEAST_EASE, 1);

  cairo_save (cr);
  if (!moot_rect_encloses (moot_rect_grow (sheet, -1), moot_rect_of_clip (cr)))
    {
      moot_set_colour (cr, moot_press_paint (&press, MOOT_PAINT_DESK, 1));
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
    {
      press.paper = moot_press_make_paper (&press);
      cairo_set_source (cr, press.paper);
      cairo_paint (cr);
    }
  moot_draw_sea_areas (&press);
  draw_landmarks (&press, draw_wash);
  moot_draw_land_areas (&press);
  draw_landmarks (&press, draw_river);
  draw_landmarks (&press, draw_water);
  moot_draw_offshore (&press);
  draw_glyphs (&press);
  draw_network (&press);
  g_clear_pointer (&press.paper, cairo_pattern_destroy);
  cairo_restore (cr);
}
