/* The player that takes any kill and otherwise closes, looking one order ahead. */
#pragma once

#include "battle/battle.h"

/* @positions: (inout): has the number that it tried added to it */
MootOrder moot_greedy_choose (const MootBattle *battle, guint64 seed, int *positions);
