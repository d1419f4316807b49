/* A battle of Dark Ages, its tables, and the orders that change it. */
#pragma once

#include "battle/battle.h"
#include "battle/travel.h"

#define MOOT_DARK_MOST_UNITS 48
#define MOOT_DARK_MOST_COMMANDERS 4
#define MOOT_DARK_MOST_PIECES (2 * (MOOT_DARK_MOST_UNITS + MOOT_DARK_MOST_COMMANDERS))
/* Rectangles of two sides cannot touch in more pairs than this. */
#define MOOT_DARK_MOST_MELEES (2 * MOOT_DARK_MOST_PIECES)
#define MOOT_DARK_MOST_TYPES 32
#define MOOT_DARK_MOST_VALUE 999
/* A unit's move is counted in these parts, so that half of it can go on changing formation. */
#define MOOT_DARK_WHOLE_MOVE 1000

typedef struct
{
  int attack, defence, stands;
  int move, range;
  gboolean cavalry, commander;
} MootDarkType;

/* Distances are in 1/1024ths of an inch. data/rules/dark-ages.xml explains each. */
typedef struct
{
  MootDarkType types[MOOT_DARK_MOST_TYPES];
  int commander_type;
  int width, depth, zone, base, bounds;
  int morale, strength, per_stand, threshold, overrun, column_pace;
  int commanders, combat_value, morale_value, aid, defeat_cost, flight_cost, withdraws_at;
  int interdiction, reach;
  int short_range, long_shot, cover, works;
  int move_step, interdiction_step, combat_step, morale_step;
} MootDarkTables;

typedef enum
{
  MOOT_DARK_DEPLOYING,
  MOOT_DARK_MOVING,       /* side A */
  MOOT_DARK_SHOOTING,     /* side B */
  MOOT_DARK_INTERDICTING, /* side B */
  MOOT_DARK_FIGHTING,     /* in side A's order */
  MOOT_DARK_OVER,
} MootDarkPhase;

typedef enum
{
  MOOT_DARK_PLACE,
  MOOT_DARK_BEGIN,
  MOOT_DARK_MOVE,
  MOOT_DARK_CHARGE,
  MOOT_DARK_HOLD,
  MOOT_DARK_FORM,
  MOOT_DARK_SHOOT,
  MOOT_DARK_INTERDICT,
  MOOT_DARK_MELEE,
  MOOT_DARK_NEXT,
  MOOT_DARK_CONCEDE,
} MootDarkOrderKind;

/* The option of an order to form. */
typedef enum
{
  MOOT_DARK_LINE,
  MOOT_DARK_COLUMN,
} MootDarkFormation;

/* A unit, or a commander. */
typedef struct
{
  int morale;   /* a unit's morale level; a commander's morale value */
  int strength; /* a unit's; a commander's combat value */
  int commander;
  MootDarkFormation formation;
  int used;         /* of MOOT_DARK_WHOLE_MOVE */
  gboolean acted;   /* it has moved, shot or tried to interdict in this phase */
  gboolean charged; /* it has just made contact, and may be interdicted */
  int rescuer;      /* one more than the id of the cavalry that has taken over its fight; or 0 */
  gboolean shaken;  /* it has lost to shooting in this phase */
} MootDarkUnit;

typedef struct
{
  int unit, enemy; /* of side A, and of side B */
} MootDarkMelee;

typedef struct
{
  MootDarkPhase phase;
  MootRole first, active; /* @active is side A */
  int n_melees;           /* still to be fought */
  MootEnding ending;
  gboolean beaten[MOOT_N_ROLES];
} MootDarkPlay;

typedef struct
{
  int points[MOOT_N_RATINGS]; /* above the usual */
} MootDarkArmy;

typedef struct
{
  MootBattle battle;
  MootDarkPlay play;
  MootDarkArmy armies[MOOT_N_ROLES];
  MootDarkUnit units[MOOT_MAX_PIECES];
  MootDarkMelee melees[MOOT_DARK_MOST_MELEES];
} MootDark;

static inline const MootDark *
moot_dark_of (const MootBattle *battle)
{
  return (const MootDark *) battle;
}

static inline const MootDarkTables *
moot_dark_tables (const MootDark *game)
{
  return game->battle.rules->tables;
}

static inline const MootPiece *
moot_dark_piece (const MootDark *game, int id)
{
  return &game->battle.board.pieces[id];
}

static inline const MootDarkType *
moot_dark_type (const MootDark *game, int id)
{
  return &moot_dark_tables (game)->types[moot_dark_piece (game, id)->type];
}

/* Whether it is troops that are still on the field, and not a commander. */
static inline gboolean
moot_dark_is_unit (const MootDark *game, int id)
{
  return moot_dark_piece (game, id)->status == MOOT_PIECE_ON_FIELD
         && !moot_dark_type (game, id)->commander;
}

static inline int
moot_dark_points (const MootDark *game, int id, MootRating rating)
{
  return game->armies[moot_dark_piece (game, id)->role].points[rating];
}

/* The side that decides now. */
static inline MootRole
moot_dark_decider (const MootDark *game)
{
  const gboolean answering =
      game->play.phase == MOOT_DARK_SHOOTING || game->play.phase == MOOT_DARK_INTERDICTING;

  return answering ? moot_role_enemy (game->play.active) : game->play.active;
}
