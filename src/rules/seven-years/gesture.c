#include "rules/seven-years/gesture.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/words.h"
#include "rules/seven-years/assault.h"
#include "rules/seven-years/fire.h"
#include "rules/seven-years/losses.h"
#include "rules/seven-years/march.h"

static gboolean
is_ready (const MootSywMap *map, int stand)
{
  const MootSyw *game = map->game;

  if (game->play.phase == MOOT_SYW_DEPLOYING)
    return moot_syw_piece (game, stand)->status == MOOT_PIECE_ON_FIELD
           && !game->armies[moot_syw_piece (game, stand)->role].ambushed;
  if (moot_syw_is_fire_phase (game))
    return moot_syw_can_fire (map, stand, MOOT_SYW_NO_AREA);
  if (!moot_syw_serves (game, stand, game->play.active))
    return FALSE;
  if (game->play.phase == MOOT_SYW_MOVING)
    return !game->stands[stand].moved || moot_syw_can_deploy_late (game, stand);
  return game->play.phase == MOOT_SYW_ASSAULTING && !game->stands[stand].fought
         && moot_syw_type (game, stand)->arm != MOOT_SYW_ARTILLERY
         && moot_syw_best_assault (map, moot_syw_area_of (game, stand)) != MOOT_SYW_NO_AREA;
}

static void
gather (const MootSywMap *map, int area, MootRole role, MootPieceSet *body)
{
  gboolean grew = FALSE;

  if (area == MOOT_SYW_NO_AREA || map->at[area].role != role)
    return;
  for (int i = 0; i < map->at[area].count; i++)
    {
      const int stand = map->at[area].stands[i];

      if (moot_piece_set_has (body, stand) || !is_ready (map, stand)
          || (map->game->play.phase == MOOT_SYW_MOVING && map->game->stands[stand].moved))
        continue;
      moot_piece_set_add (body, stand);
      grew = TRUE;
    }
  for (int side = 0; side < MOOT_SYW_N_SIDES && grew && map->game->play.phase <= MOOT_SYW_MOVING;
       side++)
    gather (map, moot_syw_beside (area, side), role, body);
}

MootPieceSet
moot_syw_select (const MootBattle *battle, int piece)
{
  const MootSyw *game = moot_syw_of (battle);
  MootPieceSet body = { 0 };
  MootSywMap map;

  if (game->play.phase == MOOT_SYW_LOSING)
    {
      const MootPieceSet forfeits = moot_syw_forfeits (game, game->play.active);

      return moot_piece_set_has (&forfeits, piece) ? moot_piece_set_of (piece) : body;
    }
  moot_syw_survey (&map, game);
  if (!is_ready (&map, piece))
    return body;
  if (game->play.phase != MOOT_SYW_MOVING || !game->stands[piece].moved)
    gather (&map, moot_syw_area_of (game, piece), moot_syw_piece (game, piece)->role, &body);
  moot_piece_set_add (&body, piece);
  return body;
}

/* @order, for those of its stands that could each obey it. */
static MootOrder
narrow (const MootBattle *battle, MootOrder order)
{
  const MootPieceSet asked = order.pieces;

  MOOT_FOR_EACH_PIECE (id, &asked)
    {
      MootOrder single = order;

      single.pieces = moot_piece_set_of (id);
      if (!moot_battle_check (battle, &single, NULL))
        moot_piece_set_remove (&order.pieces, id);
    }
  return order;
}

static void
offer (const MootBattle *battle, MootActions *actions, MootActionKind kind, const char *label,
       MootOrder order)
{
  if (moot_battle_check (battle, &order, NULL))
    moot_actions_add (actions, kind, label, &order);
}

void
moot_syw_actions (const MootBattle *battle, const MootPieceSet *selection, MootActions *actions)
{
  const MootSyw *game = moot_syw_of (battle);
  const MootOrder pass = { .kind = MOOT_SYW_PASS };

  offer (battle, actions, MOOT_ACTION_PROCEED, _ ("Begin Battle"),
         (MootOrder){ .kind = MOOT_SYW_BEGIN });
  offer (battle, actions, MOOT_ACTION_PROCEED, _ ("Fire at Will"),
         (MootOrder){ .kind = MOOT_SYW_VOLLEY });
  offer (battle, actions, MOOT_ACTION_PROCEED, _ ("Lose the Weakest"),
         (MootOrder){ .kind = MOOT_SYW_TAKE_LOSSES });
  if (moot_syw_is_fire_phase (game))
    offer (battle, actions, MOOT_ACTION_MENU, _ ("Hold Fire"), pass);
  else
    offer (battle, actions, MOOT_ACTION_PROCEED,
           game->play.phase == MOOT_SYW_MOVING ? _ ("End Move") : _ ("End Turn"), pass);
  offer (battle, actions, MOOT_ACTION_SELECTION,
         game->play.moved > 0 ? _ ("Advance the Rest") : _ ("Advance All"),
         (MootOrder){ .kind = MOOT_SYW_ADVANCE });
  offer (battle, actions, MOOT_ACTION_SELECTION, _ ("Make Marked Assaults"),
         (MootOrder){ .kind = MOOT_SYW_STORM });
  offer (battle, actions, MOOT_ACTION_SELECTION, _ ("Deploy Guns"),
         narrow (battle, (MootOrder){ *selection, MOOT_SYW_UNLIMBER }));
  offer (battle, actions, MOOT_ACTION_SELECTION, _ ("Limber Up"),
         narrow (battle, (MootOrder){ *selection, MOOT_SYW_LIMBER }));
  offer (battle, actions, MOOT_ACTION_SELECTION, _ ("Lose This Stand"),
         (MootOrder){ *selection, MOOT_SYW_LOSE });
  moot_actions_add_concessions (actions, MOOT_SYW_CONCEDE);
}

