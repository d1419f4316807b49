#include "rules/ritter/fight.h"

#define LENGTH MOOT_RITTER_LENGTH

/* Whether the front of @attacker lies along an edge of @defender for long enough to fight. */
static gboolean
is_close_combat (const MootRitter *game, int attacker, int defender, MootEdge *edge)
{
  const MootRitterTables *tables = moot_ritter_tables (game);
  const MootBox *box = moot_ritter_box (game, attacker);
  const MootBox *other = moot_ritter_box (game, defender);

  if (!moot_point_within (box->centre, other->centre, LENGTH * 3 / 2))
    return FALSE;

  const MootPoint local = moot_box_from_field (box, other->centre);

  return local.y < -LENGTH / 2 && ABS (local.x) < LENGTH
         && moot_box_front_contact (box, other, tables->touch, edge)
                >= tables->contact - MOOT_GRAZE / 4;
}

static gboolean
is_in_arc (const MootRitter *game, const MootBox *shooter, MootPoint target)
{
  const MootRitterTables *tables = moot_ritter_tables (game);
  const MootPoint local = moot_box_from_field (shooter, target);

  /* Turned until the edge of the arc points straight up, the target must not be to its right. */
  return local.y < 0
         && moot_point_turn ((MootPoint){ ABS (local.x), local.y }, -tables->arc).x
                <= tables->touch;
}

/* A shot needs a clear line from the middle of the shooter's front to the middle of the target, or
 * of the edge that the target shows it. */
static gboolean
is_in_sight (const MootRitter *game, int shooter, int target)
{
  const MootBoard *board = &game->battle.board;
  const MootBox *box = moot_ritter_box (game, target);
  const MootPoint from = moot_box_edge (moot_ritter_box (game, shooter), MOOT_EDGE_FRONT).centre;
  const MootPoint edge = moot_box_edge (box, moot_box_edge_towards (box, from)).centre;
  MootPieceSet both = moot_piece_set_of (shooter);

  moot_piece_set_add (&both, target);
  return moot_board_find_across (board, from, edge, MOOT_GRAZE, &both).kind == MOOT_OBSTACLE_NONE
         || moot_board_find_across (board, from, box->centre, MOOT_GRAZE, &both).kind
                == MOOT_OBSTACLE_NONE;
}

static gboolean
is_in_range (const MootBox *shooter, const MootBox *target, int range)
{
  /* Between squares, the nearest points are at least a length closer than the centres. */
  return moot_point_within (shooter->centre, target->centre, range + LENGTH)
         || moot_boxes_distance (shooter, target) <= range;
}

static MootRitterReach
find_reach (const MootRitter *game, int attacker, int defender, MootEdge *edge)
{
  const MootBox *box = moot_ritter_box (game, attacker);
  const MootBox *target = moot_ritter_box (game, defender);
  const int range = moot_ritter_type (game, attacker)->range;

  if (!moot_ritter_may_reach (game, attacker, defender))
    return MOOT_RITTER_OUT_OF_RANGE;
  if (is_close_combat (game, attacker, defender, edge))
    return MOOT_RITTER_IN_CONTACT;
  if (range == 0)
    return MOOT_RITTER_OUT_OF_RANGE;
  if (!is_in_arc (game, box, target->centre))
    return MOOT_RITTER_OUT_OF_ARC;
  if (!is_in_range (box, target, range + moot_ritter_tables (game)->touch))
    return MOOT_RITTER_OUT_OF_RANGE;
  return is_in_sight (game, attacker, defender) ? MOOT_RITTER_IN_SIGHT : MOOT_RITTER_OUT_OF_SIGHT;
}

MootRitterReach
moot_ritter_reach (const MootRitter *game, int attacker, int defender)
{
  MootEdge edge = MOOT_EDGE_FRONT;

  return find_reach (game, attacker, defender, &edge);
}

gboolean
moot_ritter_is_engaged (const MootRitter *game, int stand, int except)
{
  const MootRole enemy = moot_role_enemy (moot_ritter_piece (game, stand)->role);
  MootEdge edge = MOOT_EDGE_FRONT;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_ritter_serves (game, id, enemy) && id != except
        && is_close_combat (game, stand, id, &edge))
      return TRUE;
  return FALSE;
}

/* Whether @id is an unrouted stand on the side of @friend, and not @friend itself. */
static gboolean
can_help (const MootRitter *game, int id, int friend)
{
  return moot_ritter_serves (game, id, moot_ritter_piece (game, friend)->role) && id != friend
         && !moot_ritter_piece (game, id)->routed;
}

