#include "rules/seven-years/manoeuvre.h"

#include "rules/seven-years/assault.h"
#include "rules/seven-years/fire.h"
#include "rules/seven-years/forecast.h"
#include "rules/seven-years/march.h"

/* The defender lets the attack come to him for this many bounds. */
#define PATIENCE 3
/* What an area is worth, for each stand that goes there. */
#define A_STEP 25
#define A_HORSE_STEP 10
#define A_CARD 15
#define TEN_OF_COVER 10
#define A_NEIGHBOUR 25
#define RESTLESS 3
/* What each late bound adds to a step toward the enemy. */
#define URGE 20
/* Percentages. An army's own fire counts for more with each bound, so that it closes in the end. */
#define OWN_FIRE 80
#define IMPATIENCE 3
#define OWN_ASSAULT 60
#define ENEMY_ASSAULT 30
#define COMING_ASSAULT 50
#define COMING_FIRE 30
/* The farthest that any stand can fire. */
#define LONGEST_RANGE 2

typedef struct
{
  int stand;
  int from, to;
  gboolean hurried;
} Mover;

typedef struct
{
  const MootSyw *game;
  MootRole role;
  MootSywMap map; /* as the plan leaves it */
  MootSywDistances enemy, posts, towns;
  int prizes[MOOT_SYW_N_AREAS];  /* the cards of a town that is there for the taking */
  int menaces[MOOT_SYW_N_AREAS]; /* the strongest enemy area that could come up to assault it */
  int muskets[MOOT_SYW_N_AREAS]; /* the fire of enemy foot that could come up */
  int hurries, moves;            /* that are left */
  int n_movers;
  Mover movers[MOOT_MAX_PIECES];
} Plan;

/* Where one stand or a pair might go. */
typedef struct
{
  int area;
  gboolean hurried;
  int merit;
} Choice;

static MootSywArm
arm_of (const Plan *plan, int stand)
{
  return moot_syw_type (plan->game, stand)->arm;
}

/* Lists the areas within @steps of @area, itself among them. Returns: how many */
static int
list_around (int area, int steps, int areas[MOOT_SYW_N_AREAS])
{
  const MootPoint cell = moot_syw_cell (area);
  int count = 0;

  for (int y = MAX (cell.y - steps, 0); y <= MIN (cell.y + steps, MOOT_SYW_ROWS - 1); y++)
    {
      const int across = steps - ABS (y - cell.y);

      for (int x = MAX (cell.x - across, 0); x <= MIN (cell.x + across, MOOT_SYW_COLUMNS - 1); x++)
        areas[count++] = y * MOOT_SYW_COLUMNS + x;
    }
  return count;
}

static void
mark_enemy (Plan *plan, int held)
{
  const MootSywGarrison *garrison = &plan->map.at[held];
  const MootSywType *front = moot_syw_type (plan->game, garrison->stands[0]);
  int areas[MOOT_SYW_N_AREAS];
  int fire = 0;

  plan->enemy.steps[held] = 0;
  for (int side = 0; side < MOOT_SYW_N_SIDES; side++)
    if (moot_syw_has_room (&plan->map, moot_syw_beside (held, side), plan->role))
      plan->posts.steps[moot_syw_beside (held, side)] = 0;
  if (front->arm == MOOT_SYW_ARTILLERY || moot_syw_volley_prospect (&plan->map, held) > 0)
    return;
  for (int i = 0; i < garrison->count; i++)
    fire += moot_syw_fire_worth (plan->game, garrison->stands[i], 0);
  for (int i = list_around (held, front->move + 1, areas) - 1; i >= 0; i--)
    {
      int *menace = &plan->menaces[areas[i]];

      plan->muskets[areas[i]] += fire;
      if (*menace == MOOT_SYW_NO_AREA
          || moot_syw_men (plan->game, garrison)
                 > moot_syw_men (plan->game, &plan->map.at[*menace]))
        *menace = held;
    }
}

