/* Common sense: which unit should use a card, and which order it would rather have. */
#pragma once

#include "rules/order-cards/state.h"

/* Whether @unit would neither move nor throw a die if it were activated. */
gboolean moot_oc_is_idle (const MootOc *game, int unit);

/* The unit that Carry On activates, or MOOT_NO_PIECE. Those that need a new order wait longest, in
 * the hope of a change card. */
int moot_oc_next_unit (const MootOc *game);

void moot_oc_candidates (const MootBattle *battle, GArray *candidates);
int moot_oc_evaluate (const MootBattle *battle, MootRole role);
extern const MootGeneralship moot_oc_generalship;
