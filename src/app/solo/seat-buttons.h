/* Buttons that give seats to the computer, and take them back. */
#pragma once

#include "app/desk/desk.h"

/* For the seat of @player as it is now, so it belongs in a live box. */
GtkWidget *moot_seat_button_new (MootDesk *desk, const MootPlayer *player);
/* A row with a button for each side, which follows the game. */
GtkWidget *moot_side_seats_new (MootDesk *desk);
