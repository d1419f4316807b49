#include "content/translation.h"

#include <glib/gi18n.h>

#include "base/text.h"

/* po/its/scenario.its and po/bundled.py extract the texts under the same context. */
#define CONTEXT "scenario"

/* The columns and parameters that hold words, and those that hold a command on each line. */
static const char *const worded[] = { "name",    "summary", "description", "credit", "brief",
                                      "role",    "leader",  "text",        "label",  "result",
                                      "reasons", "trigger", NULL };
static const char *const scripted[] = { "effect", "effects", NULL };

const char *
moot_translate_text (const char *text)
{
  return g_dpgettext2 (NULL, CONTEXT, text);
}

static char *
translate_lines (const char *commands)
{
  g_auto (GStrv) lines = g_strsplit (commands, "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autoptr (MootCommand) command = moot_command_parse (*line, NULL);

      /* Whoever runs a broken line reports it. */
      if (command == NULL)
        continue;
      moot_translate_command (command);
      g_free (*line);
      *line = moot_command_print (command);
    }
  return g_strjoinv ("\n", lines);
}

/* Returns: (transfer full) (nullable): NULL if there is nothing to translate */
static char *
translate_value (const char *key, const char *value)
{
  if (moot_text_is_blank (value))
    return NULL;
  if (g_strv_contains (scripted, key))
    return translate_lines (value);
  return g_strv_contains (worded, key) ? g_strdup (moot_translate_text (value)) : NULL;
}

void
moot_translate_command (MootCommand *command)
{
  for (guint i = 0; i < moot_command_n_keys (command); i++)
    {
      g_autofree char *key = g_strdup (moot_command_key (command, i));
      g_autofree char *words = translate_value (key, moot_command_get (command, key));

      if (words != NULL)
        moot_command_set (command, key, words);
    }
}

static void
translate_row (MootTableId table, MootRow *row)
{
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    if (column->type == MOOT_COLUMN_TEXT)
      {
        char **field = &G_STRUCT_MEMBER (char *, row, column->offset);
        g_autofree char *words = translate_value (column->name, *field);

        if (words != NULL)
          moot_set_text (field, words);
      }
}

void
moot_translate_scenario (MootCampaign *scenario)
{
  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    for (guint i = 0; i < moot_campaign_count (scenario, table); i++)
      translate_row (
          table, moot_campaign_edit (scenario, table, moot_campaign_at (scenario, table, i)->id));
}
