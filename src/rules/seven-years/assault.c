#include "rules/seven-years/assault.h"

#include <glib/gi18n.h>

#include "rules/seven-years/fire.h"
#include "rules/seven-years/words.h"

/* The least modifier at which to assault; and the least when nobody there can fire instead. */
#define GOOD_ODDS 15
#define LONG_ODDS (-20)

MootSywGarrison
moot_syw_stormers (const MootSywMap *map, int area)
{
  const MootSyw *game = map->game;
  const MootSywGarrison *garrison = &map->at[area];
  MootSywGarrison stormers = { .role = game->play.active };

  for (int i = 0; i < garrison->count && garrison->role == stormers.role; i++)
    if (!game->stands[garrison->stands[i]].fought
        && moot_syw_type (game, garrison->stands[i])->arm != MOOT_SYW_ARTILLERY)
      stormers.stands[stormers.count++] = garrison->stands[i];
  return stormers;
}

int
moot_syw_men (const MootSyw *game, const MootSywGarrison *garrison)
{
  int men = 0;

  for (int i = 0; i < garrison->count; i++)
    men += moot_syw_type (game, garrison->stands[i])->men;
  return men;
}

MootTally
moot_syw_melee_tally (const MootSywMap *map, int from, int area)
{
  const MootSyw *game = map->game;
  const MootSywTables *tables = moot_syw_tables (game);
  const MootSywGarrison stormers = moot_syw_stormers (map, from);
  const MootRole role = stormers.role, enemy = moot_role_enemy (role);
  MootTally tally = { 0 };

  moot_tally_add (&tally, N_ ("attackers"), tables->man * moot_syw_men (game, &stormers));
  moot_tally_add (&tally, N_ ("defenders"), -tables->man * moot_syw_men (game, &map->at[area]));
  moot_tally_add (&tally, N_ ("their casualties"), tables->marker * game->heaps[area][enemy].fresh);
  moot_tally_add (&tally, N_ ("own casualties"), -tables->marker * game->heaps[from][role].fresh);
  moot_tally_add (&tally, N_ ("cover"), moot_syw_defence (game, area));
  moot_tally_add (&tally, N_ ("killing attacks"),
                  tables->rating_total
                      * (game->armies[role].attacks - game->armies[enemy].attacks));
  return tally;
}

int
moot_syw_best_assault (const MootSywMap *map, int from)
{
  int best = MOOT_SYW_NO_AREA;
  int most = G_MININT;

  if (map->at[from].count == 0 || moot_syw_stormers (map, from).count == 0)
    return MOOT_SYW_NO_AREA;
  for (int side = 0; side < MOOT_SYW_N_SIDES; side++)
    {
      const int area = moot_syw_beside (from, side);

      if (area == MOOT_SYW_NO_AREA || map->at[area].role != moot_role_enemy (map->at[from].role))
        continue;

      const int total = moot_syw_melee_tally (map, from, area).total;

      if (total > most)
        best = area;
      most = MAX (most, total);
    }
  return best;
}

static gboolean
has_firers (const MootSywMap *map, int area)
{
  for (int i = 0; i < map->at[area].count; i++)
    if (moot_syw_shots (map->game, map->at[area].stands[i]) > 0)
      return TRUE;
  return FALSE;
}

int
moot_syw_good_assault (const MootSywMap *map, int from)
{
  const int area = moot_syw_best_assault (map, from);

  return area != MOOT_SYW_NO_AREA
                 && moot_syw_melee_tally (map, from, area).total
                        >= (has_firers (map, from) ? GOOD_ODDS : LONG_ODDS)
             ? area
             : MOOT_SYW_NO_AREA;
}

