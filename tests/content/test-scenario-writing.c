/* A campaign written as a scenario reads back the same, and its problems are found. */
#include <glib/gstdio.h>

#include "../support/home.h"
#include "base/sight.h"
#include "base/text.h"
#include "campaign/changes.h"
#include "campaign/livery.h"
#include "campaign/queries.h"
#include "content/scenario/problems.h"
#include "scenario-text.h"

static MootCampaign *
load (const char *id)
{
  g_autoptr (GError) error = NULL;
  MootCampaign *campaign = moot_scenario_load (id, &error);

  g_assert_no_error (error);
  return campaign;
}

static MootCampaign *
rewrite (const MootCampaign *campaign)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = moot_scenario_write (campaign, &error);

  g_assert_no_error (error);

  MootCampaign *again = moot_scenario_read (bytes, moot_campaign_info (campaign)->scenario, &error);

  g_assert_no_error (error);
  return again;
}

static void
assert_survives (const MootCampaign *campaign)
{
  g_autoptr (MootCampaign) again = rewrite (campaign);
  g_autoptr (MootChanges) changes = moot_changes_between (campaign, again);
  g_autofree char *listed = moot_changes_print (changes);

  g_assert_cmpstr (listed, ==, "[]");
}

/* Returns: (transfer full): each problem on a line, with "!" before a grave one */
static char *
list_problems (const MootCampaign *campaign)
{
  g_autoptr (GPtrArray) problems = moot_scenario_problems (campaign);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const MootProblem *problem = problems->pdata[i];

      g_assert_true (problem->id == NULL
                     || moot_campaign_find (campaign, problem->table, problem->id) != NULL);
      g_string_append_printf (text, "%s%s\n", problem->gravity == MOOT_PROBLEM_GRAVE ? "!" : "",
                              problem->text);
    }
  return g_string_free (text, FALSE);
}

static void
test_bundled_scenarios_survive_and_have_no_problems (void)
{
  g_auto (GStrv) ids = moot_scenario_list ();

  g_assert_cmpuint (g_strv_length (ids), >=, 10);
  for (GStrv id = ids; *id != NULL; id++)
    {
      g_autoptr (MootCampaign) campaign = load (*id);
      g_autofree char *problems = list_problems (campaign);

      assert_survives (campaign);
      g_assert_cmpstr (problems, ==, "");
    }
}

static MootRow *
edit_at (MootCampaign *campaign, MootTableId table, guint index)
{
  return moot_campaign_edit (campaign, table, moot_campaign_at (campaign, table, index)->id);
}

static void
test_text_stays_as_typed (void)
{
  g_autoptr (MootCampaign) campaign = load ("poland-1241");
  MootPlayer *player = (MootPlayer *) edit_at (campaign, MOOT_TABLE_PLAYER, 0);

  moot_set_text (&player->name, "<b>&\"Łęczyca\" 武田 ]]>");
  moot_set_text (&player->brief, "Do these:\n- burn <it>\n- run\n\nThen &amp; rest.");
  assert_survives (campaign);

  moot_set_text (&((MootSide *) edit_at (campaign, MOOT_TABLE_SIDE, 0))->name, "Page\fbreak");

  g_autoptr (MootCampaign) again = rewrite (campaign);

  g_assert_cmpstr (((const MootSide *) moot_campaign_at (again, MOOT_TABLE_SIDE, 0))->name, ==,
                   "Page break");
}

static void
test_settings_survive (void)
{
  g_autoptr (MootCampaign) campaign = load ("poland-1241");
  MootInfo *info = moot_campaign_edit_info (campaign);
  MootForce *force = (MootForce *) edit_at (campaign, MOOT_TABLE_FORCE, 0);

  info->method = MOOT_METHOD_VOTE;
  info->fail_chits = TRUE;
  info->turns = 11;
  info->card_draws = 0;
  force->hidden = TRUE;
  ((MootTown *) edit_at (campaign, MOOT_TABLE_TOWN, 0))->cards = 5;
  moot_set_text (&force->leader, NULL);
  ((MootDate *) edit_at (campaign, MOOT_TABLE_DATE, 7))->turn = 11;
  ((MootRoute *) edit_at (campaign, MOOT_TABLE_ROUTE, 0))->closed = TRUE;
  moot_edit (MootRung, campaign, "weak")->target = 6;
  moot_campaign_drop (campaign, MOOT_TABLE_RUNG, "very-weak");
  MOOT_FOR_EACH (MootTemplate, ready, campaign)
    moot_set_text (&moot_edit (MootTemplate, campaign, ready->row.id)->rung, "weak");
  assert_survives (campaign);
}

