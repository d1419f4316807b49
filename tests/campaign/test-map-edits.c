/* Long runs of map verbs, chosen at random. Whatever they do, it undoes, and can be saved. */
#include "../support/game.h"
#include "../support/home.h"
#include "campaign/integrity.h"
#include "campaign/verbs.h"
#include "content/scenario/scenario.h"

#define STEPS 70

static void
set_random_rows (MootCommand *command, const MootParam *param, const MootCampaign *campaign,
                 GRand *rand)
{
  const int count = (int) moot_campaign_count (campaign, param->table);
  /* These two take away all that they are not given. */
  const gboolean most =
      g_str_equal (moot_command_verb (command), "crop") || param->table == MOOT_TABLE_TOWN;
  const int wanted = param->type == MOOT_PARAM_REF ? 1 : most ? count - 1 : 2;
  const int first = g_rand_int_range (rand, 0, MAX (count, 1));
  g_autoptr (GString) ids = g_string_new (NULL);

  for (int i = 0; i < MIN (wanted, count); i++)
    g_string_append_printf (ids, i > 0 ? ",%s" : "%s",
                            moot_campaign_at (campaign, param->table, (first + i) % count)->id);
  moot_command_set (command, param->name, ids->str);
}

static int
random_number (const char *name, const MootCampaign *campaign, gboolean cropping, GRand *rand)
{
  const MootInfo *info = moot_campaign_info (campaign);
  const int side =
      g_str_equal (name, "x") || g_str_equal (name, "width") ? info->map_width : info->map_height;

  if (g_str_equal (name, "size"))
    return g_rand_int_range (rand, 1, 4);
  if (g_str_equal (name, "count"))
    return (int) moot_campaign_count (campaign, MOOT_TABLE_AREA) - 2;
  if (strlen (name) > 1)
    return g_rand_int_range (rand, side * 3 / 4, side);
  return g_rand_int_range (rand, -10, cropping ? side / 5 : side + 10);
}

/* It may well cross itself, and the map's edge. */
static char *
random_shape (const MootCampaign *campaign, GRand *rand)
{
  GString *shape = g_string_new (NULL);
  const int x = random_number ("x", campaign, FALSE, rand);
  const int y = random_number ("y", campaign, FALSE, rand);

  for (int left = g_rand_int_range (rand, 3, 7); left > 0; left--)
    {
      g_string_append_printf (shape, "%d,", x + g_rand_int_range (rand, -150, 150));
      g_string_append_printf (shape, "%d ", y + g_rand_int_range (rand, -150, 150));
    }
  return g_string_free (shape, FALSE);
}

static MootCommand *
random_command (const MootVerb *verb, const MootCampaign *campaign, GRand *rand)
{
  MootCommand *command = moot_command_new (verb->name, NULL);
  const gboolean cropping = g_str_equal (verb->name, "crop"), by_areas = g_rand_boolean (rand);

  for (const MootParam *param = verb->params; param->name != NULL; param++)
    {
      g_autofree char *shape = random_shape (campaign, rand);

      if (cropping ? (param->type == MOOT_PARAM_REFS) != by_areas
                   : !param->required && param->type != MOOT_PARAM_INT && g_rand_boolean (rand))
        continue;
      if (param->type == MOOT_PARAM_REF || param->type == MOOT_PARAM_REFS)
        set_random_rows (command, param, campaign, rand);
      else if (param->type == MOOT_PARAM_INT)
        moot_command_set_int (command, param->name,
                              random_number (param->name, campaign, cropping, rand));
      else if (param->type == MOOT_PARAM_ENUM)
        moot_command_set (
            command, param->name,
            param->names[g_rand_int_range (rand, 0, (int) g_strv_length ((GStrv) param->names))]);
      else
        moot_command_set (command, param->name,
                          g_str_equal (param->name, "shape") ? shape : "<Ås & 北>");
    }
  return command;
}

