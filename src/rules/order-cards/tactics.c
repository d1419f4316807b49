#include "rules/order-cards/tactics.h"

#include "battle/space.h"
#include "rules/order-cards/bucket.h"
#include "rules/order-cards/check.h"
#include "rules/order-cards/plan.h"
#include "rules/order-cards/play.h"

/* An army in prepared ground waits this many turns for the enemy to come to it. */
#define PATIENCE 6
/* A unit does not give up a working order for a worse chance than this of a better one. */
#define FAIR_CHANCE 60

typedef enum
{
  CONTENT,
  WOULD_HELP,
  WOULD_TELL,
  WASTED, /* it is doing nothing */
  IN_PERIL,
} Need;

typedef struct
{
  MootOcStanding order;
  Need need;
} Wish;

gboolean
moot_oc_is_idle (const MootOc *game, int unit)
{
  const MootOcStanding order = game->units[unit].order;

  return moot_oc_allowance (game, unit, order) == 0
         && moot_oc_plan (game, unit, NULL).deed == MOOT_OC_NOTHING;
}

static const MootOcStand *
front_stand (const MootOc *game, int unit)
{
  return moot_oc_type (game, unit)->stands[0];
}

/* Centres are near enough for a guess, and much cheaper than edges. */
static gboolean
can_reach (const MootOc *game, int unit, int other, int move)
{
  const MootBox *box = &moot_oc_piece (game, unit)->box;

  return moot_point_within (box->centre, moot_oc_piece (game, other)->box.centre,
                            move + box->width);
}

static gboolean
is_about_to_be_struck (const MootOc *game, int unit, int enemy)
{
  const MootOcStanding order = game->units[enemy].order;

  return moot_oc_advances (order)
         && can_reach (game, enemy, unit, moot_oc_allowance (game, enemy, order))
         && moot_oc_quarry (game, enemy) == unit && !moot_oc_in_melee (game, enemy);
}

static gboolean
holds_prepared_ground (const MootOc *game, int unit)
{
  return game->battle.board.turn <= PATIENCE
         && moot_board_has_going (&game->battle.board, moot_oc_piece (game, unit)->box.centre,
                                  MOOT_GOING_WORKS);
}

static Wish
wish_to_advance (const MootOc *game, int unit, int enemy, Need need)
{
  const MootOcStanding order = game->units[unit].order;

  if (front_stand (game, unit)->charge != NULL
      && can_reach (game, unit, enemy, moot_oc_allowance (game, unit, MOOT_OC_CHARGE))
      && !moot_oc_advances (order))
    return (Wish){ MOOT_OC_CHARGE, need };
  if (moot_oc_advances (order) || holds_prepared_ground (game, unit))
    return (Wish){ order };
  if (front_stand (game, unit)->missile != NULL && moot_oc_range (game, unit, FALSE) > 0)
    return (Wish){ MOOT_OC_MOVE_AND_FIRE, need };
  return (Wish){ MOOT_OC_MOVE, need };
}

static Wish
best_order (const MootOc *game, int unit)
{
  const MootOcStanding order = game->units[unit].order;
  const MootBox *box = &moot_oc_piece (game, unit)->box;
  const gboolean moving = moot_oc_advances (order) || order == MOOT_OC_MOVE_AND_FIRE;
  const Need need = moving ? WOULD_TELL : WASTED;

  if (order == MOOT_OC_FLEE)
    return (Wish){ order };
  if (moot_oc_in_melee (game, unit))
    {
      const MootOcOrderRow *rows = moot_oc_tables (game)->orders;

      if (rows[order].melee >= rows[MOOT_OC_STAND].melee)
        return (Wish){ order };
      return (Wish){ MOOT_OC_STAND, rows[order].melee < 0 ? IN_PERIL : WOULD_TELL };
    }

  const int enemy = moot_oc_quarry (game, unit);

  if (enemy == MOOT_NO_PIECE)
    return (Wish){ order };

  const gboolean archers = front_stand (game, unit)->missile != NULL;

  if (is_about_to_be_struck (game, unit, enemy) && front_stand (game, unit)->charge == NULL)
    return (Wish){ archers && moot_oc_range (game, unit, TRUE) > 0 ? MOOT_OC_STAND
                                                                   : MOOT_OC_RECEIVE,
                   WOULD_TELL };
  if (moot_oc_mendable (game, unit) >= (order == MOOT_OC_RALLY ? 1 : 2))
    return (Wish){ MOOT_OC_RALLY, need };
  if ((archers || !moving) && moot_oc_find_mark (game, unit, box, MOOT_OC_FIRE) != MOOT_NO_PIECE)
    return (Wish){ MOOT_OC_FIRE, order == MOOT_OC_STAND ? WOULD_HELP : need };
  return wish_to_advance (game, unit, enemy, need);
}

static Wish
wish_of (const MootOc *game, int unit)
{
  const Wish wish = best_order (game, unit);

  return wish.order == game->units[unit].order ? (Wish){ wish.order } : wish;
}

