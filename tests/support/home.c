#include "home.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

static char *home;
static pid_t owner;

static void
empty_folder (const char *path)
{
  g_chmod (path, 0700);

  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (g_file_test (child, G_FILE_TEST_IS_DIR) && !g_file_test (child, G_FILE_TEST_IS_SYMLINK))
        empty_folder (child);
      g_remove (child);
    }
}

void
home_clear (void)
{
  empty_folder (home);
}

static void
remove_home (void)
{
  /* A forked child leaves it to its parent. */
  if (getpid () != owner)
    return;
  home_clear ();
  g_rmdir (home);
}

void
home_test_init (int *argc, char ***argv)
{
  static const char *const variables[] = { "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                           "XDG_STATE_HOME" };

  home = g_dir_make_tmp ("warmoot-test-XXXXXX", NULL);
  owner = getpid ();
  g_assert_nonnull (home);
  g_assert_cmpint (atexit (remove_home), ==, 0);
  g_setenv ("HOME", home, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_autofree char *path = g_build_filename (home, variables[i], NULL);

      g_setenv (variables[i], path, TRUE);
    }
  g_test_init (argc, argv, NULL);
}
