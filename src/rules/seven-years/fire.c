#include "rules/seven-years/fire.h"

#include <glib/gi18n.h>

#include "rules/seven-years/words.h"

int
moot_syw_shots (const MootSyw *game, int stand)
{
  const MootSywType *type = moot_syw_type (game, stand);

  if (type->range == 0)
    return 0;
  return type->arm == MOOT_SYW_ARTILLERY ? game->stands[stand].guns : 1;
}

static gboolean
blocks (const MootSyw *game, int column, int row)
{
  const int area = moot_syw_area ((MootPoint){ column, row });

  return moot_syw_tables (game)->grounds[game->areas[area].ground].blocks;
}

gboolean
moot_syw_bears (const MootSyw *game, int stand, int from, int area)
{
  const MootPoint a = moot_syw_cell (from), b = moot_syw_cell (area);
  const int steps = moot_syw_steps (a, b);

  if (steps > moot_syw_type (game, stand)->range)
    return FALSE;
  if (steps < 2)
    return steps == 1;
  if (a.x == b.x || a.y == b.y)
    return !blocks (game, (a.x + b.x) / 2, (a.y + b.y) / 2);
  return !blocks (game, a.x, b.y) || !blocks (game, b.x, a.y);
}

/* The least cover, then the most markers already, which readies an assault; then straight ahead. */
int
moot_syw_best_mark (const MootSywMap *map, int stand, int from)
{
  const MootSyw *game = map->game;
  const MootRole enemy = moot_role_enemy (moot_syw_piece (game, stand)->role);
  const int range = moot_syw_type (game, stand)->range;
  int best = MOOT_SYW_NO_AREA;
  int most = G_MININT;

  for (int dy = -range; dy <= range; dy++)
    for (int dx = ABS (dy) - range; dx <= range - ABS (dy); dx++)
      {
        const int area =
            moot_syw_area (moot_point_add (moot_syw_cell (from), (MootPoint){ dx, dy }));

        if (area == MOOT_SYW_NO_AREA || map->at[area].role != enemy
            || !moot_syw_bears (game, stand, from, area))
          continue;

        const int merit =
            100 * moot_syw_defence (game, area) + 4 * game->heaps[area][enemy].fresh - ABS (dx);

        if (merit > most)
          best = area;
        most = MAX (most, merit);
      }
  return best;
}

gboolean
moot_syw_can_fire (const MootSywMap *map, int stand, int area)
{
  const MootSyw *game = map->game;

  if (!moot_syw_serves (game, stand, moot_syw_decider (game)) || game->stands[stand].fought
      || moot_syw_shots (game, stand) == 0)
    return FALSE;

  const int from = moot_syw_area_of (game, stand);

  return area != MOOT_SYW_NO_AREA ? moot_syw_bears (game, stand, from, area)
                                  : moot_syw_best_mark (map, stand, from) != MOOT_SYW_NO_AREA;
}

MootTally
moot_syw_fire_tally (const MootSyw *game, int stand, int area)
{
  const MootSywTables *tables = moot_syw_tables (game);
  const MootSywType *type = moot_syw_type (game, stand);
  MootTally tally = { 0 };

  if (type->arm == MOOT_SYW_ARTILLERY)
    moot_tally_add (&tally, N_ ("gun"), tables->man * tables->gun_men);
  else
    moot_tally_add (&tally, N_ ("muskets"), tables->man * type->men);
  moot_tally_add (&tally, N_ ("cover"), moot_syw_defence (game, area));
  moot_tally_add (&tally, N_ ("killing attacks"),
                  tables->rating_total * game->armies[moot_syw_piece (game, stand)->role].attacks);
  return tally;
}

int
moot_syw_fire (MootSywAct *act, int stand, int area)
{
  MootSyw *game = act->game;
  const MootRole role = moot_syw_piece (game, stand)->role;
  const MootTally tally = moot_syw_fire_tally (game, stand, area);
  const int target = act->map.at[area].stands[0];
  int placed = 0;

  game->stands[stand].fought = TRUE;
  for (int shot = 0; shot < moot_syw_shots (game, stand); shot++)
    {
      const int face = moot_syw_roll (act, 100, N_ ("Fire of {stand} at {other}"), stand, target);
      const int markers =
          moot_syw_read_scale (&moot_syw_tables (game)->fire, face + tally.total)->value;

      moot_event_set_roll (moot_events_add (act->events, "shot", "role", role, "piece", stand,
                                            "target", target, "count", markers, NULL),
                           "roll", face, &tally);
      placed += markers;
    }
  moot_syw_add_markers (game, area, moot_role_enemy (role), placed, stand);
  game->heaps[area][moot_role_enemy (role)].fresh += placed;
  return placed;
}

void
moot_syw_volley (MootSywAct *act)
{
  int placed = 0;

  for (int id = 0; id < act->game->battle.board.n_pieces; id++)
    if (moot_syw_can_fire (&act->map, id, MOOT_SYW_NO_AREA))
      placed += moot_syw_fire (
          act, id, moot_syw_best_mark (&act->map, id, moot_syw_area_of (act->game, id)));
  moot_events_add (act->events, "volley", "role", moot_syw_decider (act->game), "count", placed,
                   NULL);
}
