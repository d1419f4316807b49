/* Copies of the open campaign. */
#pragma once

#include "app/desk/desk.h"

void moot_save_copy_dialog_present (GtkWidget *parent, MootDesk *desk);
/* Lists the backups. Restoring one opens a copy of it, and leaves the open file as it is. */
void moot_backups_dialog_present (GtkWidget *parent, MootDesk *desk);
