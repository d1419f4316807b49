#include "render/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/emblem.h"
#include "render/lettering.h"
#include "render/path.h"

#define AXIS_HEIGHT 24.0
#define LINE_HEIGHT 20.0
/* A strip shows the stands, or else the MootRating with that number. */
#define STANDS MOOT_N_RATINGS

static const MootLettering plain = { MOOT_FACE_SANS, 12 };
static const MootLettering bold = { MOOT_FACE_SANS_BOLD, 12 };

/* Time runs from @left to @right, with an equal band for each turn. */
typedef struct
{
  cairo_t *cr;
  const MootRecords *records;
  MootTheme theme;
  double left, right;
  int first_turn, n_turns;
} Plot;

/* Values from @low to @high run from @bottom to @top. */
typedef struct
{
  double top, bottom;
  int low, high;
} Scale;

static const MootMoment *
moment_at (const Plot *plot, guint index)
{
  return plot->records->moments->pdata[index];
}

static MootColour
paint (const Plot *plot, MootPaint which)
{
  return moot_palette (plot->theme, which);
}

static MootColour
side_colour (const Plot *plot, const MootSide *side)
{
  return moot_colour_legible (moot_colour_parse (side != NULL ? side->colour : NULL),
                              paint (plot, MOOT_PAINT_CARD));
}

static Plot
plot_new (cairo_t *cr, const MootRecords *records, MootTheme theme, double left, double right)
{
  Plot plot = { cr, records, theme, left, right, G_MAXINT };
  int last = 0;

  for (guint i = 1; i < records->moments->len; i++)
    {
      plot.first_turn = MIN (plot.first_turn, moment_at (&plot, i)->turn);
      last = MAX (last, moment_at (&plot, i)->turn);
    }
  plot.n_turns = last - plot.first_turn + 1;
  return plot;
}

static double
turn_x (const Plot *plot, double turn)
{
  return plot->left + (plot->right - plot->left) * (turn - plot->first_turn) / plot->n_turns;
}

/* A turn's moments share its band evenly, and the last lies at its end. */
static double
moment_x (const Plot *plot, guint index)
{
  const int turn = moment_at (plot, index)->turn;
  double so_far = 0;
  double all = 0;

  for (guint i = 1; i < plot->records->moments->len; i++)
    if (moment_at (plot, i)->turn == turn)
      {
        so_far += i <= index ? 1 : 0;
        all++;
      }
  return index == 0 ? plot->left : turn_x (plot, turn + so_far / all);
}

static double
value_y (const Scale *scale, int value)
{
  return scale->bottom
         - (scale->bottom - scale->top) * (value - scale->low) / MAX (scale->high - scale->low, 1);
}

static void
draw_number (const Plot *plot, const MootLettering *lettering, int number, double x, double y,
             double align, MootPaint ink)
{
  g_autofree char *text = g_strdup_printf (number < 0 ? "−%d" : "%d", ABS (number));

  moot_draw_text (plot->cr, lettering, text, x, y, align, paint (plot, ink));
}

static void
draw_rule (const Plot *plot, double left, double y, double alpha)
{
  moot_set_colour (plot->cr, moot_colour_fade (paint (plot, MOOT_PAINT_INK), alpha));
  cairo_rectangle (plot->cr, left, y - 0.5, plot->right - left, 1);
  cairo_fill (plot->cr);
}

static void
draw_turns (const Plot *plot, double top, double bottom)
{
  const double band = (plot->right - plot->left) / plot->n_turns;
  const int every = (int) ceil (24 / MAX (band, 0.01));
  const double y = bottom + AXIS_HEIGHT / 2;

  moot_draw_text (plot->cr, &plain, _ ("Turn"), plot->left - 6, y, 1,
                  paint (plot, MOOT_PAINT_FAINT_INK));
  for (int i = 0; i < plot->n_turns; i += every)
    {
      const double x = turn_x (plot, plot->first_turn + i);

      moot_set_colour (plot->cr,
                       moot_colour_fade (paint (plot, MOOT_PAINT_INK), i / every % 2 ? 0 : 0.05));
      cairo_rectangle (plot->cr, x, top, MIN (band * every, plot->right - x), bottom - top);
      cairo_fill (plot->cr);
      draw_number (plot, &plain, plot->first_turn + i, x + band / 2, y, 0.5, MOOT_PAINT_FAINT_INK);
    }
}

