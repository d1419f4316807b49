#include "rules/ancient-warrior/gesture.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "rules/ancient-warrior/check.h"

/* A drag this many degrees off straight ahead is still an advance. A line is slow to wheel and has
 * handles for it, so its drag is given more slack. */
#define LONE_SLACK 15
#define LINE_SLACK 45
#define ABOUT_TURN_FROM 125
#define SQUARE_DEGREES 4
#define STEERING_STEP 5

MootPieceSet
moot_ancient_select (const MootBattle *battle, int piece)
{
  const MootAncient *game = moot_ancient_of (battle);
  const MootPieceSet nothing = { 0 };

  if (piece < 0 || piece >= battle->board.n_pieces || !moot_ancient_stands (game, piece)
      || game->play.ending != MOOT_ENDING_NONE)
    return nothing;

  const MootRole role = moot_ancient_role (game, piece);

  if (battle->board.turn == 0)
    {
      const MootPieceSet army = moot_board_army (&battle->board, role);

      return game->armies[role].ambushed ? nothing : moot_ancient_group (game, piece, &army);
    }
  if (moot_ancient_is_ready (game, piece))
    {
      const MootPieceSet alike =
          moot_ancient_ready_and (game, moot_ancient_compulsion (game, piece) != MOOT_NO_PIECE);

      return moot_ancient_group (game, piece, &alike);
    }
  return role == game->play.active && moot_ancient_opponent (game, piece) != MOOT_NO_PIECE
             ? moot_piece_set_of (piece)
             : nothing;
}

void
moot_ancient_handles (const MootAncient *game, const MootPieceSet *selection, MootHandle handles[2])
{
  const MootBox bounds = moot_board_bounds (&game->battle.board, selection);
  const int clear = moot_ancient_tables (game)->base_depth / 2;

  for (int side = 0; side < 2; side++)
    {
      const int sign = side == 0 ? -1 : 1;
      const MootPoint corner = { sign * (bounds.width / 2 + clear), -bounds.depth / 2 - clear };

      handles[side] = (MootHandle){ moot_box_to_field (&bounds, corner),
                                    moot_ancient_pivot (game, selection, -sign) };
    }
}

static MootOrder
march_order (const MootPieceSet *pieces, int facing, int angle, int distance)
{
  return (MootOrder){ .pieces = *pieces,
                      .kind = angle != 0 ? MOOT_ANCIENT_WHEEL : MOOT_ANCIENT_ADVANCE,
                      .point = moot_point_ahead (moot_angle_normal (facing + angle), distance),
                      .angle = angle };
}

gboolean
moot_ancient_steer (const MootAncient *game, const MootPieceSet *pieces, int angle, int distance,
                    MootOrder *order, GError **error)
{
  const int facing = moot_board_bounds (&game->battle.board, pieces).facing;

  if (ABS (angle) >= ABOUT_TURN_FROM)
    {
      *order = march_order (pieces, facing, MOOT_ANCIENT_ABOUT_TURN, distance);
      return moot_ancient_check (&game->battle, order, error);
    }

  const int widest = MAX (moot_ancient_widest_wheel (game, pieces), 1);
  const int to_square = moot_angle_to_square (facing + angle, 0);
  const int squared =
      ABS (to_square) <= SQUARE_DEGREES && angle + to_square != 0 ? angle + to_square : angle;
  const int wanted = CLAMP (squared, -widest, widest);

  for (int part = ABS (wanted); part > 0; part -= STEERING_STEP)
    {
      *order = march_order (pieces, facing, wanted > 0 ? part : -part, distance);
      if (moot_ancient_check (&game->battle, order, NULL))
        return TRUE;
    }
  *order = march_order (pieces, facing, wanted, distance);
  return moot_ancient_check (&game->battle, order, error);
}

gboolean
moot_ancient_find_attack (const MootAncient *game, int id, int target, const MootPieceSet *among,
                          MootOrder *order, GError **error)
{
  *order = (MootOrder){ moot_piece_set_of (id), MOOT_ANCIENT_FIGHT, target };
  if (moot_ancient_in_melee (game, id))
    return moot_ancient_check (&game->battle, order, error);
  if (moot_ancient_type (game, id)->range == 0)
    return moot_ancient_find_charge (game, id, target, among, order, error);
  order->kind = MOOT_ANCIENT_SHOOT;
  return moot_ancient_check (&game->battle, order, error);
}

