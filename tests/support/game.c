#include "game.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#include "campaign/changes.h"
#include "campaign/queries.h"
#include "content/scenario/scenario.h"
#include "game/history.h"
#include "game/keeping.h"
#include "game/script.h"

TestGame *
test_game_new_empty (void)
{
  TestGame *test = g_new0 (TestGame, 1);

  test->folder = g_dir_make_tmp ("warmoot-test-XXXXXX", NULL);
  test->path = g_build_filename (test->folder, "game.warmoot", NULL);
  return test;
}

TestGame *
test_game_new (const char *scenario, int seed)
{
  g_autofree char *vale = g_test_build_filename (G_TEST_DIST, "data", "vale.xml", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MootCampaign) campaign =
      moot_scenario_load (scenario != NULL ? scenario : vale, &error);
  TestGame *test = test_game_new_empty ();

  g_assert_no_error (error);
  test->game = moot_game_create (test->path, campaign, seed, &error);
  g_assert_no_error (error);
  return test;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

void
test_game_free (TestGame *test)
{
  g_autoptr (GError) error = NULL;

  if (test->game != NULL)
    moot_game_check (test->game, &error);
  g_assert_no_error (error);
  g_clear_object (&test->game);
  remove_tree (test->folder);
  g_free (test->folder);
  g_free (test->path);
  g_free (test);
}

void
test_game_reopen (TestGame *test)
{
  g_autoptr (GError) error = NULL;

  g_clear_object (&test->game);
  test->game = moot_game_open (test->path, &error);
  g_assert_no_error (error);
}

static MootStep *
succeed (TestGame *test, const char *line)
{
  g_autoptr (GError) error = NULL;
  MootStep *step = moot_game_do_line (test->game, line, NULL, &error);

  if (step == NULL)
    g_error ("%s: %s", line, error->message);
  return step;
}

void
test_do (TestGame *test, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (MootStep) step = succeed (test, lines[i]);

      if (step->warnings->len > 0)
        g_error ("%s warned: %s", lines[i], (const char *) step->warnings->pdata[0]);
    }
}

void
test_warned (TestGame *test, const char *line, const char *words)
{
  g_autoptr (MootStep) step = succeed (test, line);

  for (guint i = 0; i < step->warnings->len; i++)
    if (strstr (step->warnings->pdata[i], words) != NULL)
      return;
  g_error ("%s did not warn of “%s”", line, words);
}

void
test_refused (TestGame *test, const char *line, const char *words)
{
  g_autofree char *before = test_dump (test, MOOT_UMPIRE);
  g_autofree char *revision = test_sql (test, "SELECT revision FROM journal");
  g_autoptr (GError) error = NULL;
  g_autoptr (MootStep) step = moot_game_do_line (test->game, line, NULL, &error);
  g_autofree char *after = test_dump (test, MOOT_UMPIRE);

  if (step != NULL || strstr (error->message, words) == NULL)
    g_error ("%s was not refused with “%s”: %s", line, words,
             step != NULL ? "done" : error->message);
  g_assert_cmpstr (after, ==, before);
  test_expect (test, "SELECT revision FROM journal", revision);
}

static int
append_row (void *data, int n_values, char **values, char **names)
{
  GString *text = data;

  for (int i = 0; i < n_values; i++)
    g_string_append_printf (text, "%s%s",
                            i > 0           ? ","
                            : text->len > 0 ? " "
                                            : "",
                            values[i] != NULL ? values[i] : "-");
  return 0;
}

char *
test_sql (const TestGame *test, const char *query)
{
  GString *text = g_string_new (NULL);
  sqlite3 *db = NULL;

  g_assert_cmpint (sqlite3_open (test->path, &db), ==, SQLITE_OK);
  if (sqlite3_exec (db, query, append_row, text, NULL) != SQLITE_OK)
    g_error ("%s: %s", query, sqlite3_errmsg (db));
  sqlite3_close (db);
  return g_string_free (text, FALSE);
}

char *
test_dump (TestGame *test, MootViewer viewer)
{
  g_autoptr (MootView) view = moot_game_view (test->game, viewer);
  g_autoptr (MootCampaign) nothing = moot_campaign_new_empty ();
  g_autoptr (MootChanges) rows = moot_changes_between (nothing, moot_view_campaign (view));
  g_autoptr (GPtrArray) log = moot_game_log (test->game, viewer, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      const MootChange *row = rows->pdata[i];
      g_autofree char *values = moot_values_print (row->new);

      g_string_append_printf (text, "%s %s %s\n", moot_table (row->table)->name, row->id, values);
    }
  for (guint i = 0; i < log->len; i++)
    {
      const MootLogLine *line = log->pdata[i];

      g_string_append_printf (text, "%d %s %d\n", line->turn, line->text, line->ruling);
    }
  return g_string_free (text, FALSE);
}

int
test_rating (TestGame *test, const char *force, MootRating rating)
{
  g_autoptr (MootView) view = moot_game_view (test->game, MOOT_UMPIRE);
  const MootCampaign *campaign = moot_view_campaign (view);

  return moot_force_rating (campaign, moot_find (MootForce, campaign, force), rating);
}
