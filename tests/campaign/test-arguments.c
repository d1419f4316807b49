#include "../support/game.h"
#include "../support/home.h"
#include "campaign/queries.h"

#define VERDICTS "SELECT verdict, rolls FROM argument"

static void
test_a_success_has_its_effect_and_a_failure_none (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann text=Drill rating=strong attacks=+1");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_ATTACKS), ==, 2);
  test_do (t,
           "--dice 3 roll\n--dice 2 argue player=bob text=Drill rating=strong attacks=+1 roll=yes");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_ATTACKS), ==, 3);
  g_assert_cmpint (test_rating (t, "levy", MOOT_RATING_ATTACKS), ==, 2);
  test_expect (t, VERDICTS, "succeeded,3 failed,2");
  test_expect (t, "SELECT argument, duration FROM rating_change", "argument-1,until-cancelled");
}

/* As text, effect 10 sorts before effect 2, and argument 10 begins like argument 1. */
static void
test_an_argument_runs_its_own_effects_in_order (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann text=Plans");
  for (int argument = 2; argument <= 10; argument++)
    test_warned (t, "argue player=ann text=Drill attacks=+1 ruling=veto", "already argued");
  for (int effect = 1; effect <= 11; effect++)
    {
      g_autofree char *line =
          g_strdup_printf ("attach argument=argument-1 effect=\"fact text=%d\"", effect);

      test_do (t, line);
    }
  test_refused (t, "edit table=effect id=argument-10-effect-1 argument=argument-1",
                "keeps “argument” itself");
  test_do (t, "--dice 6 roll argument=argument-1");
  test_expect (t, "SELECT text FROM fact ORDER BY position", "1 2 3 4 5 6 7 8 9 10 11");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_ATTACKS), ==, 2);
}

static void
test_bad_dice_and_words_change_nothing (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_refused (t, "roll", "No argument is open");
  test_refused (t, "argue player=an text=x", "Did you mean “ann”");
  test_refused (t, "argue player=ann text=x rating=strng", "Did you mean “strong”");
  test_refused (t, "argue player=ann text=x atacks=1", "Did you mean “attacks”");
  test_refused (t, "argue player=ann text=\" \"", "needs its text");
  test_refused (t, "argue player=ann text=x attacks=1 duration=0", "A duration is");
  test_refused (t, "argue player=ann text=x rating=weak pros=1", "or pros and cons");
  test_refused (t, "--dice 7 argue player=ann text=x roll=yes", "a d6 cannot show 7");
  test_refused (t, "--dice 3 argue player=ann text=x pros=1 roll=yes",
                "needs another roll of a d6");
}

static void
test_a_second_argument_warns_and_is_a_ruling (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann text=One ruling=pass");
  test_warned (t, "argue player=ann text=Two ruling=veto", "already argued");
  test_expect (t, "SELECT ruling FROM step WHERE number > 0", "0 1");
  test_expect (t, VERDICTS, "succeeded,- failed,-");
}

static void
test_a_dice_off_rolls_again_when_all_fail (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann text=a\nargue player=bob text=b\nargue player=cy text=c\n"
              "--dice 1,2,3,4,1,5,1,1,2,6 dice-off arguments=argument-1,argument-2,argument-3");
  test_expect (t, VERDICTS, "failed,1 4 1 2 failed,2 1 succeeded,3 5 1 6");
}

static void
test_in_a_conflict_the_strongest_rolls_first (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "argue player=ann text=a rating=weak\n"
      "--dice 1,2,3 argue player=cy text=b rating=strong rival=argument-1 contest=conflict roll=yes");
  test_expect (t, VERDICTS, "failed,2 succeeded,1 3");
}

