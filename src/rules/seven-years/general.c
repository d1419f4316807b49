/* What the general weighs in this game, and how. */
#include "battle/space.h"
#include "rules/seven-years/assault.h"
#include "rules/seven-years/forecast.h"
#include "rules/seven-years/losses.h"
#include "rules/seven-years/manoeuvre.h"
#include "rules/seven-years/purpose.h"
#include "rules/seven-years/tactics.h"

/* Armies are close within this many steps. */
#define CLOSE 2
#define VICTORY 3000
#define A_CARD 15
/* A marker's worth is half in the elan that it will cost, and half in the stand. */
#define AN_ELAN 420
/* The least that an assault must promise, since it takes the stormers out of the line. */
#define WORTH_ASSAULTING 80
/* By how much that falls with each late bound. */
#define DESPERATION 30

/* The worth of an assault from @from on @area, as things stand after the fire. */
static int
weigh_assault (const MootSywMap *map, int from, int area)
{
  const MootSyw *game = map->game;
  const MootSywGarrison stormers = moot_syw_stormers (map, from);
  const int markers = game->heaps[area][moot_role_enemy (stormers.role)].fresh
                      - game->heaps[from][stormers.role].fresh;

  return moot_syw_assault_worth (map, &stormers, area, markers * moot_syw_tables (game)->marker);
}

/* Adds to @options (nullable) every assault that promises more than @least.
 * Returns: the best of them, or else `pass` */
static MootOrder
find_assaults (const MootSyw *game, int least, GArray *options)
{
  MootOrder best = { .kind = MOOT_SYW_PASS };
  int most = least;
  MootSywMap map;

  moot_syw_survey (&map, game);
  for (int from = 0; from < MOOT_SYW_N_AREAS; from++)
    for (int side = 0; side < MOOT_SYW_N_SIDES && map.at[from].role == game->play.active; side++)
      {
        const int area = moot_syw_beside (from, side);

        if (area == MOOT_SYW_NO_AREA || map.at[area].role != moot_role_enemy (game->play.active)
            || moot_syw_stormers (&map, from).count == 0)
          continue;

        const int worth = weigh_assault (&map, from, area);
        const MootCandidate assault = { moot_syw_assault_order (&map, from, area),
                                        MOOT_INTENT_STRIKE };

        if (options != NULL && worth > least)
          g_array_append_val (options, assault);
        if (worth > most)
          best = assault.order;
        most = MAX (most, worth);
      }
  return best;
}

static int
least_assault (const MootSyw *game)
{
  return WORTH_ASSAULTING - DESPERATION * moot_syw_lateness (game);
}

static MootOrder
follow_instinct (const MootBattle *battle, guint64 seed)
{
  const MootSyw *game = moot_syw_of (battle);

  switch (game->play.phase)
    {
    case MOOT_SYW_DEPLOYING:
      return (MootOrder){ .kind = MOOT_SYW_BEGIN };
    case MOOT_SYW_MOVING:
      return moot_syw_manoeuvre (game);
    case MOOT_SYW_ASSAULTING:
      return find_assaults (game, least_assault (game), NULL);
    case MOOT_SYW_LOSING:
      return (MootOrder){ .kind = MOOT_SYW_TAKE_LOSSES };
    default:
      return (MootOrder){ .kind = MOOT_SYW_VOLLEY };
    }
}

static void
offer (GArray *options, MootOrder order)
{
  const MootCandidate option = { order, MOOT_INTENT_MANOEUVRE };

  for (guint i = 0; i < options->len; i++)
    if (moot_order_equal (&g_array_index (options, MootCandidate, i).order, &order))
      return;
  g_array_append_val (options, option);
}

static gboolean
are_armies_close (const MootSyw *game)
{
  MootSywDistances enemy;
  MootSywMap map;

  moot_syw_survey (&map, game);
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    enemy.steps[area] = map.at[area].role == moot_role_enemy (game->play.active) ? 0 : MOOT_SYW_FAR;
  moot_syw_spread (&map, game->play.active, &enemy);
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    if (map.at[area].role == game->play.active && enemy.steps[area] <= CLOSE)
      return TRUE;
  return FALSE;
}

