/* The field, and the armies on it before the first move. */
#pragma once

#include "rules/ritter/state.h"

gboolean moot_ritter_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                            MootEvents *events, GError **error);

/* Where @role may deploy: from its own edge to its front line. */
MootBox moot_ritter_zone (const MootRitter *game, MootRole role);

gboolean moot_ritter_check_place (const MootRitter *game, const MootOrder *order, GError **error);
gboolean moot_ritter_check_form_up (const MootRitter *game, const MootOrder *order, GError **error);