static void
study_field (Plan *plan)
{
  memset (&plan->enemy, MOOT_SYW_FAR, sizeof plan->enemy);
  plan->posts = plan->towns = plan->enemy;
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    {
      plan->prizes[area] = plan->muskets[area] = 0;
      plan->menaces[area] = MOOT_SYW_NO_AREA;
    }
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    if (plan->map.at[area].role == moot_role_enemy (plan->role))
      mark_enemy (plan, area);
  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    {
      const MootSywTown *town = &plan->game->towns[i];

      if (town->holder == plan->role || plan->map.at[town->area].count > 0)
        continue;
      plan->prizes[town->area] = town->cards;
      plan->towns.steps[town->area] = 0;
    }
  moot_syw_spread (&plan->map, plan->role, &plan->enemy);
  moot_syw_spread (&plan->map, plan->role, &plan->posts);
  moot_syw_spread (&plan->map, plan->role, &plan->towns);
}

/* Those nearest the enemy go first, to make room for those behind. */
static void
list_movers (Plan *plan, const MootPieceSet *stands)
{
  plan->n_movers = 0;
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    for (int i = 0; i < plan->map.at[area].count; i++)
      {
        const int stand = plan->map.at[area].stands[i];
        int place = plan->n_movers;

        if (!moot_piece_set_has (stands, stand) || plan->game->stands[stand].guns > 0)
          continue;
        for (;
             place > 0 && plan->enemy.steps[plan->movers[place - 1].from] > plan->enemy.steps[area];
             place--)
          plan->movers[place] = plan->movers[place - 1];
        plan->movers[place] = (Mover){ stand, area, area };
        plan->n_movers++;
      }
}

static void
lift (MootSywGarrison *garrison, int stand)
{
  if (garrison->stands[0] == stand)
    garrison->stands[0] = garrison->stands[1];
  if (--garrison->count == 0)
    garrison->role = MOOT_NOBODY;
}

static void
put (MootSywGarrison *garrison, int stand, MootRole role)
{
  garrison->stands[garrison->count++] = stand;
  garrison->role = role;
}

static int
own_prospect (const Plan *plan, int area)
{
  const int zeal = OWN_FIRE + IMPATIENCE * plan->game->battle.board.turn;
  const int menace = plan->menaces[area];
  int worth = 0;

  if (plan->map.at[area].count == 0)
    return 0;
  if (plan->enemy.steps[area] <= LONGEST_RANGE)
    worth += zeal * moot_syw_volley_prospect (&plan->map, area)
             + OWN_ASSAULT * moot_syw_assault_prospect (&plan->map, area);
  if (menace != MOOT_SYW_NO_AREA && plan->enemy.steps[area] > 1)
    {
      const int peril = moot_syw_assault_worth (&plan->map, &plan->map.at[menace], area, 0);

      worth -= COMING_ASSAULT * MAX (peril, 0);
    }
  return worth / 100;
}

/* All that depends on who is in @area: what they can do, less what the enemy near it can. */
static int
weigh_fighting (const Plan *plan, int area)
{
  int areas[MOOT_SYW_N_AREAS];
  int worth = own_prospect (plan, area);

  if (plan->enemy.steps[area] > LONGEST_RANGE)
    return worth;
  for (int i = list_around (area, LONGEST_RANGE, areas) - 1; i >= 0; i--)
    {
      const MootSywGarrison *garrison = &plan->map.at[areas[i]];

      if (garrison->role != moot_role_enemy (plan->role))
        continue;
      if (moot_syw_steps (moot_syw_cell (area), moot_syw_cell (areas[i])) == 1)
        worth -= moot_syw_volley_prospect (&plan->map, areas[i])
                 + ENEMY_ASSAULT * moot_syw_assault_prospect (&plan->map, areas[i]) / 100;
      else if (plan->game->stands[garrison->stands[0]].guns > 0
               || plan->game->stands[garrison->stands[garrison->count - 1]].guns > 0)
        worth -= moot_syw_volley_prospect (&plan->map, areas[i]);
    }
  return worth;
}

static int
count_neighbours (const Plan *plan, int area)
{
  int count = 0;

  for (int side = 0; side < MOOT_SYW_N_SIDES; side++)
    {
      const int other = moot_syw_beside (area, side);

      count += other != MOOT_SYW_NO_AREA && plan->map.at[other].role == plan->role ? 1 : 0;
    }
  return count;
}

/* Foot make for a place beside the enemy, and guns for one in range. Horse, who cannot answer
 * muskets, go for the towns and otherwise hover just out of their way. */
