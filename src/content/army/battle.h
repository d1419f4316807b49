/* A quick battle between two armies of the user's own, as a scenario. */
#pragma once

#include "battle/rule-set.h"
#include "campaign/campaign.h"

/* The armies and the land of @briefing, under @set. The first force attacks the second. Armies that
 * the game cannot field are an error that says why.
 * Returns: (transfer full) (nullable) */
MootCampaign *moot_army_battle_new (const MootRuleSet *set, const MootBriefing *briefing,
                                    const char *const names[MOOT_N_ROLES], GError **error);

/* Returns: (transfer none): the colour and the emblem that an army has in such a battle */
const MootSide *moot_army_battle_side (MootRole role);
