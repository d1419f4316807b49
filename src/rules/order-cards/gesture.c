#include "rules/order-cards/gesture.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/space.h"
#include "battle/words.h"
#include "rules/order-cards/bucket.h"
#include "rules/order-cards/check.h"
#include "rules/order-cards/plan.h"
#include "rules/order-cards/words.h"

static gboolean
is_legal (const MootOc *game, MootOrder order)
{
  return moot_battle_check (&game->battle, &order, NULL);
}

/* A unit that has acted can still be picked, so that the leader may join or leave it. */
static gboolean
can_be_picked (const MootOc *game, int piece)
{
  if (moot_oc_piece (game, piece)->status != MOOT_PIECE_ON_FIELD)
    return FALSE;
  if (!moot_oc_card_is_up (game))
    return game->play.phase == MOOT_OC_DEPLOYING
           || is_legal (game, moot_oc_order (MOOT_OC_DO_SHIFT, piece, 0, 0));
  return moot_oc_check_ready (game, piece, NULL)
         || is_legal (game, moot_oc_order (MOOT_OC_DO_RIDE, piece, 0, 0))
         || is_legal (game, moot_oc_order (MOOT_OC_DO_JOIN, piece, 0, 0))
         || is_legal (game, moot_oc_order (MOOT_OC_DO_DETACH, piece, 0, 0));
}

MootPieceSet
moot_oc_select (const MootBattle *battle, int piece)
{
  return can_be_picked (moot_oc_of (battle), piece) ? moot_piece_set_of (piece)
                                                    : (MootPieceSet){ 0 };
}

static void
offer (const MootOc *game, MootActions *actions, MootActionKind kind, const char *label,
       MootOrder order)
{
  if (is_legal (game, order))
    moot_actions_add (actions, kind, label, &order);
}

static void
offer_orders (const MootOc *game, const MootPieceSet *selection, MootActions *actions)
{
  const int unit = moot_piece_set_next (selection, 0);
  const MootOcUnit *state = &game->units[unit];
  const gboolean aimed =
      state->aim == MOOT_OC_AT_UNIT && moot_oc_quarry (game, unit) == state->target;
  const int target = aimed ? state->target : unit;
  const gboolean alone = moot_piece_set_count (selection) == 1;

  for (MootOcStanding standing = 0; standing < MOOT_OC_FALTER; standing++)
    {
      const MootOrder order = { *selection, MOOT_OC_DO_CHANGE, target, .option = standing };
      const char *name = moot_oc_standing_label (standing);
      g_autofree char *label = game->play.phase == MOOT_OC_DEPLOYING
                                   ? g_strdup (name)
                                   : g_strdup_printf (_ ("%s, %d%%"), name,
                                                      moot_oc_change_chance (game, unit, standing));

      if (!alone || standing != state->order)
        offer (game, actions, MOOT_ACTION_CHOICE, label, order);
    }
}

static void
offer_for_selection (const MootOc *game, const MootPieceSet *selection, MootActions *actions)
{
  g_autofree char *act =
      moot_oc_say (game, _ ("Act on {order}"), moot_piece_set_next (selection, 0), 0);

  offer (game, actions, MOOT_ACTION_SELECTION, act, (MootOrder){ *selection, MOOT_OC_DO_ACT });
  offer (game, actions, MOOT_ACTION_SELECTION, _ ("Leader Joins"),
         (MootOrder){ *selection, MOOT_OC_DO_JOIN });
  offer (game, actions, MOOT_ACTION_SELECTION, _ ("Leader Leaves"),
         (MootOrder){ *selection, MOOT_OC_DO_DETACH });
  offer_orders (game, selection, actions);
}

static void
offer_ground (const MootOc *game, MootActions *actions)
{
  static const char *const labels[] = { N_ ("Up"), N_ ("Right"), N_ ("Down"), N_ ("Left") };
  const int shift = moot_oc_tables (game)->fate_shift;

  for (int i = 0; i < game->play.features; i++)
    {
      g_autofree char *label = moot_oc_feature_name (game, i);

      offer (game, actions, MOOT_ACTION_ANSWER, label,
             (MootOrder){ .kind = MOOT_OC_DO_PICK_GROUND, .option = i });
    }
  for (int i = 0; i < (int) G_N_ELEMENTS (labels); i++)
    offer (
        game, actions, MOOT_ACTION_ANSWER, _ (labels[i]),
        (MootOrder){ .kind = MOOT_OC_DO_SHIFT_GROUND, .point = moot_point_ahead (90 * i, shift) });
}

void
moot_oc_actions (const MootBattle *battle, const MootPieceSet *selection, MootActions *actions)
{
  const MootOc *game = moot_oc_of (battle);

  offer (game, actions, MOOT_ACTION_PROCEED, _ ("Begin Battle"),
         (MootOrder){ .kind = MOOT_OC_DO_BEGIN });
  offer (game, actions, MOOT_ACTION_PROCEED,
         moot_oc_card_is_up (game) ? _ ("Carry On") : _ ("Leave It"),
         (MootOrder){ .kind = MOOT_OC_DO_CARRY_ON });
  offer_ground (game, actions);
  if (moot_piece_set_count (selection) > 0)
    offer_for_selection (game, selection, actions);
  if (game->play.phase == MOOT_OC_DEPLOYING)
    moot_actions_add_turning_handle (actions, &battle->board, selection);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      MootAction *hurry =
          moot_actions_add (actions, MOOT_ACTION_SWITCH, _ ("Stop Only for Change Cards"),
                            &(MootOrder){ .kind = MOOT_OC_DO_SWITCH_PLAIN, .option = role });

      hurry->role = role;
      hurry->on = game->armies[role].hurried;
    }
  moot_actions_add_concessions (actions, MOOT_OC_DO_CONCEDE);
}

