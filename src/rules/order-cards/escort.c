#include "rules/order-cards/escort.h"

#include "rules/order-cards/check.h"
#include "rules/order-cards/leader.h"
#include "rules/order-cards/unit.h"

static int
count_commanded (const MootOc *game, const MootPieceSet *units, MootPoint place)
{
  const MootOcTables *tables = moot_oc_tables (game);
  int count = 0;

  MOOT_FOR_EACH_PIECE (id, units)
    {
      const MootBox *box = &moot_oc_piece (game, id)->box;
      const int reach = tables->command_range + (box->depth + tables->stand_width) / 2;

      count += moot_oc_is_sound (game, id) && moot_point_within (place, box->centre, reach) ? 1 : 0;
    }
  return count;
}

/* To the rear of the unit where he would command most, if that is more than he does now. */
static gboolean
find_ride (const MootOc *game, int leader, MootOrder *order)
{
  const MootOcTables *tables = moot_oc_tables (game);
  const MootPieceSet units = moot_oc_units (game, game->play.active);
  const MootPoint from = moot_oc_piece (game, leader)->box.centre;
  const int rearward = game->play.active == MOOT_ATTACKER ? 1 : -1;
  const int now = count_commanded (game, &units, from);
  int most = now;

  *order = moot_oc_order (MOOT_OC_DO_RIDE, leader, 0, 0);
  MOOT_FOR_EACH_PIECE (id, &units)
    {
      const MootBox *box = &moot_oc_piece (game, id)->box;
      const MootPoint behind = {
        box->centre.x, box->centre.y + rearward * (box->depth / 2 + tables->stand_width)
      };
      const int count = count_commanded (game, &units, behind);

      if (count > most)
        order->point = moot_point_limit (moot_point_towards (from, behind), tables->leader_move);
      most = MAX (most, count);
    }
  return most > now
         && !moot_point_within (from, moot_oc_ride (game, order->point).centre, MOOT_UNIT);
}

gboolean
moot_oc_post_leader (const MootOc *game, MootOrder *order)
{
  const int post = moot_oc_leader_post (game, game->play.active);

  if (post == MOOT_NO_PIECE || game->armies[game->play.active].leader_moved)
    return FALSE;
  if (moot_oc_is_leader (game, post))
    return find_ride (game, post, order);
  *order = moot_oc_order (MOOT_OC_DO_DETACH, post, 0, 0);
  return moot_oc_check (&game->battle, order, NULL);
}
