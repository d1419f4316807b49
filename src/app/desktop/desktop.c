#include "app/desktop/desktop.h"

#include "app/desktop/help.h"
#include "app/desktop/preferences.h"
#include "app/settings.h"
#include "app/window.h"

/* Once, and not at each step of a drag. A maximized window keeps the size that it will go back to.
 */
static void
remember_size (GtkWindow *window)
{
  g_autoptr (GSettings) settings = moot_settings_new ();
  int width = 0, height = 0;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
}

/* GTK itself shrinks a size that today's monitor has no room for. */
static void
restore_size (GtkWindow *window)
{
  g_autoptr (GSettings) settings = moot_settings_new ();
  int width = 0, height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  if (width > 0 && height > 0)
    gtk_window_set_default_size (window, width, height);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, GApplication *application)
{
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_application_open (application, (GFile **) &link->data, 1, "");
  return TRUE;
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  if (!MOOT_IS_WINDOW (window))
    return;

  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect (target, "drop", G_CALLBACK (on_drop), application);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  restore_size (window);
  g_signal_connect (window, "unmap", G_CALLBACK (remember_size), NULL);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  moot_help_present (application);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  moot_preferences_present (GTK_WIDGET (gtk_application_get_active_window (application)));
}

void
moot_desktop_set_up (GtkApplication *application)
{
  static const GActionEntry actions[] = { { "help", on_help }, { "preferences", on_preferences } };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_application_set_accels_for_action (application, "app.help", (const char *[]){ "F1", NULL });
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
}
