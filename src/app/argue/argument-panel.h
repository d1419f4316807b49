/* The panel beside the map in which arguments are taken, rated and rolled. Giving it the focus puts
 * the cursor in its text entry. */
#pragma once

#include "app/desk/desk.h"

GtkWidget *moot_argument_panel_new (MootDesk *desk);
