/* One page of the manual as widgets. */
#pragma once

#include <adwaita.h>

#include "content/manual.h"

/* Fills @box. A click on a link activates "help.go" with its target. */
void moot_help_page_fill (GtkBox *box, const MootManualPage *page);
/* Returns: (transfer none) (nullable): the heading in @box that has @anchor */
GtkWidget *moot_help_page_heading (GtkBox *box, const char *anchor);
