/* What lies on the table beside the pieces: markers, gauges and small tracks. */
#pragma once

#include "render/battle/style.h"

/* Each piece's tokens go together, behind it if there is room, and never on it. */
void moot_draw_tokens (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene);
