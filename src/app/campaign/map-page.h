/* The Map page: the map with whatever lies on it, the score, and the panel of arguments. While
 * the map is being edited, the map workshop takes the place of them all. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_MAP_PAGE (moot_map_page_get_type ())
G_DECLARE_FINAL_TYPE (MootMapPage, moot_map_page, MOOT, MAP_PAGE, GtkBox)

GtkWidget *moot_map_page_new (MootDesk *desk);
