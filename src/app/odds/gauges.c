#include "app/odds/gauges.h"

#include <math.h>

#include "app/parts/baking.h"
#include "render/path.h"

#define DATA_KEY "moot-gauge"
#define TRACK_ALPHA 0.1
#define GAP 2.0
#define GAUGE_HEIGHT 20
#define GAUGE_WIDTH 60
/* The share of a gauge that lies below zero. */
#define BELOW_ZERO 0.2

typedef struct
{
  MootColour colours[MOOT_N_ROLES];
  MootOddsTally tally;
} Bar;

typedef struct
{
  MootRole role;
  MootColour colour;
  MootOddsPairs pairs;
  double scale;
} Gauge;

/* Takes @data. */
static GtkWidget *
area_new (int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                  height, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set_data_full (G_OBJECT (area), DATA_KEY, data, g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, NULL);
  return area;
}

static MootColour
ink (double alpha)
{
  return moot_colour_fade (moot_palette (moot_current_theme (), MOOT_PAINT_INK), alpha);
}

/* A side's own colour, unless that would be lost against the window. */
static MootColour
army_paint (MootColour colour)
{
  const MootColour ground = moot_palette (moot_current_theme (), MOOT_PAINT_CARD);

  return moot_colour_contrast (colour, ground) >= 1.8 ? colour
                                                      : moot_colour_legible (colour, ground);
}

static void
fill_span (cairo_t *cr, MootColour colour, double from, double to, double top, double height)
{
  moot_set_colour (cr, colour);
  cairo_rectangle (cr, from, top, to - from, height);
  cairo_fill (cr);
}

/* Clips to the track, and puts x = 0 at the end where reading starts, or else at the other. */
static void
lay_track (GtkDrawingArea *area, cairo_t *cr, int width, int height, gboolean backwards)
{
  if (backwards != (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL))
    {
      cairo_translate (cr, width, 0);
      cairo_scale (cr, -1, 1);
    }
  moot_path_rounded (cr, 0, 0, width, height, MIN (height / 2.0, 6));
  cairo_clip (cr);
  fill_span (cr, ink (TRACK_ALPHA), 0, width, 0, height);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Bar *bar = data;
  const double won = width * moot_odds_tally_chance (&bar->tally, MOOT_ATTACKER) / 100;
  const double lost = width * moot_odds_tally_chance (&bar->tally, MOOT_DEFENDER) / 100;

  lay_track (area, cr, width, height, FALSE);
  fill_span (cr, army_paint (bar->colours[MOOT_ATTACKER]), 0, MAX (won - GAP / 2, 0), 0, height);
  fill_span (cr, army_paint (bar->colours[MOOT_DEFENDER]), width - MAX (lost - GAP / 2, 0), width,
             0, height);
}

GtkWidget *
moot_chance_bar_new (int height)
{
  return area_new (0, height, draw_bar, g_new0 (Bar, 1));
}

void
moot_chance_bar_set (GtkWidget *bar, const MootArmyLook armies[MOOT_N_ROLES],
                     const MootOddsTally *tally)
{
  Bar *shown = g_object_get_data (G_OBJECT (bar), DATA_KEY);

  *shown = (Bar){ { armies[MOOT_ATTACKER].colour, armies[MOOT_DEFENDER].colour }, *tally };
  gtk_widget_queue_draw (bar);
}

static void
draw_gauge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Gauge *gauge = data;
  const double zero = round (width * BELOW_ZERO);

  lay_track (area, cr, width, height, gauge->role == MOOT_ATTACKER);
  if (gauge->pairs.games > 0)
    {
      const double point = (width - zero) / gauge->scale;
      const double end = zero + point * moot_odds_pairs_gain (&gauge->pairs);
      const double reach = point * moot_odds_pairs_margin (&gauge->pairs);
      const double middle = height / 2.0;

      fill_span (cr, army_paint (gauge->colour), zero, end, 0, height);
      fill_span (cr, ink (1), end - reach, end + reach, middle - 1, 2);
      fill_span (cr, ink (1), end - reach - 1, end - reach + 1, middle - 4, 8);
      fill_span (cr, ink (1), end + reach - 1, end + reach + 1, middle - 4, 8);
    }
  fill_span (cr, ink (0.45), zero - 1, zero, 0, height);
}

GtkWidget *
moot_gain_gauge_new (MootRole role)
{
  Gauge *gauge = g_new0 (Gauge, 1);

  gauge->role = role;
  return area_new (GAUGE_WIDTH, GAUGE_HEIGHT, draw_gauge, gauge);
}

void
moot_gain_gauge_set (GtkWidget *gauge, MootColour colour, const MootOddsPairs *pairs, double scale)
{
  Gauge *shown = g_object_get_data (G_OBJECT (gauge), DATA_KEY);

  *shown = (Gauge){ shown->role, colour, *pairs, scale };
  gtk_widget_queue_draw (gauge);
}