/* On how many sides of @stand a friend of @opponent overlaps it. */
static int
count_overlaps (const MootRitter *game, int stand, int opponent)
{
  const MootBox *box = moot_ritter_box (game, stand);
  const int touch = moot_ritter_tables (game)->touch;
  gboolean sides[2] = { FALSE, FALSE };

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const MootBox *other = moot_ritter_box (game, id);

      if (!moot_point_within (box->centre, other->centre, LENGTH * 3 / 2 + 2 * touch)
          || !can_help (game, id, opponent))
        continue;

      /* The side is cut short at the back, because its rear corner alone is no overlap. */
      const gboolean right = moot_box_from_field (box, other->centre).x > 0;
      const MootPoint middle = { right ? LENGTH / 2 : -LENGTH / 2, -touch };
      const MootBox side = { moot_box_to_field (box, middle), box->facing, 0, LENGTH - 2 * touch };

      if (!sides[right] && moot_boxes_touch (&side, other, touch)
          && !moot_ritter_is_engaged (game, id, stand))
        sides[right] = TRUE;
    }
  return sides[0] + sides[1];
}

static gboolean
is_alike (const MootRitter *game, int id, int friend)
{
  return moot_ritter_piece (game, id)->type == moot_ritter_piece (game, friend)->type
         && can_help (game, id, friend);
}

static int
count_supporting (const MootRitter *game, int attacker, int defender)
{
  int count = 0;

  if (moot_ritter_type (game, attacker)->range == 0)
    return 0;
  for (int id = 0; id < game->battle.board.n_pieces && count < 2; id++)
    if (is_alike (game, id, attacker)
        && moot_ritter_reach (game, id, defender) >= MOOT_RITTER_IN_SIGHT)
      count++;
  return count;
}