/* The first of @tried that can attack @target, nearest first. Its comrades are from @among. */
static gboolean
attack_with (const MootAncient *game, const MootPieceSet *tried, const MootPieceSet *among,
             int target, MootOrder *order, GError **error)
{
  const MootBoard *board = &game->battle.board;
  const MootPoint at = board->pieces[target].box.centre;
  const int nearest = moot_board_nearest_of (board, tried, at);
  MootPieceSet left = *tried;

  for (int id = nearest; id != MOOT_NO_PIECE; id = moot_board_nearest_of (board, &left, at))
    {
      if (moot_ancient_find_attack (game, id, target, among, order, NULL))
        return TRUE;
      moot_piece_set_remove (&left, id);
    }
  return nearest != MOOT_NO_PIECE
             ? moot_ancient_find_attack (game, nearest, target, among, order, error)
             : moot_refuse (error, _ ("Choose a stand first"));
}

/* The selection attacks if it can, and otherwise whoever can. */
static gboolean
click (const MootAncient *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  const MootPieceSet army = moot_board_army (&game->battle.board, game->play.active);
  const MootPieceSet ready = moot_ancient_ready (game);

  if (attack_with (game, &gesture->selection, &gesture->selection, gesture->piece, order, NULL)
      || attack_with (game, &army, &ready, gesture->piece, order, NULL))
    return TRUE;
  return attack_with (game,
                      moot_piece_set_count (&gesture->selection) > 0 ? &gesture->selection : &army,
                      &ready, gesture->piece, order, error);
}

/* A drag that ends on an enemy, or goes straight into one, is a charge. */
static gboolean
drag_into_enemy (const MootAncient *game, const MootGesture *gesture, int id, int distance,
                 MootOrder *order)
{
  const int under = moot_board_piece_at (&game->battle.board, gesture->to);
  MootBox end;
  const int ahead = moot_ancient_rush (
      game, id, MIN (distance + MOOT_UNIT / 2, moot_ancient_type (game, id)->move), &end);

  return (under != MOOT_NO_PIECE
          && moot_ancient_find_charge (game, id, under, &gesture->selection, order, NULL))
         || (ahead != MOOT_NO_PIECE
             && moot_ancient_find_charge (game, id, ahead, &gesture->selection, order, NULL));
}

static gboolean
drag (const MootAncient *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  const MootPieceSet *pieces = &gesture->selection;
  const int id = moot_piece_set_has (pieces, gesture->piece) ? gesture->piece
                                                             : moot_piece_set_next (pieces, 0);
  const MootPoint way = moot_point_turn (moot_point_towards (gesture->from, gesture->to),
                                         -moot_ancient_box (game, id)->facing);
  const int angle = moot_angle_between (0, moot_point_bearing (way));
  const gboolean straight =
      ABS (angle) <= (moot_piece_set_count (pieces) > 1 ? LINE_SLACK : LONE_SLACK)
      || (way.y <= 0 && ABS (way.x) <= MOOT_UNIT);
  const int prey = moot_ancient_compulsion (game, id);

  if (!moot_ancient_check_ready (game, id, error))
    return FALSE;
  if (prey != MOOT_NO_PIECE && straight)
    return moot_ancient_find_charge (game, id, prey, pieces, order, error);
  if (drag_into_enemy (game, gesture, id, straight ? MAX (-way.y, 0) : 0, order))
    return TRUE;
  return moot_ancient_steer (game, pieces, straight ? 0 : angle,
                             straight ? -way.y : moot_point_length (way), order, error);
}

static gboolean
drag_handle (const MootAncient *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  MootHandle handles[2];

  moot_ancient_handles (game, &gesture->selection, handles);

  const MootPoint pivot = handles[gesture->handle != 0].pivot;
  const int angle =
      moot_angle_between (moot_point_bearing (moot_point_towards (pivot, gesture->from)),
                          moot_point_bearing (moot_point_towards (pivot, gesture->to)));

  if (angle == 0)
    return moot_refuse (error, _ ("Drag a handle to turn"));
  return moot_ancient_steer (game, &gesture->selection, angle, 0, order, error);
}

gboolean
moot_ancient_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                      GError **error)
{
  const MootAncient *game = moot_ancient_of (battle);

  if (!moot_gesture_check (&battle->board, gesture, error))
    return FALSE;
  if (battle->board.turn == 0)
    return moot_board_place_by_hand (&battle->board, gesture, MOOT_ANCIENT_PLACE,
                                     moot_ancient_tables (game)->zone, order, error)
           && moot_ancient_check (battle, order, error);
  if (gesture->kind == MOOT_GESTURE_CLICK)
    return click (game, gesture, order, error);
  return gesture->kind == MOOT_GESTURE_HANDLE ? drag_handle (game, gesture, order, error)
                                              : drag (game, gesture, order, error);
}