static int
weigh_ground (const Plan *plan, int stand, int area)
{
  const MootSyw *game = plan->game;
  const int gap = plan->enemy.steps[area];
  const gboolean waiting = plan->role == MOOT_DEFENDER && game->battle.board.turn <= PATIENCE;
  const int step = waiting ? 0 : A_STEP;
  const int cover = -moot_syw_defence (game, area) * TEN_OF_COVER / 10;

  if (arm_of (plan, stand) == MOOT_SYW_FOOT)
    return cover + (gap <= 2 ? A_NEIGHBOUR * count_neighbours (plan, area) : 0)
           - step * (gap == 1 ? 0 : MIN (plan->posts.steps[area], gap + 2));

  const int exposure = COMING_FIRE * plan->muskets[area] / 200;

  if (arm_of (plan, stand) == MOOT_SYW_HORSE)
    return -exposure
           - A_HORSE_STEP
                 * (plan->towns.steps[area] < MOOT_SYW_FAR ? plan->towns.steps[area]
                                                           : ABS (gap - 3));
  if (gap <= LONGEST_RANGE && moot_syw_best_mark (&plan->map, stand, area) != MOOT_SYW_NO_AREA)
    return 2 * A_STEP - exposure;
  return -exposure - step * gap;
}

static int
weigh_area (Plan *plan, const Mover *movers, int count, int area)
{
  MootSywGarrison *garrison = &plan->map.at[area];
  const MootSywGarrison before = *garrison;
  const int urge = URGE * moot_syw_lateness (plan->game);
  int merit = (before.count == 0 ? A_CARD * plan->prizes[area] : 0) - weigh_fighting (plan, area);

  for (int i = 0; i < count; i++)
    {
      put (garrison, movers[i].stand, plan->role);
      merit += weigh_ground (plan, movers[i].stand, area) - urge * plan->enemy.steps[area]
               - (area != movers[i].from ? RESTLESS : 0);
    }
  merit += weigh_fighting (plan, area);
  *garrison = before;
  return merit;
}

/* Takes @count stands of one type, which began in one area, to the best place that is left. */
static void
settle (Plan *plan, Mover *movers, int count)
{
  const int move = moot_syw_type (plan->game, movers[0].stand)->move;
  Choice best = { movers[0].to, movers[0].hurried };
  MootSywReach reach;

  for (int i = 0; i < count; i++)
    {
      lift (&plan->map.at[movers[i].to], movers[i].stand);
      plan->hurries += movers[i].hurried ? 1 : 0;
      plan->moves += movers[i].to != movers[i].from ? 1 : 0;
    }
  best.merit = weigh_area (plan, movers, count, best.area);
  moot_syw_reach (&plan->map, movers[0].stand, plan->hurries >= count, &reach);
  for (int i = 0; i < (plan->moves >= count ? reach.count : 1); i++)
    {
      const int area = reach.areas[i];
      const gboolean hurried = reach.steps[i] > move;
      const int crow = moot_syw_steps (moot_syw_cell (reach.areas[0]), moot_syw_cell (area));

      /* A forced march is kept for coming into action, and no order asks for one by a detour. */
      if (area == movers[0].to || plan->map.at[area].count + count > MOOT_SYW_STANDS_AN_AREA
          || (hurried && (crow <= move || plan->enemy.steps[area] > 1)))
        continue;

      const int merit = weigh_area (plan, movers, count, area);

      if (merit > best.merit)
        best = (Choice){ area, hurried, merit };
    }
  for (int i = 0; i < count; i++)
    {
      movers[i].to = best.area;
      movers[i].hurried = best.hurried;
      put (&plan->map.at[best.area], movers[i].stand, plan->role);
      plan->hurries -= best.hurried ? 1 : 0;
      plan->moves -= best.area != movers[i].from ? 1 : 0;
    }
}

static gboolean
are_paired (const Plan *plan, const Mover *first, const Mover *second)
{
  const MootSywType *a = moot_syw_type (plan->game, first->stand);
  const MootSywType *b = moot_syw_type (plan->game, second->stand);

  return first->from == second->from && first->to == second->to && a->arm == b->arm
         && a->move == b->move;
}

