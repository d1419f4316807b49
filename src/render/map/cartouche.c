/* The furniture of an atlas page: its title, its key and its compass rose. */
#include <glib/gi18n.h>
#include <string.h>

#include "campaign/queries.h"
#include "render/map/symbols.h"
#include "render/path.h"

#define PADDING 17.0
#define TITLE_LINE 22.0
#define ONE_LINE_WIDTH 170
#define RULE_HEIGHT 20.0
#define LINE_HEIGHT 17.0
#define KEY_LINE 14.0
#define KEY_TEXT_LEFT 25.0
#define KEY_LINES (MOOT_N_RATINGS + 1)
#define COMPASS_RADIUS 27.0
#define COMPASS_LETTER 13.0

static const MootLettering title_lettering = { MOOT_FACE_SERIF, 20, 0.4, 270, TRUE };
static const MootLettering line_lettering = { MOOT_FACE_ITALIC, 14.5, 0.2, 270 };
static const MootLettering key_lettering = { MOOT_FACE_ITALIC, 12.5 };

static const char *
date_of (const MootMark *mark)
{
  return moot_turn_name (mark->campaign, moot_campaign_info (mark->campaign)->turn);
}

/* A long title breaks at the space nearest its middle. Returns: (transfer full) */
static GStrv
title_lines (const char *title)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  const char *middle = title + strlen (title) / 2, *gap = NULL;
  g_autofree char *first = NULL;

  if (moot_lettering_width (&title_lettering, title) > ONE_LINE_WIDTH)
    for (const char *space = strchr (title, ' '); space != NULL; space = strchr (space + 1, ' '))
      if (gap == NULL || ABS (space - middle) < ABS (gap - middle))
        gap = space;
  first = gap != NULL ? g_strndup (title, gap - title) : g_strdup (title);
  g_strv_builder_add_many (lines, first, gap != NULL ? gap + 1 : NULL, NULL);
  return g_strv_builder_end (lines);
}

static void
make_room (MootRect *box, const MootLettering *lettering, const char *text, double height)
{
  double width = moot_lettering_width (lettering, text) + 2 * PADDING;

  box->width = MAX (box->width, width);
  box->height += text != NULL ? height : 0;
}

MootRect
moot_title_measure (const MootMark *mark)
{
  g_auto (GStrv) title = title_lines (mark->text);
  MootRect box = { .height = RULE_HEIGHT };

  for (guint i = 0; title[i] != NULL; i++)
    make_room (&box, &title_lettering, title[i], TITLE_LINE);
  make_room (&box, &line_lettering, date_of (mark), LINE_HEIGHT);
  make_room (&box, &line_lettering, mark->note, LINE_HEIGHT);
  return box;
}

/* A tablet with hollowed corners. */
static void
trace_tablet (cairo_t *cr, MootRect box, double corner)
{
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, box.x, box.y, corner, G_PI_2, 0);
  cairo_arc_negative (cr, box.x + box.width, box.y, corner, G_PI, G_PI_2);
  cairo_arc_negative (cr, box.x + box.width, box.y + box.height, corner, -G_PI_2, -G_PI);
  cairo_arc_negative (cr, box.x, box.y + box.height, corner, 0, -G_PI_2);
  cairo_close_path (cr);
}

static void
draw_rule (cairo_t *cr, double x, double y, double reach)
{
  for (int hand = -1; hand <= 1; hand += 2)
    {
      cairo_move_to (cr, x + hand * reach, y);
      cairo_line_to (cr, x + hand * 4, y - 0.5);
      cairo_line_to (cr, x, y - 2.4);
      cairo_line_to (cr, x, y + 2.4);
      cairo_line_to (cr, x + hand * 4, y + 0.5);
    }
  cairo_fill (cr);
}

