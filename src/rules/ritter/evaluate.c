#include "rules/ritter/fight.h"
#include "rules/ritter/tactics.h"

#define LENGTH MOOT_RITTER_LENGTH

/* Scores are in distance: one stand that is a length nearer to its opening scores LENGTH. */
#define VICTORY (100000 * LENGTH)
#define STAND (100 * LENGTH)
/* A rout that kills nobody is worth little: the stand rallies, and its pursuer is left exposed. */
#define ROUTED (4 * LENGTH)
#define CHANCE_TO_DESTROY (60 * LENGTH)
#define CHANCE_TO_ROUT (2 * LENGTH)
/* Danger weighs less than opportunity, or neither side would ever close. */
#define RISK_OF_DEATH (20 * LENGTH)
#define RISK_OF_ROUT (LENGTH / 2)
#define IN_WORKS (3 * LENGTH / 2)
/* How much farther off an opening seems when the stand could not kill from it. */
#define NO_KILL (3 * LENGTH)

/* The stands whose centres are this near to a place leave no room there. */
#define CROWDING (LENGTH * 7 / 8)

static gboolean
is_on_open_field (const MootBoard *board, MootPoint point)
{
  const int margin = LENGTH / 2 - MOOT_GRAZE;

  return point.x >= margin && point.x <= board->width - margin && point.y >= margin
         && point.y <= board->depth - margin
         && !moot_board_has_going (board, point, MOOT_GOING_IMPASSABLE);
}

static void
add_openings (const MootRitter *game, int enemy, MootRitterOpenings *openings)
{
  const MootBoard *board = &game->battle.board;
  const MootPiece *piece = &board->pieces[enemy];
  MootPoint out = moot_point_ahead (piece->box.facing, LENGTH);
  MootRitterOpening around[MOOT_N_EDGES];
  gboolean shut[MOOT_N_EDGES] = { FALSE };

  for (MootEdge edge = 0; edge < MOOT_N_EDGES; edge++, out = (MootPoint){ -out.y, out.x })
    around[edge] =
        (MootRitterOpening){ moot_point_add (piece->box.centre, out), enemy, edge, MOOT_NO_PIECE };
  for (int id = 0; id < board->n_pieces; id++)
    {
      const MootPiece *other = &board->pieces[id];

      if (!moot_point_within (piece->box.centre, other->box.centre, LENGTH + CROWDING)
          || id == enemy || other->status != MOOT_PIECE_ON_FIELD)
        continue;
      for (MootEdge edge = 0; edge < MOOT_N_EDGES; edge++)
        if (moot_point_within (around[edge].at, other->box.centre, CROWDING))
          {
            shut[edge] =
                shut[edge] || other->role == piece->role || around[edge].holder != MOOT_NO_PIECE;
            around[edge].holder = id;
          }
    }
  for (MootEdge edge = 0; edge < MOOT_N_EDGES; edge++)
    if (!shut[edge] && is_on_open_field (board, around[edge].at))
      openings->all[openings->count++] = around[edge];
}

void
moot_ritter_find_openings (const MootRitter *game, MootRole role, MootRitterOpenings *openings)
{
  openings->count = 0;
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_ritter_serves (game, id, moot_role_enemy (role)))
      add_openings (game, id, openings);
}

const MootRitterOpening *
moot_ritter_choose_opening (const MootRitter *game, const MootRitterOpenings *openings, int stand,
                            int *distance)
{
  const MootPiece *piece = moot_ritter_piece (game, stand);
  const guint64 prey = piece->general && !game->stands[stand].has_routed
                           ? G_MAXUINT64
                           : moot_ritter_type (game, stand)->prey;
  const MootRitterOpening *nearest[2] = { NULL, NULL }; /* without a kill, and with one */
  gint64 least[2] = { G_MAXINT32 * (gint64) LENGTH, G_MAXINT32 * (gint64) LENGTH };

  for (int i = 0; i < openings->count; i++)
    {
      const MootRitterOpening *opening = &openings->all[i];
      const MootPiece *enemy = moot_ritter_piece (game, opening->enemy);
      const gint64 distance2 = moot_point_distance2 (piece->box.centre, opening->at);
      const gboolean front = opening->edge == MOOT_EDGE_FRONT;
      const gboolean kills = !front || enemy->routed || ((prey >> enemy->type) & 1) != 0;

      if (distance2 >= least[kills]
          || (opening->holder != MOOT_NO_PIECE && opening->holder != stand))
        continue;

      /* A rear is no use to a stand that would have to go through the enemy to reach it. */
      if (opening->edge == MOOT_EDGE_REAR
          && moot_point_distance2 (piece->box.centre, enemy->box.centre) < distance2)
        continue;
      least[kills] = distance2;
      nearest[kills] = opening;
    }

  const int plain = moot_root (least[FALSE]) + NO_KILL;
  /* A shooter need come no nearer to its prey than its range. */
  const gboolean shoots = nearest[TRUE] != NULL && nearest[TRUE]->edge == MOOT_EDGE_FRONT;
  const int killing =
      MAX (moot_root (least[TRUE]) - (shoots ? moot_ritter_type (game, stand)->range : 0), 0);

  *distance = MIN (MIN (plain, killing), game->battle.board.width + game->battle.board.depth);
  return nearest[killing <= plain];
}

