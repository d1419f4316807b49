/* A line under the map that tells what the computer's seats are doing, and can pause or hurry them.
 * It is shown only while the computer has a seat, and they play only while it is in sight. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_SOLO_BAR (moot_solo_bar_get_type ())
G_DECLARE_FINAL_TYPE (MootSoloBar, moot_solo_bar, MOOT, SOLO_BAR, AdwBin)

GtkWidget *moot_solo_bar_new (MootDesk *desk);
