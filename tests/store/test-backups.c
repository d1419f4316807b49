/* Backups, damage, and the ways to go on after it. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "../support/home.h"
#include "content/scenario/scenario.h"
#include "files.h"
#include "game/keeping.h"
#include "game/script.h"

#define PAGE 4096
#define BATTLE                                                                                     \
  "edit table=force id=lances area=mill\nbattle attacker=lances defender=guard\nfight\norder kind=begin"

static TestGame *
game_in_turn (int turn)
{
  TestGame *test = test_game_new (NULL, 1);

  test_do (test, "edit table=campaign turns=40\naward side=red points=1");
  for (int i = 1; i < turn; i++)
    test_do (test, "end-turn");
  return test;
}

static void
assert_backups (TestGame *test, const char *turns)
{
  g_autoptr (GPtrArray) backups = moot_game_backups (test->game);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < backups->len; i++)
    g_string_append_printf (found, i > 0 ? " %d" : "%d",
                            ((const MootBackup *) backups->pdata[i])->turn);
  g_assert_cmpstr (found->str, ==, turns);
}

static void
overwrite (const char *path, long offset, int byte, int length)
{
  FILE *file = g_fopen (path, "r+b");

  g_assert_cmpint (fseek (file, offset, SEEK_SET), ==, 0);
  for (int i = 0; i < length; i++)
    fputc (byte, file);
  g_assert_cmpint (fclose (file), ==, 0);
}

static void
spoil_table (TestGame *test, const char *table)
{
  g_autofree char *query =
      g_strdup_printf ("SELECT rootpage FROM sqlite_schema WHERE name = '%s'", table);
  g_autofree char *page = test_sql (test, query);

  overwrite (test->path, (g_ascii_strtoll (page, NULL, 10) - 1) * PAGE, 0x5a, PAGE);
}

static void
cut (const char *path, goffset length)
{
  g_assert_cmpint (truncate (path, length), ==, 0);
}

static void
test_each_turn_is_backed_up_and_the_oldest_dropped (void)
{
  g_autoptr (TestGame) t = game_in_turn (11);
  g_autoptr (GPtrArray) backups = moot_game_backups (t->game);

  assert_backups (t, "11 10 9 8 7 6 5 4");
  g_free (t->path);
  t->path = g_strdup (((const MootBackup *) backups->pdata[7])->path);
  test_game_reopen (t);
  test_expect (t, "SELECT turn FROM campaign", "4");
}

static void
test_ending_one_turn_again_and_again_costs_no_earlier_backup (void)
{
  g_autoptr (TestGame) t = game_in_turn (7);

  for (int i = 0; i < 10; i++)
    {
      g_assert_true (moot_game_undo (t->game, NULL));
      test_do (t, "end-turn");
    }
  assert_backups (t, "7 7 7 6 5 4 3 2");
}

static void
test_a_clock_put_back_or_a_killed_backup_does_not_upset_the_rotation (void)
{
  g_autoptr (TestGame) t = game_in_turn (9);
  g_autoptr (GPtrArray) backups = moot_game_backups (t->game);
  g_autofree char *unfinished =
      g_strconcat (t->path, "-backups/turn-2-20010101T000000.0Z.warmoot.A1B2C3", NULL);
  g_autofree char *notes =
      g_strconcat (t->path, "-backups/turn-2-20010101T000000.0Z.warmoot.txt", NULL);

  for (guint i = 0; i < backups->len; i++)
    {
      const MootBackup *backup = backups->pdata[i];
      g_autofree char *future = g_strdup_printf ("%s-backups/turn-%d-2999010%dT000000.0Z.warmoot",
                                                 t->path, backup->turn, backup->turn);

      g_assert_cmpint (g_rename (backup->path, future), ==, 0);
    }
  g_assert_true (g_file_set_contents (unfinished, "", 0, NULL)
                 && g_file_set_contents (notes, "", 0, NULL));
  test_do (t, "end-turn");
  assert_backups (t, "10 9 8 7 6 5 4 3");
  g_assert_false (g_file_test (unfinished, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (notes, G_FILE_TEST_EXISTS));
}

static void
test_a_new_campaign_does_not_take_over_a_deleted_ones_backups (void)
{
  g_autoptr (TestGame) t = game_in_turn (3);
  g_autoptr (MootCampaign) scenario = moot_scenario_load ("poland-1241", NULL);
  g_autofree char *aside = g_strconcat (t->path, ".1", NULL);

  g_clear_object (&t->game);
  g_unlink (t->path);
  t->game = moot_game_create (t->path, scenario, 1, NULL);
  assert_backups (t, "");

  g_autoptr (MootBackup) kept = moot_backup_find_sound (aside);

  g_assert_cmpint (kept->turn, ==, 3);
}

/* Each leaves a file that still opens and plays: a table to spoil, or else SQL. */
static const char *const quiet_damage[][2] = {
  { "UPDATE force SET attacks = 9 WHERE id = 'levy'", "table force disagree about “levy”" },
  { "DELETE FROM award", "table award disagree" },
  { "UPDATE change SET old = '{\"turns\":5}' WHERE step = 1", "table campaign disagree" },
  { "UPDATE change SET new = 'x' WHERE step = 2", "cannot be read" },
  { "DELETE FROM change WHERE step = 2; DELETE FROM step WHERE number = 2", "steps are missing" },
  { "UPDATE step SET events = 'a b=\"' WHERE number = 2", "is damaged" },
  { "DELETE FROM battle_move WHERE number = 1", "moves are missing" },
  { "UPDATE battle_move SET changes = '{\"piece.0.facing\":[0,999]}' WHERE number = 1",
    "from 0 to 359" },
  { "clock", "overwritten" },
};

