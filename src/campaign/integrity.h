/* What keeps a campaign sound: required values are there, and references lead somewhere. */
#pragma once

#include "campaign/campaign.h"

gboolean moot_campaign_check_row (const MootCampaign *campaign, MootTableId table,
                                  const MootRow *row, GError **error);
gboolean moot_campaign_check (const MootCampaign *campaign, GError **error);

/* The file reads a blank text back as none, so this makes it none in the rows that are new or
 * changed since @before. */
void moot_campaign_clear_blanks (MootCampaign *campaign, const MootCampaign *before);

/* Removes a row with the rows that it owns, and blanks optional references to it. Refuses if some
 * other row needs it, and @campaign must then be thrown away. */
gboolean moot_campaign_remove (MootCampaign *campaign, MootTableId table, const char *id,
                               GError **error);
