/* The marks that the map's tools make, which are never part of the map. Widths are in pixels. */
#pragma once

#include "app/map/map-hand.h"

/* Strokes the current path over a pale edge, so that it shows on any picture. */
void moot_pencil_stroke (const MootMapPencil *pencil, MootPaint paint, double width);
/* Fills the current path faintly, and strokes it. */
void moot_pencil_highlight (const MootMapPencil *pencil, MootPaint paint);
void moot_pencil_dot (const MootMapPencil *pencil, MootSpot spot, MootPaint paint);
/* A broken line. */
void moot_pencil_band (const MootMapPencil *pencil, MootSpot from, MootSpot to);

/* Adds the border of @province (nullable) to the path. Returns: FALSE if it is out of sight */
gboolean moot_pencil_trace_area (const MootMapPencil *pencil, const MootProvince *province);
/* Highlights the area called @id (nullable). */
void moot_pencil_area (const MootMapPencil *pencil, const char *id);
/* Highlights the scenery called @id. */
void moot_pencil_scenery (const MootMapPencil *pencil, const char *id);

/* The rectangle that has these opposite corners. */
MootRect moot_rect_between (MootSpot one, MootSpot other);
/* Returns: (transfer full): the parts of @text (nullable), or none if it is no shape */
GPtrArray *moot_shape_read (const char *text);
