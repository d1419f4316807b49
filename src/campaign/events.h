/* The campaign's events: who may know of one, and how it reads.
 *
 * Each effect command makes an event of its own name; events.c lists those and the rest. Front ends
 * react to these:
 *
 *   card-drawn      town-id
 *   rating-changed  force-id, rating, amount
 *   argued, settled argument-id
 *   battle, result-accepted   battle-id
 *   turn-ended, turn-began    turn
 *   reminder, secret-waits    (for the umpire, as a turn begins)
 *   finished */
#pragma once

#include "base/event.h"
#include "campaign/view.h"

/* Without this argument an event is the umpire's alone. The other two narrow it again. */
#define MOOT_EVENT_ANNOUNCED "announced"
#define MOOT_EVENT_ONLY_SIDE "only-side"
#define MOOT_EVENT_ONLY_INSIDERS "only-insiders"

/* Keeps @event to @side; if it is already kept to another, to the umpire. */
void moot_event_keep_to_side (MootEvent *event, const char *side);

/* The event as @view's viewer may read it. An argument's text is taken from the view, so it follows
 * corrections and stays secret. Returns: (transfer full) (nullable): NULL if it is not for them */
char *moot_event_words (const MootEvent *event, const MootView *view);

/* The same with no check of who is reading, for an event made from what @campaign holds.
 * Returns: (transfer full) (nullable) */
char *moot_event_describe (const MootEvent *event, const MootCampaign *campaign);

/* Returns: (transfer full): the row's title, or for a route its two ends */
char *moot_row_describe (const MootCampaign *campaign, MootTableId table, const MootRow *row);
