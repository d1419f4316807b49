#include "app/argue/pieces.h"

#include <glib/gi18n.h>

#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "campaign/odds.h"

#define PICKER_CHARS 40
#define PICKER_HEIGHT 440

char *
moot_chance_describe (double chance)
{
  const int per_mille = (int) (chance * 1000 + 0.5);

  /* Translators: a chance, with or without a decimal place. */
  return g_strdup_printf (_ ("%.*f%%"), per_mille % 10 != 0, per_mille / 10.0);
}

char *
moot_odds_describe (const MootArgument *argument)
{
  g_autofree char *needs = moot_argument_needs (argument);
  g_autofree char *chance = moot_chance_describe (moot_argument_chance (argument));

  return g_strdup_printf (_ ("Needs %s · %s"), needs, chance);
}

GtkWidget *
moot_player_shield_new (const MootCampaign *campaign, const char *player, int height)
{
  const MootPlayer *row = moot_find (MootPlayer, campaign, player);

  return moot_shield_new (moot_find (MootSide, campaign, row != NULL ? row->side : NULL), height);
}

GtkWidget *
moot_progress_new (const char *label, int done, int steps)
{
  GtkWidget *row = moot_row_new (3, "step-pips");
  g_autofree char *text = g_strdup_printf (_ ("%s: %d of %d"), label, MIN (done, steps), steps);

  for (int i = 0; i < steps; i++)
    {
      GtkWidget *pip = moot_append (row, moot_row_new (0, i < done ? "done" : NULL));

      gtk_widget_set_valign (pip, GTK_ALIGN_CENTER);
    }
  moot_append (row, moot_label_new (text, "caption dim-label"));
  return row;
}

GtkWidget *
moot_button_activates (GtkWidget *button, const char *action, const char *target)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkWidget *
moot_chip_new (const char *words, const char *classes, const char *action, const char *target)
{
  GtkWidget *chip = moot_row_new (2, "effect-chip");
  g_autofree char *name = g_strdup_printf (_ ("Cancel “%s”"), words);

  moot_add_classes (chip, classes);
  gtk_widget_set_halign (chip, GTK_ALIGN_START);
  moot_append (chip, moot_paragraph_new (words, "caption"));
  if (action != NULL)
    moot_button_activates (moot_append (chip, moot_icon_button_new ("window-close-symbolic", name)),
                           action, target);
  return chip;
}

typedef struct
{
  MootPickerFill fill;
  gpointer owner;
} Picker;

static void
open_picker (GtkMenuButton *button, gpointer data)
{
  const Picker *picker = data;
  GtkWidget *list = moot_column_new (0, NULL);
  GtkWidget *pane = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", list, NULL), NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", pane, NULL);

  g_object_set (pane, "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                "max-content-height", PICKER_HEIGHT, NULL);
  gtk_widget_add_css_class (popover, "picker");
  picker->fill (list, picker->owner);
  gtk_menu_button_set_popover (button, popover);
}

void
moot_picker_attach (GtkMenuButton *button, MootPickerFill fill, gpointer owner)
{
  const Picker picker = { fill, owner };

  gtk_menu_button_set_create_popup_func (button, open_picker, g_memdup2 (&picker, sizeof picker),
                                         g_free);
}

static void
close_picker (GtkWidget *entry)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (entry, GTK_TYPE_POPOVER)));
}

GtkWidget *
moot_picker_add (GtkWidget *list, GtkWidget *icon, const char *text, const char *note,
                 const char *action, const char *target)
{
  GtkWidget *row = moot_row_new (10, NULL);
  GtkWidget *button = moot_append (list, moot_child_button_new (row, text, "flat list-entry"));

  if (icon != NULL)
    moot_append (row, icon);
  g_object_set (moot_append (row, moot_expand (moot_paragraph_new (text, NULL))), "max-width-chars",
                PICKER_CHARS, "width-chars", MIN ((int) g_utf8_strlen (text, -1), PICKER_CHARS - 8),
                NULL);
  if (note != NULL)
    moot_append (row, moot_printf_label_new ("caption dim-label", "%s", note));
  g_signal_connect (button, "clicked", G_CALLBACK (close_picker), NULL);
  return moot_button_activates (button, action, target);
}

void
moot_picker_add_heading (GtkWidget *list, const char *text)
{
  moot_append (list, moot_label_new (text, "caption-heading dim-label list-heading"));
}

guint
moot_plain_signal_new (GType type, const char *name)
{
  return g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}
