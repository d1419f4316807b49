/* Deploying an army in a strip along its own edge, and the `place` order by which players adjust
 * it: its pieces turn by its angle about their middle, and then shift by its point. @depth is
 * always the strip's. */
#pragma once

#include "battle/scene.h"

/* The facing of an army that looks at its enemy. */
static inline int
moot_role_facing (MootRole role)
{
  return role == MOOT_ATTACKER ? 0 : 180;
}

MootBox moot_board_zone (const MootBoard *board, MootRole role, int depth);

/* Stands the @n_pieces of @ids, which have their sizes and one role, in as few ranks as fit, @gap
 * apart, with the first in the middle of the front rank and the rest outward from it. An ambushed
 * army is in column. Adds the works or rough ground that the briefing gives it. */
void moot_board_line_up (MootBoard *board, const MootBriefing *briefing, const int *ids,
                         int n_pieces, int depth, int gap);

gboolean moot_board_check_place (const MootBoard *board, const MootOrder *order, int depth,
                                 GError **error);
void moot_board_place (MootBoard *board, const MootOrder *order);

/* Whether @gesture has a piece to act on, and names only pieces that exist. */
gboolean moot_gesture_check (const MootBoard *board, const MootGesture *gesture, GError **error);

/* The legal `place` order, of kind number @kind, that comes nearest to a drag or a turn. A piece
 * that is dropped close to a friend's side dresses on it. */
gboolean moot_board_place_by_hand (const MootBoard *board, const MootGesture *gesture, int kind,
                                   int depth, MootOrder *order, GError **error);

/* Adds a handle that turns @selection about its middle, unless it is empty. */
void moot_actions_add_turning_handle (MootActions *actions, const MootBoard *board,
                                      const MootPieceSet *selection);
/* How far such a handle has been turned, snapped to a quarter turn of the field when close. */
int moot_gesture_turn (const MootBoard *board, const MootGesture *gesture);

/* Adds a ghost for each piece that stands elsewhere on @after than on @before. */
void moot_preview_add_ghosts (MootPreview *preview, const MootBoard *before,
                              const MootBoard *after);
