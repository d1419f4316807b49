#include "game/example.h"

#include <gio/gio.h>

#include "content/scenario/scenario.h"
#include "content/translation.h"
#include "game/script.h"

#define SCRIPT "/org/warmoot/Warmoot/examples/" MOOT_EXAMPLE_SCENARIO ".commands"
#define DICE "--dice "
#define SEED 1241
#define STOP_LINE "# The example on the start page stops here."

/* Returns: (transfer full) (nullable) */
static MootStep *
play_line (MootGame *game, const char *line, GError **error)
{
  const char *verb = g_str_has_prefix (line, DICE) ? strchr (line + strlen (DICE), ' ') + 1 : line;
  g_autoptr (MootCommand) command = moot_command_parse (verb, error);

  if (command == NULL)
    return NULL;
  moot_translate_command (command);

  g_autofree char *text = moot_command_print (command);
  g_autofree char *translated = g_strdup_printf ("%.*s%s", (int) (verb - line), line, text);

  return moot_game_do_line (game, translated, NULL, error);
}

MootGame *
moot_game_create_example (const char *path, MootExample example, GError **error)
{
  g_autoptr (GBytes) script = g_resources_lookup_data (SCRIPT, 0, error);
  g_autoptr (MootCampaign) scenario =
      script != NULL ? moot_scenario_load (MOOT_EXAMPLE_SCENARIO, error) : NULL;
  g_autoptr (MootGame) game =
      scenario != NULL ? moot_game_create (path, scenario, SEED, error) : NULL;

  if (game == NULL)
    return NULL;

  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (script, NULL), "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      if (example == MOOT_EXAMPLE_IN_PROGRESS && g_str_equal (lines[i], STOP_LINE))
        break;
      if (*lines[i] == '\0' || *lines[i] == '#')
        continue;

      g_autoptr (MootStep) step = play_line (game, lines[i], error);

      if (step == NULL)
        return NULL;
    }
  return g_steal_pointer (&game);
}
