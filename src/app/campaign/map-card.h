/* The frame of a card that lies over the map without blocking it. */
#pragma once

#include <adwaita.h>

/* A card called @name. @body scrolls under @title if it must. Its close button activates
 * "map.close-card". */
GtkWidget *moot_map_card_new (const char *name, GtkWidget *title, GtkWidget *body);
/* @picture and @subtitle may be NULL. */
GtkWidget *moot_map_card_title_new (GtkWidget *picture, const char *title, const char *subtitle);
