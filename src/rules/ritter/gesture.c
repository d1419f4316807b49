#include "rules/ritter/gesture.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "rules/ritter/check.h"
#include "rules/ritter/deploy.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/play.h"
#include "rules/ritter/steer.h"
#include "rules/ritter/words.h"

#define LENGTH MOOT_RITTER_LENGTH
/* How near the hand must come to a place in contact, or in line, to be drawn to it. */
#define PULL_OF_CONTACT (LENGTH * 3 / 5)
#define PULL_OF_LINE (LENGTH * 3 / 8)
/* Within these many degrees, a drag is straight and a turn is square. */
#define STRAIGHT 10
#define SQUARE 6
#define PLACING_STEPS 32

/* Selecting */

static gboolean
can_strike (const MootRitter *game, int stand)
{
  const MootPieceSet attackers = moot_ritter_attackers (game, game->play.active);
  const MootPieceSet itself = moot_piece_set_of (stand);
  const MootPieceSet enemies =
      moot_board_army (&game->battle.board, moot_role_enemy (game->play.active));
  MootRitterFight fight;

  return moot_piece_set_has (&attackers, stand)
         && moot_ritter_best_fight (game, &itself, &enemies, &fight);
}

MootPieceSet
moot_ritter_select (const MootBattle *battle, int piece)
{
  const MootRitter *game = moot_ritter_of (battle);
  const MootRitterPlay *play = &game->play;
  const MootPieceSet nothing = { 0 };

  if (piece < 0 || piece >= battle->board.n_pieces
      || !moot_ritter_check_on_field (game, piece, NULL))
    return nothing;

  const MootPiece *chosen = moot_ritter_piece (game, piece);
  const MootPieceSet movers = moot_ritter_movers (game, chosen->role);

  if (play->phase == MOOT_RITTER_DEPLOYING
      || (moot_ritter_can_move (game, piece) && !chosen->routed && play->moves > 0
          && !game->stands[piece].detached))
    return moot_board_group (&battle->board, piece, &movers, moot_ritter_tables (game)->touch);
  if (moot_ritter_can_move (game, piece)
      || (play->phase == MOOT_RITTER_MOVING && game->stands[piece].detached)
      || (play->phase == MOOT_RITTER_PURSUE_OR_HOLD && piece == play->striker)
      || (moot_ritter_check_moment (game, MOOT_RITTER_ATTACK, NULL) && can_strike (game, piece)))
    return moot_piece_set_of (piece);
  return nothing;
}

/* The order that would turn @selection, as yet by no angle. */
static MootOrder
turning_order (const MootRitter *game, const MootPieceSet *selection)
{
  MootOrder order = { .pieces = *selection, .kind = MOOT_RITTER_MOVE };

  if (game->play.phase == MOOT_RITTER_DEPLOYING)
    order.kind = MOOT_RITTER_PLACE;
  else if (moot_piece_set_count (selection) > 1)
    order.kind = MOOT_RITTER_WHEEL;
  else if (moot_ritter_piece (game, moot_piece_set_next (selection, 0))->routed)
    order.kind = MOOT_RITTER_RALLY;
  return order;
}

/* Whether the stands of @order may be given one like it, wherever it takes them. */
static gboolean
check_stands (const MootRitter *game, const MootOrder *order, GError **error)
{
  return moot_ritter_check_moment (game, order->kind, error)
         && (order->kind == MOOT_RITTER_PLACE || moot_ritter_check_movers (game, order, error));
}

int
moot_ritter_handles (const MootRitter *game, const MootPieceSet *selection, MootHandle handles[2])
{
  if (moot_piece_set_count (selection) == 0)
    return 0;

  const MootOrder order = turning_order (game, selection);
  const MootBox bounds = moot_board_bounds (&game->battle.board, selection);

  if (!check_stands (game, &order, NULL))
    return 0;
  if (order.kind != MOOT_RITTER_WHEEL)
    {
      const MootPoint ahead = { 0, -(bounds.depth + LENGTH) / 2 };

      handles[0] = (MootHandle){ moot_box_to_field (&bounds, ahead), bounds.centre };
      return 1;
    }
  for (MootRitterFlank flank = MOOT_RITTER_ON_LEFT; flank <= MOOT_RITTER_ON_RIGHT; flank++)
    {
      /* Just off the corner, where it hides no stand. */
      const int across = bounds.width / 2 + LENGTH / 4;
      const MootPoint corner = { flank == MOOT_RITTER_ON_LEFT ? across : -across,
                                 -bounds.depth / 2 - LENGTH / 4 };

      handles[flank] = (MootHandle){ moot_box_to_field (&bounds, corner),
                                     moot_ritter_wheel_pivot (game, selection, flank) };
    }
  return 2;
}

