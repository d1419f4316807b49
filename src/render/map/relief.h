/* Mountains, hills, woods and marshes, as the little pictures that an engraver would have cut. */
#pragma once

#include "render/map/geography.h"

/* Scatters glyphs over the features, clear of water, roads and towns. A map with neither features
 * nor a picture takes them from its areas' terrain. Returns: (transfer full): MootGlyph elements */
GArray *moot_relief_scatter (const MootGeography *geography);

/* @line is the width of a fine line. */
void moot_draw_glyph (cairo_t *cr, const MootGlyph *glyph, MootTheme theme, double line);
