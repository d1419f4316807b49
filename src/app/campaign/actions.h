/* The "campaign.*" actions of the header bar and the main menu, and their keys. */
#pragma once

#include "app/campaign/page.h"

void moot_campaign_actions_install (GtkWidgetClass *page_class);
/* @pages are the names of the pages, NULL-terminated and in the order of their number keys. */
void moot_campaign_actions_add_keys (MootCampaignPage *page, const char *const *pages);
/* Enables those that can be used now. */
void moot_campaign_actions_update (MootCampaignPage *page);
