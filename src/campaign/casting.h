/* The verbs that set a scenario up. Each makes in one step what would otherwise take several, and
 * leaves it ready to play. */
#pragma once

#include "campaign/verbs.h"

extern const MootVerb moot_casting_verbs[];
extern const MootVerb moot_staging_verbs[];

/* How many players command no force. */
guint moot_count_unarmed (const MootCampaign *campaign);

/* Gives a player, with no force yet, to each side of @campaign that has none. */
void moot_cast_players (MootCampaign *campaign);

/* Adds those of the usual ready arguments that @campaign lacks. Returns: how many */
int moot_add_usual_templates (MootCampaign *campaign);

/* Where a new force of @side should stand: in one of its towns, or else beside its other forces, or
 * else far from its enemies. Returns: (transfer none) (nullable): NULL if the map is empty */
const MootArea *moot_mustering_ground (const MootCampaign *campaign, const char *side);
