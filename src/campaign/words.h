/* Phrases that the window and the papers share. Each is (transfer full). */
#pragma once

#include "campaign/campaign.h"

/* "Turn 3 of 8, March 1241", "Practice turn", "Quick battle" or "The campaign is over". */
char *moot_progress_describe (const MootCampaign *campaign);
/* "Henry II", or "Henry II (Anna)" if someone is known to play him. */
char *moot_player_describe (const MootPlayer *player);

/* "Yes, and", or NULL for a plain argument. Returns: (transfer none) */
const char *moot_argument_kind_label (MootArgumentKind kind);
