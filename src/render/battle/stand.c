#include "render/battle/stand.h"

#include <math.h>

#include "render/battle/figures.h"
#include "render/emblem.h"
#include "render/path.h"

/* Shares of a stand's shorter side. */
#define FRONT_BAR 0.1
#define FIGURE 0.78
#define GAP 0.02

#define MOST_COPIES 12

static MootColour
paint (MootPaint which)
{
  return moot_palette (MOOT_THEME_LIGHT, which);
}

static double
short_side (const MootFieldStyle *style, const MootBox *box)
{
  return MAX (MIN (box->width, box->depth), 1) * style->scale;
}

double
moot_stand_reach (const MootFieldStyle *style, const MootBox *box)
{
  return hypot (box->width, box->depth) * style->scale / 2 + short_side (style, box) * 0.25;
}

static MootColour
base_colour (const MootFieldStyle *style, const MootScenePiece *piece)
{
  const MootColour colour = style->armies[piece->role].colour;

  if (piece->routed)
    return moot_colour_mix (colour, paint (MOOT_PAINT_WHITE), 0.68);
  return piece->spent ? moot_colour_mix (colour, paint (MOOT_PAINT_BLACK), 0.35) : colour;
}

static void
draw_base (cairo_t *cr, const MootFieldStyle *style, const MootScenePiece *piece, double side)
{
  const MootColour colour = base_colour (style, piece);
  const double y = piece->box.centre.y * style->scale;
  cairo_pattern_t *light = cairo_pattern_create_linear (0, y - side / 2, 0, y + side / 2);

  cairo_save (cr);
  cairo_translate (cr, side * 0.035, side * 0.06);
  moot_field_path_box (cr, style, &piece->box, 0);
  moot_set_colour (cr, moot_colour_fade (paint (MOOT_PAINT_BLACK), 0.33));
  cairo_fill (cr);
  cairo_restore (cr);

  for (int stop = 0; stop <= 1; stop++)
    {
      const MootColour shade = moot_colour_shade (colour, stop == 0 ? 0.14 : -0.12);

      cairo_pattern_add_color_stop_rgb (light, stop, shade.red, shade.green, shade.blue);
    }
  moot_field_path_box (cr, style, &piece->box, -side * GAP);
  cairo_set_source (cr, light);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (light);
  moot_set_colour (cr, moot_colour_shade (style->armies[piece->role].colour, -0.6));
  cairo_set_line_width (cr, side * 0.03);
  cairo_stroke (cr);
}

/* In the box's own frame. A router has no front: chevrons show the way that it is running. */
static void
draw_front (cairo_t *cr, const MootFieldStyle *style, const MootScenePiece *piece, double side)
{
  const double right = piece->box.width * style->scale / 2 - side * 0.05;
  const double front = -piece->box.depth * style->scale / 2 + side * GAP * 2;
  const double bar = side * FRONT_BAR;

  if (piece->routed)
    {
      for (int i = -1; i <= 1; i++)
        {
          cairo_move_to (cr, i * right * 0.62 - bar, front + bar * 1.4);
          cairo_rel_line_to (cr, bar, -bar);
          cairo_rel_line_to (cr, bar, bar);
        }
      moot_set_colour (cr, moot_colour_shade (style->armies[piece->role].colour, -0.2));
      cairo_set_line_width (cr, side * 0.055);
      cairo_stroke (cr);
      return;
    }
  cairo_move_to (cr, -right, front);
  cairo_line_to (cr, -bar * 1.2, front);
  cairo_line_to (cr, 0, front - bar * 1.2);
  cairo_line_to (cr, bar * 1.2, front);
  cairo_line_to (cr, right, front);
  cairo_rel_line_to (cr, 0, bar);
  cairo_line_to (cr, -right, front + bar);
  cairo_close_path (cr);
  moot_fill_and_stroke (cr, paint (piece->spent ? MOOT_PAINT_STONE : MOOT_PAINT_WHITE),
                        moot_colour_fade (paint (MOOT_PAINT_BLACK), 0.7), side * 0.018);
}

/* Moves the origin to a point of @box's own frame, and leaves the axes upright. */
static void
go_to (cairo_t *cr, const MootFieldStyle *style, const MootBox *box, double x, double y)
{
  moot_field_enter_box (cr, style, box);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, -box->facing * G_PI / 180);
}

/* Troops look the way that they are going, and routers stumble. The origin is their middle. */
static void
draw_part (cairo_t *cr, const MootScenePiece *piece, const MootPart *part, double size,
           MootColour livery)
{
  const int facing = moot_angle_normal (piece->box.facing);
  const gboolean leftward = facing > 160 && facing < 340;

  cairo_scale (cr, (leftward ? -size : size) / MOOT_FIGURE_SIZE, size / MOOT_FIGURE_SIZE);
  cairo_rotate (cr, piece->routed ? 0.25 : 0);
  cairo_translate (cr, -MOOT_FIGURE_SIZE / 2, -MOOT_FIGURE_SIZE * 0.47);
  if (part->lost)
    {
      moot_path_rounded (cr, 4, 4, 92, 88, 10);
      moot_set_colour (cr, moot_colour_fade (paint (MOOT_PAINT_BLACK), 0.45));
      cairo_fill (cr);
      moot_path_outline (cr, "M32 30 L68 66 M68 30 L32 66");
      moot_set_colour (cr, moot_colour_fade (paint (MOOT_PAINT_WHITE), 0.5));
      cairo_set_line_width (cr, 8);
      cairo_stroke (cr);
      return;
    }
  moot_figure_draw (cr, part->symbol, livery);
  if (part->damaged)
    {
      moot_path_outline (cr, "M76 44 C86 60 96 68 96 79 C96 102 56 102 56 79 C56 68 66 60 76 44 Z");
      moot_fill_and_stroke (cr, paint (MOOT_PAINT_BAD), paint (MOOT_PAINT_WHITE), 7);
    }
}

