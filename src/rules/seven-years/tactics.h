/* What the computer players choose among, and how they judge it. */
#pragma once

#include "rules/seven-years/areas.h"

/* Whether an assault from @from on @area is likely to cost the enemy more than it costs us. */
gboolean moot_syw_is_worth_assaulting (const MootSywMap *map, int from, int area);

void moot_syw_candidates (const MootBattle *battle, GArray *candidates);
int moot_syw_evaluate (const MootBattle *battle, MootRole role);
