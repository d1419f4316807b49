/* Small drawings as widgets. Each follows the light or dark style, and keeps what it needs of its
 * arguments. */
#pragma once

#include <adwaita.h>

#include "campaign/view.h"

/* The arms of @side; a blank shield if it is NULL. */
GtkWidget *moot_shield_new (const MootSide *side, int height);
/* One stand of @type in the colour of @side. */
GtkWidget *moot_stand_picture_new (const char *type, gboolean general, const MootSide *side,
                                   int size);
/* The map as the public sees it, filling the widget, which is at least @width by @height. */
GtkWidget *moot_map_picture_new (const MootCampaign *campaign, int width, int height);
