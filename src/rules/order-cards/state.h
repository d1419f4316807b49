/* The state of a game of Order Cards. Each unit is one piece, and so is each leader. */
#pragma once

#include "rules/order-cards/tables.h"

#define MOOT_OC_SECTORS 6
/* The hits that remove a stand. */
#define MOOT_OC_LOST 2

typedef enum
{
  MOOT_OC_DO_PLACE,
  MOOT_OC_DO_BEGIN,
  MOOT_OC_DO_SHIFT,        /* a unit, by a fate card */
  MOOT_OC_DO_PICK_GROUND,  /* the terrain that a fate card will shift */
  MOOT_OC_DO_SHIFT_GROUND, /* by its point */
  MOOT_OC_DO_CARRY_ON,     /* activates the obvious unit, or declines a fate card */
  MOOT_OC_DO_ACT,          /* activates a unit on its order */
  MOOT_OC_DO_STEER,        /* the same, moving along its point */
  MOOT_OC_DO_ATTACK,       /* the same, against its target */
  MOOT_OC_DO_CHANGE,       /* a unit that is its own target goes for the nearest enemy */
  MOOT_OC_DO_MARCH,        /* a change to Move or Run, toward a place */
  MOOT_OC_DO_RIDE,         /* a leader, by its point */
  MOOT_OC_DO_JOIN,
  MOOT_OC_DO_DETACH,
  MOOT_OC_DO_SWITCH_PLAIN,
  MOOT_OC_DO_CONCEDE,
} MootOcKind;

typedef enum
{
  MOOT_OC_DEPLOYING,
  MOOT_OC_SHIFTING_UNIT,
  MOOT_OC_PICKING_GROUND,
  MOOT_OC_SHIFTING_GROUND,
  MOOT_OC_PLAIN_CARD,
  MOOT_OC_CHANGE_CARD,
  MOOT_OC_OVER,
} MootOcPhase;

typedef enum
{
  MOOT_OC_AT_NEAREST,
  MOOT_OC_AT_UNIT,
  MOOT_OC_AT_PLACE,
} MootOcAim;

typedef struct
{
  MootOcPhase phase;
  MootRole active; /* whose card is up, or who decides a fate card */
  MootRole fated;  /* whose fate card that is */
  int features;    /* the diced terrain, which comes first on the board */
  int feature;     /* the one being shifted */
  gboolean rain;
  int mist; /* the turns that it has left */
  MootEnding ending;
} MootOcPlay;

typedef struct
{
  int points[MOOT_N_RATINGS];    /* above the usual */
  int plain_cards, change_cards; /* still in the deck */
  int change_dealt;              /* this turn */
  MootOcFate fate;               /* its fate card, until that is played */
  int leader; /* his piece, which is awaited while he is with the unit marked as the general */
  gboolean leader_moved;
  gboolean ambushed;
  gboolean hurried; /* its plain cards are played for it */
  gboolean beaten;
} MootOcArmy;

typedef struct
{
  MootOcStanding order;
  MootOcAim aim;
  int target;
  MootPoint place;
  gboolean acted;
  gboolean tested; /* its quality has been rolled */
  int quality;     /* until then, only what the campaign adds */
  int hits[MOOT_MAX_PARTS];
} MootOcUnit;

typedef struct
{
  MootBattle battle;
  MootOcPlay play;
  MootOcArmy armies[MOOT_N_ROLES];
  MootOcUnit units[MOOT_MAX_PIECES];
} MootOc;

/* A game that is being played on, with its dice and its audience. */
typedef struct
{
  MootOc *game;
  MootChance *chance;
  MootEvents *events; /* (nullable) */
} MootOcRun;

static inline const MootOc *
moot_oc_of (const MootBattle *battle)
{
  return (const MootOc *) battle;
}

static inline const MootOcTables *
moot_oc_tables (const MootOc *game)
{
  return game->battle.rules->tables;
}

static inline const MootPiece *
moot_oc_piece (const MootOc *game, int id)
{
  return &game->battle.board.pieces[id];
}

static inline const MootOcType *
moot_oc_type (const MootOc *game, int unit)
{
  return &moot_oc_tables (game)->types[moot_oc_piece (game, unit)->type];
}

static inline gboolean
moot_oc_is_leader (const MootOc *game, int id)
{
  return moot_oc_piece (game, id)->stand == MOOT_NO_STAND;
}

static inline gboolean
moot_oc_card_is_up (const MootOc *game)
{
  return game->play.phase == MOOT_OC_PLAIN_CARD || game->play.phase == MOOT_OC_CHANGE_CARD;
}

/* Move, Run and Charge, which go toward a target. */
static inline gboolean
moot_oc_advances (MootOcStanding order)
{
  return order >= MOOT_OC_MOVE && order <= MOOT_OC_CHARGE;
}

static inline gboolean
moot_oc_retreats (MootOcStanding order)
{
  return order == MOOT_OC_WITHDRAW || order == MOOT_OC_FLEE;
}

/* Stand, Fire, and Move & Fire. */
static inline gboolean
moot_oc_shoots (MootOcStanding order)
{
  return order <= MOOT_OC_MOVE_AND_FIRE;
}

/* The one piece of an order that takes pieces. */
static inline int
moot_oc_subject (const MootOrder *order)
{
  return moot_piece_set_next (&order->pieces, 0);
}

static inline MootOrder
moot_oc_order (MootOcKind kind, int piece, int target, int option)
{
  return (MootOrder){ moot_piece_set_of (piece), kind, target, .option = option };
}
