/* Leaders: riding, joining a unit and leaving it, and dying. */
#pragma once

#include "rules/order-cards/state.h"

/* Where the active side's leader would stand after a ride of @way. */
MootBox moot_oc_ride (const MootOc *game, MootPoint way);
/* A free place for a leader beside @unit. Returns: whether there is one */
gboolean moot_oc_find_place_beside (const MootOc *game, int unit, MootBox *place);

/* Plays a legal order to ride, join or detach. */
void moot_oc_move_leader (const MootOcRun *run, const MootOrder *order);

/* Sends a leader whom @unit has run over, or left behind by fleeing, to his nearest unit. */
void moot_oc_rescue_leaders (const MootOcRun *run, int unit);

/* Kills the leader who is with @unit, and gives each of his units a hit. */
void moot_oc_kill_leader (const MootOcRun *run, int unit);
