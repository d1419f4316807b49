/* The picture that lies under a map: a PNG, JPEG or SVG file, byte for byte. It is no row, for it
 * never changes in play. Every copy and view of a campaign shares the one, and no step holds it. */
#pragma once

#include <glib-object.h>

#include "campaign/campaign.h"

#define MOOT_TYPE_BACKDROP (moot_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (MootBackdrop, moot_backdrop, MOOT, BACKDROP, GObject)

/* Takes a reference to @file. Returns: (transfer full) */
MootBackdrop *moot_backdrop_new (GBytes *file);
/* Returns: (transfer none) */
GBytes *moot_backdrop_file (MootBackdrop *self);

/* Returns: (transfer none) (nullable) */
MootBackdrop *moot_campaign_backdrop (const MootCampaign *campaign);
/* Takes a reference to @backdrop (nullable). A campaign file keeps the one that it was made with.
 */
void moot_campaign_set_backdrop (MootCampaign *campaign, MootBackdrop *backdrop);
