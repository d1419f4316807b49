#include "game/portal.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#include "base/text.h"
#include "game/keeping.h"

gboolean
moot_portal_lends (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *mount = g_build_filename (g_get_user_runtime_dir (), "doc/", NULL);

  return g_str_has_prefix (absolute, mount) || g_str_has_prefix (absolute, "/run/flatpak/doc/");
}

static GBytes *
read_whole (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, error);
}

static gboolean
write_whole (const char *path, GBytes *content, GError **error)
{
  return g_file_set_contents_full (
      path, g_bytes_get_data (content, NULL), (gssize) g_bytes_get_size (content),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

/* Named after the file and its content, so that it is found again. */
static char *
own_path (const char *path, GBytes *content, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, content);
  g_autofree char *unused = moot_game_suggest_path (name, error);

  if (unused == NULL)
    return NULL;
  if (g_str_has_suffix (name, ".warmoot"))
    *strrchr (name, '.') = '\0';

  g_autofree char *folder = g_path_get_dirname (unused);
  g_autofree char *id = moot_text_to_id (name);

  return g_strdup_printf ("%s/%.80s-%.12s.warmoot", folder, *id != '\0' ? id : "campaign", sum);
}

/* The user knows the file by its own name. */
static void
blame_original (GError *error, const char *copy, const char *path)
{
  g_autofree char *copy_name = g_filename_display_name (copy);
  g_autofree char *name = g_filename_display_basename (path);
  GString *message = g_string_new (error->message);

  g_string_replace (message, copy_name, name, 0);
  g_free (error->message);
  error->message = g_string_free (message, FALSE);
}

MootGame *
moot_portal_open (const char *path, GError **error)
{
  g_autoptr (GBytes) content = read_whole (path, error);
  g_autofree char *copy = content != NULL ? own_path (path, content, error) : NULL;
  GError *cause = NULL;

  if (copy == NULL)
    return NULL;
  if (g_file_test (copy, G_FILE_TEST_EXISTS))
    return moot_game_open (copy, error);
  if (!write_whole (copy, content, error))
    return NULL;

  MootGame *game = moot_game_open (copy, &cause);

  if (game == NULL)
    {
      g_unlink (copy);
      blame_original (cause, copy, path);
      g_propagate_error (error, cause);
    }
  return game;
}

gboolean
moot_portal_save_copy (MootGame *game, const char *path, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("warmoot-XXXXXX", error);

  if (folder == NULL)
    return FALSE;

  g_autofree char *draft = g_build_filename (folder, "copy.warmoot", NULL);
  g_autoptr (GBytes) content =
      moot_game_save_copy (game, draft, FALSE, error) ? read_whole (draft, error) : NULL;

  g_unlink (draft);
  g_rmdir (folder);
  return content != NULL && write_whole (path, content, error);
}
