#include "rules/seven-years/advance.h"

#include "rules/seven-years/fire.h"
#include "rules/seven-years/march.h"

/* The defender lets the attack come to him for this many bounds. */
#define PATIENCE 3
/* What an area is worth to a stand, against a point of cover. */
#define A_STEP 40
#define IN_ACTION 60
#define A_MUSKET 2

typedef struct
{
  MootSywAct *act;
  MootRole role;
  MootSywDistances enemy;
  MootSywDistances goals[MOOT_SYW_N_ARMS];
  int muskets[MOOT_SYW_N_AREAS]; /* enemy foot next to each area */
} Plan;

/* Foot want any place with room beside the enemy; horse, only one beside an area with no foot. */
static void
mark_enemy (Plan *plan, int held)
{
  const MootSywMap *map = &plan->act->map;
  const MootSywGarrison *garrison = &map->at[held];
  int foot = 0;

  for (int i = 0; i < garrison->count; i++)
    foot += moot_syw_type (map->game, garrison->stands[i])->arm == MOOT_SYW_FOOT ? 1 : 0;
  plan->enemy.steps[held] = 0;
  for (int side = 0; side < MOOT_SYW_N_SIDES; side++)
    {
      const int area = moot_syw_beside (held, side);

      if (area == MOOT_SYW_NO_AREA)
        continue;
      plan->muskets[area] += foot;
      if (!moot_syw_has_room (map, area, plan->role))
        continue;
      plan->goals[MOOT_SYW_FOOT].steps[area] = 0;
      if (foot == 0)
        plan->goals[MOOT_SYW_HORSE].steps[area] = 0;
    }
}

static void
make_plan (Plan *plan)
{
  const MootSywMap *map = &plan->act->map;

  memset (&plan->enemy, MOOT_SYW_FAR, sizeof plan->enemy);
  memset (plan->goals, MOOT_SYW_FAR, sizeof plan->goals);
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    if (map->at[area].role == moot_role_enemy (plan->role))
      mark_enemy (plan, area);
  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    {
      const MootSywTown *town = &map->game->towns[i];

      if (town->holder == plan->role || map->at[town->area].count > 0)
        continue;
      plan->goals[MOOT_SYW_HORSE].steps[town->area] = 0;
      if (town->cards > moot_syw_tables (map->game)->cards)
        plan->goals[MOOT_SYW_FOOT].steps[town->area] = 0;
    }
  moot_syw_spread (map, plan->role, &plan->enemy);
  moot_syw_spread (map, plan->role, &plan->goals[MOOT_SYW_FOOT]);
  moot_syw_spread (map, plan->role, &plan->goals[MOOT_SYW_HORSE]);
  plan->goals[MOOT_SYW_ARTILLERY] = plan->enemy;
}

static gboolean
has_mark (const Plan *plan, int stand, int area)
{
  return plan->enemy.steps[area] <= moot_syw_type (plan->act->game, stand)->range
         && moot_syw_best_mark (&plan->act->map, stand, area) != MOOT_SYW_NO_AREA;
}

static int
judge_area (const Plan *plan, int stand, int area)
{
  const MootSywArm arm = moot_syw_type (plan->act->game, stand)->arm;
  const int merit = (has_mark (plan, stand, area) ? IN_ACTION : 0)
                    - A_STEP * plan->goals[arm].steps[area]
                    - moot_syw_defence (plan->act->game, area);

  if (arm == MOOT_SYW_FOOT)
    return merit - A_MUSKET * plan->muskets[area];
  return merit - (plan->muskets[area] > 0 ? 3 * A_STEP : 0);
}

static gboolean
stands_fast (const Plan *plan, int stand, int area)
{
  const MootSyw *game = plan->act->game;
  const gboolean foot = moot_syw_type (game, stand)->arm == MOOT_SYW_FOOT;
  const int gap = plan->enemy.steps[area];

  if (gap == 1 && (foot || plan->muskets[area] == 0))
    return TRUE;
  if (plan->role == MOOT_ATTACKER)
    return FALSE;
  if (foot && gap <= 2 && game->areas[area].ground >= MOOT_SYW_TOWN)
    return TRUE;
  return game->battle.board.turn < PATIENCE && gap > 1;
}

/* A stand hurries only if that brings it into action. */
static gboolean
advance_stand (const Plan *plan, int stand, gboolean may_hurry)
{
  MootSywReach reach;
  int best = 0;

  moot_syw_reach (&plan->act->map, stand, may_hurry, &reach);

  int most = judge_area (plan, stand, reach.areas[0]);

  for (int i = 1; i < reach.count; i++)
    {
      const int area = reach.areas[i];
      const gboolean hurried = reach.steps[i] > moot_syw_type (plan->act->game, stand)->move;

      if (!moot_syw_has_room (&plan->act->map, area, plan->role)
          || (hurried && !has_mark (plan, stand, area)))
        continue;

      const int merit = judge_area (plan, stand, area) - (hurried ? A_STEP : 0);

      if (merit > most)
        best = i;
      most = MAX (most, merit);
    }
  if (best > 0)
    moot_syw_step (plan->act, stand, &reach, best);
  return best > 0;
}

/* Returns: whether that was its move. The defender's guns deploy as the enemy draws near. */
static gboolean
serve_guns (const Plan *plan, int stand, int area)
{
  const MootSyw *game = plan->act->game;
  const gboolean deployed = game->stands[stand].guns > 0;
  const gboolean wanted = has_mark (plan, stand, area)
                          || (plan->role == MOOT_DEFENDER
                              && plan->enemy.steps[area] <= moot_syw_type (game, stand)->range + 1);

  if (wanted && !deployed)
    moot_syw_unlimber (plan->act, stand);
  else if (deployed && !wanted)
    moot_syw_limber (plan->act, stand);
  else if (deployed)
    plan->act->game->stands[stand].moved = TRUE;
  return wanted || deployed;
}

/* A forced march does most for a limber, so one is kept back for each that is still to move. */
static int
count_limbers (const MootSyw *game, const MootPieceSet *waiting)
{
  int limbers = 0;

  MOOT_FOR_EACH_PIECE (id, waiting)
    if (moot_syw_type (game, id)->arm == MOOT_SYW_ARTILLERY && game->stands[id].guns == 0)
      limbers++;
  return limbers;
}

/* Those nearest the enemy go first, to make room for those behind. */
int
moot_syw_advance (MootSywAct *act)
{
  Plan plan = { act, act->game->play.active };
  const int allowed = moot_syw_moves_left (act->game);
  MootPieceSet waiting = moot_syw_unmoved (act->game);
  int moved = 0;

  make_plan (&plan);
  for (int gap = 0; gap <= MOOT_SYW_FAR; gap++)
    MOOT_FOR_EACH_PIECE (id, &waiting)
      {
        const int area = moot_syw_area_of (act->game, id);

        if (plan.enemy.steps[area] > gap)
          continue;
        moot_piece_set_remove (&waiting, id);
        if (moot_syw_type (act->game, id)->arm == MOOT_SYW_ARTILLERY
            && serve_guns (&plan, id, area))
          continue;

        const int hurries = moot_syw_hurries_left (act->game);
        const gboolean may_hurry = hurries > 0 && hurries > count_limbers (act->game, &waiting);

        if (moved < allowed && !stands_fast (&plan, id, area)
            && advance_stand (&plan, id, may_hurry))
          moved++;
        act->game->stands[id].moved = TRUE;
        if (moot_syw_can_deploy_late (act->game, id)
            && has_mark (&plan, id, moot_syw_area_of (act->game, id)))
          moot_syw_unlimber (act, id);
      }
  return moved;
}
