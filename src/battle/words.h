/* Sentences about pieces, for any battle game. In a pattern, {stand} and {other} are replaced by
 * the names of two pieces; either may be MOOT_NO_PIECE if the pattern does not use it. */
#pragma once

#include "battle/battle.h"

/* Returns: (transfer full) */
char *moot_battle_say (const MootBattle *battle, const char *pattern, int stand, int other);
/* The same, of the first piece and the target of @order.
 * Returns: (transfer full) (nullable): as @pattern is */
char *moot_battle_say_of (const MootBattle *battle, const char *pattern, const MootOrder *order);

/* Refuses with a sentence about @stand. Returns: FALSE */
gboolean moot_battle_refuse (const MootBattle *battle, int stand, const char *pattern,
                             GError **error);

/* An event in words. Its piece= and target= are {stand} and {other}; its roll= and other-roll= are
 * given with their modifiers (battle/tally.h); its {chance} is a percentage with its parts; any
 * other {key} is as it was recorded. Returns: (transfer full) */
char *moot_battle_tell (const MootBattle *battle, const MootEvent *event, const char *pattern);

typedef struct
{
  const char *kind;
  const char *pattern; /* marked for translation */
} MootWording;

/* moot_battle_tell() with the pattern for the event's kind among @wordings, which ends with a NULL
 * kind. Returns: (transfer full) (nullable) */
char *moot_battle_tell_from (const MootBattle *battle, const MootEvent *event,
                             const MootWording *wordings);

/* Adds an event about @piece and @target, for the army of @piece. Returns: (nullable): as @events
 * is */
MootEvent *moot_battle_note (const MootBattle *battle, MootEvents *events, const char *kind,
                             int piece, int target);

/* Rolls for @piece. @what is marked for translation, and tells a player with real dice what for. */
int moot_battle_roll (const MootBattle *battle, int piece, int sides, const char *what,
                      MootChance *chance);

/* Returns: (transfer full): a distance in the game's own unit: "2.5" */
char *moot_distance_describe (int distance);

/* The attack on @target by the nearest of @selection that can make one, or with nothing selected,
 * of the side that decides. @attack makes the order for one piece. */
gboolean
moot_battle_attack_by_hand (const MootBattle *battle, const MootPieceSet *selection, int target,
                            MootOrder (*attack) (const MootBattle *battle, int piece, int target),
                            MootOrder *order, GError **error);

/* Adds "Concede" for each army, as the order of kind number @kind whose option is the role. */
void moot_actions_add_concessions (MootActions *actions, int kind);
