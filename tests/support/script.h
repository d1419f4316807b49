/* Orders with scripted dice, and what a rule set says of them. */
#pragma once

#include "battle/battle.h"

#define TEST_DICE(...)                                                                             \
  (&(MootDice){ (const int[]){ __VA_ARGS__ }, G_N_ELEMENTS (((int[]){ __VA_ARGS__ })) })
#define TEST_NO_DICE (&(MootDice){ 0 })

/* Asserts that @order is legal, and takes exactly @dice. */
void test_play_scripted (MootBattle *battle, MootOrder order, const MootDice *dice,
                         MootEvents *events);
void test_assert_order_refused (const MootBattle *battle, MootOrder order, const char *words);
/* Asserts that one of @events reads as @line. */
void test_assert_told (const MootBattle *battle, const MootEvents *events, const char *line);
