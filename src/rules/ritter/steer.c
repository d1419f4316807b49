#include "rules/ritter/steer.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "rules/ritter/check.h"
#include "rules/ritter/deploy.h"
#include "rules/ritter/reform.h"

#define LENGTH MOOT_RITTER_LENGTH
/* Within these many degrees, a turn is square. */
#define SQUARE 6
/* A shorter move is not worth a point. */
#define LEAST_MOVE (LENGTH / 16)

MootBox
moot_ritter_station (const MootBox *enemy, int station)
{
  static const MootPoint places[MOOT_RITTER_N_STATIONS] = {
    { 0, -LENGTH }, { LENGTH, 0 },        { 0, LENGTH },
    { -LENGTH, 0 }, { -LENGTH, -LENGTH }, { LENGTH, -LENGTH },
  };

  return moot_ritter_stand_at (moot_box_to_field (enemy, places[station]),
                               enemy->facing + 180 + (station < MOOT_N_EDGES ? 90 * station : 0));
}

gboolean
moot_ritter_steer_to (const MootRitter *game, int stand, const MootBox *pose, MootOrder *order)
{
  const MootBox *box = moot_ritter_box (game, stand);
  const MootRitterType *type = moot_ritter_type (game, stand);
  const MootPoint way = moot_point_towards (box->centre, pose->centre);
  const int snap = moot_ritter_tables (game)->snap - MOOT_GRAZE;

  if (!moot_point_within (box->centre, pose->centre, MAX (type->retire, type->move + snap)))
    return FALSE;
  *order = (MootOrder){
    .pieces = moot_piece_set_of (stand),
    .kind = MOOT_RITTER_MOVE,
    .point =
        moot_point_within (box->centre, pose->centre, MOOT_GRAZE / 4) ? (MootPoint){ 0, 0 } : way,
    .angle = moot_angle_between (box->facing, pose->facing),
  };
  if (moot_ritter_allows (game, order))
    return TRUE;
  if (moot_point_within (box->centre, pose->centre, type->move)
      || !moot_point_within (box->centre, pose->centre, type->move + snap))
    return FALSE;
  order->point = moot_point_limit (way, type->move);
  return moot_board_find_overlap (&game->battle.board, pose, &order->pieces).kind
             == MOOT_OBSTACLE_NONE
         && moot_ritter_allows (game, order);
}

/* The nearest point to @wanted in the directions that a group may take. */
static MootPoint
hold_to_slant (const MootRitter *game, int facing, MootPoint wanted)
{
  const int oblique = moot_ritter_tables (game)->oblique;
  const MootPoint local = moot_point_turn (wanted, -facing);
  const MootPoint against =
      moot_point_turn ((MootPoint){ ABS (local.x), -ABS (local.y) }, -oblique);

  if (against.x <= 0)
    return wanted;

  const MootPoint held = moot_point_turn ((MootPoint){ 0, against.y }, oblique);

  return moot_point_turn (
      (MootPoint){ local.x < 0 ? -held.x : held.x, local.y > 0 ? -held.y : held.y }, facing);
}

static gboolean
slide (const MootRitter *game, const MootPieceSet *pieces, MootPoint vector, MootOrder *order)
{
  int least = MOOT_WHOLE_WAY;

  MOOT_FOR_EACH_PIECE (id, pieces)
    {
      MootObstacle obstacle;
      const int part = moot_board_sweep (&game->battle.board, moot_ritter_box (game, id), vector,
                                         pieces, &obstacle);

      least = MIN (least, part);
      if (least == 0)
        return FALSE;
    }
  *order = (MootOrder){ .pieces = *pieces,
                        .kind = MOOT_RITTER_MOVE,
                        .point = moot_point_scale (vector, least, MOOT_WHOLE_WAY) };
  return moot_point_length (order->point) >= LEAST_MOVE && moot_ritter_allows (game, order);
}

gboolean
moot_ritter_steer_along (const MootRitter *game, const MootPieceSet *pieces, MootPoint wanted,
                         MootOrder *order)
{
  const int facing = moot_ritter_box (game, moot_piece_set_next (pieces, 0))->facing;
  const MootPoint way =
      moot_piece_set_count (pieces) > 1 ? hold_to_slant (game, facing, wanted) : wanted;
  const int pace = moot_ritter_pace (game, pieces, FALSE);
  const int retiring = moot_ritter_pace (game, pieces, TRUE);

  return (retiring > pace && slide (game, pieces, moot_point_limit (way, retiring), order))
         || slide (game, pieces, moot_point_limit (way, pace), order);
}

