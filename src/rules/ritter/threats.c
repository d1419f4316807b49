#include "rules/ritter/threats.h"

#include "rules/ritter/check.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/steer.h"

#define LENGTH MOOT_RITTER_LENGTH
/* A stand bars a rout if it reaches this far into the router's lane. */
#define BITE (LENGTH / 4)
#define MOST_NEIGHBOURS 16
/* A blocker's move, and a striker's. */
#define MOST_COST 2

/* The way that a victim would rout from a blow on one edge. */
typedef struct
{
  gboolean known;
  MootObstacle obstacle;
  int n_blockers; /* two are kept, because one of them may be the striker */
  int blockers[2];
  MootBox blocks[2];
} Lane;

/* The threats to one stand. */
typedef struct
{
  MootRitter *game; /* a copy, on which strikers are tried in new places */
  MootRitterThreats *threats;
  int victim;
  int n_near;
  int near[MOST_NEIGHBOURS]; /* its enemies that are close enough to matter */
  gboolean crowded;          /* one of them is close enough to overlap it */
  Lane lanes[MOOT_N_EDGES];
} Hunt;

static int
pace_of (const MootRitter *game, int stand)
{
  return moot_ritter_piece (game, stand)->routed ? 0 : moot_ritter_type (game, stand)->move;
}

static gboolean
can_get_to (const MootRitter *game, int stand, const MootBox *pose, int distance)
{
  const MootBoard *board = &game->battle.board;
  const MootPieceSet itself = moot_piece_set_of (stand);

  return moot_point_within (moot_ritter_box (game, stand)->centre, pose->centre, distance)
         && moot_board_find_overlap (board, pose, &itself).kind == MOOT_OBSTACLE_NONE
         && moot_ritter_find_way (board, stand, pose->centre, distance).kind == MOOT_OBSTACLE_NONE;
}

/* @frame is the victim, facing the way that it would run. */
static void
find_blockers (const Hunt *hunt, const MootBox *frame, Lane *lane)
{
  const MootRitter *game = hunt->game;
  const int end = moot_ritter_type (game, hunt->victim)->rout + LENGTH - BITE;

  /* Those that can still move are tried first. */
  for (int moved = 0; moved <= 1; moved++)
    for (int i = 0; i < hunt->n_near && lane->n_blockers < 2; i++)
      {
        const int id = hunt->near[i];
        const MootBox *box = moot_ritter_box (game, id);

        if (game->stands[id].moved != moved)
          continue;

        const MootPoint at = moot_box_from_field (frame, box->centre);
        const MootPoint nearest = { CLAMP (at.x, BITE - LENGTH, LENGTH - BITE),
                                    CLAMP (at.y, -end, -LENGTH) };
        const MootBox block =
            moot_ritter_stand_at (moot_box_to_field (frame, nearest),
                                  box->facing + moot_angle_to_square (box->facing, frame->facing));

        if (can_get_to (game, id, &block, pace_of (game, id)))
          {
            lane->blockers[lane->n_blockers] = id;
            lane->blocks[lane->n_blockers++] = block;
          }
      }
}

static const Lane *
survey_lane (Hunt *hunt, MootEdge struck)
{
  const MootRitter *game = hunt->game;
  const MootBox *box = moot_ritter_box (game, hunt->victim);
  const MootBox frame = moot_ritter_stand_at (box->centre, box->facing + 90 * (int) struck + 180);
  const MootPieceSet itself = moot_piece_set_of (hunt->victim);
  Lane *lane = &hunt->lanes[struck];

  if (lane->known)
    return lane;
  lane->known = TRUE;
  moot_board_sweep (&game->battle.board, box,
                    moot_point_ahead (frame.facing, moot_ritter_type (game, hunt->victim)->rout),
                    &itself, &lane->obstacle);
  if (lane->obstacle.kind == MOOT_OBSTACLE_NONE)
    find_blockers (hunt, &frame, lane);
  return lane;
}

static void
add_threat (Hunt *hunt, int striker, const MootBox *pose, gboolean moves)
{
  const Lane *lane = survey_lane (
      hunt, moot_box_edge_towards (moot_ritter_box (hunt->game, hunt->victim), pose->centre));
  const int spare = lane->n_blockers > 0 && lane->blockers[0] == striker ? 1 : 0;
  MootRitterThreat threat = { hunt->victim, striker, *pose, moves, .blocker = MOOT_NO_PIECE };

  if (lane->obstacle.kind != MOOT_OBSTACLE_NONE)
    threat.deadly = lane->obstacle.kind != MOOT_OBSTACLE_PIECE || lane->obstacle.index != striker;
  else if (spare < lane->n_blockers)
    {
      threat.deadly = TRUE;
      threat.blocker = lane->blockers[spare];
      threat.block = lane->blocks[spare];
    }
  /* In a big battle, room is kept for the threats that destroy. */
  if (hunt->threats->count < MOOT_RITTER_MOST_THREATS / (threat.deadly ? 1 : 2))
    hunt->threats->all[hunt->threats->count++] = threat;
}

