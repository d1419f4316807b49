#include "battle/deployment.h"

#include <glib/gi18n.h>

#include "base/chance.h"
#include "base/error.h"
#include "battle/landscape.h"
#include "battle/space.h"

#define PLACING_STEPS 24
#define SQUARE_DEGREES 6

MootBox
moot_board_zone (const MootBoard *board, MootRole role, int depth)
{
  const int y = role == MOOT_ATTACKER ? board->depth - depth / 2 : depth / 2;

  return (MootBox){ { board->width / 2, y }, 0, board->width, depth };
}

static void
prepare_ground (MootBoard *board, const MootArmy *army, const MootPieceSet *front, int facing,
                int size)
{
  const MootBox held = moot_board_bounds (board, front);
  const int width = MIN (MAX (held.width, held.depth) + size, board->width);

  if (army->rough)
    moot_board_add_terrain (board, MOOT_TERRAIN_ROUGH,
                            &(MootBox){ held.centre, facing, width, size * 2 });
  if (army->works)
    moot_board_add_terrain (board, MOOT_TERRAIN_WORKS,
                            &(MootBox){ held.centre, facing, width, size * 3 / 2 });
}

void
moot_board_line_up (MootBoard *board, const MootBriefing *briefing, const int *ids, int n_pieces,
                    int depth, int gap)
{
  const MootRole role = board->pieces[ids[0]].role;
  const MootArmy *army = &briefing->armies[role];
  MootBox frame = moot_board_zone (board, role, depth);
  MootLayout layout = { moot_seed_mix (briefing->layout, role) };
  MootPieceSet front = { 0 };
  MootPoint cell = { 1, 1 };

  for (int i = 0; i < n_pieces; i++)
    {
      const MootBox *box = &board->pieces[ids[i]].box;

      cell.x = MAX (cell.x, army->ambushed ? box->depth : box->width);
      cell.y = MAX (cell.y, army->ambushed ? box->width : box->depth);
    }

  /* A big army gives up its flank room, and then its gaps, before it overflows its strip. */
  const int most_ranks = MAX (depth / cell.y, 1);
  const int comfortable = MAX ((board->width - 2 * cell.x) / (cell.x + gap), 1);
  const int ranks = MIN ((n_pieces + comfortable - 1) / comfortable, most_ranks);
  const int files = (n_pieces + ranks - 1) / ranks;
  const MootPoint pitch = { MIN (cell.x + gap, board->width / files),
                            MIN (cell.y * 2 + gap,
                                 ranks > 1 ? (depth - cell.y) / (ranks - 1) : depth) };
  const int slack = MIN ((board->width - files * pitch.x) / 2, cell.x);
  const int sideways = briefing->layout != 0 ? moot_layout_pick (&layout, -1, 1) * slack : 0;

  frame.facing = moot_role_facing (role);
  for (int i = 0; i < n_pieces; i++)
    {
      const int file = i % files;
      const int halves = (file % 2 == 0 ? -file : file + 1) - (files % 2 == 0 ? 1 : 0);
      const MootPoint place = { sideways + halves * pitch.x / 2,
                                (cell.y - depth) / 2 + i / files * pitch.y };
      MootBox *box = &board->pieces[ids[i]].box;

      box->centre = moot_box_to_field (&frame, place);
      box->facing = moot_angle_normal (frame.facing + (army->ambushed ? 90 : 0));
      if (i < files)
        moot_piece_set_add (&front, ids[i]);
    }
  prepare_ground (board, army, &front, frame.facing, MAX (cell.x, cell.y));
}

static MootBox
placed_box (const MootBoard *board, const MootOrder *order, MootPoint pivot, int id)
{
  return moot_box_carry (&board->pieces[id].box, pivot, order->angle, order->point);
}

gboolean
moot_board_check_place (const MootBoard *board, const MootOrder *order, int depth, GError **error)
{
  const MootRole role = board->pieces[moot_piece_set_next (&order->pieces, 0)].role;
  const MootBox zone = moot_board_zone (board, role, depth);
  const MootPoint pivot = moot_board_bounds (board, &order->pieces).centre;

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const MootBox box = placed_box (board, order, pivot, id);

      if (board->pieces[id].role != role || board->pieces[id].status != MOOT_PIECE_ON_FIELD)
        return moot_refuse (error, _ ("Place the troops of one army at a time"));
      if (!moot_box_is_inside (&box, &zone))
        return moot_refuse (error, _ ("An army deploys in the strip along its own edge"));
      if (moot_board_find_overlap (board, &box, &order->pieces).kind != MOOT_OBSTACLE_NONE)
        return moot_refuse (error, _ ("There is no room to stand there"));
    }
  return TRUE;
}

void
moot_board_place (MootBoard *board, const MootOrder *order)
{
  const MootPoint pivot = moot_board_bounds (board, &order->pieces).centre;

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    board->pieces[id].box = placed_box (board, order, pivot, id);
}

