/* How the general uses a card without playing anything out: what each order is worth to each unit.
 */
#pragma once

#include "rules/order-cards/forecast.h"

/* What @unit can expect from its present order. */
int moot_oc_prospect (const MootOcForecast *forecast, int unit);

/* The best use of the card that is up. @others: (nullable): gains it as a MootCandidate,
 * and the other good uses of the card for the same unit */
MootOrder moot_oc_counsel (const MootOc *game, GArray *others);
