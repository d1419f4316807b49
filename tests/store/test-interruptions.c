/* A kill, or a full disk, at each one of the writes that an action makes. */
#include <glib/gstdio.h>

#include "../support/home.h"
#include "content/scenario/scenario.h"
#include "files.h"
#include "game/keeping.h"
#include "game/script.h"

static void
assert_sound (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootGame) game = moot_game_open (path, &error);

  g_assert_no_error (error);
  moot_game_check (game, &error);
  g_assert_no_error (error);
}

/* Asserts that every backup is sound, and removes them. Returns: how many there were */
static guint
take_backups (MootGame *game)
{
  g_autoptr (GPtrArray) backups = moot_game_backups (game);

  for (guint i = 0; i < backups->len; i++)
    {
      assert_sound (((const MootBackup *) backups->pdata[i])->path);
      g_unlink (((const MootBackup *) backups->pdata[i])->path);
    }
  return backups->len;
}

static void
put_back (TestGame *test, GBytes *bytes)
{
  g_autofree char *journal = g_strconcat (test->path, "-journal", NULL);

  g_clear_object (&test->game);
  g_unlink (journal);
  g_assert_true (g_file_set_contents_full (test->path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

static void
end_turn (TestGame *test)
{
  test_game_reopen (test);
  test_do (test, "end-turn");
}

static void
undo (TestGame *test)
{
  test_game_reopen (test);
  g_assert_true (moot_game_undo (test->game, NULL));
}

static TestGame *
game_under_way (void)
{
  TestGame *test = test_game_new (NULL, 1);

  test_do (test, "draw-objectives\nmarch force=levy area=hill\ndisband force=guard");
  return test;
}

/* Returns: how many kills came after the commit */
static int
kill_at_every_write (void (*deed) (TestGame *test))
{
  g_autoptr (TestGame) t = game_under_way ();
  g_autoptr (GBytes) start = test_bytes_of (t->path);
  g_autofree char *before = test_dump_tables (t);
  int n_undone = 0;
  int n_done = 0;

  deed (t);

  g_autofree char *after = test_dump_tables (t);

  for (put_back (t, start); test_kill_during (deed, t, n_undone + n_done); put_back (t, start))
    {
      test_game_reopen (t);
      g_assert_true (moot_game_check (t->game, NULL));
      take_backups (t->game);

      g_autofree char *found = test_dump_tables (t);

      if (n_done == 0 && g_str_equal (found, before))
        n_undone++;
      else
        {
          g_assert_cmpstr (found, ==, after);
          n_done++;
        }
    }
  g_assert_cmpint (n_undone, >, 10);
  return n_done;
}

static void
test_a_kill_during_a_step_or_its_backup_leaves_all_of_it_or_none (void)
{
  g_assert_cmpint (kill_at_every_write (end_turn), >, 10);
}

static void
test_a_kill_during_an_undo_leaves_all_of_it_or_none (void)
{
  g_assert_cmpint (kill_at_every_write (undo), ==, 0);
}

static MootGame *
create (const char *path, GError **error)
{
  g_autofree char *vale = g_test_build_filename (G_TEST_DIST, "data", "vale.xml", NULL);
  g_autoptr (MootCampaign) scenario = moot_scenario_load (vale, NULL);

  return moot_game_create (path, scenario, 1, error);
}

static void
start (TestGame *test)
{
  test->game = create (test->path, NULL);
}

static void
test_a_kill_during_creation_leaves_no_campaign (void)
{
  g_autoptr (TestGame) t = test_game_new_empty ();
  int n_writes = 0;

  while (test_kill_during (start, t, n_writes++))
    g_assert_false (g_file_test (t->path, G_FILE_TEST_EXISTS));
  g_assert_cmpint (n_writes, >, 10);
  assert_sound (t->path);
}

static void
test_what_a_kill_left_behind_cannot_spoil_the_next_file_of_that_name (void)
{
  g_autoptr (TestGame) other = test_game_new ("poland-1241", 1);
  g_autoptr (TestGame) t = game_under_way ();
  g_autoptr (GBytes) start = test_bytes_of (t->path);
  int n_writes = 0;

  for (put_back (t, start); test_kill_during (undo, t, n_writes); put_back (t, start))
    n_writes++;
  for (gboolean replace = FALSE; replace <= TRUE; replace++)
    {
      put_back (t, start);
      g_assert_true (test_kill_during (undo, t, n_writes - 1));
      if (!replace)
        g_unlink (t->path);
      g_assert_true (moot_game_save_copy (other->game, t->path, replace, NULL));
      assert_sound (t->path);
      test_expect (t, "SELECT scenario FROM campaign", "poland-1241");
    }
}

static void
assert_disk_was_full (const char *message)
{
  g_assert_true (g_str_has_suffix (message, "cannot be saved: the disk is full"));
}

static void
test_a_full_disk_refuses_a_step_or_warns_of_its_backup (void)
{
  g_autoptr (TestGame) t = game_under_way ();
  g_autoptr (GBytes) start = test_bytes_of (t->path);
  g_autofree char *before = test_dump (t, MOOT_UMPIRE);
  g_autofree char *backups = g_strconcat (t->path, "-backups", NULL);
  int n_refused = 0;
  int n_warned = 0;

  for (;; put_back (t, start), test_game_reopen (t))
    {
      g_autoptr (GError) error = NULL;

      test_fault_arm (TEST_FAULT_DISK_FULL, n_refused + n_warned);

      g_autoptr (MootStep) step = moot_game_do_line (t->game, "end-turn", NULL, &error);

      if (!test_fault_disarm ())
        break;

      g_autofree char *now = test_dump (t, MOOT_UMPIRE);
      g_autofree char *left_behind = test_list_folder (backups);

      g_assert_cmpstr (left_behind, ==, "");
      if (step != NULL)
        {
          assert_disk_was_full (step->warnings->pdata[0]);
          n_warned++;
        }
      else
        {
          g_assert_error (error, MOOT_ERROR, MOOT_ERROR_STORAGE);
          assert_disk_was_full (error->message);
          g_assert_cmpstr (now, ==, before);
          test_do (t, "end-turn");
          g_assert_cmpuint (take_backups (t->game), ==, 1);
          n_refused++;
        }
      assert_sound (t->path);
      test_expect (t, "SELECT turn, head FROM campaign, journal", "2,4");
    }
  g_assert_cmpint (MIN (n_refused, n_warned), >, 10);
}

static void
test_a_full_disk_spoils_no_earlier_copy_and_leaves_no_new_file (void)
{
  g_autoptr (TestGame) t = game_under_way ();
  g_autofree char *copy = g_build_filename (t->folder, "copy.warmoot", NULL);
  g_autofree char *fresh = g_build_filename (t->folder, "fresh.warmoot", NULL);

  g_assert_true (moot_game_save_copy (t->game, copy, FALSE, NULL));
  test_do (t, "award side=red points=1");

  g_autoptr (GBytes) earlier = test_bytes_of (copy);

  for (int n_writes = 0; n_writes < 60; n_writes += 15)
    {
      g_autoptr (GError) copying = NULL;
      g_autoptr (GError) creating = NULL;

      test_fault_arm (TEST_FAULT_DISK_FULL, n_writes);
      g_assert_false (moot_game_save_copy (t->game, copy, TRUE, &copying));
      test_fault_arm (TEST_FAULT_DISK_FULL, n_writes);
      g_assert_null (create (fresh, &creating));
      test_fault_disarm ();
      assert_disk_was_full (copying->message);
      assert_disk_was_full (creating->message);
      test_assert_bytes (copy, earlier);
    }

  g_autofree char *files = test_list_folder (t->folder);

  g_assert_cmpstr (files, ==, "copy.warmoot game.warmoot");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("interruptions", a_kill_during_a_step_or_its_backup_leaves_all_of_it_or_none);
  TEST_ADD ("interruptions", a_kill_during_an_undo_leaves_all_of_it_or_none);
  TEST_ADD ("interruptions", a_kill_during_creation_leaves_no_campaign);
  TEST_ADD ("interruptions", what_a_kill_left_behind_cannot_spoil_the_next_file_of_that_name);
  TEST_ADD ("interruptions", a_full_disk_refuses_a_step_or_warns_of_its_backup);
  TEST_ADD ("interruptions", a_full_disk_spoils_no_earlier_copy_and_leaves_no_new_file);
  return g_test_run ();
}
