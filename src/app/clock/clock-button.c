#include "app/clock/clock-button.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/parts/widgets.h"

struct _MootClockButton
{
  AdwBin parent_instance;
  MootTimekeeper *keeper;
  GtkWidget *button, *paused;
  GtkButton *toggle;
  GtkLabel *digits, *used, *left, *turn, *outlook;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (MootClockButton, moot_clock_button, ADW_TYPE_BIN)

static void
take_text (GtkLabel *label, char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  g_free (text);
}

static void
on_tick (MootClockButton *self)
{
  static const char *const states[] = { NC_ ("clock", "not started"), NC_ ("clock", "running"),
                                        NC_ ("clock", "paused") };
  static const char *const toggles[] = { N_ ("_Start the Clock"), N_ ("_Pause for a Break"),
                                         N_ ("_Resume") };
  const MootClockReading reading = moot_timekeeper_read (self->keeper);
  const gboolean late =
      reading.left < 0
      || (reading.turns_that_fit >= 0 && reading.turns_that_fit < reading.turns_to_play);
  g_autofree char *digits = moot_clock_digits (reading.used);
  g_autofree char *name = g_strdup_printf (_ ("Clock, %s, %s"), digits,
                                           g_dpgettext2 (NULL, "clock", states[reading.state]));

  take_text (self->digits, g_strdup (digits));
  take_text (self->used, g_strdup_printf (_ ("%s used"), digits));
  take_text (self->left, moot_clock_describe_left (&reading));
  take_text (self->turn, moot_clock_describe_turn (&reading));
  take_text (self->outlook, moot_clock_describe_outlook (&reading));
  gtk_progress_bar_set_fraction (self->bar, (double) reading.used
                                                / (double) MAX (reading.used + reading.left, 1));
  gtk_button_set_label (self->toggle, _ (toggles[reading.state]));
  gtk_widget_set_visible (self->paused,
                          reading.state == MOOT_CLOCK_PAUSED && reading.turns_to_play > 0);
  (late ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->digits),
                                                                   "warning");
  moot_set_accessible_name (self->button, name);
}

static void
put_away (MootClockButton *self)
{
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->button));
}

static void
toggle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  put_away (MOOT_CLOCK_BUTTON (widget));
  moot_timekeeper_toggle (MOOT_CLOCK_BUTTON (widget)->keeper);
}

static void
dispose (GObject *object)
{
  g_clear_object (&MOOT_CLOCK_BUTTON (object)->keeper);
  G_OBJECT_CLASS (moot_clock_button_parent_class)->dispose (object);
}

static void
moot_clock_button_class_init (MootClockButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_install_action (widget_class, "clock.toggle", NULL, toggle);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("clock-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, button);
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, paused);
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, toggle);
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, digits);
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, used);
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, left);
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, turn);
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, outlook);
  gtk_widget_class_bind_template_child (widget_class, MootClockButton, bar);
  gtk_widget_class_bind_template_callback (widget_class, put_away);
}

static void
moot_clock_button_init (MootClockButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
moot_clock_button_new (MootTimekeeper *keeper)
{
  MootClockButton *self = g_object_new (MOOT_TYPE_CLOCK_BUTTON, NULL);

  self->keeper = g_object_ref (keeper);
  g_signal_connect_object (keeper, "tick", G_CALLBACK (on_tick), self, G_CONNECT_SWAPPED);
  on_tick (self);
  moot_add_window_key (GTK_WIDGET (self), GDK_KEY_F8, "clock.toggle");
  return GTK_WIDGET (self);
}
