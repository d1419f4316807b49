/* From the campaign to the table and back, and house rules. */
#include "../support/game.h"
#include "../support/home.h"
#include "content/rule-tables.h"
#include "order-cards-field.h"

static MootBriefing *
brief_nine (void)
{
  MootBriefing *briefing = moot_briefing_new ();

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    test_army_add (&briefing->armies[role], 9, "spear");
  return briefing;
}

static void
test_the_share_of_change_cards_follows_the_commander (void)
{
  static const int by_movement[] = { 1, 1, 2, 3, 4, 7 };
  g_autoptr (MootRules) rules = test_rules_load ("order-cards");
  g_autoptr (MootBriefing) briefing = brief_nine ();

  for (int movement = 0; movement < (int) G_N_ELEMENTS (by_movement); movement++)
    {
      briefing->armies[MOOT_ATTACKER].ratings[MOOT_RATING_MOVEMENT] = movement;

      g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
      const MootOcArmy *army = &moot_oc_of (battle)->armies[MOOT_ATTACKER];
      const MootDice dice = { (const int[]){ 1, 1, 3 }, 3 };
      g_auto (MootChance) chance = { .dice = &dice };

      g_assert_true (
          moot_battle_play (battle, &(MootOrder){ .kind = MOOT_OC_DO_BEGIN }, &chance, NULL, NULL));
      g_assert_cmpint (army->change_cards, ==, by_movement[movement]);
      g_assert_cmpint (army->change_cards + army->plain_cards, ==, 9);
    }
}

static void
test_killing_attacks_works_and_an_ambush_count (void)
{
  g_autoptr (MootRules) rules = test_rules_load ("order-cards");
  g_autoptr (MootBriefing) briefing = brief_nine ();

  briefing->armies[MOOT_ATTACKER].ratings[MOOT_RATING_ATTACKS] = 3;
  briefing->armies[MOOT_ATTACKER].ambushed = TRUE;
  briefing->armies[MOOT_DEFENDER].works = TRUE;

  g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
  g_autofree char *words = rules->set->read_rating (rules, MOOT_RATING_ATTACKS, 1);
  const MootOc *game = moot_oc_of (battle);
  const MootOrder charge = moot_oc_order (MOOT_OC_DO_CHANGE, 0, 0, MOOT_OC_CHARGE);

  g_assert_cmpstr (words, ==, "Quality +1 for 2 units");
  g_assert_cmpint (game->units[1].quality, ==, 1);
  g_assert_cmpint (game->units[2].quality, ==, 0);
  g_assert_cmpint (game->units[0].order, ==, MOOT_OC_STAND);
  g_assert_false (moot_battle_check (battle, &charge, NULL));
  g_assert_cmpint (game->units[9].order, ==, MOOT_OC_FIRE);
  g_assert_true (moot_oc_is_cover (game, battle->board.pieces[9].box.centre));
}

static void
test_a_result_goes_back_to_the_campaign (void)
{
  g_autoptr (TestGame) t = test_game_new ("order-cards-roses", 1);

  test_do (t, "battle attacker=york defender=lancaster\nquick-resolve player=greedy");

  g_autofree char *spared =
      test_sql (t, "SELECT count (*) FROM battle_stand WHERE fate <> 'destroyed'");

  g_assert_cmpstr (spared, !=, "18");
  test_expect (t, "SELECT rules, ending FROM battle", "order-cards,broken");
  test_do (t, "accept-result");
  test_game_reopen (t);
  test_expect (t, "SELECT count (*) FROM stand", spared);
}

static void
test_a_faulty_house_rule_is_named (void)
{
  static const char *const faults[][3] = {
    { "melee=\"bill\"", "melee=\"bil\"", "bill" },
    { "stands=\"knight knight\"", "stands=\"\"", "from 1 to 4 stands" },
    { "order id=\"fire\"", "order id=\"run\"", "must be “fire”" },
    { "weapon id=\"bill\"", "weapon id=\"lance\"", "given twice" },
    { "type id=\"leader\"", "type id=\"lord\"", "leader" },
    { "mist rain", "mist", "each face of a d10" },
    { "rough rough marsh marsh", "rough rough water water", "cannot be filled" },
  };
  g_autofree char *tables = moot_rule_tables_read ("order-cards", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) xml = g_string_new (tables);
      g_autoptr (GError) error = NULL;

      g_string_replace (xml, faults[i][0], faults[i][1], 1);
      g_assert_null (moot_rule_tables_parse ("order-cards", xml->str, "mine.xml", &error));
      oc_assert_holds (error->message, "mine.xml:");
      oc_assert_holds (error->message, faults[i][2]);
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  OC_TEST ("campaign", the_share_of_change_cards_follows_the_commander);
  OC_TEST ("campaign", killing_attacks_works_and_an_ambush_count);
  OC_TEST ("campaign", a_result_goes_back_to_the_campaign);
  OC_TEST ("campaign", a_faulty_house_rule_is_named);
  return g_test_run ();
}
