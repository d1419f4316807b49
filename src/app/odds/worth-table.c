#include "app/odds/worth-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/odds/gauges.h"
#include "app/parts/widgets.h"

/* Fewer pairs than this would only make the figures jump about. */
#define FEWEST_SHOWN 10
/* In points. The gauges' scale moves by whole steps, so that it seldom moves. */
#define SCALE_STEP 20
#define NOTE_CHARS 17

typedef enum
{
  COLUMN_FIGURE,
  COLUMN_GAUGE,
  COLUMN_CHANGE,
  COLUMN_NAME, /* the middle: the defender's columns mirror the attacker's */
} Column;

typedef struct
{
  GtkWidget *figure, *gauge;
  GtkLabel *gain, *note, *change;
} Cell;

struct _MootWorthTable
{
  GtkGrid parent_instance;
  Cell cells[MOOT_N_ROLES][MOOT_N_RATINGS];
};

G_DEFINE_FINAL_TYPE (MootWorthTable, moot_worth_table, GTK_TYPE_GRID)

static MootOddsWorth
worth_to_show (const MootOddsFigures *figures, MootRole role, MootRating rating)
{
  const MootOddsWorth worth = moot_odds_worth (figures, role, rating);

  return worth.pairs.games >= FEWEST_SHOWN ? worth : (MootOddsWorth){ .player = worth.player };
}

static double
choose_scale (const MootOddsFigures *figures)
{
  double most = 0;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      {
        const MootOddsWorth worth = worth_to_show (figures, role, rating);

        if (worth.pairs.games > 0)
          most = MAX (most,
                      moot_odds_pairs_gain (&worth.pairs) + moot_odds_pairs_margin (&worth.pairs));
      }
  return SCALE_STEP * ceil ((most + 1) / SCALE_STEP);
}

/* Returns: (transfer full): "+12 ± 3" */
static char *
describe_gain (const MootOddsPairs *pairs)
{
  const long gain = lround (moot_odds_pairs_gain (pairs));
  const char *sign = gain < 0 ? "−" : "+";

  if (pairs->games == 0)
    return g_strdup ("–");
  return g_strdup_printf ("%s%ld ± %.0f", gain != 0 ? sign : "", labs (gain),
                          ceil (moot_odds_pairs_margin (pairs)));
}

/* Returns: (transfer full) */
static char *
describe_source (const MootOddsWorth *worth, gboolean refining)
{
  const int pairs = worth->pairs.games;

  if (worth->player == MOOT_AI_CAPTAIN)
    return g_strdup_printf (ngettext ("Captains, %d pair", "Captains, %d pairs", pairs), pairs);
  if (refining)
    return g_strdup (_ ("Captains to follow"));
  if (pairs == 0)
    return g_strdup ("");
  return g_strdup_printf (ngettext ("Greedy, %d pair", "Greedy, %d pairs", pairs), pairs);
}

static void
show_cell (const Cell *cell, const char *army, MootRating rating, int today,
           const MootOddsWorth *worth, gboolean refining)
{
  const gboolean trusted =
      moot_odds_pairs_show_gain (&worth->pairs) && (!refining || worth->player == MOOT_AI_CAPTAIN);
  g_autofree char *gain = describe_gain (&worth->pairs);
  g_autofree char *source = describe_source (worth, refining);
  /* Translators: a number today, and with one more point. */
  g_autofree char *change = g_strdup_printf (_ ("%d → %d"), today, today + 1);
  g_autofree char *name = g_strdup_printf (_ ("%s: %s %d is worth %s. %s"), army,
                                           moot_rating_label (rating), today + 1, gain, source);

  gtk_label_set_text (cell->gain, gain);
  gtk_label_set_text (cell->note, source);
  gtk_label_set_text (cell->change, change);
  moot_set_accessible_name (cell->figure, name);
  (trusted ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (cell->gain),
                                                                      "dim-label");
}

void
moot_worth_table_show (MootWorthTable *self, const MootArmyLook armies[MOOT_N_ROLES],
                       const MootBriefing *briefing, const MootOddsFigures *figures)
{
  const double scale = choose_scale (figures);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      {
        const Cell *cell = &self->cells[role][rating];
        const MootOddsWorth worth = worth_to_show (figures, role, rating);

        show_cell (cell, armies[role].name, rating, briefing->armies[role].ratings[rating], &worth,
                   figures->stage == MOOT_ODDS_REFINED && figures->open[role][rating]);
        moot_gain_gauge_set (cell->gauge, armies[role].colour, &worth.pairs, scale);
      }
}

static GtkWidget *
attach (MootWorthTable *self, GtkWidget *child, Column column, MootRole role, MootRating rating)
{
  gtk_grid_attach (GTK_GRID (self), child,
                   (int) (role == MOOT_ATTACKER ? column : 2 * COLUMN_NAME - column), (int) rating,
                   1, 1);
  return child;
}

static Cell
add_cell (MootWorthTable *self, MootRole role, MootRating rating)
{
  const double outwards = role == MOOT_ATTACKER ? 0 : 1;
  Cell cell;

  cell.figure = attach (self, moot_column_new (0, NULL), COLUMN_FIGURE, role, rating);
  cell.gain = GTK_LABEL (moot_append (cell.figure, moot_label_new ("", "title-3 numeric")));
  cell.note =
      GTK_LABEL (moot_append (cell.figure, moot_label_new ("", "caption dim-label numeric")));
  cell.gauge = attach (self, moot_gain_gauge_new (role), COLUMN_GAUGE, role, rating);
  cell.change = GTK_LABEL (
      attach (self, moot_printf_label_new ("dim-label numeric", " "), COLUMN_CHANGE, role, rating));
  g_object_set (cell.gain, "xalign", outwards, NULL);
  g_object_set (cell.note, "xalign", outwards, "width-chars", NOTE_CHARS, "max-width-chars",
                NOTE_CHARS, NULL);
  return cell;
}

static void
moot_worth_table_class_init (MootWorthTableClass *klass)
{
}

static void
moot_worth_table_init (MootWorthTable *self)
{
  g_object_set (self, "row-spacing", 6, "column-spacing", 12, NULL);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      GtkWidget *name = moot_printf_label_new ("heading", "%s", moot_rating_label (rating));

      gtk_widget_set_halign (attach (self, name, COLUMN_NAME, MOOT_ATTACKER, rating),
                             GTK_ALIGN_CENTER);
      for (MootRole role = 0; role < MOOT_N_ROLES; role++)
        self->cells[role][rating] = add_cell (self, role, rating);
    }
}
