/* Campaigns and pictures for the map's tests. */
#pragma once

#include "render/map/layout.h"

/* These return (transfer full). The first is poland-1241 as it begins. */
MootCampaign *stage_opening (void);
/* The same in mid-game: cards, a siege, marches, statuses, and battles in every state. */
MootCampaign *stage_mid_game (void);

void stage_move (MootCampaign *campaign, const char *force, const char *area);
/* Leaves the areas as points on bare paper. */
void stage_strip (MootCampaign *campaign);

/* The umpire's layout. Returns: (transfer full) */
MootMapLayout *stage_layout (const MootCampaign *campaign, double width, double height,
                             double zoom);

/* Returns: (transfer full): the pixels that @cr drew; @cr is destroyed */
GBytes *stage_finish (cairo_t *cr);
/* Returns: (transfer full): a context on a new, clear picture */
cairo_t *stage_start (int width, int height);