/* Changes @order's shift so that @piece stands beside or behind a friend, if it nearly does. */
static gboolean
dress (const MootBoard *board, int piece, int depth, MootOrder *order)
{
  const MootBox *box = &board->pieces[piece].box;
  const MootPoint end = moot_point_add (box->centre, order->point);
  const MootPieceSet army = moot_board_army (board, board->pieces[piece].role);

  MOOT_FOR_EACH_PIECE (friend, &army)
    {
      const MootBox *other = &board->pieces[friend].box;
      const MootPoint beside = { (other->width + box->width) / 2, (box->depth - other->depth) / 2 };
      const MootPoint places[] = { beside,
                                   { -beside.x, beside.y },
                                   { 0, (other->depth + box->depth) / 2 } };

      for (gsize i = 0; i < G_N_ELEMENTS (places) && !moot_piece_set_has (&order->pieces, friend);
           i++)
        {
          const MootPoint place = moot_box_to_field (other, places[i]);
          MootOrder dressed = *order;

          dressed.point = moot_point_towards (box->centre, place);
          if (other->facing == box->facing && moot_point_within (place, end, box->width / 3)
              && moot_board_check_place (board, &dressed, depth, NULL))
            {
              *order = dressed;
              return TRUE;
            }
        }
    }
  return FALSE;
}

gboolean
moot_gesture_check (const MootBoard *board, const MootGesture *gesture, GError **error)
{
  const gboolean has_piece = gesture->kind == MOOT_GESTURE_CLICK
                                 ? gesture->piece >= 0 && gesture->piece < board->n_pieces
                                 : moot_piece_set_count (&gesture->selection) > 0;

  if (!has_piece || moot_piece_set_next (&gesture->selection, board->n_pieces) != MOOT_NO_PIECE)
    return moot_refuse (error, _ ("Choose a stand first"));
  return TRUE;
}

int
moot_gesture_turn (const MootBoard *board, const MootGesture *gesture)
{
  const MootBox bounds = moot_board_bounds (board, &gesture->selection);
  const int turn =
      moot_angle_between (moot_point_bearing (moot_point_towards (bounds.centre, gesture->from)),
                          moot_point_bearing (moot_point_towards (bounds.centre, gesture->to)));
  const int to_square = moot_angle_to_square (bounds.facing + turn, 0);

  return ABS (to_square) <= SQUARE_DEGREES && turn + to_square != 0 ? turn + to_square : turn;
}

gboolean
moot_board_place_by_hand (const MootBoard *board, const MootGesture *gesture, int kind, int depth,
                          MootOrder *order, GError **error)
{
  const int first = moot_piece_set_next (&gesture->selection, 0);
  MootOrder wish = { .pieces = gesture->selection, .kind = kind };

  if (gesture->kind == MOOT_GESTURE_CLICK || first == MOOT_NO_PIECE)
    return moot_refuse (error, _ ("The battle has not begun"));
  if (gesture->kind == MOOT_GESTURE_HANDLE)
    wish.angle = moot_gesture_turn (board, gesture);
  else
    wish.point = moot_point_towards (gesture->from, gesture->to);

  const MootBox zone = moot_board_zone (board, board->pieces[first].role, depth);
  const MootBox bounds = moot_board_bounds (board, &wish.pieces);
  const MootBox there = moot_box_carry (&bounds, bounds.centre, wish.angle, wish.point);

  wish.point = moot_point_add (wish.point, moot_box_shift_into (&there, &zone));
  *order = wish;
  MOOT_FOR_EACH_PIECE (id, &wish.pieces)
    if (wish.angle == 0 && dress (board, id, depth, order))
      return TRUE;
  for (int step = PLACING_STEPS; step > 0; step--)
    {
      order->point = moot_point_scale (wish.point, step, PLACING_STEPS);
      order->angle = wish.angle * step / PLACING_STEPS;
      if (moot_board_check_place (board, order, depth, NULL))
        return TRUE;
    }
  *order = wish;
  return moot_board_check_place (board, order, depth, error);
}

void
moot_actions_add_turning_handle (MootActions *actions, const MootBoard *board,
                                 const MootPieceSet *selection)
{
  const int first = moot_piece_set_next (selection, 0);

  if (first == MOOT_NO_PIECE)
    return;

  const MootBox bounds = moot_board_bounds (board, selection);
  const MootPoint ahead = { 0, -(bounds.depth + board->pieces[first].box.width) / 2 };
  const MootHandle handle = { moot_box_to_field (&bounds, ahead), bounds.centre };

  g_array_append_val (actions->handles, handle);
}

void
moot_preview_add_ghosts (MootPreview *preview, const MootBoard *before, const MootBoard *after)
{
  for (int id = 0; id < after->n_pieces; id++)
    if (!moot_box_equal (&before->pieces[id].box, &after->pieces[id].box))
      {
        const MootGhost ghost = { id, after->pieces[id].box };

        g_array_append_val (preview->ghosts, ghost);
      }
}
