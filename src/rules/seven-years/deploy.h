/* Before the first bound: the ground, the towns' cards, and the armies in their divisions. */
#pragma once

#include "rules/seven-years/areas.h"

gboolean moot_syw_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                         MootEvents *events, GError **error);

/* A `place` order shifts its stands by a number of columns and rows. */
gboolean moot_syw_check_place (const MootSywMap *map, const MootOrder *order, GError **error);
void moot_syw_place (MootSywAct *act, const MootOrder *order);
