/* Which parts of a sheet are taken, and how much it matters to cover the others. */
#pragma once

#include "render/map/plane.h"

typedef struct MootSpace MootSpace;

/* Returns: (transfer full): empty, and indexed for boxes of about @cell pixels */
MootSpace *moot_space_new (double cell);
void moot_space_free (MootSpace *space);

/* Covering any of @box will cost @cost; INFINITY forbids it. */
void moot_space_claim (MootSpace *space, MootRect box, double cost);
/* The same for every stretch of @line that is @step long. */
void moot_space_claim_line (MootSpace *space, const MootLine *line, double step, double cost);
double moot_space_cost (const MootSpace *space, MootRect box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootSpace, moot_space_free)
