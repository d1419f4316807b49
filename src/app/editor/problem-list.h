/* The button that counts a scenario's problems, and opens their list. A problem that is chosen
 * activates "editor.go" with its table and id. */
#pragma once

#include "app/desk/desk.h"

/* Returns: a GtkMenuButton */
GtkWidget *moot_problems_button_new (MootDesk *desk);
