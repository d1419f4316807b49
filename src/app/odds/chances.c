#include "app/odds/chances.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/odds/gauges.h"
#include "app/parts/widgets.h"

#define BAR_HEIGHT 14

typedef struct
{
  GtkWidget *box;
  GtkLabel *chance, *margin, *losses;
} Side;

struct _MootChances
{
  GtkBox parent_instance;
  Side sides[MOOT_N_ROLES];
  GtkLabel *source;
  GtkWidget *bar;
};

G_DEFINE_FINAL_TYPE (MootChances, moot_chances, GTK_TYPE_BOX)

static void
show_side (const Side *side, const char *army, MootRole role, const MootOddsTally *tally)
{
  const gboolean known = tally->games > 0;
  const int percent = moot_odds_tally_percent (tally, role);
  const int points = (int) ceil (moot_odds_tally_margin (tally, role));
  const double lost = moot_odds_tally_losses (tally, role);
  g_autofree char *chance = g_strdup_printf (_ ("%d%%"), percent);
  g_autofree char *margin = g_strdup_printf ("± %d", points);
  g_autofree char *losses = g_strdup_printf (_ ("Stands lost: %.1f"), lost);
  g_autofree char *name =
      g_strdup_printf (_ ("%s wins %d%% ± %d, and loses %.1f stands"), army, percent, points, lost);

  gtk_label_set_text (side->chance, known ? chance : "–");
  gtk_label_set_text (side->margin, known ? margin : "");
  gtk_label_set_text (side->losses, known ? losses : "");
  moot_set_accessible_name (side->box, known ? name : army);
}

void
moot_chances_show (MootChances *self, const MootArmyLook armies[MOOT_N_ROLES], MootAi ai,
                   const MootOddsTally *tally)
{
  g_autofree char *draws =
      g_strdup_printf (_ ("%d%% ± %d drawn"), moot_odds_tally_percent (tally, MOOT_NOBODY),
                       (int) ceil (moot_odds_tally_margin (tally, MOOT_NOBODY)));
  g_autofree char *battles = g_strdup_printf (
      ai == MOOT_AI_CAPTAIN
          ? ngettext ("%d battle between captains", "%d battles between captains", tally->games)
          : ngettext ("%d battle between greedy players", "%d battles between greedy players",
                      tally->games),
      tally->games);
  g_autofree char *source = g_strjoin ("\n", tally->games > 0 ? draws : "", battles, NULL);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    show_side (&self->sides[role], armies[role].name, role, tally);
  gtk_label_set_text (self->source, source);
  moot_chance_bar_set (self->bar, armies, tally);
}

static GtkLabel *
add_figure (GtkWidget *box, const char *classes)
{
  GtkWidget *label = moot_append (box, moot_printf_label_new (classes, " "));

  gtk_widget_set_valign (label, GTK_ALIGN_BASELINE);
  return GTK_LABEL (label);
}

static GtkLabel *
add_caption (GtkWidget *box, const char *text, const char *classes, MootRole role)
{
  GtkLabel *label = GTK_LABEL (moot_append (box, moot_label_new (text, classes)));

  gtk_label_set_xalign (label, role == MOOT_ATTACKER ? 0 : 1);
  return label;
}

/* Each side has its chance at its own edge of the panel. */
static Side
side_new (MootRole role)
{
  Side side = { .box = moot_row_new (14, NULL) };
  GtkWidget *figures = moot_append (side.box, moot_row_new (4, NULL));
  GtkWidget *words = moot_append (side.box, moot_column_new (0, NULL));

  side.chance = add_figure (figures, "odds-chance numeric");
  side.margin = add_figure (figures, "numeric");
  add_caption (words, _ ("Chance to win"), "caption", role);
  side.losses = add_caption (words, "", "caption numeric dim-label", role);
  gtk_widget_set_valign (figures, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  if (role == MOOT_DEFENDER)
    gtk_box_reorder_child_after (GTK_BOX (side.box), words, NULL);
  return side;
}

static void
moot_chances_class_init (MootChancesClass *klass)
{
}

static void
moot_chances_init (MootChances *self)
{
  GtkCenterBox *row = GTK_CENTER_BOX (moot_append (self, gtk_center_box_new ()));

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    self->sides[role] = side_new (role);
  self->source = GTK_LABEL (moot_printf_label_new ("caption numeric dim-label", "\n"));
  g_object_set (self->source, "justify", GTK_JUSTIFY_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_center_box_set_start_widget (row, self->sides[MOOT_ATTACKER].box);
  gtk_center_box_set_center_widget (row, GTK_WIDGET (self->source));
  gtk_center_box_set_end_widget (row, self->sides[MOOT_DEFENDER].box);
  self->bar = moot_append (self, moot_chance_bar_new (BAR_HEIGHT));
}
