/* Melee: the stands of one area attack the next, and only they roll. */
#pragma once

#include "battle/tally.h"
#include "rules/seven-years/areas.h"

/* The moving side's stands in @area that may still assault. */
MootSywGarrison moot_syw_stormers (const MootSywMap *map, int area);

int moot_syw_men (const MootSyw *game, const MootSywGarrison *garrison);

/* What is added to the d100 of an assault from @from on @area. */
MootTally moot_syw_melee_tally (const MootSywMap *map, int from, int area);

/* The adjacent enemy area that those in @from have the best odds against, or MOOT_SYW_NO_AREA. */
int moot_syw_best_assault (const MootSywMap *map, int from);

/* The same, but only if it is likely to cost the enemy more than it costs them. */
int moot_syw_good_assault (const MootSywMap *map, int from);

/* Where a stand of @role would fall back to from @area, or MOOT_SYW_NO_AREA if it is trapped. */
int moot_syw_find_refuge (const MootSywMap *map, int area, MootRole role);

MootOrder moot_syw_assault_order (const MootSywMap *map, int from, int area);

void moot_syw_assault (MootSywAct *act, int from, int area);

/* Makes each good assault in turn. */
void moot_syw_storm (MootSywAct *act);
