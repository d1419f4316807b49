#include "../support/home.h"
#include "base/error.h"
#include "content/scenario/scenario.h"
#include "game/clock.h"
#include "game/keeping.h"
#include "game/script.h"

#define MINUTE ((gint64) 60)
#define NIGHT (MINUTE * 60 * 12)
#define PATIENCE 3600

/* A four-hour game of eight turns, and a time that only the test moves. */
typedef struct
{
  char *path;
  MootGame *game;
  gint64 now;
} Table;

static void
set_up (Table *table, gconstpointer data)
{
  g_autoptr (MootCampaign) scenario = moot_scenario_load ("poland-1241", NULL);

  moot_campaign_edit_info (scenario)->minutes = 240;
  moot_campaign_edit_info (scenario)->turns = 8;
  table->path = moot_game_suggest_path ("clock", NULL);
  table->game = moot_game_create (table->path, scenario, 1, NULL);
  table->now = G_GINT64_CONSTANT (4000000000);
  g_assert_nonnull (table->game);
}

static void
tear_down (Table *table, gconstpointer data)
{
  g_object_unref (table->game);
  g_free (table->path);
}

static MootClockReading
look (const Table *table)
{
  g_autoptr (MootClock) clock = moot_clock_load (table->game, NULL);
  g_autoptr (MootView) view = moot_game_view (table->game, MOOT_UMPIRE);

  return moot_clock_read (clock, moot_campaign_info (moot_view_campaign (view)), table->now);
}

static void
start (const Table *table)
{
  g_assert_true (moot_clock_start (table->game, table->now, PATIENCE, NULL));
}

static void
play (Table *table, int minutes, const char *line)
{
  g_autoptr (MootStep) step = moot_game_do_line (table->game, line, NULL, NULL);

  g_assert_nonnull (step);
  table->now += minutes * MINUTE;
  g_assert_true (moot_clock_tend (table->game, table->now, NULL));
}

static void
assert_words (const Table *table, char *(*describe) (const MootClockReading *), const char *words)
{
  const MootClockReading reading = look (table);
  g_autofree char *said = describe (&reading);

  g_assert_cmpstr (said, ==, words);
}

static void
test_counts_only_while_running (Table *table, gconstpointer data)
{
  play (table, 30, "fact text=Rain");
  g_assert_cmpint (look (table).state, ==, MOOT_CLOCK_UNSTARTED);
  start (table);
  table->now += 10 * MINUTE;
  g_assert_cmpint (look (table).state, ==, MOOT_CLOCK_RUNNING);
  start (table);
  g_assert_true (moot_clock_pause (table->game, table->now + MINUTE, NULL));
  play (table, 20, "fact text=Lunch");
  g_assert_cmpint (look (table).state, ==, MOOT_CLOCK_PAUSED);
  start (table);
  table->now += 53 * MINUTE + 30;

  g_autofree char *digits = moot_clock_digits (look (table).used);

  g_assert_cmpstr (digits, ==, "1:04");
  assert_words (table, moot_clock_describe_left, "2:56 left");
}

static void
test_forecasts_from_the_average (Table *table, gconstpointer data)
{
  start (table);
  assert_words (table, moot_clock_describe_outlook, "There are 8 turns to play, at 30 min each.");
  play (table, 20, "end-turn");
  assert_words (table, moot_clock_describe_outlook,
                "At this pace there is time for 11 turns, with 7 to play.");
  play (table, 60, "end-turn");
  play (table, 0, "end-turn");
  table->now += 10 * MINUTE;
  assert_words (table, moot_clock_describe_turn,
                "This turn has taken 10 min, against an average of 40.");
  assert_words (table, moot_clock_describe_outlook,
                "At this pace there is time for 4 turns, with 5 to play. Aim for 32 min a turn.");
  table->now += 31 * MINUTE;
  g_assert_cmpint (look (table).turns_that_fit, ==, 3);
}

