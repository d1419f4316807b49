/* The first page: scenarios to start, campaigns to continue, drafts to go on with, quick battles
 * and referee's tables. It acts through the actions of its MootWindow. */
#pragma once

#include <adwaita.h>

#define MOOT_TYPE_START_PAGE (moot_start_page_get_type ())
G_DECLARE_FINAL_TYPE (MootStartPage, moot_start_page, MOOT, START_PAGE, AdwBin)

/* Returns: the page, inside a toast overlay of its own */
GtkWidget *moot_start_page_new (void);
