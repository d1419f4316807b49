/* What the hand can do: selections, buttons, drags and clicks. */
#pragma once

#include "rules/seven-years/areas.h"

/* While stands may move, a click takes the whole body that is joined edge to edge. */
MootPieceSet moot_syw_select (const MootBattle *battle, int piece);
void moot_syw_actions (const MootBattle *battle, const MootPieceSet *selection,
                       MootActions *actions);
gboolean moot_syw_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                           GError **error);
