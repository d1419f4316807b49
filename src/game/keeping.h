/* Keeping games safe: where they live, their copies, and checking that one is sound. */
#pragma once

#include "game/game.h"

/* A path in the user's data folder that no file has yet, for a game called @name. The folder is
 * made if need be. Returns: (transfer full) (nullable) */
char *moot_game_suggest_path (const char *name, GError **error);

/* Writes a whole copy of the game to @path, which must not exist unless @replace is set. The open
 * file is never replaced. It works even when that file can no longer be written to. */
gboolean moot_game_save_copy (MootGame *self, const char *path, gboolean replace, GError **error);

/* A copy that was made as a turn ended. Restore one by opening it and saving a copy of that. */
typedef struct
{
  char *path;
  int turn; /* the turn that had just begun */
  GDateTime *made;
} MootBackup;

/* Returns: (transfer full): this game's MootBackup elements, newest first */
GPtrArray *moot_game_backups (MootGame *self);

/* Whether the file is sound, and replaying the journal gives exactly today's tables. */
gboolean moot_game_check (MootGame *self, GError **error);
