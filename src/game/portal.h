/* Campaign files that a sandbox's document portal lends to the program. The portal gives one file
 * and not its folder, so there is nowhere for SQLite's journal or for backups, and it has no locks.
 * Such a file is therefore only ever read or written whole. */
#pragma once

#include "game/game.h"

gboolean moot_portal_lends (const char *path);

/* Opens the program's own copy of the campaign at @path, which is left as it is. For as long as
 * that file does not change, this is the same copy, with all that has been played in it.
 * Returns: (transfer full) (nullable) */
MootGame *moot_portal_open (const char *path, GError **error);

/* moot_game_save_copy(), to a @path that the portal lends. */
gboolean moot_portal_save_copy (MootGame *game, const char *path, GError **error);
