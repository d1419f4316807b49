/* The Chronicle page: the story so far, beside the map as it stood at any time. Looking at the past
 * changes nothing. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_CHRONICLE_PAGE (moot_chronicle_page_get_type ())
G_DECLARE_FINAL_TYPE (MootChroniclePage, moot_chronicle_page, MOOT, CHRONICLE_PAGE, AdwBin)

GtkWidget *moot_chronicle_page_new (MootDesk *desk);
