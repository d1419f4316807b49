#include "app/projector/monitors.h"

#include <glib/gi18n.h>

/* Returns: (transfer none) (nullable) */
static GdkMonitor *
monitor_at (guint index)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), index);

  /* The display keeps it. */
  return monitor;
}

/* Returns: (transfer full) */
static char *
place_of (GdkMonitor *monitor, guint index)
{
  const char *connector = gdk_monitor_get_connector (monitor);
  const char *name = connector != NULL ? connector : gdk_monitor_get_model (monitor);

  return name != NULL ? g_strdup (name) : g_strdup_printf ("%u", index + 1);
}

GdkMonitor *
moot_monitor_find (const char *place)
{
  GdkMonitor *monitor;

  for (guint i = 0; (monitor = monitor_at (i)) != NULL; i++)
    {
      g_autofree char *name = place_of (monitor, i);

      if (g_strcmp0 (name, place) == 0)
        return monitor;
    }
  return NULL;
}

gboolean
moot_place_is_free (GtkWidget *window, const char *place)
{
  GdkMonitor *monitor = moot_monitor_find (place);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  return monitor != NULL && monitor_at (1) != NULL
         && monitor
                != gdk_display_get_monitor_at_surface (gtk_widget_get_display (window), surface);
}

char *
moot_place_choose (GtkWidget *window, const char *wanted)
{
  if (g_str_equal (wanted, MOOT_IN_A_WINDOW) || moot_place_is_free (window, wanted))
    return g_strdup (wanted);
  for (guint i = 0; monitor_at (i) != NULL; i++)
    {
      g_autofree char *place = place_of (monitor_at (i), i);

      if (moot_place_is_free (window, place))
        return g_steal_pointer (&place);
    }
  return g_strdup (MOOT_IN_A_WINDOW);
}

static void
append_place (GMenu *menu, const char *label, const char *action, const char *place)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", place);
  g_menu_append_item (menu, item);
}

void
moot_places_list (GMenu *menu, const char *action)
{
  g_menu_remove_all (menu);
  append_place (menu, _ ("In a _Window"), action, MOOT_IN_A_WINDOW);
  for (guint i = 0; monitor_at (1) != NULL && monitor_at (i) != NULL; i++)
    {
      g_autofree char *place = place_of (monitor_at (i), i);
      g_autofree char *label = NULL;
      GdkRectangle size;

      gdk_monitor_get_geometry (monitor_at (i), &size);
      g_strdelimit (label = g_strdup_printf (_ ("Full Screen on %s (%d × %d)"), place, size.width,
                                             size.height),
                    "_", ' ');
      append_place (menu, label, action, place);
    }
}
