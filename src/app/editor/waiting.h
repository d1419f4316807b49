/* What the window shows while another thread works. */
#pragma once

#include <adwaita.h>

typedef struct MootWaiting MootWaiting;

/* Unless it is ended within a moment, a dialog over @parent says @title. Closing that dialog
 * cancels
 * @cancellable. Returns: (transfer full) */
MootWaiting *moot_waiting_begin (GtkWidget *parent, const char *title, GCancellable *cancellable);
/* Whether there is a @waiting (nullable) that has not been cancelled. */
gboolean moot_waiting_goes_on (const MootWaiting *waiting);
/* Cancels the work if it is still going on, and takes the dialog away. */
void moot_waiting_end (MootWaiting *waiting);
