/* What the general weighs in this game, and how. */
#include "rules/order-cards/bucket.h"
#include "rules/order-cards/counsel.h"
#include "rules/order-cards/escort.h"
#include "rules/order-cards/play.h"
#include "rules/order-cards/purpose.h"
#include "rules/order-cards/tactics.h"
#include "rules/order-cards/unit.h"

#define VICTORY 5000
/* Without him an army can do no better than draw. */
#define A_LEADER_ALIVE 2500
/* The percentage that is counted of what each unit expects. Both sides count a melee. */
#define PROSPECTS 50

static MootOrder
follow_instinct (const MootBattle *battle, guint64 seed)
{
  const MootOc *game = moot_oc_of (battle);
  MootOrder order;

  if (moot_oc_card_is_up (game))
    return moot_oc_post_leader (game, &order) ? order : moot_oc_counsel (game, NULL);

  g_autoptr (GArray) candidates = moot_battle_candidates (battle);

  return g_array_index (candidates, MootCandidate, 0).order;
}

static void
list_options (const MootBattle *battle, GArray *options)
{
  const MootOc *game = moot_oc_of (battle);
  MootCandidate only = { .intent = MOOT_INTENT_MANOEUVRE };

  if (!moot_oc_card_is_up (game))
    return;
  g_array_set_size (options, 0);
  if (!moot_oc_post_leader (game, &only.order))
    only.order = moot_oc_counsel (game, options);
  if (options->len == 0)
    g_array_append_val (options, only);
}

static int
weigh_army (const MootOcForecast *forecast, MootRole role)
{
  const MootOc *game = forecast->game;
  int worth = moot_oc_leader_post (game, role) != MOOT_NO_PIECE ? A_LEADER_ALIVE : 0;

  MOOT_FOR_EACH_PIECE (id, &forecast->units[role])
    {
      worth += moot_oc_unit_worth (forecast, id);
      if (game->play.phase != MOOT_OC_OVER)
        worth += moot_oc_prospect (forecast, id) * PROSPECTS / 100;
    }
  return worth;
}

static int
judge (const MootBattle *battle, MootRole role)
{
  const MootRole winner = moot_oc_winner (moot_oc_of (battle));
  const int verdict = winner == role ? VICTORY : -VICTORY;
  MootOcForecast forecast;

  moot_oc_forecast (&forecast, moot_oc_of (battle));
  return weigh_army (&forecast, role) - weigh_army (&forecast, moot_role_enemy (role))
         + (winner != MOOT_NOBODY ? verdict : 0);
}

/* In cards. No turn has more of them than there are pieces. */
static int
read_clock (const MootBattle *battle)
{
  const MootOc *game = moot_oc_of (battle);
  int clock = battle->board.turn * battle->board.n_pieces;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    clock -= game->armies[role].plain_cards + game->armies[role].change_cards;
  return clock;
}

static void
offer_opening (const MootBattle *battle, MootPieceSet units, MootOcStanding standing,
               GArray *orders)
{
  const MootOrder order = { units, MOOT_OC_DO_CHANGE, .option = standing };

  if (moot_piece_set_count (&units) > 0 && moot_battle_check (battle, &order, NULL))
    g_array_append_val (orders, order);
}

/* Opening orders take no roll, so an army may wait for the enemy at no risk of faltering: on
 * Receive for those that are not mere bows or guns, or on Fire if most of those have bows too. */
static void
list_deployments (const MootBattle *battle, MootRole role, GArray *orders)
{
  const MootOc *game = moot_oc_of (battle);
  const MootPieceSet units = moot_oc_units (game, role);
  MootPieceSet fighters = { 0 }, shooters = { 0 };

  MOOT_FOR_EACH_PIECE (id, &units)
    {
      if (moot_oc_type (game, id)->stands[0]->missile != NULL)
        continue;
      moot_piece_set_add (&fighters, id);
      if (moot_oc_range (game, id, FALSE) > 0)
        moot_piece_set_add (&shooters, id);
    }
  offer_opening (battle, fighters, MOOT_OC_RECEIVE, orders);
  if (2 * moot_piece_set_count (&shooters) > moot_piece_set_count (&fighters))
    offer_opening (battle, shooters, MOOT_OC_FIRE, orders);
}

const MootGeneralship moot_oc_generalship = {
  .options = list_options,
  .judge = judge,
  .instinct = follow_instinct,
  .clock = read_clock,
  .deployments = list_deployments,
  .purpose = moot_oc_purpose,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 1,
  .positions = 160,
  .doubt = 60,
};
