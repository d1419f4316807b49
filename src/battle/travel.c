#include "battle/travel.h"

/* Ground is sampled this often along a way. */
#define STRIDE (MOOT_UNIT / 2)
#define TOUCH (2 * MOOT_GRAZE)

gboolean
moot_board_is_in (const MootBoard *board, MootPoint point, MootTerrainKind kind)
{
  for (int i = 0; i < board->n_terrain; i++)
    if (board->terrain[i].kind == kind && moot_box_contains (&board->terrain[i].box, point))
      return TRUE;
  return FALSE;
}

static gboolean
crosses_terrain (const MootBoard *board, MootPoint from, MootPoint to)
{
  for (int i = 0; i < board->n_terrain; i++)
    if (moot_box_bars_line (&board->terrain[i].box, from, to, 0))
      return TRUE;
  return FALSE;
}

/* How much of @way the allowance pays for, as a length. */
static int
afford (const MootBoard *board, MootPoint from, MootPoint way, const MootPace *pace, int *spent)
{
  const int length = moot_point_length (way);
  const int allowance = MAX (pace->allowance, 0);
  int gone = 0;

  *spent = MIN (length, allowance);
  if ((!pace->slowed && pace->stream_cost == 0)
      || !crosses_terrain (board, from, moot_point_add (from, moot_point_limit (way, allowance))))
    return *spent;

  gboolean wet = moot_board_is_in (board, from, MOOT_TERRAIN_STREAM);

  for (*spent = 0; gone < length && *spent < allowance;)
    {
      const int stride = MIN (STRIDE, length - gone);
      const MootPoint here =
          moot_point_add (from, moot_point_scale (way, gone + stride / 2, length));
      const int rate = pace->slowed && moot_board_has_going (board, here, MOOT_GOING_ROUGH) ? 2 : 1;
      const gboolean was_wet = wet;

      wet = moot_board_is_in (board, here, MOOT_TERRAIN_STREAM);
      *spent = MIN (*spent + (wet && !was_wet ? pace->stream_cost : 0), allowance);
      gone += MIN (stride, (allowance - *spent) / rate);
      *spent = MIN (*spent + stride * rate, allowance);
    }
  return gone;
}

static gboolean
has_room (const MootBoard *board, int piece, const MootBox *box)
{
  const MootPieceSet itself = moot_piece_set_of (piece);

  return moot_board_find_overlap (board, box, &itself).kind == MOOT_OBSTACLE_NONE;
}

static MootTrip
slide_box (const MootBoard *board, int piece, const MootBox *start, MootPoint way,
           const MootPace *pace)
{
  MootTrip trip = { *start };
  MootPieceSet ignore = pace->through;
  const MootPoint paid =
      moot_point_limit (way, afford (board, start->centre, way, pace, &trip.spent));

  moot_piece_set_add (&ignore, piece);

  const int reach = moot_board_sweep (board, start, paid, &ignore, &trip.obstacle);
  const MootPoint open = moot_point_scale (paid, reach, MOOT_WHOLE_WAY);
  const int length = moot_point_length (open);
  int gone = length;

  /* It backs out of a friend that it was passing through, or out of an overlap left by rounding. */
  for (int back = MOOT_GRAZE; gone > 0; gone -= back, back = MIN (back * 2, STRIDE))
    {
      trip.box.centre = moot_point_add (start->centre, moot_point_scale (open, gone, length));
      if (has_room (board, piece, &trip.box))
        break;
    }
  if (gone <= 0)
    trip.box = *start;
  if (reach < MOOT_WHOLE_WAY || gone < length)
    afford (board, start->centre, moot_point_towards (start->centre, trip.box.centre), pace,
            &trip.spent);
  return trip;
}

MootTrip
moot_board_slide (const MootBoard *board, int piece, MootPoint way, const MootPace *pace)
{
  return slide_box (board, piece, &board->pieces[piece].box, way, pace);
}

MootTrip
moot_board_travel (const MootBoard *board, int piece, MootPoint to, const MootPace *pace)
{
  const MootBox *box = &board->pieces[piece].box;
  const MootPoint way = moot_point_towards (box->centre, to);
  MootTrip trip = slide_box (board, piece, box, way, pace);
  MootBox turned = trip.box;

  turned.facing = moot_point_bearing (way);
  if (trip.spent > 0 && has_room (board, piece, &turned))
    trip.box = turned;
  return trip;
}

static MootPieceSet
touching (const MootBoard *board, int piece, const MootBox *box, MootRole role)
{
  MootPieceSet found = { 0 };

  for (int id = 0; id < board->n_pieces; id++)
    {
      const MootPiece *other = &board->pieces[id];

      if (id != piece && other->role == role && other->status == MOOT_PIECE_ON_FIELD
          && moot_boxes_touch (box, &other->box, TOUCH))
        moot_piece_set_add (&found, id);
    }
  return found;
}

