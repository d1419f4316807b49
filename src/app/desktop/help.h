/* The manual in a window of its own, which can stay open beside a game. */
#pragma once

#include <adwaita.h>

/* Opens at the page about whatever the active window is showing. */
void moot_help_present (GtkApplication *application);
