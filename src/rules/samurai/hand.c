/* What clicks, drags and buttons do. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/words.h"
#include "rules/samurai/parts.h"

MootPieceSet
moot_samurai_select (const MootBattle *battle, int piece)
{
  const MootSamurai *game = moot_samurai_of (battle);
  const MootPieceSet nobody = { 0 };

  if (piece < 0 || piece >= battle->board.n_pieces
      || battle->board.pieces[piece].status != MOOT_PIECE_ON_FIELD)
    return nobody;
  if (game->play.phase == MOOT_SAMURAI_DEPLOYING
      || (game->play.phase == MOOT_SAMURAI_ACTING && moot_samurai_check_actor (game, piece, NULL)))
    return moot_piece_set_of (piece);
  return nobody;
}

static MootAction *
add (MootActions *actions, MootActionKind kind, const char *label, MootSamuraiOrderKind order)
{
  return moot_actions_add (actions, kind, label, &(MootOrder){ .kind = order });
}

static void
add_helpers (const MootSamurai *game, MootActions *actions)
{
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_samurai_check_helper (game, id, NULL))
      {
        g_autofree char *label =
            moot_battle_say (&game->battle, _ ("Call {stand}"), id, MOOT_NO_PIECE);

        add (actions, MOOT_ACTION_ANSWER, label, MOOT_SAMURAI_CALL)->order.target = id;
      }
  add (actions, MOOT_ACTION_ANSWER, _ ("Fight On"), MOOT_SAMURAI_DECLINE);
}

void
moot_samurai_actions (const MootBattle *battle, const MootPieceSet *selection, MootActions *actions)
{
  const MootSamurai *game = moot_samurai_of (battle);
  const MootOrder load = { *selection, MOOT_SAMURAI_LOAD };

  switch (game->play.phase)
    {
    case MOOT_SAMURAI_DEPLOYING:
      add (actions, MOOT_ACTION_PROCEED, _ ("Begin Battle"), MOOT_SAMURAI_BEGIN);
      add (actions, MOOT_ACTION_SWITCH, _ ("Use the Deadlier, Original Chart"),
           MOOT_SAMURAI_SWITCH_CHART)
          ->on = game->play.chart == MOOT_SAMURAI_ORIGINAL;
      add (actions, MOOT_ACTION_SWITCH, _ ("Allow a Second Helper"), MOOT_SAMURAI_SWITCH_HELPERS)
          ->on = !game->play.one_helper;
      break;
    case MOOT_SAMURAI_CHARGED_ARCHER:
      add (actions, MOOT_ACTION_ANSWER, _ ("Shoot"), MOOT_SAMURAI_LOOSE);
      add (actions, MOOT_ACTION_ANSWER, _ ("Keep the Arrow"), MOOT_SAMURAI_DECLINE);
      break;
    case MOOT_SAMURAI_OUTNUMBERED:
      add_helpers (game, actions);
      break;
    default:
      add (actions, MOOT_ACTION_PROCEED, _ ("End Card"), MOOT_SAMURAI_END_CARD);
      if (moot_battle_check (battle, &load, NULL))
        moot_actions_add (actions, MOOT_ACTION_SELECTION, _ ("Load"), &load);
      if (moot_samurai_next_actor (game) != MOOT_NO_PIECE)
        add (actions, MOOT_ACTION_SELECTION, _ ("The Rest Press On"), MOOT_SAMURAI_PRESS_ON);
    }
  moot_actions_add_concessions (actions, MOOT_SAMURAI_CONCEDE);
}

static MootOrder
shoot_or_charge (const MootBattle *battle, int id, int target)
{
  const gboolean archer = moot_samurai_type (moot_samurai_of (battle), id)->range > 0;

  return moot_samurai_order (archer ? MOOT_SAMURAI_SHOOT : MOOT_SAMURAI_CHARGE, id, target);
}

gboolean
moot_samurai_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                      GError **error)
{
  const MootSamurai *game = moot_samurai_of (battle);
  const int pointed = moot_board_piece_at (&battle->board, gesture->to);

  if (game->play.phase == MOOT_SAMURAI_DEPLOYING)
    return moot_board_place_by_hand (&battle->board, gesture, MOOT_SAMURAI_PLACE,
                                     moot_samurai_tables (game)->zone, order, error);
  if (gesture->kind == MOOT_GESTURE_CLICK)
    return moot_battle_attack_by_hand (battle, &gesture->selection, gesture->piece, shoot_or_charge,
                                       order, error);
  /* Dropped on an enemy, even an archer charges. */
  *order = (MootOrder){ gesture->selection, MOOT_SAMURAI_CHARGE, MAX (pointed, 0) };
  if (pointed != MOOT_NO_PIECE && moot_battle_check (battle, order, NULL))
    return TRUE;
  *order = (MootOrder){ gesture->selection, MOOT_SAMURAI_MOVE,
                        .point = moot_point_towards (gesture->from, gesture->to) };
  return moot_battle_check (battle, order, error);
}
