/* A campaign's own edition of Ritter's combat table, which the command `house-rule` changes. */
#pragma once

#include "base/node.h"
#include "campaign/campaign.h"

/* Returns: (transfer full) (nullable): the root element of the campaign's tables */
MootNode *moot_house_rules_read (const MootCampaign *campaign, GError **error);
/* Returns: (transfer none): the MootNode of each row, in order */
GPtrArray *moot_house_rules_rows (const MootNode *root);

/* Whether the table may still change. A battle's record cites rows by number, so it may not once
 * one has been fought by it. */
gboolean moot_house_rules_are_open (const MootCampaign *campaign, GError **error);
