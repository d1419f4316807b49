/* The editor's pages other than the map. Each "show" goes to the row @id (nullable) of @table. */
#pragma once

#include "app/desk/desk.h"

/* Sides, their players, and their forces. */
GtkWidget *moot_sides_page_new (MootDesk *desk);
void moot_sides_page_show (GtkWidget *page, MootDesk *desk, MootTableId table, const char *id);

/* The name, the situation, facts and reminders. */
GtkWidget *moot_story_page_new (MootDesk *desk);

/* Turns, cards, how arguments are judged, and how battles are fought. */
GtkWidget *moot_rules_page_new (MootDesk *desk);

/* Ready arguments and their effects. */
GtkWidget *moot_arguments_page_new (MootDesk *desk);
void moot_arguments_page_show (GtkWidget *page, MootDesk *desk, MootTableId table, const char *id);
