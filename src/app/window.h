/* The GM's window: the start page, one open campaign, or the scenario editor. */
#pragma once

#include <adwaita.h>

#include "game/draft.h"

#define MOOT_TYPE_WINDOW (moot_window_get_type ())
G_DECLARE_FINAL_TYPE (MootWindow, moot_window, MOOT, WINDOW, AdwApplicationWindow)

MootWindow *moot_window_new (GtkApplication *application);

/* The file of the open campaign or draft, or NULL. */
const char *moot_window_path (MootWindow *self);

void moot_window_show_start (MootWindow *self);
/* Makes whatever is being typed count, before a close. It suits "close-request". Returns: FALSE */
gboolean moot_window_finish_typing (MootWindow *self);

/* Each of these says why if it fails, and then leaves the window as it was. A @scenario is an id
 * or a path. */
void moot_window_open (MootWindow *self, const char *path);
void moot_window_start_scenario (MootWindow *self, const char *scenario);
/* Plays on in a new copy of the campaign file at @path. */
void moot_window_open_copy (MootWindow *self, const char *path);
/* Opens the editor, once another thread has read @origin. A file that already has a draft goes on
 * from that. */
void moot_window_begin_draft (MootWindow *self, const MootOrigin *origin);
