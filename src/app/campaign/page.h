/* An open campaign: its header bar and its pages. To add a page, add a line to `pages` in
 * page.c; the "campaign.*" actions and their keys are in actions.c. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_CAMPAIGN_PAGE (moot_campaign_page_get_type ())
G_DECLARE_FINAL_TYPE (MootCampaignPage, moot_campaign_page, MOOT, CAMPAIGN_PAGE, AdwBin)

GtkWidget *moot_campaign_page_new (MootDesk *desk);

MootDesk *moot_campaign_page_desk (MootCampaignPage *self);
/* Shows the page called @name, such as "armies", if the campaign has it now. */
void moot_campaign_page_show (MootCampaignPage *self, const char *name);
/* Makes the button for the start page say @label, be called @name, and activate @action. */
void moot_campaign_page_lead_back (MootCampaignPage *self, const char *label, const char *name,
                                   const char *action);
