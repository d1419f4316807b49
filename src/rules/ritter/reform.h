/* Reforming: loose stands close up on one of their number, and take its facing. */
#pragma once

#include "rules/ritter/move.h"

/* Closes up as many of @among as can reach their places, on @anchor, which stands still.
 * Returns: those stands, @anchor too, with their places in @plan */
MootPieceSet moot_ritter_close_up (const MootRitter *game, int anchor, const MootPieceSet *among,
                                   MootRitterPlan *plan);

/* Whether every stand of a reform order can close up, and if so where. */
gboolean moot_ritter_check_reform (const MootRitter *game, const MootOrder *order,
                                   MootRitterPlan *plan, GError **error);
