/* A move that ends nearly in contact with an enemy snaps to it, edge to edge. */
#pragma once

#include "rules/ritter/move.h"

/* Adjusts @plan, a legal move or wheel of @pieces, as one body. It is left alone if no stand is
 * nearly in contact, or if there is no room. */
void moot_ritter_snap (const MootRitter *game, const MootPieceSet *pieces, MootRitterPlan *plan);