static void
test_a_counter_does_not_use_up_the_players_own_argument (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann text=a\n"
              "--dice 1,6 argue player=cy text=b rival=argument-1 roll=yes");
  test_expect (t, VERDICTS, "failed,1 succeeded,6");

  g_autoptr (MootView) view = moot_game_view (t->game, MOOT_UMPIRE);

  g_assert_true (moot_player_has_argued (moot_view_campaign (view), "ann"));
  g_assert_false (moot_player_has_argued (moot_view_campaign (view), "cy"));
}

static void
test_a_contest_that_nobody_can_win_says_so (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann text=a cons=9\nargue player=cy text=b cons=9");
  test_refused (t, "dice-off arguments=argument-1,argument-2", "Nobody can win");
  test_refused (t, "argue player=bob text=c cons=9 rival=argument-1", "Nobody can win");
  test_do (t, "rate argument=argument-2 rating=weak\nconflict arguments=argument-1,argument-2");
  test_expect (t, "SELECT verdict FROM argument", "failed succeeded");
}

static void
test_a_saving_argument_overturns_a_success (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t, "argue player=ann text=Plague ruling=pass effects=\"remove-stands force=guard count=2\"");
  test_expect (t, "SELECT count (*) FROM stand WHERE force = 'guard'", "4");
  test_do (t, "--dice 4 argue player=cy text=Leeches kind=trouble answers=argument-1 roll=yes");
  test_expect (t, "SELECT count (*) FROM stand WHERE force = 'guard'", "6");
  test_expect (t, "SELECT verdict FROM argument", "overturned succeeded");
  test_warned (t, "argue player=cy text=Again kind=trouble answers=argument-1",
               "one saving argument");
}

static void
test_replies_add_change_or_replace (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "argue player=ann text=Drill movement=+1 ruling=pass\n"
      "--dice 3 argue player=bob text=And kind=yes-and answers=argument-1 force=lances movement=+1 roll=yes");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_MOVEMENT), ==, 5);
  test_do (t, "--dice 4 argue player=cy text=But kind=yes-but answers=argument-1 roll=yes\n"
              "--dice 4 argue player=cy text=No kind=no-actually answers=argument-2 roll=yes");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_MOVEMENT), ==, 4);
  test_do (t, "--dice 5 argue player=cy text=No kind=no-actually answers=argument-2 roll=yes");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_MOVEMENT), ==, 3);
  test_expect (t, "SELECT verdict FROM argument",
               "succeeded overturned succeeded failed succeeded");
}

static void
test_a_project_has_its_effect_with_its_last_success (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann text=Walls steps=2 ruling=pass effects=\"fortify town=west\"\n"
              "argue player=bob text=More project=argument-1 ruling=veto");
  test_expect (t, "SELECT fortification FROM town WHERE id = 'west'", "0");
  test_do (t, "argue player=cy text=Done project=argument-2 ruling=pass");
  test_expect (t, "SELECT fortification FROM town WHERE id = 'west'", "1");
}

static void
test_a_failure_earns_a_chit_for_a_later_reroll (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t, "edit table=campaign fail_chits=yes\n--dice 1 argue player=ann text=a roll=yes\nend-turn");
  test_expect (t, "SELECT chits FROM player WHERE id = 'ann'", "1");
  test_do (t, "--dice 1 argue player=ann text=b roll=yes\n--dice 6 reroll");
  test_expect (t, VERDICTS, "failed,1 succeeded,1 6");
  test_expect (t, "SELECT chits FROM player WHERE id = 'ann'", "0");
  test_do (t, "--dice 1 argue player=bob text=c roll=yes");
  test_warned (t, "--dice 1 reroll", "no fail chit");
}

static void
test_the_ladder_can_be_edited (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "add table=rung name=Certain target=1\nedit table=rung id=weak target=3\n"
              "--dice 1 argue player=ann text=a rating=certain roll=yes\n"
              "--dice 3 argue player=bob text=b rating=weak roll=yes\nremove table=rung id=weak");
  test_expect (t, "SELECT verdict, target FROM argument", "succeeded,1 succeeded,3");
}

