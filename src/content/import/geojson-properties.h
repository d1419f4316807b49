/* What a GeoJSON feature's properties say. The format leaves their names to each author. */
#pragma once

#include "battle/briefing.h"
#include "content/import/json.h"

/* Each returns (transfer full) (nullable). */
char *moot_geojson_name (const MootJson *properties);
char *moot_geojson_owner (const MootJson *properties);
/* Plain, unless it has a "terrain" that is one of ours. */
MootLand moot_geojson_terrain (const MootJson *properties);
