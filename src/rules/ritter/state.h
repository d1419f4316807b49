/* A battle of Ritter, and the orders that change it. */
#pragma once

#include "battle/battle.h"
#include "battle/space.h"
#include "rules/ritter/tables.h"

/* Every stand is a square with sides this long. */
#define MOOT_RITTER_LENGTH MOOT_UNIT
#define MOOT_RITTER_MOST_RATING 999

typedef enum
{
  MOOT_RITTER_DEPLOYING,
  MOOT_RITTER_MOVING,
  MOOT_RITTER_ATTACKING, /* the first attack ends a side's movement */
  MOOT_RITTER_ROUT_OR_DIE,
  MOOT_RITTER_PURSUE_OR_HOLD,
  MOOT_RITTER_OVER,
} MootRitterPhase;

typedef enum
{
  MOOT_RITTER_PLACE,
  MOOT_RITTER_FORM_UP,
  MOOT_RITTER_BEGIN,
  MOOT_RITTER_MOVE,
  MOOT_RITTER_WHEEL,
  MOOT_RITTER_RALLY,
  MOOT_RITTER_REFORM,
  MOOT_RITTER_MARCH_OFF,
  MOOT_RITTER_ATTACK,
  MOOT_RITTER_ROUT,
  MOOT_RITTER_DIE,
  MOOT_RITTER_PURSUE,
  MOOT_RITTER_FOLLOW,
  MOOT_RITTER_HOLD,
  MOOT_RITTER_END_TURN,
  MOOT_RITTER_CONCEDE,
  MOOT_RITTER_SWITCH_ROUT,
  MOOT_RITTER_SWITCH_PURSUIT,
} MootRitterOrderKind;

/* A wheel's option: the flank that stands still. */
typedef enum
{
  MOOT_RITTER_ON_LEFT,
  MOOT_RITTER_ON_RIGHT,
} MootRitterFlank;

typedef struct
{
  int ratings[MOOT_N_RATINGS];
  gboolean asks;     /* it chooses between routing and dying, instead of routing whenever it can */
  gboolean ambushed; /* so it may not adjust its deployment */
  gboolean beaten;
} MootRitterArmy;

typedef struct
{
  gboolean moved;
  gboolean detached; /* a point was spent on it alone this turn, so it pivots for nothing */
  gboolean attacked;
  gboolean has_routed; /* at any time in this battle */
} MootRitterStand;

typedef struct
{
  MootRitterPhase phase;
  MootRole first, active;
  int moves, attacks;  /* left to the active side */
  int striker, victim; /* of the kill that is being settled */
  gboolean to_pursuit; /* the battle goes on after an army breaks */
  MootEnding ending;   /* set as soon as the winner is known, even if a pursuit follows */
} MootRitterPlay;

typedef struct
{
  MootBattle battle;
  MootRitterPlay play;
  MootRitterArmy armies[MOOT_N_ROLES];
  MootRitterStand stands[MOOT_MAX_PIECES];
} MootRitter;

static inline const MootRitter *
moot_ritter_of (const MootBattle *battle)
{
  return (const MootRitter *) battle;
}

static inline const MootRitterTables *
moot_ritter_tables (const MootRitter *game)
{
  return game->battle.rules->tables;
}

static inline const MootPiece *
moot_ritter_piece (const MootRitter *game, int id)
{
  return &game->battle.board.pieces[id];
}

static inline const MootBox *
moot_ritter_box (const MootRitter *game, int id)
{
  return &game->battle.board.pieces[id].box;
}

static inline const MootRitterType *
moot_ritter_type (const MootRitter *game, int id)
{
  return &moot_ritter_tables (game)->types[moot_ritter_piece (game, id)->type];
}

/* Whether the stand is on the field, on the side of @role. */
static inline gboolean
moot_ritter_serves (const MootRitter *game, int id, MootRole role)
{
  const MootPiece *piece = moot_ritter_piece (game, id);

  return piece->role == role && piece->status == MOOT_PIECE_ON_FIELD;
}

/* The stands on the field that oppose @role. */
static inline MootPieceSet
moot_ritter_enemies (const MootRitter *game, MootRole role)
{
  return moot_board_army (&game->battle.board, moot_role_enemy (role));
}

static inline MootBox
moot_ritter_stand_at (MootPoint centre, int facing)
{
  return (MootBox){ centre, moot_angle_normal (facing), MOOT_RITTER_LENGTH, MOOT_RITTER_LENGTH };
}

/* The side that has won, or MOOT_NOBODY. */
static inline MootRole
moot_ritter_winner (const MootRitter *game)
{
  if (game->armies[MOOT_DEFENDER].beaten)
    return MOOT_ATTACKER;
  return game->armies[MOOT_ATTACKER].beaten ? MOOT_DEFENDER : MOOT_NOBODY;
}
