/* An order in words, from what its rule set already calls it on a button or a marker. */
#pragma once

#include "battle/battle.h"

/* @order must be legal.
 * Returns: (transfer full): "End Turn", "Attack their Bows 1 with Knights 2" */
char *moot_order_in_words (const MootBattle *battle, const MootOrder *order);
