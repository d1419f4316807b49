/* What the window offers when a campaign file is damaged or cannot be opened. Every way on makes a
 * new file, and leaves the old one as it is. */
#pragma once

#include <adwaita.h>

/* Says over @parent why the file at @path was refused, and offers its last sound backup. */
void moot_recovery_offer (GtkWidget *parent, const char *path, const GError *error);

/* Moves play to a new file that is made from the game in memory. */
typedef gboolean (*MootRescue) (GObject *owner, GError **error);

/* The same for the file of a game in play, which @rescue can also save while @owner lives.
 * Returns: (transfer none): the dialog */
GtkWidget *moot_recovery_offer_in_play (GtkWidget *parent, const char *path, const GError *error,
                                        MootRescue rescue, gpointer owner);