/* Widens @scale to round numbers, and rules a line at each. */
static void
draw_grid (const Plot *plot, Scale *scale)
{
  static const int steps[] = { 1, 2, 5 };
  const double most_lines = MAX ((scale->bottom - scale->top) / 26, 2);
  int step = 1;

  for (int i = 0; (scale->high - scale->low) / (double) step > most_lines; i++)
    step = steps[i % 3] * (int) pow (10, floor (i / 3.0));
  scale->low = (int) floor ((double) scale->low / step) * step;
  scale->high = (int) ceil ((double) scale->high / step) * step;
  for (int value = scale->low; value <= scale->high; value += step)
    {
      draw_rule (plot, plot->left, value_y (scale, value), value == 0 ? 0.55 : 0.12);
      draw_number (plot, &plain, value, plot->left - 10, value_y (scale, value), 1,
                   MOOT_PAINT_FAINT_INK);
    }
}

/* A disc, a square, a triangle and a lozenge in turn. */
static void
draw_marker (const Plot *plot, guint style, double x, double y, MootColour colour)
{
  static const char *const outlines[] = {
    "O 0 0 9",
    "M -8 -8 L 8 -8 8 8 -8 8 Z",
    "M 0 -11 L 10 8 -10 8 Z",
    "M 0 -11 L 11 0 0 11 -11 0 Z",
  };

  cairo_save (plot->cr);
  cairo_translate (plot->cr, x, y);
  cairo_scale (plot->cr, 0.42, 0.42);
  cairo_new_path (plot->cr);
  moot_path_outline (plot->cr, outlines[style % G_N_ELEMENTS (outlines)]);
  moot_fill_and_stroke (plot->cr, style % 2 ? paint (plot, MOOT_PAINT_CARD) : colour, colour, 4);
  cairo_restore (plot->cr);
}

static void
draw_score_line (const Plot *plot, const Scale *scale, const MootSide *side, guint style)
{
  static const double dashes[][2] = { { 0, 0 }, { 7, 5 }, { 1, 5 } };
  const double *dash = dashes[style % G_N_ELEMENTS (dashes)];

  cairo_save (plot->cr);
  cairo_new_path (plot->cr);
  for (guint i = 0; i < plot->records->moments->len; i++)
    if (moment_at (plot, i)->kind != MOOT_MOMENT_BATTLE)
      cairo_line_to (plot->cr, moment_x (plot, i),
                     value_y (scale, moot_records_score (plot->records, i, side->row.id)));
  moot_set_colour (plot->cr, side_colour (plot, side));
  cairo_set_line_width (plot->cr, 2.4);
  cairo_set_line_cap (plot->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (plot->cr, dash, dash[0] > 0 ? 2 : 0, 0);
  cairo_stroke (plot->cr);
  cairo_restore (plot->cr);
  for (guint i = 0; i < plot->records->moments->len; i++)
    if (moment_at (plot, i)->kind != MOOT_MOMENT_BATTLE)
      draw_marker (plot, style, moment_x (plot, i),
                   value_y (scale, moot_records_score (plot->records, i, side->row.id)),
                   side_colour (plot, side));
}

typedef struct
{
  const MootSide *side;
  guint style;
  int score;
  double y;
} Label;

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return ((const Label *) b)->score - ((const Label *) a)->score;
}

/* Each line is named at its end, and names that would overlap are moved apart. */
static void
draw_score_labels (const Plot *plot, const Scale *scale, GArray *labels, double width)
{
  MootLettering name = bold;
  double limit = -LINE_HEIGHT;

  g_array_sort (labels, compare_labels);
  for (guint i = 0; i < labels->len; i++)
    {
      Label *label = &g_array_index (labels, Label, i);

      limit = label->y = MAX (value_y (scale, label->score), limit + LINE_HEIGHT);
    }
  limit = scale->bottom + LINE_HEIGHT;
  name.max_width = width - plot->right - 72;
  for (guint i = labels->len; i-- > 0;)
    {
      const Label *label = &g_array_index (labels, Label, i);

      limit = MIN (label->y, limit - LINE_HEIGHT);
      draw_number (plot, &bold, label->score, plot->right + 22, limit, 0.5, MOOT_PAINT_INK);
      draw_marker (plot, label->style, plot->right + 41, limit, side_colour (plot, label->side));
      moot_draw_shield (plot->cr, label->side->emblem, plot->right + 58, limit, 17,
                        moot_colour_parse (label->side->colour));
      moot_draw_text (plot->cr, &name, label->side->name, plot->right + 70, limit, 0,
                      paint (plot, MOOT_PAINT_INK));
    }
}

