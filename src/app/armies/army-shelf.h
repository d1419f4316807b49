/* A list of armies to search and pick from: the user's own, and then the program's.
 *
 * Signals:
 *   picked (GPtrArray *book, MootArmyList *list): one is selected. The book owns the list. */
#pragma once

#include <adwaita.h>

#define MOOT_TYPE_ARMY_SHELF (moot_army_shelf_get_type ())
G_DECLARE_FINAL_TYPE (MootArmyShelf, moot_army_shelf, MOOT, ARMY_SHELF, AdwBin)

/* Shows @book (nullable), of MootArmyList, as the user's own armies, which came from @source. */
void moot_army_shelf_set_book (MootArmyShelf *self, GPtrArray *book, const char *source);
/* Shows that armies are being read, or with @problem (nullable) why they could not be. */
void moot_army_shelf_set_status (MootArmyShelf *self, gboolean busy, const char *problem);
/* Picks the first army that the search has left. */
void moot_army_shelf_pick_first (MootArmyShelf *self);
void moot_army_shelf_unselect (MootArmyShelf *self);
void moot_army_shelf_focus_search (MootArmyShelf *self);
