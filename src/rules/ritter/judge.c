/* How the general thinks that a side stands. */
#include "rules/ritter/general.h"
#include "rules/ritter/tactics.h"
#include "rules/ritter/threats.h"

#define LENGTH MOOT_RITTER_LENGTH

#define STAND 1000
/* On top of the stands, for an army that is one loss from its break point, and for one at it. */
#define WAVERING 300
#define BROKEN 3000
#define ROUTED 120
/* A battle that is over scores this many times less than it does for `greedy`. */
#define DECIDED 4096

/* In hundredths, how much of a threat comes true if its side moves next, or if the other does. */
#define SURE 85
#define PARRIED 30
/* A kill that needs a blocker too is likelier to miscarry. */
#define BLOCKED 85

/* For each length that a stand is from its opening. It grows with every turn, while fear of the
 * enemy's threats shrinks, or two generals would stand off until nightfall. */
#define URGE 4
#define URGE_A_TURN 2
#define BOLDNESS_A_TURN 3
#define MOST_BOLDNESS 50
/* For each stand that is shoulder to shoulder with a friend, and so moves with it. */
#define IN_LINE 20
#define IN_WORKS 40

typedef struct
{
  const MootRitter *game;
  int losses[MOOT_N_ROLES];
  int limits[MOOT_N_ROLES]; /* the losses that would beat each army */
  MootRitterThreats threats[MOOT_N_ROLES];
} Field;

static int
weigh_losses (const Field *field, MootRole role, int losses)
{
  const int left = field->limits[role] - losses;

  return left <= 0 ? STAND * (losses + left) + BROKEN : STAND * losses + (left == 1 ? WAVERING : 0);
}

/* What @onset would cost @victim, an army that by then has lost @losses. */
static int
weigh_onset (const Field *field, MootRole victim, int losses, const MootRitterOnset *onset)
{
  int worth = (onset->count - onset->deaths) * ROUTED;

  for (int i = 0; i < onset->deaths; i++)
    worth +=
        (weigh_losses (field, victim, losses + i + 1) - weigh_losses (field, victim, losses + i))
        * (onset->blows[i]->blocker != MOOT_NO_PIECE ? BLOCKED : 100) / 100;
  return worth;
}

/* The blows that the active side has still to strike, then the reply, then its own next turn. */
static int
weigh_threats (const Field *field, MootRole role)
{
  const MootRitter *game = field->game;
  const MootRole active = game->play.active;
  const MootRole idle = moot_role_enemy (active);
  const int movement = MAX (game->armies[active].ratings[MOOT_RATING_MOVEMENT], 1);
  const int spent = 100 - 100 * MIN (game->play.moves, movement) / movement;
  const int fear = 100 - MIN (BOLDNESS_A_TURN * game->battle.board.turn, MOST_BOLDNESS);
  MootPieceSet fallen = { 0 };
  const MootRitterOnset now = moot_ritter_plan_onset (game, active, &field->threats[active],
                                                      MOOT_RITTER_THIS_TURN, &fallen);
  int attack = weigh_onset (field, idle, field->losses[idle], &now) * SURE;
  int reply = 0;

  for (int i = 0; i < now.deaths; i++)
    moot_piece_set_add (&fallen, now.blows[i]->victim);
  if (field->losses[idle] + now.deaths < field->limits[idle])
    {
      const MootRitterOnset answer = moot_ritter_plan_onset (game, idle, &field->threats[idle],
                                                             MOOT_RITTER_NEXT_TURN, &fallen);

      reply = weigh_onset (field, active, field->losses[active], &answer)
              * (PARRIED + (SURE - PARRIED) * spent / 100);
    }
  if (spent > 0)
    {
      const MootRitterOnset next = moot_ritter_plan_onset (game, active, &field->threats[active],
                                                           MOOT_RITTER_NEXT_TURN, &fallen);

      attack += weigh_onset (field, idle, field->losses[idle] + now.deaths, &next) * PARRIED * spent
                / 100;
    }
  return (role == active ? attack - reply / 100 * fear : reply - attack / 100 * fear) / 100;
}

gboolean
moot_ritter_has_neighbour (const MootRitter *game, const MootPieceSet *among, int stand,
                           MootEdge side)
{
  const MootBox *box = moot_ritter_box (game, stand);
  const MootPoint beside =
      moot_box_to_field (box, (MootPoint){ side == MOOT_EDGE_LEFT ? -LENGTH : LENGTH, 0 });

  MOOT_FOR_EACH_PIECE (id, among)
    if (moot_point_within (moot_ritter_box (game, id)->centre, beside, LENGTH / 16)
        && moot_ritter_box (game, id)->facing == box->facing)
      return TRUE;
  return FALSE;
}

static int
weigh_position (const MootRitter *game, MootRole role)
{
  const MootBoard *board = &game->battle.board;
  const MootPieceSet army = moot_board_army (board, role);
  const int urge = URGE + URGE_A_TURN * board->turn;
  MootRitterOpenings openings;
  int distances = 0;
  int score = 0;

  moot_ritter_find_openings (game, role, &openings);
  MOOT_FOR_EACH_PIECE (id, &army)
    {
      int distance = 0;

      moot_ritter_choose_opening (game, &openings, id, &distance);
      /* Once it is nearly within a move, its threats say whether it is well placed. */
      distances += MAX (distance, moot_ritter_type (game, id)->move * 3 / 2);
      score += moot_ritter_has_neighbour (game, &army, id, MOOT_EDGE_RIGHT) ? IN_LINE : 0;
      if (role == MOOT_DEFENDER && moot_ritter_type (game, id)->move <= LENGTH
          && moot_board_has_going (board, moot_ritter_box (game, id)->centre, MOOT_GOING_WORKS))
        score += IN_WORKS;
    }

  /* An average, so that losing a distant stand is no gain. */
  const int stands = moot_piece_set_count (&army);
  const int fielded = stands + moot_board_count (board, role, MOOT_PIECE_DESTROYED);

  return score - (int) ((gint64) distances * fielded * urge / ((gint64) MAX (stands, 1) * LENGTH));
}

int
moot_ritter_judge (const MootBattle *battle, MootRole role)
{
  const MootRitter *game = moot_ritter_of (battle);
  const MootRole winner = moot_ritter_winner (game);
  Field field;
  int score = 0;

  /* The sooner a victory the better, and the later a defeat. */
  if (winner != MOOT_NOBODY)
    return moot_ritter_evaluate (battle, role) / (game->play.to_pursuit ? 64 : DECIDED)
           + (winner == role ? -battle->board.turn : battle->board.turn) * ROUTED;
  field.game = game;
  for (MootRole side = 0; side < MOOT_N_ROLES; side++)
    {
      field.losses[side] = moot_board_count (&battle->board, side, MOOT_PIECE_DESTROYED);
      field.limits[side] =
          MIN (game->armies[side].ratings[MOOT_RATING_BREAK_POINT],
               field.losses[side] + moot_board_count (&battle->board, side, MOOT_PIECE_ON_FIELD));
      score += weigh_losses (&field, side, field.losses[side]) * (side == role ? -1 : 1);
      moot_ritter_find_threats (game, side, &field.threats[side]);
    }
  for (int id = 0; id < battle->board.n_pieces; id++)
    if (moot_ritter_piece (game, id)->routed
        && moot_ritter_piece (game, id)->status == MOOT_PIECE_ON_FIELD)
      score += moot_ritter_piece (game, id)->role == role ? -ROUTED : ROUTED;
  if (game->play.phase != MOOT_RITTER_OVER)
    score += weigh_threats (&field, role);
  return score + weigh_position (game, role);
}