/* Straight back if it can, and otherwise to whichever side has the better cover. */
int
moot_syw_find_refuge (const MootSywMap *map, int area, MootRole role)
{
  const int rear = moot_syw_beside (area, role == MOOT_ATTACKER ? 2 : 0);
  int best = MOOT_SYW_NO_AREA;

  if (moot_syw_has_room (map, rear, role))
    return rear;
  for (int side = 1; side < MOOT_SYW_N_SIDES; side += 2)
    {
      const int flank = moot_syw_beside (area, side);

      if (moot_syw_has_room (map, flank, role)
          && (best == MOOT_SYW_NO_AREA
              || moot_syw_defence (map->game, flank) < moot_syw_defence (map->game, best)))
        best = flank;
    }
  return best;
}

MootOrder
moot_syw_assault_order (const MootSywMap *map, int from, int area)
{
  const MootSywGarrison stormers = moot_syw_stormers (map, from);
  MootOrder order = { .kind = MOOT_SYW_ASSAULT, .target = map->at[area].stands[0] };

  for (int i = 0; i < stormers.count; i++)
    moot_piece_set_add (&order.pieces, stormers.stands[i]);
  return order;
}

/* Guns that fall back do so on their limber. */
static void
fall_back (MootSywAct *act, int stand, int killer)
{
  const MootRole role = moot_syw_piece (act->game, stand)->role;
  const int refuge = moot_syw_find_refuge (&act->map, moot_syw_area_of (act->game, stand), role);

  if (refuge == MOOT_SYW_NO_AREA)
    {
      moot_events_add (act->events, "trapped", "role", role, "piece", stand, NULL);
      moot_syw_destroy (act, stand, killer);
      return;
    }
  act->game->stands[stand].guns = 0;
  moot_syw_shift (act, stand, refuge);
}

static void
carry_area (MootSywAct *act, const MootSywGarrison *stormers, int area, MootSywResult result)
{
  const MootSywGarrison defenders = act->map.at[area];

  if (result != MOOT_SYW_PUSHED)
    moot_syw_destroy (act, defenders.stands[0], stormers->stands[0]);
  for (int i = result == MOOT_SYW_PUSHED ? 0 : 1; i < defenders.count; i++)
    (result == MOOT_SYW_OVERRUN ? moot_syw_destroy : fall_back) (act, defenders.stands[i],
                                                                 stormers->stands[0]);
  /* A stand that a GM had crowded into the area comes to light only now. */
  moot_syw_survey (&act->map, act->game);
  for (int i = 0; i < stormers->count; i++)
    if (moot_syw_has_room (&act->map, area, stormers->role))
      moot_syw_shift (act, stormers->stands[i], area);
}

void
moot_syw_assault (MootSywAct *act, int from, int area)
{
  MootSyw *game = act->game;
  const MootSywGarrison stormers = moot_syw_stormers (&act->map, from);
  const MootTally tally = moot_syw_melee_tally (&act->map, from, area);
  const int leader = stormers.stands[0], target = act->map.at[area].stands[0];
  const int face = moot_syw_roll (act, 100, N_ ("Assault of {stand} on {other}"), leader, target);
  const MootSywStep *step =
      moot_syw_read_scale (&moot_syw_tables (game)->melee, face + tally.total);

  moot_event_set_roll (moot_events_add (act->events, "assault", "role", stormers.role, "piece",
                                        leader, "target", target, "result", step->value, NULL),
                       "roll", face, &tally);
  moot_syw_add_markers (game, from, stormers.role, step->markers[MOOT_ATTACKER], target);
  moot_syw_add_markers (game, area, moot_role_enemy (stormers.role), step->markers[MOOT_DEFENDER],
                        leader);
  for (int i = 0; i < stormers.count; i++)
    {
      game->stands[stormers.stands[i]].fought = TRUE;
      if (step->value == MOOT_SYW_ROUTED)
        moot_syw_destroy (act, stormers.stands[i], target);
    }
  if (step->value >= MOOT_SYW_PUSHED)
    carry_area (act, &stormers, area, step->value);
}

void
moot_syw_storm (MootSywAct *act)
{
  for (int from = 0; from < MOOT_SYW_N_AREAS; from++)
    {
      const int area = moot_syw_good_assault (&act->map, from);

      if (area != MOOT_SYW_NO_AREA)
        moot_syw_assault (act, from, area);
    }
}
