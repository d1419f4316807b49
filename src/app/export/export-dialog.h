/* Print and Export: choose a paper and whose eyes it is for, see it, and print or save it. */
#pragma once

#include "app/desk/desk.h"

void moot_export_dialog_present (GtkWidget *parent, MootDesk *desk);
