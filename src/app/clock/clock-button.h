/* The clock in the header bar: the time used, which opens to the rest. F8 pauses and resumes it. */
#pragma once

#include "app/clock/timekeeper.h"

#define MOOT_TYPE_CLOCK_BUTTON (moot_clock_button_get_type ())
G_DECLARE_FINAL_TYPE (MootClockButton, moot_clock_button, MOOT, CLOCK_BUTTON, AdwBin)

GtkWidget *moot_clock_button_new (MootTimekeeper *keeper);
