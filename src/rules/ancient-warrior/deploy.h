/* From the campaign's armies to two battle lines. */
#pragma once

#include "rules/ancient-warrior/state.h"

gboolean moot_ancient_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                             MootEvents *events, GError **error);
char *moot_ancient_read_rating (const MootRules *rules, MootRating rating, int points);
