/* Sentences about pieces, for any battle game. In a pattern, {stand} and {other} are replaced by
 * the names of two pieces; either may be MOOT_NO_PIECE if the pattern does not use it. */
#pragma once

#include "battle/battle.h"

/* Returns: (transfer full) */
char *moot_battle_say (const MootBattle *battle, const char *pattern, int stand, int other);

/* Refuses with a sentence about @stand. Returns: FALSE */
gboolean moot_battle_refuse (const MootBattle *battle, int stand, const char *pattern,
                             GError **error);

/* An event in words. Its piece= and target= are {stand} and {other}; its roll= and other-roll= are
 * given with their modifiers (battle/tally.h); any other {key} is as it was recorded.
 * Returns: (transfer full) */
char *moot_battle_tell (const MootBattle *battle, const MootEvent *event, const char *pattern);

/* Adds "Concede" for each army, as the order of kind number @kind whose option is the role. */
void moot_actions_add_concessions (MootActions *actions, int kind);
