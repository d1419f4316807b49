/* What is legal, and why not. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/words.h"
#include "rules/samurai/parts.h"

static gboolean
refuse (const MootSamurai *game, int id, const char *pattern, GError **error)
{
  return error != NULL && moot_battle_refuse (&game->battle, id, _ (pattern), error);
}

/* Friends step aside for one another. */
MootPace
moot_samurai_pace (const MootSamurai *game, int id)
{
  return (MootPace){ moot_samurai_type (game, id)->step * game->men[id].actions, TRUE, 0,
                     moot_board_army (&game->battle.board, moot_samurai_piece (game, id)->role) };
}

MootTrip
moot_samurai_trip (const MootSamurai *game, int id, MootPoint shift)
{
  const MootPace pace = moot_samurai_pace (game, id);

  return moot_board_travel_round (&game->battle.board, id,
                                  moot_point_add (moot_samurai_piece (game, id)->box.centre, shift),
                                  &pace, NULL);
}

static int
apart (const MootSamurai *game, int a, int b)
{
  return moot_boxes_distance (&moot_samurai_piece (game, a)->box,
                              &moot_samurai_piece (game, b)->box);
}

/* The first helper takes the newcomer, and the second whoever is left. */
int
moot_samurai_attacker_to_soak (const MootSamurai *game)
{
  const int victim = game->play.victim;
  const int helpers = game->men[victim].helpers;
  MootPieceSet attackers = moot_board_enemies_touching (&game->battle.board, victim);

  MOOT_FOR_EACH_PIECE (id, &attackers)
    if (game->men[id].foe != 0 && game->men[id].foe != victim + 1)
      moot_piece_set_remove (&attackers, id);
  if (helpers >= (game->play.one_helper ? 1 : 2)
      || moot_piece_set_count (&attackers) < (helpers == 0 ? 2 : 1))
    return MOOT_NO_PIECE;
  return moot_piece_set_has (&attackers, game->play.charger) ? game->play.charger
                                                             : moot_piece_set_next (&attackers, 0);
}

static gboolean
check_free (const MootSamurai *game, int id, MootRole role, GError **error)
{
  if (moot_samurai_piece (game, id)->status != MOOT_PIECE_ON_FIELD)
    return refuse (game, id, N_ ("{stand} is no longer on the field"), error);
  if (moot_samurai_piece (game, id)->role != role)
    return refuse (game, id, N_ ("{stand} must wait for his own side’s turn"), error);
  return !moot_samurai_is_engaged (game, id)
         || refuse (game, id, N_ ("{stand} is locked in melee"), error);
}

gboolean
moot_samurai_check_helper (const MootSamurai *game, int id, GError **error)
{
  const int attacker = moot_samurai_attacker_to_soak (game);
  MootBox station;

  if (!check_free (game, id, moot_role_enemy (game->play.active), error))
    return FALSE;
  if (game->men[id].asked || game->men[id].cowed)
    return refuse (game, id, N_ ("{stand} will not come"), error);
  if (apart (game, id, game->play.victim) > moot_samurai_tables (game)->earshot + MOOT_GRAZE)
    return refuse (game, id, N_ ("{stand} is too far away to help"), error);
  return (attacker != MOOT_NO_PIECE
          && moot_board_find_station (&game->battle.board, id, attacker, &station))
         || refuse (game, id, N_ ("{stand} cannot get at the enemy"), error);
}

gboolean
moot_samurai_check_actor (const MootSamurai *game, int id, GError **error)
{
  if (moot_samurai_piece (game, id)->role == game->play.active && game->men[id].actions == 0)
    return refuse (game, id, N_ ("{stand} has no actions left on this card"), error);
  return check_free (game, id, game->play.active, error);
}

