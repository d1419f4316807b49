#include "rules/ritter/reform.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "rules/ritter/words.h"

#define LENGTH MOOT_RITTER_LENGTH

/* The stands take their places one by one on a copy of the board, each seeing those before it. */
typedef struct
{
  const MootRitter *game;
  MootBoard board;
  MootPieceSet formed;
  int facing;
} Forming;

/* Whether @stand began within reforming distance of where a formed stand began. */
static gboolean
is_near_formed (const Forming *forming, int stand)
{
  const MootRitterTables *tables = moot_ritter_tables (forming->game);
  const MootBox *box = moot_ritter_box (forming->game, stand);
  const int distance = tables->reform + tables->touch;

  MOOT_FOR_EACH_PIECE (id, &forming->formed)
    if (moot_boxes_touch (box, moot_ritter_box (forming->game, id), distance)
        && moot_boxes_distance (box, moot_ritter_box (forming->game, id)) <= distance)
      return TRUE;
  return FALSE;
}

/* Moves @stand to the nearest place beside, behind or before a formed stand, favouring a line. */
static gboolean
fall_in (Forming *forming, int stand)
{
  static const MootPoint places[] = {
    { -LENGTH, 0 }, { LENGTH, 0 }, { 0, LENGTH }, { 0, -LENGTH }
  };
  const MootRitterTables *tables = moot_ritter_tables (forming->game);
  const MootPieceSet itself = moot_piece_set_of (stand);
  const MootPoint from = forming->board.pieces[stand].box.centre;
  const int reach =
      MAX (moot_ritter_type (forming->game, stand)->move, tables->reform) + tables->snap;
  int least = G_MAXINT;
  MootBox best;

  MOOT_FOR_EACH_PIECE (id, &forming->formed)
    for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
      {
        const MootBox place = moot_ritter_stand_at (
            moot_box_to_field (&forming->board.pieces[id].box, places[i]), forming->facing);

        if (!moot_point_within (from, place.centre, reach))
          continue;

        const int cost = moot_point_distance (from, place.centre) * (places[i].y == 0 ? 2 : 3);

        if (cost < least
            && moot_board_find_overlap (&forming->board, &place, &itself).kind == MOOT_OBSTACLE_NONE
            && moot_ritter_find_way (&forming->board, stand, place.centre, reach).kind
                   == MOOT_OBSTACLE_NONE)
          {
            least = cost;
            best = place;
          }
      }
  if (least == G_MAXINT)
    return FALSE;
  /* Rounding alone must not count as closing up. */
  if (best.facing != forming->board.pieces[stand].box.facing
      || !moot_point_within (from, best.centre, MOOT_GRAZE))
    forming->board.pieces[stand].box = best;
  return TRUE;
}

static gboolean
faces_alike (const MootRitter *game, int stand, int anchor)
{
  return ABS (moot_angle_between (moot_ritter_box (game, stand)->facing,
                                  moot_ritter_box (game, anchor)->facing))
         <= moot_ritter_tables (game)->reform_angle;
}

MootPieceSet
moot_ritter_close_up (const MootRitter *game, int anchor, const MootPieceSet *among,
                      MootRitterPlan *plan)
{
  const MootBox *centre = moot_ritter_box (game, anchor);
  Forming forming = { game, game->battle.board, moot_piece_set_of (anchor), centre->facing };
  MootPieceSet waiting = *among;

  moot_piece_set_remove (&waiting, anchor);
  for (int id = moot_board_nearest_of (&game->battle.board, &waiting, centre->centre);
       id != MOOT_NO_PIECE;
       id = moot_board_nearest_of (&game->battle.board, &waiting, centre->centre))
    {
      moot_piece_set_remove (&waiting, id);
      if (faces_alike (game, id, anchor) && is_near_formed (&forming, id) && fall_in (&forming, id))
        moot_piece_set_add (&forming.formed, id);
    }
  MOOT_FOR_EACH_PIECE (id, &forming.formed)
    plan->boxes[id] = forming.board.pieces[id].box;
  return forming.formed;
}

gboolean
moot_ritter_check_reform (const MootRitter *game, const MootOrder *order, MootRitterPlan *plan,
                          GError **error)
{
  if (moot_piece_set_count (&order->pieces) < 2
      || !moot_piece_set_has (&order->pieces, order->target))
    return moot_refuse (error, _ ("Two or more stands reform, on one of their number"));

  const MootPieceSet formed = moot_ritter_close_up (game, order->target, &order->pieces, plan);

  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      if (!faces_alike (game, id, order->target))
        return moot_ritter_refuse (
            game, id, _ ("{stand} must face roughly the same way as the rest to reform"), error);
      if (!moot_piece_set_has (&formed, id))
        return moot_ritter_refuse (
            game, id,
            _ ("{stand} cannot close up: the rest are too far off, or the way is blocked"), error);
    }
  return TRUE;
}
