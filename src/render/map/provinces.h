/* Draws the ground of areas, in three layers with scenery between them. */
#pragma once

#include "render/map/press.h"

/* Their water, with the land that lies in it left dry. */
void moot_draw_sea_areas (const MootPress *press);
/* Their tints, borders and coasts. */
void moot_draw_land_areas (const MootPress *press);
/* What lies on the scenery's water: the borders of sea areas, and islands. */
void moot_draw_offshore (const MootPress *press);