void
moot_draw_score_chart (cairo_t *cr, const MootRecords *records, MootTheme theme, double width,
                       double height)
{
  g_autoptr (GArray) labels = g_array_new (FALSE, TRUE, sizeof (Label));
  Scale scale = { 12, height - AXIS_HEIGHT, 0, 1 };
  double widest = 0;

  MOOT_FOR_EACH (MootSide, side, records->campaign)
    {
      Label label = { side, labels->len };

      for (guint i = 0; i < records->moments->len; i++)
        {
          label.score = moot_records_score (records, i, side->row.id);
          scale.low = MIN (scale.low, label.score);
          scale.high = MAX (scale.high, label.score);
        }
      widest = MAX (widest, moot_lettering_width (&bold, side->name));
      g_array_append_val (labels, label);
    }

  const Plot plot = plot_new (cr, records, theme, 40, width - MIN (widest + 76, width * 0.45));

  draw_turns (&plot, scale.top, scale.bottom);
  draw_grid (&plot, &scale);
  for (guint i = 0; i < labels->len; i++)
    draw_score_line (&plot, &scale, g_array_index (labels, Label, i).side, i);
  draw_score_labels (&plot, &scale, labels, width);
}

static const char *
strip_label (int strip)
{
  return strip == STANDS ? _ ("Stands") : moot_rating_label (strip);
}

/* Returns: the strip's value at a moment, or -1 if there is none to show */
static int
strip_value (const MootForceRecord *record, int strip, guint index)
{
  if (index >= record->points->len)
    return -1;

  const MootForcePoint *point = &g_array_index (record->points, MootForcePoint, index);

  if (!point->seen || (strip != STANDS && point->stands == 0))
    return -1;
  return strip == STANDS ? point->stands : point->ratings[strip];
}

/* Only its own side is shown the numbers that a force fought with. For others they are what the
 * battle left, with the changes that it used up. */
static int
fighting_rating (const MootForceRecord *record, const MootBattleRecord *battle, MootRating rating,
                 guint index)
{
  int value = g_array_index (record->points, MootForcePoint, index).ratings[rating];

  if (battle->part->ratings[rating] > 0)
    return battle->part->ratings[rating];
  for (guint i = 0; i < record->changes->len; i++)
    {
      const MootRatingChange *change = g_array_index (record->changes, MootChangeRecord, i).change;

      if (change->rating == rating && g_strcmp0 (change->term.battle, battle->clash->row.id) == 0)
        value += change->amount;
    }
  return MAX (value, 1);
}

/* What a moment shows is drawn from the moment before, so that it fills its own turn. Up to one of
 * the force's own battles, that is what it fought with. */
static int
stretch_value (const Plot *plot, const MootForceRecord *record, int strip, guint index)
{
  for (guint i = 0; i < record->battles->len; i++)
    {
      const MootBattleRecord *battle = &g_array_index (record->battles, MootBattleRecord, i);

      if (g_strcmp0 (battle->clash->row.id, moment_at (plot, index)->battle) == 0)
        return strip == STANDS ? battle->stands : fighting_rating (record, battle, strip, index);
    }
  return strip_value (record, strip, index);
}

static void
draw_strip (const Plot *plot, const MootForceRecord *record, int strip, Scale scale, double start)
{
  const MootColour colour =
      strip == STANDS
          ? side_colour (plot, moot_find (MootSide, record->campaign, record->force->side))
          : paint (plot, MOOT_PAINT_FAINT_INK);
  const MootLettering name = { MOOT_FACE_SANS, 12, .max_width = start - 6 };
  double free_from = 0;

  moot_draw_text (plot->cr, &name, strip_label (strip), 0, scale.bottom - 10, 0,
                  paint (plot, MOOT_PAINT_INK));
  for (guint i = 0; i < record->points->len; i++)
    scale.high = MAX (scale.high, stretch_value (plot, record, strip, i));
  for (guint i = 0; i < record->points->len;)
    {
      const int value = stretch_value (plot, record, strip, i);
      const double from = i > 0 ? moment_x (plot, i - 1) : start;
      const double y = value_y (&scale, value);

      while (i < record->points->len && stretch_value (plot, record, strip, i) == value)
        i++;
      if (value < 0)
        continue;

      const double to = moment_x (plot, i - 1);
      const double middle = MAX (MIN (from + 11, (from + to) / 2), free_from);

      moot_set_colour (plot->cr, moot_colour_fade (colour, 0.26));
      cairo_rectangle (plot->cr, from, y, to - from, scale.bottom - y);
      cairo_fill (plot->cr);
      moot_set_colour (plot->cr, colour);
      cairo_rectangle (plot->cr, from, y - 1, to - from, 2);
      cairo_fill (plot->cr);
      if (middle > to)
        continue;
      draw_number (plot, &bold, value, middle, y - 8, 0.5, MOOT_PAINT_INK);
      free_from = middle + (value > 9 ? 16 : 10);
    }
  draw_rule (plot, 0, scale.bottom, 0.3);
}

