#include "app/desk/dice-prompt.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compat.h"
#include "app/parts/widgets.h"

#define MOST_PIPS 6
#define MOST_KEYS 9

struct _MootDicePrompt
{
  AdwBin parent_instance;
  GtkLabel *request, *why, *complaint;
  GtkFlowBox *faces;
  GtkWidget *entry, *leave;
  gboolean one_key; /* every face is a single digit */
};

G_DEFINE_FINAL_TYPE (MootDicePrompt, moot_dice_prompt, ADW_TYPE_BIN)

static guint answered_signal;

GtkWidget *
moot_die_new (int face)
{
  /* One octal digit for each row of three pips. */
  static const guint pips[MOST_PIPS + 1] = { 0, 0020, 0104, 0124, 0505, 0525, 0555 };
  GtkWidget *die =
      g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (die, "die-face");
  for (int i = 0; i < 9; i++)
    {
      GtkWidget *pip = adw_bin_new ();

      if (pips[CLAMP (face, 0, MOST_PIPS)] & (1U << i))
        gtk_widget_add_css_class (pip, "spot");
      gtk_grid_attach (GTK_GRID (die), pip, i % 3, i / 3, 1, 1);
    }
  return die;
}

static void
answer (MootDicePrompt *self, int face)
{
  g_signal_emit (self, answered_signal, 0, face);
}

static void
on_face (GtkWidget *widget, const char *action, GVariant *face)
{
  answer (MOOT_DICE_PROMPT (widget), g_variant_get_int32 (face));
}

static void
on_entry_activate (MootDicePrompt *self)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  gint64 face;

  if (g_ascii_string_to_signed (text, 10, 1, G_MAXINT, &face, NULL))
    answer (self, (int) face);
  else
    gtk_label_set_text (self->complaint, _ ("Type the number that the die shows."));
}

static gboolean
on_key (MootDicePrompt *self, guint keyval, guint keycode, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (!self->one_key || digit < 1)
    return GDK_EVENT_PROPAGATE;
  answer (self, digit);
  return GDK_EVENT_STOP;
}

static GtkWidget *
face_button_new (const MootRoll *roll, int face)
{
  GtkWidget *button = gtk_button_new ();
  g_autofree char *digit = g_strdup_printf ("%d", face);

  if (roll->cards != NULL)
    {
      g_autofree char *label = g_strdup_printf ("%s  %s", digit, roll->cards[face - 1]);

      gtk_button_set_child (GTK_BUTTON (button), moot_label_new (label, NULL));
    }
  else
    {
      gtk_button_set_child (GTK_BUTTON (button), moot_die_new (face));
      moot_add_classes (button, "flat die-button");
    }
  moot_set_accessible_name (button, roll->cards != NULL ? roll->cards[face - 1] : digit);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "prompt.answer");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", face);
  return button;
}

void
moot_dice_prompt_ask (MootDicePrompt *self, const MootRoll *roll, guint n_given,
                      const char *complaint)
{
  gboolean buttons = roll->cards != NULL || roll->sides <= MOST_PIPS;
  g_autofree char *request = NULL;

  if (roll->cards != NULL)
    request = g_strdup (n_given == 0 ? _ ("Draw a card") : _ ("Draw another card"));
  else
    request =
        g_strdup_printf (n_given == 0 ? _ ("Roll a d%d") : _ ("Roll another d%d"), roll->sides);
  gtk_label_set_text (self->request, request);
  gtk_label_set_text (self->why, roll->why);
  gtk_label_set_text (self->complaint, complaint != NULL ? complaint : "");
  self->one_key = buttons && roll->sides <= MOST_KEYS;

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  moot_remove_children (GTK_WIDGET (self->faces));
  gtk_flow_box_set_min_children_per_line (self->faces, roll->cards != NULL ? 3 : roll->sides);
  gtk_flow_box_set_max_children_per_line (self->faces, roll->cards != NULL ? 3 : roll->sides);
  for (int face = 1; buttons && face <= roll->sides; face++)
    moot_flow_box_add (self->faces, face_button_new (roll, face));

  gtk_widget_set_visible (self->leave, n_given == 0);
  gtk_widget_set_visible (self->entry, !buttons);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  if (!buttons)
    gtk_widget_grab_focus (self->entry);
}

static void
moot_dice_prompt_class_init (MootDicePromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  answered_signal = g_signal_new ("answered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_install_action (widget_class, "prompt.answer", "i", on_face);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("dice-prompt.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootDicePrompt, request);
  gtk_widget_class_bind_template_child (widget_class, MootDicePrompt, why);
  gtk_widget_class_bind_template_child (widget_class, MootDicePrompt, complaint);
  gtk_widget_class_bind_template_child (widget_class, MootDicePrompt, faces);
  gtk_widget_class_bind_template_child (widget_class, MootDicePrompt, entry);
  gtk_widget_class_bind_template_child (widget_class, MootDicePrompt, leave);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activate);
}

static void
moot_dice_prompt_init (MootDicePrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MootDicePrompt *
moot_dice_prompt_present (GtkWidget *parent)
{
  MootDicePrompt *self = g_object_new (MOOT_TYPE_DICE_PROMPT, NULL);
  GtkWidget *dialog = moot_dialog_present (parent, _ ("Real Dice"), GTK_WIDGET (self), 480, -1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (dialog, keys);
  return self;
}
