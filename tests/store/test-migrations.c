/* The migration mechanism, with migrations of the tests' own.
 *
 * The program reads only today's columns. So a real game is first turned by hand into what an older
 * program might have written, and the migrations bring it back. */
#include <gio/gio.h>
#include <glib/gstdio.h>

#include "../support/home.h"
#include "files.h"
#include "game/keeping.h"
#include "game/script.h"
#include "store/store.h"

/* In the older format a town's `fortification` was `walls`, and it had a `motto` but no `burnt`.
 * Effects keep rows as JSON too, which the journal quotes once more. */
#define AGE(column, quote)                                                                         \
  column " = replace (replace (" column ", '" quote "fortification" quote "', '" quote             \
         "walls" quote "'), '" quote "burnt" quote ":0', '" quote "motto" quote ":7')"

static const char ageing[] =
    "ALTER TABLE town RENAME COLUMN fortification TO walls;"
    "ALTER TABLE town DROP COLUMN burnt;"
    "ALTER TABLE town ADD COLUMN motto;"
    "UPDATE effect SET " AGE (
        "changes", "\"") ";"
                         "UPDATE change SET " AGE ("old", "\"") ", " AGE (
                             "new", "\"") ";"
                                          "UPDATE change SET " AGE ("old", "\\\"") ", " AGE (
                                              "new", "\\\"") ";";

#define RENAME_WALLS "ALTER TABLE town RENAME COLUMN walls TO fortification;"
#define LIST_WALLS "INSERT INTO column_change VALUES ('town', 'walls', 'fortification', NULL);"
#define SWAP_MOTTO                                                                                 \
  "ALTER TABLE town DROP COLUMN motto;"                                                            \
  "ALTER TABLE town ADD COLUMN burnt INTEGER NOT NULL DEFAULT 0;"                                  \
  "INSERT INTO column_change VALUES ('town', 'motto', NULL, NULL), ('town', NULL, 'burnt', 0);"
/* With foreign keys on, this would delete every change. */
#define REBUILD_STEPS                                                                               \
  "CREATE TABLE new_step (number INTEGER PRIMARY KEY, time, turn, command, rolls, ruling, events);" \
  "INSERT INTO new_step SELECT * FROM step; DROP TABLE step; ALTER TABLE new_step RENAME TO step;"

/* Two more migrations, bundled as the real ones are, for as long as this lives. */
typedef GResource Migrations;

static Migrations *
migrations_new (const char *first, const char *second)
{
  g_autoptr (TestGame) scratch = test_game_new_empty ();
  const int format = moot_store_newest_format ();
  g_autofree char *list = g_strdup_printf (
      "<gresources><gresource prefix='/org/warmoot/Warmoot/schemas/migrations'>"
      "<file alias='%03d-second.sql'>second</file><file alias='%03d-first.sql'>first</file>"
      "</gresource></gresources>",
      format + 2, format + 1);
  const char *const files[][2] = { { "list.xml", list }, { "first", first }, { "second", second } };
  const char *command[] = { "glib-compile-resources", "list.xml", "--target", scratch->path, NULL };
  int status = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (scratch->folder, files[i][0], NULL);

      g_assert_true (g_file_set_contents (path, files[i][1], -1, NULL));
    }
  g_spawn_sync (scratch->folder, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                NULL, &status, NULL);
  g_assert_cmpint (status, ==, 0);

  Migrations *migrations = g_resource_load (scratch->path, NULL);

  g_resources_register (migrations);
  g_assert_cmpint (moot_store_newest_format (), ==, format + 2);
  return migrations;
}

static void
migrations_free (Migrations *migrations)
{
  g_resources_unregister (migrations);
  g_resource_unref (migrations);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Migrations, migrations_free)

static Migrations *
good_migrations_new (void)
{
  return migrations_new (RENAME_WALLS LIST_WALLS, SWAP_MOTTO REBUILD_STEPS);
}

/* A closed game in the older format, with a step to redo. @states (nullable) gains its tables as
 * they were at the start and after each step. */
