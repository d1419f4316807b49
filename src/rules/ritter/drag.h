/* Dragging stands: the ghost is held to a legal order, and drawn into contact and into line. */
#pragma once

#include "rules/ritter/state.h"

/* The order for a MOOT_GESTURE_DRAG, whose selection is not empty. */
gboolean moot_ritter_drag (const MootRitter *game, const MootGesture *gesture, MootOrder *order,
                           GError **error);