/* A battle is a line down the chart from a badge: a tick, a dash or a cross. */
static void
draw_battle_mark (const Plot *plot, MootResult result, double x, double bottom)
{
  static const char *const signs[MOOT_N_RESULTS] = { "M -4 0 L -1 3 4 -3", "M -4 0 L 4 0",
                                                     "M -3 -3 L 3 3 M -3 3 L 3 -3" };
  static const MootPaint paints[MOOT_N_RESULTS] = { MOOT_PAINT_GOOD, MOOT_PAINT_NEUTRAL,
                                                    MOOT_PAINT_BAD };
  const MootColour colour = paint (plot, paints[result]);

  cairo_save (plot->cr);
  cairo_translate (plot->cr, x, 10);
  moot_set_colour (plot->cr, moot_colour_fade (colour, 0.5));
  cairo_rectangle (plot->cr, -0.5, 8, 1, bottom - 18);
  cairo_fill (plot->cr);
  moot_set_colour (plot->cr, colour);
  moot_path_circle (plot->cr, 0, 0, 8);
  cairo_fill (plot->cr);
  moot_set_colour (plot->cr, moot_colour_ink_on (colour));
  cairo_set_line_width (plot->cr, 1.8);
  cairo_set_line_cap (plot->cr, CAIRO_LINE_CAP_ROUND);
  moot_path_outline (plot->cr, signs[result]);
  cairo_stroke (plot->cr);
  cairo_restore (plot->cr);
}

void
moot_draw_force_chart (cairo_t *cr, const MootRecords *records, const MootForceRecord *record,
                       MootTheme theme, double width, double height)
{
  const double start = MIN (96, width / 4);
  const Plot plot = plot_new (cr, records, theme, start + 22, width - 2);
  const double top = record->battles->len > 0 ? LINE_HEIGHT : 0;
  const double bottom = height - AXIS_HEIGHT;
  const double row = (bottom - top) / (MOOT_N_RATINGS + 1.7);

  draw_turns (&plot, 0, bottom);
  if (top > 0)
    moot_draw_text (cr, &plain, _ ("Battles"), 0, 10, 0, paint (&plot, MOOT_PAINT_INK));
  for (guint b = 0; b < record->battles->len; b++)
    for (guint i = 0; i < records->moments->len; i++)
      {
        const MootBattleRecord *battle = &g_array_index (record->battles, MootBattleRecord, b);

        if (g_strcmp0 (moment_at (&plot, i)->battle, battle->clash->row.id) == 0)
          draw_battle_mark (&plot, battle->result, moment_x (&plot, i), bottom);
      }
  draw_strip (&plot, record, STANDS, (Scale){ top + 18, bottom - MOOT_N_RATINGS * row, 0, 1 },
              start);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      const double base = bottom - (MOOT_N_RATINGS - 1 - rating) * row;

      draw_strip (&plot, record, rating, (Scale){ base - row + 18, base, 0, 4 }, start);
    }
}

char *
moot_score_chart_describe (const MootRecords *records)
{
  GString *text = g_string_new (_ ("The score at the start and after each turn."));

  MOOT_FOR_EACH (MootSide, side, records->campaign)
    {
      g_string_append_printf (text, " %s:", side->name);
      for (guint i = 0; i < records->moments->len; i++)
        if (((const MootMoment *) records->moments->pdata[i])->kind != MOOT_MOMENT_BATTLE)
          g_string_append_printf (text, i > 0 ? ", %d" : " %d",
                                  moot_records_score (records, i, side->row.id));
      g_string_append_c (text, '.');
    }
  return g_string_free (text, FALSE);
}

char *
moot_force_chart_describe (const MootForceRecord *record)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s through the campaign."), record->force->name);
  for (int strip = 0; strip <= STANDS; strip++)
    {
      int last = -1;

      g_string_append_printf (text, " %s:", strip_label (strip));
      for (guint i = 0; i < record->points->len; i++)
        {
          const int value = strip_value (record, strip, i);

          if (value < 0 || value == last)
            continue;
          g_string_append_printf (text, last >= 0 ? ", %d" : " %d", value);
          last = value;
        }
      g_string_append_c (text, '.');
    }
  return g_string_free (text, FALSE);
}
