/* Drawing with Cairo once, into a picture that later frames only copy. */
#pragma once

#include <gtk/gtk.h>

#include "render/palette.h"

/* The theme that the window is in now. */
MootTheme moot_current_theme (void);
/* The same, but always light in a window of the "daylight" class. */
MootTheme moot_widget_theme (GtkWidget *widget);

/* Whether @widget is drawn without a graphics card, so that every picture costs time in each frame.
 */
gboolean moot_is_drawn_by_cairo (GtkWidget *widget);

/* Any thread may call this, and draw.
 * Returns: (transfer full): a context that covers @bounds, with @scale_factor pixels to its unit */
cairo_t *moot_baking_start (const graphene_rect_t *bounds, int scale_factor);
/* Takes @cr. Returns: (transfer full): what it drew, at the bounds that it was started with, in the
 * form that the renderer of @widget shows fastest */
GskRenderNode *moot_baking_finish (cairo_t *cr, GtkWidget *widget);

/* Appends @picture, moved by @x,@y. */
void moot_baking_append (GtkSnapshot *snapshot, GskRenderNode *picture, double x, double y,
                         double opacity);
