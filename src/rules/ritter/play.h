/* Playing an order: the only code that changes a battle once it is deployed. */
#pragma once

#include "rules/ritter/state.h"

void moot_ritter_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                        MootEvents *events);

/* The first half of that: the legal @order itself, without going on to the next turn. */
void moot_ritter_obey (MootRitter *game, const MootOrder *order, MootEvents *events);
