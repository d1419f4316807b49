/* Keeping games safe: where they live, their copies and backups, checking that one is sound, and
 * saving what can be saved of one that is not. Damage is always MOOT_ERROR_NOT_A_CAMPAIGN. */
#pragma once

#include <gio/gio.h>

#include "game/game.h"

#define MOOT_GAME_SUFFIX ".warmoot"

/* A path in the user's data folder that no file has yet, for a game called @name. The folder is
 * made if need be. Returns: (transfer full) (nullable) */
char *moot_game_suggest_path (const char *name, GError **error);

/* @path, or if that is a symbolic link, the file that it leads to. Returns: (transfer full) */
char *moot_game_follow_link (const char *path);

/* Writes a whole copy of the game to @path, which must not exist unless @replace is set. The open
 * file is never replaced, and damage is never copied. It works even when that file can no longer
 * be written to. */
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
/* The newest backup of the file at @path that is sound, whatever has become of that file.
 * Returns: (transfer full) (nullable) */
MootBackup *moot_backup_find_sound (const char *path);
/* Whether @error is that the file at @path is damaged or gone. */
gboolean moot_backup_would_help (const char *path, const GError *error);
void moot_backup_free (MootBackup *backup);

/* Whether the file is sound, replaying the journal gives exactly today's tables, and the map's
 * picture can be drawn. */
gboolean moot_game_check (MootGame *self, GError **error);
/* The same on another thread, but without drawing the picture. */
void moot_game_check_async (MootGame *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data);
gboolean moot_game_check_finish (MootGame *self, GAsyncResult *result, GError **error);
/* What the last check found wrong. Every backup and copy begins with one.
 * Returns: (transfer none) (nullable) */
const GError *moot_game_damage (MootGame *self);
/* Fails if the file has been moved, replaced or deleted since it was opened. */
gboolean moot_game_check_place (MootGame *self, GError **error);

/* Makes a new file at @path from the game as it stands in memory, however damaged its own file is.
 * The new one has no log and nothing to undo. It fails if a battle in progress has been lost. */
gboolean moot_game_rescue (MootGame *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootBackup, moot_backup_free)
