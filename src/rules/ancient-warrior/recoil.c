#include "rules/ancient-warrior/recoil.h"

#include "rules/ancient-warrior/march.h"

/* A unit that would end on a friend goes on by this much at a time. */
#define CLEARING_STEP (MOOT_UNIT / 2)

/* A move straight back, through any friends. */
typedef struct
{
  MootPoint way;
  MootObstacleKind obstacle; /* an enemy, impassable ground, or the table's edge */
} Flight;

void
moot_ancient_report (MootAncientRun *run, const char *kind, int id, int other)
{
  moot_events_add (run->events, kind, "role", moot_ancient_role (run->game, id), "piece", id,
                   "target", other, NULL);
}

static void
remove_unit (MootAncientRun *run, int id, int by, MootPieceStatus status, const char *how)
{
  MootPiece *pieces = run->game->battle.board.pieces;

  pieces[id].status = status;
  if (status == MOOT_PIECE_DESTROYED)
    pieces[by].kills = MIN (pieces[by].kills + 1, MOOT_MAX_PIECES);
  moot_ancient_report (run, how, id, MOOT_NO_PIECE);
  if (pieces[id].general)
    moot_ancient_report (run, "general-lost", id, MOOT_NO_PIECE);
}

void
moot_ancient_rout (MootAncientRun *run, int id, int by)
{
  remove_unit (run, id, by, MOOT_PIECE_DESTROYED, "routed");
}

static void
deplete (MootAncientRun *run, int id, int by)
{
  MootAncientUnit *unit = &run->game->units[id];
  const int hits = moot_ancient_type (run->game, id)->hits;

  unit->depletion = MIN (unit->depletion + 1, hits);
  if (unit->depletion == hits)
    remove_unit (run, id, by, MOOT_PIECE_DESTROYED, "destroyed");
}

static void
jostle (MootAncientRun *run, int id, int by)
{
  if (run->game->units[id].disordered)
    deplete (run, id, by);
  run->game->units[id].disordered = TRUE;
}

static void
pass_through (MootAncientRun *run, int id, int friend, int by)
{
  const MootAncient *game = run->game;

  run->game->units[friend].deed = MOOT_ANCIENT_CROSSED;
  if (moot_ancient_skirmishes (game, id)
      && moot_ancient_type (game, friend)->formation == MOOT_ANCIENT_CLOSE_ORDER)
    {
      moot_ancient_report (run, "squeezed-through", id, friend);
      deplete (run, id, by);
    }
  else if (moot_ancient_skirmishes (game, id) || moot_ancient_skirmishes (game, friend))
    moot_ancient_report (run, "slipped-through", id, friend);
  else
    {
      moot_ancient_report (run, "burst-through", id, friend);
      jostle (run, friend, by);
      jostle (run, id, by);
    }
}

static Flight
plan_flight (const MootAncient *game, int id, int allowance)
{
  const MootBoard *board = &game->battle.board;
  const MootBox *box = moot_ancient_box (game, id);
  const MootPieceSet friends = moot_board_army (board, moot_ancient_role (game, id));
  const MootPieceSet itself = moot_piece_set_of (id);
  const int heading = moot_angle_normal (box->facing + MOOT_ANCIENT_ABOUT_TURN);

  for (int length = moot_ancient_reach (game, id, box->centre, heading, allowance);;
       length += CLEARING_STEP)
    {
      const MootPoint way = moot_point_ahead (heading, length);
      const MootBox end = moot_box_carry (box, box->centre, 0, way);
      MootObstacle obstacle;
      const int part = moot_board_sweep (board, box, way, &friends, &obstacle);

      if (obstacle.kind != MOOT_OBSTACLE_NONE)
        return (Flight){ moot_point_scale (way, part, MOOT_WHOLE_WAY), obstacle.kind };
      obstacle = moot_board_find_overlap (board, &end, &itself);
      if (obstacle.kind != MOOT_OBSTACLE_PIECE)
        return (Flight){ way, obstacle.kind };
    }
}

static gboolean
is_barred (const Flight *flight)
{
  return flight->obstacle == MOOT_OBSTACLE_PIECE || flight->obstacle == MOOT_OBSTACLE_GROUND;
}

