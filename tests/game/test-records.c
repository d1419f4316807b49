#include "game/example.h"
#include "game/records.h"
#include "render/chart.h"

#include "../support/game.h"
#include "../support/home.h"

static MootRecords *
records_for (const TestGame *test, MootViewer viewer)
{
  g_autoptr (GError) error = NULL;
  MootRecords *records = moot_records_new (test->game, viewer, &error);

  g_assert_no_error (error);
  return records;
}

static void G_GNUC_PRINTF (3, 4)
    expect_query (const TestGame *test, const char *found, const char *format, ...)
{
  va_list args;

  va_start (args, format);

  g_autofree char *query = g_strdup_vprintf (format, args);
  g_autofree char *expected = test_sql (test, query);

  va_end (args);
  g_assert_cmpstr (found, ==, expected);
}

/* The step that closed the moment: the last before the turn changed, or that accepted the battle.
 */
static char *
step_of (const TestGame *test, const MootMoment *moment)
{
  g_autofree char *query =
      moment->kind == MOOT_MOMENT_BATTLE
          ? g_strdup_printf (
              "SELECT step FROM change WHERE row_id = '%s' AND new ->> 'state' = 'accepted'",
              moment->battle)
          : g_strdup_printf ("SELECT max(number) FROM step WHERE turn = %d", moment->turn);

  return test_sql (test, query);
}

/* Each column's last value in the journal, for the rows that were not removed after it. */
#define AS_OF(table, column)                                                                       \
  "(SELECT row_id AS id, value FROM (SELECT row_id, new ->> '" column                              \
  "' AS value, max(step) FROM change "                                                             \
  "WHERE table_name = '" table "' AND step <= (SELECT n FROM upto) "                               \
  "AND (new IS NULL OR json_type(new, '$." column "') IS NOT NULL) GROUP BY row_id))"

static void
check_series (const TestGame *test, const MootRecords *records, guint index)
{
  g_autofree char *step = step_of (test, records->moments->pdata[index]);

  for (guint i = 0; i < records->forces->len; i++)
    {
      const MootForceRecord *record = records->forces->pdata[i];
      g_autofree char *stands =
          g_strdup_printf ("%d", g_array_index (record->points, MootForcePoint, index).stands);

      expect_query (test, stands,
                    "WITH upto (n) AS (VALUES (%s)) SELECT count(*) FROM " AS_OF (
                        "stand", "force") " WHERE value = '%s'",
                    step, record->force->row.id);
    }
  MOOT_FOR_EACH (MootSide, side, records->campaign)
    {
      g_autofree char *score =
          g_strdup_printf ("%d", moot_records_score (records, index, side->row.id));

      expect_query (
          test, score,
          "WITH upto (n) AS (VALUES (%s)) SELECT coalesce(sum(points), 0) FROM ("
          "SELECT a.value AS side, b.value AS points FROM " AS_OF ("town", "owner") " a JOIN " AS_OF (
              "town",
              "cards") " b USING (id) UNION ALL SELECT a.value, b.value FROM " AS_OF ("award",
                                                                                      "side") " a JOIN " AS_OF ("award",
                                                                                                                "points") " b USING (id)) WHERE side = '%s'",
          step, side->row.id);
    }
}

static void
check_totals (const TestGame *test, const MootForceRecord *record)
{
  int kills = 0;
  int destroyed = 0;
  int serving = 0;

  for (guint i = 0; i < record->stands->len; i++)
    {
      const MootStandRecord *stand = &g_array_index (record->stands, MootStandRecord, i);

      kills += stand->kills;
      destroyed += stand->service == MOOT_SERVICE_DESTROYED ? 1 : 0;
      serving += stand->service == MOOT_SERVICE_SERVING ? 1 : 0;
    }

  g_autofree char *found = g_strdup_printf ("%u,%d,%d,%d,%u", record->battles->len, kills,
                                            destroyed, serving, record->changes->len);

  expect_query (
      test, found,
      "SELECT count(DISTINCT battle), coalesce(sum(kills), 0), coalesce(sum(fate = 'destroyed'), 0), "
      "(SELECT count(*) FROM stand WHERE force = f.id), (SELECT count(*) FROM rating_change WHERE force = f.id) "
      "FROM force f LEFT JOIN battle_stand s ON s.force = f.id WHERE f.id = '%s'",
      record->force->row.id);
}

