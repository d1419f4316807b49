/* Lays out a field's ground from the lie of the land, for any rule set. */
#pragma once

#include "battle/board.h"

/* A series of choices that a briefing's layout fixes. These are not dice: nobody rolls them. */
typedef struct
{
  guint64 seed;
  guint64 picks;
} MootLayout;

/* Returns: a number from @least to @most */
int moot_layout_pick (MootLayout *layout, int least, int most);

/* Adds terrain, unless the board is full. */
void moot_board_add_terrain (MootBoard *board, MootTerrainKind kind, const MootBox *box);

/* Adds the terrain of @briefing's land to a board that has its size and its deployed pieces.
 * Impassable ground keeps to the flanks and off every piece, so the armies can always meet. A plain
 * with layout 0 is bare. @length is the width of a stand, which sets the scale. */
void moot_board_add_landscape (MootBoard *board, const MootBriefing *briefing, int length);
