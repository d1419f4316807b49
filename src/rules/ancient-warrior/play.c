#include "rules/ancient-warrior/play.h"

#include "battle/deployment.h"
#include "rules/ancient-warrior/chain.h"
#include "rules/ancient-warrior/check.h"
#include "rules/ancient-warrior/recoil.h"

MootPrompt
moot_ancient_prompt (const MootBattle *battle)
{
  const MootAncientPlay *play = &moot_ancient_of (battle)->play;
  const gboolean over = play->ending != MOOT_ENDING_NONE;

  return (MootPrompt){ over, play->active, !over && battle->board.turn == 0 };
}

MootRole
moot_ancient_winner (const MootAncient *game)
{
  if (game->armies[MOOT_ATTACKER].beaten == game->armies[MOOT_DEFENDER].beaten)
    return MOOT_NOBODY;
  return game->armies[MOOT_ATTACKER].beaten ? MOOT_DEFENDER : MOOT_ATTACKER;
}

gboolean
moot_ancient_order_roll (const MootAncient *game, const MootOrder *order, MootAncientTest *test)
{
  static const MootAncientTestKind kinds[] = {
    [MOOT_ANCIENT_ADVANCE] = MOOT_ANCIENT_TEST_ADVANCE,
    [MOOT_ANCIENT_WHEEL] = MOOT_ANCIENT_TEST_WHEEL,
    [MOOT_ANCIENT_CHARGE] = MOOT_ANCIENT_TEST_CHARGE,
    [MOOT_ANCIENT_RALLY] = MOOT_ANCIENT_TEST_RALLY,
  };

  if (order->kind < MOOT_ANCIENT_ADVANCE || order->kind > MOOT_ANCIENT_RALLY
      || moot_ancient_compulsion (game, moot_piece_set_next (&order->pieces, 0)) != MOOT_NO_PIECE)
    return FALSE;
  *test = moot_ancient_order_test (game, kinds[order->kind], &order->pieces);
  return TRUE;
}

/* Missile troops shoot after their move, unless the enemy's own shooting has driven them off. */
static void
move (MootAncientRun *run, const MootOrder *order)
{
  MootPieceSet shooters = order->pieces;
  MootAncientMarch march;

  moot_ancient_plan_move (run->game, order, &march, NULL);
  moot_ancient_carry_out (run->game, &march);
  moot_ancient_alarm (run, &order->pieces);
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    if (run->game->units[id].deed != MOOT_ANCIENT_DID_NOTHING)
      moot_piece_set_remove (&shooters, id);
  moot_ancient_shoot (run, &shooters, MOOT_NO_PIECE);
}

static void
activate (MootAncientRun *run, const MootOrder *order)
{
  MootAncientTest test;
  MootAncientMarch march;
  const gboolean rolls = moot_ancient_order_roll (run->game, order, &test);
  const gboolean obeys = !rolls || (moot_ancient_take_test (run, &test) & MOOT_ANCIENT_GOES);

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      MootAncientUnit *unit = &run->game->units[id];

      unit->ordered = TRUE;
      unit->deed = obeys ? MOOT_ANCIENT_DID_NOTHING : MOOT_ANCIENT_BALKED;
      if (obeys && order->kind == MOOT_ANCIENT_RALLY)
        {
          unit->deed = MOOT_ANCIENT_RALLIED;
          unit->disordered = FALSE;
        }
    }
  if (obeys && order->kind == MOOT_ANCIENT_CHARGE)
    {
      moot_ancient_plan_charge (run->game, &order->pieces, order->target, &march, NULL);
      moot_ancient_report (
          run, rolls ? "charged" : "compelled",
          moot_board_nearest_of (&run->game->battle.board, &march.chargers,
                                 moot_ancient_box (run->game, order->target)->centre),
          order->target);
      moot_ancient_charge (run, &march);
    }
  else if (obeys && (order->kind == MOOT_ANCIENT_ADVANCE || order->kind == MOOT_ANCIENT_WHEEL))
    move (run, order);
  else if (order->kind == MOOT_ANCIENT_SHOOT)
    moot_ancient_shoot (run, &order->pieces, order->target);
}

