/* Room on the field: what is in the way of a piece, a move or a shot, and who stands with whom.
 * Pieces in an @ignore set, and those no longer on the field, are never in the way. */
#pragma once

#include "base/collision.h"
#include "battle/board.h"

typedef enum
{
  MOOT_OBSTACLE_NONE,
  MOOT_OBSTACLE_PIECE,
  MOOT_OBSTACLE_GROUND, /* water, cliff or wall */
  MOOT_OBSTACLE_EDGE,   /* of the field */
} MootObstacleKind;

typedef struct
{
  MootObstacleKind kind;
  int index; /* of the piece or the terrain */
} MootObstacle;

typedef enum
{
  MOOT_GOING_OPEN,  /* a hill or a stream, of which each game makes what it will */
  MOOT_GOING_ROUGH, /* rough, wood, marsh, fields or village */
  MOOT_GOING_WORKS,
  MOOT_GOING_IMPASSABLE,
} MootGoing;

MootGoing moot_terrain_going (MootTerrainKind kind);
gboolean moot_board_has_going (const MootBoard *board, MootPoint point, MootGoing going);

/* The pieces of @role that are on the field. */
MootPieceSet moot_board_army (const MootBoard *board, MootRole role);
/* The one of @pieces, or the enemy of @role, whose centre is nearest to @point, or MOOT_NO_PIECE.
 */
int moot_board_nearest_of (const MootBoard *board, const MootPieceSet *pieces, MootPoint point);
int moot_board_nearest_enemy (const MootBoard *board, MootRole role, MootPoint point);

/* @piece, and each of @among that is joined to it by pieces that touch and face the same way. */
MootPieceSet moot_board_group (const MootBoard *board, int piece, const MootPieceSet *among,
                               int tolerance);
/* The smallest box that holds @pieces and faces as the first of them does. There must be one. */
MootBox moot_board_bounds (const MootBoard *board, const MootPieceSet *pieces);

/* The least shift that would bring @box wholly inside @area, which must face up. */
MootPoint moot_box_shift_into (const MootBox *box, const MootBox *area);
gboolean moot_box_is_inside (const MootBox *box, const MootBox *area);

/* What keeps @box from standing where it is. */
MootObstacle moot_board_find_overlap (const MootBoard *board, const MootBox *box,
                                      const MootPieceSet *ignore);

/* How much of @vector @box can slide, out of MOOT_WHOLE_WAY.
 * @obstacle: (out): what stops it */
int moot_board_sweep (const MootBoard *board, const MootBox *box, MootPoint vector,
                      const MootPieceSet *ignore, MootObstacle *obstacle);

/* A piece or impassable ground within @clearance of a line. With half a piece's width that is the
 * lane of a piece that turns as it goes; with MOOT_GRAZE it is a line of sight. */
MootObstacle moot_board_find_across (const MootBoard *board, MootPoint from, MootPoint to,
                                     int clearance, const MootPieceSet *ignore);

/* Returns: (transfer none) (nullable): the box of a piece or of ground */
const MootBox *moot_obstacle_box (const MootBoard *board, MootObstacle obstacle);
