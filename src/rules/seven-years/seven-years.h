/* Seven Years War by Areas, by Wally Simon (PW Review, June 1998). See docs/seven-years.md. */
#pragma once

#include "battle/rule-set.h"

extern const MootRuleSet moot_seven_years;
