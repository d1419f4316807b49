/* How an argument has gone, as any viewer may be shown it. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/rows.h"

/* "Succeeds", "Ruled out", "Secret" and so on, translated. */
const char *moot_verdict_word (const MootArgument *argument);
const char *moot_verdict_icon (const MootArgument *argument);
/* A GtkImage of that icon, named by that word. */
GtkWidget *moot_verdict_mark_new (const MootArgument *argument);
