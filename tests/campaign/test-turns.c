/* Turns, marches, towns, forces and the score. */
#include "../support/game.h"
#include "../support/home.h"
#include "campaign/queries.h"

#define WHERE(force) "SELECT area FROM force WHERE id = '" force "'"
#define OWNER(town) "SELECT owner FROM town WHERE id = '" town "'"

static void
test_real_cards_can_be_typed_in (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "draw-objectives towns=mill,mill,west\ndraw-objectives");
  test_expect (t, "SELECT sum (cards), count (*) FROM town", "20,6");
  test_expect (t, "SELECT town FROM card_draw LIMIT 3", "mill mill west");
  test_warned (t, "draw-objectives", "more objective cards");
}

static void
test_changes_last_as_long_as_they_say (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "change-rating force=lances movement=+1 duration=1\nchange-rating side=red movement=+2 duration=2\n"
      "change-rating force=lances movement=+4 duration=next-battle\nset-status label=Rain duration=1");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_MOVEMENT), ==, 10);
  g_assert_cmpint (test_rating (t, "guard", MOOT_RATING_MOVEMENT), ==, 3);
  test_do (t, "end-turn");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_MOVEMENT), ==, 9);
  test_expect (t, "SELECT ended FROM status", "1");
  test_do (t, "end-turn");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_MOVEMENT), ==, 7);
  test_do (t, "change-rating force=lances movement=-20");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_MOVEMENT), ==, 1);
}

static void
test_a_march_finds_its_way_round_a_closed_route (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_refused (t, "march force=levy area=isle", "no open route leads from West to Isle");
  test_do (t, "march force=levy area=moor\nend-turn\nclose-route route=ford-mill\nend-turn");
  test_expect (t, WHERE ("levy"), "hill");
  test_do (t, "close-route route=east-moor\nend-turn");
  test_expect (t, "SELECT area, destination FROM force WHERE id = 'levy'", "hill,-");
}

static void
test_a_forced_march_goes_twice_as_far_and_costs_movement (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "march force=levy area=hill forced=yes\nend-turn");
  test_expect (t, WHERE ("levy"), "hill");
  g_assert_cmpint (test_rating (t, "levy", MOOT_RATING_MOVEMENT), ==, 2);
  test_do (t, "end-turn");
  g_assert_cmpint (test_rating (t, "levy", MOOT_RATING_MOVEMENT), ==, 3);
}

static void
test_enemies_who_march_at_each_other_meet (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "move force=lances area=ford\nmarch force=lances area=east forced=yes\n"
              "march force=guard area=west\nend-turn");
  test_expect (t, "SELECT area FROM force WHERE id <> 'levy'", "mill mill");

  g_autoptr (MootView) view = moot_game_view (t->game, MOOT_UMPIRE);
  g_autoptr (GArray) offers = moot_battle_offers (moot_view_campaign (view));

  g_assert_cmpuint (offers->len, ==, 1);
  g_assert_cmpstr (g_array_index (offers, MootOffer, 0).attacker->row.id, ==, "lances");
}

static void
test_only_an_open_town_falls_to_a_force_that_stands_alone (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_warned (t, "move force=lances area=mill", "No open route joins");
  test_warned (t, "move force=levy area=east", "No open route joins");
  test_do (t, "raise name=Spies side=red area=moor type=psiloi hidden=yes\n"
              "raise name=Scouts side=red area=hill type=psiloi\nend-turn");
  test_expect (t, "SELECT id FROM town WHERE owner = 'red' ORDER BY position", "west hill");
}

static void
test_a_siege_takes_a_success_for_each_layer (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "besiege town=east side=red");
  test_expect (t, OWNER ("east"), "blue");
  test_do (t, "besiege town=east side=red");
  test_expect (t, "SELECT owner, besieger, breaches FROM town WHERE id = 'east'", "red,-,0");
  test_refused (t, "besiege town=east side=red", "already held");
  test_do (t, "burn town=east");
  test_expect (t, "SELECT fortification, burnt FROM town WHERE id = 'east'", "0,1");
}

static void
test_forces_split_merge_and_change_sides (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "change-rating force=lances attacks=+1\nsplit force=lances name=Van count=2");
  test_expect (t, "SELECT type FROM stand WHERE force = 'van'", "bow bow");
  g_assert_cmpint (test_rating (t, "van", MOOT_RATING_ATTACKS), ==, 3);
  test_refused (t, "split force=van name=All count=2", "at least one stand");
  test_do (
      t,
      "merge force=van into=levy\nchange-side player=bob side=blue\nchange-leader force=levy leader=Wat");
  test_expect (
      t,
      "SELECT side, leader, (SELECT count (*) FROM stand WHERE force = 'levy') FROM force WHERE id = 'levy'",
      "blue,Wat,6");
  test_do (t, "remove-stands force=lances count=3");
  test_expect (t, "SELECT general FROM stand WHERE force = 'lances'", "1");
  test_do (t, "remove-stands force=lances");
  test_expect (t, "SELECT id FROM force WHERE gone ORDER BY position", "lances van");
}

