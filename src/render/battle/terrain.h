/* Terrain. Each piece fills its box exactly, because where its edge lies decides fights. */
#pragma once

#include "render/battle/style.h"

/* @grain is moot_scene_grain(), in the cairo_t's units. */
void moot_draw_terrain (cairo_t *cr, const MootFieldStyle *style, const GArray *terrain,
                        double grain);

/* "Rough ground", translated. */
const char *moot_terrain_label (MootTerrainKind kind);
