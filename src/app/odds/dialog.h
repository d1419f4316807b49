/* The odds between any two forces, on any ground and in any battle game. */
#pragma once

#include "app/desk/desk.h"

/* Opens on @force and its likeliest enemy. It suits moot_button_calls(). */
void moot_odds_dialog_present_for (GtkWidget *parent, MootDesk *desk, const char *force);
/* The same for the force of the player whose argument is being heard. */
void moot_odds_dialog_present (GtkWidget *parent, MootDesk *desk);
