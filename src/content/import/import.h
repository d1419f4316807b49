/* Other programs' maps, made into scenarios. docs/importing-maps.md gives the formats and limits.
 */
#pragma once

#include <gio/gio.h>

#include "campaign/campaign.h"

/* Reads a TripleA map (its folder or its game XML), Azgaar's JSON or towns CSV, or GeoJSON,
 * whichever @path holds. The result can be played as it is. It may be called on any thread.
 * @notes: (element-type utf8) (nullable): on success it gains, and then owns, a sentence for each
 *   thing that was left out, made up or assumed
 * Returns: (transfer full) (nullable) */
MootCampaign *moot_map_import (const char *path, GPtrArray *notes, GCancellable *cancellable,
                               GError **error);
