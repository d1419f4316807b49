#include "rules/ritter/drag.h"

#include "rules/ritter/check.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/play.h"
#include "rules/ritter/steer.h"

#define LENGTH MOOT_RITTER_LENGTH
/* How near the hand must come to a place in contact, or in line, to be drawn to it. */
#define PULL_OF_CONTACT (LENGTH * 3 / 5)
#define PULL_OF_LINE (LENGTH * 3 / 8)
/* Within these many degrees, a drag is straight. */
#define STRAIGHT 10
#define PLACING_STEPS 32

/* The best of the legal orders offered so far. */
typedef struct
{
  int cost; /* G_MAXINT until there is one */
  MootOrder order;
} Choice;

static void
offer (Choice *choice, const MootOrder *order, int cost)
{
  if (cost < choice->cost)
    *choice = (Choice){ cost, *order };
}

static gboolean
take (const Choice *choice, MootOrder *order)
{
  if (choice->cost < G_MAXINT)
    *order = choice->order;
  return choice->cost < G_MAXINT;
}

/* Offers each version of @wish that puts @stand beside, behind or before @friend. */
static void
offer_places_by (const MootRitter *game, const MootOrder *wish, int stand, const MootBox *friend,
                 Choice *choice)
{
  const MootBox *box = moot_ritter_box (game, stand);
  const MootPoint end = moot_point_add (box->centre, wish->point);
  const int turn = moot_angle_between (box->facing, friend->facing);

  if (moot_piece_set_count (&wish->pieces) > 1 ? turn != 0
                                               : ABS (moot_angle_between (wish->angle, turn)) > 90)
    return;
  for (MootEdge edge = 0; edge < MOOT_N_EDGES; edge++)
    {
      const MootPoint place = moot_ritter_station (friend, (int) edge).centre;
      MootOrder order = *wish;

      order.point = moot_point_towards (box->centre, place);
      order.angle = turn;
      if (moot_point_within (end, place, PULL_OF_LINE)
          && (turn != 0 || moot_point_length (order.point) > MOOT_GRAZE)
          && moot_ritter_allows (game, &order))
        offer (choice, &order, moot_point_distance (end, place));
    }
}

/* Fills @order if @wish comes near to putting any of its stands in line with a friend. */
static gboolean
dress_line (const MootRitter *game, const MootOrder *wish, MootOrder *order)
{
  const MootRole role = moot_ritter_piece (game, moot_piece_set_next (&wish->pieces, 0))->role;
  const MootPieceSet army = moot_board_army (&game->battle.board, role);
  Choice choice = { G_MAXINT };

  MOOT_FOR_EACH_PIECE (id, &wish->pieces)
    MOOT_FOR_EACH_PIECE (friend, &army)
      if (!moot_piece_set_has (&wish->pieces, friend) && !moot_ritter_piece (game, friend)->routed)
        offer_places_by (game, wish, id, moot_ritter_box (game, friend), &choice);
  return take (&choice, order);
}

/* Whether a legal @order ends in close combat, and if so the best @fight that it would offer. */
static gboolean
leads_to_fight (const MootRitter *game, const MootOrder *order, MootRitterFight *fight)
{
  const MootPieceSet enemies = moot_ritter_enemies (game, game->play.active);
  MootRitter after = *game;

  moot_ritter_obey (&after, order, NULL);
  return moot_ritter_best_fight (&after, &order->pieces, &enemies, fight) && !fight->shot;
}

/* Where a neighbour crowds the place, the stand takes as much of the edge as it can get. */
static gboolean
steer_to_station (const MootRitter *game, int stand, const MootBox *pose, int station,
                  MootOrder *order)
{
  const MootBox *box = moot_ritter_box (game, stand);
  const gboolean is_there =
      box->facing == pose->facing && moot_point_within (box->centre, pose->centre, LENGTH / 2);
  const int most = station < MOOT_N_EDGES && !is_there ? LENGTH / 2 : 0;

  for (int off = 0; off <= most; off += LENGTH / 16)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        const MootBox shifted = moot_ritter_stand_at (
            moot_box_to_field (pose, (MootPoint){ sign * off, 0 }), pose->facing);

        if (moot_ritter_steer_to (game, stand, &shifted, order))
          return TRUE;
      }
  return FALSE;
}