void
moot_title_draw (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  g_auto (GStrv) title = title_lines (mark->text);
  MootRect box = moot_title_measure (mark);
  MootColour card = moot_palette (theme, MOOT_PAINT_CARD);
  MootColour faint = moot_palette (theme, MOOT_PAINT_FAINT_INK);
  MootColour ink = moot_palette (theme, MOOT_PAINT_INK);
  double x = box.width / 2, top = 7, y = top + g_strv_length (title) * TITLE_LINE + 5;

  trace_tablet (cr, box, 7);
  moot_cast_shadow (cr, theme);
  moot_fill_and_stroke (cr, card, faint, 1.3);
  trace_tablet (cr, moot_rect_grow (box, -3), 7.5);
  moot_fill_and_stroke (cr, card, faint, 0.5);
  draw_rule (cr, x, y, box.width * 0.3);

  for (guint i = 0; title[i] != NULL; i++)
    moot_draw_text (cr, &title_lettering, title[i], x, top + (i + 0.5) * TITLE_LINE, 0.5, ink);
  y += 10.5;
  moot_draw_text (cr, &line_lettering, date_of (mark), x, y, 0.5, ink);
  moot_draw_text (cr, &line_lettering, mark->note, x, y + (date_of (mark) ? LINE_HEIGHT : 0), 0.5,
                  moot_palette (theme, MOOT_PAINT_BAD));
}

static const char *
key_label (int line)
{
  return line < MOOT_N_RATINGS ? moot_rating_label (line) : _ ("Objective cards");
}

MootRect
moot_key_measure (const MootMark *mark)
{
  double widest = 0;

  for (int line = 0; line < KEY_LINES; line++)
    {
      double width = moot_lettering_width (&key_lettering, key_label (line));

      widest = MAX (widest, width);
    }
  return (MootRect){ 0, 0, KEY_TEXT_LEFT + widest + 10, KEY_LINES * KEY_LINE + 12 };
}

void
moot_key_draw (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  MootColour faint = moot_palette (theme, MOOT_PAINT_FAINT_INK);

  trace_tablet (cr, moot_key_measure (mark), 4);
  moot_fill_and_stroke (cr, moot_colour_fade (moot_palette (theme, MOOT_PAINT_CARD), 0.9), faint,
                        0.7);
  for (int line = 0; line < KEY_LINES; line++)
    {
      double y = 6 + (line + 0.5) * KEY_LINE;

      if (line < MOOT_N_RATINGS)
        moot_draw_rating_icon (cr, line, 14, y, faint);
      else
        {
          moot_path_rounded (cr, 10, y - 5.5, 8, 11, 1.5);
          moot_fill_and_stroke (cr, moot_palette (theme, MOOT_PAINT_GOLD), faint, 0.7);
        }
      moot_draw_text (cr, &key_lettering, key_label (line), KEY_TEXT_LEFT, y - 0.5, 0,
                      moot_palette (theme, MOOT_PAINT_INK));
    }
}

MootRect
moot_compass_measure (const MootMark *mark)
{
  return (MootRect){ -COMPASS_RADIUS, -COMPASS_RADIUS - COMPASS_LETTER, 2 * COMPASS_RADIUS,
                     2 * COMPASS_RADIUS + COMPASS_LETTER };
}

static void
draw_compass_point (cairo_t *cr, int eighth, MootTheme theme)
{
  MootColour ink = moot_palette (theme, MOOT_PAINT_FAINT_INK);
  MootColour dark = eighth == 0 ? moot_palette (theme, MOOT_PAINT_BAD) : ink;

  cairo_save (cr);
  cairo_rotate (cr, eighth * G_PI_4);
  cairo_scale (cr, COMPASS_RADIUS / 100, COMPASS_RADIUS / (eighth % 2 == 0 ? 100 : 150));
  moot_path_outline (cr, "M0 0 L-15-15 L0-100 Z");
  moot_fill_and_stroke (cr, moot_palette (theme, MOOT_PAINT_CARD), ink, 2.2);
  moot_path_outline (cr, "M0 0 L15-15 L0-100 Z");
  moot_fill_and_stroke (cr, dark, ink, 2.2);
  cairo_restore (cr);
}

void
moot_compass_draw (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  static const int order[] = { 1, 3, 5, 7, 2, 4, 6, 0 };
  MootColour ink = moot_palette (theme, MOOT_PAINT_FAINT_INK);

  moot_path_circle (cr, 0, 0, COMPASS_RADIUS * 0.72);
  moot_path_circle (cr, 0, 0, COMPASS_RADIUS * 0.63);
  moot_fill_and_stroke (cr, moot_colour_fade (moot_palette (theme, MOOT_PAINT_PAPER), 0.8), ink,
                        0.6);
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    draw_compass_point (cr, order[i], theme);
  moot_draw_text (cr, &(MootLettering){ MOOT_FACE_SERIF, COMPASS_LETTER, .heavy = TRUE },
                  C_ ("north, on a compass", "N"), 0, -COMPASS_RADIUS - COMPASS_LETTER * 0.55, 0.5,
                  ink);
}
