#include "rules/ancient-warrior/march.h"

#include <glib/gi18n.h>

#include "base/error.h"

/* A unit that is not charging stops this short of an enemy. */
#define STAND_OFF MOOT_UNIT
#define LEAST_ADVANCE (MOOT_UNIT / 4)
#define DEGREES_IN_RADIAN 57
/* A wheel is checked for obstacles this often. */
#define WHEEL_STEP 15

int
moot_ancient_reach (const MootAncient *game, int id, MootPoint from, int heading, int allowance)
{
  const MootBoard *board = &game->battle.board;
  const MootBox point = { from };
  int open = MOOT_WHOLE_WAY;

  for (int i = 0; i < board->n_terrain && !moot_ancient_type (game, id)->nimble; i++)
    {
      const MootBox *patch = &board->terrain[i].box;

      if (moot_terrain_going (board->terrain[i].kind) != MOOT_GOING_ROUGH
          || !moot_box_may_reach (patch, from, allowance))
        continue;

      const int part = moot_box_contains (patch, from)
                           ? 0
                           : moot_box_sweep (&point, moot_point_ahead (heading, allowance), patch);

      open = MIN (open, part);
    }
  return (int) (((gint64) allowance * open / MOOT_WHOLE_WAY + allowance) / 2);
}

static MootBox
box_ahead (const MootBox *box, int distance)
{
  return moot_box_carry (box, box->centre, 0, moot_point_ahead (box->facing, distance));
}

/* How far @id can go straight ahead from @box.
 * @enemy: (out): the enemy that stops it, or MOOT_NO_PIECE */
static int
clear_way (const MootAncient *game, int id, const MootBox *box, int allowance,
           const MootPieceSet *ignore, int *enemy)
{
  /* It looks a little farther than it can go, so that an enemy exactly one move off is reached. */
  const int reach = moot_ancient_reach (game, id, box->centre, box->facing, allowance);
  const int sight = reach + MOOT_ANCIENT_TOUCH;
  MootObstacle obstacle;
  const int part = moot_board_sweep (&game->battle.board, box,
                                     moot_point_ahead (box->facing, sight), ignore, &obstacle);
  const int open = (int) moot_divide ((gint64) sight * part, MOOT_WHOLE_WAY);
  const gboolean hostile =
      obstacle.kind == MOOT_OBSTACLE_PIECE
      && moot_ancient_role (game, obstacle.index) != moot_ancient_role (game, id);

  *enemy = hostile ? obstacle.index : MOOT_NO_PIECE;
  return hostile ? open : MIN (open, reach);
}

static gboolean
has_room (const MootAncient *game, const MootBox *box, const MootPieceSet *ignore)
{
  return moot_board_find_overlap (&game->battle.board, box, ignore).kind == MOOT_OBSTACLE_NONE;
}

static int
rush_from (const MootAncient *game, int id, const MootBox *start, int allowance, MootBox *end)
{
  const MootPieceSet itself = moot_piece_set_of (id);
  int enemy = MOOT_NO_PIECE;

  *end = box_ahead (start, clear_way (game, id, start, allowance, &itself, &enemy));
  if (!has_room (game, end, &itself))
    {
      *end = *moot_ancient_box (game, id);
      return MOOT_NO_PIECE;
    }
  return enemy != MOOT_NO_PIECE && moot_ancient_presses (end, moot_ancient_box (game, enemy))
             ? enemy
             : MOOT_NO_PIECE;
}

int
moot_ancient_rush (const MootAncient *game, int id, int allowance, MootBox *end)
{
  return rush_from (game, id, moot_ancient_box (game, id), allowance, end);
}

int
moot_ancient_compulsion (const MootAncient *game, int id)
{
  const MootAncientType *type = moot_ancient_type (game, id);
  MootBox end;
  const int enemy =
      type->must_charge ? moot_ancient_rush (game, id, type->move, &end) : MOOT_NO_PIECE;

  return enemy != MOOT_NO_PIECE && moot_ancient_type (game, enemy)->heavy ? enemy : MOOT_NO_PIECE;
}

