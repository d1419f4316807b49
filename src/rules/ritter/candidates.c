#include "rules/ritter/check.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/steer.h"
#include "rules/ritter/tactics.h"

#define LENGTH MOOT_RITTER_LENGTH
/* The list stays short however big the armies are: only so many of each are looked at. */
#define MOST_STANDS 10
#define MOST_GROUPS 8
#define MOST_STATIONS 4
/* A group that faces its goal within this many degrees has no need to wheel. */
#define WELL_AIMED 25

typedef struct
{
  const MootRitter *game;
  GArray *candidates;
  MootRitterOpenings openings;
  const MootRitterOpening *goals[MOOT_MAX_PIECES]; /* (nullable): for each stand that may move */
  int distances[MOOT_MAX_PIECES];
} Planning;

static void
add (GArray *candidates, const MootOrder *order, MootIntent intent)
{
  const MootCandidate candidate = { *order, intent };

  for (guint i = 0; i < candidates->len; i++)
    if (moot_order_equal (&g_array_index (candidates, MootCandidate, i).order, order))
      return;
  g_array_append_val (candidates, candidate);
}

static void
add_manoeuvre (Planning *planning, const MootOrder *order)
{
  /* A pivot that costs nothing could be repeated for ever. */
  if (!moot_ritter_is_pivot (order) || !moot_ritter_is_paid_for (planning->game, order))
    add (planning->candidates, order, MOOT_INTENT_MANOEUVRE);
}

static void
add_slide (Planning *planning, const MootPieceSet *pieces, MootPoint way)
{
  MootOrder order;

  if (moot_ritter_steer_along (planning->game, pieces, way, &order))
    add_manoeuvre (planning, &order);
}

/* Of @pieces, the one that is nearest to its opening, or MOOT_NO_PIECE. */
static int
most_eager (const Planning *planning, const MootPieceSet *pieces)
{
  int best = moot_piece_set_next (pieces, 0);

  MOOT_FOR_EACH_PIECE (id, pieces)
    if (planning->distances[id] < planning->distances[best])
      best = id;
  return best;
}

static void
plan_group (Planning *planning, const MootPieceSet *group)
{
  const MootRitter *game = planning->game;
  const MootBox bounds = moot_board_bounds (&game->battle.board, group);
  const int enemy =
      moot_board_nearest_enemy (&game->battle.board, game->play.active, bounds.centre);
  const int pace = moot_ritter_pace (game, group, TRUE);
  const MootPoint way = moot_point_towards (bounds.centre, moot_ritter_box (game, enemy)->centre);
  const int turn = moot_angle_between (bounds.facing, moot_point_bearing (way));
  MootOrder order;

  add_slide (planning, group, moot_point_ahead (bounds.facing, pace));
  add_slide (planning, group, moot_point_ahead (bounds.facing, -pace));
  if (ABS (turn) <= WELL_AIMED)
    return;
  add_slide (planning, group, way);
  if (moot_ritter_steer_wheel (game, group, turn > 0 ? MOOT_RITTER_ON_RIGHT : MOOT_RITTER_ON_LEFT,
                               CLAMP (turn, -90, 90), &order))
    add_manoeuvre (planning, &order);
}

/* Stands that are already fighting stay out of their groups, which can then go on without them. */
static void
plan_groups (Planning *planning, const MootPieceSet *movers)
{
  const MootRitter *game = planning->game;
  MootPieceSet rest = *movers;

  MOOT_FOR_EACH_PIECE (id, movers)
    if (moot_ritter_is_engaged (game, id, MOOT_NO_PIECE))
      moot_piece_set_remove (&rest, id);
  for (int planned = 0; planned < MOST_GROUPS && moot_piece_set_count (&rest) > 0;)
    {
      const MootPieceSet group =
          moot_board_group (&game->battle.board, most_eager (planning, &rest), &rest,
                            moot_ritter_tables (game)->touch);

      MOOT_FOR_EACH_PIECE (id, &group)
        moot_piece_set_remove (&rest, id);
      if (moot_piece_set_count (&group) > 1)
        {
          plan_group (planning, &group);
          planned++;
        }
    }
}

static gboolean
add_station (Planning *planning, int stand, int enemy, int station)
{
  const MootBox pose = moot_ritter_station (moot_ritter_box (planning->game, enemy), station);
  MootOrder order;

  if (!moot_ritter_steer_to (planning->game, stand, &pose, &order))
    return FALSE;
  add_manoeuvre (planning, &order);
  return TRUE;
}

