/* The computer players, as the window offers them. */
#pragma once

#include "ai/player.h"

/* What the `fight` and `seat` commands call a person. */
#define MOOT_HUMAN "human"

/* Returns: (transfer none): its translated name */
const char *moot_commander_label (MootAi ai);
/* The player that a battle's row calls @name. One from a later version is taken for the general. */
MootAi moot_commander_named (const char *name);

/* An item for each, which activates @action with its name. Returns: (transfer full) */
GMenuModel *moot_commanders_menu_new (const char *action);

/* The level that takes an army when none is named: the last that was chosen. */
MootAi moot_usual_commander (void);
/* Makes @ai that level, if it is one of the general's. */
void moot_remember_commander (MootAi ai);
