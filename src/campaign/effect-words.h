/* Effects in words. */
#pragma once

#include "base/command.h"
#include "campaign/campaign.h"

/* Returns: (transfer full): "Silesians: +1 Killing attacks, next battle" */
char *moot_effect_command_describe (const MootCampaign *campaign, const MootCommand *command);

/* The same, for a stored effect. Returns: (transfer full) */
char *moot_effect_describe (const MootCampaign *campaign, const MootEffect *effect);