/* Offers a move to each opening within reach: flanks and rears first, then fronts. */
static void
plan_contacts (Planning *planning, int stand)
{
  const MootRitter *game = planning->game;
  const MootPoint from = moot_ritter_box (game, stand)->centre;
  const int reach = moot_ritter_type (game, stand)->move + moot_ritter_tables (game)->snap;
  int found = 0;

  for (int fronts = 0; fronts <= 1; fronts++)
    for (int i = 0; i < planning->openings.count && found < MOST_STATIONS; i++)
      {
        const MootRitterOpening *opening = &planning->openings.all[i];

        if ((opening->edge == MOOT_EDGE_FRONT) != fronts
            || !moot_point_within (from, opening->at, reach + LENGTH))
          continue;
        if (opening->holder == MOOT_NO_PIECE || opening->holder == stand)
          found += add_station (planning, stand, opening->enemy, (int) opening->edge);
        else if (fronts)
          /* A friend holds the front, so the corners beside it are overlaps. */
          for (int corner = MOOT_N_EDGES; corner < MOOT_RITTER_N_STATIONS; corner++)
            found += add_station (planning, stand, opening->enemy, corner);
      }
}

/* Turns the move in @order, if there is room, to end square to @enemy and looking its way. */
static void
face_enemy (const MootRitter *game, int stand, const MootBox *enemy, MootOrder *order)
{
  const MootBox *box = moot_ritter_box (game, stand);
  const MootEdge edge = moot_box_edge_towards (enemy, moot_point_add (box->centre, order->point));
  MootOrder turned = *order;

  turned.angle = moot_angle_between (box->facing, enemy->facing + 90 * (int) edge + 180);
  if (turned.angle != 0 && moot_ritter_allows (game, &turned))
    *order = turned;
}

/* Returns: how far along @way the stand can go */
static int
add_step (Planning *planning, int stand, const MootRitterOpening *goal, MootPoint way)
{
  const MootPieceSet itself = moot_piece_set_of (stand);
  MootOrder order;

  if (!moot_ritter_steer_along (planning->game, &itself, way, &order))
    return 0;
  face_enemy (planning->game, stand, moot_ritter_box (planning->game, goal->enemy), &order);
  add_manoeuvre (planning, &order);
  return moot_point_length (order.point);
}

/* Heads for the stand's opening, stepping aside if the straight way is barred. */
static void
plan_approach (Planning *planning, int stand, const MootRitterOpening *goal)
{
  const MootRitter *game = planning->game;
  const MootBox *box = moot_ritter_box (game, stand);
  const MootPoint way = moot_point_towards (box->centre, goal->at);
  const int pace = moot_ritter_type (game, stand)->move;
  const int length = moot_point_length (way);

  if (add_step (planning, stand, goal, way) >= MIN (length, pace) - MOOT_GRAZE)
    return;

  /* It can slide past its neighbours along its own edges, two of which lead nearer. */
  const MootPoint local = moot_point_turn (way, -box->facing);

  add_step (planning, stand, goal, moot_point_ahead (box->facing, local.y > 0 ? -pace : pace));
  add_step (planning, stand, goal, moot_point_ahead (box->facing + 90, local.x < 0 ? -pace : pace));
}

/* A shooter turns on the nearest enemy if that would bring it into the arc. */
static void
plan_aim (Planning *planning, int stand)
{
  const MootRitter *game = planning->game;
  const MootBox *box = moot_ritter_box (game, stand);
  const int enemy = moot_board_nearest_enemy (&game->battle.board, game->play.active, box->centre);
  const MootEdge edge = moot_box_edge_towards (box, moot_ritter_box (game, enemy)->centre);
  const MootOrder order = { moot_piece_set_of (stand), MOOT_RITTER_MOVE,
                            .angle = moot_angle_between (0, 90 * (int) edge) };

  if (moot_ritter_may_reach (game, stand, enemy) && moot_ritter_allows (game, &order))
    add_manoeuvre (planning, &order);
}

static void
plan_stands (Planning *planning, const MootPieceSet *movers)
{
  const MootRitter *game = planning->game;
  MootPieceSet rest = *movers;

  for (int i = 0; i < MOST_STANDS && moot_piece_set_count (&rest) > 0; i++)
    {
      const int stand = most_eager (planning, &rest);
      const MootPieceSet itself = moot_piece_set_of (stand);

      moot_piece_set_remove (&rest, stand);
      plan_contacts (planning, stand);
      plan_aim (planning, stand);
      if (planning->goals[stand] != NULL)
        plan_approach (planning, stand, planning->goals[stand]);
      if (moot_ritter_is_engaged (game, stand, MOOT_NO_PIECE))
        add_slide (planning, &itself,
                   moot_point_ahead (moot_ritter_box (game, stand)->facing,
                                     -moot_ritter_type (game, stand)->retire));
    }
}

