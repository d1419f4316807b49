/* Giving many areas one terrain, as one step. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "campaign/map-steps.h"

static gboolean
set_terrain (MootAct *act, const MootCommand *command, GError **error)
{
  g_auto (GStrv) areas = moot_command_get_list (command, "areas");
  const MootLand terrain = moot_command_get_enum (command, "terrain", moot_land_names, 0);
  const int count = (int) g_strv_length (areas);

  if (count == 0)
    return moot_bad_input (error, _ ("Name at least one area"));

  MootEvent *event = moot_map_note (act, "terrain-set", MOOT_TABLE_AREA, areas[0]);

  for (int i = 0; i < count; i++)
    moot_edit (MootArea, act->campaign, areas[i])->terrain = terrain;
  if (count > 1)
    moot_command_set_int (event, "number", count);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_terrain_verbs[] = {
  { "set-terrain", N_ ("Set the terrain of areas"), MOOT_VERB_MAP, set_terrain,
    MOOT_PARAMS (MOOT_REFS ("areas", N_ ("Areas"), MOOT_NEEDED, AREA),
                 MOOT_ENUM ("terrain", N_ ("Terrain"), MOOT_NEEDED, moot_land_names)) },
  { NULL },
};
/* clang-format on */
