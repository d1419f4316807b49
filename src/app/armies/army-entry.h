/* Giving a force its stands from an army list. */
#pragma once

#include "app/desk/desk.h"

/* Asks for an army over the window of @parent, and sets the stands of @force in one step. */
void moot_army_entry_present (GtkWidget *parent, MootDesk *desk, const char *force);
