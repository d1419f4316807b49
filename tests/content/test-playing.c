/* What a scenario promises holds when it is played. */
#include "../support/home.h"
#include "autoplay/autoplay.h"
#include "campaign/queries.h"
#include "each-campaign.h"
#include "scenario-text.h"

#define MOST_SEEDS 30

static MootGame *
start (const MootCampaign *scenario, int seed)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "game.warmoot", NULL);
  g_autoptr (GError) error = NULL;

  home_clear ();
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);

  MootGame *game = moot_game_create (path, scenario, seed, &error);

  g_assert_no_error (error);
  return game;
}

static void
assert_templates_apply (const MootCampaign *scenario, const char *player, const char *force)
{
  g_autoptr (MootGame) game = start (scenario, 1);

  MOOT_FOR_EACH (MootTemplate, ready, scenario)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MootCommand) argue =
          moot_command_new ("argue", "player", player, "force", force, "template", ready->row.id,
                            "ruling", "pass", NULL);
      g_autoptr (MootStep) step = moot_game_do (game, argue, NULL, &error);

      g_assert_no_error (error);

      g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);
      g_autoptr (GPtrArray) effects =
          moot_argument_effects (moot_view_campaign (view), step->subject);

      g_assert_cmpuint (effects->len, >, 0);
      for (guint i = 0; i < effects->len; i++)
        if (((const MootEffect *) effects->pdata[i])->state != MOOT_EFFECT_APPLIED)
          g_test_fail_printf ("%s failed", ((const MootEffect *) effects->pdata[i])->command);
      g_assert_true (moot_game_undo (game, NULL));
    }
}

static void
test_every_effect (void)
{
  g_autoptr (MootCampaign) scenario = load_changed (
      "<halt/>",
      "<change-rating attacks='-1' break-point='2' duration='next-battle' cause='Mud' secret='yes'/>"
      "<add-stands type='pike' count='2'/><remove-stands type='bow' count='1'/>"
      "<set-status label='Wet' duration='until-cancelled' secret='true'/>"
      "<march area='south' forced='yes'/><halt/><move area='south'/><hide/><unhide/>"
      "<change-leader leader='Bea'/><change-side side='blues'/><disband/>",
      NULL);

  assert_templates_apply (scenario, "anna", "guard");
}

static void
test_templates (gconstpointer id)
{
  g_autoptr (MootCampaign) scenario = moot_scenario_load (id, NULL);
  const char *player = moot_campaign_at (scenario, MOOT_TABLE_PLAYER, 0)->id;

  g_assert_cmpuint (moot_campaign_count (scenario, MOOT_TABLE_TEMPLATE), >=, 12);
  assert_templates_apply (scenario, player, moot_player_force (scenario, player)->row.id);
}

static void
test_both_sides_can_win (gconstpointer id)
{
  g_autoptr (MootCampaign) scenario = moot_scenario_load (id, NULL);
  g_autoptr (GHashTable) winners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int seed = 1; seed <= MOST_SEEDS && g_hash_table_size (winners) < 2; seed++)
    {
      g_autoptr (MootGame) game = start (scenario, seed);

      g_assert_true (moot_autoplay (game, MOOT_AI_GREEDY, NULL));

      g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);
      const MootSide *winner = moot_leading_side (moot_view_campaign (view));

      if (winner != NULL)
        g_hash_table_add (winners, g_strdup (winner->row.id));
    }
  g_assert_cmpuint (g_hash_table_size (winners), ==, 2);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/scenario/every-effect-in-the-schema-applies", test_every_effect);
  add_for_each_campaign ("every-template-applies", test_templates);
  add_for_each_campaign ("both-sides-can-win", test_both_sides_can_win);
  return g_test_run ();
}