/* It meets the friends in its way nearest first, for as long as it lasts. */
static void
fly (MootAncientRun *run, int id, const Flight *flight, int by)
{
  MootBoard *board = &run->game->battle.board;
  const MootBox start = board->pieces[id].box;
  MootPieceSet crossed = moot_piece_set_of (id);

  board->pieces[id].box.centre = moot_point_add (start.centre, flight->way);
  while (moot_ancient_stands (run->game, id))
    {
      MootObstacle met;

      moot_board_sweep (board, &start, flight->way, &crossed, &met);
      if (met.kind != MOOT_OBSTACLE_PIECE)
        break;
      moot_piece_set_add (&crossed, met.index);
      if (board->pieces[met.index].role == board->pieces[id].role)
        pass_through (run, id, met.index, by);
    }
  if (flight->obstacle == MOOT_OBSTACLE_EDGE && moot_ancient_stands (run->game, id))
    remove_unit (run, id, by, MOOT_PIECE_LEFT, "left");
}

void
moot_ancient_retreat (MootAncientRun *run, int id, int by)
{
  const Flight flight = plan_flight (run->game, id, moot_ancient_type (run->game, id)->move / 2);

  if (is_barred (&flight))
    {
      remove_unit (run, id, by, MOOT_PIECE_DESTROYED, "trapped");
      return;
    }
  moot_ancient_report (run, "retreated", id, MOOT_NO_PIECE);
  run->game->units[id].deed = MOOT_ANCIENT_RETREATED;
  run->game->units[id].disordered = TRUE;
  deplete (run, id, by);
  fly (run, id, &flight, by);
}

static gboolean
evade (MootAncientRun *run, int id, int by)
{
  const Flight flight = plan_flight (run->game, id, moot_ancient_type (run->game, id)->move);

  if (is_barred (&flight))
    {
      moot_ancient_report (run, "cornered", id, MOOT_NO_PIECE);
      return FALSE;
    }
  run->game->units[id].deed = MOOT_ANCIENT_EVADED;
  fly (run, id, &flight, by);
  return TRUE;
}

gboolean
moot_ancient_suffer (MootAncientRun *run, int id, guint effects, int by)
{
  if (!moot_ancient_stands (run->game, id))
    return TRUE;
  if (effects & MOOT_ANCIENT_RETREATS)
    {
      moot_ancient_retreat (run, id, by);
      return TRUE;
    }
  if (effects & MOOT_ANCIENT_DISORDERS)
    run->game->units[id].disordered = TRUE;
  if (effects & MOOT_ANCIENT_DEPLETES)
    deplete (run, id, by);
  return !moot_ancient_stands (run->game, id)
         || ((effects & MOOT_ANCIENT_EVADES) && evade (run, id, by));
}

void
moot_ancient_push_back (MootAncientRun *run, int winner, int loser)
{
  MootBoard *board = &run->game->battle.board;
  const MootBox *pusher = &board->pieces[winner].box;
  const MootBox *pushed = &board->pieces[loser].box;
  const MootPieceSet contacts = moot_ancient_contacts (run->game, winner);
  const int distance = moot_ancient_tables (run->game)->pushback;
  const MootPoint way = moot_ancient_presses (pusher, pushed)
                            ? moot_point_ahead (pusher->facing, distance)
                            : moot_point_ahead (pushed->facing, -distance);
  MootPieceSet pair = moot_piece_set_of (winner);
  gboolean held = moot_piece_set_count (&contacts) > 1;

  moot_piece_set_add (&pair, loser);
  MOOT_FOR_EACH_PIECE (id, &pair)
    {
      const MootBox end = moot_box_carry (&board->pieces[id].box, pusher->centre, 0, way);

      held = held || moot_board_find_overlap (board, &end, &pair).kind != MOOT_OBSTACLE_NONE;
    }
  moot_ancient_report (run, held ? "held" : "pushed", loser, winner);
  if (held)
    return;
  run->game->units[loser].deed = MOOT_ANCIENT_PUSHED;
  MOOT_FOR_EACH_PIECE (id, &pair)
    board->pieces[id].box.centre = moot_point_add (board->pieces[id].box.centre, way);
}

gboolean
moot_ancient_step_up (MootAncientRun *run, int second, const MootBox *place)
{
  MootAncient *game = run->game;

  if (second == MOOT_NO_PIECE || !moot_ancient_stands (game, second)
      || moot_ancient_in_melee (game, second))
    return FALSE;

  const MootPieceSet itself = moot_piece_set_of (second);

  if (moot_board_find_overlap (&game->battle.board, place, &itself).kind != MOOT_OBSTACLE_NONE)
    return FALSE;
  game->battle.board.pieces[second].box = *place;
  game->units[second].deed = MOOT_ANCIENT_STEPPED_UP;
  game->units[second].fought = TRUE;
  game->units[second].ordered = TRUE;
  moot_ancient_report (run, "stepped-up", second, MOOT_NO_PIECE);
  return TRUE;
}
