#include "app/battle/army-card.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/battle/army-badges.h"
#include "app/widgets.h"

#define SHIELD_SIZE 30
/* A longer row of pips is shown as figures. */
#define MOST_PIPS 6

struct _MootArmyCard
{
  GtkBox parent_instance;
  GtkBox *head, *counters;
  AdwBin *shield;
  GtkLabel *name;
};

G_DEFINE_FINAL_TYPE (MootArmyCard, moot_army_card, GTK_TYPE_BOX)

static GtkWidget *
pips_new (const MootCounter *counter)
{
  GtkWidget *pips =
      moot_row_new (3, counter->style == MOOT_COUNTER_LOSSES ? "pips losses" : "pips");

  if (counter->limit > MOST_PIPS || counter->value > counter->limit)
    moot_append (pips, moot_printf_label_new ("heading numeric", _ ("%d of %d"), counter->value,
                                              counter->limit));
  else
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
  moot_remove_children (GTK_WIDGET (self->counters));
  for (guint i = 0; i < scene->counters->len; i++)
    if (g_array_index (scene->counters, MootCounter, i).role == role)
      gtk_box_append (self->counters,
                      counter_new (&g_array_index (scene->counters, MootCounter, i), army));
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
}

static void
moot_army_card_init (MootArmyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
