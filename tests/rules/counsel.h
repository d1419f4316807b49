/* Checks of what a game tells the computer general. */
#pragma once

#include "../support/armies.h"

/* Plays @games battles between varied armies by instinct, with a random order now and then, and
 * asserts that every deployment, option and instinct is legal and can be explained. */
void counsel_assert_legal (const char *rule_set, int games);

/* Returns: how many of @games, with equal armies, @ai wins against greedy */
int counsel_count_wins (const char *rule_set, MootAi ai, int games);

/* Returns: the general's order, having asserted that its reason holds @words */
MootOrder counsel_ask (const MootBattle *battle, const char *words);
