#include "rules/ritter/move.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "rules/ritter/reform.h"
#include "rules/ritter/words.h"

#define LENGTH MOOT_RITTER_LENGTH
/* What a measured distance may be over by, for rounding. */
#define LEEWAY 4
/* A stand that turns as it goes needs a lane as wide as itself, and no wider. */
#define LANE (LENGTH / 2 - 2 * MOOT_GRAZE)
/* The outer stand of a wheel swings a little wide, and may brush past its neighbour. */
#define WHEELING_LANE (LENGTH * 3 / 8)
#define DEGREES_A_STEP 15

MootPieceSet
moot_ritter_movers (const MootRitter *game, MootRole role)
{
  MootPieceSet movers = { 0 };

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_ritter_serves (game, id, role) && !moot_ritter_piece (game, id)->routed
        && !game->stands[id].moved)
      moot_piece_set_add (&movers, id);
  return movers;
}

gboolean
moot_ritter_can_move (const MootRitter *game, int stand)
{
  return game->play.phase == MOOT_RITTER_MOVING
         && moot_ritter_serves (game, stand, game->play.active) && !game->stands[stand].moved
         && (game->play.moves > 0 || game->stands[stand].detached);
}

gboolean
moot_ritter_can_move_any (const MootRitter *game)
{
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_ritter_can_move (game, id))
      return TRUE;
  return FALSE;
}

gboolean
moot_ritter_is_paid_for (const MootRitter *game, const MootOrder *order)
{
  return (order->kind == MOOT_RITTER_MOVE || order->kind == MOOT_RITTER_MARCH_OFF)
         && moot_piece_set_count (&order->pieces) == 1
         && game->stands[moot_piece_set_next (&order->pieces, 0)].detached;
}

gboolean
moot_ritter_is_pivot (const MootOrder *order)
{
  return order->kind == MOOT_RITTER_MOVE && order->point.x == 0 && order->point.y == 0
         && moot_piece_set_count (&order->pieces) == 1;
}

int
moot_ritter_pace (const MootRitter *game, const MootPieceSet *pieces, gboolean retiring)
{
  int pace = G_MAXINT;

  MOOT_FOR_EACH_PIECE (id, pieces)
    {
      const MootRitterType *type = moot_ritter_type (game, id);

      pace = MIN (pace, retiring ? type->retire : type->move);
    }
  return pace;
}

MootPoint
moot_ritter_wheel_pivot (const MootRitter *game, const MootPieceSet *pieces, MootRitterFlank flank)
{
  const MootBox bounds = moot_board_bounds (&game->battle.board, pieces);

  return moot_box_corner (&bounds, flank == MOOT_RITTER_ON_LEFT ? MOOT_CORNER_FRONT_LEFT
                                                                : MOOT_CORNER_FRONT_RIGHT);
}

void
moot_ritter_carry (const MootRitter *game, const MootOrder *order, MootRitterPlan *plan)
{
  MootPoint pivot = moot_ritter_box (game, moot_piece_set_next (&order->pieces, 0))->centre;

  if (order->kind == MOOT_RITTER_WHEEL)
    pivot = moot_ritter_wheel_pivot (game, &order->pieces, order->option);
  else if (order->kind == MOOT_RITTER_PLACE)
    pivot = moot_board_bounds (&game->battle.board, &order->pieces).centre;
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    plan->boxes[id] =
        moot_box_carry (moot_ritter_box (game, id), pivot, order->angle, order->point);
}

static gboolean
check_mover (const MootRitter *game, const MootOrder *order, int id, GError **error)
{
  const gboolean routed = moot_ritter_piece (game, id)->routed;
  const gboolean pivots_free = game->stands[id].detached && moot_ritter_is_pivot (order);

  if (!moot_ritter_check_own (game, id, error))
    return FALSE;
  if (routed && order->kind != MOOT_RITTER_RALLY)
    return moot_ritter_refuse (game, id, _ ("{stand} must be rallied first"), error);
  if (!routed && order->kind == MOOT_RITTER_RALLY)
    return moot_ritter_refuse (game, id, _ ("{stand}: only a routed stand needs rallying"), error);
  if (game->stands[id].moved && !pivots_free)
    return moot_ritter_refuse (game, id, _ ("{stand} already moved this turn"), error);
  return TRUE;
}

gboolean
moot_ritter_check_movers (const MootRitter *game, const MootOrder *order, GError **error)
{
  const int count = moot_piece_set_count (&order->pieces);

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    if (!check_mover (game, order, id, error))
      return FALSE;
  if (game->play.phase == MOOT_RITTER_ATTACKING)
    return moot_refuse (error, _ ("Movement is over once the attacks have begun"));
  if (game->play.moves == 0 && !moot_ritter_is_paid_for (game, order))
    return moot_refuse (error, _ ("There is no Movement left this turn"));
  if (order->kind == MOOT_RITTER_RALLY && count > 1)
    return moot_refuse (error, _ ("Stands are rallied one at a time"));
  if (order->kind == MOOT_RITTER_REFORM || count == 1)
    return TRUE;

  const MootPieceSet group =
      moot_board_group (&game->battle.board, moot_piece_set_next (&order->pieces, 0),
                        &order->pieces, moot_ritter_tables (game)->touch);

  return moot_piece_set_count (&group) == count
         || moot_refuse (error,
                         _ ("Stands move together only if they touch and face the same way"));
}