static void
test_damage_never_rotates_a_good_backup_away (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (quiet_damage); i++)
    {
      g_autoptr (TestGame) t = game_in_turn (2);
      g_autofree char *copy = g_build_filename (t->folder, "copy.warmoot", NULL);

      /* What an earlier check has found sound must not be taken on trust. */
      test_do (t, BATTLE "\nquick-resolve player=greedy\naccept-result\nend-turn");
      if (strchr (quiet_damage[i][0], ' ') != NULL)
        test_expect (t, quiet_damage[i][0], "");
      else
        spoil_table (t, quiet_damage[i][0]);
      for (int turn = 0; turn < 9; turn++)
        test_warned (t, "end-turn", quiet_damage[i][1]);
      assert_backups (t, "3 2");
      g_assert_error (moot_game_damage (t->game), MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN);
      g_assert_false (moot_game_save_copy (t->game, copy, TRUE, NULL));
      g_assert_false (g_file_test (copy, G_FILE_TEST_EXISTS));
      g_clear_object (&t->game);
    }
}

static void
test_a_file_cut_short_or_overwritten_is_refused_untouched (void)
{
  g_autoptr (TestGame) t = game_in_turn (2);
  g_autoptr (GBytes) whole = test_bytes_of (t->path);
  const int size = (int) g_bytes_get_size (whole);
  const struct
  {
    int length, n_zeros;
    const char *words;
  } cases[] = {
    { 50, 0, "cut short" },
    { size / 2, 0, "is damaged" },
    { size - PAGE, 0, "is missing" },
    { size - 1, 0, "cut short" },
    { size, 4, "beginning has been overwritten" },
    { size, PAGE, "beginning has been overwritten" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (
          g_file_set_contents (t->path, g_bytes_get_data (whole, NULL), cases[i].length, NULL));
      overwrite (t->path, 0, 0, cases[i].n_zeros);
      test_assert_refused_untouched (t, MOOT_ERROR_NOT_A_CAMPAIGN, cases[i].words);
    }
  g_assert_true (g_file_set_contents (t->path, g_bytes_get_data (whole, NULL), size, NULL));
  spoil_table (t, "stand");
  test_assert_refused_untouched (t, MOOT_ERROR_NOT_A_CAMPAIGN, "overwritten");
}

static void
test_a_damaged_backup_is_passed_over (void)
{
  g_autoptr (TestGame) t = game_in_turn (4);
  g_autoptr (GPtrArray) backups = moot_game_backups (t->game);
  const TestGame altered = { .path = ((MootBackup *) backups->pdata[1])->path };

  cut (((const MootBackup *) backups->pdata[0])->path, 3 * PAGE);
  test_expect (&altered, "UPDATE town SET cards = 9", "");

  g_autoptr (MootBackup) sound = moot_backup_find_sound (t->path);

  g_assert_cmpint (sound->turn, ==, 2);
  cut (sound->path, 0);
  g_assert_null (moot_backup_find_sound (t->path));
}

/* Asserts that @test's file takes no more steps, and that the game is rescued whole all the same.
 */
static void
assert_rescued (TestGame *test, const MootBattle *field, int attacks)
{
  g_autoptr (GBytes) damaged = test_bytes_of (test->path);
  g_autofree char *old_path = g_steal_pointer (&test->path);
  g_autoptr (GError) error = NULL;

  g_assert_null (moot_game_do_line (test->game, "award side=red points=1", NULL, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN);
  test->path = g_build_filename (test->folder, "rescued.warmoot", NULL);
  g_assert_true (moot_game_rescue (test->game, test->path, NULL));

  g_autoptr (MootGame) old G_GNUC_UNUSED = g_object_ref (test->game);

  test_game_reopen (test);
  test_assert_bytes (old_path, damaged);
  g_assert_true (moot_battle_equal (moot_game_battle (test->game, "battle-1", NULL), field));
  g_assert_cmpint (test_rating (test, "levy", MOOT_RATING_ATTACKS), ==, attacks);
  test_do (test, "quick-resolve player=greedy\naccept-result\nend-turn");
}

static void
test_damage_in_mid_game_confirms_no_step_and_the_game_is_rescued (void)
{
  for (int kind = 0; kind < 3; kind++)
    {
      g_autoptr (TestGame) t = game_in_turn (2);

      test_do (t, "change-rating force=levy attacks=+3\n" BATTLE);

      g_autoptr (MootBattle) field =
          moot_battle_copy (moot_game_battle (t->game, "battle-1", NULL));
      g_autoptr (GBytes) whole = test_bytes_of (t->path);
      const int attacks = test_rating (t, "levy", MOOT_RATING_ATTACKS);

      if (kind == 0)
        overwrite (t->path, 0, 0, 100);
      else
        cut (t->path, kind == 1 ? 2 * PAGE : (goffset) g_bytes_get_size (whole) - 100);
      assert_rescued (t, field, attacks);
    }
}

static void
test_a_rescue_keeps_readable_moves_and_admits_to_a_lost_battle (void)
{
  g_autoptr (TestGame) t = game_in_turn (1);
  TestGame rescued = { .path = g_build_filename (t->folder, "rescued.warmoot", NULL) };
  g_autoptr (GError) error = NULL;

  test_do (t, BATTLE "\nraise name=Scouts side=blue area=west type=bow count=3\n"
                     "battle attacker=scouts defender=levy\nfight");
  g_assert_true (moot_game_rescue (t->game, rescued.path, NULL));
  test_expect (&rescued, "SELECT battle, count (*) FROM battle_move GROUP BY battle",
               "battle-1,2 battle-2,1");
  g_unlink (rescued.path);
  test_expect (t, "DELETE FROM battle_move", "");
  test_game_reopen (t);
  g_assert_false (moot_game_rescue (t->game, rescued.path, &error));
  g_assert_nonnull (strstr (error->message, "moves are missing"));
  g_assert_false (g_file_test (rescued.path, G_FILE_TEST_EXISTS));
  g_clear_object (&t->game);
  g_free (rescued.path);
}

static void
test_an_undo_that_does_not_fit_the_file_is_damage (void)
{
  g_autoptr (TestGame) t = game_in_turn (1);
  g_autoptr (GError) error = NULL;

  test_expect (t, "DELETE FROM award", "");
  g_assert_false (moot_game_undo (t->game, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN);
  g_assert_cmpint (moot_game_head (t->game), ==, 2);
  g_clear_object (&t->game);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("backups", each_turn_is_backed_up_and_the_oldest_dropped);
  TEST_ADD ("backups", ending_one_turn_again_and_again_costs_no_earlier_backup);
  TEST_ADD ("backups", a_clock_put_back_or_a_killed_backup_does_not_upset_the_rotation);
  TEST_ADD ("backups", a_new_campaign_does_not_take_over_a_deleted_ones_backups);
  TEST_ADD ("backups", damage_never_rotates_a_good_backup_away);
  TEST_ADD ("backups", a_file_cut_short_or_overwritten_is_refused_untouched);
  TEST_ADD ("backups", a_damaged_backup_is_passed_over);
  TEST_ADD ("backups", damage_in_mid_game_confirms_no_step_and_the_game_is_rescued);
  TEST_ADD ("backups", a_rescue_keeps_readable_moves_and_admits_to_a_lost_battle);
  TEST_ADD ("backups", an_undo_that_does_not_fit_the_file_is_damage);
  return g_test_run ();
}
