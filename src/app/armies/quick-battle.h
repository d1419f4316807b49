/* The dialog for a quick battle between two armies of one's own. */
#pragma once

#include <adwaita.h>

#include "campaign/campaign.h"

/* @scenario is a quick battle whose first force attacks its second. @defender is "human" or
 * "computer". */
typedef void (*MootQuickBattleReady) (const MootCampaign *scenario, const char *defender,
                                      GObject *owner);

/* @ready is called once the dialog has closed, unless it was dismissed or @owner is gone. */
void moot_quick_battle_present (GtkWidget *parent, MootQuickBattleReady ready, gpointer owner);
