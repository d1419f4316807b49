#pragma once

/* Keeps the names that a screen reader gets for the widgets that are shown from now on. GTK 4.22
 * names a menu item after a label that it hides, which leaves it with no name, and a drop-down
 * list after its choice, whatever it has been called. */
void moot_mend_accessible_names (void);
