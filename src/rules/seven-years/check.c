/* Whether an order is legal, and why not. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/words.h"
#include "rules/seven-years/assault.h"
#include "rules/seven-years/deploy.h"
#include "rules/seven-years/fire.h"
#include "rules/seven-years/losses.h"
#include "rules/seven-years/march.h"
#include "rules/seven-years/play.h"

#define IN(phase) (1U << (phase))
#define IN_FIRE (IN (MOOT_SYW_ENEMY_FIRING) | IN (MOOT_SYW_FIRING))

static gboolean
check_phase (const MootSyw *game, const MootOrder *order, GError **error)
{
  static const guint phases[] = {
    [MOOT_SYW_PLACE] = IN (MOOT_SYW_DEPLOYING),
    [MOOT_SYW_BEGIN] = IN (MOOT_SYW_DEPLOYING),
    [MOOT_SYW_MOVE] = IN (MOOT_SYW_MOVING),
    [MOOT_SYW_ADVANCE] = IN (MOOT_SYW_MOVING),
    [MOOT_SYW_UNLIMBER] = IN (MOOT_SYW_MOVING),
    [MOOT_SYW_LIMBER] = IN (MOOT_SYW_MOVING),
    [MOOT_SYW_FIRE] = IN_FIRE,
    [MOOT_SYW_VOLLEY] = IN_FIRE,
    [MOOT_SYW_ASSAULT] = IN (MOOT_SYW_ASSAULTING),
    [MOOT_SYW_STORM] = IN (MOOT_SYW_ASSAULTING),
    [MOOT_SYW_LOSE] = IN (MOOT_SYW_LOSING),
    [MOOT_SYW_TAKE_LOSSES] = IN (MOOT_SYW_LOSING),
    [MOOT_SYW_PASS] = IN (MOOT_SYW_MOVING) | IN_FIRE | IN (MOOT_SYW_ASSAULTING),
    [MOOT_SYW_CONCEDE] = G_MAXUINT,
  };
  static const char *const reasons[] = {
    [MOOT_SYW_DEPLOYING] = N_ ("The battle has not begun"),
    [MOOT_SYW_MOVING] = N_ ("This is the time to move: fire and assaults follow"),
    [MOOT_SYW_ENEMY_FIRING] = N_ ("This is the time to fire"),
    [MOOT_SYW_FIRING] = N_ ("This is the time to fire"),
    [MOOT_SYW_ASSAULTING] = N_ ("This is the time to assault"),
    [MOOT_SYW_LOSING] = N_ ("The bound’s losses must be taken first"),
  };

  return (phases[order->kind] & IN (game->play.phase)) != 0
         || moot_refuse (error, "%s", _ (reasons[game->play.phase]));
}

/* Each of these gives an untranslated reason with a place for the stand's name, or NULL. */
static const char *
fault_in_move (const MootSyw *game, MootSywOrderKind kind, int stand)
{
  const MootSywStand *state = &game->stands[stand];

  if (state->moved && !(kind == MOOT_SYW_UNLIMBER && moot_syw_can_deploy_late (game, stand)))
    return N_ ("{stand}: that stand has had its move");
  if (kind == MOOT_SYW_MOVE)
    return state->guns > 0 ? N_ ("{stand} must limber up before it can move") : NULL;
  if (moot_syw_type (game, stand)->arm != MOOT_SYW_ARTILLERY)
    return N_ ("{stand}: that stand has no guns");
  if (kind == MOOT_SYW_UNLIMBER)
    return state->guns > 0 ? N_ ("{stand} is already in action") : NULL;
  return state->guns == 0 ? N_ ("{stand} is already limbered") : NULL;
}

static const char *
fault_in_fire (const MootSywMap *map, int stand, int area)
{
  const MootSyw *game = map->game;
  const int range = moot_syw_type (game, stand)->range;

  if (moot_syw_can_fire (map, stand, area))
    return NULL;
  if (moot_syw_shots (game, stand) == 0)
    return range == 0 ? N_ ("{stand} cannot fire") : N_ ("{stand} must deploy before it can fire");
  if (game->stands[stand].fought)
    return N_ ("{stand}: that stand has fired");
  return moot_syw_steps (moot_syw_cell (moot_syw_area_of (game, stand)), moot_syw_cell (area))
                 > range
             ? N_ ("That is out of range of {stand}")
             : N_ ("{stand} cannot see past the ground between");
}

static const char *
fault_in_assault (const MootSyw *game, int stand, int area)
{
  if (moot_syw_type (game, stand)->arm == MOOT_SYW_ARTILLERY)
    return N_ ("Artillery cannot assault");
  if (game->stands[stand].fought)
    return N_ ("{stand}: that stand has made its assault");
  return moot_syw_steps (moot_syw_cell (moot_syw_area_of (game, stand)), moot_syw_cell (area)) != 1
             ? N_ ("{stand} can assault only an area that shares an edge with its own")
             : NULL;
}

