/* Ritter, Chris Engle's diceless battle game. docs/ritter.md gives the rules as we play them. */
#pragma once

#include "battle/rule-set.h"

extern const MootRuleSet moot_ritter;
