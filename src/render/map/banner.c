/* A force's banner: a swallow-tailed flag with its emblem and stands at the hoist, its name above
 * and its three numbers below. */
#include "campaign/queries.h"
#include "render/emblem.h"
#include "render/map/symbols.h"
#include "render/path.h"

#define POLE 3.0
#define HOIST 27.0
#define TAIL 7.0
#define CELL 26.0
#define NAME_HEIGHT 19.0
#define HEIGHT 37.0
#define NOTE_HEIGHT 14.0
#define BRIEF_HEIGHT 26.0
#define VEILED_OPACITY 0.68

static const MootLettering name_lettering = { MOOT_FACE_SERIF, 14.5, 0.1, 128, TRUE };
static const MootLettering number_lettering = { MOOT_FACE_SANS_BOLD, 12.5 };

static const MootForce *
force_of (const MootMark *mark)
{
  return (const MootForce *) mark->row;
}

static const char *
emblem_of (const MootMark *mark)
{
  const MootSide *side = moot_find (MootSide, mark->campaign, force_of (mark)->side);

  return side != NULL ? side->emblem : NULL;
}

/* The width of the part that bears the name and the numbers. */
static double
fly_width (const MootMark *mark)
{
  double name = moot_lettering_width (&name_lettering, force_of (mark)->name) + 7;

  return MAX (name, MOOT_N_RATINGS * CELL + 2);
}

MootRect
moot_banner_measure (const MootMark *mark)
{
  if (mark->brief)
    return (MootRect){ 0, 0, BRIEF_HEIGHT * 5 / 6, BRIEF_HEIGHT };
  return (MootRect){ -POLE, -POLE, POLE + HOIST + fly_width (mark) + TAIL,
                     POLE + HEIGHT + (mark->note != NULL ? NOTE_HEIGHT : POLE) };
}

static MootRect
rating_cell (double fly, MootRating rating)
{
  double width = (fly - 2) / MOOT_N_RATINGS;

  return (MootRect){ HOIST + 1 + rating * width, NAME_HEIGHT, width, HEIGHT - NAME_HEIGHT - 2 };
}

MootRect
moot_banner_rating_box (const MootMark *mark, MootRating rating)
{
  MootRect cell = rating_cell (fly_width (mark), rating);

  if (mark->brief)
    return mark->box;
  return (MootRect){ mark->box.x + (POLE + cell.x) * mark->unit,
                     mark->box.y + (POLE + cell.y) * mark->unit, cell.width * mark->unit,
                     cell.height * mark->unit };
}

void
moot_draw_rating_icon (cairo_t *cr, MootRating rating, double x, double y, MootColour colour)
{
  static const char *const outlines[MOOT_N_RATINGS] = {
    [MOOT_RATING_MOVEMENT] = "M-48-40 L-22-40 L6 0 L-22 40 L-48 40 L-20 0 Z "
                             "M-6-40 L20-40 L48 0 L20 40 L-6 40 L22 0 Z",
    [MOOT_RATING_ATTACKS] = "M48-50 L44-24 L-2 20 L12 34 L2 44 L-14 28 L-36 50 L-50 36 L-28 14 "
                            "L-44-2 L-34-12 L-20 2 L22-46 Z",
    [MOOT_RATING_BREAK_POINT] = "M-42-46 L-2-46 L-16-16 L2 4 L-8 48 Q-42 28-42-6 Z "
                                "M12-46 L42-46 L42-6 Q42 28 4 50 L16 0 L-1-18 Z",
  };

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, 0.1, 0.1);
  moot_path_outline (cr, outlines[rating]);
  moot_set_colour (cr, colour);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* A number that an argument has changed stands on a point: up if raised, and down if lowered. */
static void
draw_rating (cairo_t *cr, const MootMark *mark, MootRect cell, MootRating rating, MootTheme theme)
{
  int value = moot_force_rating (mark->campaign, force_of (mark), rating);
  int change = value - force_of (mark)->base[rating];
  g_autofree char *number = g_strdup_printf ("%d", value);
  MootLettering lettering = number_lettering;
  MootColour ink = moot_palette (theme, change != 0 ? MOOT_PAINT_CARD : MOOT_PAINT_INK);
  MootSpot middle = moot_rect_centre (cell);

  if (change != 0)
    {
      double base = change > 0 ? cell.y + 0.5 : cell.y + cell.height - 0.5;

      moot_path_rounded (cr, cell.x, cell.y, cell.width, cell.height, 2);
      cairo_move_to (cr, middle.x + 1, base);
      cairo_line_to (cr, middle.x + 5.5, base + (change > 0 ? -4.5 : 4.5));
      cairo_line_to (cr, middle.x + 10, base);
      moot_set_colour (cr, moot_palette (theme, MOOT_PAINT_CARD));
      cairo_set_line_width (cr, 1.6);
      cairo_stroke_preserve (cr);
      moot_set_colour (cr, moot_palette (theme, change > 0 ? MOOT_PAINT_GOOD : MOOT_PAINT_BAD));
      cairo_fill (cr);
    }
  if (value > 9)
    lettering.size *= 0.85;
  moot_draw_rating_icon (cr, rating, middle.x - 6, middle.y,
                         change != 0 ? ink : moot_palette (theme, MOOT_PAINT_FAINT_INK));
  moot_draw_text (cr, &lettering, number, middle.x + 5.5, middle.y, 0.5, ink);
}

