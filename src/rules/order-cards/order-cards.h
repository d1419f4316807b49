/* Order Cards, from the Converj blog: standing orders that are hard to change. */
#pragma once

#include "battle/rule-set.h"

extern const MootRuleSet moot_order_cards;
