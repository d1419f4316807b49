#include "battle/space.h"

MootGoing
moot_terrain_going (MootTerrainKind kind)
{
  switch (kind)
    {
    case MOOT_TERRAIN_WORKS:
      return MOOT_GOING_WORKS;
    case MOOT_TERRAIN_WATER:
    case MOOT_TERRAIN_CLIFF:
    case MOOT_TERRAIN_WALL:
      return MOOT_GOING_IMPASSABLE;
    case MOOT_TERRAIN_HILL:
    case MOOT_TERRAIN_STREAM:
      return MOOT_GOING_OPEN;
    default:
      return MOOT_GOING_ROUGH;
    }
}

gboolean
moot_board_has_going (const MootBoard *board, MootPoint point, MootGoing going)
{
  for (int i = 0; i < board->n_terrain; i++)
    {
      const MootTerrain *terrain = &board->terrain[i];

      if (moot_terrain_going (terrain->kind) == going
          && moot_box_may_reach (&terrain->box, point, 0)
          && moot_box_contains (&terrain->box, point))
        return TRUE;
    }
  return FALSE;
}

MootPieceSet
moot_board_army (const MootBoard *board, MootRole role)
{
  MootPieceSet army = { 0 };

  for (int id = 0; id < board->n_pieces; id++)
    if (board->pieces[id].role == role && board->pieces[id].status == MOOT_PIECE_ON_FIELD)
      moot_piece_set_add (&army, id);
  return army;
}

int
moot_board_nearest_of (const MootBoard *board, const MootPieceSet *pieces, MootPoint point)
{
  int nearest = MOOT_NO_PIECE;
  gint64 least = G_MAXINT64;

  MOOT_FOR_EACH_PIECE (id, pieces)
    if (moot_point_distance2 (point, board->pieces[id].box.centre) < least)
      {
        least = moot_point_distance2 (point, board->pieces[id].box.centre);
        nearest = id;
      }
  return nearest;
}

int
moot_board_nearest_enemy (const MootBoard *board, MootRole role, MootPoint point)
{
  const MootPieceSet enemies = moot_board_army (board, moot_role_enemy (role));

  return moot_board_nearest_of (board, &enemies, point);
}

MootPieceSet
moot_board_group (const MootBoard *board, int piece, const MootPieceSet *among, int tolerance)
{
  MootPieceSet group = moot_piece_set_of (piece);
  MootPieceSet rest = *among;
  int queue[MOOT_MAX_PIECES];
  int n_queued = 0;

  moot_piece_set_remove (&rest, piece);
  queue[n_queued++] = piece;
  for (int next = 0; next < n_queued; next++)
    {
      const MootBox *box = &board->pieces[queue[next]].box;

      MOOT_FOR_EACH_PIECE (id, &rest)
        if (board->pieces[id].box.facing == box->facing
            && moot_boxes_touch (box, &board->pieces[id].box, tolerance))
          {
            moot_piece_set_remove (&rest, id);
            moot_piece_set_add (&group, id);
            queue[n_queued++] = id;
          }
    }
  return group;
}

MootBox
moot_board_bounds (const MootBoard *board, const MootPieceSet *pieces)
{
  const MootBox *first = &board->pieces[moot_piece_set_next (pieces, 0)].box;
  MootPoint low = { 0, 0 };
  MootPoint high = { 0, 0 };

  MOOT_FOR_EACH_PIECE (id, pieces)
    for (MootCorner i = 0; i < MOOT_N_CORNERS; i++)
      {
        const MootPoint at =
            moot_box_from_field (first, moot_box_corner (&board->pieces[id].box, i));

        low = (MootPoint){ MIN (low.x, at.x), MIN (low.y, at.y) };
        high = (MootPoint){ MAX (high.x, at.x), MAX (high.y, at.y) };
      }
  return (MootBox){ moot_box_to_field (first, moot_point_scale (moot_point_add (low, high), 1, 2)),
                    first->facing, high.x - low.x, high.y - low.y };
}

/* How far the centre of @box may be from that of @area, each way, while it stays inside. */
static MootPoint
find_play (const MootBox *box, const MootBox *area)
{
  const MootPoint across = moot_angle_across (box->facing);
  const gint64 sine = ABS (across.y);
  const gint64 cosine = ABS (across.x);

  return (MootPoint){
    (area->width - (int) moot_divide (box->width * cosine + box->depth * sine, MOOT_TRIG_ONE)) / 2,
    (area->depth - (int) moot_divide (box->width * sine + box->depth * cosine, MOOT_TRIG_ONE)) / 2
  };
}

MootPoint
moot_box_shift_into (const MootBox *box, const MootBox *area)
{
  const MootPoint play = find_play (box, area);
  const MootPoint at = moot_point_towards (area->centre, box->centre);

  return (MootPoint){ CLAMP (at.x, -play.x, play.x) - at.x, CLAMP (at.y, -play.y, play.y) - at.y };
}

gboolean
moot_box_is_inside (const MootBox *box, const MootBox *area)
{
  const MootPoint shift = moot_box_shift_into (box, area);

  return ABS (shift.x) <= MOOT_GRAZE && ABS (shift.y) <= MOOT_GRAZE;
}

