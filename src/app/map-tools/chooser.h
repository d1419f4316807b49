/* A grid of buttons of which one at most is down. They leave the keyboard's focus where it is.
 *
 * Signals:
 *   chosen (int index): someone has pressed that button, whether or not it was down. */
#pragma once

#include <adwaita.h>

#define MOOT_TYPE_CHOOSER (moot_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MootChooser, moot_chooser, MOOT, CHOOSER, GtkGrid)

/* The grid is called @name, and has @columns buttons to a row. */
MootChooser *moot_chooser_new (const char *name, int columns);
/* Adds a button with @picture (nullable) over @label. Its tooltip tells of @key, unless that is 0.
 */
void moot_chooser_add (MootChooser *self, GtkWidget *picture, const char *label, guint key);

/* Returns: the button that is down, or -1 */
int moot_chooser_get (MootChooser *self);
void moot_chooser_set (MootChooser *self, int index);
/* Does as a click does. Returns: FALSE if there is no such button */
gboolean moot_chooser_press (MootChooser *self, int index);