/* Refuses a wish for which no legal order was found, for the reason that the wish itself is. */
static gboolean
refuse_wish (const MootRitter *game, const MootOrder *wish, GError **error)
{
  return moot_ritter_check (&game->battle, wish, error)
         && moot_refuse (error, _ ("Drag farther to give an order"));
}

/* Turning */

/* Adjusts a turn by a few degrees if that squares it with the nearest other stand, or the field. */
static int
square_turn (const MootRitter *game, const MootPieceSet *selection, int turn)
{
  const MootBox *box = moot_ritter_box (game, moot_piece_set_next (selection, 0));
  int adjust = moot_angle_to_square (box->facing + turn, 0);
  gint64 least = G_MAXINT64;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const MootPiece *other = moot_ritter_piece (game, id);
      const int skew = moot_angle_to_square (box->facing + turn, other->box.facing);
      const gint64 distance2 = moot_point_distance2 (box->centre, other->box.centre);

      if (other->status == MOOT_PIECE_ON_FIELD && !moot_piece_set_has (selection, id)
          && ABS (skew) <= SQUARE && distance2 < least)
        {
          least = distance2;
          adjust = skew;
        }
    }
  /* A long line wheels only a few degrees, and that must not be squared away to nothing. */
  return ABS (adjust) <= SQUARE && (turn + adjust) * turn > 0 ? turn + adjust : turn;
}

static MootPoint
shift_into_zone (const MootRitter *game, const MootOrder *order)
{
  const MootBox zone = moot_ritter_zone (
      game, moot_ritter_piece (game, moot_piece_set_next (&order->pieces, 0))->role);
  const MootBox bounds = moot_board_bounds (&game->battle.board, &order->pieces);
  const MootBox carried = moot_box_carry (&bounds, bounds.centre, order->angle, order->point);

  return moot_point_add (order->point, moot_box_shift_into (&carried, &zone));
}

static gboolean
turn_in_zone (const MootRitter *game, int wanted, MootOrder *order)
{
  for (order->angle = wanted; order->angle != 0; order->angle += wanted > 0 ? -1 : 1)
    {
      order->point = (MootPoint){ 0, 0 };
      order->point = shift_into_zone (game, order);
      if (moot_ritter_allows (game, order))
        return TRUE;
    }
  return FALSE;
}

/* A stand among others has room only for quarter turns, so it takes the nearest angle either way.
 */
static gboolean
pivot_near (const MootRitter *game, int wanted, MootOrder *order)
{
  for (int off = 0; off <= 45; off++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        order->angle = moot_angle_between (0, wanted + sign * off);
        if (moot_ritter_allows (game, order))
          return TRUE;
      }
  return FALSE;
}

static gboolean
drag_handle (const MootRitter *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  MootHandle handles[2];
  MootOrder wish = turning_order (game, &gesture->selection);

  if (!check_stands (game, &wish, error))
    return FALSE;
  if (gesture->handle < 0
      || gesture->handle >= moot_ritter_handles (game, &gesture->selection, handles))
    return moot_refuse (error, _ ("Drag a handle to turn"));

  const MootPoint pivot = handles[gesture->handle].pivot;
  const int turn =
      moot_angle_between (moot_point_bearing (moot_point_towards (pivot, gesture->from)),
                          moot_point_bearing (moot_point_towards (pivot, gesture->to)));
  gboolean found = FALSE;

  wish.angle = square_turn (game, &gesture->selection, turn);
  wish.option = gesture->handle;
  *order = wish;
  if (wish.kind == MOOT_RITTER_WHEEL)
    found = moot_ritter_steer_wheel (game, &wish.pieces, wish.option, wish.angle, order);
  else if (wish.kind == MOOT_RITTER_PLACE)
    found = turn_in_zone (game, wish.angle, order);
  else if (turn != 0)
    found = pivot_near (game, wish.angle, order);
  return found || refuse_wish (game, &wish, error);
}

/* Dragging */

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

/* The enemies that the stands of a legal @order could then attack, as a fight, if there is one. */
static gboolean
leads_to_fight (const MootRitter *game, const MootOrder *order, MootRitterFight *fight)
{
  const MootPieceSet enemies =
      moot_board_army (&game->battle.board, moot_role_enemy (game->play.active));
  MootRitter after = *game;

  moot_ritter_obey (&after, order, NULL);
  return moot_ritter_best_fight (&after, &order->pieces, &enemies, fight) && !fight->shot;
}

/* Fills @order if @stand is dragged onto an enemy or near to one, and can get into contact. Dropped
 * on the enemy itself, it favours an edge from which it would kill. */
