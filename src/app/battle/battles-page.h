/* The Battles page: the list of battles, and for one of them its briefing, its field or its result,
 * whichever its state calls for. In a quick battle it shows that battle alone. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_BATTLES_PAGE (moot_battles_page_get_type ())
G_DECLARE_FINAL_TYPE (MootBattlesPage, moot_battles_page, MOOT, BATTLES_PAGE, AdwBin)

GtkWidget *moot_battles_page_new (MootDesk *desk);

/* Shows the battle whose id is @battle, or the list if it is NULL. */
void moot_battles_page_show (MootBattlesPage *self, const char *battle);
