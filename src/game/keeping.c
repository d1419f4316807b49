#include "game/keeping.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/text.h"
#include "game/game-private.h"
#include "game/portal.h"

gboolean
moot_make_folder (const char *path, GError **error)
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

  if (!moot_make_folder (folder, error))
    return NULL;
  for (int number = 1;; number++)
    {
      g_autofree char *path =
          number == 1 ? g_strdup_printf ("%s/%.80s" MOOT_GAME_SUFFIX, folder, stem)
                      : g_strdup_printf ("%s/%.80s-%d" MOOT_GAME_SUFFIX, folder, stem, number);
      g_autofree char *backups = moot_backups_folder (path);

      if (!g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (backups, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

char *
moot_game_follow_link (const char *path)
{
  char target[PATH_MAX];
  const gboolean followed =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) && realpath (path, target) != NULL;

  return g_strdup (followed ? target : path);
}

static gboolean
is_same_file (const char *path, const char *other)
{
  GStatBuf first = { 0 };
  GStatBuf second = { 0 };

  return g_stat (path, &first) == 0 && g_stat (other, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

gboolean
moot_game_save_copy (MootGame *self, const char *path, gboolean replace, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->path);

  if (is_same_file (self->path, path))
    return moot_refuse (error, _ ("%s is the open campaign itself. Choose another name"), name);
  if (replace && moot_portal_lends (path))
    return moot_portal_save_copy (self, path, error);

  g_autoptr (MootGame) snapshot = moot_game_sound_snapshot (self, error);

  return snapshot != NULL && moot_store_copy (snapshot->store, path, replace, error);
}

gboolean
moot_game_check_place (MootGame *self, GError **error)
{
  return moot_store_check_place (self->store, error);
}
