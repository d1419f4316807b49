/* What is legal, and why not. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/words.h"
#include "rules/dark-ages/parts.h"

static gboolean
refuse (const MootDark *game, int id, const char *pattern, GError **error)
{
  return error != NULL && moot_battle_refuse (&game->battle, id, _ (pattern), error);
}

static gboolean
check_own (const MootDark *game, int id, GError **error)
{
  if (moot_dark_piece (game, id)->status != MOOT_PIECE_ON_FIELD)
    return refuse (game, id, N_ ("{stand}: out of the battle"), error);
  return moot_dark_piece (game, id)->role == moot_dark_decider (game)
         || refuse (game, id, N_ ("{stand} must wait: this is the other side’s phase"), error);
}

static gboolean
check_free (const MootDark *game, int id, GError **error)
{
  return check_own (game, id, error)
         && (!moot_dark_is_engaged (game, id)
             || refuse (game, id, N_ ("{stand}: locked in melee"), error));
}

gboolean
moot_dark_check_mover (const MootDark *game, int id, GError **error)
{
  if (game->units[id].acted)
    return refuse (game, id, N_ ("{stand} already acted in this phase"), error);
  return check_free (game, id, error);
}

static gboolean
check_enemy (const MootDark *game, int target, GError **error)
{
  if (moot_dark_type (game, target)->commander)
    return moot_refuse (error, _ ("A commander cannot be attacked"));
  return (moot_dark_is_unit (game, target)
          && moot_dark_piece (game, target)->role != moot_dark_decider (game))
         || refuse (game, target, N_ ("{stand}: not an enemy on the field"), error);
}

static gboolean
check_charge (const MootDark *game, int id, int target, GError **error)
{
  const MootPace pace = moot_dark_pace (game, id);
  MootTrip trip;

  if (moot_dark_type (game, id)->commander)
    return moot_refuse (error, _ ("A commander fights only through his units"));
  return moot_board_close_with (&game->battle.board, id, target, &pace, &trip)
         || refuse (game, id, N_ ("{stand} cannot reach that enemy"), error);
}

static gboolean
check_form (const MootDark *game, int id, MootDarkFormation formation, GError **error)
{
  MootBoard board = game->battle.board;
  const MootPieceSet itself = moot_piece_set_of (id);

  if (!check_free (game, id, error))
    return FALSE;
  if (moot_dark_type (game, id)->commander || game->units[id].formation == formation)
    return refuse (game, id, N_ ("{stand}: no change of formation to make"), error);
  if (game->units[id].used > MOOT_DARK_WHOLE_MOVE / 2)
    return refuse (game, id, N_ ("{stand}: changing formation takes half a move, and less is left"),
                   error);
  board.pieces[id].box = moot_dark_formed_box (game, id, formation);

  const MootPieceSet met = moot_board_enemies_touching (&board, id);

  return (moot_board_find_overlap (&board, &board.pieces[id].box, &itself).kind
              == MOOT_OBSTACLE_NONE
          && moot_piece_set_count (&met) == 0)
         || refuse (game, id, N_ ("{stand}: no room to change formation here"), error);
}

static gboolean
check_shot (const MootDark *game, int id, int target, GError **error)
{
  const int range = moot_dark_type (game, id)->range;

  if (range == 0)
    return refuse (game, id, N_ ("{stand} cannot shoot: only archers do"), error);
  if (game->units[id].formation == MOOT_DARK_COLUMN)
    return refuse (game, id, N_ ("{stand} cannot shoot from march column"), error);
  if (moot_dark_inches (game, id, target) * MOOT_UNIT > range)
    return refuse (game, target, N_ ("{stand}: out of range"), error);
  return moot_dark_check_mover (game, id, error)
         && (!moot_dark_is_engaged (game, target)
             || moot_refuse (error, _ ("Nobody shoots into a melee")));
}

static gboolean
check_interdiction (const MootDark *game, int id, int charger, GError **error)
{
  const int reach = moot_dark_tables (game)->reach;
  MootBox station;

  if (!moot_dark_type (game, id)->cavalry)
    return refuse (game, id, N_ ("{stand} cannot interdict: only cavalry does"), error);
  if (!game->units[charger].charged || !moot_dark_is_engaged (game, charger))
    return refuse (game, charger,
                   N_ ("{stand}: only an enemy that has just made contact can be interdicted"),
                   error);
  if (!moot_dark_check_mover (game, id, error))
    return FALSE;
  if (moot_dark_inches (game, id, charger) > reach)
    return moot_refuse (error, _ ("Cavalry cannot interdict from more than %d inches away"), reach);
  return moot_board_find_station (&game->battle.board, id, charger, &station)
         || refuse (game, charger, N_ ("There is no room to get at {stand}"), error);
}

int
moot_dark_find_melee (const MootDark *game, int id, int enemy)
{
  for (int i = 0; i < game->play.n_melees; i++)
    if (game->melees[i].unit == id && game->melees[i].enemy == enemy)
      return i;
  return -1;
}

static gboolean
check_piece (const MootDark *game, const MootOrder *order, int id, GError **error)
{
  switch ((MootDarkOrderKind) order->kind)
    {
    case MOOT_DARK_FORM:
      return check_form (game, id, order->option, error);
    case MOOT_DARK_SHOOT:
      return check_shot (game, id, order->target, error);
    case MOOT_DARK_INTERDICT:
      return check_interdiction (game, id, order->target, error);
    case MOOT_DARK_MELEE:
      return check_own (game, id, error)
             && (moot_dark_find_melee (game, id, order->target) >= 0
                 || refuse (game, id, N_ ("{stand}: no melee to fight with that enemy"), error));
    default:
      return moot_dark_check_mover (game, id, error)
             && (order->kind != MOOT_DARK_CHARGE || check_charge (game, id, order->target, error));
    }
}

static gboolean
check_phase (const MootDark *game, MootDarkOrderKind kind, GError **error)
{
  static const char *const hindrances[] = {
    [MOOT_DARK_DEPLOYING] = N_ ("The battle has not begun"),
    [MOOT_DARK_MOVING] = N_ ("Not now: this is the movement phase"),
    [MOOT_DARK_SHOOTING] = N_ ("Not now: this is the shooting phase"),
    [MOOT_DARK_INTERDICTING] = N_ ("Not now: cavalry may interdict, and nothing else moves"),
    [MOOT_DARK_FIGHTING] = N_ ("Not now: this is the melee phase"),
  };
  static const MootDarkPhase phases[] = {
    [MOOT_DARK_MOVE] = MOOT_DARK_MOVING,    [MOOT_DARK_CHARGE] = MOOT_DARK_MOVING,
    [MOOT_DARK_HOLD] = MOOT_DARK_MOVING,    [MOOT_DARK_FORM] = MOOT_DARK_MOVING,
    [MOOT_DARK_SHOOT] = MOOT_DARK_SHOOTING, [MOOT_DARK_INTERDICT] = MOOT_DARK_INTERDICTING,
    [MOOT_DARK_MELEE] = MOOT_DARK_FIGHTING,
  };
  const MootDarkPhase now = game->play.phase;

  if (kind == MOOT_DARK_CONCEDE
      || (kind == MOOT_DARK_NEXT ? now != MOOT_DARK_DEPLOYING : now == phases[kind]))
    return TRUE;
  return moot_refuse (error, "%s", _ (hindrances[now]));
}

gboolean
moot_dark_check (const MootBattle *battle, const MootOrder *order, GError **error)
{
  const MootDark *game = moot_dark_of (battle);
  const MootOrderKind *kind = &battle->rules->set->orders[order->kind];
  const gboolean aimed = (kind->takes & MOOT_TAKES_TARGET) != 0;

  if (!check_phase (game, order->kind, error))
    return FALSE;
  if (order->kind == MOOT_DARK_PLACE)
    return moot_board_check_place (&battle->board, order, moot_dark_tables (game)->zone, error);
  if ((aimed || order->kind == MOOT_DARK_FORM) && moot_piece_set_count (&order->pieces) != 1)
    return moot_refuse (error, _ ("That order is for one unit at a time"));
  if (aimed && !check_enemy (game, order->target, error))
    return FALSE;
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    if (!check_piece (game, order, id, error))
      return FALSE;
  return TRUE;
}

MootOrder
moot_dark_attack_order (const MootDark *game, int id, int target)
{
  static const MootDarkOrderKind kinds[MOOT_DARK_OVER + 1] = {
    [MOOT_DARK_DEPLOYING] = MOOT_DARK_CHARGE, [MOOT_DARK_MOVING] = MOOT_DARK_CHARGE,
    [MOOT_DARK_SHOOTING] = MOOT_DARK_SHOOT,   [MOOT_DARK_INTERDICTING] = MOOT_DARK_INTERDICT,
    [MOOT_DARK_FIGHTING] = MOOT_DARK_MELEE,   [MOOT_DARK_OVER] = MOOT_DARK_MELEE,
  };

  return (MootOrder){ .pieces = moot_piece_set_of (id),
                      .kind = kinds[game->play.phase],
                      .target = target };
}

/* Above zero if the attack can come to anything. */
static int
promise (const MootDark *game, int id, int target)
{
  if (game->play.phase == MOOT_DARK_SHOOTING)
    return moot_dark_damage (game, moot_dark_shot_tally (game, id, target).total + 10);
  if (game->play.phase == MOOT_DARK_INTERDICTING)
    return moot_dark_interdiction_tally (game, id, target).total;
  return 1;
}

int
moot_dark_best_target (const MootDark *game, int id)
{
  const MootDarkType *type = moot_dark_type (game, id);
  int best = MOOT_NO_PIECE;
  int most = 0;

  if (game->play.phase == MOOT_DARK_SHOOTING
          ? type->range == 0
          : game->play.phase == MOOT_DARK_INTERDICTING && !type->cavalry)
    return MOOT_NO_PIECE;

  const MootPieceSet enemies = moot_dark_units (game, moot_role_enemy (moot_dark_decider (game)));

  MOOT_FOR_EACH_PIECE (target, &enemies)
    {
      const MootOrder order = moot_dark_attack_order (game, id, target);

      if (check_piece (game, &order, id, NULL) && promise (game, id, target) > most)
        {
          most = promise (game, id, target);
          best = target;
        }
    }
  return best;
}
