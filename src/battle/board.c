#include "battle/board.h"

const char *const moot_piece_status_names[] = { "on-field", "destroyed", "awaited", "left", NULL };
const char *const moot_terrain_names[] = { "rough", "wood", "marsh",  "works",   "water",  "cliff",
                                           "wall",  "hill", "fields", "village", "stream", NULL };

MootPieceSet
moot_piece_set_of (int id)
{
  MootPieceSet set = { 0 };

  moot_piece_set_add (&set, id);
  return set;
}

int
moot_piece_set_count (const MootPieceSet *set)
{
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (set->bits); i++)
    count += __builtin_popcountll (set->bits[i]);
  return count;
}

MootPieceSet
moot_piece_set_both (const MootPieceSet *a, const MootPieceSet *b)
{
  MootPieceSet both;

  for (gsize i = 0; i < G_N_ELEMENTS (both.bits); i++)
    both.bits[i] = a->bits[i] & b->bits[i];
  return both;
}

int
moot_board_count (const MootBoard *board, MootRole role, MootPieceStatus status)
{
  int count = 0;

  for (int id = 0; id < board->n_pieces; id++)
    if (board->pieces[id].role == role && board->pieces[id].status == status)
      count++;
  return count;
}

int
moot_board_piece_at (const MootBoard *board, MootPoint point)
{
  for (int id = 0; id < board->n_pieces; id++)
    if (board->pieces[id].status == MOOT_PIECE_ON_FIELD
        && moot_box_contains (&board->pieces[id].box, point))
      return id;
  return MOOT_NO_PIECE;
}

guint64
moot_board_mark (const MootBoard *board)
{
  guint64 mark = 0;

  for (int id = 0; id < board->n_pieces; id++)
    {
      const MootBox *box = &board->pieces[id].box;

      mark = mark * 1000003 + (guint64) box->centre.x;
      mark = mark * 1000003 + (guint64) box->centre.y * 360 + (guint64) box->facing;
    }
  return mark;
}
