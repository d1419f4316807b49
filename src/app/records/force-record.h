/* One force's record. A click on a battle activates "records.replay" with its id. */
#pragma once

#include <gtk/gtk.h>

#include "game/records.h"

/* @records must outlive it. */
GtkWidget *moot_force_record_new (const MootRecords *records, const MootForceRecord *record);
