/* A real campaign of each format version is kept in tests/data, and is never made again. */
#include "../support/home.h"
#include "ai/player.h"
#include "files.h"
#include "game/history.h"
#include "game/keeping.h"
#include "store/store.h"

static const char *const games[] = { "ancient-warrior", "dark-ages", "order-cards",
                                     "ritter",          "samurai",   "seven-years" };

static TestGame *
open_kept (gconstpointer format)
{
  g_autofree char *name = g_strdup_printf ("format-%d.warmoot", GPOINTER_TO_INT (format));
  g_autofree char *version = g_strdup_printf ("%d", GPOINTER_TO_INT (format));
  g_autofree char *kept = g_test_build_filename (G_TEST_DIST, "data", name, NULL);
  g_autoptr (GBytes) bytes = test_bytes_of (kept);
  TestGame *test = test_game_new_empty ();

  g_assert_true (g_file_set_contents (test->path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  test_expect (test, "PRAGMA user_version", version);
  test_game_reopen (test);
  return test;
}

/* Gives a few orders, each of which is undone, and redone after reopening. */
static void
play_on (TestGame *test, const char *battle)
{
  g_assert_false (moot_battle_prompt (moot_game_battle (test->game, battle, NULL)).deploying);
  for (guint64 seed = 0; seed < 3; seed++)
    {
      g_autoptr (MootGame) first = g_object_ref (test->game);
      g_autoptr (MootBattle) before = moot_battle_copy (moot_game_battle (first, battle, NULL));
      const MootOrder order = moot_ai_choose (MOOT_AI_GREEDY, before, seed, NULL);
      g_autoptr (MootCommand) command = moot_order_to_command (before->rules->set->orders, &order);
      g_autofree char *words = moot_command_print (command);
      g_autofree char *line = g_strconcat (words, " battle=", battle, NULL);

      test_do (test, line);

      g_autoptr (MootBattle) after = moot_battle_copy (moot_game_battle (first, battle, NULL));

      g_assert_false (moot_battle_equal (after, before));
      g_assert_true (moot_game_undo (first, NULL));
      g_assert_true (moot_battle_equal (moot_game_battle (first, battle, NULL), before));
      test_game_reopen (test);
      g_assert_true (moot_game_redo (test->game, NULL));
      g_assert_true (moot_battle_equal (moot_game_battle (test->game, battle, NULL), after));
    }
}

static void
test_each_battle_plays_on (gconstpointer format)
{
  g_autoptr (TestGame) t = open_kept (format);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *query = g_strdup_printf (
          "SELECT id FROM battle WHERE state = 'fighting' AND moves > 5 AND rules = '%s'",
          games[i]);
      g_autofree char *battle = test_sql (t, query);
      g_autofree char *ending = g_strdup_printf (
          "quick-resolve battle=%s player=greedy\naccept-result battle=%s", battle, battle);

      g_assert_cmpstr (battle, !=, "");
      play_on (t, battle);
      test_do (t, ending);
    }
  test_do (t, "end-turn");
  test_game_reopen (t);
  test_expect (t, "SELECT DISTINCT state FROM battle", "accepted");
}

static void
test_it_opens_as_it_was_played (gconstpointer format)
{
  g_autoptr (TestGame) t = open_kept (format);
  g_autofree char *umpire = test_dump (t, MOOT_UMPIRE);
  g_autofree char *public = test_dump (t, MOOT_PUBLIC);
  g_autoptr (GPtrArray) moments = moot_game_moments (t->game, MOOT_PUBLIC, NULL);
  const int attacks = test_rating (t, "silesians", MOOT_RATING_ATTACKS);

  g_assert_nonnull (strstr (public, "Łęczyca sends 武田’s regards"));
  g_assert_nonnull (strstr (umpire, "A spy in Kraków"));
  g_assert_null (strstr (public, "A spy in Kraków"));
  g_assert_cmpuint (moments->len, >, 2);
  g_assert_true (moot_game_can_redo (t->game));
  test_do (t, "cancel argument=argument-1");
  g_assert_cmpint (test_rating (t, "silesians", MOOT_RATING_ATTACKS), ==, attacks - 1);
}

static void
test_it_undoes_to_its_start_and_redoes (gconstpointer format)
{
  g_autoptr (TestGame) t = open_kept (format);
  g_autofree char *opened = test_dump (t, MOOT_UMPIRE);
  const int head = moot_game_head (t->game);

  while (moot_game_can_undo (t->game))
    g_assert_true (moot_game_undo (t->game, NULL));
  test_expect (
      t,
      "SELECT turn, (SELECT count (*) FROM battle), (SELECT count (*) FROM argument) FROM campaign",
      "1,0,0");
  test_game_reopen (t);
  while (moot_game_head (t->game) < head)
    g_assert_true (moot_game_redo (t->game, NULL));

  g_autofree char *redone = test_dump (t, MOOT_UMPIRE);

  g_assert_cmpstr (redone, ==, opened);
}

static void
add (int format, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/formats/%d/%s", format, name);

  g_test_add_data_func (path, GINT_TO_POINTER (format), test);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  for (int format = 1; format <= moot_store_newest_format (); format++)
    {
      add (format, "it_opens_as_it_was_played", test_it_opens_as_it_was_played);
      add (format, "each_battle_plays_on", test_each_battle_plays_on);
      add (format, "it_undoes_to_its_start_and_redoes", test_it_undoes_to_its_start_and_redoes);
    }
  return g_test_run ();
}
