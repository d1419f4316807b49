/* Scenarios: XML files that describe a campaign, or a quick battle, before its first move. */
#pragma once

#include "campaign/campaign.h"

/* The ids of the bundled scenarios and the user's own, in the order in which to offer them.
 * Returns: (transfer full) */
GStrv moot_scenario_list (void);

/* Reads the scenario with the id @name, or else the file at the path @name. The campaign has its
 * own copy of its battle game's tables. An error names the file, the line and the cause.
 * Returns: (transfer full) (nullable) */
MootCampaign *moot_scenario_load (const char *name, GError **error);
