#include "rules/ritter/check.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "rules/ritter/deploy.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/move.h"
#include "rules/ritter/words.h"

MootPrompt
moot_ritter_prompt (const MootBattle *battle)
{
  const MootRitterPlay *play = &moot_ritter_of (battle)->play;

  if (play->phase == MOOT_RITTER_OVER)
    return (MootPrompt){ .over = TRUE, .role = MOOT_NOBODY };
  return (MootPrompt){
    .role = play->phase == MOOT_RITTER_ROUT_OR_DIE ? moot_role_enemy (play->active) : play->active,
    .deploying = play->phase == MOOT_RITTER_DEPLOYING,
  };
}

/* The phase that an order belongs to, counting all of a turn as moving. */
static MootRitterPhase
phase_of (MootRitterOrderKind kind, MootRitterPhase now)
{
  switch (kind)
    {
    case MOOT_RITTER_PLACE:
    case MOOT_RITTER_FORM_UP:
    case MOOT_RITTER_BEGIN:
      return MOOT_RITTER_DEPLOYING;
    case MOOT_RITTER_ROUT:
    case MOOT_RITTER_DIE:
      return MOOT_RITTER_ROUT_OR_DIE;
    case MOOT_RITTER_PURSUE:
    case MOOT_RITTER_FOLLOW:
    case MOOT_RITTER_HOLD:
      return MOOT_RITTER_PURSUE_OR_HOLD;
    case MOOT_RITTER_CONCEDE:
    case MOOT_RITTER_SWITCH_ROUT:
    case MOOT_RITTER_SWITCH_PURSUIT:
      return now;
    default:
      return MOOT_RITTER_MOVING;
    }
}

gboolean
moot_ritter_check_moment (const MootRitter *game, MootRitterOrderKind kind, GError **error)
{
  const MootRitterPlay *play = &game->play;
  const MootRitterPhase now =
      play->phase == MOOT_RITTER_ATTACKING ? MOOT_RITTER_MOVING : play->phase;
  const MootRitterPhase wanted = phase_of (kind, now);

  if (now == MOOT_RITTER_OVER)
    return moot_refuse (error, _ ("The battle is over"));
  if (wanted == now)
    return TRUE;
  if (now == MOOT_RITTER_DEPLOYING)
    return moot_refuse (error, _ ("The battle has not begun"));
  if (wanted == MOOT_RITTER_DEPLOYING)
    return moot_refuse (error, _ ("The battle has already begun"));
  if (now == MOOT_RITTER_ROUT_OR_DIE)
    return moot_ritter_refuse (game, play->victim, _ ("{stand} must first rout or die"), error);
  if (now == MOOT_RITTER_PURSUE_OR_HOLD)
    return moot_ritter_refuse (game, play->striker, _ ("{stand} must first pursue or hold"), error);
  return moot_refuse (error, _ ("There is no kill to settle"));
}

static gboolean
check_reach (const MootRitter *game, int attacker, int defender, GError **error)
{
  static const char *const reasons[] = {
    [MOOT_RITTER_OUT_OF_RANGE] = N_ ("{stand} cannot shoot that far"),
    [MOOT_RITTER_OUT_OF_ARC] = N_ ("{stand} must face the target to shoot"),
    [MOOT_RITTER_OUT_OF_SIGHT] = N_ ("{stand} cannot shoot: something is in the way"),
  };
  const MootRitterReach reach = moot_ritter_reach (game, attacker, defender);

  if (reach >= MOOT_RITTER_IN_SIGHT)
    return TRUE;
  return moot_ritter_refuse (game, attacker,
                             moot_ritter_type (game, attacker)->range > 0
                                 ? _ (reasons[reach])
                                 : _ ("{stand} must be in contact, front to edge, to attack"),
                             error);
}

static gboolean
check_attack (const MootRitter *game, const MootOrder *order, GError **error)
{
  const int attacker = moot_piece_set_next (&order->pieces, 0);

  if (moot_piece_set_count (&order->pieces) > 1)
    return moot_refuse (error, _ ("One stand makes each attack"));
  if (!moot_ritter_check_own (game, attacker, error)
      || !moot_ritter_check_on_field (game, order->target, error))
    return FALSE;
  if (moot_ritter_piece (game, order->target)->role == game->play.active)
    return moot_refuse (error, _ ("A stand cannot attack its own side"));
  if (game->play.attacks == 0)
    return moot_refuse (error, _ ("There are no Killing attacks left this turn"));
  if (moot_ritter_piece (game, attacker)->routed)
    return moot_ritter_refuse (game, attacker, _ ("{stand} must be rallied first"), error);
  if (game->stands[attacker].attacked)
    return moot_ritter_refuse (game, attacker, _ ("{stand} already attacked this turn"), error);
  return check_reach (game, attacker, order->target, error);
}

static gboolean
check_follow (const MootRitter *game, const MootOrder *order, GError **error)
{
  const MootPoint whole = moot_ritter_pursuit (game);
  const MootPoint part = moot_point_limit (whole, moot_point_length (order->point));

  if (moot_ritter_piece (game, game->play.victim)->status != MOOT_PIECE_ON_FIELD)
    return moot_refuse (error, _ ("Only a router can be followed part of the way"));
  return (moot_point_length (part) > 0 && moot_point_within (part, order->point, MOOT_GRAZE))
         || moot_refuse (
             error, _ ("A pursuer goes straight ahead, for up to a move, and stops at any stand"));
}

/* The GM may have edited the field since the question was asked. */
static gboolean
check_rout (const MootRitter *game, GError **error)
{
  return moot_ritter_check_clear (
      game, moot_ritter_rout (game, game->play.striker, game->play.victim).obstacle, error);
}

gboolean
moot_ritter_check (const MootBattle *battle, const MootOrder *order, GError **error)
{
  const MootRitter *game = moot_ritter_of (battle);

  if (!moot_ritter_check_moment (game, order->kind, error))
    return FALSE;
  switch ((MootRitterOrderKind) order->kind)
    {
    case MOOT_RITTER_PLACE:
      return moot_ritter_check_place (game, order, error);
    case MOOT_RITTER_FORM_UP:
      return moot_ritter_check_form_up (game, order, error);
    case MOOT_RITTER_MOVE:
    case MOOT_RITTER_WHEEL:
    case MOOT_RITTER_RALLY:
    case MOOT_RITTER_REFORM:
    case MOOT_RITTER_MARCH_OFF:
      return moot_ritter_check_movement (game, order, error);
    case MOOT_RITTER_ATTACK:
      return check_attack (game, order, error);
    case MOOT_RITTER_ROUT:
      return check_rout (game, error);
    case MOOT_RITTER_FOLLOW:
      return check_follow (game, order, error);
    default:
      return TRUE;
    }
}
