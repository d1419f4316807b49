/* What the computer players choose among, and how they judge it. */
#pragma once

#include "rules/seven-years/areas.h"

void moot_syw_candidates (const MootBattle *battle, GArray *candidates);
int moot_syw_evaluate (const MootBattle *battle, MootRole role);
extern const MootGeneralship moot_syw_generalship;