/* The plainest change that sets @unit on @target. */
static MootOcStanding
order_against (const MootOc *game, int unit, int target)
{
  const int gap =
      moot_boxes_distance (&moot_oc_piece (game, unit)->box, &moot_oc_piece (game, target)->box);

  if (gap <= moot_oc_range (game, unit, FALSE) && !moot_oc_in_melee (game, target))
    return MOOT_OC_FIRE;
  if (gap <= moot_oc_allowance (game, unit, MOOT_OC_CHARGE)
      && (gap > moot_oc_allowance (game, unit, MOOT_OC_MOVE)
          || moot_oc_type (game, unit)->stands[0]->charge != NULL))
    return MOOT_OC_CHARGE;
  return MOOT_OC_MOVE;
}

/* A unit keeps its order if that will serve, since a change can fail. */
static MootOrder
set_on (const MootOc *game, int unit, int target)
{
  const MootOrder attack = moot_oc_order (MOOT_OC_DO_ATTACK, unit, target, 0);

  if (game->play.phase != MOOT_OC_CHANGE_CARD || is_legal (game, attack)
      || moot_oc_in_melee (game, unit))
    return attack;
  return moot_oc_order (MOOT_OC_DO_CHANGE, unit, target, order_against (game, unit, target));
}

/* The nearest unit whose present order lets it attack @target, or MOOT_NO_PIECE. */
static int
find_attacker (const MootOc *game, int target)
{
  MootPieceSet ready = moot_oc_ready (game, game->play.active);

  MOOT_FOR_EACH_PIECE (id, &ready)
    if (!is_legal (game, moot_oc_order (MOOT_OC_DO_ATTACK, id, target, 0)))
      moot_piece_set_remove (&ready, id);
  return moot_board_nearest_of (&game->battle.board, &ready,
                                moot_oc_piece (game, target)->box.centre);
}

/* A drag that its order does not allow is a change to Move if the card is one for that, and
 * otherwise bends as far as the order lets it. */
static MootOrder
drag_unit (const MootOc *game, int unit, MootPoint way)
{
  const MootBoard *board = &game->battle.board;
  const MootPoint from = board->pieces[unit].box.centre;
  const int arc = moot_oc_tables (game)->arc;
  MootOrder order = { moot_piece_set_of (unit), MOOT_OC_DO_STEER, .point = way };

  if (is_legal (game, order))
    return order;
  if (game->play.phase == MOOT_OC_CHANGE_CARD)
    {
      order.kind = MOOT_OC_DO_MARCH;
      order.option = game->units[unit].order == MOOT_OC_RUN ? MOOT_OC_RUN - MOOT_OC_MOVE : 0;
      order.point.x = CLAMP (way.x, -from.x, board->width - from.x);
      order.point.y = CLAMP (way.y, -from.y, board->depth - from.y);
      return order;
    }

  const int off = moot_oc_deviation (game, unit, way);

  order.point =
      moot_point_ahead (moot_point_bearing (way) - off + CLAMP (off, -arc, arc), MOOT_UNIT);
  return order;
}

static MootOrder
drag (const MootOc *game, int piece, const MootGesture *gesture)
{
  const int under = moot_board_piece_at (&game->battle.board, gesture->to);
  const gboolean on_unit = under != MOOT_NO_PIECE && !moot_oc_is_leader (game, under);
  const gboolean on_friend =
      on_unit && moot_oc_piece (game, under)->role == moot_oc_piece (game, piece)->role;
  const MootPoint way = moot_point_towards (gesture->from, gesture->to);

  if (!moot_oc_card_is_up (game))
    return (MootOrder){ moot_piece_set_of (piece), MOOT_OC_DO_SHIFT, .point = way };
  if (moot_oc_is_leader (game, piece))
    return on_friend ? moot_oc_order (MOOT_OC_DO_JOIN, under, 0, 0)
                     : (MootOrder){ moot_piece_set_of (piece), MOOT_OC_DO_RIDE, .point = way };
  return on_unit && !on_friend ? set_on (game, piece, under) : drag_unit (game, piece, way);
}

gboolean
moot_oc_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                 GError **error)
{
  const MootOc *game = moot_oc_of (battle);
  int unit = moot_piece_set_next (&gesture->selection, 0);

  if (game->play.phase == MOOT_OC_DEPLOYING)
    return moot_board_place_by_hand (&battle->board, gesture, MOOT_OC_DO_PLACE,
                                     moot_oc_tables (game)->zone, order, error);
  if (moot_piece_set_count (&gesture->selection) > 1)
    return moot_refuse (error, _ ("A card is for one unit"));
  if (gesture->kind == MOOT_GESTURE_CLICK && unit == MOOT_NO_PIECE)
    unit = find_attacker (game, gesture->piece);
  if (unit == MOOT_NO_PIECE)
    return moot_refuse (error, _ ("Choose one of your units first"));
  *order = gesture->kind == MOOT_GESTURE_CLICK ? set_on (game, unit, gesture->piece)
                                               : drag (game, unit, gesture);
  return moot_battle_check (battle, order, error);
}