gboolean
moot_ritter_check_room (const MootRitter *game, const MootPieceSet *pieces,
                        const MootRitterPlan *plan, GError **error)
{
  MOOT_FOR_EACH_PIECE (id, pieces)
    if (!moot_ritter_check_clear (
            game, moot_board_find_overlap (&game->battle.board, &plan->boxes[id], pieces), error))
      return FALSE;
  return TRUE;
}

static gint64
distance2_to_enemy (const MootRitter *game, MootPoint point)
{
  const int enemy = moot_board_nearest_enemy (&game->battle.board, game->play.active, point);

  return enemy == MOOT_NO_PIECE
             ? 0
             : moot_point_distance2 (point, moot_ritter_box (game, enemy)->centre);
}

/* How far @pieces may go to end where @plan puts them. Light infantry goes faster if it retires. */
static int
find_allowance (const MootRitter *game, const MootPieceSet *pieces, const MootRitterPlan *plan)
{
  int pace = G_MAXINT;

  MOOT_FOR_EACH_PIECE (id, pieces)
    {
      const MootRitterType *type = moot_ritter_type (game, id);
      const gboolean retiring =
          type->retire > type->move
          && distance2_to_enemy (game, plan->boxes[id].centre)
                 > distance2_to_enemy (game, moot_ritter_box (game, id)->centre);

      pace = MIN (pace, retiring ? type->retire : type->move);
    }
  return pace + LEEWAY;
}

static gboolean
refuse_distance (const MootRitter *game, const MootPieceSet *pieces, int distance, GError **error)
{
  if (distance <= moot_ritter_pace (game, pieces, TRUE) + LEEWAY)
    return moot_refuse (error,
                        _ ("Light infantry goes that far only when it retires from the enemy"));
  if (moot_piece_set_count (pieces) > 1)
    return moot_refuse (error,
                        _ ("That is too far: a group goes at the pace of its slowest stand"));
  return moot_ritter_refuse (game, moot_piece_set_next (pieces, 0),
                             _ ("{stand} cannot move that far"), error);
}

static gboolean
is_lane_clear (const MootBoard *board, const MootPieceSet *stand, MootPoint from, MootPoint to)
{
  return moot_board_find_across (board, from, to, LANE, stand).kind == MOOT_OBSTACLE_NONE;
}

MootObstacle
moot_ritter_find_way (const MootBoard *board, int stand, MootPoint to, int distance)
{
  const MootPieceSet itself = moot_piece_set_of (stand);
  const MootPoint from = board->pieces[stand].box.centre;
  const MootObstacle obstacle = moot_board_find_across (board, from, to, LANE, &itself);

  if (obstacle.kind == MOOT_OBSTACLE_NONE)
    return obstacle;

  MootBox around = *moot_obstacle_box (board, obstacle);

  around.width += LENGTH;
  around.depth += LENGTH;
  for (MootCorner i = 0; i < MOOT_N_CORNERS; i++)
    {
      const MootPoint bend = moot_box_corner (&around, i);

      if (moot_point_within (from, bend, distance)
          && moot_point_within (bend, to, distance - moot_point_distance (from, bend))
          && is_lane_clear (board, &itself, from, bend) && is_lane_clear (board, &itself, bend, to))
        return (MootObstacle){ MOOT_OBSTACLE_NONE };
    }
  return obstacle;
}

