#include "rules/order-cards/purpose.h"

#include <glib/gi18n.h>

#include "rules/order-cards/plan.h"
#include "rules/order-cards/unit.h"
#include "rules/order-cards/words.h"

/* Each of these gives an untranslated sentence about the {stand} and the {other}. */
static const char *
explain_change (const MootOc *game, int unit, MootOcStanding order)
{
  switch (order)
    {
    case MOOT_OC_STAND:
      return moot_oc_in_melee (game, unit)
                 ? N_ ("On Stand, {stand} will fight better in this melee.")
                 : N_ ("On Stand, {stand} can shoot at short range and be ready for a melee.");
    case MOOT_OC_FIRE:
      return N_ ("On Fire, {stand} can shoot at any range with no penalty.");
    case MOOT_OC_MOVE_AND_FIRE:
      return N_ ("On Move & Fire, {stand} can close the range.");
    case MOOT_OC_RECEIVE:
      return N_ ("On Receive, {stand} will meet an attack with the best odds.");
    case MOOT_OC_CHARGE:
      return N_ ("A charge takes {stand} quickly into {other}.");
    case MOOT_OC_RALLY:
      return N_ ("{stand} can mend damaged stands before they are lost.");
    case MOOT_OC_WITHDRAW:
    case MOOT_OC_FLEE:
      return N_ ("It takes {stand} out of a fight that does not pay.");
    default:
      return N_ ("The best enemy for {stand} to go for is {other}.");
    }
}

/* @other: (out) */
static const char *
explain_act (const MootOc *game, const MootOrder *order, int *other)
{
  const int unit = moot_oc_subject (order);
  g_autoptr (MootBattle) trial = moot_battle_copy (&game->battle);

  moot_oc_instruct ((MootOc *) trial, order);

  const MootOcPlan plan = moot_oc_plan (moot_oc_of (trial), unit, NULL);
  const MootOcStanding standing = game->units[unit].order;

  *other = plan.foe != MOOT_NO_PIECE ? plan.foe : moot_oc_quarry (moot_oc_of (trial), unit);
  if (plan.deed == MOOT_OC_SHOOT)
    return N_ ("The best mark for {stand} is {other}.");
  if (plan.deed == MOOT_OC_FIGHT)
    return moot_oc_in_melee (game, unit) ? N_ ("It presses the melee of {stand} with {other}.")
                                         : N_ ("It takes {stand} into melee with {other}.");
  if (plan.deed == MOOT_OC_MEND)
    return N_ ("{stand} can mend damaged stands before they are lost.");
  if (moot_oc_retreats (standing))
    return N_ ("{stand} must go back, on {order}.");
  if (*other != MOOT_NO_PIECE && !moot_box_equal (&plan.box, &moot_oc_piece (game, unit)->box))
    return N_ ("It brings {stand} nearer to {other}.");
  return game->armies[game->play.active].change_cards > 0
             ? N_ ("{stand} can stay on {order}, which leaves change cards for other units.")
             : N_ ("{stand} can only stay on {order} this turn.");
}

char *
moot_oc_purpose (const MootBattle *battle, const MootOrder *order, const MootBattle *planned)
{
  const MootOc *game = moot_oc_of (battle);
  const int unit = moot_oc_subject (order);
  const char *pattern = NULL;
  int other = order->target;

  switch (order->kind)
    {
    case MOOT_OC_DO_ACT:
    case MOOT_OC_DO_ATTACK:
      pattern = explain_act (game, order, &other);
      break;
    case MOOT_OC_DO_CHANGE:
      pattern = explain_change (game, unit, order->option);
      break;
    case MOOT_OC_DO_DETACH:
      pattern =
          N_ ("On his own the leader cannot be attacked, and his death would cost the victory.");
      break;
    case MOOT_OC_DO_RIDE:
      pattern = N_ ("The leader rides to where he can help more units with their rolls.");
      break;
    case MOOT_OC_DO_SHIFT:
      pattern = game->play.fated == game->play.active
                    ? N_ ("It steals a march with {stand}.")
                    : N_ ("It puts {stand} out of the enemy’s line.");
      break;
    default:
      return NULL;
    }
  return moot_oc_say (game, _ (pattern), unit, other);
}
