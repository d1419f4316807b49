/* Draws the ground of areas, in three layers with scenery between them. */
#pragma once

#include "render/map/press.h"

/* Their water, with the land that lies in it left dry. */
void moot_draw_sea_areas (const MootPress *press);
/* Their tints, borders and coasts. */
void moot_draw_land_areas (const MootPress *press);
void moot_draw_sea_borders (const MootPress *press);
