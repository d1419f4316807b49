#include "rules/order-cards/check.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/space.h"
#include "rules/order-cards/bucket.h"
#include "rules/order-cards/leader.h"
#include "rules/order-cards/plan.h"
#include "rules/order-cards/words.h"

/* @why is marked for translation, and may name the {stand} and its {order}. */
static gboolean
refuse (const MootOc *game, int unit, const char *why, GError **error)
{
  g_autofree char *words = error != NULL ? moot_oc_say (game, _ (why), unit, unit) : NULL;

  return moot_refuse (error, "%s", words);
}

static gboolean
check_on_field (const MootOc *game, int id, GError **error)
{
  return moot_oc_piece (game, id)->status == MOOT_PIECE_ON_FIELD
         || refuse (game, id, N_ ("{stand}: not on the field"), error);
}

static gboolean
check_unit (const MootOc *game, int id, GError **error)
{
  return check_on_field (game, id, error)
         && (!moot_oc_is_leader (game, id)
             || moot_refuse (error,
                             _ ("A leader on his own takes no orders and cannot be attacked")));
}

static gboolean
check_own_card (const MootOc *game, int id, GError **error)
{
  return moot_oc_piece (game, id)->role == game->play.active
         || refuse (game, id, N_ ("{stand} must wait: this is the other side’s card"), error);
}

gboolean
moot_oc_check_ready (const MootOc *game, int unit, GError **error)
{
  return check_unit (game, unit, error) && check_own_card (game, unit, error)
         && (!game->units[unit].acted
             || refuse (game, unit, N_ ("{stand}: already activated this turn"), error));
}

static gboolean
check_enemy (const MootOc *game, int unit, int target, GError **error)
{
  return check_unit (game, target, error)
         && (moot_oc_piece (game, target)->role != moot_oc_piece (game, unit)->role
             || moot_refuse (error, _ ("The target must be an enemy")));
}

int
moot_oc_deviation (const MootOc *game, int unit, MootPoint way)
{
  const MootPoint ahead =
      moot_point_towards (moot_oc_piece (game, unit)->box.centre, moot_oc_destination (game, unit));

  return moot_angle_between (moot_point_bearing (ahead), moot_point_bearing (way));
}

static gboolean
check_heading (const MootOc *game, int unit, MootPoint way, GError **error)
{
  return ABS (moot_oc_deviation (game, unit, way)) <= moot_oc_tables (game)->arc
         || refuse (game, unit,
                    N_ ("{stand}: on {order} toward another target, until a change card comes"),
                    error);
}

static gboolean
check_steer (const MootOc *game, int unit, MootPoint way, GError **error)
{
  const MootOcStanding order = game->units[unit].order;

  if (moot_oc_in_melee (game, unit))
    return refuse (game, unit, N_ ("{stand}: in melee, and can leave it only on Withdraw or Flee"),
                   error);
  if (moot_oc_retreats (order))
    return refuse (game, unit, N_ ("{stand}: on {order}, and cannot be steered"), error);
  if (moot_oc_advances (order))
    return check_heading (game, unit, way, error);
  return order == MOOT_OC_MOVE_AND_FIRE
         || refuse (game, unit, N_ ("{stand}: on {order}, and needs a change card to move"), error);
}

static gboolean
check_shot (const MootOc *game, const MootOrder *order, GError **error)
{
  const int unit = moot_oc_subject (order);

  if (moot_oc_range (game, unit, FALSE) == 0)
    return refuse (game, unit, N_ ("{stand}: nothing to shoot with, or the powder is wet"), error);
  if (moot_oc_in_melee (game, order->target))
    return moot_refuse (error, _ ("There is no shooting into a melee"));

  g_autoptr (MootBattle) trial = moot_battle_copy (&game->battle);

  moot_oc_instruct ((MootOc *) trial, order);
  return moot_oc_plan (moot_oc_of (trial), unit, NULL).foe == order->target
         || refuse (game, unit, N_ ("{stand}: that is out of range on {order}"), error);
}

