/* Keeps a desk's clock. Play starts it, and so ends a pause; it is saved as it runs, and stopped
 * when the timekeeper goes. Until then nothing is written.
 *
 * Signals:
 *   tick (): the reading may be new. */
#pragma once

#include "app/desk/desk.h"
#include "game/clock.h"

#define MOOT_TYPE_TIMEKEEPER (moot_timekeeper_get_type ())
G_DECLARE_FINAL_TYPE (MootTimekeeper, moot_timekeeper, MOOT, TIMEKEEPER, GObject)

/* Returns: (transfer full) */
MootTimekeeper *moot_timekeeper_new (MootDesk *desk);

MootClockReading moot_timekeeper_read (MootTimekeeper *self);
/* Pauses the clock, or starts it. A failure becomes a toast. */
void moot_timekeeper_toggle (MootTimekeeper *self);
