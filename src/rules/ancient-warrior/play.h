/* The turn sequence: activations, the end of a turn, and victory. */
#pragma once

#include "rules/ancient-warrior/rolls.h"

MootPrompt moot_ancient_prompt (const MootBattle *battle);
void moot_ancient_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                         MootEvents *events);

/* The roll that an advance, wheel, charge or rally needs.
 * Returns: FALSE for any other order, and for a compulsory charge */
gboolean moot_ancient_order_roll (const MootAncient *game, const MootOrder *order,
                                  MootAncientTest *test);

/* MOOT_NOBODY until the end, and after a draw. */
MootRole moot_ancient_winner (const MootAncient *game);
