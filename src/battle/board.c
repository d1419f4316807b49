#include "battle/board.h"

const char *const moot_piece_status_names[] = { "on-field", "destroyed", "left", NULL };
const char *const moot_terrain_names[] = { "rough", "wood",  "marsh", "works",
                                           "water", "cliff", "wall",  NULL };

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

int
moot_piece_set_next (const MootPieceSet *set, int from)
{
  for (int id = from; id < MOOT_MAX_PIECES; id = (id / 64 + 1) * 64)
    {
      const guint64 rest = set->bits[id / 64] >> (id % 64);

      if (rest != 0)
        return id + __builtin_ctzll (rest);
    }
  return MOOT_NO_PIECE;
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