static gboolean
check_slide (const MootRitter *game, const MootOrder *order, GError **error)
{
  const MootRitterTables *tables = moot_ritter_tables (game);
  const int facing = moot_ritter_box (game, moot_piece_set_next (&order->pieces, 0))->facing;
  const MootPoint local = moot_point_turn (order->point, -facing);
  const MootPoint folded = { ABS (local.x), -ABS (local.y) };

  if (moot_angle_normal (order->angle) != 0)
    return moot_refuse (error, _ ("A group turns only by wheeling on a flank"));
  if (moot_point_turn (folded, -tables->oblique).x > LEEWAY)
    return moot_refuse (error, _ ("A group goes forward or back, and at most %d degrees aslant"),
                        tables->oblique);
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      MootObstacle obstacle;

      moot_board_sweep (&game->battle.board, moot_ritter_box (game, id), order->point,
                        &order->pieces, &obstacle);
      if (!moot_ritter_check_clear (game, obstacle, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_move (const MootRitter *game, const MootOrder *order, const MootRitterPlan *plan,
            GError **error)
{
  const int first = moot_piece_set_next (&order->pieces, 0);
  const int distance = moot_point_length (order->point);
  const int allowance = find_allowance (game, &order->pieces, plan);

  if (distance > allowance)
    return refuse_distance (game, &order->pieces, distance, error);
  if (moot_piece_set_count (&order->pieces) > 1)
    return check_slide (game, order, error)
           && moot_ritter_check_room (game, &order->pieces, plan, error);
  return moot_ritter_check_room (game, &order->pieces, plan, error)
         && moot_ritter_check_clear (game,
                                     moot_ritter_find_way (&game->battle.board, first,
                                                           plan->boxes[first].centre, allowance),
                                     error);
}

static MootObstacle
find_across_arc (const MootRitter *game, const MootOrder *order, MootPoint pivot, MootPoint arm)
{
  const int steps = ABS (order->angle) / DEGREES_A_STEP + 1;
  MootObstacle obstacle = { MOOT_OBSTACLE_NONE };
  MootPoint from = moot_point_add (pivot, arm);

  for (int step = 1; step <= steps && obstacle.kind == MOOT_OBSTACLE_NONE; step++)
    {
      const MootPoint to =
          moot_point_add (pivot, moot_point_turn (arm, order->angle * step / steps));

      obstacle =
          moot_board_find_across (&game->battle.board, from, to, WHEELING_LANE, &order->pieces);
      from = to;
    }
  return obstacle;
}

static gboolean
check_wheel (const MootRitter *game, const MootOrder *order, const MootRitterPlan *plan,
             GError **error)
{
  const MootPoint pivot = moot_ritter_wheel_pivot (game, &order->pieces, order->option);
  const int allowance = find_allowance (game, &order->pieces, plan);

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const MootPoint arm = moot_point_towards (pivot, moot_ritter_box (game, id)->centre);
      /* 355 / 113 is pi. */
      const gint64 arc = (gint64) moot_point_length (arm) * ABS (order->angle) * 355 / (113 * 180);

      if (arc > allowance)
        return moot_refuse (error, _ ("That wheel is too wide: its outer stand cannot go so far"));
      if (!moot_ritter_check_clear (game, find_across_arc (game, order, pivot, arm), error))
        return FALSE;
    }
  return moot_ritter_check_room (game, &order->pieces, plan, error);
}

/* How far @point is from the active side's own edge. */
static int
distance_home (const MootRitter *game, MootPoint point)
{
  return game->play.active == MOOT_ATTACKER ? game->battle.board.depth - point.y : point.y;
}

static gboolean
check_march_off (const MootRitter *game, const MootOrder *order, GError **error)
{
  const MootBoard *board = &game->battle.board;
  const int pace = moot_ritter_pace (game, &order->pieces, TRUE);

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const MootPoint from = moot_ritter_box (game, id)->centre;
      const MootPoint edge = { from.x, game->play.active == MOOT_ATTACKER ? board->depth : 0 };

      if (distance_home (game, from) > pace + LEEWAY)
        return moot_ritter_refuse (
            game, id, _ ("{stand} must be within a move of the army’s own edge to march off"),
            error);
      if (!moot_ritter_check_clear (
              game, moot_board_find_across (board, from, edge, LANE, &order->pieces), error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_progress (const MootRitter *game, const MootOrder *order, const MootRitterPlan *plan,
                GError **error)
{
  gboolean changes = FALSE;

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const MootBox *box = moot_ritter_box (game, id);

      changes = changes || !moot_box_equal (box, &plan->boxes[id]);
      if (game->armies[game->play.active].beaten
          && distance_home (game, plan->boxes[id].centre)
                 > distance_home (game, box->centre) + LEEWAY)
        return moot_refuse (error, _ ("A beaten army must run for its own edge"));
    }
  return changes || moot_refuse (error, _ ("That would leave every stand where it is"));
}

gboolean
moot_ritter_check_movement (const MootRitter *game, const MootOrder *order, GError **error)
{
  MootRitterPlan plan;

  if (!moot_ritter_check_movers (game, order, error))
    return FALSE;
  if (order->kind == MOOT_RITTER_MARCH_OFF)
    return check_march_off (game, order, error);
  if (order->kind == MOOT_RITTER_REFORM)
    return moot_ritter_check_reform (game, order, &plan, error)
           && check_progress (game, order, &plan, error);
  moot_ritter_carry (game, order, &plan);
  if (order->kind == MOOT_RITTER_RALLY)
    return moot_ritter_check_room (game, &order->pieces, &plan, error);
  return check_progress (game, order, &plan, error)
         && (order->kind == MOOT_RITTER_WHEEL ? check_wheel (game, order, &plan, error)
                                              : check_move (game, order, &plan, error));
}
