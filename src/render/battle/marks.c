#include "render/battle/marks.h"

#include <math.h>

#include "base/collision.h"
#include "render/path.h"

#define LEAST_RADIUS 9.0
#define MOST_RADIUS 17.0
#define PLACES_TRIED 9
/* A path is swept in this many steps for each length of its piece, starting clear of the piece. */
#define STEPS_A_SIDE 8

static MootColour
paint (MootPaint which)
{
  return moot_palette (MOOT_THEME_LIGHT, which);
}

/* Strokes the path in @colour, edged with @edge. */
static void
stroke_edged (cairo_t *cr, MootColour colour, MootColour edge, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  moot_set_colour (cr, edge);
  cairo_set_line_width (cr, width + 2.5);
  cairo_stroke_preserve (cr);
  moot_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static MootPoint
between (MootPoint from, MootPoint to, double share)
{
  return (MootPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static double
distance (MootPoint a, MootPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static void
draw_arrow (cairo_t *cr, const MootFieldStyle *style, MootPoint from, MootPoint to,
            MootColour colour, gboolean dashed)
{
  const double length = distance (from, to) * style->scale;
  const double head = MIN (7, length / 2);

  cairo_save (cr);
  cairo_translate (cr, to.x * style->scale, to.y * style->scale);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_set_dash (cr, (const double[]){ 3, 7 }, dashed ? 2 : 0, 0);
  cairo_move_to (cr, -1, 0);
  cairo_line_to (cr, -length, 0);
  stroke_edged (cr, colour, paint (MOOT_PAINT_WHITE), 3);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_move_to (cr, -head, -head);
  cairo_line_to (cr, 0, 0);
  cairo_line_to (cr, -head, head);
  stroke_edged (cr, colour, paint (MOOT_PAINT_WHITE), 3);
  cairo_restore (cr);
}

/* The centres of a strike's two pieces, if the viewer may see both. */
static gboolean
strike_ends (const MootScene *scene, const MootStrike *strike, MootPoint *from, MootPoint *to)
{
  const MootScenePiece *piece = moot_scene_piece (scene, strike->piece);
  const MootScenePiece *target = moot_scene_piece (scene, strike->target);

  if (piece == NULL || target == NULL)
    return FALSE;
  *from = piece->box.centre;
  *to = target->box.centre;
  return TRUE;
}

double
moot_marker_radius (const MootFieldStyle *style, const MootScene *scene)
{
  return CLAMP (moot_scene_grain (scene) * style->scale * 0.26, LEAST_RADIUS, MOST_RADIUS);
}

static gboolean
is_clear (const GArray *places, MootPoint place, double room)
{
  for (guint i = 0; i < places->len; i++)
    if (distance (g_array_index (places, MootPoint, i), place) < room)
      return FALSE;
  return TRUE;
}

GArray *
moot_strike_places (const MootFieldStyle *style, const MootScene *scene, const GArray *strikes)
{
  GArray *places = g_array_new (FALSE, TRUE, sizeof (MootPoint));
  const double room = 1.8 * moot_marker_radius (style, scene) / style->scale;

  for (guint i = 0; i < strikes->len; i++)
    {
      MootPoint from = { 0 }, to = { 0 }, place = { 0 };

      strike_ends (scene, &g_array_index (strikes, MootStrike, i), &from, &to);
      for (int tried = 0; tried < PLACES_TRIED; tried++)
        {
          const int steps = (tried + 1) / 2;

          place = between (from, to, 0.5 + steps * (tried % 2 == 0 ? 0.1 : -0.1));
          if (is_clear (places, place, room))
            break;
        }
      g_array_append_val (places, place);
    }
  return places;
}

static void
draw_marker (cairo_t *cr, const MootStrike *strike, double radius)
{
  static const char swords[] = "M-46 -46 L44 44 M46 -46 L-44 44 M-46 16 L-16 46 M46 16 L16 46";
  static const char arrow[] = "M-44 44 L44 -44 M6 -44 L44 -44 L44 -6 M-50 22 L-22 22 L-22 50";
  const MootColour face = paint (strike->deadly ? MOOT_PAINT_BAD : MOOT_PAINT_GOLD);

  cairo_scale (cr, radius / 100, radius / 100);
  moot_path_circle (cr, 4, 8, 116);
  moot_set_colour (cr, moot_colour_fade (paint (MOOT_PAINT_BLACK), 0.6));
  cairo_fill (cr);
  moot_path_circle (cr, 0, 0, 94);
  moot_fill_and_stroke (cr, face, paint (MOOT_PAINT_WHITE), 16);
  moot_path_outline (cr, strike->ranged ? arrow : swords);
  moot_set_colour (cr, moot_colour_ink_on (face));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 17);
  cairo_stroke (cr);
}

/* With open ground to cross, a marker alone would not say who attacks whom. */
static gboolean
is_charge (const MootScene *scene, const MootStrike *strike)
{
  const MootBox *from = &moot_scene_piece (scene, strike->piece)->box;

  return moot_boxes_distance (from, &moot_scene_piece (scene, strike->target)->box) > from->width;
}

void
moot_draw_strikes (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene, int lit)
{
  g_autoptr (GArray) places = moot_strike_places (style, scene, scene->strikes);
  const double radius = moot_marker_radius (style, scene);
  MootPoint from, to;

  for (guint i = 0; i < places->len; i++)
    {
      const MootStrike *strike = &g_array_index (scene->strikes, MootStrike, i);

      if (strike_ends (scene, strike, &from, &to) && (strike->ranged || is_charge (scene, strike)))
        draw_arrow (cr, style, between (from, to, 0.15), between (from, to, 0.85),
                    paint (MOOT_PAINT_BLACK), strike->ranged);
    }
  for (guint i = 0; i < places->len; i++)
    {
      const MootPoint place = g_array_index (places, MootPoint, i);

      cairo_save (cr);
      cairo_translate (cr, place.x * style->scale, place.y * style->scale);
      draw_marker (cr, &g_array_index (scene->strikes, MootStrike, i),
                   (int) i == lit ? radius * 1.25 : radius);
      cairo_restore (cr);
    }
}

void
moot_draw_threats (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene)
{
  MootPoint from, to;

  for (guint i = 0; i < scene->threats->len; i++)
    {
      const MootStrike *threat = &g_array_index (scene->threats, MootStrike, i);

      if (strike_ends (scene, threat, &from, &to))
        draw_arrow (cr, style, between (from, to, 0.2), between (from, to, 0.9),
                    paint (threat->deadly ? MOOT_PAINT_BAD : MOOT_PAINT_FIRE), threat->ranged);
    }
}

void
moot_draw_ring (cairo_t *cr, const MootFieldStyle *style, const MootBox *box, MootPaint which)
{
  cairo_save (cr);
  moot_field_path_box (cr, style, box, 0);
  stroke_edged (cr, paint (which), moot_colour_fade (paint (MOOT_PAINT_BLACK), 0.7), 2.5);
  cairo_restore (cr);
}

void
moot_draw_halo (cairo_t *cr, const MootFieldStyle *style, const MootBox *box)
{
  moot_field_path_box (cr, style, box, 3);
  moot_fill_and_stroke (cr, moot_colour_fade (paint (MOOT_PAINT_WHITE), 0.12),
                        paint (MOOT_PAINT_WHITE), 2);
}

void
moot_draw_handle (cairo_t *cr, const MootFieldStyle *style, const MootHandle *handle, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, handle->at.x * style->scale, handle->at.y * style->scale);
  cairo_rotate (cr, atan2 (handle->at.y - handle->pivot.y, handle->at.x - handle->pivot.x));
  cairo_scale (cr, radius / 100, radius / 100);
  moot_path_circle (cr, 0, 0, 84);
  moot_fill_and_stroke (cr, paint (MOOT_PAINT_SELECTION), paint (MOOT_PAINT_WHITE), 16);
  moot_path_outline (cr, "M-14 -46 Q36 0 -14 46 M-16 -16 L-18 -48 L14 -50 M-16 16 L-18 48 L14 50");
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 14);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
moot_draw_path (cairo_t *cr, const MootFieldStyle *style, const MootPath *path)
{
  const MootColour colour = paint (path->blocked ? MOOT_PAINT_BAD : MOOT_PAINT_GOOD);
  const MootColour bright =
      moot_palette (MOOT_THEME_DARK, path->blocked ? MOOT_PAINT_BAD : MOOT_PAINT_GOOD);
  const double side = MAX (MIN (path->to.width, path->to.depth), 1);
  const int steps =
      1 + (int) MIN (distance (path->from.centre, path->to.centre) * STEPS_A_SIDE / side, 200);
  const double arm = side * style->scale * 0.22;

  cairo_save (cr);
  for (int step = MIN (STEPS_A_SIDE, steps); step <= steps; step++)
    {
      MootBox box = path->to;

      box.centre = between (path->from.centre, path->to.centre, (double) step / steps);
      moot_field_path_box (cr, style, &box, -2);
    }
  moot_set_colour (cr, moot_colour_fade (moot_colour_mix (colour, bright, 0.5), 0.5));
  cairo_fill (cr);
  moot_field_path_box (cr, style, &path->to, -2);
  stroke_edged (cr, colour, paint (MOOT_PAINT_WHITE), 2);
  if (path->blocked)
    {
      cairo_move_to (cr, path->to.centre.x * style->scale - arm,
                     path->to.centre.y * style->scale - arm);
      cairo_rel_line_to (cr, 2 * arm, 2 * arm);
      cairo_rel_move_to (cr, 0, -2 * arm);
      cairo_rel_line_to (cr, -2 * arm, 2 * arm);
      stroke_edged (cr, colour, paint (MOOT_PAINT_WHITE), 4);
    }
  else
    draw_arrow (cr, style, between (path->from.centre, path->to.centre, 0.3), path->to.centre,
                colour, FALSE);
  cairo_restore (cr);
}

void
moot_draw_arrow (cairo_t *cr, const MootFieldStyle *style, const MootArrow *arrow)
{
  if (distance (arrow->from, arrow->to) * style->scale >= LEAST_RADIUS)
    draw_arrow (cr, style, arrow->from, between (arrow->from, arrow->to, 0.85),
                paint (MOOT_PAINT_SELECTION), FALSE);
}

void
moot_draw_blow (cairo_t *cr, const MootFieldStyle *style, const MootBox *box, double age)
{
  const int points = 18;
  const double radius = MIN (box->width, box->depth) * style->scale * (0.45 + 0.45 * age);

  cairo_save (cr);
  moot_field_enter_box (cr, style, box);
  for (int i = 0; i < points; i++)
    {
      const double reach = i % 2 == 0 ? radius : radius * 0.5;

      cairo_line_to (cr, reach * cos (i * 2 * G_PI / points), reach * sin (i * 2 * G_PI / points));
    }
  cairo_close_path (cr);
  moot_fill_and_stroke (cr, moot_colour_fade (paint (MOOT_PAINT_GOLD), 0.85 * (1 - age)),
                        moot_colour_fade (paint (MOOT_PAINT_FIRE), 1 - age), 2);
  cairo_restore (cr);
}
