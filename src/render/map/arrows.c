#include "render/map/arrows.h"

#include <math.h>

#include "render/path.h"

/* In units. */
#define HEAD_LENGTH 15
#define HEAD_HALF_WIDTH 9.5
#define SHAFT_HALF_WIDTH 4
#define SHORT_OF_END 24
#define LANE 7

#define SHAFT_STEPS 48

/* The point @across to the right of @line, with the heading averaged so that corners are round. */
static MootSpot
beside (const MootLine *line, double along, double across, double unit)
{
  MootSpot behind = moot_line_at (line, along - 12 * unit, NULL);
  MootSpot ahead = moot_line_at (line, along + 12 * unit, NULL);

  return moot_spot_step (moot_spot_between (behind, ahead, 0.5),
                         moot_spot_bearing (behind, ahead) + G_PI_2, across);
}

static void
line_to (cairo_t *cr, MootSpot spot)
{
  cairo_line_to (cr, spot.x, spot.y);
}

static void
trace_flank (cairo_t *cr, const MootLine *line, double neck, int hand, double unit)
{
  for (int i = 0; i <= SHAFT_STEPS; i++)
    {
      double share = (double) (hand > 0 ? i : SHAFT_STEPS - i) / SHAFT_STEPS;

      line_to (cr, beside (line, share * neck,
                           hand * SHAFT_HALF_WIDTH * unit * (0.25 + 0.75 * share), unit));
    }
}

static void
trace_head (cairo_t *cr, const MootLine *line, double neck, double unit)
{
  line_to (cr, beside (line, neck - 3 * unit, HEAD_HALF_WIDTH * unit, unit));
  line_to (cr, beside (line, neck + HEAD_LENGTH * unit, 0, unit));
  line_to (cr, beside (line, neck - 3 * unit, -HEAD_HALF_WIDTH * unit, unit));
}

void
moot_draw_march (cairo_t *cr, const MootLine *line, double unit, MootColour colour, gboolean forced,
                 MootTheme theme)
{
  double length = moot_line_length (line);
  double neck = MAX (length - (SHORT_OF_END + HEAD_LENGTH) * unit, length * 0.45);
  MootColour edge = moot_colour_fade (moot_palette (theme, MOOT_PAINT_CARD), 0.9);

  colour = moot_colour_legible (colour, moot_palette (theme, MOOT_PAINT_PAPER));
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path (cr);
  trace_flank (cr, line, neck, 1, unit);
  trace_head (cr, line, neck, unit);
  trace_flank (cr, line, neck, -1, unit);
  cairo_close_path (cr);
  moot_fill_and_stroke (cr, moot_colour_fade (colour, 0.85), edge, 0.9 * unit);
  if (forced)
    {
      trace_head (cr, line, neck - 0.75 * HEAD_LENGTH * unit, unit);
      line_to (cr, beside (line, neck - 0.6 * HEAD_LENGTH * unit, 0, unit));
      cairo_close_path (cr);
      moot_fill_and_stroke (cr, colour, edge, 0.9 * unit);
    }
  cairo_restore (cr);
}

/* Forces that leave or reach the same area march side by side. */
static double
lane_offset (const MootMapLayout *layout, guint index)
{
  const MootForce *force = g_array_index (layout->marches, MootMarch, index).force;
  int earlier = 0;

  for (guint i = 0; i < index; i++)
    {
      const MootForce *other = g_array_index (layout->marches, MootMarch, i).force;

      earlier += g_str_equal (other->area, force->area)
                 || g_str_equal (other->destination, force->destination);
    }
  return ceil (earlier / 2.0) * (earlier % 2 == 0 ? -LANE : LANE) * layout->scale.unit;
}

static void
draw_march_in_lane (cairo_t *cr, const MootMapLayout *layout, guint index, MootTheme theme)
{
  const MootMarch *march = &g_array_index (layout->marches, MootMarch, index);
  g_autoptr (MootLine) lane = moot_line_new ();
  double unit = layout->scale.unit, length = moot_line_length (march->line);
  double offset = lane_offset (layout, index);
  MootColour colour = moot_map_side_colour (moot_view_campaign (layout->view), march->force->side);

  for (int i = 0; i <= SHAFT_STEPS; i++)
    moot_line_add (lane, beside (march->line, length * i / SHAFT_STEPS, offset, unit));
  moot_draw_march (cr, lane, unit, moot_colour_fade (colour, march->force->hidden ? 0.5 : 1),
                   march->force->forced_march, theme);
}

static void
draw_tether (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  const MootForce *force = (const MootForce *) mark->row;
  MootColour paper = moot_palette (theme, MOOT_PAINT_PAPER);
  MootColour colour =
      moot_colour_legible (moot_map_side_colour (mark->campaign, force->side), paper);
  MootSpot foot = moot_rect_nearest (moot_rect_grow (mark->box, -10 * mark->unit), mark->anchor);
  double across = moot_spot_bearing (mark->anchor, foot) + G_PI_2;

  if (mark->note != NULL && !mark->brief)
    foot.y = MIN (foot.y, mark->box.y + mark->box.height - 20 * mark->unit);
  line_to (cr, moot_spot_step (mark->anchor, across, 0.8 * mark->unit));
  line_to (cr, moot_spot_step (foot, across, 3 * mark->unit));
  line_to (cr, moot_spot_step (foot, across, -3 * mark->unit));
  line_to (cr, moot_spot_step (mark->anchor, across, -0.8 * mark->unit));
  moot_set_colour (cr, moot_colour_fade (colour, force->hidden ? 0.45 : 0.9));
  cairo_fill (cr);
  moot_path_circle (cr, mark->anchor.x, mark->anchor.y, 4 * mark->unit);
  moot_fill_and_stroke (cr, colour, moot_palette (theme, MOOT_PAINT_INK), 1.2 * mark->unit);
}

GArray *
moot_map_lines (const MootMapLayout *layout)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MootMapLine));
  const double margin = (HEAD_HALF_WIDTH + 2) * layout->scale.unit;

  for (guint i = 0; i < layout->marches->len; i++)
    {
      const MootRect way = moot_line_bounds (g_array_index (layout->marches, MootMarch, i).line);
      const MootMapLine line = { NULL, i,
                                 moot_rect_grow (way, margin + fabs (lane_offset (layout, i))) };

      g_array_append_val (lines, line);
    }
  for (guint i = 0; i < layout->marks->len; i++)
    {
      const MootMark *mark = layout->marks->pdata[i];

      if (mark->kind != MOOT_MARK_FORCE)
        continue;

      const MootRect span = moot_rect_union (mark->box, moot_rect_around (mark->anchor, 0, 0));
      const MootMapLine line = { mark, 0, moot_rect_grow (span, margin) };

      g_array_append_val (lines, line);
    }
  return lines;
}

void
moot_draw_map_line (cairo_t *cr, const MootMapLayout *layout, const MootMapLine *line,
                    MootTheme theme)
{
  if (line->banner != NULL)
    draw_tether (cr, line->banner, theme);
  else
    draw_march_in_lane (cr, layout, line->march, theme);
}

void
moot_draw_map_lines (cairo_t *cr, const MootMapLayout *layout, MootTheme theme)
{
  g_autoptr (GArray) lines = moot_map_lines (layout);

  for (guint i = 0; i < lines->len; i++)
    moot_draw_map_line (cr, layout, &g_array_index (lines, MootMapLine, i), theme);
}
