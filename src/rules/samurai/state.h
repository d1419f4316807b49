/* A samurai skirmish, its tables, and the orders that change it. */
#pragma once

#include "battle/battle.h"
#include "battle/travel.h"

#define MOOT_SAMURAI_MOST_MEN 48
#define MOOT_SAMURAI_MOST_TYPES 32
#define MOOT_SAMURAI_MOST_ACTIONS 99
/* Each side has this many action cards, and there are this many kinds of hit card. */
#define MOOT_SAMURAI_CARDS 3
#define MOOT_SAMURAI_HIT_CARDS 5
/* Row r of the wound chart, from 0 at the top, has r + 1 boxes. */
#define MOOT_SAMURAI_ROWS 5
#define MOOT_SAMURAI_ALL_BOXES ((1 << (MOOT_SAMURAI_ROWS * (MOOT_SAMURAI_ROWS + 1) / 2)) - 1)

typedef enum
{
  MOOT_SAMURAI_REVISED,
  MOOT_SAMURAI_ORIGINAL,
  MOOT_SAMURAI_N_CHARTS
} MootSamuraiChart;

typedef struct
{
  int step, range, bonus;
} MootSamuraiType;

typedef struct
{
  int least[MOOT_SAMURAI_N_CHARTS]; /* the lowest total that strikes this row */
  int morale;
} MootSamuraiRow;

/* Distances are in 1/1024ths of an inch. data/rules/samurai.xml explains each. */
typedef struct
{
  MootSamuraiType types[MOOT_SAMURAI_MOST_TYPES];
  MootSamuraiRow rows[MOOT_SAMURAI_ROWS];
  int side, zone, base, most_cards;
  int least_actions, least_hit, per_pip, reload;
  int cover, spare_action, earshot, flight;
  int hit_step, morale_step;
} MootSamuraiTables;

typedef enum
{
  MOOT_SAMURAI_DEPLOYING,
  MOOT_SAMURAI_ACTING,
  MOOT_SAMURAI_CHARGED_ARCHER, /* the victim's side decides whether he shoots */
  MOOT_SAMURAI_OUTNUMBERED,    /* and whether he calls on a friend */
  MOOT_SAMURAI_OVER,
} MootSamuraiPhase;

typedef enum
{
  MOOT_SAMURAI_PLACE,
  MOOT_SAMURAI_BEGIN,
  MOOT_SAMURAI_MOVE,
  MOOT_SAMURAI_CHARGE,
  MOOT_SAMURAI_SHOOT,
  MOOT_SAMURAI_LOAD,
  MOOT_SAMURAI_WAIT,
  MOOT_SAMURAI_PRESS_ON,
  MOOT_SAMURAI_END_CARD,
  MOOT_SAMURAI_LOOSE,
  MOOT_SAMURAI_CALL,
  MOOT_SAMURAI_DECLINE,
  MOOT_SAMURAI_CONCEDE,
  MOOT_SAMURAI_SWITCH_CHART,
  MOOT_SAMURAI_SWITCH_HELPERS,
} MootSamuraiOrderKind;

typedef struct
{
  int crossed;    /* bit n is box n of his chart, counted along the rows from the top */
  int marks;      /* places crossed off his fire and load track */
  int actions;    /* left on this card */
  int foe;        /* one more than the id of the man whom a soak-off has paired him with; or 0 */
  int helpers;    /* friends who have come to him on this card */
  gboolean asked; /* he has been called on during this card */
  gboolean cowed; /* he loses his side's next card */
} MootSamuraiMan;

typedef struct
{
  MootSamuraiPhase phase;
  MootRole active;
  int card;            /* the actions on the card in play */
  int hit_card;        /* the last one drawn; or 0 */
  int charger, victim; /* of the charge that is being answered */
  gboolean pressing;   /* the rest of the side is doing the obvious */
  MootSamuraiChart chart;
  gboolean one_helper;
  MootEnding ending;
} MootSamuraiPlay;

typedef struct
{
  int points[MOOT_N_RATINGS]; /* above the usual */
  int drawn;                  /* bit n is set if its card n is out of the deck */
  gboolean beaten;
} MootSamuraiBand;

typedef struct
{
  MootBattle battle;
  MootSamuraiPlay play;
  MootSamuraiBand bands[MOOT_N_ROLES];
  MootSamuraiMan men[MOOT_MAX_PIECES];
} MootSamurai;

static inline const MootSamurai *
moot_samurai_of (const MootBattle *battle)
{
  return (const MootSamurai *) battle;
}

static inline const MootSamuraiTables *
moot_samurai_tables (const MootSamurai *game)
{
  return game->battle.rules->tables;
}

static inline const MootPiece *
moot_samurai_piece (const MootSamurai *game, int id)
{
  return &game->battle.board.pieces[id];
}

static inline const MootSamuraiType *
moot_samurai_type (const MootSamurai *game, int id)
{
  return &moot_samurai_tables (game)->types[moot_samurai_piece (game, id)->type];
}

static inline gboolean
moot_samurai_is_engaged (const MootSamurai *game, int id)
{
  const MootPieceSet enemies = moot_board_enemies_touching (&game->battle.board, id);

  return moot_piece_set_next (&enemies, 0) != MOOT_NO_PIECE;
}

/* The actions that an archer must spend before he can shoot. */
static inline int
moot_samurai_loading (const MootSamurai *game, int id)
{
  const int cycle = moot_samurai_tables (game)->reload + 1;

  return (cycle - game->men[id].marks % cycle) % cycle;
}

static inline MootOrder
moot_samurai_order (MootSamuraiOrderKind kind, int id, int target)
{
  return (MootOrder){ .pieces = moot_piece_set_of (id), .kind = kind, .target = target };
}
