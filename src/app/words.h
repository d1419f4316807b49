/* Phrases that several pages use. Each is (transfer full). */
#pragma once

#include "campaign/campaign.h"

/* "Turn 3 of 8, March 1241", "Practice turn", "Quick battle" or "The campaign is over". */
char *moot_progress_describe (const MootCampaign *campaign);
/* "Today, 14:05", or with the date. */
char *moot_time_describe (GDateTime *when);
/* "Henry II", or "Henry II (Anna)" if someone is known to play him. */
char *moot_player_describe (const MootPlayer *player);
