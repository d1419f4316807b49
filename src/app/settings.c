#include "config.h"

#include "app/settings.h"

#define MOST_RECENT 5

/* The schema in @path, which is relative to the program's own folder, or NULL. */
static GSettingsSchema *
schema_near_program (const char *path)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *here = g_path_get_dirname (program != NULL ? program : ".");
  g_autofree char *folder = g_build_filename (here, path, NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, MOOT_APP_ID, FALSE) : NULL;
}

/* GLib searches neither a build folder nor a prefix such as /opt/warmoot, and would abort. */
GSettings *
moot_settings_new (void)
{
  g_autoptr (GSettingsSchema) schema = schema_near_program ("../../schemas");

  if (schema == NULL)
    schema = schema_near_program ("../share/glib-2.0/schemas");
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (MOOT_APP_ID);
}

GStrv
moot_recent_campaigns (void)
{
  g_autoptr (GSettings) settings = moot_settings_new ();
  g_auto (GStrv) uris = g_settings_get_strv (settings, "recent-campaigns");
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autofree char *path = g_filename_from_uri (*uri, NULL, NULL);

      if (path != NULL)
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

static void
rewrite_recent (const char *path, gboolean first)
{
  g_autoptr (GSettings) settings = moot_settings_new ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old = g_settings_get_strv (settings, "recent-campaigns");
  const char *uris[MOST_RECENT + 1] = { NULL };
  int count = 0;

  if (first)
    uris[count++] = uri;
  for (char **other = old; *other != NULL && count < MOST_RECENT; other++)
    if (!g_str_equal (*other, uri))
      uris[count++] = *other;
  g_settings_set_strv (settings, "recent-campaigns", uris);
}

void
moot_remember_campaign (const char *path)
{
  rewrite_recent (path, TRUE);
}

void
moot_forget_campaign (const char *path)
{
  rewrite_recent (path, FALSE);
}
