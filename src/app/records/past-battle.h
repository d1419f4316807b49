/* A battle that has been fought, to watch again from its first move. */
#pragma once

#include "app/desk/desk.h"

/* Its back button activates @back. Drop it when the game changes. */
GtkWidget *moot_past_battle_new (MootDesk *desk, const char *battle, const char *back);
