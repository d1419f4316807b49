/* Reading a fight off the field, and where its loser would run. Nothing here changes the battle. */
#pragma once

#include "rules/ritter/state.h"

typedef enum
{
  MOOT_RITTER_OUT_OF_RANGE, /* or not in contact, for a stand that cannot shoot */
  MOOT_RITTER_OUT_OF_ARC,
  MOOT_RITTER_OUT_OF_SIGHT,
  MOOT_RITTER_IN_SIGHT,
  MOOT_RITTER_IN_CONTACT,
} MootRitterReach;

typedef struct
{
  int attacker, defender;
  gboolean shot;
  int row; /* index */
  MootRitterResult result;
} MootRitterFight;

typedef struct
{
  MootBox to;
  MootObstacle obstacle; /* anything at all destroys the router */
} MootRitterRout;

/* No stand whose centre is farther than this from that of @attacker can be attacked by it. */
static inline int
moot_ritter_farthest_reach (const MootRitter *game, int attacker)
{
  return moot_ritter_type (game, attacker)->range + MOOT_RITTER_LENGTH * 3 / 2;
}

/* A cheap test, which is FALSE only if @attacker cannot possibly reach @defender. */
static inline gboolean
moot_ritter_may_reach (const MootRitter *game, int attacker, int defender)
{
  return moot_point_within (moot_ritter_box (game, attacker)->centre,
                            moot_ritter_box (game, defender)->centre,
                            moot_ritter_farthest_reach (game, attacker));
}

MootRitterReach moot_ritter_reach (const MootRitter *game, int attacker, int defender);

/* Whether an enemy other than @except is in close combat against the front of @stand. */
gboolean moot_ritter_is_engaged (const MootRitter *game, int stand, int except);

/* Fills @fight, or is FALSE if @attacker is routed or cannot reach @defender. */
gboolean moot_ritter_read_fight (const MootRitter *game, int attacker, int defender,
                                 MootRitterFight *fight);

/* Steps @fight on to the next that one of @attackers could start against one of @defenders.
 * Start from MOOT_RITTER_NO_FIGHT. Returns: FALSE when there are no more */
gboolean moot_ritter_next_fight (const MootRitter *game, const MootPieceSet *attackers,
                                 const MootPieceSet *defenders, MootRitterFight *fight);
#define MOOT_RITTER_NO_FIGHT ((MootRitterFight){ .attacker = 0, .defender = MOOT_NO_PIECE })

/* The one of those fights that does most harm. Returns: FALSE if there is none */
gboolean moot_ritter_best_fight (const MootRitter *game, const MootPieceSet *attackers,
                                 const MootPieceSet *defenders, MootRitterFight *best);

/* The stands of @role that may yet attack: in this turn if it is theirs, or else in their next. */
MootPieceSet moot_ritter_attackers (const MootRitter *game, MootRole role);

MootRitterRout moot_ritter_rout (const MootRitter *game, int attacker, int defender);

/* Whether @fight is a kill from which the defender could not rout. */
gboolean moot_ritter_is_deadly (const MootRitter *game, const MootRitterFight *fight);

/* How far the striker could pursue, now that its victim has routed or died; zero if not at all. */
MootPoint moot_ritter_pursuit (const MootRitter *game);

MootOrder moot_ritter_attack_order (const MootRitterFight *fight);
