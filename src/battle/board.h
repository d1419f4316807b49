/* The part of a battle's state that every rule set shares: the field, its terrain and the pieces.
 * It holds no pointers and only int-sized fields, so it is copied and compared as memory. The
 * attacker's own edge is the bottom one (y = depth), the defender's the top. */
#pragma once

#include "base/geometry.h"
#include "battle/briefing.h"

#define MOOT_MAX_PIECES 320
#define MOOT_MAX_TERRAIN 48
#define MOOT_NO_PIECE (-1)
/* The stand of a piece that is none of the campaign's, such as a commander. */
#define MOOT_NO_STAND (-1)

typedef enum
{
  MOOT_PIECE_ON_FIELD,
  MOOT_PIECE_DESTROYED, /* its box is where it fell */
  MOOT_PIECE_AWAITED,   /* it has not yet come on to the field */
  MOOT_PIECE_LEFT,      /* off the field and safe */
} MootPieceStatus;

/* A stand, unit or figure. Its id is its index in the board, and never changes. */
typedef struct
{
  MootRole role;
  int type;  /* index into MootRules.types */
  int stand; /* which stand of its army's briefing it comes from */
  MootBox box;
  MootPieceStatus status;
  gboolean general;
  gboolean routed;
  int kills;
} MootPiece;

/* What ground looks like. Each rule set says what it does. */
typedef enum
{
  MOOT_TERRAIN_ROUGH,
  MOOT_TERRAIN_WOOD,
  MOOT_TERRAIN_MARSH,
  MOOT_TERRAIN_WORKS, /* its front edge faces the enemy */
  MOOT_TERRAIN_WATER,
  MOOT_TERRAIN_CLIFF,
  MOOT_TERRAIN_WALL,
  MOOT_TERRAIN_HILL,
  MOOT_TERRAIN_FIELDS, /* hedged */
  MOOT_TERRAIN_VILLAGE,
  MOOT_TERRAIN_STREAM, /* it runs along its width */
} MootTerrainKind;

typedef struct
{
  MootTerrainKind kind;
  MootBox box;
} MootTerrain;

typedef struct
{
  int width, depth;
  int turn;  /* from 1; 0 while deploying */
  int draws; /* the chance source's count; see base/chance.h */
  int n_pieces;
  int n_terrain;
  MootPiece pieces[MOOT_MAX_PIECES];
  MootTerrain terrain[MOOT_MAX_TERRAIN];
} MootBoard;

typedef struct
{
  guint64 bits[MOOT_MAX_PIECES / 64];
} MootPieceSet;

extern const char *const moot_piece_status_names[];
extern const char *const moot_terrain_names[];

/* Runs its body with the int @id set to each member of @set, a pointer, in rising order. */
#define MOOT_FOR_EACH_PIECE(id, set)                                                               \
  for (int id = moot_piece_set_next ((set), 0); id != MOOT_NO_PIECE;                               \
       id = moot_piece_set_next ((set), id + 1))

static inline gboolean
moot_piece_set_has (const MootPieceSet *set, int id)
{
  return id >= 0 && id < MOOT_MAX_PIECES && ((set->bits[id / 64] >> (id % 64)) & 1) != 0;
}

static inline void
moot_piece_set_add (MootPieceSet *set, int id)
{
  set->bits[id / 64] |= G_GUINT64_CONSTANT (1) << ((guint) id % 64);
}

static inline void
moot_piece_set_remove (MootPieceSet *set, int id)
{
  set->bits[id / 64] &= ~(G_GUINT64_CONSTANT (1) << ((guint) id % 64));
}

/* The lowest member that is at least @from, or MOOT_NO_PIECE. */
static inline int
moot_piece_set_next (const MootPieceSet *set, int from)
{
  for (int id = from; id < MOOT_MAX_PIECES; id = (id / 64 + 1) * 64)
    {
      const guint64 rest = set->bits[id / 64] >> (id % 64);

      if (rest != 0)
        return id + __builtin_ctzll (rest);
    }
  return MOOT_NO_PIECE;
}

MootPieceSet moot_piece_set_of (int id);
int moot_piece_set_count (const MootPieceSet *set);
MootPieceSet moot_piece_set_both (const MootPieceSet *a, const MootPieceSet *b);

int moot_board_count (const MootBoard *board, MootRole role, MootPieceStatus status);
/* The piece on the field under @point, or MOOT_NO_PIECE. */
int moot_board_piece_at (const MootBoard *board, MootPoint point);
/* A hash of where the pieces are, the same on every machine. */
guint64 moot_board_mark (const MootBoard *board);
