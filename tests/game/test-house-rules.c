/* Changing the rows of Ritter's table. */
#include "../support/game.h"
#include "../support/home.h"

static const MootRules *
rules_of (TestGame *test)
{
  return moot_game_rules (test->game, "ritter", NULL);
}

static void
expect_fight (TestGame *test, const char *fight, int row, const char *result)
{
  g_autoptr (MootCommand) question = moot_command_parse (fight, NULL);
  MootLookupAnswer answer = { 0 };

  g_assert_true (rules_of (test)->set->lookup->answer (rules_of (test), question, &answer, NULL));
  g_assert_cmpint (answer.row, ==, row);
  g_assert_cmpstr (answer.result, ==, result);
}

#define PIKES "attack attacker=blade defender=pike double-rank=yes"

static void
test_rows_move_switch_off_and_undo (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  expect_fight (test, PIKES, 6, "kill");
  test_do (test, "house-rule row=9 to=3");
  expect_fight (test, PIKES, 3, "held");
  test_do (test, "house-rule row=3 off=yes");
  expect_fight (test, PIKES, 7, "kill");
  test_game_reopen (test);
  expect_fight (test, PIKES, 7, "kill");
  g_assert_true (moot_game_undo (test->game, NULL));
  expect_fight (test, PIKES, 3, "held");
  test_do (test, "house-rule usual=yes");
  expect_fight (test, PIKES, 6, "kill");
}

static void
test_rows_are_added_changed_and_removed (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  test_do (test,
           "house-rule to=2 defender=pike,spear when=close result=held text=\"<b>Hedge & ditch\"");
  expect_fight (test, PIKES, 2, "held");

  g_auto (GStrv) rows = rules_of (test)->set->lookup->rows (rules_of (test));

  g_assert_cmpstr (rows[1], ==, "<b>Hedge & ditch");
  test_do (test, "house-rule row=2 defender=\"\" defender-class=cavalry");
  expect_fight (test, PIKES, 7, "kill");
  test_do (test, "house-rule row=2 remove=yes");
  expect_fight (test, PIKES, 6, "kill");
}

static void
test_a_row_that_never_decides_is_found (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  test_do (test, "house-rule attacker=blade result=draw text=Blunt");

  g_autofree gboolean *decides = rules_of (test)->set->lookup->deciders (rules_of (test));

  for (int row = 1; row <= 23; row++)
    g_assert_cmpint (decides[row - 1], ==, row != 7);
}

static void
test_mistakes_are_refused (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  test_refused (test, "house-rule row=23 off=yes", "no row 23");
  test_refused (test, "house-rule row=22 to=1", "stays last");
  test_refused (test, "house-rule row=1 to=22", "stays last");
  test_refused (test, "house-rule row=22 remove=yes", "stays last");
  test_refused (test, "house-rule row=22 off=yes", "no conditions");
  test_refused (test, "house-rule remove=yes", "which row");
  test_refused (test, "house-rule row=1 attacker=nite", "nite");
  test_refused (test, "house-rule row=1 when=flnk", "Did you mean “flank”?");
  test_refused (test, "house-rule result=kill", "in words");
  test_refused (test, "house-rule text=Odd", "result");
}

static void
test_the_table_is_fixed_by_its_first_battle (void)
{
  g_autoptr (TestGame) test = test_game_new ("ritter-engle", 1);

  test_do (test, "battle attacker=mongols defender=poles\nfight");
  test_refused (test, "house-rule row=1 off=yes", "can no longer change");
  g_assert_true (moot_game_undo (test->game, NULL));
  test_do (test, "house-rule attacker=light-cavalry result=kill text=Bowshot\nfight");
  g_assert_true (moot_game_battle (test->game, "battle-1", NULL)->rules == rules_of (test));
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("house-rules", rows_move_switch_off_and_undo);
  TEST_ADD ("house-rules", rows_are_added_changed_and_removed);
  TEST_ADD ("house-rules", a_row_that_never_decides_is_found);
  TEST_ADD ("house-rules", mistakes_are_refused);
  TEST_ADD ("house-rules", the_table_is_fixed_by_its_first_battle);
  return g_test_run ();
}
