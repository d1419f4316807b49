#include "content/files.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/error.h"

#define BUNDLE "/org/warmoot/Warmoot/"
#define SUFFIX ".xml"

static char *
user_path (const char *folder, const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "warmoot", folder, name, NULL);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
add_ids (GPtrArray *ids, GStrv names)
{
  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (GStrv name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, SUFFIX) && **name != '.')
      {
        g_autofree char *id = g_strndup (*name, strlen (*name) - strlen (SUFFIX));

        if (!g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL))
          g_ptr_array_add (ids, g_steal_pointer (&id));
      }
}

GStrv
moot_data_list (const char *folder)
{
  GPtrArray *ids = g_ptr_array_new ();
  g_autofree char *resource = g_strconcat (BUNDLE, folder, NULL);
  g_auto (GStrv) bundled = g_resources_enumerate_children (resource, 0, NULL);
  g_autofree char *path = user_path (folder, NULL);
  g_autoptr (GDir) directory = g_dir_open (path, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();

  for (const char *name; directory != NULL && (name = g_dir_read_name (directory)) != NULL;)
    g_strv_builder_add (found, name);

  g_auto (GStrv) own = g_strv_builder_end (found);

  if (bundled != NULL)
    add_ids (ids, bundled);
  add_ids (ids, own);
  g_ptr_array_add (ids, NULL);
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

GBytes *
moot_data_read (const char *folder, const char *id, char **file, GError **error)
{
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);
  g_autofree char *path = user_path (folder, name);
  g_autofree char *resource = g_strconcat (BUNDLE, folder, "/", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    {
      *file = g_steal_pointer (&path);
      return moot_data_read_path (*file, error);
    }
  *file = g_steal_pointer (&name);
  return g_resources_lookup_data (resource, 0, error);
}

gboolean
moot_data_is_bundled (const char *folder, const char *id)
{
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);
  g_autofree char *path = user_path (folder, name);
  g_autofree char *resource = g_strconcat (BUNDLE, folder, "/", name, NULL);

  return !g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)
         && g_resources_get_info (resource, 0, NULL, NULL, NULL);
}

GBytes *
moot_data_read_path (const char *path, GError **error)
{
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GError) cause = NULL;
  char *contents = NULL;
  gsize size = 0;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("There is no file “%s”"), shown);
  /* A device or a pipe might never end. */
  else if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("“%s” is not an ordinary file"),
                 shown);
  else if (!g_file_get_contents (path, &contents, &size, &cause))
    g_set_error_literal (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, cause->message);
  else
    return g_bytes_new_take (contents, size);
  return NULL;
}
