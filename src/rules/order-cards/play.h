/* The course of a game: the deck, the turns and the end. */
#pragma once

#include "rules/order-cards/state.h"

MootPrompt moot_oc_prompt (const MootBattle *battle);
void moot_oc_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                    MootEvents *events);

/* MOOT_NOBODY for a draw, and until the end. */
MootRole moot_oc_winner (const MootOc *game);
