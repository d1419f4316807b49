/* The Armies page: a card for each force, side by side. */
#pragma once

#include "app/desk/desk.h"

GtkWidget *moot_armies_page_new (MootDesk *desk);
