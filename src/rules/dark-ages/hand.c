/* What clicks, drags and buttons do. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/words.h"
#include "rules/dark-ages/parts.h"

static gboolean
can_act (const MootDark *game, int id)
{
  const MootPiece *piece = moot_dark_piece (game, id);
  const MootOrder reform = { .pieces = moot_piece_set_of (id),
                             .kind = MOOT_DARK_FORM,
                             .option = !game->units[id].formation };

  if (piece->status != MOOT_PIECE_ON_FIELD || game->play.phase == MOOT_DARK_OVER)
    return FALSE;
  if (game->play.phase == MOOT_DARK_DEPLOYING)
    return TRUE;
  if (game->play.phase == MOOT_DARK_MOVING)
    return moot_dark_check_mover (game, id, NULL) || moot_dark_check (&game->battle, &reform, NULL);
  return piece->role == moot_dark_decider (game)
         && moot_dark_best_target (game, id) != MOOT_NO_PIECE;
}

/* A commander brings with him every unit of his that is free to move. */
MootPieceSet
moot_dark_select (const MootBattle *battle, int piece)
{
  const MootDark *game = moot_dark_of (battle);
  MootPieceSet selection = { 0 };

  if (piece < 0 || piece >= battle->board.n_pieces || !can_act (game, piece))
    return selection;
  moot_piece_set_add (&selection, piece);
  for (int id = 0; id < battle->board.n_pieces; id++)
    if (game->units[id].commander == piece && moot_dark_is_unit (game, id)
        && (game->play.phase == MOOT_DARK_DEPLOYING || moot_dark_check_mover (game, id, NULL)))
      moot_piece_set_add (&selection, id);
  return selection;
}

static void
offer (const MootBattle *battle, MootActions *actions, const char *label, const MootOrder *order)
{
  if (moot_battle_check (battle, order, NULL))
    moot_actions_add (actions, MOOT_ACTION_SELECTION, label, order);
}

void
moot_dark_actions (const MootBattle *battle, const MootPieceSet *selection, MootActions *actions)
{
  static const char *const onward[] = {
    [MOOT_DARK_DEPLOYING] = N_ ("Begin Battle"),
    [MOOT_DARK_MOVING] = N_ ("End Movement"),
    [MOOT_DARK_SHOOTING] = N_ ("Shoot with All"),
    [MOOT_DARK_INTERDICTING] = N_ ("End Interdiction"),
    [MOOT_DARK_FIGHTING] = N_ ("Fight All Melees"),
  };
  const MootDarkPhase phase = moot_dark_of (battle)->play.phase;

  moot_actions_add (
      actions, MOOT_ACTION_PROCEED, _ (onward[phase]),
      &(MootOrder){ .kind = phase == MOOT_DARK_DEPLOYING ? MOOT_DARK_BEGIN : MOOT_DARK_NEXT });
  offer (battle, actions, _ ("Form Column"),
         &(MootOrder){ *selection, MOOT_DARK_FORM, .option = MOOT_DARK_COLUMN });
  offer (battle, actions, _ ("Form Line"),
         &(MootOrder){ *selection, MOOT_DARK_FORM, .option = MOOT_DARK_LINE });
  moot_actions_add_concessions (actions, MOOT_DARK_CONCEDE);
  if (phase == MOOT_DARK_DEPLOYING)
    moot_actions_add_turning_handle (actions, &battle->board, selection);
}

static MootOrder
attack_order (const MootBattle *battle, int id, int target)
{
  return moot_dark_attack_order (moot_dark_of (battle), id, target);
}

gboolean
moot_dark_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                   GError **error)
{
  const MootDark *game = moot_dark_of (battle);
  const int pointed = moot_board_piece_at (&battle->board, gesture->to);
  const gboolean moving = game->play.phase == MOOT_DARK_MOVING;

  if (game->play.phase == MOOT_DARK_DEPLOYING)
    return moot_board_place_by_hand (&battle->board, gesture, MOOT_DARK_PLACE,
                                     moot_dark_tables (game)->zone, order, error);
  if (gesture->kind == MOOT_GESTURE_CLICK)
    return moot_battle_attack_by_hand (battle, &gesture->selection, gesture->piece, attack_order,
                                       order, error);
  if (gesture->kind == MOOT_GESTURE_HANDLE)
    return moot_refuse (error, _ ("A unit turns as it moves"));
  if (pointed != MOOT_NO_PIECE && moot_piece_set_count (&gesture->selection) == 1
      && moot_battle_attack_by_hand (battle, &gesture->selection, pointed, attack_order, order,
                                     moving ? NULL : error))
    return TRUE;
  if (error != NULL && *error != NULL)
    return FALSE;
  *order = (MootOrder){ gesture->selection, MOOT_DARK_MOVE,
                        .point = moot_point_towards (gesture->from, gesture->to) };
  return moot_battle_check (battle, order, error);
}
