/* The subcommands that change a campaign. */
#include <glib/gi18n.h>

#include "autoplay/autoplay.h"
#include "base/text.h"
#include "campaign/verbs.h"
#include "cli/cli.h"
#include "game/keeping.h"
#include "game/script.h"

static JsonArray *
rolls_json (const GPtrArray *rolls)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < rolls->len; i++)
    {
      const MootRoll *roll = rolls->pdata[i];
      JsonObject *entry = json_object_new ();

      json_object_set_int_member (entry, "sides", roll->sides);
      json_object_set_int_member (entry, "face", roll->face);
      json_object_set_string_member (entry, "why", roll->why);
      json_array_add_object_element (list, entry);
    }
  return list;
}

static JsonObject *
step_json (int number, const MootCommand *command)
{
  JsonObject *entry = json_object_new ();
  g_autofree char *text = command != NULL ? moot_command_print (command) : NULL;

  json_object_set_int_member (entry, "step", number);
  json_object_set_string_member (entry, "command", text);
  return entry;
}

/* The game announces a step only once it is committed. */
static void
tell_step (MootGame *game, const MootStep *step, gpointer data)
{
  const MootCliRequest *request = data;

  if (step == NULL)
    return;
  for (guint i = 0; i < step->warnings->len; i++)
    moot_cli_complain (_ ("Warning: %s"), (const char *) step->warnings->pdata[i]);
  /* The backup that a turn begins with may have found it. */
  if (step->warnings->len > 0 && moot_game_damage (game) != NULL)
    {
      g_autofree char *advice = moot_cli_backup_advice (moot_game_path (game));

      if (advice != NULL)
        moot_cli_complain ("%s", advice);
    }
  for (guint i = 0; !request->json && i < step->lines->len; i++)
    moot_cli_say ("%s", (const char *) step->lines->pdata[i]);
  if (!request->json)
    return;

  JsonObject *entry = step_json (step->number, step->command);

  json_object_set_string_member (entry, "subject", step->subject);
  json_object_set_array_member (entry, "lines", moot_cli_strings (step->lines));
  json_object_set_array_member (entry, "warnings", moot_cli_strings (step->warnings));
  json_object_set_array_member (entry, "rolls", rolls_json (step->rolls));
  moot_cli_say_object (entry);
}

typedef struct
{
  MootGame *game;
  MootDice *dice; /* (nullable): those not yet used */
} Table;

static gboolean
run_line (const char *line, gpointer data, GError **error)
{
  const Table *table = data;
  g_autoptr (MootStep) step = moot_game_do_line (table->game, line, table->dice, error);

  return step != NULL;
}

gboolean
moot_cli_do (const MootCliRequest *request, GError **error)
{
  g_autoptr (GArray) faces = moot_dice_parse (request->dice != NULL ? request->dice : "", error);
  g_autoptr (MootGame) game = faces != NULL ? moot_game_open (request->words[0], error) : NULL;

  if (game == NULL)
    return FALSE;

  MootDice dice = { (const int *) faces->data, faces->len };
  Table table = { game, request->dice != NULL ? &dice : NULL };
  g_autofree char *line = moot_cli_join_words ((const char *const *) request->words + 1);

  g_signal_connect (game, "changed", G_CALLBACK (tell_step), (gpointer) request);
  g_signal_connect (game, "changed", G_CALLBACK (moot_cli_tend_clock), NULL);
  if (!(request->words[1] != NULL ? run_line (line, &table, error)
                                  : moot_cli_read_lines (run_line, &table, error)))
    return FALSE;
  if (dice.n_faces > 0)
    moot_cli_complain (ngettext ("Warning: %u die was not needed",
                                 "Warning: %u dice were not needed", dice.n_faces),
                       dice.n_faces);
  return TRUE;
}

static gboolean
travel (const MootCliRequest *request, gboolean back, GError **error)
{
  g_autoptr (MootGame) game = moot_game_open (request->words[0], error);

  if (game == NULL || !(back ? moot_game_undo (game, error) : moot_game_redo (game, error)))
    return FALSE;

  const int number = moot_game_head (game) + (back ? 1 : 0);
  g_autoptr (MootCommand) command = moot_game_step_command (game, number);
  g_autoptr (JsonObject) entry = step_json (number, command);

  if (request->json)
    moot_cli_say_object (g_steal_pointer (&entry));
  else
    moot_cli_say (back ? _ ("Undid step %d: %s") : _ ("Redid step %d: %s"), number,
                  json_object_get_string_member_with_default (entry, "command", ""));
  return TRUE;
}

gboolean
moot_cli_undo (const MootCliRequest *request, GError **error)
{
  return travel (request, TRUE, error);
}

gboolean
moot_cli_redo (const MootCliRequest *request, GError **error)
{
  return travel (request, FALSE, error);
}

/* With --json it prints only how the campaign ended, as `show` would. */
gboolean
moot_cli_autoplay (const MootCliRequest *request, GError **error)
{
  const int ai = request->player != NULL ? moot_names_parse (moot_ai_names, request->player,
                                                             _ ("computer player"), error)
                                         : MOOT_AI_CAPTAIN;
  g_autoptr (MootGame) game = ai >= 0 ? moot_game_open (request->words[0], error) : NULL;

  if (game == NULL)
    return FALSE;
  if (!request->json)
    g_signal_connect (game, "changed", G_CALLBACK (tell_step), (gpointer) request);
  if (!moot_autoplay (game, ai, error))
    return FALSE;

  g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);

  if (request->json)
    moot_cli_say_object (moot_cli_view_json (view));
  return TRUE;
}

gboolean
moot_cli_solo (const MootCliRequest *request, GError **error)
{
  g_autoptr (MootGame) game = moot_game_open (request->words[0], error);

  if (game == NULL)
    return FALSE;
  g_signal_connect (game, "changed", G_CALLBACK (tell_step), (gpointer) request);
  return moot_autoplay_seats (game, error);
}

gboolean
moot_cli_commands (const MootCliRequest *request, GError **error)
{
  g_autoptr (GPtrArray) verbs = moot_game_verbs ();
  g_autoptr (JsonArray) list = json_array_new ();

  for (guint i = 0; i < verbs->len; i++)
    {
      const MootVerb *verb = verbs->pdata[i];
      g_autoptr (GString) usage = g_string_new (verb->name);
      JsonObject *entry = json_object_new ();

      for (const MootParam *param = verb->params; param->name != NULL; param++)
        g_string_append_printf (usage, param->required ? " %s=" : " [%s=]", param->name);
      json_object_set_string_member (entry, "name", verb->name);
      json_object_set_string_member (entry, "usage", usage->str);
      json_object_set_boolean_member (entry, "effect", (verb->flags & MOOT_VERB_EFFECT) != 0);
      json_array_add_object_element (list, entry);
      if (!request->json)
        moot_cli_say ("%s\n    %s", usage->str, _ (verb->label));
    }
  if (request->json)
    moot_cli_say_array (g_steal_pointer (&list));
  return TRUE;
}
