/* The settings of the program, as against those of a campaign. */
#pragma once

#include <adwaita.h>

void moot_preferences_present (GtkWidget *parent);
