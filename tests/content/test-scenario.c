#include "../support/home.h"
#include "battle/battle.h"
#include "campaign/integrity.h"
#include "campaign/queries.h"
#include "content/rule-tables.h"
#include "scenario-text.h"

static MootCampaign *
load (const char *old, const char *new)
{
  g_autoptr (GError) error = NULL;
  MootCampaign *campaign = load_changed (old, new, &error);

  g_assert_no_error (error);
  g_assert_true (moot_campaign_check (campaign, NULL));
  return campaign;
}

static void
test_forces (void)
{
  g_autoptr (MootCampaign) campaign = load ("Guard", "Life &amp; Limb");
  const MootForce *guard = moot_find (MootForce, campaign, "guard");
  const MootForce *horde = moot_find (MootForce, campaign, "horde");

  g_assert_cmpstr (guard->name, ==, "Life & Limb");
  g_assert_cmpstr (guard->side, ==, "reds");
  g_assert_cmpstr (guard->player, ==, "anna");
  g_assert_cmpstr (guard->leader, ==, "Anna");
  g_assert_cmpint (guard->base[MOOT_RATING_MOVEMENT], ==, 3);
  g_assert_cmpint (guard->base[MOOT_RATING_ATTACKS], ==, 4);
  g_assert_cmpstr (horde->side, ==, "blues");
  g_assert_null (horde->player);
  g_assert_true (moot_find (MootStand, campaign, "guard-1")->general);
  g_assert_false (moot_find (MootStand, campaign, "guard-2")->general);
  g_assert_cmpstr (moot_find (MootStand, campaign, "guard-3")->type, ==, "bow");
  g_assert_cmpuint (moot_campaign_count (campaign, MOOT_TABLE_STAND), ==, 4);
}

static void
test_settings (void)
{
  g_autoptr (MootCampaign) campaign =
      load ("<turn>", "<cards each='3' draws='5' added='1'/><options fail-chits='yes'/>"
                      "<rung id='sure' name='Sure' target='1'/><rung id='weak' target='6'/>"
                      "<fact>It rains</fact><reminder turn='2'>Floods</reminder><turn>");
  const MootInfo *info = moot_campaign_info (campaign);

  g_assert_cmpstr (info->scenario, ==, "small");
  g_assert_cmpint (info->turns, ==, 2);
  g_assert_cmpstr (moot_turn_name (campaign, 2), ==, "Summer");
  g_assert_cmpint (moot_cards_to_draw (campaign), ==, 5);
  g_assert_cmpint (info->cards_added, ==, 1);
  g_assert_cmpint (moot_find (MootTown, campaign, "mill")->cards, ==, 3);
  g_assert_true (info->fail_chits);
  g_assert_cmpint (moot_find (MootRung, campaign, "sure")->target, ==, 1);
  g_assert_cmpint (moot_find (MootRung, campaign, "weak")->target, ==, 6);
  g_assert_cmpstr (moot_find (MootFact, campaign, "fact-1")->text, ==, "It rains");
  g_assert_cmpint (moot_find (MootReminder, campaign, "reminder-1")->turn, ==, 2);
}

static void
test_prose (void)
{
  g_autoptr (MootCampaign) campaign =
      load ("<goal", "<brief>\n  One\n  line.\n  \n  Another.\n</brief><goal");

  g_assert_cmpstr (moot_find (MootPlayer, campaign, "anna")->brief, ==, "One line.\n\nAnother.");
}

static void
test_map (void)
{
  g_autoptr (MootCampaign) campaign = load ("0,40 100,45", "0.4, 39.6\n 50 ,-3; 60,1 1e2,45;");
  const MootArea *north = moot_find (MootArea, campaign, "north");

  g_assert_cmpstr (moot_find (MootFeature, campaign, "river-1")->shape, ==,
                   "0,40 50,-3;60,1 100,45");
  g_assert_cmpint (north->terrain, ==, MOOT_LAND_FOREST);
  g_assert_cmpint (north->x, ==, 50);
  g_assert_cmpint (north->y, ==, 20);
  g_assert_cmpint (moot_find (MootTown, campaign, "mill")->y, ==, 60);
  g_assert_cmpint (moot_find (MootRoute, campaign, "north-south")->kind, ==, MOOT_ROUTE_PASS);
}

static void
test_templates (void)
{
  g_autoptr (MootCampaign) campaign = load ("<halt/>", "<set-status label='Worn out'/>");
  const MootTemplate *drill = moot_find (MootTemplate, campaign, "drill");

  g_assert_cmpstr (drill->text, ==, "{force} drills");
  g_assert_cmpstr (drill->rung, ==, "strong");
  g_assert_cmpstr (drill->effects, ==,
                   "change-rating movement=+1 duration=2\nset-status label=\"Worn out\"");
}

