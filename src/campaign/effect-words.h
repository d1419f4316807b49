/* Effects in words. */
#pragma once

#include "base/command.h"
#include "campaign/campaign.h"

/* Returns: (transfer full): "Silesians: +1 Killing attacks, next battle" */
char *moot_effect_command_describe (const MootCampaign *campaign, const MootCommand *command);

/* The same, for a stored effect. Returns: (transfer full) */
char *moot_effect_describe (const MootCampaign *campaign, const MootEffect *effect);

/* Reads effect commands, one a line. @force (nullable) is given to each that wants one.
 * Returns: (transfer full) (nullable): of MootCommand */
GPtrArray *moot_effect_commands_parse (const char *text, const char *force, GError **error);

/* Returns: (transfer full): a ready argument's text, made about @force */
char *moot_template_text (const MootCampaign *campaign, const MootTemplate *ready,
                          const char *force);
