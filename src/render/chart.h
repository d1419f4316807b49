/* Charts of the records. Each fills the rectangle from 0,0 to @width,@height and paints no ground.
 * Lettering is 12 units high, so scale the cairo_t for a projector. Nothing is told by colour
 * alone. */
#pragma once

#include "game/records.h"
#include "render/palette.h"

/* Each side's score from turn to turn. Good from 360 by 180. */
void moot_draw_score_chart (cairo_t *cr, const MootRecords *records, MootTheme theme, double width,
                            double height);

/* One force's stands above its three numbers, with its battles marked. Good from 360 by 220. */
void moot_draw_force_chart (cairo_t *cr, const MootRecords *records, const MootForceRecord *record,
                            MootTheme theme, double width, double height);

/* What each chart shows, for those who cannot see it. Returns: (transfer full) */
char *moot_score_chart_describe (const MootRecords *records);
char *moot_force_chart_describe (const MootForceRecord *record);
