/* The names of the turns: typed one a line, or made from a date. */
#pragma once

#include "app/desk/desk.h"

GtkWidget *moot_turn_names_new (MootDesk *desk);
/* A button that asks when the campaign begins and how long a turn is, and names every turn. */
GtkWidget *moot_date_turns_button_new (MootDesk *desk);