static gboolean
check_attack (const MootSamurai *game, const MootOrder *order, int id, GError **error)
{
  const MootPiece *target = moot_samurai_piece (game, order->target);
  const MootPace pace = moot_samurai_pace (game, id);
  MootTrip trip;

  if (target->role == game->play.active || target->status != MOOT_PIECE_ON_FIELD)
    return refuse (game, order->target, N_ ("{stand} is not an enemy on the field"), error);
  if (order->kind == MOOT_SAMURAI_CHARGE)
    return moot_board_close_with (&game->battle.board, id, order->target, &pace, &trip)
           || refuse (game, id, N_ ("{stand} cannot reach him on this card"), error);
  if (game->men[id].actions <= moot_samurai_loading (game, id))
    return refuse (game, id, N_ ("{stand} has too few actions to load and shoot"), error);
  if (apart (game, id, order->target) > moot_samurai_type (game, id)->range)
    return refuse (game, order->target, N_ ("{stand} is out of range"), error);
  return !moot_samurai_is_engaged (game, order->target)
         || moot_refuse (error, _ ("Nobody shoots into a melee"));
}

static gboolean
check_deed (const MootSamurai *game, const MootOrder *order, int id, GError **error)
{
  const gboolean needs_bow = order->kind == MOOT_SAMURAI_SHOOT || order->kind == MOOT_SAMURAI_LOAD;

  if (!moot_samurai_check_actor (game, id, error))
    return FALSE;
  if (needs_bow && moot_samurai_type (game, id)->range == 0)
    return refuse (game, id, N_ ("{stand} has no bow"), error);
  if (order->kind == MOOT_SAMURAI_LOAD)
    return moot_samurai_loading (game, id) > 0
           || refuse (game, id, N_ ("{stand} is already loaded"), error);
  if (order->kind != MOOT_SAMURAI_SHOOT && order->kind != MOOT_SAMURAI_CHARGE)
    return TRUE;
  return moot_piece_set_count (&order->pieces) == 1
             ? check_attack (game, order, id, error)
             : moot_refuse (error, _ ("Men attack one at a time"));
}

static gboolean
fits_phase (MootSamuraiOrderKind kind, MootSamuraiPhase phase)
{
  switch (kind)
    {
    case MOOT_SAMURAI_CONCEDE:
      return TRUE;
    case MOOT_SAMURAI_PLACE:
    case MOOT_SAMURAI_BEGIN:
    case MOOT_SAMURAI_SWITCH_CHART:
    case MOOT_SAMURAI_SWITCH_HELPERS:
      return phase == MOOT_SAMURAI_DEPLOYING;
    case MOOT_SAMURAI_LOOSE:
      return phase == MOOT_SAMURAI_CHARGED_ARCHER;
    case MOOT_SAMURAI_CALL:
      return phase == MOOT_SAMURAI_OUTNUMBERED;
    case MOOT_SAMURAI_DECLINE:
      return phase == MOOT_SAMURAI_CHARGED_ARCHER || phase == MOOT_SAMURAI_OUTNUMBERED;
    default:
      return phase == MOOT_SAMURAI_ACTING;
    }
}

gboolean
moot_samurai_check (const MootBattle *battle, const MootOrder *order, GError **error)
{
  const MootSamurai *game = moot_samurai_of (battle);
  const MootSamuraiPhase phase = game->play.phase;

  if (!fits_phase (order->kind, phase))
    return moot_refuse (error, "%s",
                        phase == MOOT_SAMURAI_DEPLOYING ? _ ("The battle has not begun")
                        : phase == MOOT_SAMURAI_ACTING
                            ? _ ("Not now: a side is playing its card")
                            : _ ("The man who is charged must answer first"));
  if (order->kind == MOOT_SAMURAI_PLACE)
    return moot_board_check_place (&battle->board, order, moot_samurai_tables (game)->zone, error);
  if (order->kind == MOOT_SAMURAI_CALL)
    return moot_samurai_check_helper (game, order->target, error);
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    if (!check_deed (game, order, id, error))
      return FALSE;
  return TRUE;
}
