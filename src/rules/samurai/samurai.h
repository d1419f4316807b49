/* Wally Simon's samurai skirmish (PW Review, June 1998). docs/samurai.md has the rules. */
#pragma once

#include "battle/rule-set.h"

extern const MootRuleSet moot_samurai;