static gboolean
would_kill (Hunt *hunt, int striker, const MootBox *pose)
{
  MootPiece *piece = &hunt->game->battle.board.pieces[striker];
  const MootPiece was = *piece;
  MootRitterFight fight;

  piece->box = *pose;
  piece->routed = FALSE;

  const gboolean kills = moot_ritter_read_fight (hunt->game, striker, hunt->victim, &fight)
                         && fight.result == MOOT_RITTER_KILL;

  *piece = was;
  return kills;
}

/* A cheap test that spares the reading of most fights from the front. */
static gboolean
may_kill_frontally (const Hunt *hunt, int striker)
{
  const MootRitter *game = hunt->game;
  const MootPiece *victim = moot_ritter_piece (game, hunt->victim);

  return victim->routed || hunt->crowded || moot_ritter_piece (game, striker)->general
         || ((moot_ritter_type (game, striker)->prey >> victim->type) & 1) != 0
         || moot_board_has_going (&game->battle.board, victim->box.centre, MOOT_GOING_ROUGH);
}

static void
try_charges (Hunt *hunt, int striker, const MootBox stations[MOOT_N_EDGES])
{
  const MootRitter *game = hunt->game;
  const MootBox *box = moot_ritter_box (game, striker);
  const int pace = pace_of (game, striker);
  const int reach = pace > 0 ? pace + moot_ritter_tables (game)->snap - MOOT_GRAZE : MOOT_GRAZE / 4;

  for (MootEdge edge = 0; edge < MOOT_N_EDGES; edge++)
    if (moot_point_within (box->centre, stations[edge].centre, reach)
        && (pace == 0 || !moot_box_equal (box, &stations[edge]))
        && (edge != MOOT_EDGE_FRONT || may_kill_frontally (hunt, striker))
        && can_get_to (game, striker, &stations[edge], reach)
        && (edge != MOOT_EDGE_FRONT || would_kill (hunt, striker, &stations[edge])))
      add_threat (hunt, striker, &stations[edge], TRUE);
}

/* A shooter turns on its target, and goes no nearer than it must. */
static void
try_shot (Hunt *hunt, int striker)
{
  const MootRitter *game = hunt->game;
  const MootBox *box = moot_ritter_box (game, striker);
  const MootPoint target = moot_ritter_box (game, hunt->victim)->centre;
  const int facing = box->facing + 90 * (int) moot_box_edge_towards (box, target);
  const int short_by =
      moot_point_distance (box->centre, target) - moot_ritter_type (game, striker)->range - LENGTH;
  const int step = CLAMP (short_by, 0, pace_of (game, striker));
  const MootPoint ways[] = { moot_point_limit (moot_point_towards (box->centre, target), step),
                             moot_point_ahead (facing, pace_of (game, striker)) };

  for (gsize i = 0; i < G_N_ELEMENTS (ways) && short_by - step < LENGTH / 2; i++)
    {
      const MootBox pose = moot_ritter_stand_at (moot_point_add (box->centre, ways[i]), facing);

      if (can_get_to (game, striker, &pose, pace_of (game, striker) + 2))
        {
          if (would_kill (hunt, striker, &pose))
            add_threat (hunt, striker, &pose, TRUE);
          return;
        }
    }
}

static void
hunt_victim (Hunt *hunt)
{
  const MootRitter *game = hunt->game;
  const MootBox *target = moot_ritter_box (game, hunt->victim);
  MootBox stations[MOOT_N_EDGES];

  for (MootEdge edge = 0; edge < MOOT_N_EDGES; edge++)
    stations[edge] = moot_ritter_station (target, (int) edge);
  for (int i = 0; i < hunt->n_near; i++)
    {
      const int id = hunt->near[i];
      const MootBox *box = moot_ritter_box (game, id);

      if (!moot_ritter_piece (game, id)->routed && moot_ritter_may_reach (game, id, hunt->victim)
          && would_kill (hunt, id, box))
        add_threat (hunt, id, box, FALSE);
      else if (moot_ritter_type (game, id)->range > 0)
        try_shot (hunt, id);
      try_charges (hunt, id, stations);
    }
}

