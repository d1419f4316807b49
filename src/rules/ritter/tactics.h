/* What Ritter tells a computer player: the orders worth trying, and how well a side stands. */
#pragma once

#include "rules/ritter/state.h"

/* A place from which an enemy can be attacked. */
typedef struct
{
  MootPoint at;
  int enemy;
  MootEdge edge;
  int holder; /* the stand that is already there, or MOOT_NO_PIECE */
} MootRitterOpening;

/* Every such place round the enemies of one side that is free, or held by that side. */
typedef struct
{
  int count;
  MootRitterOpening all[MOOT_MAX_PIECES * MOOT_N_EDGES];
} MootRitterOpenings;

void moot_ritter_find_openings (const MootRitter *game, MootRole role,
                                MootRitterOpenings *openings);

/* The opening that @stand should make for: the nearest, favouring those from which it would kill.
 * @distance: (out): how far off it seems, with that counted in
 * Returns: (nullable) */
const MootRitterOpening *moot_ritter_choose_opening (const MootRitter *game,
                                                     const MootRitterOpenings *openings, int stand,
                                                     int *distance);

void moot_ritter_candidates (const MootBattle *battle, GArray *candidates);
int moot_ritter_evaluate (const MootBattle *battle, MootRole role);
extern const MootGeneralship moot_ritter_generalship;
