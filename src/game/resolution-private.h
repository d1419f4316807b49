/* What the `quick-resolve` verb needs of a resolution. */
#pragma once

#include "ai/player.h"
#include "game/resolution.h"

typedef struct
{
  MootAi ai;
  guint64 dice; /* the battle's seed */
  int moves;    /* that it has had so far */
  gboolean deploys[MOOT_N_ROLES];
} MootResolutionTerms;

/* Copies @start. Returns: (transfer full) */
MootResolution *moot_resolution_new (const MootBattle *start, const MootResolutionTerms *terms);

/* Those of a resolution lent to @game if it fits, and otherwise its own, thought out now. They end
 * the battle unless its rule set is at fault. Returns: (transfer none): of MootOrder */
const GArray *moot_resolution_orders (MootResolution *self, MootGame *game);

/* If @command is a long `quick-resolve` and none is lent, thinks it out.
 * Returns: (transfer full) (nullable) */
MootResolution *moot_game_think_ahead (MootGame *self, const MootCommand *command);
