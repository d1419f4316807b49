/* The texts of the bundled scenarios, armies and example campaign, in the user's language. Only
 * words change: ids and numbers do not, so a seed gives the same game in every language. What a
 * user has written must never come here. */
#pragma once

#include "base/command.h"
#include "campaign/campaign.h"

/* Returns: (transfer none): the translation, or else @text itself */
const char *moot_translate_text (const char *text);

/* Translates a bundled scenario that has just been read. */
void moot_translate_scenario (MootCampaign *scenario);

/* Translates the texts that a bundled command carries, and those of its effects. */
void moot_translate_command (MootCommand *command);
