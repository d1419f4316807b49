/* What the window offers when a campaign file cannot be opened. */
#pragma once

#include <adwaita.h>

/* Says over @parent why the file at @path was refused. */
void moot_recovery_offer (GtkWidget *parent, const char *path, const GError *error);