/* Parts stand in however many ranks makes them largest. A wide base that has none carries its one
 * picture several times. */
static void
draw_troops (cairo_t *cr, const MootFieldStyle *style, const MootScenePiece *piece, double side)
{
  const MootPart whole = { piece->symbol };
  const double width = piece->box.width * style->scale;
  const double depth = piece->box.depth * style->scale - side * FRONT_BAR;
  const int parts = MIN (piece->n_parts, MOOT_MAX_PARTS);
  const int count = parts > 0 ? parts : CLAMP ((int) (width / side + 0.2), 1, MOST_COPIES);
  const int half = (count + 1) / 2;
  const int files = MIN (width / half, depth / 2) > MIN (width / count, depth) ? half : count;
  const int ranks = (count + files - 1) / files;
  const double size = MIN (MIN (width / files, depth / ranks), side * FIGURE);

  for (int i = 0; i < count; i++)
    {
      const int rank = i / files;
      const int in_rank = MIN (files, count - rank * files);

      cairo_save (cr);
      go_to (cr, style, &piece->box, width / files * (i % files - (in_rank - 1) / 2.0),
             side * FRONT_BAR / 2 + depth * ((rank + 0.5) / ranks - 0.5));
      draw_part (cr, piece, parts > 0 ? &piece->parts[i] : &whole, size,
                 style->armies[piece->role].colour);
      cairo_restore (cr);
    }
}

/* The army's shield is at one end of the front edge, and a general's flag at the other. */
static void
draw_badges (cairo_t *cr, const MootFieldStyle *style, const MootScenePiece *piece, double side)
{
  const MootArmyLook *army = &style->armies[piece->role];
  const double x = piece->box.width * style->scale / 2 - side * 0.16;
  const double y = -piece->box.depth * style->scale / 2 + side * 0.16;

  if (army->emblem != NULL)
    {
      cairo_save (cr);
      go_to (cr, style, &piece->box, -x, y);
      moot_path_circle (cr, 0, 0, side * 0.135);
      moot_fill_and_stroke (cr, paint (MOOT_PAINT_WHITE), moot_colour_shade (army->colour, -0.6),
                            side * 0.02);
      moot_draw_emblem (cr, army->emblem, 0, 0, side * 0.22,
                        moot_colour_legible (army->colour, paint (MOOT_PAINT_WHITE)));
      cairo_restore (cr);
    }
  if (piece->general)
    {
      cairo_save (cr);
      cairo_translate (cr, piece->box.centre.x * style->scale + side * 0.27,
                       piece->box.centre.y * style->scale - side * 0.16);
      cairo_scale (cr, side * 0.72 / MOOT_FIGURE_SIZE, side * 0.72 / MOOT_FIGURE_SIZE);
      moot_figure_draw_flag (cr, army->colour);
      cairo_restore (cr);
    }
}

void
moot_draw_stand (cairo_t *cr, const MootFieldStyle *style, const MootScenePiece *piece)
{
  const double side = short_side (style, &piece->box);

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_base (cr, style, piece, side);
  cairo_save (cr);
  moot_field_enter_box (cr, style, &piece->box);
  draw_front (cr, style, piece, side);
  cairo_restore (cr);
  draw_troops (cr, style, piece, side);
  draw_badges (cr, style, piece, side);
  cairo_restore (cr);
}

void
moot_draw_fallen_stand (cairo_t *cr, const MootFieldStyle *style, const MootScenePiece *piece)
{
  const double side = short_side (style, &piece->box);
  const MootColour colour = moot_colour_legible (style->armies[piece->role].colour,
                                                 moot_palette (style->theme, MOOT_PAINT_TURF));

  cairo_save (cr);
  moot_field_path_box (cr, style, &piece->box, -side * 0.08);
  cairo_set_dash (cr, (const double[]){ side * 0.1 }, 1, 0);
  moot_fill_and_stroke (cr, moot_colour_fade (colour, 0.12), moot_colour_fade (colour, 0.45),
                        side * 0.03);
  cairo_set_dash (cr, NULL, 0, 0);
  go_to (cr, style, &piece->box, 0, 0);
  cairo_scale (cr, side / 100, side / 100);
  moot_path_outline (cr, "M-18 -18 L18 18 M18 -18 L-18 18 M-19 6 L-6 19 M19 6 L6 19");
  cairo_set_line_width (cr, 5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
moot_draw_stand_icon (cairo_t *cr, const char *type, gboolean general, MootColour colour,
                      const char *emblem, double size)
{
  /* The point, the flag and the shadow all reach past the base. */
  const int base = MOOT_UNIT * 0.84;
  const MootFieldStyle style = { { { NULL, emblem, colour } }, MOOT_THEME_LIGHT, size / MOOT_UNIT };
  const MootScenePiece piece = {
    .symbol = type,
    .box = { { MOOT_UNIT * 0.47, MOOT_UNIT * 0.53 }, 0, base, base },
    .general = general,
  };

  moot_draw_stand (cr, &style, &piece);
}
