/* From the campaign to the table, and back. */
#include "../support/game.h"
#include "../support/home.h"
#include "ancient-field.h"
#include "rules/ancient-warrior/stance.h"

/* Returns: (transfer full): the armies of the author's example */
static MootBriefing *
brief_example (void)
{
  MootBriefing *briefing = moot_briefing_new ();

  test_army_add (&briefing->armies[MOOT_ATTACKER], 3, "blade");
  test_army_add (&briefing->armies[MOOT_ATTACKER], 2, "auxilia");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 1, "knight");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 2, "pike");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 1, "warband");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 2, "psiloi");
  return briefing;
}

static void
test_the_example_deploys_with_a_screen_and_an_echelon (void)
{
  g_autoptr (MootRules) rules = test_rules_load ("ancient-warrior");
  g_autoptr (MootBriefing) briefing = brief_example ();
  g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
  const MootAncient *game = moot_ancient_of (battle);

  g_assert_cmpint (game->armies[MOOT_ATTACKER].breakpoint, ==, 4);
  g_assert_cmpint (game->armies[MOOT_DEFENDER].breakpoint, ==, 4);
  g_assert_cmpint (moot_ancient_second (game, 3), ==, 4);
  g_assert_cmpint (moot_ancient_box (game, 9)->centre.x, ==, moot_ancient_box (game, 6)->centre.x);
  g_assert_cmpint (moot_ancient_box (game, 9)->centre.y, ==,
                   moot_ancient_box (game, 6)->centre.y + 3 * CM);
}

static void
test_the_three_numbers_and_an_ambush_count (void)
{
  g_autoptr (MootRules) rules = test_rules_load ("ancient-warrior");
  g_autoptr (MootBriefing) briefing = brief_example ();
  MootArmy *romans = &briefing->armies[MOOT_ATTACKER];

  romans->ratings[MOOT_RATING_MOVEMENT] = 4;
  romans->ratings[MOOT_RATING_ATTACKS] = 4;
  romans->ratings[MOOT_RATING_BREAK_POINT] = 4;
  romans->ambushed = TRUE;
  briefing->armies[MOOT_DEFENDER].ratings[MOOT_RATING_ATTACKS] = 1;

  g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
  g_autofree char *words = rules->set->read_rating (rules, MOOT_RATING_ATTACKS, 2);
  const MootAncient *game = moot_ancient_of (battle);

  g_assert_cmpint (game->armies[MOOT_ATTACKER].rating, ==, 1);
  g_assert_cmpint (game->armies[MOOT_ATTACKER].breakpoint, ==, 6);
  g_assert_cmpint (game->units[1].fortitude, ==, MOOT_ANCIENT_HIGH);
  g_assert_cmpint (game->units[2].fortitude, ==, MOOT_ANCIENT_AVERAGE);
  g_assert_cmpint (game->units[6].fortitude, ==, MOOT_ANCIENT_LOW);
  g_assert_cmpint (game->play.first, ==, MOOT_DEFENDER);
  g_assert_cmpstr (words, ==, "2 units have higher fortitude");
}

static void
test_a_result_goes_back_to_the_campaign (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "edit table=campaign rules=ancient-warrior\n"
              "move force=lances area=ford\nmove force=lances area=mill\n"
              "battle attacker=lances defender=guard\nquick-resolve player=greedy");

  g_autofree char *left = test_sql (
      t,
      "SELECT (SELECT count (*) FROM stand) - count (*) FROM battle_stand WHERE fate = 'destroyed'");

  test_expect (t, "SELECT rules, ending FROM battle", "ancient-warrior,broken");
  test_expect (t, "SELECT count (*) > 0 FROM battle_stand WHERE fate = 'destroyed'", "1");
  test_do (t, "accept-result");
  test_game_reopen (t);
  test_expect (t, "SELECT count (*) FROM stand", left);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  ANCIENT_TEST ("campaign", the_example_deploys_with_a_screen_and_an_echelon);
  ANCIENT_TEST ("campaign", the_three_numbers_and_an_ambush_count);
  ANCIENT_TEST ("campaign", a_result_goes_back_to_the_campaign);
  return g_test_run ();
}
