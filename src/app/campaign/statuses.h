/* The statuses of a side, force, town, area or route; MOOT_TABLE_INFO stands for the whole map. */
#pragma once

#include "app/desk/desk.h"

/* Returns: (transfer container): the MootStatus rows on that thing that have not ended */
GPtrArray *moot_statuses_on (const MootCampaign *campaign, MootTableId table, const char *id);

/* Lists them with buttons to set and clear one, for a MootLiveFill to call. */
void moot_statuses_fill (GtkBox *box, MootDesk *desk, MootTableId table, const char *id);

/* A line for something that lasts, with a button called @end that runs @command (transfer full). */
GtkWidget *moot_term_line_new (MootDesk *desk, const char *text, const MootTerm *term,
                               const char *end, MootCommand *command);
