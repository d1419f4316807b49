/* Starting, reading and keeping campaigns. */
#include <glib/gi18n.h>

#include "cli/cli.h"
#include "content/rule-tables.h"
#include "content/scenario/scenario.h"
#include "game/history.h"
#include "game/keeping.h"

MootGame *
moot_cli_open_as (const MootCliRequest *request, MootViewer *viewer, GError **error)
{
  g_autoptr (MootGame) game = moot_game_open (request->words[0], error);
  g_autoptr (MootView) all = game != NULL ? moot_game_view (game, MOOT_UMPIRE) : NULL;
  const char *name = request->viewer != NULL ? request->viewer : "umpire";

  if (game == NULL || !moot_viewer_parse (moot_view_campaign (all), name, viewer, error))
    return NULL;
  return g_steal_pointer (&game);
}

char *
moot_cli_backup_advice (const char *path)
{
  g_autoptr (MootBackup) backup = moot_backup_find_sound (path);

  if (backup == NULL)
    return NULL;

  g_autofree char *name = g_filename_display_name (backup->path);
  g_autofree char *quoted = g_shell_quote (name);
  g_autofree char *words = g_strdup_printf (
      _ ("The last sound backup is from the start of turn %d. To go on from it:"), backup->turn);

  return g_strdup_printf ("%s\n  warmoot-cli copy %s restored" MOOT_GAME_SUFFIX, words, quoted);
}

void
moot_cli_name_backup (const char *path, GError *error)
{
  g_autofree char *advice =
      moot_backup_would_help (path, error) ? moot_cli_backup_advice (path) : NULL;
  g_autofree char *cause = g_steal_pointer (&error->message);

  error->message = g_strjoin ("\n", cause, advice, NULL);
}

static JsonObject *
scenario_json (const char *id, const MootCampaign *scenario)
{
  const MootInfo *info = moot_campaign_info (scenario);
  JsonObject *entry = json_object_new ();

  json_object_set_string_member (entry, "id", id);
  json_object_set_string_member (entry, "name", info->name);
  json_object_set_string_member (entry, "rules", info->rules);
  json_object_set_int_member (entry, "players", moot_campaign_count (scenario, MOOT_TABLE_PLAYER));
  json_object_set_int_member (entry, "turns", info->turns);
  return entry;
}

/* Quick battles are not campaigns, so only people are told of them here. One broken file of the
 * user's must not hide the rest. */
gboolean
moot_cli_scenarios (const MootCliRequest *request, GError **error)
{
  g_auto (GStrv) ids = moot_scenario_list ();
  g_autoptr (JsonArray) list = json_array_new ();

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (GError) broken = NULL;
      g_autoptr (MootCampaign) scenario = moot_scenario_load (ids[i], &broken);
      const MootInfo *info = scenario != NULL ? moot_campaign_info (scenario) : NULL;

      if (info == NULL)
        moot_cli_complain (_ ("Warning: %s"), broken->message);
      else if (!request->json)
        moot_cli_say ("%-20s %s (%s%s)", ids[i], info->name, info->rules,
                      info->quick_battle ? _ (", quick battle") : "");
      else if (!info->quick_battle)
        json_array_add_object_element (list, scenario_json (ids[i], scenario));
    }
  if (request->json)
    moot_cli_say_array (g_steal_pointer (&list));
  return TRUE;
}

static void
say_file (const MootCliRequest *request, const char *path, JsonObject *details, const char *words)
{
  g_autofree char *name = g_filename_display_name (path);

  json_object_set_string_member (details, "file", name);
  if (request->json)
    moot_cli_say_object (json_object_ref (details));
  else
    moot_cli_say ("%s: %s", name, words);
}

gboolean
moot_cli_new (const MootCliRequest *request, GError **error)
{
  int seed = g_random_int_range (0, G_MAXINT);

  if (!moot_cli_read_number (request->seed, "--seed", 0, G_MAXINT, &seed, error))
    return FALSE;

  g_autoptr (MootCampaign) scenario = moot_scenario_load (request->scenario, error);
  g_autoptr (MootGame) game =
      scenario != NULL ? moot_game_create (request->words[0], scenario, seed, error) : NULL;

  if (game == NULL)
    return FALSE;

  const MootInfo *info = moot_campaign_info (scenario);
  g_autoptr (JsonObject) details = scenario_json (info->scenario, scenario);

  json_object_set_int_member (details, "seed", seed);
  say_file (request, request->words[0], details, info->name);
  return TRUE;
}

static JsonObject *
log_line_json (const MootLogLine *line)
{
  JsonObject *entry = json_object_new ();

  json_object_set_int_member (entry, "turn", line->turn);
  json_object_set_string_member (entry, "kind", line->kind);
  json_object_set_string_member (entry, "text", line->text);
  json_object_set_boolean_member (entry, "ruling", line->ruling);
  return entry;
}

gboolean
moot_cli_log (const MootCliRequest *request, GError **error)
{
  MootViewer viewer = MOOT_PUBLIC;
  g_autoptr (MootGame) game = moot_cli_open_as (request, &viewer, error);
  g_autoptr (GPtrArray) log = game != NULL ? moot_game_log (game, viewer, error) : NULL;
  g_autoptr (JsonArray) list = json_array_new ();

  if (log == NULL)
    return FALSE;
  for (guint i = 0; i < log->len; i++)
    {
      const MootLogLine *line = log->pdata[i];

      if (request->json)
        json_array_add_object_element (list, log_line_json (line));
      else
        moot_cli_say ("%3d  %s%s", line->turn, line->text, line->ruling ? _ (" [ruling]") : "");
    }
  if (request->json)
    moot_cli_say_array (g_steal_pointer (&list));
  return TRUE;
}

gboolean
moot_cli_check (const MootCliRequest *request, GError **error)
{
  g_autoptr (MootGame) game = moot_game_open (request->words[0], error);
  g_autoptr (JsonObject) details = json_object_new ();

  if (game == NULL || !moot_game_check (game, error))
    return FALSE;
  json_object_set_boolean_member (details, "ok", TRUE);
  json_object_set_int_member (details, "step", moot_game_head (game));
  say_file (request, request->words[0], details, _ ("sound; its journal and tables agree"));
  return TRUE;
}

gboolean
moot_cli_copy (const MootCliRequest *request, GError **error)
{
  g_autoptr (MootGame) game = moot_game_open (request->words[0], error);
  g_autoptr (JsonObject) details = json_object_new ();

  if (game == NULL || !moot_game_save_copy (game, request->words[1], FALSE, error))
    return FALSE;
  say_file (request, request->words[1], details, _ ("saved"));
  return TRUE;
}

gboolean
moot_cli_rules (const MootCliRequest *request, GError **error)
{
  g_autofree char *xml = moot_rule_tables_read (request->words[0], error);

  if (xml == NULL)
    return FALSE;
  if (request->json)
    {
      JsonObject *tables = json_object_new ();

      json_object_set_string_member (tables, "xml", xml);
      moot_cli_say_object (tables);
    }
  else
    moot_cli_say ("%s", g_strchomp (xml));
  return TRUE;
}
