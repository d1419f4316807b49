/* Counting battles between an attacker and a defender, and saying how far to trust the count.
 * Chances and margins are in points of a hundred, and every margin is that of a 95% interval. */
#pragma once

#include "ai/player.h"

/* What the odds keep of one battle. */
typedef struct
{
  MootRole winner;
  int losses[MOOT_N_ROLES]; /* campaign stands destroyed */
} MootOddsResult;

/* Sums over some battles. */
typedef struct
{
  int games;
  int wins[MOOT_N_ROLES];
  int draws;
  int losses[MOOT_N_ROLES];
} MootOddsTally;

/* Battles fought twice from one seed: as things stand, and with a change in one side's favour. */
typedef struct
{
  int games;
  int gained; /* that side won only with the change */
  int lost;   /* it won only without */
} MootOddsPairs;

/* Battle number @game of those that @seed gives, with @ai on both sides. Fails if the armies cannot
 * fight this game, or @cancellable (nullable) stops it. */
gboolean moot_odds_play (const MootRules *rules, const MootBriefing *briefing, MootAi ai,
                         guint64 seed, int game, GCancellable *cancellable, MootOddsResult *result,
                         GError **error);

/* The first @games of them between greedy players, on the calling thread. */
gboolean moot_odds_estimate (const MootRules *rules, const MootBriefing *briefing, int games,
                             guint64 seed, MootOddsTally *tally, GError **error);

void moot_odds_tally_add (MootOddsTally *tally, const MootOddsResult *result);
/* The chance that @winner wins, or of a draw for MOOT_NOBODY. It is 0 before any battle. */
double moot_odds_tally_chance (const MootOddsTally *tally, MootRole winner);
/* The same in whole points, rounded so that the three add up to 100. */
int moot_odds_tally_percent (const MootOddsTally *tally, MootRole winner);
/* How far the chance is from the further end of its Wilson interval. */
double moot_odds_tally_margin (const MootOddsTally *tally, MootRole winner);
/* How many stands @role loses in a battle, on average. */
double moot_odds_tally_losses (const MootOddsTally *tally, MootRole role);

void moot_odds_pairs_add (MootOddsPairs *pairs, gboolean won_without, gboolean won_with);
/* What the change adds to that side's chance of winning. It is 0 before any battle. */
double moot_odds_pairs_gain (const MootOddsPairs *pairs);
/* Half the width of Bonett and Price's interval for it. */
double moot_odds_pairs_margin (const MootOddsPairs *pairs);
/* Whether all of that interval lies above zero. */
gboolean moot_odds_pairs_show_gain (const MootOddsPairs *pairs);
