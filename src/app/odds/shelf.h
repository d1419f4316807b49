/* A desk keeps the last few odds that were put away, so that a second look starts where the first
 * ended. @key is from moot_matchup_key(). */
#pragma once

#include "ai/odds.h"
#include "app/desk/desk.h"

/* Pauses @odds (transfer full), and keeps them. */
void moot_odds_shelve (MootDesk *desk, const char *key, MootOdds *odds);
/* Returns: (transfer full) (nullable): they are no longer on the shelf */
MootOdds *moot_odds_unshelve (MootDesk *desk, const char *key);
