/* Every stand of a battle as a button, which is pressed in if the stand was lost.
 *
 * Signals:
 *   changed (): the GM has pressed one. */
#pragma once

#include "app/battle/battle-view.h"

#define MOOT_TYPE_ROSTER (moot_roster_get_type ())
G_DECLARE_FINAL_TYPE (MootRoster, moot_roster, MOOT, ROSTER, GtkBox)

void moot_roster_show (MootRoster *self, const MootBattleFacts *facts);

/* Sets the `destroyed` list of a `result` command from the buttons. */
void moot_roster_fill_command (MootRoster *self, const MootBattleFacts *facts,
                               MootCommand *command);
