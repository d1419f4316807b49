/* Sharing out a sheet between points. Private to the campaign layer. */
#pragma once

#include "base/outline.h"

typedef struct
{
  MootPoint point;
  guint32 seed; /* decides how its borders wander */
} MootSite;

/* Each MootSite gets the ground that is nearest to it, from 0,0 to @corner. Borders wander, but two
 * cells agree on theirs to the point, and it depends on no site but those that it touches. A site
 * on the very spot of an earlier one gets nothing.
 * Returns: (transfer full): a MootOutline for each of @sites */
GPtrArray *moot_cells_new (const GArray *sites, MootPoint corner);

/* An uneven ring round @site, within @radius of it. Returns: (transfer full) */
MootOutline *moot_cell_new_round (MootSite site, int radius);
