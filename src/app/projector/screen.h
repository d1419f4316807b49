/* What is in the projector's window. It takes no input. */
#pragma once

#include "app/argue/hearing.h"
#include "app/projector/show.h"
#include "game/clock.h"

#define MOOT_TYPE_SCREEN (moot_screen_get_type ())
G_DECLARE_FINAL_TYPE (MootScreen, moot_screen, MOOT, SCREEN, AdwBin)

/* Takes @show, which must be public. */
void moot_screen_show (MootScreen *self, MootShow *show, const MootHeard *heard);
/* After the first show. */
void moot_screen_hear (MootScreen *self, const MootHeard *heard);
void moot_screen_show_time (MootScreen *self, const MootClockReading *reading);
