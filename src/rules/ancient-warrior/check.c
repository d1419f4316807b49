#include "rules/ancient-warrior/check.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"

gboolean
moot_ancient_check_ready (const MootAncient *game, int id, GError **error)
{
  if (!moot_ancient_stands (game, id))
    return moot_refuse (error, _ ("That unit is no longer on the field"));
  if (moot_ancient_role (game, id) != game->play.active)
    return moot_refuse (error, _ ("It is the other army’s turn"));
  if (moot_ancient_in_melee (game, id))
    return moot_refuse (error, _ ("A unit in melee can only fight"));
  if (game->units[id].ordered)
    return moot_refuse (error, _ ("That unit has had its turn"));
  return TRUE;
}

static gboolean
is_compelled (const MootAncient *game, int id)
{
  return moot_ancient_compulsion (game, id) != MOOT_NO_PIECE;
}

MootPieceSet
moot_ancient_ready_and (const MootAncient *game, gboolean compelled)
{
  MootPieceSet ready = moot_ancient_ready (game);

  MOOT_FOR_EACH_PIECE (id, &ready)
    if (is_compelled (game, id) != compelled)
      moot_piece_set_remove (&ready, id);
  return ready;
}

static gboolean
check_units (const MootAncient *game, const MootOrder *order, GError **error)
{
  const int first = moot_piece_set_next (&order->pieces, 0);
  const gboolean unbidden = order->kind == MOOT_ANCIENT_CHARGE && is_compelled (game, first);

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      if (!moot_ancient_check_ready (game, id, error))
        return FALSE;
      if (is_compelled (game, id) != unbidden)
        return moot_refuse (
            error, _ ("Troops that must charge go by themselves, and take no other order"));
    }
  return TRUE;
}

static gboolean
check_group (const MootAncient *game, const MootPieceSet *pieces, const MootPieceSet *among,
             GError **error)
{
  const MootPieceSet group = moot_ancient_group (game, moot_piece_set_next (pieces, 0), among);

  MOOT_FOR_EACH_PIECE (id, pieces)
    if (!moot_piece_set_has (&group, id))
      return moot_refuse (
          error, _ ("One order goes to one group: units that touch and face the same way"));
  return TRUE;
}

static gboolean
check_rally (const MootAncient *game, const MootOrder *order, GError **error)
{
  const MootPieceSet army = moot_board_army (&game->battle.board, game->play.active);

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    if (!game->units[id].disordered)
      return moot_refuse (error, _ ("Only a disordered unit can rally"));
  return check_group (game, &order->pieces, &army, error);
}

static gboolean
check_shot (const MootAncient *game, const MootOrder *order, GError **error)
{
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    if (moot_ancient_type (game, id)->range == 0)
      return moot_refuse (error, _ ("These troops have nothing to shoot with"));
  if (game->units[order->target].fired_on)
    return moot_refuse (error, _ ("That unit has already been shot at this turn"));
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    if (moot_ancient_can_hit (game, id, order->target, moot_ancient_type (game, id)->range))
      return check_group (game, &order->pieces, &order->pieces, error);
  return moot_refuse (error, _ ("A target must be in range, in front, in sight and out of melee"));
}

static gboolean
check_fight (const MootAncient *game, const MootOrder *order, GError **error)
{
  const int id = moot_piece_set_next (&order->pieces, 0);
  const MootPieceSet contacts = moot_ancient_contacts (game, id);

  if (moot_piece_set_count (&order->pieces) > 1 || moot_ancient_role (game, id) != game->play.active
      || !moot_piece_set_has (&contacts, order->target))
    return moot_refuse (error,
                        _ ("A melee is between one of your units and an enemy that it touches"));
  if (game->units[id].fought || game->units[order->target].fought)
    return moot_refuse (error, _ ("That melee has been fought this turn"));
  if (moot_ancient_opponent (game, id) != order->target)
    return moot_refuse (error, _ ("A unit fights the rightmost enemy that it touches"));
  return TRUE;
}

static gboolean
check_activation (const MootAncient *game, const MootOrder *order, GError **error)
{
  MootAncientMarch march;

  if (!check_units (game, order, error))
    return FALSE;
  if ((order->kind == MOOT_ANCIENT_CHARGE || order->kind == MOOT_ANCIENT_SHOOT)
      && (!moot_ancient_stands (game, order->target)
          || moot_ancient_role (game, order->target) == game->play.active))
    return moot_refuse (error, _ ("Choose an enemy on the field"));
  switch (order->kind)
    {
    case MOOT_ANCIENT_HOLD:
      return TRUE;
    case MOOT_ANCIENT_RALLY:
      return check_rally (game, order, error);
    case MOOT_ANCIENT_SHOOT:
      return check_shot (game, order, error);
    case MOOT_ANCIENT_CHARGE:
      return check_group (game, &order->pieces, &order->pieces, error)
             && moot_ancient_plan_charge (game, &order->pieces, order->target, &march, error);
    default:
      return check_group (game, &order->pieces, &order->pieces, error)
             && moot_ancient_plan_move (game, order, &march, error);
    }
}

gboolean
moot_ancient_check (const MootBattle *battle, const MootOrder *order, GError **error)
{
  const MootAncient *game = moot_ancient_of (battle);
  const gboolean deploys = order->kind == MOOT_ANCIENT_PLACE || order->kind == MOOT_ANCIENT_BEGIN;

  if (order->kind == MOOT_ANCIENT_CONCEDE)
    return TRUE;
  if (deploys != (battle->board.turn == 0))
    return moot_refuse (error, "%s",
                        deploys ? _ ("The battle has begun") : _ ("The battle has not begun"));
  switch (order->kind)
    {
    case MOOT_ANCIENT_BEGIN:
    case MOOT_ANCIENT_END_TURN:
      return TRUE;
    case MOOT_ANCIENT_PLACE:
      if (game->armies[moot_ancient_role (game, moot_piece_set_next (&order->pieces, 0))].ambushed)
        return moot_refuse (error, _ ("An ambushed army fights as it was caught, in column"));
      return moot_board_check_place (&battle->board, order, moot_ancient_tables (game)->zone,
                                     error);
    case MOOT_ANCIENT_FIGHT:
      return check_fight (game, order, error);
    default:
      return check_activation (game, order, error);
    }
}

gboolean
moot_ancient_find_charge (const MootAncient *game, int id, int target, const MootPieceSet *among,
                          MootOrder *order, GError **error)
{
  MootPieceSet line = moot_ancient_group (game, id, among);
  MootPieceSet keen = moot_piece_set_of (id);

  MOOT_FOR_EACH_PIECE (other, &line)
    {
      MootBox end;

      if (moot_ancient_rush (game, other, moot_ancient_type (game, other)->move, &end)
          == MOOT_NO_PIECE)
        continue;

      const int second = moot_ancient_second (game, other);

      moot_piece_set_add (&keen, other);
      if (moot_piece_set_has (&line, second))
        moot_piece_set_add (&keen, second);
    }
  *order = (MootOrder){ moot_ancient_group (game, id, &keen), MOOT_ANCIENT_CHARGE, target };
  if (moot_piece_set_count (&order->pieces) > 1 && moot_ancient_check (&game->battle, order, NULL))
    return TRUE;
  order->pieces = moot_piece_set_of (id);
  return moot_ancient_check (&game->battle, order, error);
}