/* Stands go in pairs at first. Those near the enemy then think again, one by one. */
static void
make_plan (Plan *plan)
{
  for (int i = 0; i < plan->n_movers;)
    {
      Mover *mover = &plan->movers[i];
      const int count = i + 1 < plan->n_movers && are_paired (plan, mover, mover + 1) ? 2 : 1;

      settle (plan, mover, count);
      i += count;
    }
  for (int i = 0; i < plan->n_movers; i++)
    if (plan->movers[i].to == plan->movers[i].from || plan->enemy.steps[plan->movers[i].to] <= 2)
      settle (plan, &plan->movers[i], 1);
}

static MootPoint
shift_of (const Mover *mover)
{
  return moot_point_towards (moot_syw_cell (mover->from), moot_syw_cell (mover->to));
}

/* Adds to @order each stand that goes its way, and has room once those ahead have gone. */
static void
gather (const Plan *plan, MootSywMap *map, MootOrder *order)
{
  for (gboolean grew = TRUE; grew;)
    {
      grew = FALSE;
      for (int i = 0; i < plan->n_movers; i++)
        {
          const Mover *mover = &plan->movers[i];

          if (moot_point_distance2 (shift_of (mover), order->point) > 0
              || moot_piece_set_has (&order->pieces, mover->stand)
              || !moot_syw_has_room (map, mover->to, plan->role))
            continue;
          map->at[mover->from].count--;
          map->at[mover->to].count++;
          moot_piece_set_add (&order->pieces, mover->stand);
          grew = TRUE;
        }
    }
}

static MootOrder
first_move (const Plan *plan)
{
  MootSywMap map;

  moot_syw_survey (&map, plan->game);
  for (int i = 0; i < plan->n_movers; i++)
    {
      const Mover *mover = &plan->movers[i];

      if (mover->to == mover->from || !moot_syw_has_room (&map, mover->to, plan->role))
        continue;

      MootOrder order = { .kind = MOOT_SYW_MOVE, .point = shift_of (mover) };

      gather (plan, &map, &order);
      return order;
    }
  return (MootOrder){ .kind = MOOT_SYW_PASS };
}

/* Guns deploy once they bear, or a bound sooner if the enemy is coming to them. */
static gboolean
wants_action (const Plan *plan, int stand)
{
  const MootSyw *game = plan->game;
  const int area = moot_syw_area_of (game, stand);
  const gboolean expectant = game->stands[stand].guns > 0 || plan->role == MOOT_DEFENDER;

  return moot_syw_best_mark (&plan->map, stand, area) != MOOT_SYW_NO_AREA
         || (expectant && plan->enemy.steps[area] == moot_syw_type (game, stand)->range + 1
             && game->battle.board.turn <= 2 * PATIENCE);
}

/* Returns: an order of @kind for the guns that need it, which may be none */
static MootOrder
serve_guns (const Plan *plan, MootSywOrderKind kind)
{
  const MootSyw *game = plan->game;
  const gboolean deploying = kind == MOOT_SYW_UNLIMBER;
  MootOrder order = { .kind = kind };
  int hurries = plan->hurries;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      if (!moot_syw_serves (game, id, plan->role) || arm_of (plan, id) != MOOT_SYW_ARTILLERY
          || (game->stands[id].guns == 0) != deploying || wants_action (plan, id) != deploying)
        continue;
      if (!game->stands[id].moved || (deploying && hurries-- > 0))
        moot_piece_set_add (&order.pieces, id);
    }
  return order;
}

MootOrder
moot_syw_manoeuvre (const MootSyw *game)
{
  const MootPieceSet unmoved = moot_syw_unmoved (game);
  Plan plan;

  plan.game = game;
  plan.role = game->play.active;
  plan.hurries = moot_syw_hurries_left (game);
  plan.moves = moot_syw_moves_left (game);
  moot_syw_survey (&plan.map, game);
  study_field (&plan);
  for (MootSywOrderKind kind = MOOT_SYW_UNLIMBER; kind <= MOOT_SYW_LIMBER; kind++)
    {
      const MootOrder order = serve_guns (&plan, kind);

      if (moot_piece_set_count (&order.pieces) > 0)
        return order;
    }
  list_movers (&plan, &unmoved);
  make_plan (&plan);
  return first_move (&plan);
}