static void
test_players_keep_their_order_across_sides (void)
{
  g_autoptr (MootCampaign) campaign = load ("poland-1241");
  MootPlayer *second = (MootPlayer *) edit_at (campaign, MOOT_TABLE_PLAYER, 1);
  MootForce *force =
      moot_edit (MootForce, campaign, moot_player_force (campaign, second->row.id)->row.id);
  const char *other = moot_campaign_at (campaign, MOOT_TABLE_SIDE, 1)->id;

  g_assert_cmpstr (second->side, !=, other);
  moot_set_text (&second->side, other);
  moot_set_text (&force->side, other);
  assert_survives (campaign);
}

static void
test_ids_that_would_name_another_viewer_are_changed (void)
{
  g_autoptr (MootCampaign) campaign = load ("poland-1241");
  const char *taken = moot_campaign_at (campaign, MOOT_TABLE_SIDE, 0)->id;
  MootPlayer *player = moot_add (MootPlayer, campaign, taken);

  moot_add (MootSide, campaign, "public")->name = g_strdup ("Public");
  player->name = g_strdup ("Namesake");
  player->side = g_strdup ("public");
  moot_set_text (&((MootTown *) edit_at (campaign, MOOT_TABLE_TOWN, 0))->owner, "public");

  g_autoptr (MootCampaign) again = rewrite (campaign);
  const MootTown *town = (const MootTown *) moot_campaign_at (again, MOOT_TABLE_TOWN, 0);
  const MootPlayer *read = (const MootPlayer *) moot_campaign_at (again, MOOT_TABLE_PLAYER, 6);

  g_assert_cmpstr (moot_campaign_title (again, MOOT_TABLE_SIDE, town->owner), ==, "Public");
  g_assert_cmpstr (read->side, ==, town->owner);
  g_assert_cmpstr (read->row.id, !=, taken);
}

static void
test_house_rules_travel_inside_the_file (void)
{
  g_autoptr (MootCampaign) campaign = load ("poland-1241");
  MootRuleTable *own = moot_edit (MootRuleTable, campaign, "ritter");
  g_autoptr (GString) xml = g_string_new (own->xml);

  g_assert_cmpuint (g_string_replace (xml, "Blades kill pikes", "Swords &amp; pikes", 1), ==, 1);
  moot_set_text (&own->xml, xml->str);

  g_autoptr (MootCampaign) again = rewrite (campaign);

  g_assert_nonnull (strstr (moot_find (MootRuleTable, again, "ritter")->xml, "Swords &amp; pikes"));
  assert_survives (again);

  g_autoptr (GBytes) bytes = moot_scenario_write (again, NULL);
  g_autoptr (GString) file =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GError) error = NULL;
  int line = 1;

  g_string_replace (file, "attacker=\"gunpowder\"", "attacker=\"gunpouder\"", 1);
  for (const char *c = strstr (file->str, "gunpouder"); c > file->str; c--)
    line += *c == '\n';

  g_autoptr (GBytes) spoilt = g_bytes_new (file->str, file->len);

  g_assert_null (moot_scenario_read (spoilt, "ours.xml", &error));
  assert_blames (error, "ours.xml", line, "Did you mean “gunpowder”?");
}

static void
test_an_unfinished_scenario_is_saved_but_not_played (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootCampaign) blank = moot_scenario_new ("Ours", &error);
  g_autofree char *path = write_data_file ("ours.xml", "", 0);
  g_autofree char *problems = list_problems (blank);

  g_assert_cmpstr (
      problems, ==,
      "!The map has no areas.\nThe side “Reds” has no player.\nThe side “Blues” has no player.\n");
  g_assert_true (moot_scenario_save (blank, path, &error));

  g_autoptr (MootCampaign) again = moot_scenario_load_unfinished (path, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (moot_campaign_info (again)->name, ==, "Ours");
  g_assert_null (moot_scenario_load (path, &error));
  g_assert_nonnull (strstr (error->message, "at least one <area>"));
}

