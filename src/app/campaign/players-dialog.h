/* The players: who plays whom, their briefs and goals, and those who join, leave or change sides.
 * It opens on the list, which shows no secret. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_PLAYERS_DIALOG (moot_players_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MootPlayersDialog, moot_players_dialog, MOOT, PLAYERS_DIALOG, AdwBin)

void moot_players_dialog_present (GtkWidget *parent, MootDesk *desk);
