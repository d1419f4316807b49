/* The kills that a side could make in one turn, and what each would cost it in Movement. */
#pragma once

#include "rules/ritter/state.h"

#define MOOT_RITTER_MOST_THREATS 192
#define MOOT_RITTER_MOST_BLOWS 8

typedef struct
{
  int victim, striker;
  MootBox pose;    /* from which the striker kills */
  gboolean moves;  /* the striker is not yet there, or must be rallied */
  gboolean deadly; /* the victim could not rout, once any blocker has moved */
  int blocker;     /* a stand that has to step into the way of the rout, or MOOT_NO_PIECE */
  MootBox block;   /* and where */
} MootRitterThreat;

typedef struct
{
  int count;
  MootRitterThreat all[MOOT_RITTER_MOST_THREATS];
} MootRitterThreats;

/* Threats that can all be carried out in one turn. */
typedef struct
{
  int count;
  int deaths; /* so many of the blows, from the first, destroy; the rest only rout */
  const MootRitterThreat *blows[MOOT_RITTER_MOST_BLOWS];
} MootRitterOnset;

typedef enum
{
  MOOT_RITTER_THIS_TURN, /* with what the active side has left */
  MOOT_RITTER_NEXT_TURN,
} MootRitterWhen;

/* Every threat by @role, as if none of its stands had yet moved or attacked. */
void moot_ritter_find_threats (const MootRitter *game, MootRole role, MootRitterThreats *threats);

/* The most harm that @role can do with @threats, cheapest first. Stands in @spared take no part.
 * Returns: an onset that points into @threats */
MootRitterOnset moot_ritter_plan_onset (const MootRitter *game, MootRole role,
                                        const MootRitterThreats *threats, MootRitterWhen when,
                                        const MootPieceSet *spared);

/* The move or rally that takes @stand to @pose. Returns: FALSE if none is legal */
gboolean moot_ritter_take_pose (const MootRitter *game, int stand, const MootBox *pose,
                                MootOrder *order);
