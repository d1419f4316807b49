/* Scenarios: XML files that describe a campaign, or a quick battle, before its first move. */
#pragma once

#include "campaign/campaign.h"

/* The ids of the bundled scenarios and the user's own, in the order in which to offer them.
 * Returns: (transfer full) */
GStrv moot_scenario_list (void);

/* Reads the scenario with the id @name, or else the file at the path @name. The campaign has its
 * own copy of its battle game's tables. An error names the file, the line and the cause.
 * Returns: (transfer full) (nullable) */
MootCampaign *moot_scenario_load (const char *name, GError **error);
/* The same for the editor: it need not be playable yet. content/scenario/problems.h says what it
 * lacks. */
MootCampaign *moot_scenario_load_unfinished (const char *name, GError **error);
/* Like moot_scenario_load(), from the @bytes of a file at @path. */
MootCampaign *moot_scenario_read (GBytes *bytes, const char *path, GError **error);

/* Returns: (transfer full) (nullable): two sides, the usual tables, and a map with nothing on it */
MootCampaign *moot_scenario_new (const char *name, GError **error);

/* The whole scenario as one XML file, its picture and house rules included. What only play adds to
 * a campaign, such as arguments and battles, is left out. Returns: (transfer full) (nullable) */
GBytes *moot_scenario_write (const MootCampaign *campaign, GError **error);
/* Replaces the file at @path with that, all at once, or else leaves it as it was. */
gboolean moot_scenario_save (const MootCampaign *campaign, const char *path, GError **error);
