#include "game/keeping.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/text.h"
#include "game/game-private.h"

#define SUFFIX ".warmoot"
#define BACKUPS_KEPT 8

static gboolean
make_folder (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return g_mkdir_with_parents (path, 0777) == 0
         || moot_fail (error, MOOT_ERROR_STORAGE, _ ("The folder %s cannot be made: %s"), name,
                       g_strerror (errno));
}

char *
moot_game_suggest_path (const char *name, GError **error)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "warmoot", "campaigns", NULL);
  g_autofree char *id = moot_text_to_id (name);
  const char *stem = *id != '\0' ? id : "campaign";

  if (!make_folder (folder, error))
    return NULL;
  for (int number = 1;; number++)
    {
      g_autofree char *path = number == 1
                                  ? g_strdup_printf ("%s/%.80s" SUFFIX, folder, stem)
                                  : g_strdup_printf ("%s/%.80s-%d" SUFFIX, folder, stem, number);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

gboolean
moot_game_save_copy (MootGame *self, const char *path, gboolean replace, GError **error)
{
  return moot_store_copy (self->store, path, replace, error);
}

static char *
backup_folder (const MootGame *self)
{
  return g_strconcat (self->path, "-backups", NULL);
}

static void
backup_free (gpointer data)
{
  MootBackup *backup = data;

  g_free (backup->path);
  g_date_time_unref (backup->made);
  g_free (backup);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(const MootBackup *const *) b)->made,
                              (*(const MootBackup *const *) a)->made);
}

GPtrArray *
moot_game_backups (MootGame *self)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func (backup_free);
  g_autofree char *folder = backup_folder (self);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GRegex) pattern = g_regex_new ("^turn-([0-9]{1,4})-(.+Z)\\" SUFFIX "$", 0, 0, NULL);

  for (const char *name = NULL; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    {
      g_auto (GStrv) parts =
          g_utf8_validate (name, -1, NULL) ? g_regex_split (pattern, name, 0) : NULL;
      MootBackup backup = { 0 };

      if (parts == NULL || g_strv_length (parts) < 3
          || (backup.made = g_date_time_new_from_iso8601 (parts[2], NULL)) == NULL)
        continue;
      backup.path = g_build_filename (folder, name, NULL);
      backup.turn = (int) g_ascii_strtoll (parts[1], NULL, 10);
      g_ptr_array_add (backups, g_memdup2 (&backup, sizeof backup));
    }
  g_ptr_array_sort (backups, newest_first);
  return backups;
}

gboolean
moot_game_back_up (MootGame *self, GError **error)
{
  g_autofree char *folder = backup_folder (self);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%dT%H%M%S.%fZ");
  g_autofree char *path = g_strdup_printf ("%s/turn-%d-%s" SUFFIX, folder,
                                           moot_campaign_info (self->campaign)->turn, time);

  if (!make_folder (folder, error) || !moot_store_copy (self->store, path, FALSE, error))
    return FALSE;

  g_autoptr (GPtrArray) backups = moot_game_backups (self);

  for (guint i = BACKUPS_KEPT; i < backups->len; i++)
    g_unlink (((const MootBackup *) backups->pdata[i])->path);
  return TRUE;
}

static gboolean
journal_agrees (MootGame *self, GError **error)
{
  g_autoptr (MootCampaign) replayed = moot_campaign_new_empty ();
  g_autoptr (GPtrArray) steps = moot_store_read_steps (self->store, 0, self->mark.last, error);
  g_autoptr (MootCampaign) stored =
      steps != NULL ? moot_store_read_campaign (self->store, error) : NULL;

  if (stored == NULL)
    return FALSE;
  if ((int) steps->len != self->mark.last + 1)
    return moot_fail (error, MOOT_ERROR_NOT_A_CAMPAIGN, _ ("Steps are missing from the journal"));
  for (int number = 0; number <= self->mark.last; number++)
    {
      if (!moot_game_apply_step (self, number, MOOT_FORWARD, replayed, error))
        return FALSE;
      if (number != self->mark.head)
        continue;

      g_autoptr (MootChanges) differences = moot_changes_between (replayed, stored);
      const MootChange *first = differences->len > 0 ? differences->pdata[0] : NULL;

      if (first != NULL)
        return moot_fail (error, MOOT_ERROR_NOT_A_CAMPAIGN,
                          _ ("The journal and the table %s disagree about “%s”"),
                          moot_table (first->table)->name, first->id);
    }
  return TRUE;
}

static gboolean
battles_open (MootGame *self, GError **error)
{
  MOOT_FOR_EACH (MootClash, clash, self->campaign)
    if (clash->moves > 0 && moot_game_battle (self, clash->row.id, error) == NULL)
      return FALSE;
  return TRUE;
}

gboolean
moot_game_check (MootGame *self, GError **error)
{
  if (!moot_game_refresh (self, error) || !moot_store_begin (self->store, MOOT_STORE_READ, error))
    return FALSE;

  const gboolean sound = moot_store_verify (self->store, error) && journal_agrees (self, error)
                         && battles_open (self, error)
                         && moot_game_check_backdrop (self->campaign, error);

  moot_store_end (self->store, FALSE, NULL);
  return sound;
}