static void
test_a_failed_save_leaves_the_old_file (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootCampaign) campaign = load ("poland-1241");
  g_autofree char *path = write_data_file ("ours.xml", "old", 3);
  g_autofree char *kept = NULL;

  moot_set_text (&((MootTemplate *) edit_at (campaign, MOOT_TABLE_TEMPLATE, 0))->effects,
                 "explode");
  g_assert_false (moot_scenario_save (campaign, path, &error));
  g_assert_nonnull (strstr (error->message, "explode"));
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "old");
}

static void
test_problems_name_their_causes (void)
{
  g_autoptr (MootCampaign) campaign = load ("poland-1241");
  MootForce *force = (MootForce *) edit_at (campaign, MOOT_TABLE_FORCE, 0);
  MootTemplate *ready = (MootTemplate *) edit_at (campaign, MOOT_TABLE_TEMPLATE, 0);

  moot_add (MootArea, campaign, "thule")->name = g_strdup ("Thule");
  moot_set_text (&moot_edit (MootPlayer, campaign, force->player)->name, "Khan");
  moot_set_text (&force->player, NULL);
  moot_set_text (&force->name, "Ghosts");
  MOOT_FOR_EACH (MootStand, stand, campaign)
    if (g_str_equal (stand->force, force->row.id))
      moot_campaign_drop (campaign, MOOT_TABLE_STAND, stand->row.id);
  moot_set_text (&ready->text, "Away");
  moot_set_text (&ready->effects, "move area=atlantis");

  g_autofree char *problems = list_problems (campaign);

  g_assert_cmpstr (problems, ==,
                   "!The force “Ghosts” has no stands.\n"
                   "!The ready argument “Away” names an area or a side that is gone.\n"
                   "Thule cannot be reached from the rest of the map.\n"
                   "Khan has no force.\n");
}

static void
test_sides_must_differ_to_the_colour_blind (void)
{
  g_autoptr (MootCampaign) campaign = load ("poland-1241");

  /* A green that is the Poles' red to someone without green cones. */
  moot_set_text (&moot_edit (MootSide, campaign, "mongols")->colour, "#4d7a28");

  g_autofree char *problems = list_problems (campaign);

  g_assert_cmpstr (problems, ==,
                   "Some players could not tell the colours of “Mongols” and “Poles” apart.\n");
}

static void
test_new_sides_differ_to_the_colour_blind (void)
{
  for (int i = 0; i < MOOT_N_LIVERIES; i++)
    for (int j = 0; j < MOOT_N_LIVERIES; j++)
      g_assert_cmpint (moot_colours_differ (moot_liveries[i].colour, moot_liveries[j].colour), ==,
                       i != j);
}

static void
test_many_islands_are_counted (void)
{
  g_autoptr (MootCampaign) campaign = load ("poland-1241");

  for (int i = 0; i < 12; i++)
    moot_add_numbered (MootArea, campaign, "isle")->name = g_strdup ("Isle");

  g_autofree char *problems = list_problems (campaign);

  g_assert_true (g_str_has_suffix (problems, "map.\n7 more areas cannot be reached.\n"));
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/writing/bundled", test_bundled_scenarios_survive_and_have_no_problems);
  g_test_add_func ("/writing/text", test_text_stays_as_typed);
  g_test_add_func ("/writing/settings", test_settings_survive);
  g_test_add_func ("/writing/order", test_players_keep_their_order_across_sides);
  g_test_add_func ("/writing/viewers", test_ids_that_would_name_another_viewer_are_changed);
  g_test_add_func ("/writing/house-rules", test_house_rules_travel_inside_the_file);
  g_test_add_func ("/writing/unfinished", test_an_unfinished_scenario_is_saved_but_not_played);
  g_test_add_func ("/writing/failed-save", test_a_failed_save_leaves_the_old_file);
  g_test_add_func ("/problems/causes", test_problems_name_their_causes);
  g_test_add_func ("/problems/colours", test_sides_must_differ_to_the_colour_blind);
  g_test_add_func ("/problems/liveries", test_new_sides_differ_to_the_colour_blind);
  g_test_add_func ("/problems/islands", test_many_islands_are_counted);
  return g_test_run ();
}
