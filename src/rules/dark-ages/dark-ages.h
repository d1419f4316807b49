/* Dark Ages, by Wally Simon (PW Review, September 2000). docs/dark-ages.md has the rules. */
#pragma once

#include "battle/rule-set.h"

extern const MootRuleSet moot_dark_ages;