static int
slowest (const MootAncient *game, const MootPieceSet *pieces)
{
  int move = G_MAXINT;

  MOOT_FOR_EACH_PIECE (id, pieces)
    move = MIN (move, moot_ancient_type (game, id)->move);
  return move;
}

MootPoint
moot_ancient_pivot (const MootAncient *game, const MootPieceSet *pieces, int angle)
{
  const MootBox bounds = moot_board_bounds (&game->battle.board, pieces);

  return moot_box_corner (&bounds, angle > 0 ? MOOT_CORNER_FRONT_RIGHT : MOOT_CORNER_FRONT_LEFT);
}

int
moot_ancient_widest_wheel (const MootAncient *game, const MootPieceSet *pieces)
{
  const int width = MAX (moot_board_bounds (&game->battle.board, pieces).width, 1);
  const int angle = slowest (game, pieces) * DEGREES_IN_RADIAN / width;

  return MIN (angle, MOOT_ANCIENT_MOST_WHEEL);
}

/* A wheel may brush past friends, but not through an enemy or impassable ground. */
static gboolean
swings_clear (const MootAncient *game, int id, MootPoint pivot, int angle)
{
  const MootPieceSet friends = moot_board_army (&game->battle.board, moot_ancient_role (game, id));

  for (int part = ABS (angle); part > 0; part -= WHEEL_STEP)
    {
      const MootBox box = moot_box_carry (moot_ancient_box (game, id), pivot,
                                          angle > 0 ? part : -part, (MootPoint){ 0 });

      if (!has_room (game, &box, &friends))
        return FALSE;
    }
  return TRUE;
}

/* Turns the boxes of @march, and takes the cost from @allowance. */
static gboolean
plan_turn (const MootAncient *game, int angle, MootAncientMarch *march, int *allowance,
           GError **error)
{
  if (ABS (angle) == MOOT_ANCIENT_ABOUT_TURN)
    {
      MOOT_FOR_EACH_PIECE (id, &march->pieces)
        march->boxes[id].facing = moot_angle_normal (march->boxes[id].facing + angle);
      *allowance /= 2;
      return TRUE;
    }
  if (ABS (angle) > moot_ancient_widest_wheel (game, &march->pieces))
    return moot_refuse (error, _ ("The outer end cannot wheel so far in one move"));

  const MootPoint pivot = moot_ancient_pivot (game, &march->pieces, angle);

  *allowance -= moot_board_bounds (&game->battle.board, &march->pieces).width * ABS (angle)
                / DEGREES_IN_RADIAN;
  MOOT_FOR_EACH_PIECE (id, &march->pieces)
    {
      if (!swings_clear (game, id, pivot, angle))
        return moot_refuse (error, _ ("There is no room to wheel"));
      march->boxes[id] = moot_box_carry (&march->boxes[id], pivot, angle, (MootPoint){ 0 });
    }
  return TRUE;
}

/* Takes @walkers forward together, by @distance or as much of it as all of them can go. */
static gboolean
plan_walk (const MootAncient *game, const MootPieceSet *walkers, int allowance, int distance,
           MootAncientMarch *march)
{
  MOOT_FOR_EACH_PIECE (id, walkers)
    {
      int enemy = MOOT_NO_PIECE;
      const int open = clear_way (game, id, &march->boxes[id], allowance, &march->pieces, &enemy);

      distance = MIN (distance, enemy != MOOT_NO_PIECE ? open - STAND_OFF : open);
    }
  march->distance = MAX (distance, 0);
  MOOT_FOR_EACH_PIECE (id, walkers)
    {
      march->boxes[id] = box_ahead (&march->boxes[id], march->distance);
      if (!has_room (game, &march->boxes[id], &march->pieces))
        return FALSE;
    }
  return TRUE;
}

static void
start_plan (const MootAncient *game, const MootPieceSet *pieces, MootAncientMarch *march)
{
  march->pieces = *pieces;
  march->chargers = (MootPieceSet){ 0 };
  march->distance = 0;
  MOOT_FOR_EACH_PIECE (id, pieces)
    march->boxes[id] = *moot_ancient_box (game, id);
}

