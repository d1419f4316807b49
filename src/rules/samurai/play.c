/* Action cards, what men do with them, and the end. */
#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "battle/words.h"
#include "rules/samurai/parts.h"

#define DECK (MOOT_N_ROLES * MOOT_SAMURAI_CARDS)

MootPrompt
moot_samurai_prompt (const MootBattle *battle)
{
  const MootSamuraiPlay *play = &moot_samurai_of (battle)->play;
  const gboolean answering =
      play->phase == MOOT_SAMURAI_CHARGED_ARCHER || play->phase == MOOT_SAMURAI_OUTNUMBERED;

  return (MootPrompt){ play->phase == MOOT_SAMURAI_OVER,
                       answering ? moot_role_enemy (play->active) : play->active,
                       play->phase == MOOT_SAMURAI_DEPLOYING };
}

/* Points of Movement go round the cards: extra ones from the lowest, missing ones from the highest.
 */
int
moot_samurai_card (const MootSamurai *game, MootRole role, int card)
{
  const int points = game->bands[role].points[MOOT_RATING_MOVEMENT];
  const int share = points >= 0 ? (points + MOOT_SAMURAI_CARDS - 1 - card) / MOOT_SAMURAI_CARDS
                                : -((card - points) / MOOT_SAMURAI_CARDS);

  return MAX (moot_samurai_tables (game)->least_actions + card + share, 1);
}

int
moot_samurai_men_lost (const MootSamurai *game, MootRole role, int *limit)
{
  const MootBoard *board = &game->battle.board;
  const int lost = moot_board_count (board, role, MOOT_PIECE_DESTROYED)
                   + moot_board_count (board, role, MOOT_PIECE_LEFT);

  *limit = (lost + moot_board_count (board, role, MOOT_PIECE_ON_FIELD)) / 2 + 1;
  return lost;
}

static void
finish (MootSamurai *game, MootEnding ending)
{
  game->play.phase = MOOT_SAMURAI_OVER;
  game->play.ending = ending;
}

static void
judge (MootSamurai *game, MootEvents *events)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      int limit = 0;
      const char *why = moot_samurai_men_lost (game, role, &limit) >= limit ? "broken" : NULL;

      for (int id = 0; id < game->battle.board.n_pieces; id++)
        {
          const MootPiece *piece = moot_samurai_piece (game, id);

          if (piece->role == role && piece->general && piece->status == MOOT_PIECE_DESTROYED)
            why = "leaderless";
        }
      if (why == NULL || game->bands[role].beaten)
        continue;
      game->bands[role].beaten = TRUE;
      moot_events_add (events, why, "role", role, NULL);
      finish (game, MOOT_ENDING_BROKEN);
    }
}

static int
draw_from_deck (MootSamurai *game, MootChance *chance)
{
  const gboolean named = chance->rolls != NULL || chance->dice != NULL;
  const int all = (1 << MOOT_SAMURAI_CARDS) - 1;
  char faces[DECK][64] = { { 0 } };
  const char *names[DECK + 1] = { NULL };
  int counts[DECK];

  if (game->bands[MOOT_ATTACKER].drawn == all && game->bands[MOOT_DEFENDER].drawn == all)
    game->bands[MOOT_ATTACKER].drawn = game->bands[MOOT_DEFENDER].drawn = 0;
  for (int i = 0; i < DECK; i++)
    {
      const MootRole role = i / MOOT_SAMURAI_CARDS;

      counts[i] = (game->bands[role].drawn >> (i % MOOT_SAMURAI_CARDS) & 1) == 0;
      names[i] = faces[i];
      if (named)
        g_snprintf (faces[i], sizeof faces[i],
                    /* Translators: an action card, and the actions that it gives. */
                    role == MOOT_ATTACKER ? _ ("Attacker’s %d") : _ ("Defender’s %d"),
                    moot_samurai_card (game, role, i % MOOT_SAMURAI_CARDS));
    }
  return moot_chance_draw (chance, counts, names, _ ("Action card"));
}

static void
deal (MootSamurai *game, MootChance *chance, MootEvents *events)
{
  MootSamuraiPlay *play = &game->play;
  const int drawn = draw_from_deck (game, chance);

  play->phase = MOOT_SAMURAI_ACTING;
  play->pressing = FALSE;
  play->active = drawn / MOOT_SAMURAI_CARDS;
  play->card = moot_samurai_card (game, play->active, drawn % MOOT_SAMURAI_CARDS);
  game->bands[play->active].drawn |= 1 << (drawn % MOOT_SAMURAI_CARDS);
  game->battle.board.turn++;
  moot_events_add (events, "turn", "role", play->active, "turn", game->battle.board.turn, "actions",
                   play->card, NULL);
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      MootSamuraiMan *man = &game->men[id];
      const gboolean own = moot_samurai_piece (game, id)->role == play->active;
      const MootPieceSet enemies = moot_board_enemies_touching (&game->battle.board, id);

      man->actions = own && !man->cowed ? play->card : 0;
      man->cowed &= !own;
      man->asked = man->helpers = 0;
      man->foe = moot_piece_set_has (&enemies, man->foe - 1) ? man->foe : 0;
    }
}

static void
end_card (MootSamurai *game, MootChance *chance, MootEvents *events)
{
  moot_samurai_melee (game, chance, events);
  judge (game, events);
  if (game->play.phase == MOOT_SAMURAI_OVER)
    return;
  if (game->battle.board.turn >= moot_samurai_tables (game)->most_cards)
    finish (game, MOOT_ENDING_TURN_LIMIT);
  else
    deal (game, chance, events);
}

