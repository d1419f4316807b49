/* The picture that lies under a map: a PNG, JPEG or SVG file, byte for byte. It is too big for a
 * row, so the MootInfo only names it, and steps copy no more than that name. A campaign holds every
 * picture that undo might name, and its copies and views share them. */
#pragma once

#include <glib-object.h>

#include "campaign/campaign.h"

#define MOOT_TYPE_BACKDROP (moot_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (MootBackdrop, moot_backdrop, MOOT, BACKDROP, GObject)

/* Takes a reference to @file. Returns: (transfer full) */
MootBackdrop *moot_backdrop_new (GBytes *file);
/* The same for a file whose @id is known. Returns: (transfer full) */
MootBackdrop *moot_backdrop_new_with_id (GBytes *file, const char *id);
/* Returns: (transfer none) */
GBytes *moot_backdrop_file (MootBackdrop *self);
/* The SHA-256 of its file, in hexadecimal. */
const char *moot_backdrop_id (MootBackdrop *self);

/* The one that is under the map. Returns: (transfer none) (nullable) */
MootBackdrop *moot_campaign_backdrop (const MootCampaign *campaign);
/* Puts @backdrop (nullable) under the map, stretched over the whole of it. */
void moot_campaign_set_backdrop (MootCampaign *campaign, MootBackdrop *backdrop);

/* Takes a reference to @backdrop (nullable), and changes no row. */
void moot_campaign_hold_backdrop (MootCampaign *campaign, MootBackdrop *backdrop);
/* Returns: (transfer none) (nullable): the one that it holds under @id (nullable) */
MootBackdrop *moot_campaign_find_backdrop (const MootCampaign *campaign, const char *id);

/* The part of the map that its picture covers. */
MootPlacement moot_campaign_backdrop_place (const MootCampaign *campaign);