/* Of those that are content, units with dice to throw go before they can be hurt. */
int
moot_oc_next_unit (const MootOc *game)
{
  const MootPieceSet ready = moot_oc_ready (game, game->play.active);
  int best = MOOT_NO_PIECE;
  int least = G_MAXINT;

  MOOT_FOR_EACH_PIECE (id, &ready)
    {
      const MootOcStanding order = game->units[id].order;
      const gboolean eager = order == MOOT_OC_FIRE || order == MOOT_OC_CHARGE;
      const int delay = 2 * (int) wish_of (game, id).need + (eager ? 0 : 1);

      if (delay < least)
        {
          least = delay;
          best = id;
        }
      if (least == 0)
        break;
    }
  return best;
}

static void
offer (GArray *candidates, MootOrder order, MootIntent intent)
{
  const MootCandidate candidate = { order, intent };

  g_array_append_val (candidates, candidate);
}

static void
offer_change (const MootOc *game, GArray *candidates)
{
  const MootPieceSet ready = moot_oc_ready (game, game->play.active);
  MootOrder best = { 0 };
  int most = 0;

  MOOT_FOR_EACH_PIECE (id, &ready)
    {
      const Wish wish = wish_of (game, id);

      if (wish.need == CONTENT)
        continue;

      const int chance = moot_oc_change_chance (game, id, wish.order);
      const int worth = (int) wish.need * chance * moot_oc_stands_left (game, id);

      if (worth > most && (wish.need >= WASTED || chance >= FAIR_CHANCE))
        {
          most = worth;
          best = moot_oc_order (MOOT_OC_DO_CHANGE, id, id, wish.order);
        }
    }
  if (most > 0)
    offer (candidates, best, MOOT_INTENT_ANSWER);
}

/* A leader is best off with a sound unit of foot that is not yet in melee. */
static int
rate_post (const MootOc *game, int post)
{
  if (post == MOOT_NO_PIECE || moot_oc_is_leader (game, post) || !moot_oc_is_sound (game, post))
    return 0;
  return moot_oc_stands_left (game, post) > 2 && !moot_oc_in_melee (game, post) ? 2 : 1;
}

static void
offer_leader (const MootOc *game, GArray *candidates)
{
  const MootRole role = game->play.active;
  const int now = rate_post (game, moot_oc_leader_post (game, role));
  const MootPieceSet units = moot_oc_units (game, role);

  MOOT_FOR_EACH_PIECE (id, &units)
    {
      const MootOrder join = moot_oc_order (MOOT_OC_DO_JOIN, id, 0, 0);

      if (now == 2 || game->armies[role].leader_moved)
        return;
      if (rate_post (game, id) > now && moot_oc_check (&game->battle, &join, NULL))
        {
          offer (candidates, join, MOOT_INTENT_MANOEUVRE);
          return;
        }
    }
}

/* Its own unit steals a march toward the enemy, and an enemy's is sent to the rear. */
static void
offer_shift (const MootOc *game, GArray *candidates)
{
  const MootPieceSet units = moot_oc_units (game, game->play.fated);
  const int unit = moot_board_nearest_of (
      &game->battle.board, &units,
      (MootPoint){ game->battle.board.width / 2, game->battle.board.depth / 2 });

  if (unit == MOOT_NO_PIECE)
    return;

  MootOrder shift = moot_oc_order (MOOT_OC_DO_SHIFT, unit, 0, 0);

  shift.point.y = (game->play.active == MOOT_ATTACKER ? -1 : 1) * moot_oc_tables (game)->fate_shift;
  offer (candidates, shift, MOOT_INTENT_ANSWER);
}

void
moot_oc_candidates (const MootBattle *battle, GArray *candidates)
{
  const MootOc *game = moot_oc_of (battle);
  const MootOcPhase phase = game->play.phase;

  if (moot_oc_card_is_up (game))
    offer_leader (game, candidates);
  if (phase == MOOT_OC_CHANGE_CARD)
    offer_change (game, candidates);
  if (phase == MOOT_OC_SHIFTING_UNIT)
    offer_shift (game, candidates);
  offer (candidates,
         (MootOrder){ .kind = phase == MOOT_OC_DEPLOYING ? MOOT_OC_DO_BEGIN : MOOT_OC_DO_CARRY_ON },
         MOOT_INTENT_PROCEED);
}

static int
strength (const MootOc *game, MootRole role)
{
  const MootPieceSet units = moot_oc_units (game, role);
  int total = rate_post (game, moot_oc_leader_post (game, role));

  MOOT_FOR_EACH_PIECE (id, &units)
    total += (moot_oc_is_sound (game, id) ? 100 : 0)
             + 10 * (MOOT_OC_LOST * MOOT_MAX_PARTS - moot_oc_damage_points (game, id));
  return total;
}

int
moot_oc_evaluate (const MootBattle *battle, MootRole role)
{
  const MootOc *game = moot_oc_of (battle);
  const MootRole winner = moot_oc_winner (game);

  if (winner != MOOT_NOBODY)
    return winner == role ? G_MAXINT16 : -G_MAXINT16;
  return strength (game, role) - strength (game, moot_role_enemy (role));
}
