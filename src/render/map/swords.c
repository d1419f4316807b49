/* Crossed swords: bright where a battle is offered or waiting, and in plain ink where one was. */
#include "campaign/queries.h"
#include "render/map/symbols.h"
#include "render/path.h"

#define LIVE_RADIUS 15.0
#define PAST_RADIUS 9.0

static gboolean
is_past (const MootMark *mark)
{
  return mark->kind == MOOT_MARK_CLASH
         && ((const MootClash *) mark->row)->state == MOOT_CLASH_ACCEPTED;
}

MootRect
moot_swords_measure (const MootMark *mark)
{
  double side = 2 * (is_past (mark) ? PAST_RADIUS : LIVE_RADIUS);

  return moot_rect_around ((MootSpot){ 0, 0 }, side, side);
}

static void
draw_swords (cairo_t *cr, double length, MootColour colour, MootColour ground)
{
  for (int hand = -1; hand <= 1; hand += 2)
    {
      cairo_save (cr);
      cairo_rotate (cr, hand * G_PI_4);
      cairo_scale (cr, length / 100, length / 100);
      moot_path_outline (cr,
                         "M0-52 L6-40 L6 20 L17 20 L17 27 L4 27 L4 40 L8 45 L0 52 L-8 45 L-4 40 "
                         "L-4 27 L-17 27 L-17 20 L-6 20 L-6-40 Z");
      moot_set_colour (cr, ground);
      cairo_set_line_width (cr, 6);
      cairo_stroke_preserve (cr);
      moot_set_colour (cr, colour);
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

static MootColour
victor_colour (const MootMark *mark, MootTheme theme)
{
  MootRole winner = moot_clash_winner ((const MootClash *) mark->row);
  const MootClashForce *victor =
      winner != MOOT_NOBODY ? moot_clash_commander (mark->campaign, mark->row->id, winner) : NULL;

  if (victor == NULL)
    return moot_palette (theme, MOOT_PAINT_FAINT_INK);
  return moot_colour_legible (moot_map_side_colour (mark->campaign, victor->side),
                              moot_palette (theme, MOOT_PAINT_PAPER));
}

void
moot_swords_draw (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  MootColour fire = moot_palette (theme, MOOT_PAINT_FIRE);
  MootColour card = moot_palette (theme, MOOT_PAINT_CARD);
  gboolean offer = mark->kind == MOOT_MARK_OFFER;

  if (is_past (mark))
    {
      draw_swords (cr, 2.5 * PAST_RADIUS, victor_colour (mark, theme),
                   moot_palette (theme, MOOT_PAINT_PAPER));
      return;
    }

  for (int glow = 1; glow <= 2; glow++)
    {
      moot_path_circle (cr, 0, 0, LIVE_RADIUS - 1 + 2 * glow);
      moot_set_colour (cr, moot_colour_fade (fire, 0.2));
      cairo_fill (cr);
    }
  moot_path_circle (cr, 0, 0, LIVE_RADIUS - 1);
  moot_fill_and_stroke (cr, offer ? card : fire, offer ? fire : card, 1.8);
  draw_swords (cr, 1.55 * LIVE_RADIUS,
               moot_palette (theme, offer ? MOOT_PAINT_INK : MOOT_PAINT_WHITE),
               offer ? card : fire);
}
