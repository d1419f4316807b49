/* Drafts: what is kept, what is cleared away, and where saving goes. */
#include <glib/gstdio.h>

#include "base/error.h"
#include "campaign/queries.h"
#include "content/scenario/scenario.h"
#include "game/draft.h"
#include "game/keeping.h"
#include "support/game.h"
#include "support/home.h"

static MootDraft *
begin (MootOriginKind kind, const char *source, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path =
      moot_draft_begin (&(MootOrigin){ kind, source, name }, NULL, NULL, &error);

  g_assert_no_error (error);
  return moot_draft_open (path, NULL);
}

static void
change (MootDraft *draft, const char *script)
{
  test_do (&(TestGame){ .game = moot_draft_game (draft) }, script);
}

static void
save (MootDraft *draft)
{
  g_autoptr (GError) error = NULL;

  moot_draft_save (draft, FALSE, &error);
  g_assert_no_error (error);
}

static guint
count_listed (void)
{
  g_autoptr (GPtrArray) drafts = moot_drafts_list ();

  return drafts->len;
}

static guint
count_files (const char *folder)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "warmoot", folder, NULL);
  g_autoptr (GDir) files = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (files != NULL && g_dir_read_name (files) != NULL)
    count++;
  return count;
}

static void
test_only_unsaved_work_is_kept (void)
{
  home_clear ();
  g_object_unref (begin (MOOT_ORIGIN_BLANK, NULL, NULL));
  g_assert_cmpuint (count_files ("drafts"), ==, 0);

  /* As a crash would leave it. */
  g_free (moot_draft_begin (&(MootOrigin){ MOOT_ORIGIN_BLANK }, NULL, NULL, NULL));
  g_assert_cmpuint (count_listed (), ==, 0);
  g_assert_cmpuint (count_files ("drafts"), ==, 0);

  MootDraft *draft = begin (MOOT_ORIGIN_BLANK, NULL, "The Ford");
  g_autofree char *path = g_strdup (moot_game_path (moot_draft_game (draft)));

  g_assert_cmpuint (count_listed (), ==, 0);
  change (draft, "edit table=campaign name=Ford");
  g_object_unref (draft);

  g_autoptr (GPtrArray) drafts = moot_drafts_list ();

  g_assert_cmpuint (drafts->len, ==, 1);
  g_assert_cmpstr (((MootDraftEntry *) drafts->pdata[0])->name, ==, "Ford");
  draft = moot_draft_open (path, NULL);
  save (draft);
  g_object_unref (draft);
  g_assert_cmpuint (count_files ("drafts"), ==, 0);
  g_assert_cmpuint (count_files ("scenarios"), ==, 1);
  g_assert_cmpuint (count_files ("campaigns"), ==, 0);
}

static void
test_work_outlives_its_note_and_a_discard (void)
{
  home_clear ();

  MootDraft *draft = begin (MOOT_ORIGIN_BLANK, NULL, "The Ford");
  g_autofree char *path = g_strdup (moot_game_path (moot_draft_game (draft)));
  g_autofree char *note = g_strconcat (path, ".ini", NULL);

  change (draft, "add-side");
  g_object_unref (draft);
  g_assert_cmpint (g_unlink (note), ==, 0);
  g_assert_cmpuint (count_listed (), ==, 1);
  g_assert_true (moot_draft_set_discarded (path, TRUE, NULL));
  g_assert_cmpuint (count_listed (), ==, 0);
  g_assert_true (moot_draft_set_discarded (path, FALSE, NULL));
  g_assert_cmpuint (count_listed (), ==, 1);

  g_assert_true (g_file_set_contents (note, "[Draft]\ndiscarded=1\n", -1, NULL));
  g_assert_cmpuint (count_listed (), ==, 0);
  g_assert_cmpuint (count_files ("drafts"), ==, 0);
}

