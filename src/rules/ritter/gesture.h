/* From the hand to an order. People never have to measure, or to line anything up. */
#pragma once

#include "rules/ritter/state.h"

MootPieceSet moot_ritter_select (const MootBattle *battle, int piece);

/* Fills @handles with those of @selection: a group in battle has one for each MootRitterFlank that
 * it may wheel on, and anything else that may turn has one. Returns: how many */
int moot_ritter_handles (const MootRitter *game, const MootPieceSet *selection,
                         MootHandle handles[2]);

gboolean moot_ritter_gesture (const MootBattle *battle, const MootGesture *gesture,
                              MootOrder *order, GError **error);
