/* A map to import: one file, or a TripleA map's files with a form feed after each. Whatever is
 * accepted must make a scenario that can be read back. */
#include "fuzz.h"

#include "content/import/import.h"

/* Returns: (transfer full): the path of the game's XML */
static char *
write_triplea (const char *text)
{
  static const char *const names[] = { "map/games/map.xml", "map/polygons.txt", "map/centers.txt",
                                       "map/map.properties" };
  g_auto (GStrv) parts = g_strsplit (text, "\f", G_N_ELEMENTS (names));

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *part = i < g_strv_length (parts) ? parts[i] : "";
      g_autoptr (GBytes) bytes = g_bytes_new_static (part, strlen (part));

      g_free (fuzz_write (names[i], bytes));
    }
  return g_build_filename (g_get_user_data_dir (), names[0], NULL);
}

void
fuzz_one (GBytes *input)
{
  const char *text = g_bytes_get_data (input, NULL);
  g_autofree char *path =
      strchr (text, '\f') != NULL ? write_triplea (text) : fuzz_write ("alone/map", input);
  g_autoptr (GError) error = NULL;
  g_autoptr (MootCampaign) scenario = moot_map_import (path, NULL, NULL, &error);

  if (scenario != NULL)
    fuzz_check_scenario (scenario);
  else
    fuzz_check_refusal (error);
}
