/* Joining and cutting outlines. A @gap is how far apart two may be and still count as touching.
 * Arrays hold MootOutline elements. Each function returns a new outline, which may have no parts.
 */
#pragma once

#include "base/outline.h"

/* All of @outlines as one, with no border between those that touch. */
MootOutline *moot_outlines_unite (const GPtrArray *outlines, int gap);
/* What @others leave of @outline, less the slivers between them. */
MootOutline *moot_outline_subtract (const MootOutline *outline, const GPtrArray *others, int gap);
/* What lies within @frame. An open line may fall into several parts. */
MootOutline *moot_outline_clip (const MootOutline *outline, MootOutlineKind kind, MootBounds frame);

/* Whether any of them does. */
gboolean moot_outlines_contain (const GPtrArray *outlines, MootPoint point);
gboolean moot_bounds_overlap (MootBounds a, MootBounds b);