/* Offers to gather the loose stands round the most forward one. */
static void
plan_reform (Planning *planning, const MootPieceSet *movers)
{
  const MootRitter *game = planning->game;
  const int anchor = most_eager (planning, movers);
  MootPieceSet near = { 0 };
  MootOrder order;

  MOOT_FOR_EACH_PIECE (id, movers)
    if (moot_point_within (moot_ritter_box (game, anchor)->centre,
                           moot_ritter_box (game, id)->centre,
                           LENGTH + moot_ritter_tables (game)->reform))
      moot_piece_set_add (&near, id);
  if (moot_piece_set_count (&near) > 1 && moot_ritter_steer_reform (game, anchor, &near, &order))
    add_manoeuvre (planning, &order);
}

static void
plan_flight (Planning *planning, const MootPieceSet *movers)
{
  const MootRitter *game = planning->game;
  const MootPoint home = { 0, game->play.active == MOOT_ATTACKER ? 4 * LENGTH : -4 * LENGTH };
  MootPieceSet rest = *movers;

  MOOT_FOR_EACH_PIECE (id, movers)
    {
      const MootPieceSet parts[] = {
        moot_piece_set_of (id),
        moot_board_group (&game->battle.board, id, &rest, moot_ritter_tables (game)->touch),
      };

      for (int i = 0; i < (moot_piece_set_has (&rest, id) && game->play.moves > 0 ? 2 : 1); i++)
        {
          const MootOrder leave = { parts[i], MOOT_RITTER_MARCH_OFF };

          if (moot_ritter_allows (game, &leave))
            add_manoeuvre (planning, &leave);
          else
            add_slide (planning, &parts[i], home);
        }
      MOOT_FOR_EACH_PIECE (member, &parts[1])
        moot_piece_set_remove (&rest, member);
    }
}

static void
plan_movement (const MootRitter *game, GArray *candidates)
{
  const MootRole role = game->play.active;
  MootPieceSet movers = { 0 };
  Planning planning;
  MootOrder order;

  planning.game = game;
  planning.candidates = candidates;
  moot_ritter_find_openings (game, role, &planning.openings);
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      if (!moot_ritter_can_move (game, id))
        continue;
      if (!moot_ritter_piece (game, id)->routed)
        {
          moot_piece_set_add (&movers, id);
          planning.goals[id] =
              moot_ritter_choose_opening (game, &planning.openings, id, &planning.distances[id]);
        }
      else if (moot_ritter_steer_rally_to_enemy (game, id, &order))
        add_manoeuvre (&planning, &order);
    }
  if (game->armies[role].beaten)
    plan_flight (&planning, &movers);
  else if (moot_board_count (&game->battle.board, moot_role_enemy (role), MOOT_PIECE_ON_FIELD) > 0)
    {
      plan_groups (&planning, &movers);
      plan_stands (&planning, &movers);
      plan_reform (&planning, &movers);
    }
}

static void
add_strikes (const MootRitter *game, GArray *candidates)
{
  const MootPieceSet attackers = moot_ritter_attackers (game, game->play.active);
  const MootPieceSet enemies = moot_ritter_enemies (game, game->play.active);
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;

  while (moot_ritter_next_fight (game, &attackers, &enemies, &fight))
    if (fight.result == MOOT_RITTER_KILL)
      {
        const MootOrder order = moot_ritter_attack_order (&fight);

        add (candidates, &order, MOOT_INTENT_STRIKE);
      }
}

void
moot_ritter_candidates (const MootBattle *battle, GArray *candidates)
{
  static const MootCandidate plain[] = {
    { { .kind = MOOT_RITTER_BEGIN }, MOOT_INTENT_PROCEED },
    { { .kind = MOOT_RITTER_END_TURN }, MOOT_INTENT_PROCEED },
    { { .kind = MOOT_RITTER_ROUT }, MOOT_INTENT_ANSWER },
    { { .kind = MOOT_RITTER_DIE }, MOOT_INTENT_ANSWER },
    { { .kind = MOOT_RITTER_PURSUE }, MOOT_INTENT_ANSWER },
    { { .kind = MOOT_RITTER_HOLD }, MOOT_INTENT_ANSWER },
  };
  const MootRitter *game = moot_ritter_of (battle);

  if (game->play.phase == MOOT_RITTER_MOVING)
    plan_movement (game, candidates);
  if (moot_ritter_check_moment (game, MOOT_RITTER_ATTACK, NULL))
    add_strikes (game, candidates);
  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    if (moot_ritter_allows (game, &plain[i].order))
      g_array_append_val (candidates, plain[i]);
}
