/* Outlines painted on a grid. Real outlines overlap, leave gaps and cross themselves, which defeats
 * exact geometry and is nothing to a grid. */
#pragma once

#include "base/outline.h"

typedef struct
{
  MootPoint origin;
  int pitch; /* the side of a cell, in the map's units */
  int width, height;
  guint32 *cells; /* row by row: the label painted there, or 0 */
} MootRaster;

/* Covers @bounds, with a rim of cells that are never painted. Returns: (transfer full) */
MootRaster *moot_raster_new (MootBounds bounds);
void moot_raster_free (MootRaster *raster);

void moot_raster_paint (MootRaster *raster, const MootOutline *outline, guint32 label);
/* 0 beyond the grid. */
guint32 moot_raster_label_at (const MootRaster *raster, MootPoint point);

/* Gives each gap of up to @gap units between two different labels to one of them. */
void moot_raster_close_gaps (MootRaster *raster, int gap);

/* The outline of all that is painted. Where it passes a point of one of @guides, which are
 * MootOutline elements, it takes that very point, so old borders stay as they were. Holes run
 * anticlockwise. Returns: (transfer full) */
MootOutline *moot_raster_trace (const MootRaster *raster, const GPtrArray *guides);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootRaster, moot_raster_free)
