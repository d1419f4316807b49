/* A choice among the battle games. */
#pragma once

#include "app/desk/desk.h"

/* A drop-down that shows and edits the `rules` of the battle whose id is @battle, or with NULL the
 * campaign's own. */
GtkWidget *moot_rules_chooser_new (MootDesk *desk, const char *battle);
