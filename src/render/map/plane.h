/* Points, rectangles and lines for drawing. No rule depends on them, so they need not be exact. */
#pragma once

#include <cairo.h>

#include "base/outline.h"

typedef struct
{
  double x, y;
} MootSpot;

typedef struct
{
  double x, y, width, height;
} MootRect;

/* MootSpot elements, at least one. As an outline, its last joins its first. */
typedef GArray MootLine;
#define moot_line_spot(line, index) g_array_index ((line), MootSpot, (index))

/* From 0 to 1, and always the same for the same arguments. */
double moot_jitter (guint32 seed, guint32 index);

double moot_spot_distance (MootSpot a, MootSpot b);
MootSpot moot_spot_between (MootSpot from, MootSpot to, double share);
MootSpot moot_spot_scale (MootSpot spot, double scale);
/* Angles are radians, clockwise from the right. */
MootSpot moot_spot_step (MootSpot from, double angle, double distance);
double moot_spot_bearing (MootSpot from, MootSpot to);

MootRect moot_rect_around (MootSpot centre, double width, double height);
MootRect moot_rect_grow (MootRect rect, double margin);
MootRect moot_rect_union (MootRect a, MootRect b);
MootSpot moot_rect_centre (MootRect rect);
/* The point of @rect that is nearest to @spot. */
MootSpot moot_rect_nearest (MootRect rect, MootSpot spot);
gboolean moot_rect_contains (MootRect rect, MootSpot spot);
gboolean moot_rect_encloses (MootRect outer, MootRect inner);
gboolean moot_rect_overlaps (MootRect a, MootRect b);
/* What can still be drawn on, in user coordinates. */
MootRect moot_rect_of_clip (cairo_t *cr);

/* Every function that returns a MootLine returns a new one. */
MootLine *moot_line_new (void);
void moot_line_add (MootLine *line, MootSpot spot);
/* An even curve from @from to @to that passes through @through. */
MootLine *moot_line_new_arc (MootSpot from, MootSpot through, MootSpot to);
MootLine *moot_line_scaled (const MootLine *line, double scale);
/* Cuts the corners off, keeping the ends of a line that is not @closed. */
MootLine *moot_line_smoothed (const MootLine *line, gboolean closed);

double moot_line_length (const MootLine *line);
MootRect moot_line_bounds (const MootLine *line);
/* The point @distance along, or the nearer end. @angle (out) (optional) is the heading there. */
MootSpot moot_line_at (const MootLine *line, double distance, double *angle);
double moot_line_distance (const MootLine *line, MootSpot spot);
void moot_line_trace (const MootLine *line, cairo_t *cr);

/* A shape is an array of MootLine parts, in which an outline inside another is a hole. */
GPtrArray *moot_shape_new (void);
/* Returns: (transfer full) */
GPtrArray *moot_shape_from_outline (const MootOutline *outline);
MootRect moot_shape_bounds (const GPtrArray *shape);
gboolean moot_shape_contains (const GPtrArray *shape, MootSpot spot);
double moot_shape_distance (const GPtrArray *shape, MootSpot spot);
void moot_shape_trace (const GPtrArray *shape, cairo_t *cr, gboolean closed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootLine, g_array_unref)
