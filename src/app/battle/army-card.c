#include "app/battle/army-card.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/battle/army-badges.h"
#include "app/battle/piece-sheet.h"
#include "app/parts/widgets.h"

#define SHIELD_SIZE 30
/* A longer row of pips is drawn narrow, and a still longer one as a bar. */
#define MOST_LARGE_PIPS 5
#define MOST_PIPS 12
#define COUNTERS_ACROSS 3

struct _MootArmyCard
{
  GtkBox parent_instance;
  GtkBox *head;
  GtkGrid *counters;
  AdwBin *shield;
  GtkLabel *name, *commander;
  GtkWidget *command;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE (MootArmyCard, moot_army_card, GTK_TYPE_BOX)

static GtkWidget *
pips_new (const MootCounter *counter)
{
  if (counter->style == MOOT_COUNTER_LEVEL || counter->limit > MOST_PIPS
      || counter->value > counter->limit)
    return moot_level_new (counter->value, counter->limit);

  GtkWidget *pips = moot_row_new (counter->limit > MOST_LARGE_PIPS ? 1 : 3, "pips");

  if (counter->style == MOOT_COUNTER_LOSSES)
    gtk_widget_add_css_class (pips, "losses");
  if (counter->limit > MOST_LARGE_PIPS)
    gtk_widget_add_css_class (pips, "narrow");
  for (int pip = 0; pip < counter->limit; pip++)
    gtk_widget_set_valign (
        moot_append (pips, moot_row_new (0, pip < counter->value ? "pip full" : "pip")),
        GTK_ALIGN_CENTER);
  return pips;
}

static GtkWidget *
counter_new (const MootCounter *counter, const MootArmyLook *army)
{
  GtkWidget *column = moot_column_new (1, NULL);
  g_autofree char *name = g_strdup_printf (
      counter->style == MOOT_COUNTER_LOSSES ? _ ("%s: %s, %d of %d") : _ ("%s: %s, %d of %d left"),
      army->name, counter->label, counter->value, counter->limit);

  moot_append (column, moot_label_new (counter->label, "caption"));
  moot_append (column, pips_new (counter));
  moot_set_accessible_name (column, name);
  return moot_expand (column);
}

void
moot_army_card_show (MootArmyCard *self, const MootScene *scene, MootRole role,
                     const MootArmyLook *army)
{
  gtk_label_set_text (self->name, army->name);
  adw_bin_set_child (self->shield, moot_army_shield_new (army, SHIELD_SIZE));
  (scene->active == role ? gtk_widget_add_css_class
                         : gtk_widget_remove_css_class) (GTK_WIDGET (self), "deciding");
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->counters))) != NULL;)
    gtk_grid_remove (self->counters, old);
  for (guint i = 0, place = 0; i < scene->counters->len; i++)
    if (g_array_index (scene->counters, MootCounter, i).role == role)
      {
        gtk_grid_attach (self->counters,
                         counter_new (&g_array_index (scene->counters, MootCounter, i), army),
                         place % COUNTERS_ACROSS, place / COUNTERS_ACROSS, 1, 1);
        place++;
      }
}

void
moot_army_card_set_commander (MootArmyCard *self, const char *computer, gboolean thinking)
{
  gtk_widget_set_visible (self->command, computer != NULL);
  gtk_spinner_set_spinning (self->spinner, thinking);
  if (computer == NULL)
    return;

  /* Translators: %s is a computer player, such as Captain. */
  g_autofree char *text = g_strdup_printf (_ ("Computer: %s"), computer);

  gtk_label_set_text (self->commander, text);
}

void
moot_army_card_add_control (MootArmyCard *self, GtkWidget *control)
{
  gtk_box_append (self->head, control);
}

static void
moot_army_card_class_init (MootArmyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/army-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootArmyCard, head);
  gtk_widget_class_bind_template_child (widget_class, MootArmyCard, counters);
  gtk_widget_class_bind_template_child (widget_class, MootArmyCard, shield);
  gtk_widget_class_bind_template_child (widget_class, MootArmyCard, name);
  gtk_widget_class_bind_template_child (widget_class, MootArmyCard, command);
  gtk_widget_class_bind_template_child (widget_class, MootArmyCard, commander);
  gtk_widget_class_bind_template_child (widget_class, MootArmyCard, spinner);
}

static void
moot_army_card_init (MootArmyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
