#include "app/projector/projector.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/parts/widgets.h"
#include "app/projector/monitors.h"
#include "app/projector/screen.h"
#include "app/projector/stage.h"
#include "app/settings.h"
#include "base/text.h"

/* A monitor's name and place arrive a little after the monitor does. */
#define MONITOR_SETTLE_MS 400

struct _MootProjector
{
  AdwBin parent_instance;
  GtkMenuButton *button;
  GMenu *places;
  GActionMap *actions;
  MootDesk *desk;
  MootTimekeeper *keeper;

  GtkWindow *window; /* NULL while it is closed */
  MootScreen *screen;
  char *place; /* where it is, or where it will come back to; NULL once it is put away */
  gboolean blank;
  guint inhibitor;

  MootSpotlight spotlight;
  gboolean stale; /* the game has changed since the last show */
  guint update_source, monitors_source;
};

G_DEFINE_FINAL_TYPE (MootProjector, moot_projector, ADW_TYPE_BIN)

static GtkWidget *
gm_window (MootProjector *self)
{
  return GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* What it shows */

static void
show_time (MootProjector *self)
{
  const MootClockReading reading = moot_timekeeper_read (self->keeper);

  if (self->window != NULL)
    moot_screen_show_time (self->screen, &reading);
}

static void
update (MootProjector *self)
{
  const MootHeard heard = moot_hearing_get (moot_hearing_of (self->desk));

  g_clear_handle_id (&self->update_source, g_source_remove);
  self->spotlight = moot_spotlight_find (gm_window (self));
  if (self->stale)
    moot_screen_show (self->screen, moot_show_new (moot_desk_game (self->desk), self->spotlight),
                      &heard);
  else
    moot_screen_hear (self->screen, &heard);
  self->stale = FALSE;
}

static gboolean
on_update_due (gpointer data)
{
  update (data);
  return G_SOURCE_REMOVE;
}

/* The GM's own window is drawn first. */
static void
queue_update (MootProjector *self)
{
  if (self->window != NULL && self->update_source == 0)
    self->update_source = g_idle_add (on_update_due, self);
}

static void
queue_show (MootProjector *self)
{
  self->stale = TRUE;
  queue_update (self);
}

static void
follow_the_gm (MootProjector *self)
{
  if (self->window == NULL)
    return;

  const MootSpotlight now = moot_spotlight_find (gm_window (self));

  if (now.battle != self->spotlight.battle || now.move != self->spotlight.move
      || now.moment != self->spotlight.moment)
    queue_show (self);
}

/* Its window */

static void
set_state (MootProjector *self, const char *action, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, action)),
                             state);
}

static void
show_state (MootProjector *self)
{
  const gboolean open = self->window != NULL;
  const gboolean blank = open && self->blank;
  const char *name = blank  ? _ ("Projector, Blanked")
                     : open ? _ ("Projector, On")
                            : _ ("Projector");

  set_state (self, "open", g_variant_new_boolean (open));
  set_state (self, "blank", g_variant_new_boolean (blank));
  set_state (self, "place", g_variant_new_string (open ? self->place : ""));
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, "blank")), open);
  gtk_menu_button_set_icon_name (self->button,
                                 blank ? "view-conceal-symbolic" : "moot-projector-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->button), (const char *[]){ blank  ? "warning"
                                                                           : open ? "accent"
                                                                                  : NULL,
                                                                           NULL });
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), name);
  moot_set_accessible_name (GTK_WIDGET (self->button), name);
  if (open)
    gtk_widget_set_visible (GTK_WIDGET (self->screen), !blank);
}

static void
close_window (MootProjector *self)
{
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_pointer (&self->window, gtk_window_destroy);
  if (self->inhibitor != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->inhibitor);
  self->inhibitor = 0;
}

static gboolean
put_away (MootProjector *self)
{
  close_window (self);
  g_clear_pointer (&self->place, g_free);
  self->blank = FALSE;
  show_state (self);
  return GDK_EVENT_STOP;
}

static void
open_window (MootProjector *self, const char *place)
{
  g_autoptr (GtkBuilder) builder = NULL;
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  GdkMonitor *monitor = moot_monitor_find (place);
  GdkRectangle size = { .width = MOOT_STAGE_WIDTH, .height = MOOT_STAGE_HEIGHT };

  close_window (self);
  moot_set_text (&self->place, place);
  g_type_ensure (MOOT_TYPE_SCREEN);
  builder = gtk_builder_new_from_resource (MOOT_UI ("projector/window.ui"));
  self->window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  self->screen = MOOT_SCREEN (gtk_window_get_child (self->window));
  /* In a group of its own, its keys work while the GM has a dialog open. */
  gtk_window_group_add_window (group, self->window);
  gtk_widget_insert_action_group (GTK_WIDGET (self->window), "projector",
                                  G_ACTION_GROUP (self->actions));
  g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (put_away), self);
  if (monitor != NULL)
    {
      gdk_monitor_get_geometry (monitor, &size);
      gtk_window_fullscreen_on_monitor (self->window, monitor);
      gtk_widget_set_cursor_from_name (GTK_WIDGET (self->screen), "none");
    }
  gtk_window_set_default_size (self->window, size.width, size.height);
  self->stale = TRUE;
  update (self);
  show_time (self);
  show_state (self);
  gtk_widget_set_visible (GTK_WIDGET (self->window), TRUE);
  self->inhibitor =
      gtk_application_inhibit (GTK_APPLICATION (g_application_get_default ()), self->window,
                               GTK_APPLICATION_INHIBIT_IDLE, _ ("A campaign is being projected"));
  /* The GM goes on typing where they were. */
  if (monitor != NULL)
    gtk_window_present (GTK_WINDOW (gm_window (self)));
}