static void
test_another_step_in_the_saved_ones_place_is_a_change (void)
{
  home_clear ();

  g_autoptr (MootDraft) draft = begin (MOOT_ORIGIN_BLANK, NULL, NULL);

  change (draft, "edit table=campaign turns=5");
  save (draft);
  g_assert_false (moot_draft_is_changed (draft));
  g_assert_true (moot_game_undo (moot_draft_game (draft), NULL));
  g_assert_true (moot_draft_is_changed (draft));
  g_assert_true (moot_game_redo (moot_draft_game (draft), NULL));
  g_assert_false (moot_draft_is_changed (draft));
  g_assert_true (moot_game_undo (moot_draft_game (draft), NULL));
  change (draft, "edit table=campaign turns=6");
  g_assert_true (moot_draft_is_changed (draft));
}

static void
test_saving_takes_no_other_scenarios_place (void)
{
  home_clear ();

  g_autoptr (MootDraft) first = begin (MOOT_ORIGIN_COPY, "poland-1241", "Poland 1241");
  g_autoptr (MootDraft) second = begin (MOOT_ORIGIN_BLANK, NULL, "Poland 1241");
  g_autoptr (GError) hidden = NULL;
  g_autoptr (GError) taken = NULL;

  save (first);
  save (second);
  g_assert_true (g_str_has_suffix (moot_draft_target (first), "/poland-1241-2.xml"));
  g_assert_true (g_str_has_suffix (moot_draft_target (second), "/poland-1241-3.xml"));

  g_autofree char *folder = g_path_get_dirname (moot_draft_target (first));
  g_autofree char *bundled = g_build_filename (folder, "poland-1241.xml", NULL);

  g_assert_false (moot_draft_save_as (second, bundled, TRUE, &hidden));
  g_assert_nonnull (strstr (hidden->message, "would hide"));
  g_assert_false (moot_draft_save_as (second, moot_draft_target (first), FALSE, &taken));
  g_assert_nonnull (strstr (taken->message, "already exists"));
  g_assert_cmpuint (count_files ("scenarios"), ==, 2);
}

