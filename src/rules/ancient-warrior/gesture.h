/* From clicks and drags to orders. */
#pragma once

#include "rules/ancient-warrior/state.h"

MootPieceSet moot_ancient_select (const MootBattle *battle, int piece);
gboolean moot_ancient_gesture (const MootBattle *battle, const MootGesture *gesture,
                               MootOrder *order, GError **error);

/* Fills in a wheeling handle for each front corner of @selection, which must be on the field. */
void moot_ancient_handles (const MootAncient *game, const MootPieceSet *selection,
                           MootHandle handles[2]);

/* The legal wheel that comes nearest to @angle, going on for up to @distance. */
gboolean moot_ancient_steer (const MootAncient *game, const MootPieceSet *pieces, int angle,
                             int distance, MootOrder *order, GError **error);

/* What @id would do to @target: fight it, shoot at it, or charge it with its group @among. */
gboolean moot_ancient_find_attack (const MootAncient *game, int id, int target,
                                   const MootPieceSet *among, MootOrder *order, GError **error);