static void
test_runs_over_time (Table *table, gconstpointer data)
{
  start (table);
  for (int turn = 0; turn < 5; turn++)
    play (table, 50, "end-turn");
  g_assert_cmpint (look (table).turns_that_fit, ==, 0);
  assert_words (table, moot_clock_describe_left, "0:10 over time");
  assert_words (table, moot_clock_describe_outlook, "The time is up.");
}

static void
test_practice_is_not_the_pace (Table *table, gconstpointer data)
{
  start (table);
  play (table, 0, "turn-zero");
  play (table, 45, "end-turn keep=no");
  g_assert_cmpint (look (table).used, ==, 45 * MINUTE);
  g_assert_cmpint (look (table).average, ==, 0);
}

static void
test_forgets_a_night (Table *table, gconstpointer data)
{
  start (table);
  play (table, 25, "fact text=Rain");
  g_object_unref (table->game);
  table->game = moot_game_open (table->path, NULL);
  table->now += NIGHT;
  g_assert_cmpint (look (table).state, ==, MOOT_CLOCK_PAUSED);
  play (table, 0, "end-turn");
  start (table);
  table->now += 5 * MINUTE;
  g_assert_cmpint (look (table).used, ==, 30 * MINUTE);
  g_assert_cmpint (look (table).this_turn, ==, 5 * MINUTE);
}

static void
test_never_runs_backwards (Table *table, gconstpointer data)
{
  start (table);
  play (table, 25, "fact text=Rain");
  play (table, -10, "fact text=Snow");
  g_assert_cmpint (look (table).used, ==, 25 * MINUTE);
  table->now += MINUTE;
  g_assert_cmpint (look (table).used, ==, 26 * MINUTE);
}

static void
test_is_outside_undo (Table *table, gconstpointer data)
{
  start (table);
  play (table, 20, "end-turn");
  play (table, 5, "fact text=Rain");
  g_assert_true (moot_game_undo (table->game, NULL) && moot_game_undo (table->game, NULL));
  g_assert_true (moot_clock_pause (table->game, table->now, NULL));
  g_assert_cmpint (look (table).used, ==, 25 * MINUTE);
  g_assert_cmpint (look (table).this_turn, ==, 20 * MINUTE);
  g_assert_true (moot_game_redo (table->game, NULL) && moot_game_redo (table->game, NULL));
  g_assert_true (moot_game_check (table->game, NULL));
}

static void
test_stops_at_the_end (Table *table, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  start (table);
  play (table, 20, "finish");
  table->now += MINUTE;
  g_assert_cmpint (look (table).used, ==, 20 * MINUTE);
  g_assert_false (moot_clock_start (table->game, table->now, PATIENCE, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED);
}

static void
test_idle_clock_writes_nothing (Table *table, gconstpointer data)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  gsize size = 0;
  gsize new_size = 0;

  start (table);
  g_assert_true (g_file_get_contents (table->path, &before, &size, NULL));
  look (table);
  table->now += NIGHT;
  g_assert_true (moot_clock_tend (table->game, table->now, NULL));
  g_assert_true (moot_clock_pause (table->game, table->now, NULL));
  g_assert_true (g_file_get_contents (table->path, &after, &new_size, NULL));
  g_assert_cmpmem (before, size, after, new_size);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*run) (Table *table, gconstpointer data);
  } tests[] = {
    { "/clock/counts-only-while-running", test_counts_only_while_running },
    { "/clock/forecasts-from-the-average", test_forecasts_from_the_average },
    { "/clock/runs-over-time", test_runs_over_time },
    { "/clock/practice-is-not-the-pace", test_practice_is_not_the_pace },
    { "/clock/forgets-a-night", test_forgets_a_night },
    { "/clock/never-runs-backwards", test_never_runs_backwards },
    { "/clock/is-outside-undo", test_is_outside_undo },
    { "/clock/stops-at-the-end", test_stops_at_the_end },
    { "/clock/idle-clock-writes-nothing", test_idle_clock_writes_nothing },
  };

  home_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].name, Table, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