static void
test_the_score_is_cards_awards_and_goals (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "draw-objectives towns=mill\ntake-town town=mill side=red\naward side=red points=1\naward player=ann points=5");

  g_autoptr (MootView) view = moot_game_view (t->game, MOOT_UMPIRE);
  const MootCampaign *campaign = moot_view_campaign (view);

  g_assert_cmpint (moot_side_score (campaign, "red"), ==, 7);
  g_assert_cmpint (moot_side_score (campaign, "blue"), ==, 6);
  g_assert_cmpint (moot_player_score (campaign, moot_find (MootPlayer, campaign, "ann")), ==, 15);
  g_assert_cmpint (moot_player_score (campaign, moot_find (MootPlayer, campaign, "bob")), ==, 7);
}

static void
test_the_last_turn_ends_the_campaign_unless_the_gm_goes_on (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "remind text=Snow turn=3\nend-turn");
  test_expect (t, "SELECT done FROM reminder", "0");
  test_do (t, "end-turn\nend-turn\nend-turn");
  test_expect (t, "SELECT done FROM reminder", "1");
  test_expect (t, "SELECT turn, finished FROM campaign", "4,1");
  test_warned (t, "end-turn", "goes on");
  test_expect (t, "SELECT turn, turns, finished FROM campaign", "5,5,0");
}

static void
test_the_practice_turn_is_kept_or_thrown_away (void)
{
  static const char practice[] =
      "turn-zero\nargue player=ann text=a attacks=+1 ruling=pass\nedit table=player id=ann person=Jo";
  g_autoptr (TestGame) kept = test_game_new (NULL, 1);
  g_autoptr (TestGame) dropped = test_game_new (NULL, 1);

  test_refused (kept, "end-turn keep=no", "Only the practice turn");
  test_do (kept, practice);
  test_do (kept, "end-turn");
  g_assert_cmpint (test_rating (kept, "lances", MOOT_RATING_ATTACKS), ==, 3);
  test_do (dropped, practice);
  test_do (dropped, "end-turn keep=no");
  g_assert_cmpint (test_rating (dropped, "lances", MOOT_RATING_ATTACKS), ==, 2);
  test_expect (
      dropped,
      "SELECT turn, (SELECT count (*) FROM argument), (SELECT max (person) FROM player) FROM campaign",
      "1,0,Jo");
}

static void
test_the_free_edit_refuses_only_what_would_do_damage (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "add table=player name=\"武田\" side=blue\nedit table=force id=levy name=\"'; DROP TABLE force; --\" break-point=5");
  test_expect (t, "SELECT name, break_point FROM force WHERE id = 'levy'",
               "'; DROP TABLE force; --,5");
  test_refused (t, "edit table=force id=levy area=nowhere", "Unknown area");
  test_refused (t, "edit table=force id=levy name=\"\"", "cannot be blank");
  test_refused (t, "edit table=force id=levy attacks=0", "from 1 to 99");
  test_refused (t, "edit table=campaign seed=1", "keeps “seed”");
  test_refused (t, "edit table=side id=red colour=red", "A colour is");
  test_refused (t, "edit table=stand id=levy-1 type=tank", "Unknown stand type");
  test_refused (t, "remove table=area id=west", "depends on it");
  test_do (t, "remove table=force id=levy");
  test_warned (t, "remove table=town id=mill", "“Hold the mill.” has lost its town");
  test_expect (t,
               "SELECT count (*), (SELECT count (town) FROM goal) FROM stand WHERE force = 'levy'",
               "0,0");

  /* An id names a view, so a player must not share one with a side. */
  test_refused (t, "add table=player id=blue name=Spy side=blue", "is taken");
  test_do (t, "add table=player name=Public side=blue");
  test_expect (t, "SELECT id FROM player WHERE name = 'Public'", "public-2");
}

static void
test_a_blank_text_is_stored_as_none (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "award side=blue points=2 cause=\n"
              "argue player=ann text=a ruling=pass effects=\"award side=blue points=1 cause=\"");
  test_expect (t, "SELECT points FROM award WHERE cause IS NULL", "2 1");
  test_expect (t, "SELECT changes LIKE '%\"cause\":null%' FROM effect", "1");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("turns", real_cards_can_be_typed_in);
  TEST_ADD ("turns", changes_last_as_long_as_they_say);
  TEST_ADD ("turns", a_march_finds_its_way_round_a_closed_route);
  TEST_ADD ("turns", a_forced_march_goes_twice_as_far_and_costs_movement);
  TEST_ADD ("turns", enemies_who_march_at_each_other_meet);
  TEST_ADD ("turns", only_an_open_town_falls_to_a_force_that_stands_alone);
  TEST_ADD ("turns", a_siege_takes_a_success_for_each_layer);
  TEST_ADD ("turns", forces_split_merge_and_change_sides);
  TEST_ADD ("turns", the_score_is_cards_awards_and_goals);
  TEST_ADD ("turns", the_last_turn_ends_the_campaign_unless_the_gm_goes_on);
  TEST_ADD ("turns", the_practice_turn_is_kept_or_thrown_away);
  TEST_ADD ("turns", the_free_edit_refuses_only_what_would_do_damage);
  TEST_ADD ("turns", a_blank_text_is_stored_as_none);
  return g_test_run ();
}
