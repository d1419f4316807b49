#include "rules/ritter/gesture.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "rules/ritter/check.h"
#include "rules/ritter/drag.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/steer.h"
#include "rules/ritter/words.h"

#define LENGTH MOOT_RITTER_LENGTH

/* Selecting */

static gboolean
can_strike (const MootRitter *game, int stand)
{
  const MootPieceSet attackers = moot_ritter_attackers (game, game->play.active);
  const MootPieceSet itself = moot_piece_set_of (stand);
  const MootPieceSet enemies = moot_ritter_enemies (game, game->play.active);
  MootRitterFight fight;

  return moot_piece_set_has (&attackers, stand)
         && moot_ritter_best_fight (game, &itself, &enemies, &fight);
}

MootPieceSet
moot_ritter_select (const MootBattle *battle, int piece)
{
  const MootRitter *game = moot_ritter_of (battle);
  const MootRitterPlay *play = &game->play;
  const MootPieceSet nothing = { 0 };

  if (piece < 0 || piece >= battle->board.n_pieces
      || !moot_ritter_check_on_field (game, piece, NULL))
    return nothing;

  const MootPiece *chosen = moot_ritter_piece (game, piece);
  const MootPieceSet movers = moot_ritter_movers (game, chosen->role);

  if (play->phase == MOOT_RITTER_DEPLOYING
      || (moot_ritter_can_move (game, piece) && !chosen->routed && play->moves > 0
          && !game->stands[piece].detached))
    return moot_board_group (&battle->board, piece, &movers, moot_ritter_tables (game)->touch);
  if (moot_ritter_can_move (game, piece)
      || (play->phase == MOOT_RITTER_MOVING && game->stands[piece].detached)
      || (play->phase == MOOT_RITTER_PURSUE_OR_HOLD && piece == play->striker)
      || (moot_ritter_check_moment (game, MOOT_RITTER_ATTACK, NULL) && can_strike (game, piece)))
    return moot_piece_set_of (piece);
  return nothing;
}

int
moot_ritter_handles (const MootRitter *game, const MootPieceSet *selection, MootHandle handles[2])
{
  if (moot_piece_set_count (selection) == 0)
    return 0;

  const MootOrder order = moot_ritter_turning_order (game, selection);
  const MootBox bounds = moot_board_bounds (&game->battle.board, selection);

  if (!moot_ritter_check_stands (game, &order, NULL))
    return 0;
  if (order.kind != MOOT_RITTER_WHEEL)
    {
      const MootPoint ahead = { 0, -(bounds.depth + LENGTH) / 2 };

      handles[0] = (MootHandle){ moot_box_to_field (&bounds, ahead), bounds.centre };
      return 1;
    }
  for (MootRitterFlank flank = MOOT_RITTER_ON_LEFT; flank <= MOOT_RITTER_ON_RIGHT; flank++)
    {
      /* Just off the corner, where it hides no stand. */
      const int across = bounds.width / 2 + LENGTH / 4;
      const MootPoint corner = { flank == MOOT_RITTER_ON_LEFT ? across : -across,
                                 -bounds.depth / 2 - LENGTH / 4 };

      handles[flank] = (MootHandle){ moot_box_to_field (&bounds, corner),
                                     moot_ritter_wheel_pivot (game, selection, flank) };
    }
  return 2;
}

/* Turning */

static gboolean
turn_in_zone (const MootRitter *game, int wanted, MootOrder *order)
{
  for (order->angle = wanted; order->angle != 0; order->angle += wanted > 0 ? -1 : 1)
    {
      order->point = (MootPoint){ 0, 0 };
      order->point = moot_ritter_shift_into_zone (game, order);
      if (moot_ritter_allows (game, order))
        return TRUE;
    }
  return FALSE;
}

/* A stand among others has room only for quarter turns, so it takes the nearest angle either way.
 */
static gboolean
pivot_near (const MootRitter *game, int wanted, MootOrder *order)
{
  for (int off = 0; off <= 45; off++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        order->angle = moot_angle_between (0, wanted + sign * off);
        if (moot_ritter_allows (game, order))
          return TRUE;
      }
  return FALSE;
}

