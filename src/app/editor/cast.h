/* The details that the Sides page shows. */
#pragma once

#include "app/desk/desk.h"

GtkWidget *moot_side_details_new (MootDesk *desk, const char *side);
GtkWidget *moot_player_details_new (MootDesk *desk, const char *player);
/* The players in the order in which they argue. */
GtkWidget *moot_order_details_new (MootDesk *desk);

/* A card for each force of a player, or for each of a side that no player commands. @table says
 * which @id is. */
GtkWidget *moot_force_cards_new (MootDesk *desk, MootTableId table, const char *id);
