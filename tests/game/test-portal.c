#include <glib/gstdio.h>

#include "../support/game.h"
#include "../support/home.h"
#include "game/keeping.h"
#include "game/portal.h"

/* A path where the portal would lend a file. Here it is an ordinary folder. */
static char *
lent_path (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "doc", "1a2b3c4d", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  return g_build_filename (folder, name, NULL);
}

static char *
checksum (const char *path)
{
  g_autofree guchar *content = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, (char **) &content, &length, NULL));
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, content, length);
}

static void
test_knows_its_paths (void)
{
  g_autofree char *lent = lent_path ("game.warmoot");
  g_autofree char *beside = g_build_filename (g_get_user_runtime_dir (), "docs", "game", NULL);

  g_assert_true (moot_portal_lends (lent));
  g_assert_true (moot_portal_lends ("/run/flatpak/doc/1a2b3c4d/game.warmoot"));
  g_assert_false (moot_portal_lends (beside));
  g_assert_false (moot_portal_lends ("/home/doc/game.warmoot"));
}

static void
test_plays_in_one_copy (void)
{
  g_autoptr (TestGame) original = test_game_new (NULL, 1);
  g_autofree char *lent = lent_path ("Friday night.warmoot");

  g_assert_true (moot_game_save_copy (original->game, lent, TRUE, NULL));

  g_autofree char *before = checksum (lent);
  g_autoptr (MootGame) first = moot_portal_open (lent, NULL);
  TestGame playing = { .game = first, .path = (char *) moot_game_path (first) };

  g_assert_true (g_str_has_prefix (playing.path, g_get_user_data_dir ()));
  test_do (&playing, "edit table=campaign name=Played");

  g_autofree char *after = checksum (lent);
  g_autoptr (MootGame) second = moot_portal_open (lent, NULL);

  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (moot_game_path (second), ==, playing.path);

  /* Another file of the same name is another game, and the first is kept. */
  test_do (original, "edit table=campaign name=Mailed");
  g_assert_true (moot_game_save_copy (original->game, lent, TRUE, NULL));

  g_autoptr (MootGame) third = moot_portal_open (lent, NULL);
  const TestGame mailed = { .path = (char *) moot_game_path (third) };

  test_expect (&mailed, "SELECT name FROM campaign", "Mailed");
  test_expect (&playing, "SELECT name FROM campaign", "Played");
}

static void
test_keeps_no_copy_of_a_stranger (void)
{
  g_autofree char *lent = lent_path ("letter.warmoot");
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "warmoot", "campaigns", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (lent, "Dear Sir", -1, NULL));
  g_assert_null (moot_portal_open (lent, &error));
  g_assert_true (g_str_has_prefix (error->message, "letter.warmoot is not a Warmoot campaign"));

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name = NULL; (name = g_dir_read_name (files)) != NULL;)
    g_assert_false (g_str_has_prefix (name, "letter"));
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_setenv ("XDG_RUNTIME_DIR", g_getenv ("HOME"), TRUE);
  TEST_ADD ("portal", knows_its_paths);
  TEST_ADD ("portal", plays_in_one_copy);
  TEST_ADD ("portal", keeps_no_copy_of_a_stranger);
  return g_test_run ();
}
