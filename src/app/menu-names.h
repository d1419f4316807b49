#pragma once

/* Has every menu item that is shown from now on tell its text to a screen reader. GTK 4.22 names
 * an item after a label that it hides from them, which leaves it with no name. */
void moot_name_menu_items (void);
