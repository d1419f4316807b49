/* How this table plays, and what the GM wants to remember. Every change is a step of the game. */
#pragma once

#include "app/desk/desk.h"

/* The optional rules for arguments. */
void moot_options_dialog_present (GtkWidget *parent, MootDesk *desk);
/* The campaign's name, length and situation. */
void moot_settings_dialog_present (GtkWidget *parent, MootDesk *desk);
void moot_ladder_dialog_present (GtkWidget *parent, MootDesk *desk);
/* Reminders, facts, and statuses of the whole map. */
void moot_notes_dialog_present (GtkWidget *parent, MootDesk *desk);
/* Appends the list of reminders, which the editor shows too. */
void moot_reminders_fill (GtkBox *box, MootDesk *desk);