static void
draw_cloth (cairo_t *cr, double width, MootColour colour, gboolean veiled, MootTheme theme)
{
  MootColour edge = moot_colour_shade (colour, theme == MOOT_THEME_DARK ? 0.35 : -0.45);

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, width + TAIL, 0);
  cairo_line_to (cr, width + 2, HEIGHT / 2);
  cairo_line_to (cr, width + TAIL, HEIGHT);
  cairo_line_to (cr, 0, HEIGHT);
  cairo_close_path (cr);
  if (veiled)
    cairo_set_dash (cr, (double[]){ 3, 3.5 }, 2, 0);
  else
    moot_cast_shadow (cr, theme);
  moot_fill_and_stroke (cr, colour, veiled ? moot_palette (theme, MOOT_PAINT_INK) : edge,
                        veiled ? 1.8 : 0.9);
  cairo_set_dash (cr, NULL, 0, 0);

  cairo_rectangle (cr, 0, 0.4, HOIST - 1, HEIGHT - 0.8);
  moot_set_colour (cr, moot_colour_shade (colour, -0.2));
  cairo_fill (cr);
  moot_path_rounded (cr, HOIST + 1, NAME_HEIGHT, width - HOIST - 2, HEIGHT - NAME_HEIGHT - 2, 2);
  moot_set_colour (cr, moot_palette (theme, MOOT_PAINT_CARD));
  cairo_fill (cr);
}

static void
draw_pole (cairo_t *cr, MootTheme theme)
{
  cairo_move_to (cr, -0.5, 0);
  cairo_line_to (cr, -0.5, HEIGHT + POLE - 1);
  moot_set_colour (cr, moot_palette (theme, MOOT_PAINT_INK));
  cairo_set_line_width (cr, 1.8);
  cairo_stroke (cr);
  moot_path_circle (cr, -0.5, -1, 2.2);
  moot_fill_and_stroke (cr, moot_palette (theme, MOOT_PAINT_GOLD),
                        moot_palette (theme, MOOT_PAINT_BLACK), 0.6);
}

/* Statuses hang below the flag on a ribbon. */
static void
draw_note (cairo_t *cr, const char *note, double width, MootTheme theme)
{
  MootLettering lettering = { MOOT_FACE_SANS_BOLD, 9.5, .max_width = width - 10 };
  MootColour gold = moot_colour_shade (moot_palette (theme, MOOT_PAINT_GOLD), 0.45);

  moot_path_rounded (cr, 2, HEIGHT - 3, moot_lettering_width (&lettering, note) + 8,
                     NOTE_HEIGHT + 2.5, 2.5);
  moot_fill_and_stroke (cr, gold, moot_colour_shade (gold, -0.5), 0.7);
  moot_draw_text (cr, &lettering, note, 6, HEIGHT + NOTE_HEIGHT / 2 - 0.5, 0,
                  moot_colour_ink_on (gold));
}

static void
draw_flag (cairo_t *cr, const MootMark *mark, MootColour colour, MootTheme theme)
{
  const MootForce *force = force_of (mark);
  g_autoptr (GPtrArray) stands = moot_force_stands (mark->campaign, force->row.id);
  g_autofree char *count = g_strdup_printf ("%u", stands->len);
  MootColour hoist_ink = moot_colour_ink_on (moot_colour_shade (colour, -0.2));
  double fly = fly_width (mark);

  if (mark->note != NULL)
    draw_note (cr, mark->note, HOIST + fly, theme);
  draw_cloth (cr, HOIST + fly, colour, force->hidden, theme);
  draw_pole (cr, theme);
  moot_draw_emblem (cr, emblem_of (mark), HOIST / 2, 12, 19.5, hoist_ink);
  moot_draw_text (cr, &number_lettering, count, HOIST / 2, HEIGHT - 8, 0.5, hoist_ink);
  moot_draw_text (cr, &name_lettering, force->name, HOIST + fly / 2, NAME_HEIGHT / 2 - 0.3, 0.5,
                  moot_colour_ink_on (colour));
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    draw_rating (cr, mark, rating_cell (fly, rating), rating, theme);
}

void
moot_banner_draw (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  const MootForce *force = force_of (mark);
  MootColour colour = moot_map_side_colour (mark->campaign, force->side);

  if (force->hidden)
    cairo_push_group (cr);
  if (mark->brief)
    moot_draw_shield (cr, emblem_of (mark), BRIEF_HEIGHT * 5 / 12, BRIEF_HEIGHT / 2, BRIEF_HEIGHT,
                      colour);
  else
    draw_flag (cr, mark, colour, theme);
  if (force->hidden)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, VEILED_OPACITY);
    }
}
