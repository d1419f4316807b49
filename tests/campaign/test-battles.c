/* Battles as the campaign sees them: the briefing out, and the one write-back. */
#include "../support/game.h"
#include "../support/home.h"
#include "campaign/clashes.h"

#define MEET "move force=lances area=ford\nmove force=lances area=mill\n"
#define BATTLE MEET "battle attacker=lances defender=guard"
#define PLACES "SELECT area FROM force WHERE id <> 'levy' ORDER BY position"
#define MILL "SELECT owner FROM town WHERE id = 'mill'"

static MootBriefing *
briefing_of (TestGame *test)
{
  g_autoptr (MootView) view = moot_game_view (test->game, MOOT_UMPIRE);
  const MootCampaign *campaign = moot_view_campaign (view);

  return moot_clash_briefing (campaign, moot_find (MootClash, campaign, "battle-1"));
}

static void
test_accepting_a_result_does_everything_in_one_step (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "change-rating force=lances attacks=+1 duration=next-battle\n"
              "change-rating force=levy attacks=+1 duration=next-battle\n" BATTLE "\n"
              "result winner=attacker destroyed=guard-2,guard-5,lances-6 fled=guard-1");

  g_autofree char *before = test_dump (t, MOOT_UMPIRE);

  test_do (t, "accept-result");
  test_expect (t, "SELECT id FROM stand WHERE force = 'guard'", "guard-1 guard-3 guard-4 guard-6");
  test_expect (t, "SELECT count (*) FROM stand WHERE force = 'lances'", "5");
  test_expect (t, PLACES, "mill east");
  test_expect (t, MILL, "red");
  test_expect (t, "SELECT force, ended FROM rating_change", "lances,1 levy,0");
  test_expect (t, "SELECT attacks FROM battle_force", "3 2");
  test_refused (t, "accept-result", "already been accepted");
  g_assert_true (moot_game_undo (t->game, NULL));

  g_autofree char *undone = test_dump (t, MOOT_UMPIRE);

  g_assert_cmpstr (undone, ==, before);
}

static void
test_after_a_draw_the_attacker_withdraws (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, BATTLE "\nresult winner=nobody attacker-losses=1 defender-losses=1\naccept-result");
  test_expect (t, PLACES, "ford mill");
  test_expect (t, MILL, "blue");
}

static void
test_the_loser_of_a_skirmish_stays (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, BATTLE " kind=skirmish\nresult winner=defender\naccept-result");
  test_expect (t, PLACES, "mill mill");
}

static void
test_with_nowhere_to_go_the_gm_decides (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, BATTLE
           "\nmove force=levy area=ford\nclose-route route=mill-east\nresult winner=attacker");
  test_warned (t, "accept-result", "nowhere to retreat");
  test_expect (t, PLACES, "mill mill");
  g_assert_true (moot_game_undo (t->game, NULL));
  test_warned (t, "accept-result retreat=moor", "not a neighbouring area");
  test_expect (t, PLACES, "mill moor");
}

static void
test_a_fortified_town_gives_works_and_does_not_fall (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "fortify town=mill\nprepare side=red ground=rough\n" BATTLE
              "\nresult winner=attacker defender-losses=6");

  g_autoptr (MootBriefing) briefing = briefing_of (t);

  g_assert_true (briefing->armies[MOOT_DEFENDER].works && !briefing->armies[MOOT_ATTACKER].works);
  g_assert_true (briefing->armies[MOOT_ATTACKER].rough && !briefing->armies[MOOT_DEFENDER].rough);
  test_do (t, "accept-result");
  test_expect (t, MILL, "blue");
  test_expect (t, "SELECT id FROM force WHERE gone", "guard");
  test_expect (t, "SELECT ended FROM status", "1");
}

static void
test_allies_fight_under_their_commanders_numbers (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "edit table=force id=levy area=mill break_point=5\n" MEET
              "battle attacker=levy,lances defender=guard kind=ambush");

  g_autoptr (MootBriefing) briefing = briefing_of (t);

  g_assert_cmpuint (briefing->armies[MOOT_ATTACKER].stands->len, ==, 10);
  g_assert_cmpint (briefing->armies[MOOT_ATTACKER].ratings[MOOT_RATING_BREAK_POINT], ==, 5);
  g_assert_true (briefing->armies[MOOT_DEFENDER].ambushed);
  test_do (t, "result winner=defender destroyed=levy-1,lances-2\naccept-result");
  test_expect (t, "SELECT count (*) FROM stand GROUP BY force ORDER BY force", "6 5 3");
  test_expect (t, "SELECT area FROM force WHERE side = 'red'", "ford ford");
}

static void
test_a_waiting_battle_follows_its_armies_and_a_begun_one_does_not (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t, BATTLE
      "\nchange-rating force=guard attacks=+2\nadd-stands force=guard type=pike\nfight\n"
      "change-rating force=guard attacks=+1 duration=next-battle\nadd-stands force=guard type=pike");
  test_expect (
      t,
      "SELECT attacks, (SELECT count (*) FROM battle_stand WHERE type = 'pike') FROM battle_force WHERE force = 'guard'",
      "4,1");
  test_do (t, "result winner=defender\naccept-result");
  g_assert_cmpint (test_rating (t, "guard", MOOT_RATING_ATTACKS), ==, 5);
}

static void
test_several_battles_wait_at_once (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t, BATTLE
      "\nraise name=Raiders side=blue area=west type=cavalry count=3\n"
      "battle attacker=raiders defender=levy\nquick-resolve battle=battle-1 player=greedy\naccept-result");
  test_expect (t, "SELECT state FROM battle", "accepted pending");
  test_expect (
      t,
      "SELECT count (*) > 0, sum (stand IN (SELECT id FROM stand)) FROM battle_stand WHERE fate = 'destroyed'",
      "1,0");
  test_do (t, "disband force=raiders");
  test_expect (t, "SELECT state FROM battle", "accepted");
}

static void
test_impossible_battles_and_results_are_refused (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_refused (t, "quick-resolve", "No battle has been set up");
  test_refused (t, "battle attacker=guard defender=guard", "cannot fight itself");
  test_refused (t, "battle attacker=lances defender=guard rules=riter", "Did you mean “ritter”");
  test_warned (t, "battle attacker=lances defender=guard", "is brought there");
  test_refused (t, "accept-result", "has not begun");
  test_refused (t, "result winner=attacker destroyed=levy-1", "Unknown stand in this battle");
  test_refused (t, "result winner=attacker attacker-losses=7", "it has 6");
  test_do (t, "add-stands force=guard type=pike count=120");
  test_refused (t, "fight", "1 to 120 stands, and this one has 126");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("battles", accepting_a_result_does_everything_in_one_step);
  TEST_ADD ("battles", after_a_draw_the_attacker_withdraws);
  TEST_ADD ("battles", the_loser_of_a_skirmish_stays);
  TEST_ADD ("battles", with_nowhere_to_go_the_gm_decides);
  TEST_ADD ("battles", a_fortified_town_gives_works_and_does_not_fall);
  TEST_ADD ("battles", allies_fight_under_their_commanders_numbers);
  TEST_ADD ("battles", a_waiting_battle_follows_its_armies_and_a_begun_one_does_not);
  TEST_ADD ("battles", several_battles_wait_at_once);
  TEST_ADD ("battles", impossible_battles_and_results_are_refused);
  return g_test_run ();
}