static gboolean
check_attack (const MootOc *game, const MootOrder *order, GError **error)
{
  const int unit = moot_oc_subject (order);
  const MootOcStanding standing = game->units[unit].order;
  const MootBox *box = &moot_oc_piece (game, unit)->box;
  const MootPieceSet foes = moot_oc_foes_at (game, unit, box);

  if (!check_enemy (game, unit, order->target, error))
    return FALSE;
  if (!moot_oc_retreats (standing) && moot_piece_set_count (&foes) > 0)
    return moot_piece_set_has (&foes, order->target)
           || refuse (game, unit, N_ ("{stand}: in melee with another enemy"), error);
  if (moot_oc_advances (standing))
    return check_heading (
        game, unit,
        moot_point_towards (box->centre, moot_oc_piece (game, order->target)->box.centre), error);
  if (moot_oc_shoots (standing))
    return check_shot (game, order, error);
  return refuse (game, unit, N_ ("{stand}: on {order}, and needs a change card to attack"), error);
}

static gboolean
check_new_order (const MootOc *game, int unit, MootOcStanding order, GError **error)
{
  if (order == MOOT_OC_FALTER)
    return moot_refuse (error, _ ("Nobody is ordered to falter"));
  if (game->units[unit].order == MOOT_OC_FLEE)
    return refuse (game, unit, N_ ("{stand}: fleeing, and past taking orders"), error);
  if (order != MOOT_OC_STAND && !moot_oc_retreats (order) && moot_oc_in_melee (game, unit))
    return refuse (game, unit, N_ ("{stand}: in melee, and can only Stand, Withdraw or Flee"),
                   error);
  return TRUE;
}

static gboolean
check_change (const MootOc *game, const MootOrder *order, GError **error)
{
  const MootBoard *board = &game->battle.board;
  const int unit = moot_oc_subject (order);
  const MootPoint place = moot_point_add (board->pieces[unit].box.centre, order->point);

  if (game->play.phase != MOOT_OC_CHANGE_CARD)
    return moot_refuse (error, _ ("Only a change card lets a unit change its order"));
  if (place.x < 0 || place.y < 0 || place.x > board->width || place.y > board->depth)
    return moot_refuse (error, _ ("That is off the field"));
  return check_new_order (game, unit, moot_oc_order_asked (order), error)
         && (order->kind == MOOT_OC_DO_MARCH || order->target == unit
             || check_enemy (game, unit, order->target, error));
}

static gboolean
check_opening_orders (const MootOc *game, const MootOrder *order, GError **error)
{
  if (moot_oc_retreats (order->option))
    return moot_refuse (error, _ ("The battle has not begun"));
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      if (!check_unit (game, id, error) || !check_new_order (game, id, order->option, error))
        return FALSE;
      if (game->armies[moot_oc_piece (game, id)->role].ambushed)
        return moot_refuse (error, _ ("An ambushed army starts on Stand"));
    }
  return TRUE;
}

static gboolean
check_join (const MootOc *game, int post, int unit, GError **error)
{
  if (!check_unit (game, unit, error))
    return FALSE;
  if (unit == post)
    return refuse (game, unit, N_ ("The leader is already with {stand}"), error);
  return game->play.phase == MOOT_OC_DEPLOYING
         || moot_boxes_distance (&moot_oc_piece (game, post)->box, &moot_oc_piece (game, unit)->box)
                <= moot_oc_tables (game)->leader_move
         || refuse (game, unit, N_ ("The leader cannot reach {stand} in one move"), error);
}

static gboolean
check_leader (const MootOc *game, const MootOrder *order, GError **error)
{
  const int subject = moot_oc_subject (order);
  const MootRole role = moot_oc_piece (game, subject)->role;
  const int post = moot_oc_leader_post (game, role);
  MootBox place;

  if (post == MOOT_NO_PIECE)
    return moot_refuse (error, _ ("This army has lost its leader"));
  if (game->play.phase != MOOT_OC_DEPLOYING && !check_own_card (game, subject, error))
    return FALSE;
  if (game->armies[role].leader_moved)
    return moot_refuse (error, _ ("The leader has already moved this turn"));

  if (order->kind == MOOT_OC_DO_JOIN)
    return check_join (game, post, subject, error);
  if (subject != post || moot_oc_is_leader (game, post) != (order->kind == MOOT_OC_DO_RIDE))
    return moot_refuse (error, _ ("A leader first leaves his unit, and then rides"));
  return order->kind == MOOT_OC_DO_RIDE || moot_oc_find_place_beside (game, post, &place)
         || moot_refuse (error, _ ("There is no room to stand there"));
}