/* Left open, the window of a lost monitor would be put full screen over the GM's. */
static gboolean
on_monitors_settled (gpointer data)
{
  MootProjector *self = data;

  self->monitors_source = 0;
  moot_places_list (self->places, "projector.place");
  if (self->place == NULL || g_str_equal (self->place, MOOT_IN_A_WINDOW))
    return G_SOURCE_REMOVE;
  if (self->window != NULL && moot_monitor_find (self->place) == NULL)
    {
      close_window (self);
      show_state (self);
      moot_desk_toast (
          self->desk, _ ("The projector is unplugged. Plug it in again to go on showing the game."),
          FALSE);
    }
  else if (moot_place_is_free (gm_window (self), self->place))
    open_window (self, self->place);
  return G_SOURCE_REMOVE;
}

static void
on_monitors_changed (MootProjector *self)
{
  g_clear_handle_id (&self->monitors_source, g_source_remove);
  self->monitors_source = g_timeout_add (MONITOR_SETTLE_MS, on_monitors_settled, self);
}

/* Actions */

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MootProjector *self = data;
  g_autoptr (GSettings) settings = moot_settings_new ();
  g_autofree char *wanted = g_settings_get_string (settings, "projector");
  g_autofree char *place = moot_place_choose (gm_window (self), wanted);

  if (self->window != NULL)
    put_away (self);
  else
    open_window (self, place);
}

static void
on_place (GSimpleAction *action, GVariant *place, gpointer self)
{
  g_autoptr (GSettings) settings = moot_settings_new ();

  g_settings_set_value (settings, "projector", place);
  open_window (self, g_variant_get_string (place, NULL));
}

static void
on_blank (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MootProjector *self = data;

  self->blank = !self->blank;
  show_state (self);
}

static void
on_fill_screen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *window = MOOT_PROJECTOR (data)->window;

  if (window != NULL)
    g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

/* The widget */

static void
realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (moot_projector_parent_class)->realize (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                           G_CALLBACK (follow_the_gm), widget, G_CONNECT_SWAPPED);
}

/* The projector closes with its campaign. */
static void
unroot (GtkWidget *widget)
{
  MootProjector *self = MOOT_PROJECTOR (widget);

  close_window (self);
  g_clear_pointer (&self->place, g_free);
  GTK_WIDGET_CLASS (moot_projector_parent_class)->unroot (widget);
}

static void
finalize (GObject *object)
{
  MootProjector *self = MOOT_PROJECTOR (object);

  g_clear_handle_id (&self->monitors_source, g_source_remove);
  g_object_unref (self->actions);
  g_clear_object (&self->keeper);
  g_clear_object (&self->desk);
  G_OBJECT_CLASS (moot_projector_parent_class)->finalize (object);
}

static void
moot_projector_class_init (MootProjectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->realize = realize;
  widget_class->unroot = unroot;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("projector/button.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootProjector, button);
  gtk_widget_class_bind_template_child (widget_class, MootProjector, places);
}

static void
moot_projector_init (MootProjector *self)
{
  static const GActionEntry actions[] = {
    { "open", on_open, NULL, "false" },
    { "blank", on_blank, NULL, "false" },
    { "place", on_place, "s", "''" },
    { "fill-screen", on_fill_screen },
  };
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (widget, "projector", G_ACTION_GROUP (self->actions));
  moot_add_window_key (widget, GDK_KEY_F5, "projector.open");
  moot_add_window_key (widget, GDK_KEY_F9, "projector.blank");
  moot_places_list (self->places, "projector.place");
  show_state (self);
  g_signal_connect_object (gdk_display_get_monitors (gdk_display_get_default ()), "items-changed",
                           G_CALLBACK (on_monitors_changed), self, G_CONNECT_SWAPPED);
}

GtkWidget *
moot_projector_new (MootDesk *desk, MootTimekeeper *keeper)
{
  MootProjector *self = g_object_new (MOOT_TYPE_PROJECTOR, NULL);

  self->desk = g_object_ref (desk);
  self->keeper = g_object_ref (keeper);
  g_signal_connect_object (desk, "changed", G_CALLBACK (queue_show), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (moot_hearing_of (desk), "changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keeper, "tick", G_CALLBACK (show_time), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
