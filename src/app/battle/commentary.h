/* What has happened in a battle, in words, in a GtkBox with the newest line last. */
#pragma once

#include <gtk/gtk.h>

#include "game/history.h"
#include "render/battle/style.h"

/* Adds a line for each of @events (nullable), which led to @battle. Old lines are dropped. */
void moot_commentary_add (GtkBox *box, const MootBattle *battle, const MootEvents *events,
                          const MootArmyLook armies[MOOT_N_ROLES]);

/* Replaces the lines with those of the last moves among @frames, an array of MootFrame. */
void moot_commentary_fill (GtkBox *box, const GPtrArray *frames,
                           const MootArmyLook armies[MOOT_N_ROLES]);

/* Returns: (transfer full): the events of @frame as sentences; may be empty */
char *moot_commentary_of_frame (const MootFrame *frame);
