/* One unit's activation: a change of orders, its move, its attack, and what follows. */
#pragma once

#include "rules/order-cards/state.h"

/* Plays a legal order to act, steer, attack, change or march. */
void moot_oc_activate (const MootOcRun *run, const MootOrder *order);
