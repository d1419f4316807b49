/* The campaign file, and the faults that have cost other programs' users their games. */
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>

#include "../support/home.h"
#include "content/scenario/scenario.h"
#include "files.h"
#include "game/example.h"
#include "game/keeping.h"
#include "game/script.h"

static void
test_the_sql_has_the_columns_that_the_program_describes (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    {
      g_autoptr (GString) columns = g_string_new ("id,1,- position,1,-");
      g_autofree char *query = g_strdup_printf (
          "SELECT name, \"notnull\", (SELECT \"table\" FROM pragma_foreign_key_list ('%s') WHERE \"from\" = name)"
          " FROM pragma_table_info ('%s')",
          moot_table (table)->name, moot_table (table)->name);

      for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
        g_string_append_printf (
            columns, " %s,%d,%s", column->name,
            !moot_column_is_text (column) || (column->flags & MOOT_COLUMN_REQUIRED),
            column->type == MOOT_COLUMN_REF ? moot_table (column->table)->name : "-");
      test_expect (t, query, columns->str);
    }
  test_expect (t, "PRAGMA journal_mode; PRAGMA user_version", "delete 1");
}

static void
test_other_files_are_refused_untouched (void)
{
  g_autoptr (TestGame) t = test_game_new_empty ();

  g_assert_true (g_file_set_contents (t->path, "", 0, NULL));
  test_assert_refused_untouched (t, MOOT_ERROR_NOT_A_CAMPAIGN, "not a Warmoot campaign");
  test_expect (t, "PRAGMA journal_mode = WAL; CREATE TABLE other (x)", "wal");
  test_assert_refused_untouched (t, MOOT_ERROR_NOT_A_CAMPAIGN, "not a Warmoot campaign");
}

static void
test_a_newer_file_is_refused_untouched (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_expect (t, "PRAGMA user_version = 99", "");
  test_assert_refused_untouched (t, MOOT_ERROR_TOO_NEW, "newer version");
}

static void
test_a_damaged_file_names_its_fault (void)
{
  static const char *const damage[][2] = {
    { "UPDATE force SET area = 'gone'", "Unknown area “gone”" },
    { "UPDATE town SET cards = 'many'", "town: cards" },
    { "DELETE FROM campaign", "campaign table is empty" },
    { "DROP TABLE stand", "no such table" },
    { "DELETE FROM journal", "lost its place" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autoptr (TestGame) t = test_game_new (NULL, 1);

      test_expect (t, damage[i][0], "");
      test_assert_refused_untouched (t, MOOT_ERROR_NOT_A_CAMPAIGN, damage[i][1]);
    }
}

static void
test_check_finds_a_table_that_was_changed_behind_the_journal (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);
  g_autoptr (GError) error = NULL;

  test_expect (t, "UPDATE force SET attacks = 9 WHERE id = 'levy'", "");
  g_assert_false (moot_game_check (t->game, &error));
  g_assert_nonnull (strstr (error->message, "table force disagree about “levy”"));
  g_clear_object (&t->game);
}

static void
test_a_files_own_triggers_do_not_run (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_expect (t, "CREATE TRIGGER trap AFTER INSERT ON step BEGIN DELETE FROM stand; END", "");
  test_game_reopen (t);
  test_do (t, "end-turn");
  test_expect (t, "SELECT count (*) FROM stand", "16");
}

static void
test_a_new_campaign_or_a_copy_never_overwrites (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);
  g_autoptr (MootCampaign) scenario = moot_scenario_load ("poland-1241", NULL);
  g_autoptr (GBytes) before = test_bytes_of (t->path);

  g_assert_null (moot_game_create (t->path, scenario, 1, NULL));
  g_assert_false (moot_game_save_copy (t->game, t->path, TRUE, NULL));
  test_game_reopen (t);

  g_autoptr (GBytes) after = test_bytes_of (t->path);

  g_assert_true (g_bytes_equal (before, after));
}

