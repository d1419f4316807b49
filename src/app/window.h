/* The GM's window: the start page, or one open campaign. */
#pragma once

#include <adwaita.h>

#define MOOT_TYPE_WINDOW (moot_window_get_type ())
G_DECLARE_FINAL_TYPE (MootWindow, moot_window, MOOT, WINDOW, AdwApplicationWindow)

MootWindow *moot_window_new (GtkApplication *application);
