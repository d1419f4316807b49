/* What the computer players choose from, and how they judge a position. */
#pragma once

#include "rules/ancient-warrior/state.h"

void moot_ancient_candidates (const MootBattle *battle, GArray *candidates);
int moot_ancient_evaluate (const MootBattle *battle, MootRole role);
extern const MootGeneralship moot_ancient_generalship;