/* What @id does if it is given no order: it fights, charges if it must, or shoots. */
static void
act_unbidden (MootAncientRun *run, int id)
{
  const MootAncient *game = run->game;
  const MootPieceSet itself = moot_piece_set_of (id);
  const int opponent = moot_ancient_opponent (game, id);
  MootOrder charge;

  if (opponent != MOOT_NO_PIECE)
    moot_ancient_fight (run, id, opponent);
  if (!moot_ancient_is_ready (game, id))
    return;

  const int prey = moot_ancient_compulsion (game, id);

  if (prey == MOOT_NO_PIECE)
    {
      moot_ancient_shoot (run, &itself, MOOT_NO_PIECE);
      return;
    }

  const MootPieceSet compelled = moot_ancient_ready_and (game, TRUE);

  if (moot_ancient_find_charge (game, id, prey, &compelled, &charge, NULL))
    activate (run, &charge);
}

static void
start_turn (MootAncientRun *run, MootRole role)
{
  MootAncient *game = run->game;

  game->play.active = role;
  if (role == game->play.first)
    game->battle.board.turn++;
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      MootAncientUnit *unit = &game->units[id];

      unit->ordered = unit->fought = unit->alerted = unit->fired_on = FALSE;
    }
  moot_events_add (run->events, "turn", "role", role, "turn", game->battle.board.turn, NULL);
}

static void
beat (MootAncientRun *run, MootRole role, MootEnding ending)
{
  run->game->armies[role].beaten = TRUE;
  run->game->play.ending = ending;
  moot_events_add (run->events, moot_ending_names[ending], "role", role, NULL);
}

static void
end_turn (MootAncientRun *run)
{
  MootAncient *game = run->game;
  const MootRole next = moot_role_enemy (game->play.active);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    if (moot_ancient_losses (game, role) >= game->armies[role].breakpoint)
      beat (run, role, MOOT_ENDING_BROKEN);
    else if (moot_board_count (&game->battle.board, role, MOOT_PIECE_ON_FIELD) == 0)
      beat (run, role, MOOT_ENDING_WIPED_OUT);
  if (game->play.ending != MOOT_ENDING_NONE)
    return;
  if (next == game->play.first && game->battle.board.turn >= moot_ancient_tables (game)->turns)
    {
      game->play.ending = MOOT_ENDING_TURN_LIMIT;
      moot_events_add (run->events, "nightfall", NULL);
    }
  else
    start_turn (run, next);
}

static void
finish_turn (MootAncientRun *run)
{
  const MootPieceSet army = moot_board_army (&run->game->battle.board, run->game->play.active);
  MootAncientFile file;

  moot_ancient_from_right (run->game, &army, &file);
  for (int i = 0; i < file.count; i++)
    act_unbidden (run, file.ids[i]);
  end_turn (run);
}

static gboolean
has_more_to_do (const MootAncient *game)
{
  const MootBoard *board = &game->battle.board;

  for (int id = 0; id < board->n_pieces; id++)
    if (board->pieces[id].role == game->play.active
        && (moot_ancient_is_ready (game, id) || moot_ancient_opponent (game, id) != MOOT_NO_PIECE))
      return moot_board_count (board, moot_role_enemy (game->play.active), MOOT_PIECE_ON_FIELD) > 0;
  return FALSE;
}

/* The tags of one turn stay in view until the first order of the next. */
static void
forget_last_turn (MootAncient *game)
{
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (game->units[id].ordered)
      return;
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    game->units[id].deed = MOOT_ANCIENT_DID_NOTHING;
}

void
moot_ancient_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                    MootEvents *events)
{
  MootAncient *game = (MootAncient *) battle;
  MootAncientRun run = { game, chance, events };

  forget_last_turn (game);
  switch (order->kind)
    {
    case MOOT_ANCIENT_PLACE:
      moot_board_place (&battle->board, order);
      return;
    case MOOT_ANCIENT_BEGIN:
      start_turn (&run, game->play.first);
      return;
    case MOOT_ANCIENT_CONCEDE:
      beat (&run, order->option, MOOT_ENDING_CONCEDED);
      return;
    case MOOT_ANCIENT_END_TURN:
      finish_turn (&run);
      return;
    case MOOT_ANCIENT_FIGHT:
      moot_ancient_fight (&run, moot_piece_set_next (&order->pieces, 0), order->target);
      break;
    default:
      activate (&run, order);
    }
  if (!has_more_to_do (game))
    end_turn (&run);
}
