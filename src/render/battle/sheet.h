/* The boxes of a piece's sheet, and the words for its markers. */
#pragma once

#include "render/battle/style.h"

/* In boxes; captions are not counted. */
int moot_track_columns (const MootTrack *track);

/* Draws @track in boxes of side @cell, with the middle of its top edge at the origin. */
void moot_draw_track (cairo_t *cr, MootTheme theme, const MootTrack *track, double cell,
                      gboolean captions);

/* Returns: (transfer full): "Wounds: 6 of 15 crossed out" */
char *moot_track_describe (const MootTrack *track);
/* Returns: (transfer full): its text, or else the name of its kind */
char *moot_marker_describe (const MootMarker *marker);
