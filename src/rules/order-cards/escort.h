/* Where the general keeps his leader. On his own a leader cannot be attacked, and his death costs
 * the victory, so he rides behind the line, near as many units as he can be. */
#pragma once

#include "rules/order-cards/state.h"

/* Returns: whether the side whose card is up should first give @order to its leader */
gboolean moot_oc_post_leader (const MootOc *game, MootOrder *order);
