/* The end of a bound: markers become points, and points become lost stands and elan. */
#pragma once

#include "rules/seven-years/areas.h"

/* Dices for each area's markers, clears them, and sets what each army owes. */
void moot_syw_value_markers (MootSywAct *act);

/* The stands that @role may give up next: those in its areas with the most points. */
MootPieceSet moot_syw_forfeits (const MootSyw *game, MootRole role);

void moot_syw_lose (MootSywAct *act, int stand);

/* Removes the stands that @role owes, the weakest of each tie first. If @asking, it stops at a tie
 * that matters. Returns: whether all are paid */
gboolean moot_syw_take_losses (MootSywAct *act, MootRole role, gboolean asking);

/* The winner, or MOOT_NOBODY. */
MootRole moot_syw_winner (const MootSyw *game);

void moot_syw_outcome (const MootBattle *battle, MootOutcome *outcome);