/* What the kills open to @role are worth, counting no more than it has attacks, and each victim
 * once. */
static int
weigh_kills (const MootRitter *game, MootRole role, int death, int rout)
{
  MootPieceSet attackers = moot_board_army (&game->battle.board, role);
  const MootPieceSet enemies = moot_ritter_enemies (game, role);
  const int attacks = game->armies[role].ratings[MOOT_RATING_ATTACKS];
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;
  MootPieceSet beaten = { 0 };
  MootPieceSet doomed = { 0 };

  while (moot_ritter_next_fight (game, &attackers, &enemies, &fight))
    if (fight.result == MOOT_RITTER_KILL)
      {
        moot_piece_set_add (&beaten, fight.defender);
        if (moot_ritter_is_deadly (game, &fight))
          moot_piece_set_add (&doomed, fight.defender);
      }

  const int deaths = MIN (moot_piece_set_count (&doomed), attacks);

  return deaths * death + (MIN (moot_piece_set_count (&beaten), attacks) - deaths) * rout;
}

static int
weigh_stands (const MootRitter *game, MootRole role)
{
  int score = 0;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const MootPiece *piece = moot_ritter_piece (game, id);
      const int loss = piece->status == MOOT_PIECE_DESTROYED ? STAND : piece->routed ? ROUTED : 0;

      score += piece->role == role ? -loss : loss;
    }
  return score;
}

/* A beaten army wants only to get away. */
static int
weigh_flight (const MootRitter *game, MootRole role)
{
  const MootBoard *board = &game->battle.board;
  const MootPieceSet army = moot_board_army (board, role);
  int score = 0;

  MOOT_FOR_EACH_PIECE (id, &army)
    {
      const int y = moot_ritter_box (game, id)->centre.y;

      score -= ROUTED + (role == MOOT_ATTACKER ? board->depth - y : y);
    }
  return score;
}

static int
weigh_approach (const MootRitter *game, MootRole role)
{
  const MootBoard *board = &game->battle.board;
  MootRitterOpenings openings;
  int score = 0;

  moot_ritter_find_openings (game, role, &openings);
  for (int id = 0; id < board->n_pieces; id++)
    if (moot_ritter_serves (game, id, role))
      {
        int distance = 0;

        moot_ritter_choose_opening (game, &openings, id, &distance);
        score -= distance;
        /* Only the defender can afford to wait. */
        if (role == MOOT_DEFENDER && moot_ritter_type (game, id)->move <= LENGTH
            && moot_board_has_going (board, moot_ritter_box (game, id)->centre, MOOT_GOING_WORKS))
          score += IN_WORKS;
      }
  return score;
}

/* The score takes no account of whose turn it is, so positions on either side of the end of a turn
 * can be compared. */
int
moot_ritter_evaluate (const MootBattle *battle, MootRole role)
{
  const MootRitter *game = moot_ritter_of (battle);
  const MootRole winner = moot_ritter_winner (game);
  int score = weigh_stands (game, role);

  if (winner != MOOT_NOBODY)
    score += winner == role ? VICTORY : -VICTORY;
  if (game->play.phase == MOOT_RITTER_OVER)
    return score;
  return score
         + (game->armies[role].beaten ? weigh_flight (game, role) : weigh_approach (game, role))
         + weigh_kills (game, role, CHANCE_TO_DESTROY, CHANCE_TO_ROUT)
         - weigh_kills (game, moot_role_enemy (role), RISK_OF_DEATH, RISK_OF_ROUT);
}
