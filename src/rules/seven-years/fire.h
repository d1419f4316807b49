/* Musketry and cannon fire, which only ever place markers. */
#pragma once

#include "battle/tally.h"
#include "rules/seven-years/areas.h"

/* One for a stand of foot, one for each deployed gun, and none for the rest. */
int moot_syw_shots (const MootSyw *game, int stand);

/* Whether @area is within @stand's range and sight, were it at @from. */
gboolean moot_syw_bears (const MootSyw *game, int stand, int from, int area);

/* The enemy area that @stand would do best to fire on from @from, or MOOT_SYW_NO_AREA. */
int moot_syw_best_mark (const MootSywMap *map, int stand, int from);

/* Whether @stand has yet to fire in this phase, and can at @area; or with MOOT_SYW_NO_AREA, at any.
 */
gboolean moot_syw_can_fire (const MootSywMap *map, int stand, int area);

/* What is added to the d100 of each of its shots. */
MootTally moot_syw_fire_tally (const MootSyw *game, int stand, int area);

/* Returns: the markers placed */
int moot_syw_fire (MootSywAct *act, int stand, int area);

/* Every stand that still can fires at its best mark. */
void moot_syw_volley (MootSywAct *act);
