/* What the GM most likely means by an effect, so that its form starts nearly filled in. */
#pragma once

#include "campaign/verbs.h"

/* Returns: (transfer container): the MootVerb of every effect, the commonest first */
GPtrArray *moot_effect_verbs_by_use (void);

/* A command of @verb about the force, side and surroundings of @player (nullable). A place or an
 * enemy that their @text names is preferred. Only what must be typed is left out. Returns:
 * (transfer full) */
MootCommand *moot_effect_guess (const MootCampaign *campaign, const MootVerb *verb,
                                const char *player, const char *text);
