/* The projector's button in the header bar, which owns the projector's window and keeps it up to
 * date. In either window, F5 opens and closes it and F9 blanks it. */
#pragma once

#include "app/clock/timekeeper.h"

#define MOOT_TYPE_PROJECTOR (moot_projector_get_type ())
G_DECLARE_FINAL_TYPE (MootProjector, moot_projector, MOOT, PROJECTOR, AdwBin)

GtkWidget *moot_projector_new (MootDesk *desk, MootTimekeeper *keeper);
