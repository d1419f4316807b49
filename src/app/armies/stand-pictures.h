/* An army's stands, a GArray of MootBriefedStand, in pictures and in words. */
#pragma once

#include <gtk/gtk.h>

#include "render/battle/style.h"

/* Returns: (transfer full): the stands of @rows, which are MootStand */
GArray *moot_stands_from_rows (const GPtrArray *rows);

/* The first @most of @stands, each of @size, in rows of @across, and how many more there are. */
GtkWidget *moot_stands_picture_new (const MootArmyLook *look, const GArray *stands, int size,
                                    int across, guint most);

/* Returns: (transfer full): "Knights ×3, Bows ×2" */
char *moot_stands_tally (const GArray *stands);
