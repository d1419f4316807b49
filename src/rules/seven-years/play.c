#include "rules/seven-years/play.h"

#include "rules/seven-years/advance.h"
#include "rules/seven-years/assault.h"
#include "rules/seven-years/deploy.h"
#include "rules/seven-years/fire.h"
#include "rules/seven-years/losses.h"
#include "rules/seven-years/march.h"

MootPrompt
moot_syw_prompt (const MootBattle *battle)
{
  const MootSyw *game = moot_syw_of (battle);

  return (MootPrompt){ game->play.phase == MOOT_SYW_OVER, moot_syw_decider (game),
                       game->play.phase == MOOT_SYW_DEPLOYING };
}

static void
finish (MootSywAct *act, MootEnding ending)
{
  act->game->play.phase = MOOT_SYW_OVER;
  act->game->play.ending = ending;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    if (act->game->armies[role].beaten)
      moot_events_add (act->events, "beaten", "role", role, "ending", ending, NULL);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_events_add (act->events, "towns", "role", role, "count",
                     moot_syw_town_points (act->game, role), NULL);
}

static gboolean
finish_if_beaten (MootSywAct *act)
{
  MootEnding ending = MOOT_ENDING_NONE;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      MootSywArmy *army = &act->game->armies[role];

      army->beaten = army->elan == 0
                     || moot_board_count (&act->game->battle.board, role, MOOT_PIECE_ON_FIELD) == 0;
      if (army->beaten && ending != MOOT_ENDING_BROKEN)
        ending = army->elan == 0 ? MOOT_ENDING_BROKEN : MOOT_ENDING_WIPED_OUT;
    }
  if (ending != MOOT_ENDING_NONE)
    finish (act, ending);
  return ending != MOOT_ENDING_NONE;
}

static void
start_half (MootSyw *game, MootRole role)
{
  game->play = (MootSywPlay){ MOOT_SYW_MOVING, game->play.first, role };
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_syw_piece (game, id)->role == role)
      game->stands[id].moved = FALSE;
}

static void
start_bound (MootSywAct *act)
{
  act->game->battle.board.turn++;
  moot_events_add (act->events, "bound", "count", act->game->battle.board.turn, NULL);
  start_half (act->game, act->game->play.first);
}

/* Nobody is asked about a tie when the battle is ending anyway. */
static void
close_bound (MootSywAct *act)
{
  MootSyw *game = act->game;
  const gboolean last = game->battle.board.turn >= moot_syw_tables (game)->bounds;
  const gboolean asking =
      !last && game->armies[MOOT_ATTACKER].elan > 0 && game->armies[MOOT_DEFENDER].elan > 0;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    if (!moot_syw_take_losses (act, role, asking))
      {
        game->play.active = role;
        return;
      }
  if (finish_if_beaten (act))
    return;
  if (last)
    finish (act, MOOT_ENDING_TURN_LIMIT);
  else
    start_bound (act);
}

/* The last bound's values stay in view through the first move of the next. */
static void
sweep_heaps (MootSyw *game)
{
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    for (MootRole role = 0; role < MOOT_N_ROLES; role++)
      {
        MootSywHeap *heap = &game->heaps[area][role];

        heap->fresh = heap->valued = heap->unpaid = 0;
      }
}

static void
end_phase (MootSywAct *act)
{
  MootSyw *game = act->game;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    game->stands[id].fought = FALSE;
  if (game->play.phase == MOOT_SYW_MOVING || game->play.phase == MOOT_SYW_ASSAULTING)
    sweep_heaps (game);
  if (game->play.phase != MOOT_SYW_ASSAULTING)
    game->play.phase++;
  else if (game->play.active == game->play.first)
    start_half (game, moot_role_enemy (game->play.active));
  else
    {
      game->play.phase = MOOT_SYW_LOSING;
      moot_syw_value_markers (act);
      close_bound (act);
    }
}

static gboolean
has_work (const MootSywMap *map, int stand)
{
  const MootSyw *game = map->game;

  if (moot_syw_is_fire_phase (game))
    return moot_syw_can_fire (map, stand, MOOT_SYW_NO_AREA);
  if (!moot_syw_serves (game, stand, game->play.active))
    return FALSE;
  if (game->play.phase == MOOT_SYW_MOVING)
    return !game->stands[stand].moved;
  return moot_syw_best_assault (map, moot_syw_area_of (game, stand)) != MOOT_SYW_NO_AREA;
}

static gboolean
is_idle (const MootSywMap *map)
{
  if (map->game->play.phase < MOOT_SYW_MOVING || map->game->play.phase > MOOT_SYW_ASSAULTING)
    return FALSE;
  for (int id = 0; id < map->game->battle.board.n_pieces; id++)
    if (has_work (map, id))
      return FALSE;
  return TRUE;
}

static void
play_stands (MootSywAct *act, const MootOrder *order)
{
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    if (order->kind == MOOT_SYW_UNLIMBER)
      moot_syw_unlimber (act, id);
    else if (order->kind == MOOT_SYW_LIMBER)
      moot_syw_limber (act, id);
    else if (order->kind == MOOT_SYW_FIRE)
      moot_syw_fire (act, id, moot_syw_area_of (act->game, order->target));
    else
      moot_syw_lose (act, id);
}

static void
play_order (MootSywAct *act, const MootOrder *order)
{
  MootSyw *game = act->game;
  int moved = 0;

  switch ((MootSywOrderKind) order->kind)
    {
    case MOOT_SYW_PLACE:
      moot_syw_place (act, order);
      break;
    case MOOT_SYW_BEGIN:
      start_bound (act);
      break;
    case MOOT_SYW_MOVE:
      moved = moot_syw_march (act, order);
      break;
    case MOOT_SYW_ADVANCE:
      moved = moot_syw_advance (act);
      break;
    case MOOT_SYW_VOLLEY:
      moot_syw_volley (act);
      break;
    case MOOT_SYW_ASSAULT:
      moot_syw_assault (act, moot_syw_area_of (game, moot_piece_set_next (&order->pieces, 0)),
                        moot_syw_area_of (game, order->target));
      finish_if_beaten (act);
      break;
    case MOOT_SYW_STORM:
      moot_syw_storm (act);
      finish_if_beaten (act);
      break;
    case MOOT_SYW_TAKE_LOSSES:
      moot_syw_take_losses (act, game->play.active, FALSE);
      break;
    case MOOT_SYW_PASS:
      end_phase (act);
      break;
    case MOOT_SYW_CONCEDE:
      game->armies[order->option].beaten = TRUE;
      finish (act, MOOT_ENDING_CONCEDED);
      break;
    default:
      play_stands (act, order);
    }
  if (moved > 0)
    moot_events_add (act->events, "moved", "role", game->play.active, "count", moved, NULL);
}

void
moot_syw_apply (MootBattle *battle, const MootOrder *order, MootChance *chance, MootEvents *events)
{
  MootSywAct act;

  moot_syw_start_act (&act, (MootSyw *) battle, chance, events);
  play_order (&act, order);
  if (act.game->play.phase == MOOT_SYW_LOSING)
    close_bound (&act);
  while (is_idle (&act.map))
    end_phase (&act);
}

MootBattle *
moot_syw_try (const MootSyw *game, const MootOrder *order)
{
  MootBattle *after = moot_battle_copy (&game->battle);
  g_auto (MootChance) chance = { 0 };
  MootSywAct act;

  moot_syw_start_act (&act, (MootSyw *) after, &chance, NULL);
  play_order (&act, order);
  return after;
}
