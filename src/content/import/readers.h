/* One reader for each format. Each fills an empty atlas. */
#pragma once

#include "content/import/atlas.h"
#include "content/import/json.h"

/* @path is the map's folder, or a file in it. */
gboolean moot_read_triplea_folder (MootAtlas *atlas, const char *path, GError **error);
gboolean moot_read_triplea_game (MootAtlas *atlas, const char *path, GError **error);

gboolean moot_is_azgaar (const MootJson *root);
gboolean moot_read_azgaar (MootAtlas *atlas, const MootJsonFile *file, GError **error);
gboolean moot_read_towns_table (MootAtlas *atlas, const char *text, GError **error);

gboolean moot_read_geojson (MootAtlas *atlas, const MootJsonFile *file, GError **error);
