/* The obvious move for a whole army: one button for a player, and all of the computer's march. */
#pragma once

#include "rules/seven-years/areas.h"

/* Gives its move to each stand that has not had one. Foot close to musket range, horse make for
 * towns and weak areas, and guns deploy once they bear. Returns: how many changed area */
int moot_syw_advance (MootSywAct *act);
