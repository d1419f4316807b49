/* Finding the legal order that comes nearest to a wish, for a player's hand and for the computer.
 * Each moot_ritter_steer function fills @order and is TRUE, or is FALSE if no such order is legal.
 */
#pragma once

#include "rules/ritter/move.h"

/* The places from which a stand fights another: against each MootEdge, and then at the two front
 * corners, where it overlaps. */
#define MOOT_RITTER_N_STATIONS (MOOT_N_EDGES + 2)
MootBox moot_ritter_station (const MootBox *enemy, int station);

/* Takes a single stand to @pose, or near enough for it to snap there. */
gboolean moot_ritter_steer_to (const MootRitter *game, int stand, const MootBox *pose,
                               MootOrder *order);

/* Slides @pieces along @wanted, held to their pace and their slant, and stopping at any obstacle.
 */
gboolean moot_ritter_steer_along (const MootRitter *game, const MootPieceSet *pieces,
                                  MootPoint wanted, MootOrder *order);

/* Wheels @pieces on @flank by as much of @wanted as they can. */
gboolean moot_ritter_steer_wheel (const MootRitter *game, const MootPieceSet *pieces,
                                  MootRitterFlank flank, int wanted, MootOrder *order);

/* Rallies @stand by the quarter turns that face it most nearly at @point. */
gboolean moot_ritter_steer_rally (const MootRitter *game, int stand, MootPoint point,
                                  MootOrder *order);
/* The same, at the nearest enemy. */
gboolean moot_ritter_steer_rally_to_enemy (const MootRitter *game, int stand, MootOrder *order);

/* Reforms as many of @among as can close up on @anchor. */
gboolean moot_ritter_steer_reform (const MootRitter *game, int anchor, const MootPieceSet *among,
                                   MootOrder *order);

/* The order that would turn @selection, as yet by no angle. */
MootOrder moot_ritter_turning_order (const MootRitter *game, const MootPieceSet *selection);

/* Whether the stands of @order may be given one like it. A place order must not yet move them. */
gboolean moot_ritter_check_stands (const MootRitter *game, const MootOrder *order, GError **error);

/* Refuses a wish for which no legal order was found, for the reason that the wish itself is. */
gboolean moot_ritter_refuse_wish (const MootRitter *game, const MootOrder *wish, GError **error);

/* Adjusts a turn by a few degrees if that squares it with the nearest other stand, or the field. */
int moot_ritter_square_turn (const MootRitter *game, const MootPieceSet *selection, int turn);

/* The shift of a place order, changed by the least that keeps its stands in their zone. */
MootPoint moot_ritter_shift_into_zone (const MootRitter *game, const MootOrder *order);