static void
test_the_examples_records_agree_with_the_journal (void)
{
  g_autoptr (TestGame) test = test_game_new_empty ();

  test->game = moot_game_create_example (test->path, MOOT_EXAMPLE_FINISHED, NULL);

  g_autoptr (MootRecords) records = records_for (test, MOOT_UMPIRE);
  g_autofree char *counts = g_strdup_printf ("%u,%u", records->forces->len, records->moments->len);

  expect_query (
      test, counts,
      "SELECT (SELECT count(*) FROM force), 1 + turn + (SELECT count(*) FROM battle) FROM campaign");
  for (guint i = 1; i < records->moments->len; i++)
    check_series (test, records, i);
  for (guint i = 0; i < records->forces->len; i++)
    check_totals (test, records->forces->pdata[i]);
}

static void
test_a_record_names_opponents_causes_and_fates (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  test_do (
      test,
      "argue player=ann text=Drill ruling=pass force=lances attacks=+1 duration=next-battle\n"
      "move force=lances area=ford\nmove force=lances area=mill\n"
      "battle attacker=lances defender=guard\n"
      "result winner=defender destroyed=lances-2\naccept-result\n"
      "split force=lances name=Archers stands=lances-5\nremove-stands force=lances stands=lances-6");

  g_autoptr (MootRecords) records = records_for (test, MOOT_PUBLIC);
  const MootForceRecord *lances = moot_records_force (records, "lances");
  const MootBattleRecord *battle = &g_array_index (lances->battles, MootBattleRecord, 0);
  const MootChangeRecord *change = &g_array_index (lances->changes, MootChangeRecord, 0);
  const MootStandRecord *stands = &g_array_index (lances->stands, MootStandRecord, 0);

  g_assert_cmpstr (battle->opponent, ==, "Guard");
  g_assert_cmpint (battle->result, ==, MOOT_RESULT_LOST);
  g_assert_cmpstr (change->what, ==, "+1 Killing attacks");
  g_assert_cmpstr (change->cause, ==, "Drill");
  g_assert_cmpstr (change->player, ==, "Ann");
  g_assert_cmpstr (stands[0].fate, ==, "Serving");
  g_assert_cmpstr (stands[1].fate, ==, "Destroyed, Battle of Mill, turn 1");
  g_assert_cmpstr (stands[4].fate, ==, "Now with Archers");
  g_assert_cmpstr (stands[5].fate, ==, "Left the force");
}

static void
test_a_hidden_force_is_given_as_last_seen (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  test_do (test, "end-turn\nhide force=guard\nadd-stands force=guard type=bow count=3\n"
                 "change-rating force=guard movement=+2\nend-turn");

  g_autoptr (MootRecords) public = records_for (test, MOOT_PUBLIC);
  g_autoptr (MootRecords) own = records_for (test, (MootViewer){ MOOT_VIEWER_SIDE, "blue" });
  g_autofree char *seen = moot_force_chart_describe (moot_records_force (public, "guard"));
  g_autofree char *known = moot_force_chart_describe (moot_records_force (own, "guard"));

  g_assert_true (moot_records_force (public, "guard")->out_of_sight);
  g_assert_cmpuint (moot_records_force (public, "guard")->changes->len, ==, 0);
  g_assert_cmpstr (
      seen, ==,
      "Guard through the campaign. Movement: 3. Killing attacks: 2. Break point: 3. Stands: 6.");
  g_assert_cmpstr (
      known, ==,
      "Guard through the campaign. Movement: 3, 5. Killing attacks: 2. Break point: 3. Stands: 6, 9.");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("records", the_examples_records_agree_with_the_journal);
  TEST_ADD ("records", a_record_names_opponents_causes_and_fates);
  TEST_ADD ("records", a_hidden_force_is_given_as_last_seen);
  return g_test_run ();
}