static const char *
fault_in_stand (const MootSywMap *map, const MootOrder *order, int stand)
{
  const MootSyw *game = map->game;
  const int area = moot_syw_area_of (game, order->target);

  if (moot_syw_piece (game, stand)->status != MOOT_PIECE_ON_FIELD)
    return N_ ("{stand}: that stand is no longer on the field");
  if (moot_syw_piece (game, stand)->role != moot_syw_decider (game))
    return N_ ("{stand} must wait: it is the other side’s turn");
  if (order->kind == MOOT_SYW_FIRE)
    return fault_in_fire (map, stand, area);
  if (order->kind == MOOT_SYW_ASSAULT)
    return fault_in_assault (game, stand, area);
  if (order->kind != MOOT_SYW_LOSE)
    return fault_in_move (game, order->kind, stand);

  const MootPieceSet forfeits = moot_syw_forfeits (game, game->play.active);

  if (moot_piece_set_count (&order->pieces) > 1)
    return N_ ("Give up one stand at a time");
  return moot_piece_set_has (&forfeits, stand)
             ? NULL
             : N_ ("The loss must come from an area with the most casualty points");
}

static gboolean
check_stands (const MootSywMap *map, const MootOrder *order, GError **error)
{
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const char *fault = fault_in_stand (map, order, id);

      if (fault != NULL)
        return moot_battle_refuse (&map->game->battle, id, _ (fault), error);
    }
  return TRUE;
}

static gboolean
check_target (const MootSywMap *map, int target, GError **error)
{
  const MootRole enemy = moot_role_enemy (moot_syw_decider (map->game));

  return (moot_syw_serves (map->game, target, enemy)
          && map->at[moot_syw_area_of (map->game, target)].role == enemy)
         || moot_refuse (error, _ ("The target must be an area that the enemy holds"));
}

static gboolean
check_move (const MootSyw *game, const MootOrder *order, GError **error)
{
  if (moot_syw_moves_left (game) == 0)
    return moot_refuse (error, _ ("This army’s Movement is low: the rest must stand still"));

  g_autoptr (MootBattle) after = moot_syw_try (game, order);

  return moot_syw_of (after)->play.moved > game->play.moved
         || moot_refuse (error,
                         _ ("There is no room that way: an area holds two stands of one side"));
}

static gboolean
check_unlimber (const MootSyw *game, const MootOrder *order, GError **error)
{
  int late = 0;

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    late += game->stands[id].moved ? 1 : 0;
  return late <= moot_syw_hurries_left (game)
         || moot_refuse (error, _ ("Too few forced marches are left to deploy them all"));
}

static gboolean
check_assault (const MootSywMap *map, const MootOrder *order, GError **error)
{
  const MootOrder whole = moot_syw_assault_order (
      map, moot_syw_area_of (map->game, moot_piece_set_next (&order->pieces, 0)),
      moot_syw_area_of (map->game, order->target));

  return memcmp (&whole.pieces, &order->pieces, sizeof whole.pieces) == 0
         || moot_refuse (error, _ ("An assault is made by all the foot and horse of one area"));
}

static gboolean
check_storm (const MootSywMap *map, GError **error)
{
  for (int from = 0; from < MOOT_SYW_N_AREAS; from++)
    if (moot_syw_good_assault (map, from) != MOOT_SYW_NO_AREA)
      return TRUE;
  return moot_refuse (error, _ ("No assault is marked as worth making"));
}

gboolean
moot_syw_check (const MootBattle *battle, const MootOrder *order, GError **error)
{
  const MootSyw *game = moot_syw_of (battle);
  MootSywMap map;

  if (!check_phase (game, order, error))
    return FALSE;
  if (moot_piece_set_count (&order->pieces) == 0 && order->kind != MOOT_SYW_STORM)
    return TRUE;
  moot_syw_survey (&map, game);
  if (order->kind == MOOT_SYW_STORM)
    return check_storm (&map, error);
  if (order->kind == MOOT_SYW_PLACE)
    return moot_syw_check_place (&map, order, error);
  if (order->kind == MOOT_SYW_FIRE || order->kind == MOOT_SYW_ASSAULT)
    return check_stands (&map, order, error) && check_target (&map, order->target, error)
           && (order->kind == MOOT_SYW_FIRE || check_assault (&map, order, error));
  return check_stands (&map, order, error)
         && (order->kind != MOOT_SYW_UNLIMBER || check_unlimber (game, order, error))
         && (order->kind != MOOT_SYW_MOVE || check_move (game, order, error));
}
