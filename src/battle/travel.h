/* Moving one piece freely across the field, for games that measure a move as a distance. Each
 * function only works out where the piece would end; that place never overlaps anything. */
#pragma once

#include "battle/space.h"

/* How far a piece can go. */
typedef struct
{
  int allowance;
  gboolean slowed;      /* rough ground counts double */
  int stream_cost;      /* for entering a stream */
  MootPieceSet through; /* pieces that it may pass through, though not end on */
} MootPace;

typedef struct
{
  MootBox box;
  int spent; /* of the allowance */
  MootObstacle
      obstacle; /* what stopped it, if anything did; MOOT_OBSTACLE_EDGE for the field's edge */
} MootTrip;

/* Straight along @way without turning, as a fall-back or a pushback goes. */
MootTrip moot_board_slide (const MootBoard *board, int piece, MootPoint way, const MootPace *pace);

/* Straight toward @to, turning to face that way if it has room to. */
MootTrip moot_board_travel (const MootBoard *board, int piece, MootPoint to, const MootPace *pace);

/* Like moot_board_travel(), but bearing off to either side if that ends nearer to @to, and never
 * ending against an enemy. For orders that a piece carries out by itself, and for the computer.
 * @aim: (out) (optional): the point to give moot_board_travel() for the same trip */
MootTrip moot_board_travel_round (const MootBoard *board, int piece, MootPoint to,
                                  const MootPace *pace, MootPoint *aim);

/* Into contact with @target: square against the edge that faces it if there is room, and otherwise
 * as it arrives. Returns: whether it can get there */
gboolean moot_board_close_with (const MootBoard *board, int piece, int target, const MootPace *pace,
                                MootTrip *trip);

/* A free place square against @target, the nearest to @piece, however far that is.
 * Returns: whether there is one */
gboolean moot_board_find_station (const MootBoard *board, int piece, int target, MootBox *station);

/* The enemies on the field that touch @piece, and the friends. */
MootPieceSet moot_board_enemies_touching (const MootBoard *board, int piece);
MootPieceSet moot_board_friends_touching (const MootBoard *board, int piece);

gboolean moot_board_is_in (const MootBoard *board, MootPoint point, MootTerrainKind kind);