static void
test_a_file_changed_elsewhere_is_replaced_only_on_request (void)
{
  home_clear ();

  g_autoptr (MootDraft) first = begin (MOOT_ORIGIN_BLANK, NULL, "The Ford");
  g_autoptr (GError) error = NULL;

  save (first);

  g_autoptr (MootDraft) second = begin (MOOT_ORIGIN_FILE, moot_draft_target (first), NULL);

  change (second, "edit table=campaign turns=3");
  save (second);
  change (first, "edit table=campaign turns=4");
  g_assert_false (moot_draft_save (first, FALSE, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_CONFLICT);

  g_autofree char *found = moot_draft_find (moot_draft_target (first));
  g_autoptr (MootCampaign) kept = moot_scenario_load_unfinished ("the-ford", NULL);

  g_assert_cmpstr (found, ==, moot_game_path (moot_draft_game (first)));
  g_assert_cmpint (moot_campaign_info (kept)->turns, ==, 3);
  g_assert_true (moot_draft_save (first, TRUE, NULL));

  g_autoptr (MootCampaign) replaced = moot_scenario_load_unfinished ("the-ford", NULL);

  g_assert_cmpint (moot_campaign_info (replaced)->turns, ==, 4);
}

static void
test_work_that_went_on_in_a_copy_is_still_a_draft (void)
{
  home_clear ();

  MootDraft *draft = begin (MOOT_ORIGIN_BLANK, NULL, "The Ford");
  g_autofree char *path = moot_game_suggest_path ("The Ford", NULL);

  g_assert_true (moot_game_save_copy (moot_draft_game (draft), path, FALSE, NULL));

  g_autoptr (MootGame) copy = moot_game_open (path, NULL);

  moot_draft_follow (draft, copy);
  change (draft, "edit table=campaign name=Rescued");
  g_object_unref (draft);

  g_autoptr (GPtrArray) drafts = moot_drafts_list ();

  g_assert_cmpuint (drafts->len, ==, 1);
  g_assert_cmpstr (((MootDraftEntry *) drafts->pdata[0])->name, ==, "Rescued");
  g_assert_cmpuint (count_files ("campaigns"), ==, 0);
}

static TestGame *
four_areas_new (void)
{
  TestGame *t = test_game_new_empty ();
  g_autoptr (MootCampaign) scenario = moot_scenario_new ("The Ford", NULL);

  t->game = moot_game_create (t->path, scenario, 1, NULL);
  test_do (t, "add-player side=side-1\nadd-player side=side-2");
  test_refused (t, "muster", "needs an area");
  test_do (t, "add table=area name=West x=0 y=0\nadd table=area name=Wood x=10 y=0\n"
              "add table=area name=Vale x=20 y=0\nadd table=area name=East x=30 y=0\n"
              "add table=area name=Deep x=90 y=0 terrain=sea\n"
              "add table=route from_area=west to_area=wood\nmuster");
  return t;
}

static void
test_new_players_and_sides_are_ready_to_play (void)
{
  g_autoptr (TestGame) t = four_areas_new ();

  test_do (t, "add-player side=side-1\nadd-side\nname-player player=player-3 name=Maud");
  test_expect (t, "SELECT name, leader, side, area FROM force ORDER BY position",
               "Army of Player 1,Player 1,side-1,west Army of Player 2,Player 2,side-2,east "
               "Army of Maud,Maud,side-1,wood Army of Player 4,Player 4,side-3,vale");
  test_expect (t, "SELECT count (*), sum (general) FROM stand", "48,4");
  test_expect (t, "SELECT count (DISTINCT colour), count (DISTINCT emblem) FROM side", "3,3");
  test_do (t, "dismiss side=side-1\ndismiss player=player-4");
  test_expect (t, "SELECT name FROM force", "Army of Player 2");
}

static void
test_the_order_of_arguing_and_the_usual_arguments_are_saved (void)
{
  g_autoptr (TestGame) t = four_areas_new ();

  test_do (t, "add-player side=side-1\nreorder player=player-2\nusual-templates\n"
              "place-town x=10 y=0 name=Mill\nset-deck each=5\n"
              "name-turns names=\"Spring\\n\\n Autumn \"");
  test_refused (t, "reorder player=player-2", "first already");
  test_refused (t, "reorder player=player-3 later=yes", "last already");
  test_refused (t, "usual-templates", "already");

  g_autoptr (MootView) view = moot_game_view (t->game, MOOT_UMPIRE);
  g_autoptr (TestGame) played = test_game_new_empty ();
  g_autoptr (MootCampaign) proof = moot_draft_proof (moot_view_campaign (view), NULL);

  played->game = moot_game_create (played->path, proof, 1, NULL);
  test_expect (played, "SELECT id FROM player ORDER BY position", "player-2 player-1 player-3");
  test_expect (t, "SELECT cards FROM town", "5");
  test_expect (played, "SELECT cards FROM town", "5");
  test_expect (played, "SELECT turn, name FROM turn_name ORDER BY turn", "1,Spring 3,Autumn");
  g_assert_cmpuint (moot_campaign_count (proof, MOOT_TABLE_TEMPLATE), ==, 8);
  MOOT_FOR_EACH (MootTemplate, ready, proof)
    {
      g_autofree char *line = g_strdup_printf ("%s force=force-1", ready->effects);

      test_do (played, line);
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("draft", only_unsaved_work_is_kept);
  TEST_ADD ("draft", work_outlives_its_note_and_a_discard);
  TEST_ADD ("draft", another_step_in_the_saved_ones_place_is_a_change);
  TEST_ADD ("draft", saving_takes_no_other_scenarios_place);
  TEST_ADD ("draft", a_file_changed_elsewhere_is_replaced_only_on_request);
  TEST_ADD ("draft", work_that_went_on_in_a_copy_is_still_a_draft);
  TEST_ADD ("casting", new_players_and_sides_are_ready_to_play);
  TEST_ADD ("casting", the_order_of_arguing_and_the_usual_arguments_are_saved);
  return g_test_run ();
}