MootPieceSet
moot_board_enemies_touching (const MootBoard *board, int piece)
{
  return touching (board, piece, &board->pieces[piece].box,
                   moot_role_enemy (board->pieces[piece].role));
}

MootPieceSet
moot_board_friends_touching (const MootBoard *board, int piece)
{
  return touching (board, piece, &board->pieces[piece].box, board->pieces[piece].role);
}

MootTrip
moot_board_travel_round (const MootBoard *board, int piece, MootPoint to, const MootPace *pace,
                         MootPoint *aim)
{
  static const int bearings[] = { 0, 25, -25, 50, -50, 80, -80 };
  const MootPiece *mover = &board->pieces[piece];
  const MootPoint from = mover->box.centre;
  const MootPoint way = moot_point_towards (from, to);
  MootTrip best = { mover->box };
  MootPoint best_aim = from;

  for (gsize i = 0; i < G_N_ELEMENTS (bearings); i++)
    {
      MootPoint goal = moot_point_add (from, moot_point_turn (way, bearings[i]));
      MootTrip trip = moot_board_travel (board, piece, goal, pace);
      const gboolean clear = trip.obstacle.kind == MOOT_OBSTACLE_NONE;
      MootPieceSet met = touching (board, piece, &trip.box, moot_role_enemy (mover->role));

      if (moot_piece_set_count (&met) > 0)
        {
          const MootPoint gone = moot_point_towards (from, trip.box.centre);

          goal = moot_point_add (
              from, moot_point_limit (gone, MAX (moot_point_length (gone) - MOOT_UNIT, 0)));
          trip = moot_board_travel (board, piece, goal, pace);
          met = touching (board, piece, &trip.box, moot_role_enemy (mover->role));
        }
      if (moot_piece_set_count (&met) > 0
          || moot_point_distance2 (trip.box.centre, to)
                 >= moot_point_distance2 (best.box.centre, to))
        continue;
      best = trip;
      best_aim = goal;
      if (clear)
        break;
    }
  if (aim != NULL)
    *aim = best_aim;
  return best;
}

/* @box square against one edge of @other, as near to where it is as leaves them half in contact. */
static MootBox
station_at (const MootBox *box, const MootBox *other, MootEdge edge)
{
  const MootBox side = moot_box_edge (other, edge);
  const int play = MAX ((side.width + box->width) / 2 - MIN (side.width, box->width) / 2, 0);
  const int along = moot_box_from_field (&side, box->centre).x;
  const MootPoint place = { ABS (along) < box->width / 3 ? 0 : CLAMP (along, -play, play),
                            -box->depth / 2 };

  return (MootBox){ moot_box_to_field (&side, place), moot_angle_normal (side.facing + 180),
                    box->width, box->depth };
}

gboolean
moot_board_close_with (const MootBoard *board, int piece, int target, const MootPace *pace,
                       MootTrip *trip)
{
  const MootBox *box = &board->pieces[piece].box;
  const MootBox *other = &board->pieces[target].box;

  if (!moot_box_may_reach (other, box->centre, pace->allowance + moot_box_radius (box)))
    return FALSE;

  const MootBox station = station_at (box, other, moot_box_edge_towards (other, box->centre));
  const MootPoint goals[] = { station.centre, other->centre };

  for (gsize i = 0; i < G_N_ELEMENTS (goals); i++)
    {
      *trip = slide_box (board, piece, box, moot_point_towards (box->centre, goals[i]), pace);
      if (!moot_boxes_touch (&trip->box, other, TOUCH))
        continue;

      const MootBox square =
          station_at (&trip->box, other, moot_box_edge_towards (other, box->centre));

      if (i == 0 && has_room (board, piece, &station))
        trip->box = station;
      else if (has_room (board, piece, &square))
        trip->box = square;
      trip->obstacle = (MootObstacle){ MOOT_OBSTACLE_PIECE, target };
      return TRUE;
    }
  return FALSE;
}

gboolean
moot_board_find_station (const MootBoard *board, int piece, int target, MootBox *station)
{
  const MootBox *box = &board->pieces[piece].box;
  gint64 nearest = G_MAXINT64;

  for (MootEdge edge = 0; edge < MOOT_N_EDGES; edge++)
    {
      const MootBox place = station_at (box, &board->pieces[target].box, edge);
      const gint64 distance = moot_point_distance2 (box->centre, place.centre);

      if (distance < nearest && has_room (board, piece, &place))
        {
          nearest = distance;
          *station = place;
        }
    }
  return nearest < G_MAXINT64;
}
