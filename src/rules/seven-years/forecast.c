#include "rules/seven-years/forecast.h"

#include "rules/seven-years/assault.h"
#include "rules/seven-years/fire.h"

#define FACES 100
/* A man who can fire is worth the markers that he has yet to place. */
#define A_MUSKET 50
#define A_SABRE 20
#define USUAL_BOUNDS 8

int
moot_syw_lateness (const MootSyw *game)
{
  return MAX (game->battle.board.turn - USUAL_BOUNDS, 0);
}

int
moot_syw_stand_worth (const MootSyw *game, int stand)
{
  const MootSywType *type = moot_syw_type (game, stand);

  if (type->arm == MOOT_SYW_ARTILLERY)
    return A_MUSKET * moot_syw_tables (game)->gun_men * MAX (game->stands[stand].guns, 2);
  return type->men * (type->range > 0 ? A_MUSKET : A_SABRE);
}

static int
rated_total (const MootSyw *game, MootRole role)
{
  return moot_syw_tables (game)->rating_total * game->armies[role].attacks;
}

int
moot_syw_fire_worth (const MootSyw *game, int stand, int defence)
{
  const MootSywTables *tables = moot_syw_tables (game);
  const MootSywType *type = moot_syw_type (game, stand);
  const int men = type->arm == MOOT_SYW_ARTILLERY ? tables->gun_men : type->men;
  const int modifier =
      tables->man * men + defence + rated_total (game, moot_syw_piece (game, stand)->role);
  int markers = 0;

  for (int i = 0; i < tables->fire.n_steps; i++)
    markers += tables->fire.steps[i].value * moot_syw_step_odds (&tables->fire, i, modifier);
  return moot_syw_shots (game, stand) * markers * MOOT_SYW_A_MARKER / FACES;
}

static int
garrison_worth (const MootSyw *game, const MootSywGarrison *garrison)
{
  int worth = 0;

  for (int i = 0; i < garrison->count; i++)
    worth += moot_syw_stand_worth (game, garrison->stands[i]);
  return worth;
}

int
moot_syw_assault_worth (const MootSywMap *map, const MootSywGarrison *stormers, int area, int bonus)
{
  const MootSyw *game = map->game;
  const MootSywScale *melee = &moot_syw_tables (game)->melee;
  const MootSywGarrison *defenders = &map->at[area];
  const int men = moot_syw_men (game, stormers) - moot_syw_men (game, defenders);
  const int modifier = moot_syw_tables (game)->man * men + moot_syw_defence (game, area) + bonus
                       + rated_total (game, stormers->role) - rated_total (game, defenders->role);
  const gboolean trapped = moot_syw_find_refuge (map, area, defenders->role) == MOOT_SYW_NO_AREA;
  const int all = garrison_worth (game, defenders);
  const int spoils[MOOT_SYW_N_RESULTS] = {
    [MOOT_SYW_ROUTED] = -garrison_worth (game, stormers),
    [MOOT_SYW_PUSHED] = trapped ? all : 0,
    [MOOT_SYW_MAULED] = trapped ? all : moot_syw_stand_worth (game, defenders->stands[0]),
    [MOOT_SYW_OVERRUN] = all,
  };
  int worth = 0;

  for (int i = 0; i < melee->n_steps; i++)
    {
      const MootSywStep *step = &melee->steps[i];
      const int markers = step->markers[MOOT_DEFENDER] - step->markers[MOOT_ATTACKER];

      worth += moot_syw_step_odds (melee, i, modifier)
               * (spoils[step->value] + markers * MOOT_SYW_A_MARKER);
    }
  return worth / FACES;
}

int
moot_syw_volley_prospect (const MootSywMap *map, int area)
{
  const MootSywGarrison *garrison = &map->at[area];
  int worth = 0;

  for (int i = 0; i < garrison->count; i++)
    {
      const int stand = garrison->stands[i];
      const int mark = moot_syw_shots (map->game, stand) > 0 ? moot_syw_best_mark (map, stand, area)
                                                             : MOOT_SYW_NO_AREA;

      if (mark != MOOT_SYW_NO_AREA)
        worth += moot_syw_fire_worth (map->game, stand, moot_syw_defence (map->game, mark));
    }
  return worth;
}

int
moot_syw_assault_prospect (const MootSywMap *map, int area)
{
  const MootSywGarrison *garrison = &map->at[area];
  MootSywGarrison stormers = { .role = garrison->role };
  int most = 0;

  for (int i = 0; i < garrison->count; i++)
    if (moot_syw_type (map->game, garrison->stands[i])->arm != MOOT_SYW_ARTILLERY)
      stormers.stands[stormers.count++] = garrison->stands[i];
  for (int side = 0; side < MOOT_SYW_N_SIDES && stormers.count > 0; side++)
    {
      const int other = moot_syw_beside (area, side);

      if (other == MOOT_SYW_NO_AREA || map->at[other].role != moot_role_enemy (stormers.role))
        continue;

      const int worth = moot_syw_assault_worth (map, &stormers, other, 0);

      most = MAX (most, worth);
    }
  return most;
}
