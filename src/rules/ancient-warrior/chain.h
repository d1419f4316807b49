/* The chain of reactions that one activation sets off: proximity, fired-on, charged and pursuit
 * tests, and melee. Units that test together roll before any of them acts. */
#pragma once

#include "rules/ancient-warrior/march.h"

/* The enemy's missile troops test for the @movers that have just ended an ordered move near them.
 */
void moot_ancient_alarm (MootAncientRun *run, const MootPieceSet *movers);

/* Each of the active @shooters that has a target shoots. @first, which may be MOOT_NO_PIECE, is
 * paired before any other; the rest take the nearest. */
void moot_ancient_shoot (MootAncientRun *run, const MootPieceSet *shooters, int first);

/* Moves the units of a planned charge, and plays it out. */
void moot_ancient_charge (MootAncientRun *run, const MootAncientMarch *march);

/* A round of a melee that has stayed in contact. */
void moot_ancient_fight (MootAncientRun *run, int id, int enemy);
