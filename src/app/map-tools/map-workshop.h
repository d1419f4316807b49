/* A whole page for making and changing a map: the map, its tools, and the card of what is selected.
 * Every change is a command to the desk, so it serves a draft and a running campaign alike. */
#pragma once

#include "app/desk/desk.h"
#include "app/map/map-view.h"

#define MOOT_TYPE_MAP_WORKSHOP (moot_map_workshop_get_type ())
G_DECLARE_FINAL_TYPE (MootMapWorkshop, moot_map_workshop, MOOT, MAP_WORKSHOP, AdwBin)

/* gtk_widget_grab_focus() on it gives the keyboard to the map. */
GtkWidget *moot_map_workshop_new (MootDesk *desk);

/* Selects an area, town, route, force or piece of scenery, and brings it into view. */
void moot_map_workshop_show (MootMapWorkshop *self, MootTableId table, const char *id);

/* Puts @widget at the end of the tool bar. */
void moot_map_workshop_add_control (MootMapWorkshop *self, GtkWidget *widget);
/* Returns: (transfer none) */
MootMapView *moot_map_workshop_map (MootMapWorkshop *self);
