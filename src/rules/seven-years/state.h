/* The state of a battle. A stand is in whichever area its centre lies, so a GM may put it anywhere.
 */
#pragma once

#include "rules/seven-years/tables.h"

#define MOOT_SYW_N_AREAS (MOOT_SYW_COLUMNS * MOOT_SYW_ROWS)
#define MOOT_SYW_NO_AREA (-1)
#define MOOT_SYW_AREA_SIZE (6 * MOOT_UNIT)
#define MOOT_SYW_STANDS_AN_AREA 2
/* How many of this game's stands one of the campaign's becomes. */
#define MOOT_SYW_COPIES 3

typedef enum
{
  MOOT_SYW_PLACE,
  MOOT_SYW_BEGIN,
  MOOT_SYW_MOVE,
  MOOT_SYW_ADVANCE,
  MOOT_SYW_UNLIMBER,
  MOOT_SYW_LIMBER,
  MOOT_SYW_FIRE,
  MOOT_SYW_VOLLEY,
  MOOT_SYW_ASSAULT,
  MOOT_SYW_STORM,
  MOOT_SYW_LOSE,
  MOOT_SYW_TAKE_LOSSES,
  MOOT_SYW_PASS,
  MOOT_SYW_CONCEDE,
} MootSywOrderKind;

/* Each side in turn has the four from MOVING to ASSAULTING; then the bound's losses are taken. */
typedef enum
{
  MOOT_SYW_DEPLOYING,
  MOOT_SYW_MOVING,
  MOOT_SYW_ENEMY_FIRING,
  MOOT_SYW_FIRING,
  MOOT_SYW_ASSAULTING,
  MOOT_SYW_LOSING,
  MOOT_SYW_OVER,
} MootSywPhase;

typedef struct
{
  MootSywPhase phase;
  MootRole first;  /* who opens each bound */
  MootRole active; /* whose half of the bound it is, or who is choosing a loss */
  int moved;       /* stands that have moved in this phase */
  int hurried;     /* forced marches spent in it */
  MootEnding ending;
} MootSywPlay;

typedef struct
{
  int movement, attacks; /* points above the usual */
  int elan, full_elan;
  int carried; /* casualty points short of the next loss */
  int owed;    /* stands still to be removed */
  int depth;   /* rows in which it may deploy */
  gboolean ambushed, beaten;
} MootSywArmy;

typedef struct
{
  int guns; /* 0 for a limber, and for all but artillery */
  gboolean moved;
  gboolean fought; /* it has fired or assaulted in this phase */
} MootSywStand;

typedef struct
{
  MootSywGround ground;
} MootSywArea;

/* One side's casualties in one area. */
typedef struct
{
  int markers;
  int fresh;  /* those of them from the fire that has just been given, which count in a melee */
  int cause;  /* the stand that last added to them */
  int valued; /* what the last bound's came to */
  int unpaid; /* the same, less a loss's worth for each stand taken from here */
} MootSywHeap;

typedef struct
{
  int area;
  int cards;
  MootRole holder;
} MootSywTown;

typedef struct
{
  MootBattle battle;
  MootSywPlay play;
  MootSywArmy armies[MOOT_N_ROLES];
  MootSywTown towns[MOOT_SYW_N_TOWNS];
  MootSywArea areas[MOOT_SYW_N_AREAS];
  MootSywHeap heaps[MOOT_SYW_N_AREAS][MOOT_N_ROLES];
  MootSywStand stands[MOOT_MAX_PIECES];
} MootSyw;

static inline const MootSyw *
moot_syw_of (const MootBattle *battle)
{
  return (const MootSyw *) battle;
}

static inline const MootSywTables *
moot_syw_tables (const MootSyw *game)
{
  return game->battle.rules->tables;
}

static inline const MootPiece *
moot_syw_piece (const MootSyw *game, int stand)
{
  return &game->battle.board.pieces[stand];
}

static inline const MootSywType *
moot_syw_type (const MootSyw *game, int stand)
{
  return &moot_syw_tables (game)->types[moot_syw_piece (game, stand)->type];
}

/* Whether @stand is on the field, and @role's. */
static inline gboolean
moot_syw_serves (const MootSyw *game, int stand, MootRole role)
{
  return moot_syw_piece (game, stand)->status == MOOT_PIECE_ON_FIELD
         && moot_syw_piece (game, stand)->role == role;
}

/* Who decides now. */
static inline MootRole
moot_syw_decider (const MootSyw *game)
{
  return game->play.phase == MOOT_SYW_ENEMY_FIRING ? moot_role_enemy (game->play.active)
                                                   : game->play.active;
}

static inline gboolean
moot_syw_is_fire_phase (const MootSyw *game)
{
  return game->play.phase == MOOT_SYW_ENEMY_FIRING || game->play.phase == MOOT_SYW_FIRING;
}