static TestGame *
old_game_new (GPtrArray *states)
{
  static const char *const script[] = {
    "edit table=town id=hill fortification=1",
    "argue player=cy text=Walls effects=\"fortify town=mill layers=2\" ruling=pass",
    "end-turn",
    "edit table=force id=lances area=mill",
    "battle attacker=lances defender=guard",
    "fight",
    "remove table=town id=east",
    "fortify town=moor",
  };
  TestGame *test = test_game_new (NULL, 1);

  for (gsize i = 0; i <= G_N_ELEMENTS (script); i++)
    {
      if (states != NULL)
        g_ptr_array_add (states, test_dump_tables (test));
      if (i < G_N_ELEMENTS (script))
        test_do (test, script[i]);
    }
  g_assert_true (moot_game_undo (test->game, NULL));
  g_clear_object (&test->game);
  test_expect (test, ageing, "");
  test_expect (
      test, "SELECT count (*) FROM change WHERE table_name = 'effect' AND new LIKE '%walls%'", "1");
  return test;
}

static void
assert_format (const TestGame *test, int format)
{
  g_autofree char *expected = g_strdup_printf ("%d", format);

  test_expect (test, "PRAGMA user_version", expected);
}

/* Returns: (transfer full): the paths of the backups that were made before a migration */
static GStrv
list_format_backups (const TestGame *test)
{
  g_autofree char *folder = g_strconcat (test->path, "-backups", NULL);
  g_autofree char *listing = test_list_folder (folder);
  g_auto (GStrv) names = g_strsplit (listing, " ", -1);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (int i = 0; names[i] != NULL; i++)
    if (g_pattern_match_simple ("format-*.warmoot", names[i]))
      {
        g_autofree char *path = g_build_filename (folder, names[i], NULL);

        g_strv_builder_add (paths, path);
      }
  return g_strv_builder_end (paths);
}

static void
test_a_migrated_game_undoes_redoes_and_plays_on (void)
{
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (TestGame) t = old_game_new (states);
  g_autoptr (Migrations) migrations G_GNUC_UNUSED = good_migrations_new ();

  test_game_reopen (t);
  assert_format (t, moot_store_newest_format ());
  g_assert_true (moot_game_redo (t->game, NULL));
  while (moot_game_can_undo (t->game))
    {
      test_assert_tables (t, states->pdata[moot_game_head (t->game)]);
      g_assert_true (moot_game_undo (t->game, NULL));
    }
  while (moot_game_can_redo (t->game))
    {
      test_assert_tables (t, states->pdata[moot_game_head (t->game)]);
      g_assert_true (moot_game_redo (t->game, NULL));
    }
  test_expect (t, "SELECT fortification FROM town WHERE id = 'mill'", "2");
  test_do (t, "cancel argument=argument-1\nquick-resolve player=greedy\naccept-result\nend-turn");
  test_expect (t, "SELECT fortification FROM town WHERE id = 'mill'", "0");
  g_assert_true (moot_game_check (t->game, NULL));
  g_clear_object (&t->game);
}

static void
test_the_old_file_is_backed_up_once_and_for_good (void)
{
  const int format = moot_store_newest_format ();
  g_autoptr (TestGame) t = old_game_new (NULL);
  g_autofree char *tables = test_dump_tables (t);
  g_autoptr (Migrations) migrations G_GNUC_UNUSED = good_migrations_new ();

  test_game_reopen (t);
  test_game_reopen (t);
  test_do (t, "call-off\nedit table=campaign turns=20");
  for (int turn = 0; turn < 9; turn++)
    test_do (t, "end-turn");
  g_clear_object (&t->game);

  g_auto (GStrv) backups = list_format_backups (t);
  const TestGame backup = { .path = backups[0] };

  g_assert_cmpuint (g_strv_length (backups), ==, 1);
  assert_format (&backup, format);
  test_assert_tables (&backup, tables);
}