/* Everything of the selection that bears on the target, or with no selection, of the army. */
static gboolean
aim_fire (const MootBattle *battle, const MootPieceSet *selection, int target, MootOrder *order,
          GError **error)
{
  MootOrder asked = { *selection, MOOT_SYW_FIRE, target };
  const gboolean chosen = moot_piece_set_count (selection) > 0;

  for (int id = 0; id < battle->board.n_pieces && !chosen; id++)
    moot_piece_set_add (&asked.pieces, id);
  *order = narrow (battle, asked);
  if (moot_piece_set_count (&order->pieces) > 0)
    return TRUE;
  return chosen ? moot_battle_check (battle, &asked, error)
                : moot_refuse (error, _ ("Nothing that has yet to fire bears on that area"));
}

/* From the adjacent area with the best odds, among those of the selection if there is one. */
static gboolean
aim_assault (const MootSyw *game, const MootPieceSet *selection, int target, MootOrder *order,
             GError **error)
{
  const int area = moot_syw_area_of (game, target);
  const gboolean chosen = moot_piece_set_count (selection) > 0;
  int most = G_MININT;
  MootSywMap map;

  moot_syw_survey (&map, game);
  *order = (MootOrder){ *selection, MOOT_SYW_ASSAULT, target };
  for (int side = 0; side < MOOT_SYW_N_SIDES; side++)
    {
      const int from = moot_syw_beside (area, side);

      if (from == MOOT_SYW_NO_AREA)
        continue;

      const MootPieceSet stormers = moot_syw_assault_order (&map, from, area).pieces;
      const MootPieceSet wanted = chosen ? moot_piece_set_both (&stormers, selection) : stormers;
      const int total = moot_syw_melee_tally (&map, from, area).total;

      if (moot_piece_set_count (&wanted) == 0 || total <= most)
        continue;
      order->pieces = stormers;
      most = total;
    }
  if (moot_piece_set_count (&order->pieces) == 0)
    return moot_refuse (error, _ ("No foot or horse that may still assault is next to that area"));
  return moot_battle_check (&game->battle, order, error);
}

static gboolean
aim (const MootSyw *game, const MootPieceSet *selection, int target, MootOrder *order,
     GError **error)
{
  if (moot_syw_is_fire_phase (game))
    return aim_fire (&game->battle, selection, target, order, error);
  if (game->play.phase == MOOT_SYW_ASSAULTING)
    return aim_assault (game, selection, target, order, error);
  *order = (MootOrder){ .kind = MOOT_SYW_VOLLEY };
  return moot_battle_check (&game->battle, order, error);
}

/* As much of the shift as fits. */
static gboolean
drag_into_place (const MootBattle *battle, MootOrder *order, GError **error)
{
  const MootOrder asked = *order;

  while (order->point.x != 0 || order->point.y != 0)
    {
      int *part = order->point.y != 0 ? &order->point.y : &order->point.x;

      if (moot_battle_check (battle, order, NULL))
        return TRUE;
      *part -= *part > 0 ? 1 : -1;
    }
  return moot_battle_check (battle, &asked, error);
}

/* Batteries stay behind when their division moves, and limber up if they alone are dragged. */
static gboolean
drag_to_move (const MootSyw *game, MootOrder *order, GError **error)
{
  const MootPieceSet asked = order->pieces;

  MOOT_FOR_EACH_PIECE (id, &asked)
    if (game->stands[id].guns > 0)
      moot_piece_set_remove (&order->pieces, id);
  if (moot_piece_set_count (&order->pieces) == 0)
    *order = (MootOrder){ asked, MOOT_SYW_LIMBER };
  return moot_battle_check (&game->battle, order, error);
}

gboolean
moot_syw_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                  GError **error)
{
  const MootSyw *game = moot_syw_of (battle);
  const MootPoint drag = moot_point_towards (gesture->from, gesture->to);
  const MootPoint shift = { (int) moot_divide (drag.x, MOOT_SYW_AREA_SIZE),
                            (int) moot_divide (drag.y, MOOT_SYW_AREA_SIZE) };
  const int under = moot_board_piece_at (&battle->board, gesture->to);

  if (gesture->kind == MOOT_GESTURE_CLICK)
    return aim (game, &gesture->selection, gesture->piece, order, error);
  if (game->play.phase > MOOT_SYW_MOVING && under != MOOT_NO_PIECE
      && moot_syw_piece (game, under)->role != moot_syw_decider (game))
    return aim (game, &gesture->selection, under, order, error);
  *order = (MootOrder){ gesture->selection, MOOT_SYW_MOVE, .point = shift };
  if (game->play.phase <= MOOT_SYW_MOVING && shift.x == 0 && shift.y == 0)
    return moot_refuse (error, _ ("Drag into another area"));
  if (game->play.phase != MOOT_SYW_DEPLOYING)
    return drag_to_move (game, order, error);
  order->kind = MOOT_SYW_PLACE;
  return drag_into_place (battle, order, error);
}
