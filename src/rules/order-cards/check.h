/* Which orders are legal, and why the others are not. */
#pragma once

#include "rules/order-cards/state.h"

gboolean moot_oc_check (const MootBattle *battle, const MootOrder *order, GError **error);

/* Whether @unit may use the card that is up. */
gboolean moot_oc_check_ready (const MootOc *game, int unit, GError **error);

/* How far @way turns from the line to @unit's target: clockwise when positive. */
int moot_oc_deviation (const MootOc *game, int unit, MootPoint way);
