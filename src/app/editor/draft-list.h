/* The start page's rows for scenarios that are still being made. */
#pragma once

#include <adwaita.h>

#include "campaign/campaign.h"

/* Appends a row to the GtkListBox @list for each draft, to go on with or discard. */
void moot_draft_rows_append (GtkWidget *list);
/* A row that opens the saved but unplayable @scenario, from the file at @path, in the editor. */
GtkWidget *moot_unfinished_row_new (const MootCampaign *scenario, const char *path);
