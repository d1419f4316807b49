#include "app/armies/quick-army.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/armies/army-picker.h"
#include "app/armies/stand-pictures.h"
#include "app/battle/army-badges.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "content/army/battle.h"
#include "render/battle/looks.h"
#include "rules/registry.h"

#define SHIELD_HEIGHT 34
#define STAND_SIZE 56
#define STANDS_ACROSS 6
#define MOST_RATING 99

struct _MootQuickArmy
{
  AdwBin parent_instance;
  AdwBin *shield, *picture;
  GtkLabel *heading, *tally;
  GtkEditable *name;
  GtkWidget *choose, *numbers;
  GtkSpinButton *ratings[MOOT_N_RATINGS];

  MootArmyLook look;
  GArray *stands;
  gboolean named; /* by the user, so that another army keeps the name */
};

G_DEFINE_FINAL_TYPE (MootQuickArmy, moot_quick_army, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_changed (MootQuickArmy *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_named (MootQuickArmy *self)
{
  self->named = !moot_text_is_blank (gtk_editable_get_text (self->name));
  on_changed (self);
}

static void
set_army (MootQuickArmy *self, GArray *stands, const char *name)
{
  g_autofree char *tally = moot_stands_tally (stands);

  g_clear_pointer (&self->stands, g_array_unref);
  self->stands = g_array_ref (stands);
  adw_bin_set_child (self->picture, moot_stands_picture_new (&self->look, stands, STAND_SIZE,
                                                             STANDS_ACROSS, 2 * STANDS_ACROSS));
  gtk_label_set_text (self->tally, tally);
  if (!self->named && name != NULL)
    {
      gtk_editable_set_text (self->name, name);
      self->named = FALSE;
    }
  on_changed (self);
}

static void
on_picked (MootQuickArmy *self, GArray *stands, const char *name)
{
  g_autofree char *before = moot_stands_tally (self->stands);
  g_autofree char *after = moot_stands_tally (stands);

  /* Choosing another general does not make it another army. */
  set_army (self, stands, *name == '\0' && g_str_equal (before, after) ? NULL : name);
}

static void
on_choose (MootQuickArmy *self)
{
  MootArmyLook look = self->look;

  look.name = g_intern_string (gtk_label_get_text (self->heading));
  g_signal_connect_object (
      moot_army_picker_present (GTK_WIDGET (self), &look, self->stands,
                                moot_rule_set_find (MOOT_CAMPAIGN_RULES, NULL)),
      "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
}

/* Gives @widget a name that tells it from its twin in the other army. */
static void
name_control (MootQuickArmy *self, gpointer widget, const char *name)
{
  /* Translators: "Attacker" or "Defender", and a control such as "Movement" */
  g_autofree char *text =
      g_strdup_printf (C_ ("army and control", "%s: %s"), gtk_label_get_text (self->heading), name);

  moot_set_accessible_name (widget, text);
}

static void
append_number (MootQuickArmy *self, MootRating rating)
{
  GtkWidget *column = moot_append (self->numbers, moot_column_new (2, NULL));
  GtkWidget *spin = gtk_spin_button_new_with_range (1, MOST_RATING, 1);

  moot_append (column, moot_label_new (moot_rating_label (rating), "caption"));
  self->ratings[rating] = GTK_SPIN_BUTTON (moot_append (column, spin));
  gtk_spin_button_set_value (self->ratings[rating], moot_rating_usual (rating));
  name_control (self, spin, moot_rating_label (rating));
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_changed), self);
}

void
moot_quick_army_set_up (MootQuickArmy *self, MootRole role, const MootArmyList *list)
{
  const char *heading = role == MOOT_ATTACKER ? _ ("Attacker") : _ ("Defender");
  g_autoptr (GArray) stands = moot_army_list_stands (list);

  self->look = moot_side_look (moot_army_battle_side (role));
  gtk_label_set_text (self->heading, heading);
  g_object_set (self->name, "placeholder-text", heading, NULL);
  name_control (self, self->name, _ ("Name"));
  name_control (self, self->choose, _ ("Army List…"));
  adw_bin_set_child (self->shield, moot_army_shield_new (&self->look, SHIELD_HEIGHT));
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    append_number (self, rating);
  set_army (self, stands, list->name);
}

MootArmy
moot_quick_army_get (MootQuickArmy *self)
{
  MootArmy army = { self->stands };

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    army.ratings[rating] = gtk_spin_button_get_value_as_int (self->ratings[rating]);
  return army;
}

const char *
moot_quick_army_name (MootQuickArmy *self)
{
  const char *name = gtk_editable_get_text (self->name);

  return moot_text_is_blank (name) ? gtk_label_get_text (self->heading) : name;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&MOOT_QUICK_ARMY (object)->stands, g_array_unref);
  G_OBJECT_CLASS (moot_quick_army_parent_class)->finalize (object);
}

static void
moot_quick_army_class_init (MootQuickArmyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", MOOT_TYPE_QUICK_ARMY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("armies/quick-army.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootQuickArmy, shield);
  gtk_widget_class_bind_template_child (widget_class, MootQuickArmy, picture);
  gtk_widget_class_bind_template_child (widget_class, MootQuickArmy, heading);
  gtk_widget_class_bind_template_child (widget_class, MootQuickArmy, tally);
  gtk_widget_class_bind_template_child (widget_class, MootQuickArmy, name);
  gtk_widget_class_bind_template_child (widget_class, MootQuickArmy, choose);
  gtk_widget_class_bind_template_child (widget_class, MootQuickArmy, numbers);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
}

static void
moot_quick_army_init (MootQuickArmy *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