gboolean
moot_ancient_plan_move (const MootAncient *game, const MootOrder *order, MootAncientMarch *march,
                        GError **error)
{
  const int facing =
      moot_ancient_box (game, moot_piece_set_next (&order->pieces, 0))->facing + order->angle;
  const int wanted = -moot_point_turn (order->point, -moot_angle_normal (facing)).y;
  int allowance = slowest (game, &order->pieces);

  start_plan (game, &order->pieces, march);
  if (order->kind == MOOT_ANCIENT_WHEEL && order->angle == 0)
    return moot_refuse (error, _ ("A wheel needs an angle"));
  if (order->angle != 0 && !plan_turn (game, order->angle, march, &allowance, error))
    return FALSE;
  if (!plan_walk (game, &order->pieces, MAX (allowance, 0), wanted, march))
    return moot_refuse (error, _ ("There is no room to stand there"));
  if (order->angle == 0 && march->distance < LEAST_ADVANCE)
    return moot_refuse (error, "%s",
                        wanted < LEAST_ADVANCE ? _ ("An advance goes straight ahead")
                                               : _ ("The way ahead is blocked"));
  return TRUE;
}

static gboolean
plan_straight_charge (const MootAncient *game, int target, MootAncientMarch *march)
{
  MootPieceSet followers = march->pieces;
  int least = G_MAXINT;
  gboolean reached = FALSE;

  MOOT_FOR_EACH_PIECE (id, &march->pieces)
    {
      MootBox end;

      if (moot_ancient_rush (game, id, moot_ancient_type (game, id)->move, &end) == MOOT_NO_PIECE)
        continue;

      const int distance = moot_point_distance (march->boxes[id].centre, end.centre);

      least = MIN (least, distance);
      reached = reached || moot_ancient_presses (&end, moot_ancient_box (game, target));
      march->boxes[id] = end;
      moot_piece_set_add (&march->chargers, id);
      moot_piece_set_remove (&followers, id);
    }
  return reached && plan_walk (game, &followers, slowest (game, &followers), least, march);
}

static gboolean
plan_swinging_charge (const MootAncient *game, int id, int target, MootAncientMarch *march)
{
  const MootBox *box = moot_ancient_box (game, id);
  const MootBox *mark = moot_ancient_box (game, target);
  const int move = moot_ancient_type (game, id)->move;
  MootBox swung = *box;

  if (!moot_box_may_reach (mark, box->centre, move + moot_box_radius (box)))
    return FALSE;
  swung.facing = moot_point_bearing (moot_point_towards (box->centre, mark->centre));
  march->chargers = march->pieces;
  return ABS (moot_angle_between (box->facing, swung.facing)) <= moot_ancient_tables (game)->arc
         && rush_from (game, id, &swung, move, &march->boxes[id]) == target;
}

gboolean
moot_ancient_plan_charge (const MootAncient *game, const MootPieceSet *pieces, int target,
                          MootAncientMarch *march, GError **error)
{
  const int first = moot_piece_set_next (pieces, 0);

  start_plan (game, pieces, march);
  if (plan_straight_charge (game, target, march))
    return TRUE;
  if (moot_piece_set_count (pieces) > 1)
    return moot_refuse (
        error, _ ("A group can charge only an enemy that is straight ahead, within one move"));
  if (moot_ancient_compulsion (game, first) != MOOT_NO_PIECE)
    return moot_refuse (error, _ ("These troops must charge the enemy straight ahead of them"));
  return plan_swinging_charge (game, first, target, march)
         || moot_refuse (error,
                         _ ("A charge needs a clear way to an enemy in front, within one move"));
}

void
moot_ancient_carry_out (MootAncient *game, const MootAncientMarch *march)
{
  MOOT_FOR_EACH_PIECE (id, &march->pieces)
    game->battle.board.pieces[id].box = march->boxes[id];
}
