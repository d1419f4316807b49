#include "rules/ritter/play.h"

#include "rules/ritter/fight.h"
#include "rules/ritter/formation.h"
#include "rules/ritter/reform.h"
#include "rules/ritter/snap.h"

static void
tell (const MootRitter *game, MootEvents *events, const char *kind, int piece)
{
  moot_events_add (events, kind, "role", moot_ritter_piece (game, piece)->role, "piece", piece,
                   NULL);
}

/* The end of the battle */

static int
losses (const MootRitter *game, MootRole role)
{
  return moot_board_count (&game->battle.board, role, MOOT_PIECE_DESTROYED);
}

static void
stop (MootRitter *game, MootEvents *events)
{
  if (game->play.ending != MOOT_ENDING_NONE)
    moot_events_add (events, "pursuit-ended", "role", moot_ritter_winner (game), NULL);
  game->play.phase = MOOT_RITTER_OVER;
}

static void
beat (MootRitter *game, MootRole loser, MootEnding ending, MootEvents *events)
{
  game->play.ending = ending;
  game->armies[loser].beaten = TRUE;
  moot_events_add (events, moot_ending_names[ending], "role", loser, NULL);
}

/* Ends the battle with @loser beaten, or ends the pursuit if the battle is already decided. */
static void
finish (MootRitter *game, MootRole loser, MootEnding ending, MootEvents *events)
{
  stop (game, events);
  if (game->play.ending == MOOT_ENDING_NONE)
    beat (game, loser, ending, events);
}

static void
judge_army (MootRitter *game, MootRole role, MootEvents *events)
{
  const MootBoard *board = &game->battle.board;
  const MootRitterArmy *army = &game->armies[role];
  const gboolean broken =
      !army->beaten && losses (game, role) >= army->ratings[MOOT_RATING_BREAK_POINT];
  const gboolean gone = moot_board_count (board, role, MOOT_PIECE_ON_FIELD) == 0;

  if (broken && !gone && game->play.to_pursuit && game->play.ending == MOOT_ENDING_NONE)
    {
      beat (game, role, MOOT_ENDING_BROKEN, events);
      moot_events_add (events, "pursuit-began", "role", role, NULL);
    }
  else if (broken)
    finish (game, role, MOOT_ENDING_BROKEN, events);
  else if (gone)
    finish (game, role,
            moot_board_count (board, role, MOOT_PIECE_LEFT) > 0 ? MOOT_ENDING_WITHDREW
                                                                : MOOT_ENDING_WIPED_OUT,
            events);
}

static void
judge (MootRitter *game, MootEvents *events)
{
  for (MootRole role = 0; role < MOOT_N_ROLES && game->play.phase != MOOT_RITTER_OVER; role++)
    judge_army (game, role, events);
}

static void
reach_turn_limit (MootRitter *game, MootEvents *events)
{
  const int margin = losses (game, MOOT_ATTACKER) - losses (game, MOOT_DEFENDER);

  if (margin != 0 || game->play.ending != MOOT_ENDING_NONE)
    finish (game, margin > 0 ? MOOT_ATTACKER : MOOT_DEFENDER, MOOT_ENDING_TURN_LIMIT, events);
  else
    {
      stop (game, events);
      game->play.ending = MOOT_ENDING_TURN_LIMIT;
      moot_events_add (events, "drawn", NULL);
    }
}

/* Turns */

static void
begin_turn (MootRitter *game, MootRole role, MootEvents *events)
{
  MootBoard *board = &game->battle.board;

  if (role == game->play.first && board->turn >= moot_ritter_tables (game)->turns)
    {
      reach_turn_limit (game, events);
      return;
    }
  if (role == game->play.first)
    board->turn++;
  for (int id = 0; id < board->n_pieces; id++)
    game->stands[id] = (MootRitterStand){ .has_routed = game->stands[id].has_routed };
  game->play.phase = MOOT_RITTER_MOVING;
  game->play.active = role;
  game->play.moves = game->armies[role].ratings[MOOT_RATING_MOVEMENT];
  game->play.attacks = game->armies[role].ratings[MOOT_RATING_ATTACKS];
  moot_events_add (events, "turn", "role", role, "turn", board->turn, NULL);
}

static gboolean
can_kill (const MootRitter *game)
{
  const MootPieceSet attackers = moot_ritter_attackers (game, game->play.active);
  const MootPieceSet enemies = moot_ritter_enemies (game, game->play.active);
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;

  while (moot_ritter_next_fight (game, &attackers, &enemies, &fight))
    if (fight.result == MOOT_RITTER_KILL)
      return TRUE;
  return FALSE;
}

static gboolean
is_turn_spent (const MootRitter *game)
{
  return (game->play.phase == MOOT_RITTER_MOVING || game->play.phase == MOOT_RITTER_ATTACKING)
         && !moot_ritter_can_move_any (game) && !can_kill (game);
}

/* Movement */

