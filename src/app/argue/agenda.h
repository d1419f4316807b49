/* The lower half of the argument panel: what comes next, what the GM must not forget, and the cards
 * of this turn's arguments, the newest first. Its buttons activate the panel's actions. */
#pragma once

#include "app/desk/desk.h"

GtkWidget *moot_agenda_new (MootDesk *desk);