/* Fills @order if @stand is dragged onto an enemy or near to one, and can get into contact. Dropped
 * on the enemy itself, it favours an edge from which it would kill. */
static gboolean
drag_into_contact (const MootRitter *game, int stand, MootPoint end, MootPoint hand,
                   MootOrder *order)
{
  const MootBoard *board = &game->battle.board;
  const MootPieceSet enemies = moot_ritter_enemies (game, game->play.active);
  const int pointed = moot_board_piece_at (board, hand);
  const gboolean on_enemy = moot_piece_set_has (&enemies, pointed);
  Choice choice = { G_MAXINT };

  MOOT_FOR_EACH_PIECE (enemy, &enemies)
    for (int i = 0; i < (on_enemy ? MOOT_N_EDGES : MOOT_RITTER_N_STATIONS); i++)
      {
        const MootBox pose = moot_ritter_station (moot_ritter_box (game, enemy), i);
        MootRitterFight fight;
        MootOrder there;

        if (!(on_enemy ? enemy == pointed : moot_point_within (end, pose.centre, PULL_OF_CONTACT))
            || !steer_to_station (game, stand, &pose, i, &there))
          continue;

        /* One place may be a station of several enemies, each with its own facing. */
        const gboolean fights = leads_to_fight (game, &there, &fight);
        const int bonus = (fights ? LENGTH / 16 : 0)
                          + (fights && fight.result == MOOT_RITTER_KILL ? LENGTH / 4 : 0);

        offer (&choice, &there, moot_point_distance (on_enemy ? hand : end, pose.centre) - bonus);
      }
  return take (&choice, order);
}

/* The part of @way that runs along @facing. */
static MootPoint
straight_part (MootPoint way, int facing)
{
  return moot_point_ahead (facing, -moot_point_turn (way, -facing).y);
}

/* Nobody drags quite straight. */
static MootPoint
straighten (MootPoint way, int facing)
{
  const int slant = ABS (moot_angle_between (facing, moot_point_bearing (way)));

  return MIN (slant, 180 - slant) <= STRAIGHT ? straight_part (way, facing) : way;
}

/* The legal move that ends nearest to @wish: the wish itself, a slide towards it, or, where a
 * neighbour bars the slant, a slide straight on. */
static gboolean
hold_move (const MootRitter *game, const MootOrder *wish, MootOrder *order)
{
  const int facing = moot_ritter_box (game, moot_piece_set_next (&wish->pieces, 0))->facing;
  const MootPoint ways[] = { wish->point, straight_part (wish->point, facing) };
  Choice choice = { G_MAXINT };
  MootOrder tried = *wish;

  tried.point = moot_point_limit (wish->point, moot_ritter_pace (game, &wish->pieces, FALSE));
  if (moot_point_length (tried.point) > MOOT_GRAZE && moot_ritter_allows (game, &tried))
    offer (&choice, &tried, moot_point_distance (tried.point, wish->point));
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    if (moot_ritter_steer_along (game, &wish->pieces, ways[i], &tried))
      offer (&choice, &tried, moot_point_distance (tried.point, wish->point));
  return take (&choice, order);
}

/* A single stand that is dragged sideways beyond its reach is going somewhere, and faces that way.
 * Dragged at an enemy, it faces the enemy. Otherwise it keeps its facing. */
static void
face_the_hand (const MootRitter *game, int stand, MootPoint way, MootPoint hand, MootOrder *order)
{
  const MootBox *box = moot_ritter_box (game, stand);
  const int pointed = moot_board_piece_at (&game->battle.board, hand);
  const int turn = moot_angle_between (box->facing, moot_point_bearing (way));
  const gboolean at_enemy =
      pointed != MOOT_NO_PIECE && moot_ritter_piece (game, pointed)->role != game->play.active;
  MootOrder turned = *order;

  if (ABS (turn) <= 45
      || (!at_enemy && (ABS (turn) >= 135 || moot_point_within (way, order->point, LENGTH / 2))))
    return;
  turned.angle = moot_ritter_square_turn (game, &order->pieces, turn);
  if (moot_ritter_allows (game, &turned))
    *order = turned;
}

