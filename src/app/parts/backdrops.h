/* Decoding a map's picture without keeping the window waiting. */
#pragma once

#include <gtk/gtk.h>

#include "render/map/pyramid.h"

/* @error: (nullable): why the picture cannot be shown */
typedef void (*MootBackdropReady) (GtkWidget *widget, MootBackdrop *backdrop, const GError *error);

/* Builds the pyramid of @backdrop on another thread, and then calls @ready if @widget still lives.
 */
void moot_backdrop_prepare (MootBackdrop *backdrop, MootDetail detail, GtkWidget *widget,
                            MootBackdropReady ready);
