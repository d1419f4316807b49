/* The campaign map as a widget. It shows a view, reports what people do, and sends no commands.
 *
 * Signals:
 *   picked (MootTableId table, const char *id, GdkRectangle *where): a force, town, area, route or
 *     battle was clicked, or chosen with Enter. @table is passed as an int, and @where is in the
 *     widget's coordinates, for a popover to point at.
 *   offer-picked (const char *attacker, const char *defender): the same for a battle on offer.
 *   force-dropped (const char *force, const char *area): a force was dragged, or sent with the
 *     keyboard, to another area, which need not be a neighbour. */
#pragma once

#include <adwaita.h>

#include "campaign/view.h"

#define MOOT_TYPE_MAP_VIEW (moot_map_view_get_type ())
G_DECLARE_FINAL_TYPE (MootMapView, moot_map_view, MOOT, MAP_VIEW, GtkWidget)

GtkWidget *moot_map_view_new (void);

/* Takes a reference to @view (nullable). Moves and losses since the last one are animated. */
void moot_map_view_set_view (MootMapView *self, MootView *view);

/* Pans and zooms as @other does. */
void moot_map_view_look_like (MootMapView *self, MootMapView *other);

/* A map that is not interactive is only a picture, as on a projector. The default is TRUE. */
void moot_map_view_set_interactive (MootMapView *self, gboolean interactive);

/* Outlines a force, town, area, route or battle; a NULL @id selects nothing. */
void moot_map_view_select (MootMapView *self, MootTableId table, const char *id);

/* Draws the eye to one of a force's numbers, or to a town as its card is drawn. */
void moot_map_view_flash_force (MootMapView *self, const char *force, MootRating rating);
void moot_map_view_pulse_town (MootMapView *self, const char *town);
