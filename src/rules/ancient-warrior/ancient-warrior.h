/* Ancient Warrior Battles, by Shaun Travers (2012). docs/ancient-warrior.md gives the rules. */
#pragma once

#include "battle/rule-set.h"

extern const MootRuleSet moot_ancient_warrior;
