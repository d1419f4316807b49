/* The dialogs on the way into the editor. */
#pragma once

#include "app/window.h"

/* Asks what a new scenario is to begin as, and has @window begin it. */
void moot_new_scenario_present (MootWindow *window);
/* Shows what an importer had to say: @notes, of char *. */
void moot_import_notes_present (GtkWidget *parent, const GPtrArray *notes);
