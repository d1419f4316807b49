#include "../support/game.h"
#include "../support/home.h"
#include "game/matchup.h"

static MootMatchup *
matchup_of (TestGame *test, const char *attacker, const char *defender, const char *area)
{
  g_autoptr (MootView) view = moot_game_view (test->game, MOOT_UMPIRE);
  MootMatchup *matchup =
      moot_matchup_new (moot_view_campaign (view), attacker, defender, area, NULL, NULL);

  g_assert_nonnull (matchup);
  return matchup;
}

static char *
key_of (TestGame *test)
{
  g_autoptr (MootMatchup) matchup = matchup_of (test, "lances", "guard", NULL);

  return moot_matchup_key (matchup);
}

static void
test_a_supposed_battle_is_the_one_that_would_be_fought (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  test_do (test, "edit table=force id=guard area=east\n"
                 "edit table=force id=lances area=east\n"
                 "change-rating force=lances attacks=+1 duration=next-battle\n"
                 "prepare side=red ground=rough");

  g_autoptr (MootMatchup) there = matchup_of (test, "lances", "guard", NULL);
  g_autoptr (MootMatchup) elsewhere = matchup_of (test, "lances", "guard", "hill");
  g_autofree char *supposed = key_of (test);

  g_assert_cmpint (there->briefing->armies[MOOT_ATTACKER].ratings[MOOT_RATING_ATTACKS], ==, 3);
  g_assert_true (there->briefing->armies[MOOT_ATTACKER].rough);
  g_assert_true (there->briefing->armies[MOOT_DEFENDER].works);
  g_assert_false (elsewhere->briefing->armies[MOOT_DEFENDER].works);
  g_assert_cmpint (elsewhere->briefing->land, ==, MOOT_LAND_HILLS);
  test_do (test, "battle attacker=lances defender=guard");

  g_autofree char *real = key_of (test);

  g_assert_cmpstr (supposed, ==, real);
}

static void
test_a_waiting_battle_brings_its_allies_ambush_and_game (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  test_do (test, "edit table=force id=guard area=west\n"
                 "battle attacker=lances,levy defender=guard kind=ambush rules=dark-ages");

  g_autoptr (MootMatchup) waiting = matchup_of (test, "lances", "guard", NULL);
  g_autoptr (MootMatchup) reversed = matchup_of (test, "guard", "lances", NULL);

  g_assert_cmpuint (waiting->briefing->armies[MOOT_ATTACKER].stands->len, ==, 10);
  g_assert_true (waiting->briefing->armies[MOOT_DEFENDER].ambushed);
  g_assert_cmpstr (waiting->rule_set, ==, "dark-ages");
  g_assert_null (reversed->battle);
  g_assert_cmpstr (reversed->rule_set, ==, "ritter");
}

static void
test_the_key_changes_with_whatever_changes_the_battle (void)
{
  static const char *const changes[] = {
    "change-rating force=guard movement=+1", "add-stands force=lances type=bow count=1",
    "prepare side=blue ground=works",        "edit table=force id=guard area=hill",
    "edit table=campaign rules=dark-ages",
  };
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *before = key_of (test);

      test_do (test, "change-rating force=levy movement=+1");

      g_autofree char *same = key_of (test);

      test_do (test, changes[i]);

      g_autofree char *after = key_of (test);

      g_assert_cmpstr (before, ==, same);
      g_assert_cmpstr (before, !=, after);
    }
}

static void
test_odds_that_count_a_secret_say_so (void)
{
  static const char *const secrets[] = { "hide force=lances",
                                         "change-rating force=lances attacks=+1 secret=yes",
                                         "prepare side=red ground=works secret=yes" };

  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
    {
      g_autoptr (TestGame) test = test_game_new (NULL, 1);

      test_do (test, "change-rating force=levy attacks=+1 secret=yes");

      g_autoptr (MootMatchup) open = matchup_of (test, "lances", "guard", NULL);

      test_do (test, secrets[i]);

      g_autoptr (MootMatchup) secret = matchup_of (test, "lances", "guard", NULL);

      g_assert_false (open->secret);
      g_assert_true (secret->secret);
    }
}

static void
assert_suggests (TestGame *test, const char *force, const char *attacker, const char *defender)
{
  g_autoptr (MootView) view = moot_game_view (test->game, MOOT_UMPIRE);
  const char *forces[MOOT_N_ROLES];

  moot_matchup_suggest (moot_view_campaign (view), force, forces);
  g_assert_cmpstr (forces[MOOT_ATTACKER], ==, attacker);
  g_assert_cmpstr (forces[MOOT_DEFENDER], ==, defender);
}

static void
test_the_likeliest_battle_is_suggested_and_no_hidden_force (void)
{
  g_autoptr (TestGame) test = test_game_new (NULL, 1);

  assert_suggests (test, NULL, "lances", "guard");
  test_do (test, "move force=levy area=ford");
  assert_suggests (test, "guard", "guard", "levy");
  test_do (test, "hide force=levy");
  assert_suggests (test, "guard", "guard", "lances");
  test_do (test, "edit table=force id=levy area=mill");
  assert_suggests (test, NULL, "lances", "guard");
  test_do (test, "battle attacker=levy defender=guard");
  assert_suggests (test, NULL, "levy", "guard");
  assert_suggests (test, "guard", "levy", "guard");
  test_do (test, "call-off\ndisband force=levy\ndisband force=guard");
  assert_suggests (test, NULL, "lances", NULL);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("matchup", a_supposed_battle_is_the_one_that_would_be_fought);
  TEST_ADD ("matchup", a_waiting_battle_brings_its_allies_ambush_and_game);
  TEST_ADD ("matchup", the_key_changes_with_whatever_changes_the_battle);
  TEST_ADD ("matchup", odds_that_count_a_secret_say_so);
  TEST_ADD ("matchup", the_likeliest_battle_is_suggested_and_no_hidden_force);
  return g_test_run ();
}
