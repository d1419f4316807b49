/* From the hand to an order: what can be selected, its buttons, and drags and clicks. */
#pragma once

#include "rules/order-cards/state.h"

MootPieceSet moot_oc_select (const MootBattle *battle, int piece);
void moot_oc_actions (const MootBattle *battle, const MootPieceSet *selection,
                      MootActions *actions);
gboolean moot_oc_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                          GError **error);
