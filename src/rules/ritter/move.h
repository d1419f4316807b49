/* What Movement buys: moves, wheels, rallies, reforms and marching off. Nothing here changes the
 * battle. */
#pragma once

#include "rules/ritter/state.h"

/* Where the stands of an order end up. Only their own entries are filled. */
typedef struct
{
  MootBox boxes[MOOT_MAX_PIECES];
} MootRitterPlan;

/* The unrouted stands of @role that have not moved this turn. */
MootPieceSet moot_ritter_movers (const MootRitter *game, MootRole role);
/* Whether the active side could still move, pivot or rally this stand. */
gboolean moot_ritter_can_move (const MootRitter *game, int stand);
gboolean moot_ritter_can_move_any (const MootRitter *game);
/* Whether @order is for a stand whose point is already spent. */
gboolean moot_ritter_is_paid_for (const MootRitter *game, const MootOrder *order);
/* Whether @order turns a single stand where it is. */
gboolean moot_ritter_is_pivot (const MootOrder *order);

/* The move of the slowest of @pieces, going forward or @retiring. */
int moot_ritter_pace (const MootRitter *game, const MootPieceSet *pieces, gboolean retiring);
/* The front corner of the flank on which @pieces would wheel. */
MootPoint moot_ritter_wheel_pivot (const MootRitter *game, const MootPieceSet *pieces,
                                   MootRitterFlank flank);

/* Whether the stands of @order may be given an order of its kind now, wherever it takes them. */
gboolean moot_ritter_check_movers (const MootRitter *game, const MootOrder *order, GError **error);
/* Whether one of those five orders is legal. */
gboolean moot_ritter_check_movement (const MootRitter *game, const MootOrder *order,
                                     GError **error);

/* Where a place, move, wheel or rally order takes its stands, before any snapping. */
void moot_ritter_carry (const MootRitter *game, const MootOrder *order, MootRitterPlan *plan);
/* Whether there is room for @pieces where @plan puts them. */
gboolean moot_ritter_check_room (const MootRitter *game, const MootPieceSet *pieces,
                                 const MootRitterPlan *plan, GError **error);

/* What stops a single stand from reaching @to within @distance, straight or round one corner. */
MootObstacle moot_ritter_find_way (const MootBoard *board, int stand, MootPoint to, int distance);
