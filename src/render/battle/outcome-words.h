/* A battle's result in words. */
#pragma once

#include "campaign/campaign.h"

/* Returns: (transfer full): "Victory for Baidar’s Tumen", or "A Draw" */
char *moot_outcome_headline (const MootCampaign *campaign, const MootClash *clash);

/* Returns: (transfer full): how it ended, and what each army lost, a line each */
char *moot_outcome_details (const MootCampaign *campaign, const MootClash *clash);

/* Returns: (transfer full): "An army broke in turn 4" */
char *moot_outcome_ending (const MootClash *clash);