/* What a move or wheel will be called, before the field shows whether it made contact. */
static const char *
name_move (const MootRitter *game, const MootOrder *order)
{
  const int facing = moot_ritter_box (game, moot_piece_set_next (&order->pieces, 0))->facing;
  const int slant = ABS (moot_angle_between (facing, moot_point_bearing (order->point)));

  if (order->kind == MOOT_RITTER_WHEEL)
    return "wheeled";
  if (moot_ritter_is_pivot (order))
    return "pivoted";
  if (slant >= 135)
    return "fell-back";
  return slant <= 45 ? "advanced" : "moved";
}

static void
tell_move (const MootRitter *game, const MootOrder *order, const char *kind, MootEvents *events)
{
  const MootRole role = game->play.active;
  const MootPieceSet enemies = moot_ritter_enemies (game, role);
  const int count = moot_piece_set_count (&order->pieces);
  MootRitterFight fight;

  if (moot_ritter_best_fight (game, &order->pieces, &enemies, &fight) && !fight.shot)
    {
      const MootEdge struck = moot_box_edge_towards (
          moot_ritter_box (game, fight.defender), moot_ritter_box (game, fight.attacker)->centre);

      moot_events_add (
          events, struck == MOOT_EDGE_LEFT || struck == MOOT_EDGE_RIGHT ? "flanked" : "closed",
          "role", role, "piece", fight.attacker, "target", fight.defender, "count", count, NULL);
    }
  else
    moot_events_add (events, kind, "role", role, "piece", moot_piece_set_next (&order->pieces, 0),
                     "count", count, NULL);
}

static void
follow_plan (MootRitter *game, const MootPieceSet *pieces, const MootRitterPlan *plan)
{
  MOOT_FOR_EACH_PIECE (id, pieces)
    game->battle.board.pieces[id].box = plan->boxes[id];
}

static void
spend_movement (MootRitter *game, const MootOrder *order)
{
  const gboolean alone =
      order->kind == MOOT_RITTER_MOVE && moot_piece_set_count (&order->pieces) == 1;

  if (!moot_ritter_is_paid_for (game, order))
    game->play.moves--;
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      game->stands[id].detached = alone;
      if (!moot_ritter_is_pivot (order))
        game->stands[id].moved = TRUE;
    }
}

/* A place, move, wheel or rally. */
static void
carry (MootRitter *game, const MootOrder *order)
{
  MootRitterPlan plan;

  moot_ritter_carry (game, order, &plan);
  if (order->kind == MOOT_RITTER_MOVE || order->kind == MOOT_RITTER_WHEEL)
    moot_ritter_snap (game, &order->pieces, &plan);
  follow_plan (game, &order->pieces, &plan);
}

static void
obey_movement (MootRitter *game, const MootOrder *order, MootEvents *events)
{
  const int first = moot_piece_set_next (&order->pieces, 0);
  const int count = moot_piece_set_count (&order->pieces);
  const char *kind = events != NULL ? name_move (game, order) : NULL;
  MootRitterPlan plan;

  spend_movement (game, order);
  switch (order->kind)
    {
    case MOOT_RITTER_RALLY:
      carry (game, order);
      game->battle.board.pieces[first].routed = FALSE;
      tell (game, events, "rallied", first);
      break;
    case MOOT_RITTER_REFORM:
      moot_ritter_close_up (game, order->target, &order->pieces, &plan);
      follow_plan (game, &order->pieces, &plan);
      moot_events_add (events, "reformed", "role", game->play.active, "piece", order->target,
                       "count", count, NULL);
      break;
    case MOOT_RITTER_MARCH_OFF:
      MOOT_FOR_EACH_PIECE (id, &order->pieces)
        game->battle.board.pieces[id].status = MOOT_PIECE_LEFT;
      moot_events_add (events, "marched-off", "role", game->play.active, "piece", first, "count",
                       count, NULL);
      break;
    default:
      carry (game, order);
      if (events != NULL)
        tell_move (game, order, kind, events);
    }
}

/* Killing attacks */

static void
pursue (MootRitter *game, MootPoint step, MootEvents *events)
{
  MootBox *box = &game->battle.board.pieces[game->play.striker].box;

  box->centre = moot_point_add (box->centre, step);
  game->play.phase = MOOT_RITTER_ATTACKING;
  if (step.x != 0 || step.y != 0)
    tell (game, events, "pursued", game->play.striker);
}

static void
destroy_victim (MootRitter *game, MootObstacle obstacle, MootEvents *events)
{
  static const char *const deaths[] = { [MOOT_OBSTACLE_NONE] = "died",
                                        [MOOT_OBSTACLE_GROUND] = "trapped",
                                        [MOOT_OBSTACLE_EDGE] = "driven-off" };
  MootPiece *victim = &game->battle.board.pieces[game->play.victim];
  MootPiece *striker = &game->battle.board.pieces[game->play.striker];

  victim->status = MOOT_PIECE_DESTROYED;
  striker->kills = MIN (striker->kills + 1, MOOT_MAX_PIECES);
  if (obstacle.kind == MOOT_OBSTACLE_PIECE)
    moot_events_add (events, "crushed", "role", victim->role, "piece", game->play.victim, "target",
                     obstacle.index, NULL);
  else
    tell (game, events, deaths[obstacle.kind], game->play.victim);
  judge (game, events);
}

