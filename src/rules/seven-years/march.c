#include "rules/seven-years/march.h"

#include <glib/gi18n.h>

#include "rules/seven-years/words.h"

static gboolean
has_reached (const MootSywReach *reach, int area)
{
  for (int i = 0; i < reach->count; i++)
    if (reach->areas[i] == area)
      return TRUE;
  return FALSE;
}

void
moot_syw_reach (const MootSywMap *map, int stand, gboolean hurrying, MootSywReach *reach)
{
  const MootRole role = moot_syw_piece (map->game, stand)->role;
  const int move = moot_syw_type (map->game, stand)->move + (hurrying ? 1 : 0);

  reach->count = 1;
  reach->areas[0] = moot_syw_area_of (map->game, stand);
  reach->steps[0] = 0;
  for (int i = 0; i < reach->count && reach->steps[i] < move; i++)
    for (int side = 0; side < MOOT_SYW_N_SIDES; side++)
      {
        const int area = moot_syw_beside (reach->areas[i], side);

        if (!moot_syw_is_open (map, area, role) || has_reached (reach, area))
          continue;
        reach->areas[reach->count] = area;
        reach->steps[reach->count++] = reach->steps[i] + 1;
      }
}

static int
rated_stands (const MootSyw *game)
{
  return game->armies[game->play.active].movement * moot_syw_tables (game)->rating_stands;
}

int
moot_syw_hurries_left (const MootSyw *game)
{
  return MAX (rated_stands (game) - game->play.hurried, 0);
}

int
moot_syw_moves_left (const MootSyw *game)
{
  const int stands = moot_board_count (&game->battle.board, game->play.active, MOOT_PIECE_ON_FIELD);
  const int movers = stands + MIN (rated_stands (game), 0);

  return MAX (MAX (movers, 1) - game->play.moved, 0);
}

MootPieceSet
moot_syw_unmoved (const MootSyw *game)
{
  MootPieceSet unmoved = { 0 };

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_syw_serves (game, id, game->play.active) && !game->stands[id].moved)
      moot_piece_set_add (&unmoved, id);
  return unmoved;
}

void
moot_syw_step (MootSywAct *act, int stand, const MootSywReach *reach, int choice)
{
  act->game->stands[stand].moved = TRUE;
  act->game->play.moved++;
  if (reach->steps[choice] > moot_syw_type (act->game, stand)->move)
    act->game->play.hurried++;
  moot_syw_shift (act, stand, reach->areas[choice]);
}

static gboolean
march_stand (MootSywAct *act, int stand, MootPoint shift, gboolean hurrying)
{
  const MootPoint goal =
      moot_point_add (moot_syw_cell (moot_syw_area_of (act->game, stand)), shift);
  MootSywReach reach;
  int best = 0;

  moot_syw_reach (&act->map, stand, hurrying, &reach);
  for (int i = 1; i < reach.count; i++)
    if (moot_syw_has_room (&act->map, reach.areas[i], act->game->play.active)
        && moot_point_distance2 (moot_syw_cell (reach.areas[i]), goal)
               < moot_point_distance2 (moot_syw_cell (reach.areas[best]), goal))
      best = i;
  if (best > 0)
    moot_syw_step (act, stand, &reach, best);
  return best > 0;
}

/* Of @stands, the one farthest along @shift, which must go first to make room for the others. */
static int
find_leader (const MootSyw *game, const MootPieceSet *stands, MootPoint shift)
{
  int leader = MOOT_NO_PIECE;
  gint64 farthest = G_MININT64;

  MOOT_FOR_EACH_PIECE (id, stands)
    {
      const gint64 along = moot_point_dot (moot_syw_piece (game, id)->box.centre, shift);

      if (along > farthest)
        leader = id;
      farthest = MAX (farthest, along);
    }
  return leader;
}

int
moot_syw_march (MootSywAct *act, const MootOrder *order)
{
  const int distance = moot_syw_steps ((MootPoint){ 0 }, order->point);
  const int allowed = moot_syw_moves_left (act->game);
  MootPieceSet waiting = order->pieces;
  int short_of_it = 0;
  int moved = 0;

  MOOT_FOR_EACH_PIECE (id, &waiting)
    short_of_it += distance > moot_syw_type (act->game, id)->move ? 1 : 0;

  /* All hurry or none does, so that a long drag does not break a line. */
  const gboolean hurrying = short_of_it <= moot_syw_hurries_left (act->game);

  while (moved < allowed && moot_piece_set_count (&waiting) > 0)
    {
      const int id = find_leader (act->game, &waiting, order->point);
      const gboolean far = distance > moot_syw_type (act->game, id)->move;

      moot_piece_set_remove (&waiting, id);
      moved += march_stand (act, id, order->point, hurrying && far) ? 1 : 0;
    }
  return moved;
}

gboolean
moot_syw_can_deploy_late (const MootSyw *game, int stand)
{
  return moot_syw_type (game, stand)->arm == MOOT_SYW_ARTILLERY && game->stands[stand].guns == 0
         && game->stands[stand].moved && moot_syw_hurries_left (game) > 0;
}

void
moot_syw_unlimber (MootSywAct *act, int stand)
{
  const int face =
      moot_syw_roll (act, 6, N_ ("How many guns {stand} brings into action"), stand, MOOT_NO_PIECE);
  MootSywStand *battery = &act->game->stands[stand];

  battery->guns = moot_syw_read_scale (&moot_syw_tables (act->game)->guns, face)->value;
  act->game->play.hurried += battery->moved ? 1 : 0;
  battery->moved = TRUE;
  moot_events_add (act->events, "unlimbered", "role", act->game->play.active, "piece", stand,
                   "roll", face, "count", battery->guns, NULL);
}

void
moot_syw_limber (MootSywAct *act, int stand)
{
  act->game->stands[stand].guns = 0;
  act->game->stands[stand].moved = TRUE;
  moot_events_add (act->events, "limbered", "role", act->game->play.active, "piece", stand, NULL);
}
