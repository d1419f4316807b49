/* The objective card draw. It shows itself while there are cards to draw, deals them one after
 * another, and stays until play begins.
 *
 * Signals:
 *   finished (): the GM has put it away, or folded or unfolded it. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_CARD_TABLE (moot_card_table_get_type ())
G_DECLARE_FINAL_TYPE (MootCardTable, moot_card_table, MOOT, CARD_TABLE, AdwBin)

GtkWidget *moot_card_table_new (MootDesk *desk);

/* Fills @box with the cards, face up if they are drawn. With @turn_last, the last of those is seen
 * to turn over. */
void moot_lay_out_cards (GtkWidget *box, const MootCampaign *campaign, gboolean turn_last);
