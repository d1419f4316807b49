/* Drawing with Cairo once, into a texture that later frames only copy. */
#pragma once

#include <gtk/gtk.h>

#include "render/palette.h"

/* The theme that the window is in now. */
MootTheme moot_current_theme (void);
/* The same, but always light in a window of the "daylight" class. */
MootTheme moot_widget_theme (GtkWidget *widget);

/* Returns: (transfer full): a context that covers @bounds, with @scale_factor pixels to its unit */
cairo_t *moot_baking_start (const graphene_rect_t *bounds, int scale_factor);
/* Takes @cr. Returns: (transfer full) */
GdkTexture *moot_baking_finish (cairo_t *cr);
