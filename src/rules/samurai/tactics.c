/* The obvious thing for a man to do, sensible orders for the computer, and how well a side stands.
 */
#include "rules/samurai/parts.h"

#define WON 1000000
#define TARGETS_TRIED 3
/* Worth, in boxes of a wound chart. */
#define MAN_WORTH 15
#define LEADER_TIMES 3
#define BLOW_WORTH 3

int
moot_samurai_next_actor (const MootSamurai *game)
{
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (game->men[id].actions > 0 && moot_samurai_check_actor (game, id, NULL))
      return id;
  return MOOT_NO_PIECE;
}

/* The fight is lost with the leader, so he stays out of it while he has swordsmen to send. */
static gboolean
holds_back (const MootSamurai *game, int id)
{
  const MootPiece *piece = moot_samurai_piece (game, id);

  for (int other = 0; piece->general && other < game->battle.board.n_pieces; other++)
    if (other != id && moot_samurai_piece (game, other)->role == piece->role
        && moot_samurai_piece (game, other)->status == MOOT_PIECE_ON_FIELD
        && moot_samurai_type (game, other)->range == 0)
      return moot_samurai_type (game, id)->range == 0;
  return FALSE;
}

/* Fills @orders with @id's legal attacks on the nearest few enemies. Returns: how many */
static int
list_attacks (const MootSamurai *game, int id, MootOrder orders[TARGETS_TRIED])
{
  const MootBoard *board = &game->battle.board;
  const gboolean archer = moot_samurai_type (game, id)->range > 0;
  MootPieceSet enemies = moot_board_army (board, moot_role_enemy (board->pieces[id].role));
  int count = 0;

  if (holds_back (game, id))
    return 0;
  for (int tried = 0; count < TARGETS_TRIED && (archer || tried < TARGETS_TRIED); tried++)
    {
      const int enemy = moot_board_nearest_of (board, &enemies, board->pieces[id].box.centre);

      if (enemy == MOOT_NO_PIECE)
        break;
      moot_piece_set_remove (&enemies, enemy);
      orders[count] =
          moot_samurai_order (archer ? MOOT_SAMURAI_SHOOT : MOOT_SAMURAI_CHARGE, id, enemy);
      count += moot_samurai_check (&game->battle, &orders[count], NULL) ? 1 : 0;
    }
  return count;
}

/* An archer closes one action at a time, and only until he is in range. */
static MootOrder
prepare (const MootSamurai *game, int id)
{
  const MootBoard *board = &game->battle.board;
  const MootSamuraiType *type = moot_samurai_type (game, id);
  const MootPoint here = board->pieces[id].box.centre;
  const int enemy = moot_board_nearest_enemy (board, board->pieces[id].role, here);
  MootOrder order = moot_samurai_order (MOOT_SAMURAI_MOVE, id, 0);

  if (moot_samurai_loading (game, id) > 0 && type->range > 0)
    return moot_samurai_order (MOOT_SAMURAI_LOAD, id, 0);
  if (enemy == MOOT_NO_PIECE
      || moot_point_within (here, board->pieces[enemy].box.centre, type->range))
    return moot_samurai_order (MOOT_SAMURAI_WAIT, id, 0);
  order.point = moot_point_towards (here, board->pieces[enemy].box.centre);
  if (type->range > 0)
    order.point = moot_point_limit (order.point, type->step);
  return order;
}

MootOrder
moot_samurai_obvious (const MootSamurai *game, int id)
{
  MootOrder attacks[TARGETS_TRIED];

  return list_attacks (game, id, attacks) > 0 ? attacks[0] : prepare (game, id);
}

static void
add (GArray *candidates, MootIntent intent, MootOrder order)
{
  const MootCandidate candidate = { order, intent };

  g_array_append_val (candidates, candidate);
}

/* Men act one at a time, and each is asked "which action?". */
static void
add_deeds (const MootSamurai *game, GArray *candidates)
{
  const int id = moot_samurai_next_actor (game);
  MootOrder attacks[TARGETS_TRIED];
  const int count = id != MOOT_NO_PIECE ? list_attacks (game, id, attacks) : 0;

  for (int i = 0; i < count; i++)
    add (candidates, MOOT_INTENT_STRIKE, attacks[i]);
  if (id == MOOT_NO_PIECE)
    add (candidates, MOOT_INTENT_PROCEED, (MootOrder){ .kind = MOOT_SAMURAI_END_CARD });
  else
    add (candidates, MOOT_INTENT_ANSWER,
         count > 0 ? moot_samurai_order (MOOT_SAMURAI_WAIT, id, 0) : prepare (game, id));
}

void
moot_samurai_candidates (const MootBattle *battle, GArray *candidates)
{
  const MootSamurai *game = moot_samurai_of (battle);

  switch (game->play.phase)
    {
    case MOOT_SAMURAI_DEPLOYING:
      add (candidates, MOOT_INTENT_PROCEED, (MootOrder){ .kind = MOOT_SAMURAI_BEGIN });
      return;
    case MOOT_SAMURAI_CHARGED_ARCHER:
      add (candidates, MOOT_INTENT_STRIKE, (MootOrder){ .kind = MOOT_SAMURAI_LOOSE });
      break;
    case MOOT_SAMURAI_OUTNUMBERED:
      for (int id = 0; id < battle->board.n_pieces; id++)
        if (moot_samurai_check_helper (game, id, NULL))
          add (candidates, MOOT_INTENT_ANSWER,
               (MootOrder){ .kind = MOOT_SAMURAI_CALL, .target = id });
      break;
    default:
      add_deeds (game, candidates);
      return;
    }
  add (candidates, MOOT_INTENT_PROCEED, (MootOrder){ .kind = MOOT_SAMURAI_DECLINE });
}

int
moot_samurai_evaluate (const MootBattle *battle, MootRole role)
{
  const MootSamurai *game = moot_samurai_of (battle);
  int score = WON * (game->bands[moot_role_enemy (role)].beaten - game->bands[role].beaten);

  for (int id = 0; id < battle->board.n_pieces; id++)
    {
      const MootPiece *piece = moot_samurai_piece (game, id);
      const int foe = moot_samurai_foe (game, id);
      const int boxes = __builtin_popcount (MOOT_SAMURAI_ALL_BOXES & ~game->men[id].crossed);
      int worth = piece->status == MOOT_PIECE_ON_FIELD
                      ? (MAN_WORTH + boxes) * (piece->general ? LEADER_TIMES : 1)
                      : 0;

      if (foe != MOOT_NO_PIECE)
        worth += BLOW_WORTH * (moot_samurai_piece (game, foe)->general ? LEADER_TIMES : 1);
      score += piece->role == role ? worth : -worth;
    }
  return score;
}
