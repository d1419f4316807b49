/* What the map shows, in words: for tooltips and screen readers. */
#pragma once

#include "render/map/mark.h"

/* For a force, a battle, a town or an area's name.
 * Returns: (transfer full): "Opole, 4 cards, held by Poles" */
char *moot_map_describe (const MootMark *mark);

/* Returns: (transfer full): "Pass between Kraków and Orava, closed" */
char *moot_map_describe_route (const MootCampaign *campaign, const char *id);