static gboolean
drag_handle (const MootRitter *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  MootHandle handles[2];
  MootOrder wish = moot_ritter_turning_order (game, &gesture->selection);

  if (!moot_ritter_check_stands (game, &wish, error))
    return FALSE;
  if (gesture->handle < 0
      || gesture->handle >= moot_ritter_handles (game, &gesture->selection, handles))
    return moot_refuse (error, _ ("Drag a handle to turn"));

  const MootPoint pivot = handles[gesture->handle].pivot;
  const int turn =
      moot_angle_between (moot_point_bearing (moot_point_towards (pivot, gesture->from)),
                          moot_point_bearing (moot_point_towards (pivot, gesture->to)));
  gboolean found = FALSE;

  wish.angle = moot_ritter_square_turn (game, &gesture->selection, turn);
  wish.option = gesture->handle;
  *order = wish;
  if (wish.kind == MOOT_RITTER_WHEEL)
    found = moot_ritter_steer_wheel (game, &wish.pieces, wish.option, wish.angle, order);
  else if (wish.kind == MOOT_RITTER_PLACE)
    found = turn_in_zone (game, wish.angle, order);
  else if (turn != 0)
    found = pivot_near (game, wish.angle, order);
  return found || moot_ritter_refuse_wish (game, &wish, error);
}

/* Clicking */

/* Says why the nearest stand that might have attacked @target cannot. */
static gboolean
refuse_attack (const MootRitter *game, const MootPieceSet *selection, int target, GError **error)
{
  const MootPoint at = moot_ritter_box (game, target)->centre;
  const MootPieceSet army = moot_board_army (&game->battle.board, game->play.active);
  const MootPieceSet *tried = moot_piece_set_count (selection) > 0 ? selection : &army;
  const int nearest = moot_board_nearest_of (&game->battle.board, tried, at);

  if (nearest == MOOT_NO_PIECE)
    return moot_refuse (error, _ ("Choose a stand first"));
  return moot_ritter_refuse_wish (
      game, &(MootOrder){ moot_piece_set_of (nearest), MOOT_RITTER_ATTACK, target }, error);
}

static gboolean
click (const MootRitter *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  const int target = gesture->piece;
  const MootPieceSet defender = moot_piece_set_of (target);
  const MootPieceSet ready = moot_ritter_attackers (game, game->play.active);
  const MootPieceSet chosen = moot_piece_set_both (&ready, &gesture->selection);
  MootRitterFight fight;

  if (!moot_ritter_check_moment (game, MOOT_RITTER_ATTACK, error))
    return FALSE;
  if (!moot_ritter_serves (game, target, moot_role_enemy (game->play.active)))
    return refuse_attack (game, &gesture->selection, target, error);

  /* A selected stand that would kill is the one meant. Failing that, any will do. */
  if ((!moot_ritter_best_fight (game, &chosen, &defender, &fight)
       || fight.result != MOOT_RITTER_KILL)
      && !moot_ritter_best_fight (game, &ready, &defender, &fight))
    return refuse_attack (game, &gesture->selection, target, error);
  *order = moot_ritter_attack_order (&fight);
  if (fight.result == MOOT_RITTER_KILL)
    return TRUE;

  g_autofree char *who =
      moot_ritter_say (game, _ ("{stand} cannot kill {other}"), fight.attacker, target);
  g_autofree char *row = moot_ritter_cite_row (moot_ritter_tables (game), fight.row);

  return moot_refuse (error, "%s. %s", who, row);
}

gboolean
moot_ritter_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                     GError **error)
{
  const MootRitter *game = moot_ritter_of (battle);

  if (!moot_gesture_check (&battle->board, gesture, error))
    return FALSE;
  if (gesture->kind == MOOT_GESTURE_CLICK)
    return click (game, gesture, order, error);
  return gesture->kind == MOOT_GESTURE_HANDLE ? drag_handle (game, gesture, order, error)
                                              : moot_ritter_drag (game, gesture, order, error);
}