/* A bound's dice swamp the difference that one stand makes, so the choice that is played out is the
 * whole army's: to manoeuvre, to advance all along the line, or to stand fast. */
static void
list_options (const MootBattle *battle, GArray *options)
{
  const MootSyw *game = moot_syw_of (battle);

  if (game->play.phase == MOOT_SYW_MOVING)
    {
      if (game->play.moved > 0 || moot_syw_lateness (game) > 0 || !are_armies_close (game))
        g_array_set_size (options, 0);
      offer (options, moot_syw_manoeuvre (game));
    }
  else if (game->play.phase == MOOT_SYW_ASSAULTING)
    {
      g_array_set_size (options, 0);
      find_assaults (game, MIN (least_assault (game), 0), options);
      /* Played out, it would always shirk the poor odds that end a stand-off. */
      if (options->len == 0 || least_assault (game) >= 0)
        offer (options, (MootOrder){ .kind = MOOT_SYW_PASS });
    }
}

static int
weigh_army (const MootSywMap *map, MootRole role)
{
  const MootSyw *game = map->game;
  const MootSywArmy *army = &game->armies[role];
  const int loss = moot_syw_tables (game)->loss;
  int worth = AN_ELAN * army->elan + A_CARD * moot_syw_town_points (game, role)
              - 2 * AN_ELAN * army->carried / loss - AN_ELAN * army->owed;

  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    {
      worth -= MOOT_SYW_A_MARKER * game->heaps[area][role].markers;
      if (map->at[area].role != role)
        continue;
      for (int i = 0; i < map->at[area].count; i++)
        worth += moot_syw_stand_worth (game, map->at[area].stands[i]);
      if (game->play.phase != MOOT_SYW_OVER)
        worth += moot_syw_volley_prospect (map, area);
    }
  return worth;
}

static int
judge (const MootBattle *battle, MootRole role)
{
  const MootSyw *game = moot_syw_of (battle);
  const MootRole winner = game->play.phase == MOOT_SYW_OVER ? moot_syw_winner (game) : MOOT_NOBODY;
  const int verdict = winner == role ? VICTORY : -VICTORY;
  MootSywMap map;

  moot_syw_survey (&map, game);
  return weigh_army (&map, role) - weigh_army (&map, moot_role_enemy (role))
         + (winner != MOOT_NOBODY ? verdict : 0);
}

/* In half bounds. */
static int
read_clock (const MootBattle *battle)
{
  const MootSywPlay *play = &moot_syw_of (battle)->play;

  return 2 * battle->board.turn
         + (play->active != play->first || play->phase == MOOT_SYW_LOSING ? 1 : 0);
}

/* In columns from the left edge, times MOOT_UNIT. */
static int
find_middle (const MootSyw *game, const MootPieceSet *army)
{
  int total = 0;

  MOOT_FOR_EACH_PIECE (id, army)
    total += moot_syw_cell (moot_syw_area_of (game, id)).x * MOOT_UNIT;
  return total / MAX (moot_piece_set_count (army), 1);
}

/* An army that the enemy has drawn up to one side of may shift to face him, as far as it has room.
 */
static void
list_deployments (const MootBattle *battle, MootRole role, GArray *orders)
{
  const MootSyw *game = moot_syw_of (battle);
  const MootPieceSet enemy = moot_board_army (&battle->board, moot_role_enemy (role));
  MootOrder order = { moot_board_army (&battle->board, role), MOOT_SYW_PLACE };

  order.point.x = (find_middle (game, &enemy) - find_middle (game, &order.pieces)) / MOOT_UNIT;
  while (order.point.x != 0 && !moot_battle_check (battle, &order, NULL))
    order.point.x -= order.point.x > 0 ? 1 : -1;
  if (order.point.x != 0)
    g_array_append_val (orders, order);
}

const MootGeneralship moot_syw_generalship = {
  .options = list_options,
  .judge = judge,
  .instinct = follow_instinct,
  .clock = read_clock,
  .deployments = list_deployments,
  .purpose = moot_syw_purpose,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 2,
  .positions = 1500,
  .doubt = 150,
};
