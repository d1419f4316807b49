/* Draws the still map: paper, water, relief, areas, routes and the frame. */
#pragma once

#include "render/map/geography.h"

/* The frame round the sheet, in units. */
#define MOOT_FRAME_WIDTH 6

/* How large a map is drawn. Its sheet then runs from 0,0 to its own size times @scale. */
typedef struct
{
  double scale;
  double unit; /* the size of lettering and symbols; 1 suits a laptop */
} MootMapScale;

/* The share of the sheet that each of @count places has. From 1 up, there is room to name them all.
 */
double moot_map_room (const MootGeography *geography, MootMapScale scale, guint count);

/* Covers the whole clip region, and skips what lies outside it, so tiles are cheap. The map's
 * picture is left out until its pyramid has been built. */
void moot_draw_map_ground (cairo_t *cr, const MootGeography *geography, MootMapScale scale,
                           MootTheme theme);