static gboolean
check_fate (const MootOc *game, const MootOrder *order, GError **error)
{
  const MootOcPlay *play = &game->play;
  const int unit = moot_oc_subject (order);

  if (order->kind == MOOT_OC_DO_CARRY_ON)
    return TRUE;
  if (order->kind == MOOT_OC_DO_SHIFT && play->phase == MOOT_OC_SHIFTING_UNIT)
    return check_unit (game, unit, error)
           && (moot_oc_piece (game, unit)->role == play->fated
               || moot_refuse (error, _ ("This fate card moves a unit of the other army")));
  if (order->kind == MOOT_OC_DO_PICK_GROUND && play->phase == MOOT_OC_PICKING_GROUND)
    return order->option < play->features || moot_refuse (error, _ ("There is no such terrain"));
  if (order->kind == MOOT_OC_DO_SHIFT_GROUND && play->phase == MOOT_OC_SHIFTING_GROUND)
    return moot_point_within (order->point, (MootPoint){ 0, 0 }, moot_oc_tables (game)->fate_shift)
           || moot_refuse (error, _ ("The fate card does not move it so far"));
  return moot_refuse (error, _ ("Play the fate card first"));
}

static gboolean
check_deployment (const MootOc *game, const MootOrder *order, GError **error)
{
  switch (order->kind)
    {
    case MOOT_OC_DO_PLACE:
      return moot_board_check_place (&game->battle.board, order, moot_oc_tables (game)->zone,
                                     error);
    case MOOT_OC_DO_BEGIN:
      return TRUE;
    case MOOT_OC_DO_CHANGE:
      return check_opening_orders (game, order, error);
    case MOOT_OC_DO_JOIN:
    case MOOT_OC_DO_DETACH:
      return check_leader (game, order, error);
    default:
      return moot_refuse (error, _ ("The battle has not begun"));
    }
}

static gboolean
check_card (const MootOc *game, const MootOrder *order, GError **error)
{
  const int unit = moot_oc_subject (order);

  switch (order->kind)
    {
    case MOOT_OC_DO_CARRY_ON:
      return TRUE;
    case MOOT_OC_DO_ACT:
      return moot_oc_check_ready (game, unit, error);
    case MOOT_OC_DO_STEER:
      return moot_oc_check_ready (game, unit, error)
             && check_steer (game, unit, order->point, error);
    case MOOT_OC_DO_ATTACK:
      return moot_oc_check_ready (game, unit, error) && check_attack (game, order, error);
    case MOOT_OC_DO_CHANGE:
    case MOOT_OC_DO_MARCH:
      return moot_oc_check_ready (game, unit, error) && check_change (game, order, error);
    case MOOT_OC_DO_RIDE:
    case MOOT_OC_DO_JOIN:
    case MOOT_OC_DO_DETACH:
      return check_leader (game, order, error);
    default:
      return moot_refuse (error, _ ("The battle has already begun"));
    }
}

gboolean
moot_oc_check (const MootBattle *battle, const MootOrder *order, GError **error)
{
  const MootOc *game = moot_oc_of (battle);
  const gboolean deploying = game->play.phase == MOOT_OC_DEPLOYING;
  const gboolean for_many =
      deploying && (order->kind == MOOT_OC_DO_PLACE || order->kind == MOOT_OC_DO_CHANGE);

  if (order->kind == MOOT_OC_DO_CONCEDE || order->kind == MOOT_OC_DO_SWITCH_PLAIN)
    return TRUE;
  if (!for_many && moot_piece_set_count (&order->pieces) > 1)
    return moot_refuse (error, _ ("A card is for one unit"));
  if (deploying)
    return check_deployment (game, order, error);
  return moot_oc_card_is_up (game) ? check_card (game, order, error)
                                   : check_fate (game, order, error);
}
