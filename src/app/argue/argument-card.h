/* One argument as the GM sees it, secrets and all: its words, dice, verdict and effects, with what
 * can still be done to it. A card shows the moment at which it was made, so keep it in a
 * MootLiveBox. */
#pragma once

#include "app/desk/desk.h"

typedef enum
{
  MOOT_CARD_ON_RECORD, /* it can be rolled, corrected, revealed and given effects */
  MOOT_CARD_IN_PANEL,  /* it can also be answered, since the argument panel holds it */
} MootCardPlace;

/* @argument is a row of the desk's campaign. */
GtkWidget *moot_argument_card_new (MootDesk *desk, const MootArgument *argument,
                                   MootCardPlace place);
