/* Ritter played without search: strike where a threat is, rally, and otherwise bring up the line.
 */
#include "rules/ritter/check.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/general.h"
#include "rules/ritter/steer.h"
#include "rules/ritter/tactics.h"
#include "rules/ritter/threats.h"

#define LENGTH MOOT_RITTER_LENGTH

static gboolean
prepare_blow (const MootRitter *game, MootOrder *order)
{
  const MootPieceSet nobody = { 0 };
  MootRitterThreats threats;

  moot_ritter_find_threats (game, game->play.active, &threats);

  const MootRitterOnset onset =
      moot_ritter_plan_onset (game, game->play.active, &threats, MOOT_RITTER_THIS_TURN, &nobody);

  for (int i = 0; i < onset.count; i++)
    {
      const MootRitterThreat *blow = onset.blows[i];

      if ((blow->moves && moot_ritter_take_pose (game, blow->striker, &blow->pose, order))
          || (i < onset.deaths && blow->blocker != MOOT_NO_PIECE
              && moot_ritter_take_pose (game, blow->blocker, &blow->block, order)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
rally (const MootRitter *game, MootOrder *order)
{
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_ritter_can_move (game, id) && moot_ritter_piece (game, id)->routed
        && moot_ritter_steer_rally_to_enemy (game, id, order))
      return TRUE;
  return FALSE;
}

/* Moves the first group, from a stand that @seed picks, that has no enemy within its reach. */
static gboolean
advance (const MootRitter *game, guint64 seed, MootOrder *order)
{
  const MootBoard *board = &game->battle.board;
  const MootPieceSet enemies = moot_ritter_enemies (game, game->play.active);
  MootPieceSet rest = moot_ritter_movers (game, game->play.active);

  MOOT_FOR_EACH_PIECE (id, &rest)
    {
      const int enemy = moot_board_nearest_of (board, &enemies, board->pieces[id].box.centre);

      if (enemy == MOOT_NO_PIECE || moot_ritter_may_reach (game, id, enemy))
        moot_piece_set_remove (&rest, id);
    }
  for (int i = 0; i < board->n_pieces; i++)
    {
      const int id = (int) ((seed % board->n_pieces + i) % board->n_pieces);

      if (!moot_piece_set_has (&rest, id))
        continue;

      const MootPieceSet group =
          moot_board_group (board, id, &rest, moot_ritter_tables (game)->touch);
      const MootBox *box = moot_ritter_box (game, id);
      const MootPoint goal =
          moot_ritter_box (game, moot_board_nearest_of (board, &enemies, box->centre))->centre;
      const MootPoint way = moot_point_towards (box->centre, goal);
      const gboolean ahead = moot_box_edge_towards (box, goal) == MOOT_EDGE_FRONT;

      if (moot_ritter_steer_along (
              game, &group, ahead ? moot_point_ahead (box->facing, moot_point_length (way)) : way,
              order))
        return TRUE;
      MOOT_FOR_EACH_PIECE (member, &group)
        moot_piece_set_remove (&rest, member);
    }
  return FALSE;
}

static MootOrder
first_candidate (const MootBattle *battle)
{
  g_autoptr (GArray) candidates = moot_battle_candidates (battle);

  return g_array_index (candidates, MootCandidate, 0).order;
}

MootOrder
moot_ritter_instinct (const MootBattle *battle, guint64 seed)
{
  const MootRitter *game = moot_ritter_of (battle);
  const MootRole role = game->play.active;
  MootRitterFight fight;
  MootOrder order;

  if (game->play.phase == MOOT_RITTER_PURSUE_OR_HOLD)
    return (MootOrder){ .kind = MOOT_RITTER_HOLD };
  if (game->armies[role].beaten || !moot_ritter_check_moment (game, MOOT_RITTER_ATTACK, NULL))
    return first_candidate (battle);
  if (game->play.moves > 0
      && (prepare_blow (game, &order) || rally (game, &order) || advance (game, seed, &order)))
    return order;

  const MootPieceSet attackers = moot_ritter_attackers (game, role);
  const MootPieceSet enemies = moot_ritter_enemies (game, role);

  if (moot_ritter_best_fight (game, &attackers, &enemies, &fight)
      && fight.result == MOOT_RITTER_KILL)
    return moot_ritter_attack_order (&fight);
  return (MootOrder){ .kind = MOOT_RITTER_END_TURN };
}