static gboolean
is_beyond_own_edge (const MootRitter *game, MootPoint point)
{
  return game->play.active == MOOT_ATTACKER ? point.y > game->battle.board.depth : point.y < 0;
}

static gboolean
drag_move (const MootRitter *game, const MootGesture *gesture, int held, MootOrder *order,
           GError **error)
{
  const MootBox *box = moot_ritter_box (game, held);
  const MootPoint way = moot_point_towards (gesture->from, gesture->to);
  const MootPoint end = moot_point_add (box->centre, way);
  const gboolean single = moot_piece_set_count (&gesture->selection) == 1;
  MootOrder wish = { gesture->selection, MOOT_RITTER_MOVE, .point = straighten (way, box->facing) };
  MootRitterFight fight;

  if (!moot_ritter_check_stands (game, &wish, error))
    return FALSE;
  *order = (MootOrder){ gesture->selection, MOOT_RITTER_MARCH_OFF };
  if (is_beyond_own_edge (game, end) && moot_ritter_allows (game, order))
    return TRUE;
  if (single && drag_into_contact (game, held, end, gesture->to, order))
    return TRUE;
  if (!hold_move (game, &wish, order))
    {
      wish.point = moot_point_limit (wish.point, moot_ritter_pace (game, &wish.pieces, FALSE));
      return moot_ritter_refuse_wish (game, &wish, error);
    }
  if (leads_to_fight (game, order, &fight))
    return TRUE;

  /* The hand may point at a place in line that the straightened move would miss. */
  const MootOrder held_move = *order;

  wish.point = way;
  if (!dress_line (game, &wish, order) && !dress_line (game, &held_move, order) && single)
    face_the_hand (game, held, way, gesture->to, order);
  return TRUE;
}

static gboolean
drag_place (const MootRitter *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  MootOrder wish = { gesture->selection, MOOT_RITTER_PLACE,
                     .point = moot_point_towards (gesture->from, gesture->to) };
  MootOrder tried = wish;

  for (int step = PLACING_STEPS; step > 0; step--)
    {
      tried.point =
          moot_point_scale (moot_ritter_shift_into_zone (game, &wish), step, PLACING_STEPS);
      if (dress_line (game, &tried, order))
        return TRUE;
      *order = tried;
      if (moot_point_length (tried.point) > MOOT_GRAZE && moot_ritter_allows (game, order))
        return TRUE;
    }
  return moot_ritter_refuse_wish (game, &wish, error);
}

/* A pursuer is dragged as far as it should go. */
static gboolean
drag_pursuer (const MootRitter *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  const MootPoint whole = moot_ritter_pursuit (game);
  const int length = moot_point_length (whole);
  const int along = (int) moot_divide (
      moot_point_dot (moot_point_towards (gesture->from, gesture->to), whole), MAX (length, 1));

  *order = (MootOrder){ .kind = MOOT_RITTER_FOLLOW, .point = moot_point_limit (whole, along) };
  if (along <= MOOT_GRAZE)
    *order = (MootOrder){ .kind = MOOT_RITTER_HOLD };
  else if (along > length - PULL_OF_LINE || !moot_ritter_allows (game, order))
    *order = (MootOrder){ .kind = MOOT_RITTER_PURSUE };
  return moot_ritter_check (&game->battle, order, error);
}

gboolean
moot_ritter_drag (const MootRitter *game, const MootGesture *gesture, MootOrder *order,
                  GError **error)
{
  const int held = moot_piece_set_has (&gesture->selection, gesture->piece)
                       ? gesture->piece
                       : moot_piece_set_next (&gesture->selection, 0);
  const MootOrder turning = moot_ritter_turning_order (game, &gesture->selection);

  if (turning.kind == MOOT_RITTER_PLACE)
    return drag_place (game, gesture, order, error);
  if (game->play.phase == MOOT_RITTER_PURSUE_OR_HOLD && held == game->play.striker)
    return drag_pursuer (game, gesture, order, error);
  if (turning.kind == MOOT_RITTER_RALLY)
    return moot_ritter_steer_rally (game, held, gesture->to, order)
           || moot_ritter_refuse_wish (game, order, error);
  return drag_move (game, gesture, held, order, error);
}
