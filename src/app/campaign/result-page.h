/* The end of the campaign: the winner, where each side's points came from, and the players in
 * order. It is fit to project: a goal neither shows nor counts until the GM reveals it. */
#pragma once

#include "app/desk/desk.h"

GtkWidget *moot_result_page_new (MootDesk *desk);

/* The same with no controls or goals, from a public view. */
GtkWidget *moot_result_new (const MootCampaign *seen);
