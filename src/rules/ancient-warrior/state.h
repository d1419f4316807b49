/* The state of a game of Ancient Warrior Battles. An order is played with every reaction that it
 * sets off, and none of those is a choice, so the state never rests in mid-combat. */
#pragma once

#include "rules/ancient-warrior/tables.h"

typedef enum
{
  MOOT_ANCIENT_PLACE,
  MOOT_ANCIENT_BEGIN,
  MOOT_ANCIENT_ADVANCE,
  MOOT_ANCIENT_WHEEL,
  MOOT_ANCIENT_CHARGE,
  MOOT_ANCIENT_RALLY,
  MOOT_ANCIENT_SHOOT,
  MOOT_ANCIENT_FIGHT,
  MOOT_ANCIENT_HOLD,
  MOOT_ANCIENT_END_TURN,
  MOOT_ANCIENT_CONCEDE,
} MootAncientOrderKind;

/* The last thing that a unit did, which the canvas shows as a tag until the next turn gets going.
 */
typedef enum
{
  MOOT_ANCIENT_DID_NOTHING,
  MOOT_ANCIENT_BALKED,
  MOOT_ANCIENT_RALLIED,
  MOOT_ANCIENT_SHOT,
  MOOT_ANCIENT_CHARGED,
  MOOT_ANCIENT_PURSUED,
  MOOT_ANCIENT_EVADED,
  MOOT_ANCIENT_PUSHED,
  MOOT_ANCIENT_RETREATED,
  MOOT_ANCIENT_CROSSED,
  MOOT_ANCIENT_STEPPED_UP,
} MootAncientDeed;

typedef struct
{
  MootAncientFortitude fortitude;
  gboolean disordered;
  int depletion;
  MootAncientDeed deed;
  /* In this player turn: */
  gboolean ordered;  /* it has had its activation */
  gboolean fought;   /* in a melee */
  gboolean alerted;  /* it has taken a proximity test */
  gboolean fired_on; /* it has been paired with a shooter of the active side */
} MootAncientUnit;

typedef struct
{
  int rating; /* its general's */
  int breakpoint;
  gboolean ambushed;
  gboolean beaten;
} MootAncientArmy;

typedef struct
{
  MootRole first, active;
  MootEnding ending;
} MootAncientPlay;

typedef struct
{
  MootBattle battle;
  MootAncientPlay play;
  MootAncientArmy armies[MOOT_N_ROLES];
  MootAncientUnit units[MOOT_MAX_PIECES];
} MootAncient;

/* A game while an order is being played on it. */
typedef struct
{
  MootAncient *game;
  MootChance *chance;
  MootEvents *events; /* (nullable) */
} MootAncientRun;

static inline const MootAncient *
moot_ancient_of (const MootBattle *battle)
{
  return (const MootAncient *) battle;
}

static inline const MootAncientTables *
moot_ancient_tables (const MootAncient *game)
{
  return game->battle.rules->tables;
}

static inline const MootAncientType *
moot_ancient_type (const MootAncient *game, int id)
{
  return &moot_ancient_tables (game)->types[game->battle.board.pieces[id].type];
}

static inline const MootBox *
moot_ancient_box (const MootAncient *game, int id)
{
  return &game->battle.board.pieces[id].box;
}

static inline MootRole
moot_ancient_role (const MootAncient *game, int id)
{
  return game->battle.board.pieces[id].role;
}

static inline gboolean
moot_ancient_stands (const MootAncient *game, int id)
{
  return game->battle.board.pieces[id].status == MOOT_PIECE_ON_FIELD;
}

static inline gboolean
moot_ancient_skirmishes (const MootAncient *game, int id)
{
  return moot_ancient_type (game, id)->formation == MOOT_ANCIENT_SKIRMISH_ORDER;
}