static void
test_own_scenarios (void)
{
  g_autofree char *text = scenario_text ("Kraków", "Ours");
  g_autofree char *ours = write_data_file ("warmoot/scenarios/a club.xml", text, -1);
  g_autofree char *same = write_data_file ("warmoot/scenarios/poland-1241.xml", text, -1);
  g_autofree char *notes = write_data_file ("warmoot/scenarios/notes.txt", "", -1);
  g_auto (GStrv) ids = moot_scenario_list ();
  g_autoptr (MootCampaign) club = moot_scenario_load ("a club", NULL);
  g_autoptr (MootCampaign) poland = moot_scenario_load ("poland-1241", NULL);

  g_assert_cmpstr (ids[g_strv_length (ids) - 1], ==, "a club");
  g_assert_cmpstr (moot_campaign_info (club)->scenario, ==, "a club");
  g_assert_cmpstr (moot_campaign_info (poland)->name, ==, "Ours");
}

static void
test_suffix_in_capitals (void)
{
  g_autofree char *text = scenario_text ("Kraków", "Ours");
  g_autofree char *path = write_data_file ("v1.2 Vale.XML", text, -1);
  g_autoptr (MootCampaign) vale = moot_scenario_load (path, NULL);

  g_assert_cmpstr (moot_campaign_info (vale)->scenario, ==, "v1.2 Vale");
}

static void
test_unknown_scenario (void)
{
  g_autoptr (GError) misspelt = NULL;
  g_autoptr (GError) missing = NULL;

  g_assert_null (moot_scenario_load ("poland", &misspelt));
  g_assert_nonnull (strstr (misspelt->message, "Did you mean “poland-1241”?"));
  g_assert_null (moot_scenario_load ("absent.xml", &missing));
  g_assert_cmpstr (missing->message, ==, "There is no file “absent.xml”");
}

/* Writes Ritter's tables with camels in place of elephants. Returns: (transfer full): the text */
static char *
write_house_rules (const char *name)
{
  g_autofree char *usual = moot_rule_tables_read ("ritter", NULL);
  GString *xml = g_string_new (usual);

  g_assert_cmpuint (g_string_replace (xml, "elephant", "camel", 0), >, 0);
  g_free (write_data_file (name, xml->str, -1));
  return g_string_free (xml, FALSE);
}

static void
test_scenarios_house_rules (void)
{
  g_autofree char *xml = write_house_rules ("house.xml");
  g_autoptr (MootCampaign) campaign =
      load ("'cavalry'/></force></side>", "'camel'/></force></side><tables file='house.xml'/>");

  g_assert_cmpstr (moot_find (MootRuleTable, campaign, "ritter")->xml, ==, xml);
  g_assert_cmpstr (moot_find (MootStand, campaign, "horde-1")->type, ==, "camel");
}

static void
test_users_house_rules (void)
{
  g_autofree char *xml = write_house_rules ("warmoot/rules/ritter.xml");
  g_autoptr (MootCampaign) campaign = load ("cavalry", "camel");
  g_autoptr (MootRules) rules = moot_rule_tables_load ("ritter", NULL);

  g_assert_cmpstr (moot_find (MootRuleTable, campaign, "ritter")->xml, ==, xml);
  g_assert_cmpint (moot_rules_find_type (rules, "camel", NULL), >=, 0);
}

static void
test_broken_house_rules (void)
{
  g_autofree char *path = write_data_file ("warmoot/rules/ritter.xml", "\n<chess/>", -1);
  g_autoptr (GError) error = NULL;

  g_assert_null (moot_rule_tables_read ("ritter", &error));
  assert_blames (error, path, 2, "wrong kind of file");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/scenario/forces-belong-to-what-encloses-them", test_forces);
  g_test_add_func ("/scenario/settings-reach-the-campaign", test_settings);
  g_test_add_func ("/scenario/prose-is-unwrapped", test_prose);
  g_test_add_func ("/scenario/shapes-are-tidied-and-give-places", test_map);
  g_test_add_func ("/scenario/effects-become-commands", test_templates);
  g_test_add_func ("/scenario/the-users-own-are-offered", test_own_scenarios);
  g_test_add_func ("/scenario/suffix-in-capitals", test_suffix_in_capitals);
  g_test_add_func ("/scenario/an-unknown-one-is-named", test_unknown_scenario);
  g_test_add_func ("/rule-tables/a-scenario-may-bring-its-own", test_scenarios_house_rules);
  g_test_add_func ("/rule-tables/the-users-own-come-first", test_users_house_rules);
  g_test_add_func ("/rule-tables/broken-ones-are-named", test_broken_house_rules);
  return g_test_run ();
}