static gboolean
drag_into_contact (const MootRitter *game, int stand, MootPoint end, MootPoint hand,
                   MootOrder *order)
{
  const MootBoard *board = &game->battle.board;
  const MootPieceSet enemies = moot_board_army (board, moot_role_enemy (game->play.active));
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
            || !moot_ritter_steer_to (game, stand, &pose, &there))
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
  turned.angle = square_turn (game, &order->pieces, turn);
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

  if (!check_stands (game, &wish, error))
    return FALSE;
  *order = (MootOrder){ gesture->selection, MOOT_RITTER_MARCH_OFF };
  if (is_beyond_own_edge (game, end) && moot_ritter_allows (game, order))
    return TRUE;
  if (single && drag_into_contact (game, held, end, gesture->to, order))
    return TRUE;
  if (!hold_move (game, &wish, order))
    {
      wish.point = moot_point_limit (wish.point, moot_ritter_pace (game, &wish.pieces, FALSE));
      return refuse_wish (game, &wish, error);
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
      tried.point = moot_point_scale (shift_into_zone (game, &wish), step, PLACING_STEPS);
      if (dress_line (game, &tried, order))
        return TRUE;
      *order = tried;
      if (moot_point_length (tried.point) > MOOT_GRAZE && moot_ritter_allows (game, order))
        return TRUE;
    }
  return refuse_wish (game, &wish, error);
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

static gboolean
drag (const MootRitter *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  const int held = moot_piece_set_has (&gesture->selection, gesture->piece)
                       ? gesture->piece
                       : moot_piece_set_next (&gesture->selection, 0);
  const MootOrder turning = turning_order (game, &gesture->selection);

  if (turning.kind == MOOT_RITTER_PLACE)
    return drag_place (game, gesture, order, error);
  if (game->play.phase == MOOT_RITTER_PURSUE_OR_HOLD && held == game->play.striker)
    return drag_pursuer (game, gesture, order, error);
  if (turning.kind == MOOT_RITTER_RALLY)
    return moot_ritter_steer_rally (game, held, gesture->to, order)
           || refuse_wish (game, order, error);
  return drag_move (game, gesture, held, order, error);
}

/* Clicking */

/* Says why the nearest stand that might have attacked @target cannot. */
static gboolean
refuse_attack (const MootRitter *game, const MootPieceSet *selection, int target, GError **error)
{
  const MootPoint at = moot_ritter_box (game, target)->centre;
  const MootPieceSet army = moot_board_army (&game->battle.board, game->play.active);
  const MootPieceSet *tried = moot_piece_set_count (selection) > 0 ? selection : &army;
  const int nearest = moot_board_nearest_of (&game->battle.board, tried, at);

  if (nearest == MOOT_NO_PIECE)
    return moot_refuse (error, _ ("Choose a stand first"));
  return refuse_wish (game, &(MootOrder){ moot_piece_set_of (nearest), MOOT_RITTER_ATTACK, target },
                      error);
}

static gboolean
click (const MootRitter *game, const MootGesture *gesture, MootOrder *order, GError **error)
{
  const int target = gesture->piece;
  const MootPieceSet defender = moot_piece_set_of (target);
  const MootPieceSet ready = moot_ritter_attackers (game, game->play.active);
  const MootPieceSet chosen = moot_piece_set_both (&ready, &gesture->selection);
  MootRitterFight fight;

  if (!moot_ritter_check_moment (game, MOOT_RITTER_ATTACK, error))
    return FALSE;
  if (!moot_ritter_serves (game, target, moot_role_enemy (game->play.active)))
    return refuse_attack (game, &gesture->selection, target, error);

  /* A selected stand that would kill is the one meant. Failing that, any will do. */
  if ((!moot_ritter_best_fight (game, &chosen, &defender, &fight)
       || fight.result != MOOT_RITTER_KILL)
      && !moot_ritter_best_fight (game, &ready, &defender, &fight))
    return refuse_attack (game, &gesture->selection, target, error);
  *order = moot_ritter_attack_order (&fight);
  if (fight.result == MOOT_RITTER_KILL)
    return TRUE;

  g_autofree char *who =
      moot_ritter_say (game, _ ("{stand} cannot kill {other}"), fight.attacker, target);
  g_autofree char *row = moot_ritter_cite_row (moot_ritter_tables (game), fight.row);

  return moot_refuse (error, "%s. %s", who, row);
}

gboolean
moot_ritter_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                     GError **error)
{
  const MootRitter *game = moot_ritter_of (battle);
  const int n_pieces = battle->board.n_pieces;
  const gboolean clicks = gesture->kind == MOOT_GESTURE_CLICK;

  if (moot_piece_set_next (&gesture->selection, n_pieces) != MOOT_NO_PIECE
      || (clicks ? gesture->piece < 0 || gesture->piece >= n_pieces
                 : moot_piece_set_count (&gesture->selection) == 0))
    return moot_refuse (error, _ ("Choose a stand first"));
  if (clicks)
    return click (game, gesture, order, error);
  return gesture->kind == MOOT_GESTURE_HANDLE ? drag_handle (game, gesture, order, error)
                                              : drag (game, gesture, order, error);
}