static gboolean
is_in_double_rank (const MootRitter *game, int stand)
{
  const MootRitterTables *tables = moot_ritter_tables (game);
  const MootBox *box = moot_ritter_box (game, stand);
  const MootPoint behind = moot_box_to_field (box, (MootPoint){ 0, LENGTH });

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const MootBox *other = moot_ritter_box (game, id);

      if (other->facing == box->facing && moot_point_within (other->centre, behind, tables->snap)
          && is_alike (game, id, stand) && moot_boxes_touch (box, other, tables->touch))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_wholly_behind_front (const MootRitter *game, int shooter, int target)
{
  for (MootCorner i = 0; i < MOOT_N_CORNERS; i++)
    {
      const MootPoint corner = moot_box_corner (moot_ritter_box (game, shooter), i);

      if (moot_box_from_field (moot_ritter_box (game, target), corner).y
          < -LENGTH / 2 - moot_ritter_tables (game)->touch)
        return FALSE;
    }
  return TRUE;
}

/* The facts that do not depend on how the two stands meet. */
static guint
read_facts (const MootRitter *game, int attacker, int defender)
{
  const MootBoard *board = &game->battle.board;
  const MootPiece *a = moot_ritter_piece (game, attacker);
  const MootPiece *d = moot_ritter_piece (game, defender);
  guint facts = 0;

  if (d->routed)
    facts |= MOOT_RITTER_ROUTED;
  if (a->general && !game->stands[attacker].has_routed)
    facts |= MOOT_RITTER_GENERAL;
  if (moot_board_has_going (board, d->box.centre, MOOT_GOING_WORKS))
    facts |= MOOT_RITTER_WORKS;
  if (moot_board_has_going (board, a->box.centre, MOOT_GOING_ROUGH)
      || moot_board_has_going (board, d->box.centre, MOOT_GOING_ROUGH))
    facts |= MOOT_RITTER_ROUGH;
  if (is_in_double_rank (game, defender))
    facts |= MOOT_RITTER_DOUBLE_RANK;
  if (count_overlaps (game, attacker, defender) > 0)
    facts |= MOOT_RITTER_OVERLAPPED;
  return facts;
}

gboolean
moot_ritter_read_fight (const MootRitter *game, int attacker, int defender, MootRitterFight *fight)
{
  const MootRitterTables *tables = moot_ritter_tables (game);
  MootEdge edge = MOOT_EDGE_FRONT;

  if (moot_ritter_piece (game, attacker)->routed)
    return FALSE;

  const MootRitterReach reach = find_reach (game, attacker, defender, &edge);

  if (reach < MOOT_RITTER_IN_SIGHT)
    return FALSE;

  const gboolean shot = reach == MOOT_RITTER_IN_SIGHT;
  const gboolean flank =
      shot ? is_wholly_behind_front (game, attacker, defender) : edge != MOOT_EDGE_FRONT;
  const MootRitterCase measured = {
    .attacker = moot_ritter_piece (game, attacker)->type,
    .defender = moot_ritter_piece (game, defender)->type,
    .facts = read_facts (game, attacker, defender) | (shot ? MOOT_RITTER_SHOT : 0)
             | (flank ? MOOT_RITTER_FLANK : 0),
    .overlaps = count_overlaps (game, defender, attacker),
    .supporting = count_supporting (game, attacker, defender),
  };
  const int row = moot_ritter_find_row (tables, &measured);

  *fight = (MootRitterFight){ attacker, defender, shot, row, tables->rows[row].result };
  return TRUE;
}

gboolean
moot_ritter_next_fight (const MootRitter *game, const MootPieceSet *attackers,
                        const MootPieceSet *defenders, MootRitterFight *fight)
{
  const MootBoard *board = &game->battle.board;
  const int first = moot_piece_set_next (defenders, 0);
  int from = MAX (fight->defender + 1, first);

  /* The computer player spends much of its time here, so distance is the first thing tested. */
  for (int attacker = moot_piece_set_next (attackers, fight->attacker);
       attacker != MOOT_NO_PIECE && first != MOOT_NO_PIECE;
       attacker = moot_piece_set_next (attackers, attacker + 1), from = first)
    {
      const MootPoint at = board->pieces[attacker].box.centre;
      const int reach = moot_ritter_farthest_reach (game, attacker);

      for (int id = from; id < board->n_pieces; id++)
        if (moot_point_within (at, board->pieces[id].box.centre, reach)
            && moot_piece_set_has (defenders, id)
            && moot_ritter_read_fight (game, attacker, id, fight))
          return TRUE;
    }
  return FALSE;
}

/* Among equals, a shot is better than close combat, as it drags nobody into a pursuit. */
static int
rank_fight (const MootRitter *game, const MootRitterFight *fight)
{
  if (fight->result != MOOT_RITTER_KILL)
    return fight->shot ? 0 : 1;
  return (moot_ritter_is_deadly (game, fight) ? 4 : 2) + (fight->shot ? 1 : 0);
}

gboolean
moot_ritter_best_fight (const MootRitter *game, const MootPieceSet *attackers,
                        const MootPieceSet *defenders, MootRitterFight *best)
{
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;
  int best_rank = -1;

  while (moot_ritter_next_fight (game, attackers, defenders, &fight))
    {
      const int rank = rank_fight (game, &fight);

      if (rank > best_rank)
        {
          best_rank = rank;
          *best = fight;
        }
    }
  return best_rank >= 0;
}

MootPieceSet
moot_ritter_attackers (const MootRitter *game, MootRole role)
{
  const gboolean now = role == game->play.active;
  const int attacks = now ? game->play.attacks : game->armies[role].ratings[MOOT_RATING_ATTACKS];
  MootPieceSet ready = { 0 };

  for (int id = 0; attacks > 0 && id < game->battle.board.n_pieces; id++)
    if (moot_ritter_serves (game, id, role) && !moot_ritter_piece (game, id)->routed
        && !game->stands[id].attacked)
      moot_piece_set_add (&ready, id);
  return ready;
}

MootRitterRout
moot_ritter_rout (const MootRitter *game, int attacker, int defender)
{
  const MootBox *box = moot_ritter_box (game, defender);
  const MootPieceSet itself = moot_piece_set_of (defender);
  MootEdge struck = MOOT_EDGE_FRONT;

  if (!is_close_combat (game, attacker, defender, &struck))
    struck = moot_box_edge_towards (box, moot_ritter_box (game, attacker)->centre);

  const int away = box->facing + 90 * (int) struck + 180;
  const MootPoint run = moot_point_ahead (away, moot_ritter_type (game, defender)->rout);
  MootRitterRout rout = { moot_ritter_stand_at (moot_point_add (box->centre, run), away) };

  moot_board_sweep (&game->battle.board, box, run, &itself, &rout.obstacle);
  return rout;
}

gboolean
moot_ritter_is_deadly (const MootRitter *game, const MootRitterFight *fight)
{
  return fight->result == MOOT_RITTER_KILL
         && moot_ritter_rout (game, fight->attacker, fight->defender).obstacle.kind
                != MOOT_OBSTACLE_NONE;
}

MootPoint
moot_ritter_pursuit (const MootRitter *game)
{
  const MootBox *box = moot_ritter_box (game, game->play.striker);
  const MootPiece *victim = moot_ritter_piece (game, game->play.victim);
  const MootPieceSet itself = moot_piece_set_of (game->play.striker);
  const MootPoint whole =
      victim->status == MOOT_PIECE_DESTROYED
          ? moot_point_towards (box->centre, victim->box.centre)
          : moot_point_ahead (box->facing, moot_ritter_type (game, game->play.striker)->move);
  MootObstacle obstacle;
  const int part = moot_board_sweep (&game->battle.board, box, whole, &itself, &obstacle);
  const MootPoint step = moot_point_scale (whole, part, MOOT_WHOLE_WAY);

  return moot_point_length (step) > 2 * MOOT_GRAZE ? step : (MootPoint){ 0, 0 };
}

MootOrder
moot_ritter_attack_order (const MootRitterFight *fight)
{
  return (MootOrder){ moot_piece_set_of (fight->attacker), MOOT_RITTER_ATTACK, fight->defender };
}
