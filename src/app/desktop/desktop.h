/* The habits of a desktop program: help, preferences, a remembered size, and dropped files. */
#pragma once

#include <adwaita.h>

/* Adds the actions app.help and app.preferences, and looks after each main window from now on. */
void moot_desktop_set_up (GtkApplication *application);
