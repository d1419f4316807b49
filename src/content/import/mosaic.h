/* Outlines painted on a grid, and traced off it again. Whatever the gaps, overlaps and unmatched
 * corners that went in, neighbours come out with one simplified border between them. */
#pragma once

#include "base/outline.h"

typedef struct MootMosaic MootMosaic;

typedef enum
{
  MOOT_TRACE_SHARP,
  MOOT_TRACE_ROUNDED,
} MootTrace;

/* One outline, painted over another. */
typedef struct
{
  int upper, lower;
} MootOverlap;

/* Adds @ring (transfer full), turned as a mosaic needs it. A hole must follow the part it is in. */
void moot_mosaic_add_ring (MootOutline *outline, MootRing *ring, gboolean is_hole);

/* Paints fewer than 65,000 @outlines on a map of @size, smaller parts over larger. Cracks up to
 * @gap wide are shared between their sides. Returns: (transfer full): it keeps a reference to
 * @outlines */
MootMosaic *moot_mosaic_new (GPtrArray *outlines, MootPoint size, int gap);
/* The same, and quicker, for parts that fit together with no overlap and no crack. */
MootMosaic *moot_mosaic_new_fitted (GPtrArray *outlines, MootPoint size);
void moot_mosaic_free (MootMosaic *mosaic);

/* The outline that shows at about @point, or -1. */
int moot_mosaic_at (const MootMosaic *mosaic, MootPoint point);
/* Returns: (transfer none): a MootOverlap for each part whose middle lies on another outline */
const GArray *moot_mosaic_overlaps (const MootMosaic *mosaic);

/* Returns: (transfer full): a MootOutline of what shows of each, which may be empty */
GPtrArray *moot_mosaic_trace (const MootMosaic *mosaic, MootTrace style);
/* The outline of all for which @chosen is true, or if it is NULL of the bare ground. Its edges are
 * the same as those that moot_mosaic_trace() gives. Returns: (transfer full) */
MootOutline *moot_mosaic_trace_together (const MootMosaic *mosaic, const gboolean *chosen,
                                         MootTrace style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootMosaic, moot_mosaic_free)