static void
assert_can_be_saved (const MootCampaign *campaign)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = moot_scenario_write (campaign, &error);
  g_autoptr (MootCampaign) read =
      xml != NULL ? moot_scenario_read (xml, "saved.xml", &error) : NULL;

  g_assert_no_error (error);
  g_assert_true (moot_campaign_check (campaign, NULL));
  for (MootTableId table = MOOT_TABLE_AREA; table <= MOOT_TABLE_TOWN; table++)
    g_assert_cmpuint (moot_campaign_count (read, table), ==, moot_campaign_count (campaign, table));
  MOOT_FOR_EACH (MootArea, area, campaign)
    for (const MootColumn *column = moot_table (MOOT_TABLE_AREA)->columns; column->name; column++)
      g_assert_true (
          moot_row_same (&area->row, &moot_find (MootArea, read, area->row.id)->row, column));
}

/* Returns: whether it was done */
static gboolean
try_verb (TestGame *test, const MootVerb *verb, GRand *rand)
{
  g_autoptr (MootView) view = moot_game_view (test->game, MOOT_UMPIRE);
  g_autoptr (MootCommand) command = random_command (verb, moot_view_campaign (view), rand);
  g_autofree char *text = moot_command_print (command);
  g_autofree char *before = test_dump (test, MOOT_UMPIRE);

  g_test_message ("%s", text);

  g_autoptr (MootStep) step = moot_game_do (test->game, command, NULL, NULL);
  g_autofree char *after = test_dump (test, MOOT_UMPIRE);

  g_assert_true (step == NULL || moot_game_undo (test->game, NULL));

  g_autofree char *undone = test_dump (test, MOOT_UMPIRE);

  g_assert_cmpstr (undone, ==, before);
  if (step == NULL)
    return FALSE;
  g_assert_cmpuint (step->lines->len, >, 0);
  g_assert_null (strchr (step->lines->pdata[0], '{'));
  g_assert_true (moot_game_redo (test->game, NULL));

  g_autofree char *redone = test_dump (test, MOOT_UMPIRE);
  g_autoptr (MootView) now = moot_game_view (test->game, MOOT_UMPIRE);

  g_assert_cmpstr (redone, ==, after);
  g_assert_cmpuint (moot_campaign_count (moot_view_campaign (now), MOOT_TABLE_STAND), ==,
                    moot_campaign_count (moot_view_campaign (view), MOOT_TABLE_STAND));
  assert_can_be_saved (moot_view_campaign (now));
  return TRUE;
}

static void
test_any_run_of_verbs_undoes_and_saves (void)
{
  static const char *const scenarios[] = { NULL, "pyrrhus-280", NULL, "poland-1241" };
  g_autoptr (GPtrArray) verbs = moot_verbs_list (NULL);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  for (guint i = verbs->len; i-- > 0;)
    if (!(((const MootVerb *) verbs->pdata[i])->flags & MOOT_VERB_MAP))
      g_ptr_array_remove_index (verbs, i);
  for (guint run = 0; run < (g_test_thorough () ? 100 : G_N_ELEMENTS (scenarios)); run++)
    {
      g_autoptr (TestGame) t = test_game_new (scenarios[run % G_N_ELEMENTS (scenarios)], 1);
      g_autoptr (GRand) rand = g_rand_new_with_seed (run);

      for (int step = 0; step < STEPS; step++)
        {
          const gboolean grow = step % 3 == 0;
          const MootVerb *verb = grow ? moot_verb_find ("place-area", NULL, NULL)
                                      : verbs->pdata[g_rand_int_range (rand, 0, (int) verbs->len)];

          if (try_verb (t, verb, rand))
            g_hash_table_add (done, (gpointer) verb);
        }
    }
  g_assert_cmpuint (g_hash_table_size (done), ==, verbs->len);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("map-edits", any_run_of_verbs_undoes_and_saves);
  return g_test_run ();
}