/* The victim routs if it is @willing and able, or else dies, and then the striker may pursue. */
static void
settle_kill (MootRitter *game, gboolean willing, MootEvents *events)
{
  MootRitterPlay *play = &game->play;
  MootPiece *victim = &game->battle.board.pieces[play->victim];
  const gboolean close =
      moot_ritter_reach (game, play->striker, play->victim) == MOOT_RITTER_IN_CONTACT;
  const MootRitterRout rout = moot_ritter_rout (game, play->striker, play->victim);

  play->phase = MOOT_RITTER_ATTACKING;
  if (willing && rout.obstacle.kind == MOOT_OBSTACLE_NONE)
    {
      victim->box = rout.to;
      victim->routed = game->stands[play->victim].has_routed = TRUE;
      tell (game, events, "routed", play->victim);
    }
  else
    destroy_victim (game, rout.obstacle, events);
  if (!close || play->phase == MOOT_RITTER_OVER)
    return;

  const MootPoint step = moot_ritter_pursuit (game);

  if (moot_ritter_type (game, play->striker)->must_pursue)
    pursue (game, step, events);
  else if (step.x != 0 || step.y != 0)
    play->phase = MOOT_RITTER_PURSUE_OR_HOLD;
}

static void
attack (MootRitter *game, int attacker, int defender, MootEvents *events)
{
  MootRitterPlay *play = &game->play;
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;

  moot_ritter_read_fight (game, attacker, defender, &fight);
  play->phase = MOOT_RITTER_ATTACKING;
  play->moves = 0;
  play->attacks--;
  game->stands[attacker].attacked = TRUE;
  moot_events_add (events, fight.shot ? "shot" : "attacked", "role", play->active, "piece",
                   attacker, "target", defender, "row", fight.row + 1, NULL);
  if (fight.result != MOOT_RITTER_KILL)
    return;
  play->striker = attacker;
  play->victim = defender;
  if (game->armies[moot_role_enemy (play->active)].asks && !moot_ritter_is_deadly (game, &fight))
    play->phase = MOOT_RITTER_ROUT_OR_DIE;
  else
    settle_kill (game, TRUE, events);
}

void
moot_ritter_obey (MootRitter *game, const MootOrder *order, MootEvents *events)
{
  MootRitterPlay *play = &game->play;

  switch ((MootRitterOrderKind) order->kind)
    {
    case MOOT_RITTER_PLACE:
      carry (game, order);
      break;
    case MOOT_RITTER_FORM_UP:
      moot_ritter_form_up (game,
                           moot_ritter_piece (game, moot_piece_set_next (&order->pieces, 0))->role,
                           order->option, 0);
      break;
    case MOOT_RITTER_BEGIN:
      begin_turn (game, play->first, events);
      break;
    case MOOT_RITTER_ATTACK:
      attack (game, moot_piece_set_next (&order->pieces, 0), order->target, events);
      break;
    case MOOT_RITTER_ROUT:
    case MOOT_RITTER_DIE:
      settle_kill (game, order->kind == MOOT_RITTER_ROUT, events);
      break;
    case MOOT_RITTER_PURSUE:
      pursue (game, moot_ritter_pursuit (game), events);
      break;
    case MOOT_RITTER_FOLLOW:
      pursue (game, moot_point_limit (moot_ritter_pursuit (game), moot_point_length (order->point)),
              events);
      break;
    case MOOT_RITTER_HOLD:
      play->phase = MOOT_RITTER_ATTACKING;
      break;
    case MOOT_RITTER_END_TURN:
      begin_turn (game, moot_role_enemy (play->active), events);
      break;
    case MOOT_RITTER_CONCEDE:
      finish (game, order->option, MOOT_ENDING_CONCEDED, events);
      break;
    case MOOT_RITTER_SWITCH_ROUT:
      game->armies[order->option].asks = !game->armies[order->option].asks;
      break;
    case MOOT_RITTER_SWITCH_PURSUIT:
      play->to_pursuit = !play->to_pursuit;
      if (!play->to_pursuit && play->ending != MOOT_ENDING_NONE)
        stop (game, events);
      break;
    default:
      obey_movement (game, order, events);
    }
}

void
moot_ritter_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                   MootEvents *events)
{
  MootRitter *game = (MootRitter *) battle;

  moot_ritter_obey (game, order, events);
  judge (game, events);
  while (is_turn_spent (game))
    begin_turn (game, moot_role_enemy (game->play.active), events);
}