/* Asserts that a command fails with the game whole, and that play goes on in a copy. */
static void
assert_storage_fails (TestGame *test, const char *line, const char *words, void (*mend) (gpointer),
                      gpointer data)
{
  g_autofree char *before = test_dump (test, MOOT_UMPIRE);
  g_autofree char *copy = g_build_filename (test->folder, "copy.warmoot", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (moot_game_do_line (test->game, line, NULL, &error));
  mend (data);
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_STORAGE);
  g_assert_nonnull (strstr (error->message, words));
  g_assert_true (moot_game_save_copy (test->game, copy, FALSE, NULL));
  g_free (test->path);
  test->path = g_steal_pointer (&copy);
  test_game_reopen (test);

  g_autofree char *after = test_dump (test, MOOT_UMPIRE);

  g_assert_cmpstr (after, ==, before);
  test_do (test, line);
}

static void
restore_size_limit (gpointer limit)
{
  setrlimit (RLIMIT_FSIZE, limit);
}

static void
test_a_disk_with_no_room_loses_nothing (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);
  g_autoptr (GBytes) file = test_bytes_of (t->path);
  g_autofree char *text = g_strnfill (50000, 'x');
  g_autofree char *line = g_strconcat ("fact text=", text, NULL);
  struct rlimit usual;

  getrlimit (RLIMIT_FSIZE, &usual);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ g_bytes_get_size (file), usual.rlim_max });
  assert_storage_fails (t, line, "cannot be", restore_size_limit, &usual);
}

static void
close_database (gpointer db)
{
  sqlite3_close (db);
}

static void
test_a_locked_file_loses_nothing (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);
  sqlite3 *other = NULL;

  sqlite3_open (t->path, &other);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  assert_storage_fails (t, "end-turn", "locked by another program", close_database, other);
}

static void
test_a_file_deleted_in_mid_game_loses_nothing (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "draw-objectives");
  g_assert_cmpint (g_unlink (t->path), ==, 0);
  assert_storage_fails (t, "end-turn", "moved or deleted", g_free, NULL);
}

static void
test_every_step_of_the_example_undoes_to_the_very_same_tables (void)
{
  g_autoptr (GBytes) script = g_resources_lookup_data (
      "/org/warmoot/Warmoot/examples/" MOOT_EXAMPLE_SCENARIO ".commands", 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (script, NULL), "\n", -1);
  g_autoptr (TestGame) t = test_game_new (MOOT_EXAMPLE_SCENARIO, 1241);

  for (int i = 0; lines[i] != NULL; i++)
    {
      if (*lines[i] == '\0' || *lines[i] == '#')
        continue;

      g_autofree char *before = test_dump_tables (t);

      moot_step_free (moot_game_do_line (t->game, lines[i], NULL, NULL));

      g_autofree char *after = test_dump_tables (t);

      g_assert_true (moot_game_undo (t->game, NULL));
      test_assert_tables (t, before);
      /* The same command, given again, must roll the same dice. */
      moot_step_free (moot_game_do_line (t->game, lines[i], NULL, NULL));
      test_assert_tables (t, after);
    }
  test_expect (t, "SELECT finished, count (*) FROM campaign, battle WHERE state = 'accepted'",
               "1,4");
}

static void
test_two_programs_do_not_overwrite_each_other (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);
  g_autoptr (MootGame) script = moot_game_open (t->path, NULL);
  g_autoptr (GError) error = NULL;

  test_do (t, "award side=red points=1");
  moot_step_free (moot_game_do_line (script, "award side=blue points=2", NULL, NULL));
  g_assert_false (moot_game_undo (t->game, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_CONFLICT);
  test_do (t, "award side=red points=3");
  test_expect (t, "SELECT points FROM award", "1 2 3");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("file", the_sql_has_the_columns_that_the_program_describes);
  TEST_ADD ("file", other_files_are_refused_untouched);
  TEST_ADD ("file", a_newer_file_is_refused_untouched);
  TEST_ADD ("file", a_damaged_file_names_its_fault);
  TEST_ADD ("file", check_finds_a_table_that_was_changed_behind_the_journal);
  TEST_ADD ("file", a_files_own_triggers_do_not_run);
  TEST_ADD ("file", a_new_campaign_or_a_copy_never_overwrites);
  TEST_ADD ("file", a_disk_with_no_room_loses_nothing);
  TEST_ADD ("file", a_locked_file_loses_nothing);
  TEST_ADD ("file", a_file_deleted_in_mid_game_loses_nothing);
  TEST_ADD ("file", every_step_of_the_example_undoes_to_the_very_same_tables);
  TEST_ADD ("file", two_programs_do_not_overwrite_each_other);
  return g_test_run ();
}
