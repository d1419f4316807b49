/* The words on the projector. Each panel shows the moment at which it was made. */
#pragma once

#include "app/argue/hearing.h"
#include "app/projector/show.h"
#include "game/clock.h"

/* The turn, the score, and who has argued what. @speaker is nullable. */
GtkWidget *moot_column_panel_new (const MootShow *show, const char *speaker);
/* The time, for the foot of that column. */
GtkWidget *moot_clock_panel_new (const MootClockReading *reading);

/* A battle, the argument being heard, the cards, the last argument or the news: the first that
 * there is. With @fresh, a die or a card is seen to fall. */
GtkWidget *moot_band_new (const MootShow *show, const MootHeard *heard, gboolean fresh);
/* The bands for an argument that is being heard, for one that has been made, and for a battle. */
GtkWidget *moot_heard_band_new (const MootCampaign *campaign, const MootHeard *heard);
GtkWidget *moot_argument_band_new (const MootCampaign *campaign, const MootArgument *argument);
GtkWidget *moot_battle_band_new (const MootShow *show);

/* Text that wraps and is centred. */
GtkWidget *moot_caption_new (const char *text, const char *classes);
