/* What a battle game tells the computer general, whose one search (ai/general.h) plays them all.
 *
 * The general strings options into plans, keeps those that look best, and plays each of them out
 * with dice of its own. All of this is pure, and in integers. */
#pragma once

#include "battle/order.h"

typedef struct MootBattle MootBattle;

typedef struct
{
  /* (nullable): adds legal MootCandidate worth weighing, to an array that holds the rule set's own
   * candidates and from which it may also remove. The same limits hold as for those. */
  void (*options) (const MootBattle *battle, GArray *options);

  /* How well @role stands, given whose move it is. Higher is better, and within ±100,000,000. */
  int (*judge) (const MootBattle *battle, MootRole role);

  /* (nullable): a sound order found without search, or else greedy's is taken. It is always among
   * the plans, and both sides play by it when a plan is played out. */
  MootOrder (*instinct) (const MootBattle *battle, guint64 seed);

  /* (nullable): a count that rises with each bound, phase or card; or else the turn is taken. */
  int (*clock) (const MootBattle *battle);

  /* (nullable): adds the legal MootOrder, each a whole way to deploy, that are open to @role. */
  void (*deployments) (const MootBattle *battle, MootRole role, GArray *orders);

  /* (nullable): what @order is for, in a sentence. @planned is the field at the end of its plan,
   * short of any roll. Returns: (transfer full) (nullable) */
  char *(*purpose) (const MootBattle *battle, const MootOrder *order, const MootBattle *planned);

  /* These are for the middle level, with a dozen stands a side. */
  int plan_length; /* the most orders in a plan. A roll, or the clock, ends one sooner */
  int finalists;   /* the most plans that are played out */
  int horizon;     /* for how many ticks of the clock */
  int positions;   /* the budget for playing them out, for one decision */
  int doubt;       /* by how much a plan must beat instinct, in the judge's units */

  /* In every other playout the enemy plays as greedy does, and tries what instinct would not. */
  gboolean wary;
} MootGeneralship;
