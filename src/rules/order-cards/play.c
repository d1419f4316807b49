#include "rules/order-cards/play.h"

#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "rules/order-cards/activate.h"
#include "rules/order-cards/leader.h"
#include "rules/order-cards/plan.h"
#include "rules/order-cards/setup.h"
#include "rules/order-cards/tactics.h"
#include "rules/order-cards/unit.h"

MootPrompt
moot_oc_prompt (const MootBattle *battle)
{
  const MootOcPlay *play = &moot_oc_of (battle)->play;

  return (MootPrompt){ play->phase == MOOT_OC_OVER, play->active,
                       play->phase == MOOT_OC_DEPLOYING };
}

MootRole
moot_oc_winner (const MootOc *game)
{
  if (game->armies[MOOT_ATTACKER].beaten == game->armies[MOOT_DEFENDER].beaten)
    return MOOT_NOBODY;

  const MootRole other = game->armies[MOOT_ATTACKER].beaten ? MOOT_DEFENDER : MOOT_ATTACKER;
  const gboolean leaderless =
      moot_oc_piece (game, game->armies[other].leader)->status == MOOT_PIECE_DESTROYED;

  return leaderless && game->play.ending == MOOT_ENDING_BROKEN ? MOOT_NOBODY : other;
}

static void
finish (const MootOcRun *run, MootEnding ending)
{
  MootOc *game = run->game;

  game->play.phase = MOOT_OC_OVER;
  game->play.ending = ending;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    if (game->armies[role].beaten)
      moot_oc_note_word (moot_events_add (run->events,
                                          ending == MOOT_ENDING_CONCEDED ? "conceded" : "beaten",
                                          NULL),
                         "role", moot_role_names[role]);
  if (moot_oc_winner (game) == MOOT_NOBODY)
    moot_events_add (run->events, "drawn", NULL);
}

static void
deal (MootOc *game, MootRole role)
{
  const MootOcTables *tables = moot_oc_tables (game);
  const MootPieceSet units = moot_oc_units (game, role);
  const int cards = moot_piece_set_count (&units);
  MootOcArmy *army = &game->armies[role];
  const int points = army->points[MOOT_RATING_MOVEMENT];
  const int share =
      (int) moot_divide (cards, tables->change_one_in[moot_oc_commander (tables, points)])
      + points * tables->per_point[MOOT_RATING_MOVEMENT];

  army->change_cards = army->change_dealt = MIN (MAX (share, 1), cards);
  army->plain_cards = cards - army->change_cards;
  army->leader_moved = FALSE;
  MOOT_FOR_EACH_PIECE (id, &units)
    game->units[id].acted = FALSE;
}

static void
start_turn (const MootOcRun *run)
{
  const int turn = ++run->game->battle.board.turn;

  moot_events_add (run->events, "turn", "turn", turn, NULL);
  if (turn > 1)
    moot_oc_bring_on (run);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    deal (run->game, role);
}

static void
change_weather (const MootOcRun *run)
{
  MootOcPlay *play = &run->game->play;
  const int needs = moot_oc_tables (run->game)->rain_ends;

  if (play->mist > 0 && --play->mist == 0)
    moot_events_add (run->events, "mist-lifted", NULL);
  if (!play->rain)
    return;

  const int face = moot_chance_roll (run->chance, MOOT_OC_DIE, _ ("Whether the rain stops"));

  play->rain = face < needs;
  moot_events_add (run->events, play->rain ? "rain-fell" : "rain-stopped", "face", face, "needs",
                   needs, NULL);
}

static void
end_turn (const MootOcRun *run)
{
  MootOc *game = run->game;
  gboolean broken = FALSE;
  gboolean wiped_out = FALSE;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootPieceSet units = moot_oc_units (game, role);
      int limit = 0;
      const int unsound = moot_oc_count_unsound (game, role, &limit);

      game->armies[role].beaten = unsound >= limit;
      broken |= unsound >= limit;
      wiped_out |= unsound >= limit && moot_piece_set_count (&units) == 0;
    }
  if (broken)
    finish (run, wiped_out ? MOOT_ENDING_WIPED_OUT : MOOT_ENDING_BROKEN);
  else if (game->battle.board.turn >= moot_oc_tables (game)->turns)
    finish (run, MOOT_ENDING_TURN_LIMIT);
  else
    {
      change_weather (run);
      start_turn (run);
    }
}

static int
draw_from (MootChance *chance, const int *counts)
{
  const char *const cards[] = { _ ("Attacker’s plain card"), _ ("Attacker’s change card"),
                                _ ("Defender’s plain card"), _ ("Defender’s change card"), NULL };

  return moot_chance_draw (chance, counts, cards, _ ("The next activation card"));
}

