/* What the GM can do to a recorded argument, from its card. */
#pragma once

#include "app/argue/argument-card.h"

/* Gives @card its "card." actions, and the buttons for them: some at the end of @header. */
void moot_card_add_actions (GtkWidget *card, GtkWidget *header, MootDesk *desk,
                            const MootArgument *argument, MootCardPlace place);

/* Opens the effects of the last argument made, if its card is a child of @list. */
gboolean moot_cards_open_latest_effects (GtkWidget *list);