static MootBox
field_of (const MootBoard *board)
{
  return (MootBox){ { board->width / 2, board->depth / 2 }, 0, board->width, board->depth };
}

const MootBox *
moot_obstacle_box (const MootBoard *board, MootObstacle obstacle)
{
  if (obstacle.kind == MOOT_OBSTACLE_PIECE)
    return &board->pieces[obstacle.index].box;
  return obstacle.kind == MOOT_OBSTACLE_GROUND ? &board->terrain[obstacle.index].box : NULL;
}

/* A walk through the obstacles that may come within @distance of @point. */
typedef struct
{
  const MootBoard *board;
  const MootPieceSet *ignore;
  MootPoint point;
  int distance;
  int next; /* counts pieces, then terrain */
  MootObstacle found;
} Search;

static Search
search_along (const MootBoard *board, MootPoint from, MootPoint vector, int margin,
              const MootPieceSet *ignore)
{
  const MootPoint half = { vector.x / 2, vector.y / 2 };
  const int longer = MAX (ABS (half.x), ABS (half.y));
  const int shorter = MIN (ABS (half.x), ABS (half.y));

  return (Search){ board, ignore, moot_point_add (from, half), longer + shorter / 2 + margin + 2 };
}

/* Returns: (nullable): the box of the next one, which is then in @search->found */
static const MootBox *
search_next (Search *search)
{
  const MootBoard *board = search->board;

  for (int id = search->next; id < board->n_pieces; id++)
    if (moot_box_may_reach (&board->pieces[id].box, search->point, search->distance)
        && board->pieces[id].status == MOOT_PIECE_ON_FIELD
        && !moot_piece_set_has (search->ignore, id))
      {
        search->next = id + 1;
        search->found = (MootObstacle){ MOOT_OBSTACLE_PIECE, id };
        return &board->pieces[id].box;
      }
  for (int i = MAX (search->next - board->n_pieces, 0); i < board->n_terrain; i++)
    if (moot_terrain_going (board->terrain[i].kind) == MOOT_GOING_IMPASSABLE
        && moot_box_may_reach (&board->terrain[i].box, search->point, search->distance))
      {
        search->next = board->n_pieces + i + 1;
        search->found = (MootObstacle){ MOOT_OBSTACLE_GROUND, i };
        return &board->terrain[i].box;
      }
  return NULL;
}

MootObstacle
moot_board_find_overlap (const MootBoard *board, const MootBox *box, const MootPieceSet *ignore)
{
  const MootBox field = field_of (board);
  Search search = { board, ignore, box->centre, moot_box_radius (box) };

  for (const MootBox *other = search_next (&search); other != NULL; other = search_next (&search))
    if (moot_boxes_overlap (box, other))
      return search.found;
  return (MootObstacle){ moot_box_is_inside (box, &field) ? MOOT_OBSTACLE_NONE
                                                          : MOOT_OBSTACLE_EDGE };
}

/* How much of @travel is left when an edge sends it @back. */
static int
part_before_edge (int travel, int back)
{
  if (ABS (back) <= MOOT_GRAZE || (gint64) travel * back >= 0)
    return MOOT_WHOLE_WAY;
  return (int) ((gint64) MAX (ABS (travel) - ABS (back), 0) * MOOT_WHOLE_WAY / ABS (travel));
}

static int
sweep_to_edge (const MootBoard *board, const MootBox *box, MootPoint vector)
{
  const MootBox field = field_of (board);
  const MootBox end = { moot_point_add (box->centre, vector), box->facing, box->width, box->depth };
  const MootPoint back = moot_box_shift_into (&end, &field);
  const int across = part_before_edge (vector.x, back.x);
  const int along = part_before_edge (vector.y, back.y);

  return MIN (across, along);
}

int
moot_board_sweep (const MootBoard *board, const MootBox *box, MootPoint vector,
                  const MootPieceSet *ignore, MootObstacle *obstacle)
{
  Search search = search_along (board, box->centre, vector, moot_box_radius (box), ignore);
  int least = sweep_to_edge (board, box, vector);

  *obstacle = (MootObstacle){ least < MOOT_WHOLE_WAY ? MOOT_OBSTACLE_EDGE : MOOT_OBSTACLE_NONE };
  for (const MootBox *other = search_next (&search); other != NULL && least > 0;
       other = search_next (&search))
    {
      const int part = moot_box_sweep (box, vector, other);

      if (part < least)
        {
          least = part;
          *obstacle = search.found;
        }
    }
  return least;
}

MootObstacle
moot_board_find_across (const MootBoard *board, MootPoint from, MootPoint to, int clearance,
                        const MootPieceSet *ignore)
{
  Search search = search_along (board, from, moot_point_towards (from, to), clearance, ignore);

  for (const MootBox *other = search_next (&search); other != NULL; other = search_next (&search))
    if (moot_box_bars_line (other, from, to, clearance))
      return search.found;
  return (MootObstacle){ MOOT_OBSTACLE_NONE };
}
