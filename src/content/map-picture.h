/* Giving a map a picture file. A game does it as a step, with the command `set-picture`. */
#pragma once

#include "campaign/backdrop.h"

/* Reads a picture, and checks it to its last pixel. That may take seconds, on any thread.
 * Returns: (transfer full) (nullable) */
MootBackdrop *moot_backdrop_load (const char *path, GError **error);

/* Puts @backdrop under the map, undistorted. A map with no areas or scenery takes the picture's
 * size, or a multiple if that is small. On any other, it lies where a picture of the same
 * proportions lay, or else as large as fits in the middle. */
gboolean moot_campaign_lay_picture (MootCampaign *campaign, MootBackdrop *backdrop, GError **error);

/* Both of those. */
gboolean moot_campaign_load_picture (MootCampaign *campaign, const char *path, GError **error);
