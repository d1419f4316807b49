/* One piece's sheet: its markers, its gauges with their figures, and its tracks. */
#pragma once

#include <gtk/gtk.h>

#include "render/battle/style.h"

/* Fills @box with the sheet of the piece @id, or hides it if that piece has nothing to put there.
 */
void moot_piece_sheet_show (GtkBox *box, const MootScene *scene, int id,
                            const MootArmyLook armies[MOOT_N_ROLES]);

/* A bar that is @value of @limit full, with both figures. */
GtkWidget *moot_level_new (int value, int limit);