gboolean
moot_ritter_steer_wheel (const MootRitter *game, const MootPieceSet *pieces, MootRitterFlank flank,
                         int wanted, MootOrder *order)
{
  /* A wheel is legal up to some angle and seldom beyond it, so halving finds that angle. */
  const int sign = wanted < 0 ? -1 : 1;
  int legal = 0;
  int illegal = ABS (wanted) + 1;

  *order = (MootOrder){ .pieces = *pieces, .kind = MOOT_RITTER_WHEEL, .option = flank };
  for (int angle = ABS (wanted); angle > legal; angle = (legal + illegal) / 2)
    {
      order->angle = sign * angle;
      *(moot_ritter_allows (game, order) ? &legal : &illegal) = angle;
    }
  order->angle = sign * legal;
  return legal > 0;
}

gboolean
moot_ritter_steer_rally (const MootRitter *game, int stand, MootPoint point, MootOrder *order)
{
  const MootEdge edge = moot_box_edge_towards (moot_ritter_box (game, stand), point);

  *order = (MootOrder){ .pieces = moot_piece_set_of (stand),
                        .kind = MOOT_RITTER_RALLY,
                        .angle = moot_angle_between (0, 90 * (int) edge) };
  return moot_ritter_allows (game, order);
}

gboolean
moot_ritter_steer_rally_to_enemy (const MootRitter *game, int stand, MootOrder *order)
{
  const MootPiece *piece = moot_ritter_piece (game, stand);
  const int enemy = moot_board_nearest_enemy (&game->battle.board, piece->role, piece->box.centre);

  return enemy != MOOT_NO_PIECE
         && moot_ritter_steer_rally (game, stand, moot_ritter_box (game, enemy)->centre, order);
}

gboolean
moot_ritter_steer_reform (const MootRitter *game, int anchor, const MootPieceSet *among,
                          MootOrder *order)
{
  MootRitterPlan plan;

  *order =
      (MootOrder){ moot_ritter_close_up (game, anchor, among, &plan), MOOT_RITTER_REFORM, anchor };
  return moot_ritter_allows (game, order);
}

MootOrder
moot_ritter_turning_order (const MootRitter *game, const MootPieceSet *selection)
{
  MootOrder order = { .pieces = *selection, .kind = MOOT_RITTER_MOVE };

  if (game->play.phase == MOOT_RITTER_DEPLOYING)
    order.kind = MOOT_RITTER_PLACE;
  else if (moot_piece_set_count (selection) > 1)
    order.kind = MOOT_RITTER_WHEEL;
  else if (moot_ritter_piece (game, moot_piece_set_next (selection, 0))->routed)
    order.kind = MOOT_RITTER_RALLY;
  return order;
}

gboolean
moot_ritter_check_stands (const MootRitter *game, const MootOrder *order, GError **error)
{
  return moot_ritter_check_moment (game, order->kind, error)
         && (order->kind == MOOT_RITTER_PLACE ? moot_ritter_check_place (game, order, error)
                                              : moot_ritter_check_movers (game, order, error));
}

gboolean
moot_ritter_refuse_wish (const MootRitter *game, const MootOrder *wish, GError **error)
{
  return moot_ritter_check (&game->battle, wish, error)
         && moot_refuse (error, _ ("Drag farther to give an order"));
}

int
moot_ritter_square_turn (const MootRitter *game, const MootPieceSet *selection, int turn)
{
  const MootBox *box = moot_ritter_box (game, moot_piece_set_next (selection, 0));
  int adjust = moot_angle_to_square (box->facing + turn, 0);
  gint64 least = G_MAXINT64;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const MootPiece *other = moot_ritter_piece (game, id);
      const int skew = moot_angle_to_square (box->facing + turn, other->box.facing);
      const gint64 distance2 = moot_point_distance2 (box->centre, other->box.centre);

      if (other->status == MOOT_PIECE_ON_FIELD && !moot_piece_set_has (selection, id)
          && ABS (skew) <= SQUARE && distance2 < least)
        {
          least = distance2;
          adjust = skew;
        }
    }
  /* A long line wheels only a few degrees, and that must not be squared away to nothing. */
  return ABS (adjust) <= SQUARE && (turn + adjust) * turn > 0 ? turn + adjust : turn;
}

MootPoint
moot_ritter_shift_into_zone (const MootRitter *game, const MootOrder *order)
{
  const MootBox zone = moot_ritter_zone (
      game, moot_ritter_piece (game, moot_piece_set_next (&order->pieces, 0))->role);
  const MootBox bounds = moot_board_bounds (&game->battle.board, &order->pieces);
  const MootBox carried = moot_box_carry (&bounds, bounds.centre, order->angle, order->point);

  return moot_point_add (order->point, moot_box_shift_into (&carried, &zone));
}
