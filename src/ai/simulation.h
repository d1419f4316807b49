/* Many battles between two armies, by the real rules. */
#pragma once

#include "ai/player.h"

/* The two armies are called red and blue, because they take turns to be the attacker. */
typedef enum
{
  MOOT_RED,
  MOOT_BLUE,
  MOOT_N_TEAMS
} MootTeam;

typedef struct
{
  const MootRules *rules;
  const MootBriefing *briefing; /* red is its attacker; each game has a layout of its own */
  MootAi players[MOOT_N_TEAMS];
  int games;
  guint64 seed;
  int threads; /* 0 for every core. It makes no difference to the totals */
} MootSimulation;

#define MOOT_MOST_TURNS_COUNTED 100

/* Sums over all the games. */
typedef struct
{
  int wins[MOOT_N_TEAMS];
  int draws;
  int reached_limit;
  gint64 turns;
  gint64 losses[MOOT_N_TEAMS];               /* campaign stands destroyed */
  int by_turns[MOOT_MOST_TURNS_COUNTED + 1]; /* how many games took so many turns */
  guint64 signature;                         /* of where every piece of every game ended */
} MootSimulationTotals;

/* One whole battle between @ais, on a layout of its own. @seed settles that, the dice and the
 * players' whims. Fails if the armies cannot fight this game, or @cancellable (nullable) stops it.
 * Returns: (transfer full) (nullable) */
MootOutcome *moot_simulate_one (const MootRules *rules, const MootBriefing *briefing,
                                const MootAi ais[MOOT_N_ROLES], guint64 seed,
                                GCancellable *cancellable, GError **error);

/* Fails if the armies cannot fight this game. */
gboolean moot_simulate (const MootSimulation *simulation, MootSimulationTotals *totals,
                        GError **error);