/* A side with no unit left to act has its cards skipped. Returns: whether there was a card */
static gboolean
turn_card (const MootOcRun *run)
{
  MootOc *game = run->game;
  int counts[2 * MOOT_N_ROLES];
  int kinds = 0;
  int card = 0;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootPieceSet ready = moot_oc_ready (game, role);
      MootOcArmy *army = &game->armies[role];

      if (moot_piece_set_count (&ready) == 0)
        army->plain_cards = army->change_cards = 0;
      counts[card++] = army->plain_cards;
      counts[card++] = army->change_cards;
    }
  for (int i = 0; i < (int) G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      {
        kinds++;
        card = i;
      }
  if (kinds == 0)
    return FALSE;
  if (kinds > 1)
    card = draw_from (run->chance, counts);

  MootOcArmy *army = &game->armies[card / 2];

  game->play.active = card / 2;
  game->play.phase = card % 2 == 0 ? MOOT_OC_PLAIN_CARD : MOOT_OC_CHANGE_CARD;
  *(card % 2 == 0 ? &army->plain_cards : &army->change_cards) -= 1;
  return TRUE;
}

static void
carry_on (const MootOcRun *run)
{
  const int unit = moot_oc_next_unit (run->game);

  if (unit == MOOT_NO_PIECE)
    return;

  const MootOrder order = moot_oc_order (MOOT_OC_DO_ACT, unit, 0, 0);

  moot_oc_activate (run, &order);
}

/* A plain card plays itself if its side has asked for that, or if one idle unit is all it has. */
static gboolean
card_plays_itself (const MootOc *game)
{
  if (game->play.phase != MOOT_OC_PLAIN_CARD)
    return FALSE;

  const MootPieceSet ready = moot_oc_ready (game, game->play.active);

  return game->armies[game->play.active].hurried
         || (moot_piece_set_count (&ready) == 1
             && moot_oc_is_idle (game, moot_piece_set_next (&ready, 0)));
}

static void
next_card (const MootOcRun *run)
{
  while (run->game->play.phase != MOOT_OC_OVER)
    if (!turn_card (run))
      end_turn (run);
    else if (card_plays_itself (run->game))
      carry_on (run);
    else
      return;
}

static void
next_fate (const MootOcRun *run)
{
  if (moot_oc_ask_fate (run->game))
    return;
  start_turn (run);
  next_card (run);
}

static void
prepare (const MootOcRun *run, const MootOrder *order)
{
  if (order->kind == MOOT_OC_DO_PLACE)
    moot_board_place (&run->game->battle.board, order);
  else if (order->kind == MOOT_OC_DO_BEGIN)
    {
      moot_oc_roll_fates (run);
      next_fate (run);
    }
  else
    MOOT_FOR_EACH_PIECE (id, &order->pieces)
      {
        moot_oc_set_order (run->game, id, order->option);
        moot_oc_note_word (moot_oc_tell (run, "ordered", id), "order",
                           moot_oc_standing_names[order->option]);
      }
}

static void
play_card (const MootOcRun *run, const MootOrder *order)
{
  if (order->kind == MOOT_OC_DO_CARRY_ON)
    carry_on (run);
  else
    moot_oc_activate (run, order);
  next_card (run);
}

void
moot_oc_apply (MootBattle *battle, const MootOrder *order, MootChance *chance, MootEvents *events)
{
  MootOc *game = (MootOc *) battle;
  const MootOcRun run = { game, chance, events };

  switch (order->kind)
    {
    case MOOT_OC_DO_CONCEDE:
      game->armies[order->option].beaten = TRUE;
      finish (&run, MOOT_ENDING_CONCEDED);
      break;
    case MOOT_OC_DO_SWITCH_PLAIN:
      game->armies[order->option].hurried = !game->armies[order->option].hurried;
      if (card_plays_itself (game))
        play_card (&run, &(MootOrder){ .kind = MOOT_OC_DO_CARRY_ON });
      break;
    case MOOT_OC_DO_RIDE:
    case MOOT_OC_DO_JOIN:
    case MOOT_OC_DO_DETACH:
      moot_oc_move_leader (&run, order);
      break;
    default:
      if (game->play.phase == MOOT_OC_DEPLOYING)
        prepare (&run, order);
      else if (moot_oc_card_is_up (game))
        play_card (&run, order);
      else if (moot_oc_answer_fate (&run, order))
        next_fate (&run);
    }
}
