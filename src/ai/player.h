/* Computer players. They work through the rule-set interface alone, so they play every game. */
#pragma once

#include "battle/battle.h"

typedef enum
{
  MOOT_AI_RANDOM, /* any candidate; never concedes or marches off */
  MOOT_AI_GREEDY, /* takes any kill, and otherwise closes */
} MootAi;

extern const char *const moot_ai_names[];

/* The order that @ai gives for whichever side must decide in @battle, which must not be over. It
 * depends only on its arguments. @seed must be unrelated to the battle's dice. */
MootOrder moot_ai_choose (MootAi ai, const MootBattle *battle, guint64 seed);
