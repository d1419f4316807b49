/* Where the projector goes. A place is a monitor's name, which outlasts its being unplugged, or
 * MOOT_IN_A_WINDOW. */
#pragma once

#include <gtk/gtk.h>

#define MOOT_IN_A_WINDOW "window"

/* The monitor at @place. Returns: (transfer none) (nullable) */
GdkMonitor *moot_monitor_find (const char *place);

/* @wanted if it is a window, or a monitor that would not hide the GM's @window; or else any such
 * monitor; or else a window. Returns: (transfer full) */
char *moot_place_choose (GtkWidget *window, const char *wanted);
/* Whether @place is a monitor that is there, and is not under the GM's @window. */
gboolean moot_place_is_free (GtkWidget *window, const char *place);

/* Fills @menu with an item for each place, which is the target of its @action. */
void moot_places_list (GMenu *menu, const char *action);
