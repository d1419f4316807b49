/* Finding the files of a TripleA map. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "content/import/readers.h"
#include "content/import/triplea.h"

/* An unpacked download has a folder or two around the map: name-master/map/games/. */
#define MOST_WRAPPERS 2
#define MOST_GAME_FOLDERS 2

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Returns: (transfer full): the paths of what is not hidden in @folder, in order */
static GPtrArray *
list_folder (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) directory = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;

  for (const char *name; directory != NULL && (name = g_dir_read_name (directory)) != NULL;)
    if (*name != '.' && !g_str_equal (name, "__MACOSX"))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

static gboolean
is_called (const char *path, const char *name)
{
  g_autofree char *base = g_path_get_basename (path);

  return g_ascii_strcasecmp (base, name) == 0;
}

static char *
find_in (const char *folder, const char *name)
{
  g_autoptr (GPtrArray) paths = list_folder (folder);

  for (guint i = 0; i < paths->len; i++)
    if (is_called (paths->pdata[i], name))
      return g_strdup (paths->pdata[i]);
  return NULL;
}

gboolean
moot_triplea_is_map_file (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS)
         && (is_called (path, "polygons.txt") || is_called (path, "centers.txt")
             || is_called (path, "map.properties"));
}

char *
moot_triplea_find_file (const char *game, const char *name)
{
  g_autofree char *whole = g_canonicalize_filename (game, NULL);
  g_autofree char *folder = g_path_get_dirname (whole);
  char *found = find_in (folder, name);

  for (int up = 0; found == NULL && up < MOST_GAME_FOLDERS; up++)
    {
      g_autofree char *inner = g_steal_pointer (&folder);

      folder = g_path_get_dirname (inner);
      if (is_called (inner, "games"))
        found = find_in (folder, name);
    }
  return found;
}

static void
add_games (const char *folder, int depth, GPtrArray *games)
{
  g_autoptr (GPtrArray) paths = list_folder (folder);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *lower = g_ascii_strdown (paths->pdata[i], -1);

      if (g_str_has_suffix (lower, ".xml"))
        g_ptr_array_add (games, g_strdup (paths->pdata[i]));
      else if (depth > 1)
        add_games (paths->pdata[i], depth - 1, games);
    }
}

/* Returns: (transfer full) (nullable): "map", or else the only folder in @folder */
static char *
find_inner_folder (const char *folder)
{
  g_autoptr (GPtrArray) paths = list_folder (folder);
  const char *only = NULL;
  int count = 0;

  for (guint i = 0; i < paths->len; i++)
    if (g_file_test (paths->pdata[i], G_FILE_TEST_IS_DIR))
      {
        only = paths->pdata[i];
        count++;
        if (is_called (only, "map"))
          return g_strdup (only);
      }
  return count == 1 ? g_strdup (only) : NULL;
}

/* A "games" folder, however deep, outranks XML files that merely lie about. */
static void
find_games (const char *folder, int wrappers, GPtrArray *games)
{
  g_autofree char *usual = find_in (folder, "games");
  g_autofree char *inner = find_inner_folder (folder);

  add_games (usual, MOST_GAME_FOLDERS, games);
  if (games->len == 0 && inner != NULL && wrappers > 0)
    find_games (inner, wrappers - 1, games);
  if (games->len == 0)
    add_games (folder, 1, games);
}

static char *
id_of (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_filename_display_basename (whole);
  char *id = moot_text_to_id (name);

  if (g_str_has_suffix (id, "-xml") || g_str_has_suffix (id, "-master"))
    *strrchr (id, '-') = '\0';
  return id;
}

/* The game that is named after the folder, or else the first. */
static guint
choose_game (const char *folder, const GPtrArray *games)
{
  g_autofree char *wanted = id_of (folder);

  for (guint i = 0; i < games->len; i++)
    {
      g_autofree char *id = id_of (games->pdata[i]);

      if (g_str_equal (id, wanted))
        return i;
    }
  return 0;
}

gboolean
moot_read_triplea_folder (MootAtlas *atlas, const char *path, GError **error)
{
  g_autofree char *folder =
      g_file_test (path, G_FILE_TEST_IS_DIR) ? g_strdup (path) : g_path_get_dirname (path);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_free);

  find_games (folder, MOST_WRAPPERS, games);
  if (games->len == 0)
    return moot_bad_input (error,
                           _ ("%s: There is no TripleA game here. A map’s folder has an XML file "
                              "in “games” or “map/games”"),
                           atlas->file);

  g_autofree char *game = g_ptr_array_steal_index (games, choose_game (folder, games));

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (others, g_filename_display_basename (games->pdata[i]));
  moot_atlas_note_list (
      atlas, others,
      ngettext ("The folder has another game, which is not used. To use it, import its file:",
                "The folder has other games, which are not used. To use one, import its file:",
                others->len));
  g_free (atlas->file);
  atlas->file = g_filename_display_name (game);
  return moot_read_triplea_game (atlas, game, error);
}