static void
test_a_backup_of_the_old_format_is_restored_and_stays_as_it_was (void)
{
  g_autoptr (TestGame) t = old_game_new (NULL);
  g_autoptr (Migrations) migrations G_GNUC_UNUSED = good_migrations_new ();

  test_game_reopen (t);

  g_auto (GStrv) backups = list_format_backups (t);
  g_autoptr (GBytes) bytes = test_bytes_of (backups[0]);
  g_autoptr (MootGame) backup = moot_game_open (backups[0], NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (moot_game_do_line (backup, "call-off", NULL, &error));
  g_assert_nonnull (strstr (error->message, "read-only"));
  g_clear_object (&t->game);
  g_assert_true (moot_game_save_copy (backup, t->path, TRUE, NULL));
  test_assert_bytes (backups[0], bytes);
  test_game_reopen (t);
  test_do (t, "call-off");
  g_clear_object (&t->game);
}

static void
test_a_failed_migration_leaves_the_file_as_it_was (void)
{
  static const char *const failures[][3] = {
    { RENAME_WALLS LIST_WALLS, SWAP_MOTTO "DROP TABLE absent", "no such table" },
    { RENAME_WALLS LIST_WALLS "COMMIT; BEGIN", SWAP_MOTTO, "not authorized" },
    { RENAME_WALLS, SWAP_MOTTO, "table town disagree" },
    { RENAME_WALLS LIST_WALLS, SWAP_MOTTO "DELETE FROM area", "Unknown area" },
    { RENAME_WALLS LIST_WALLS, SWAP_MOTTO "DELETE FROM battle_move", "moves are missing" },
  };
  g_autoptr (TestGame) t = old_game_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (failures); i++)
    {
      g_autoptr (Migrations) migrations G_GNUC_UNUSED =
          migrations_new (failures[i][0], failures[i][1]);

      test_assert_refused_untouched (t, MOOT_ERROR_NOT_A_CAMPAIGN, "is left as it was");
      test_assert_refused_untouched (t, MOOT_ERROR_NOT_A_CAMPAIGN, failures[i][2]);
    }

  g_auto (GStrv) backups = list_format_backups (t);

  g_assert_null (backups[0]);
}

static void
test_a_full_disk_or_a_kill_leaves_the_old_format (void)
{
  const int format = moot_store_newest_format ();
  g_autoptr (TestGame) t = old_game_new (NULL);
  g_autofree char *tables = test_dump_tables (t);
  g_autoptr (Migrations) migrations G_GNUC_UNUSED = good_migrations_new ();
  int n_backed_up = 0;

  for (int n_writes = 0; t->game == NULL; n_writes += 7)
    {
      test_fault_arm (TEST_FAULT_DISK_FULL, n_writes);
      t->game = moot_game_open (t->path, NULL);
      g_assert_true (test_fault_disarm () == (t->game == NULL));
      if (t->game != NULL)
        break;
      assert_format (t, format);
      g_assert_true (test_kill_during (test_game_reopen, t, n_writes));
      assert_format (t, format);
      test_assert_tables (t, tables);

      g_auto (GStrv) backups = list_format_backups (t);

      n_backed_up += backups[0] != NULL;
    }
  g_assert_cmpint (n_backed_up, >, 2);
  g_assert_true (moot_game_check (t->game, NULL));
  g_clear_object (&t->game);
}

static void
test_a_new_file_is_made_by_every_migration (void)
{
  g_autoptr (Migrations) migrations G_GNUC_UNUSED =
      migrations_new ("CREATE TABLE a (x)", "ALTER TABLE a RENAME TO b");
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  assert_format (t, moot_store_newest_format ());
  test_expect (t, "SELECT count (*) FROM b", "0");
}

static void
test_a_newer_file_is_refused_untouched_even_in_mid_game (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);
  g_autoptr (Migrations) migrations = migrations_new ("CREATE TABLE a (x)", "DROP TABLE a");
  g_autoptr (GError) error = NULL;

  g_object_unref (moot_game_open (t->path, NULL));
  g_clear_pointer (&migrations, migrations_free);

  g_autoptr (GBytes) newer = test_bytes_of (t->path);

  g_assert_null (moot_game_do_line (t->game, "end-turn", NULL, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_TOO_NEW);
  test_assert_bytes (t->path, newer);
  test_assert_refused_untouched (t, MOOT_ERROR_TOO_NEW, "newer version");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("migrations", a_migrated_game_undoes_redoes_and_plays_on);
  TEST_ADD ("migrations", the_old_file_is_backed_up_once_and_for_good);
  TEST_ADD ("migrations", a_backup_of_the_old_format_is_restored_and_stays_as_it_was);
  TEST_ADD ("migrations", a_failed_migration_leaves_the_file_as_it_was);
  TEST_ADD ("migrations", a_full_disk_or_a_kill_leaves_the_old_format);
  TEST_ADD ("migrations", a_new_file_is_made_by_every_migration);
  TEST_ADD ("migrations", a_newer_file_is_refused_untouched_even_in_mid_game);
  return g_test_run ();
}