void
moot_ritter_find_threats (const MootRitter *game, MootRole role, MootRitterThreats *threats)
{
  const MootBoard *board = &game->battle.board;
  const MootPieceSet victims = moot_ritter_enemies (game, role);
  MootRitter copy = *game;
  struct
  {
    int id, reach;
    MootPoint at;
  } army[MOOT_MAX_PIECES];
  int n_army = 0;

  for (int id = 0; id < board->n_pieces; id++)
    if (moot_ritter_serves (game, id, role))
      {
        army[n_army].id = id;
        army[n_army].reach = pace_of (game, id) + moot_ritter_farthest_reach (game, id);
        army[n_army++].at = board->pieces[id].box.centre;
      }
  threats->count = 0;
  MOOT_FOR_EACH_PIECE (victim, &victims)
    {
      const MootPoint at = board->pieces[victim].box.centre;
      const int run = moot_ritter_type (game, victim)->rout;
      Hunt hunt = { &copy, threats, victim };
      gboolean within_reach = FALSE;

      for (int i = 0; i < n_army && hunt.n_near < MOST_NEIGHBOURS; i++)
        if (moot_point_within (at, army[i].at, army[i].reach + run - LENGTH / 2))
          {
            hunt.near[hunt.n_near++] = army[i].id;
            hunt.crowded = hunt.crowded || moot_point_within (at, army[i].at, LENGTH * 3 / 2);
            within_reach = within_reach || moot_point_within (at, army[i].at, army[i].reach);
          }
      if (within_reach)
        hunt_victim (&hunt);
    }
}

/* Choosing among them */

typedef struct
{
  const MootRitter *game;
  MootRitterWhen when;
  int moves, attacks;
  MootPieceSet taken;
  MootRitterOnset onset;
} Muster;

/* In points of Movement, or more than MOST_COST if @stand cannot move. */
static int
price_move (const Muster *muster, int stand)
{
  const MootRitterStand *state = &muster->game->stands[stand];

  if (muster->when == MOOT_RITTER_NEXT_TURN)
    return 1;
  if (state->moved || muster->game->play.phase != MOOT_RITTER_MOVING)
    return MOST_COST + 1;
  return state->detached ? 0 : 1;
}

static void
enlist (Muster *muster, const MootRitterThreat *threat, gboolean deadly, int limit)
{
  const gboolean blocks = deadly && threat->blocker != MOOT_NO_PIECE;

  if ((deadly && !threat->deadly) || moot_piece_set_has (&muster->taken, threat->victim)
      || moot_piece_set_has (&muster->taken, threat->striker)
      || (blocks && moot_piece_set_has (&muster->taken, threat->blocker))
      || (muster->when == MOOT_RITTER_THIS_TURN && muster->game->stands[threat->striker].attacked))
    return;

  const int cost = (threat->moves ? price_move (muster, threat->striker) : 0)
                   + (blocks ? price_move (muster, threat->blocker) : 0);

  if (cost > MIN (limit, muster->moves))
    return;
  muster->moves -= cost;
  muster->attacks--;
  moot_piece_set_add (&muster->taken, threat->victim);
  moot_piece_set_add (&muster->taken, threat->striker);
  if (blocks)
    moot_piece_set_add (&muster->taken, threat->blocker);
  muster->onset.blows[muster->onset.count++] = threat;
  muster->onset.deaths += deadly ? 1 : 0;
}

MootRitterOnset
moot_ritter_plan_onset (const MootRitter *game, MootRole role, const MootRitterThreats *threats,
                        MootRitterWhen when, const MootPieceSet *spared)
{
  const int *ratings = game->armies[role].ratings;
  const gboolean now = when == MOOT_RITTER_THIS_TURN;
  const int attacks = now ? game->play.attacks : ratings[MOOT_RATING_ATTACKS];
  Muster muster = { game, when, now ? game->play.moves : ratings[MOOT_RATING_MOVEMENT],
                    MIN (attacks, MOOT_RITTER_MOST_BLOWS), *spared };

  for (int deadly = 1; deadly >= 0; deadly--)
    for (int limit = 0; limit < MOST_COST + deadly; limit++)
      for (int i = 0; i < threats->count && muster.attacks > 0; i++)
        enlist (&muster, &threats->all[i], deadly, limit);
  return muster.onset;
}

gboolean
moot_ritter_take_pose (const MootRitter *game, int stand, const MootBox *pose, MootOrder *order)
{
  if (!moot_ritter_piece (game, stand)->routed)
    return moot_ritter_steer_to (game, stand, pose, order);
  *order = (MootOrder){ moot_piece_set_of (stand), MOOT_RITTER_RALLY,
                        .angle = moot_angle_between (moot_ritter_box (game, stand)->facing,
                                                     pose->facing) };
  return moot_ritter_allows (game, order);
}
