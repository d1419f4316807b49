/* The records' charts as widgets. The records must outlive them. */
#pragma once

#include <gtk/gtk.h>

#include "game/records.h"

GtkWidget *moot_score_chart_new (const MootRecords *records);
GtkWidget *moot_force_chart_new (const MootRecords *records, const MootForceRecord *record);
