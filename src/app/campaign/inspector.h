/* The card that lies over the map, on which the GM sees and changes one thing. */
#pragma once

#include "app/desk/desk.h"

/* For a side, force, town, area or route. Its close button activates "map.close-card". */
GtkWidget *moot_inspector_new (MootDesk *desk, MootTableId table, const char *id);
