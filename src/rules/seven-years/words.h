/* The game in words. A pattern is marked for translation, and may hold {stand} and {other}. */
#pragma once

#include "rules/seven-years/areas.h"

/* Rolls a die for the purpose that @pattern gives. */
int moot_syw_roll (MootSywAct *act, int sides, const char *pattern, int stand, int other);

const char *moot_syw_ground_label (MootSywGround ground);
const char *moot_syw_result_label (MootSywResult result);

char *moot_syw_describe (const MootBattle *battle, const MootEvent *event);
char *moot_syw_read_rating (const MootRules *rules, MootRating rating, int points);

void moot_syw_reference (const MootRules *rules, MootReference *reference);