static void
test_final_arguments_end_the_campaign (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t, "argue player=ann text=a kind=final\nargue player=cy text=b kind=final\n--dice 1,6 roll");
  test_expect (t, "SELECT finished FROM campaign", "1");
  test_expect (t, VERDICTS, "failed,1 succeeded,6");
}

static void
test_an_effect_may_come_after_the_roll (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "argue player=ann text=a ruling=pass\nattach effect=\"add-stands force=levy type=pike count=2\"");
  test_expect (t, "SELECT count (*) FROM stand WHERE type = 'pike'", "2");
  test_refused (t, "attach effect=end-turn", "not an effect");
  test_refused (t, "attach effect=\"add-stands force=levy type=pikes\"", "Did you mean “pike”");
}

static void
test_an_effect_on_a_force_that_has_gone_says_so_and_keeps_the_argument (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "argue player=ann text=Kept force=levy attacks=+1 effects=\"award side=red points=1\"\ndisband force=levy");
  test_warned (t, "--dice 6 roll", "“Levy” no longer exists");
  test_expect (t, "SELECT text, verdict FROM argument", "Kept,succeeded");
  test_expect (t, "SELECT state FROM effect", "failed applied");
  test_refused (t, "argue player=bob text=b force=levy attacks=+1", "“Levy” no longer exists");
}

static void
test_an_old_effect_is_cancelled_without_unwinding_later_play (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann text=Tpyo attacks=+1 ruling=pass effects=\"fortify town=west\\n"
              "raise name=Hill side=red area=hill type=bow\\nmove force=lances area=ford\"\n"
              "end-turn\nfortify town=west layers=2\nmove force=lances area=hill\n"
              "edit table=argument id=argument-1 text=Typo");
  test_warned (t, "cancel argument=argument-1", "Later play has built on “Lances: to Ford”");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_ATTACKS), ==, 2);
  test_expect (t, "SELECT fortification FROM town WHERE id = 'west'", "2");
  test_expect (t, "SELECT area, gone FROM force WHERE id IN ('lances', 'hill') ORDER BY position",
               "hill,0 hill,1");
  test_expect (t, "SELECT turn FROM campaign", "2");

  g_autofree char *log = test_dump (t, MOOT_PUBLIC);

  g_assert_nonnull (strstr (log, "Ann argues: “Typo”"));
  g_assert_null (strstr (log, "Tpyo"));
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("arguments", a_success_has_its_effect_and_a_failure_none);
  TEST_ADD ("arguments", bad_dice_and_words_change_nothing);
  TEST_ADD ("arguments", a_second_argument_warns_and_is_a_ruling);
  TEST_ADD ("arguments", a_dice_off_rolls_again_when_all_fail);
  TEST_ADD ("arguments", in_a_conflict_the_strongest_rolls_first);
  TEST_ADD ("arguments", a_counter_does_not_use_up_the_players_own_argument);
  TEST_ADD ("arguments", a_contest_that_nobody_can_win_says_so);
  TEST_ADD ("arguments", a_saving_argument_overturns_a_success);
  TEST_ADD ("arguments", replies_add_change_or_replace);
  TEST_ADD ("arguments", a_project_has_its_effect_with_its_last_success);
  TEST_ADD ("arguments", a_failure_earns_a_chit_for_a_later_reroll);
  TEST_ADD ("arguments", the_ladder_can_be_edited);
  TEST_ADD ("arguments", final_arguments_end_the_campaign);
  TEST_ADD ("arguments", an_argument_runs_its_own_effects_in_order);
  TEST_ADD ("arguments", an_effect_may_come_after_the_roll);
  TEST_ADD ("arguments", an_effect_on_a_force_that_has_gone_says_so_and_keeps_the_argument);
  TEST_ADD ("arguments", an_old_effect_is_cancelled_without_unwinding_later_play);
  return g_test_run ();
}
