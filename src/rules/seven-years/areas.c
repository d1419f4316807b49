#include "rules/seven-years/areas.h"

#include "battle/deployment.h"

#define STAND_WIDTH (MOOT_SYW_AREA_SIZE * 3 / 4)
#define STAND_DEPTH (STAND_WIDTH / 2)
#define RANK_GAP (MOOT_UNIT / 8)

MootBox
moot_syw_area_box (int area)
{
  const MootPoint cell = moot_syw_cell (area);
  const int size = MOOT_SYW_AREA_SIZE;

  return (MootBox){ { cell.x * size + size / 2, cell.y * size + size / 2 }, 0, size, size };
}

/* A stand that a GM has put where it cannot be is left out until there is room for it. */
void
moot_syw_survey (MootSywMap *map, const MootSyw *game)
{
  map->game = game;
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    map->at[area] = (MootSywGarrison){ .role = MOOT_NOBODY };
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const MootPiece *piece = moot_syw_piece (game, id);

      if (piece->status != MOOT_PIECE_ON_FIELD)
        continue;

      MootSywGarrison *garrison = &map->at[moot_syw_area_of (game, id)];

      if (garrison->count < MOOT_SYW_STANDS_AN_AREA
          && garrison->role != moot_role_enemy (piece->role))
        {
          garrison->role = piece->role;
          garrison->stands[garrison->count++] = id;
        }
    }
}

void
moot_syw_start_act (MootSywAct *act, MootSyw *game, MootChance *chance, MootEvents *events)
{
  act->game = game;
  act->chance = chance;
  act->events = events;
  moot_syw_survey (&act->map, game);
}

/* One stand is in the middle of its area, and two are in ranks. */
static void
dress (MootSywAct *act, int area)
{
  const MootSywGarrison *garrison = &act->map.at[area];
  const int rearward = garrison->role == MOOT_ATTACKER ? 1 : -1;

  for (int rank = 0; rank < garrison->count; rank++)
    {
      MootBox box = { moot_syw_area_box (area).centre, moot_role_facing (garrison->role),
                      STAND_WIDTH, STAND_DEPTH };

      box.centre.y += rearward * (2 * rank + 1 - garrison->count) * (STAND_DEPTH + RANK_GAP) / 2;
      act->game->battle.board.pieces[garrison->stands[rank]].box = box;
    }
}

void
moot_syw_lift (MootSywAct *act, int stand)
{
  const int area = moot_syw_area_of (act->game, stand);
  MootSywGarrison *garrison = &act->map.at[area];
  const MootSywGarrison before = *garrison;

  garrison->count = 0;
  for (int i = 0; i < before.count; i++)
    if (before.stands[i] != stand)
      garrison->stands[garrison->count++] = before.stands[i];
  if (garrison->count == 0)
    garrison->role = MOOT_NOBODY;
  dress (act, area);
}

static void
take_town (MootSywAct *act, int area, MootRole role)
{
  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    {
      MootSywTown *town = &act->game->towns[i];

      if (town->area != area || town->holder == role)
        continue;
      town->holder = role;
      moot_events_add (act->events, "taken", "role", role, "town", i, "cards", town->cards, NULL);
    }
}

void
moot_syw_put (MootSywAct *act, int stand, int area)
{
  MootSywGarrison *garrison = &act->map.at[area];
  int rank = garrison->count++;

  /* They are kept in the order in which a survey finds them. */
  for (; rank > 0 && garrison->stands[rank - 1] > stand; rank--)
    garrison->stands[rank] = garrison->stands[rank - 1];
  garrison->stands[rank] = stand;
  garrison->role = moot_syw_piece (act->game, stand)->role;
  dress (act, area);
  take_town (act, area, garrison->role);
}

void
moot_syw_shift (MootSywAct *act, int stand, int area)
{
  const MootRole role = moot_syw_piece (act->game, stand)->role;
  const int from = moot_syw_area_of (act->game, stand);
  MootSywHeap *left = &act->game->heaps[from][role];

  moot_syw_lift (act, stand);
  if (act->map.at[from].count == 0)
    {
      moot_syw_add_markers (act->game, area, role, left->markers, left->cause);
      act->game->heaps[area][role].fresh += left->fresh;
      left->markers = left->fresh = 0;
    }
  moot_syw_put (act, stand, area);
}

void
moot_syw_destroy (MootSywAct *act, int stand, int killer)
{
  MootPiece *pieces = act->game->battle.board.pieces;

  moot_syw_lift (act, stand);
  pieces[stand].status = MOOT_PIECE_DESTROYED;
  if (killer < act->game->battle.board.n_pieces && pieces[killer].role != pieces[stand].role)
    pieces[killer].kills++;
}

void
moot_syw_add_markers (MootSyw *game, int area, MootRole role, int markers, int cause)
{
  if (markers == 0)
    return;
  game->heaps[area][role].markers += markers;
  game->heaps[area][role].cause = cause;
}

int
moot_syw_town_points (const MootSyw *game, MootRole role)
{
  int points = 0;

  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    points += game->towns[i].holder == role ? game->towns[i].cards : 0;
  return points;
}

void
moot_syw_spread (const MootSywMap *map, MootRole role, MootSywDistances *distances)
{
  int queue[MOOT_SYW_N_AREAS];
  int count = 0;

  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    if (distances->steps[area] == 0)
      queue[count++] = area;
  for (int i = 0; i < count; i++)
    {
      const int steps = distances->steps[queue[i]] + 1;

      for (int side = 0; side < MOOT_SYW_N_SIDES; side++)
        {
          const int area = moot_syw_beside (queue[i], side);

          if (area == MOOT_SYW_NO_AREA || distances->steps[area] <= steps
              || !moot_syw_is_open (map, area, role))
            continue;
          distances->steps[area] = steps;
          queue[count++] = area;
        }
    }
}