void
moot_samurai_travel (MootSamurai *game, int id, const MootTrip *trip)
{
  const int step = MAX (moot_samurai_type (game, id)->step, 1);
  const int cost = (trip->spent - MOOT_GRAZE + step - 1) / step;

  game->battle.board.pieces[id].box = trip->box;
  game->men[id].actions -= CLAMP (cost, 1, game->men[id].actions);
}

static void
ask_for_help (MootSamurai *game)
{
  game->play.phase = MOOT_SAMURAI_ACTING;
  if (moot_samurai_attacker_to_soak (game) == MOOT_NO_PIECE)
    return;
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_samurai_check_helper (game, id, NULL))
      game->play.phase = MOOT_SAMURAI_OUTNUMBERED;
}

static void
charge_home (MootSamurai *game, MootEvents *events)
{
  const int id = game->play.charger;
  const MootPace pace = moot_samurai_pace (game, id);
  MootTrip trip;

  if (moot_board_close_with (&game->battle.board, id, game->play.victim, &pace, &trip))
    moot_samurai_travel (game, id, &trip);
  moot_battle_note (&game->battle, events, "charged", id, game->play.victim);
  ask_for_help (game);
}

static void
charge (MootSamurai *game, int id, int target, MootEvents *events)
{
  game->play.charger = id;
  game->play.victim = target;
  if (moot_samurai_type (game, target)->range > 0 && moot_samurai_loading (game, target) == 0
      && !moot_samurai_is_engaged (game, target))
    game->play.phase = MOOT_SAMURAI_CHARGED_ARCHER;
  else
    charge_home (game, events);
}

static void
call (MootSamurai *game, int id, MootChance *chance, MootEvents *events)
{
  const int attacker = moot_samurai_attacker_to_soak (game);
  MootBox station;

  game->men[id].asked = TRUE;
  if (moot_samurai_test_morale (game, id, "answered", "hung-back", chance, events)
      && moot_board_find_station (&game->battle.board, id, attacker, &station))
    {
      game->battle.board.pieces[id].box = station;
      game->men[id].foe = attacker + 1;
      game->men[attacker].foe = id + 1;
      game->men[game->play.victim].helpers++;
      moot_battle_note (&game->battle, events, "soaked", id, attacker);
    }
  ask_for_help (game);
}

static void
act (MootSamurai *game, const MootOrder *order, int id, MootChance *chance, MootEvents *events)
{
  MootSamuraiMan *man = &game->men[id];
  const int loading = MIN (moot_samurai_loading (game, id), man->actions);

  if (order->kind == MOOT_SAMURAI_MOVE)
    {
      const MootTrip trip = moot_samurai_trip (game, id, order->point);

      moot_samurai_travel (game, id, &trip);
    }
  else if (order->kind == MOOT_SAMURAI_CHARGE)
    charge (game, id, order->target, events);
  else if (order->kind == MOOT_SAMURAI_SHOOT)
    {
      man->actions -= loading + 1;
      moot_samurai_shoot (game, id, order->target, chance, events);
    }
  else if (order->kind == MOOT_SAMURAI_LOAD)
    {
      man->actions -= loading;
      man->marks += loading;
    }
  else
    man->actions = 0;
}

static void
obey (MootSamurai *game, const MootOrder *order, MootChance *chance, MootEvents *events)
{
  MootSamuraiPlay *play = &game->play;
  const MootSamuraiPhase phase = play->phase;

  switch ((MootSamuraiOrderKind) order->kind)
    {
    case MOOT_SAMURAI_PLACE:
      moot_board_place (&game->battle.board, order);
      break;
    case MOOT_SAMURAI_SWITCH_CHART:
      play->chart = !play->chart;
      break;
    case MOOT_SAMURAI_SWITCH_HELPERS:
      play->one_helper = !play->one_helper;
      break;
    case MOOT_SAMURAI_BEGIN:
      deal (game, chance, events);
      break;
    case MOOT_SAMURAI_PRESS_ON:
      play->pressing = TRUE;
      break;
    case MOOT_SAMURAI_END_CARD:
      end_card (game, chance, events);
      break;
    case MOOT_SAMURAI_LOOSE:
    case MOOT_SAMURAI_DECLINE:
      play->phase = MOOT_SAMURAI_ACTING;
      if (phase == MOOT_SAMURAI_CHARGED_ARCHER
          && (order->kind == MOOT_SAMURAI_DECLINE
              || moot_samurai_shoot (game, play->victim, play->charger, chance, events)))
        charge_home (game, events);
      break;
    case MOOT_SAMURAI_CALL:
      call (game, order->target, chance, events);
      break;
    case MOOT_SAMURAI_CONCEDE:
      game->bands[order->option].beaten = TRUE;
      moot_events_add (events, "conceded", "role", order->option, NULL);
      finish (game, MOOT_ENDING_CONCEDED);
      return;
    default:
      MOOT_FOR_EACH_PIECE (id, &order->pieces)
        act (game, order, id, chance, events);
    }
  judge (game, events);
}

static gboolean
has_melee (const MootSamurai *game)
{
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_samurai_foe (game, id) != MOOT_NO_PIECE)
      return TRUE;
  return FALSE;
}

/* A spent card ends by itself, unless there are blows to strike: their odds are seen first. */
void
moot_samurai_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                    MootEvents *events)
{
  MootSamurai *game = (MootSamurai *) battle;

  obey (game, order, chance, events);
  while (game->play.phase == MOOT_SAMURAI_ACTING)
    {
      const int actor = moot_samurai_next_actor (game);

      if (actor != MOOT_NO_PIECE ? !game->play.pressing : has_melee (game))
        return;

      const MootOrder next = actor != MOOT_NO_PIECE ? moot_samurai_obvious (game, actor)
                                                    : (MootOrder){ .kind = MOOT_SAMURAI_END_CARD };

      obey (game, &next, chance, events);
    }
}
