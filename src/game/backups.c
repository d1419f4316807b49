/* The folder of backups beside a campaign file. */
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "game/game-private.h"
#include "game/keeping.h"

#define FOLDER_SUFFIX "-backups"
#define BACKUPS_KEPT 8

/* A backup's turn and time, and then whatever marks one that was left unfinished. */
#define NAME_PATTERN "^turn-([0-9]{1,4})-(.+Z)\\" MOOT_GAME_SUFFIX "(\\.[0-9A-Z]{6})?$"

typedef enum
{
  WHOLE,
  UNFINISHED,
} Kind;

char *
moot_backups_folder (const char *path)
{
  g_autofree char *file = moot_game_follow_link (path);

  return g_strconcat (file, FOLDER_SUFFIX, NULL);
}

void
moot_backup_free (MootBackup *backup)
{
  g_free (backup->path);
  g_date_time_unref (backup->made);
  g_free (backup);
}

static const MootBackup *
backup_at (const GPtrArray *backups, guint index)
{
  return backups->pdata[index];
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(const MootBackup *const *) b)->made,
                              (*(const MootBackup *const *) a)->made);
}

/* Returns: (transfer full): of MootBackup, newest first */
static GPtrArray *
list_backups (const char *path, Kind kind)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func ((GDestroyNotify) moot_backup_free);
  g_autofree char *folder = moot_backups_folder (path);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GRegex) pattern = g_regex_new (NAME_PATTERN, 0, 0, NULL);

  for (const char *name = NULL; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    {
      g_auto (GStrv) parts =
          g_utf8_validate (name, -1, NULL) ? g_regex_split (pattern, name, 0) : NULL;
      MootBackup backup = { 0 };

      if (parts == NULL || g_strv_length (parts) < 3
          || g_str_has_suffix (name, MOOT_GAME_SUFFIX) != (kind == WHOLE)
          || (backup.made = g_date_time_new_from_iso8601 (parts[2], NULL)) == NULL)
        continue;
      backup.path = g_build_filename (folder, name, NULL);
      backup.turn = (int) g_ascii_strtoll (parts[1], NULL, 10);
      g_ptr_array_add (backups, g_memdup2 (&backup, sizeof backup));
    }
  g_ptr_array_sort (backups, newest_first);
  return backups;
}

GPtrArray *
moot_game_backups (MootGame *self)
{
  return list_backups (self->path, WHOLE);
}

MootBackup *
moot_backup_find_sound (const char *path)
{
  g_autoptr (GPtrArray) backups = list_backups (path, WHOLE);

  for (guint i = 0; i < backups->len; i++)
    {
      g_autoptr (MootGame) game = moot_game_connect (backup_at (backups, i)->path, NULL);
      g_autoptr (MootGame) sound = game != NULL ? moot_game_sound_snapshot (game, NULL) : NULL;

      if (sound != NULL)
        return g_ptr_array_steal_index (backups, i);
    }
  return NULL;
}

gboolean
moot_backup_would_help (const char *path, const GError *error)
{
  return g_error_matches (error, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN)
         || (g_error_matches (error, MOOT_ERROR, MOOT_ERROR_STORAGE)
             && !g_file_test (path, G_FILE_TEST_EXISTS));
}

/* Now, unless the computer's time has been put back: the latest backup must sort first.
 * Returns: (transfer full) */
static GDateTime *
next_time (const char *path)
{
  g_autoptr (GPtrArray) backups = list_backups (path, WHOLE);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  GDateTime *later =
      backups->len > 0 && g_date_time_compare (backup_at (backups, 0)->made, now) >= 0
          ? g_date_time_add (backup_at (backups, 0)->made, G_TIME_SPAN_SECOND)
          : NULL;

  return later != NULL ? later : g_steal_pointer (&now);
}

/* Saves @store among the backups of @path, under a name such as "@stem-@number-TIME". */
static gboolean
write_backup (const char *path, MootStore *store, const char *stem, int number, GError **error)
{
  g_autofree char *folder = moot_backups_folder (path);
  g_autoptr (GDateTime) made = next_time (path);
  g_autofree char *time = g_date_time_format (made, "%Y%m%dT%H%M%S.%fZ");
  g_autofree char *backup =
      g_strdup_printf ("%s/%s-%d-%s" MOOT_GAME_SUFFIX, folder, stem, number, time);

  return moot_make_folder (folder, error) && moot_store_copy (store, backup, FALSE, error);
}

/* The oldest whose turn has a later backup, or else the oldest of all. So undoing the end of a turn
 * and ending it again, however often, costs no earlier turn its backup. */
static guint
least_useful (const GPtrArray *backups)
{
  for (guint older = backups->len - 1; older > 0; older--)
    for (guint newer = 0; newer < older; newer++)
      if (backup_at (backups, newer)->turn == backup_at (backups, older)->turn)
        return older;
  return backups->len - 1;
}

static void
rotate (const char *path)
{
  g_autoptr (GPtrArray) backups = list_backups (path, WHOLE);
  g_autoptr (GPtrArray) unfinished = list_backups (path, UNFINISHED);

  while (backups->len > BACKUPS_KEPT)
    {
      const guint index = least_useful (backups);

      g_unlink (backup_at (backups, index)->path);
      g_ptr_array_remove_index (backups, index);
    }
  /* A recent one may be another program's, and still being written. */
  for (guint i = 0; backups->len > 0 && i < unfinished->len; i++)
    if (g_date_time_compare (backup_at (unfinished, i)->made,
                             backup_at (backups, backups->len - 1)->made)
        < 0)
      g_unlink (backup_at (unfinished, i)->path);
}

gboolean
moot_game_back_up (MootGame *self, GError **error)
{
  g_autoptr (MootGame) sound = moot_game_sound_snapshot (self, error);

  if (sound == NULL
      || !write_backup (self->path, sound->store, "turn",
                        moot_campaign_info (sound->campaign)->turn, error))
    return FALSE;
  rotate (self->path);
  return TRUE;
}

gboolean
moot_backups_set_aside (const char *path, GError **error)
{
  g_autofree char *folder = moot_backups_folder (path);

  if (g_file_test (path, G_FILE_TEST_EXISTS) || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;
  for (int number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.%d" FOLDER_SUFFIX, path, number);
      g_autofree char *name = g_filename_display_name (aside);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return g_rename (folder, aside) == 0
               || moot_fail (error, MOOT_ERROR_STORAGE, _ ("The folder %s cannot be made: %s"),
                             name, g_strerror (errno));
    }
}

/* A backup is never migrated, so that it stays what it was. */
static gboolean
may_be_migrated (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return !g_str_has_suffix (folder, FOLDER_SUFFIX) && g_access (path, W_OK) == 0
         && g_access (folder, W_OK) == 0;
}

gboolean
moot_game_upgrade (MootGame *self, GError **error)
{
  const int format = moot_store_format (self->store);

  if (format == moot_store_newest_format ())
    return TRUE;

  /* A rehearsal, so that a file that cannot be migrated is not backed up at every attempt. */
  g_autoptr (MootGame) rehearsal = moot_game_sound_snapshot (self, error);

  if (rehearsal == NULL)
    return FALSE;
  if (!may_be_migrated (self->path))
    {
      moot_store_free (self->store);
      self->store = g_steal_pointer (&rehearsal->store);
      return moot_store_forbid_writing (self->store, error);
    }

  g_autoptr (MootStore) old = moot_store_snapshot (self->store, error);

  return old != NULL && write_backup (self->path, old, "format", format, error)
         && moot_game_migrate (self, error);
}
