#include "config.h"

#include "app/application.h"

#include <glib/gi18n.h>

#include "app/accessible-names.h"
#include "app/compat.h"
#include "app/desktop/desktop.h"
#include "app/settings.h"
#include "app/window.h"

struct _MootApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
  int seed; /* negative unless one was asked for */
};

G_DEFINE_FINAL_TYPE (MootApplication, moot_application, ADW_TYPE_APPLICATION)

static void
activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window == NULL)
    {
      window = GTK_WINDOW (moot_window_new (GTK_APPLICATION (application)));
      moot_window_show_start (MOOT_WINDOW (window));
    }
  gtk_window_present (window);
}

/* The window that has @path open, or else one with no game: a game in play is never pushed aside.
 */
static MootWindow *
window_for (GtkApplication *application, const char *path)
{
  MootWindow *idle = NULL;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    {
      if (!MOOT_IS_WINDOW (link->data))
        continue;
      if (g_strcmp0 (moot_window_path (link->data), path) == 0)
        return link->data;
      if (moot_window_path (link->data) == NULL)
        idle = link->data;
    }
  return idle != NULL ? idle : moot_window_new (application);
}

static gboolean
has_suffix (const char *path, const char *const *suffixes)
{
  g_autofree char *folded = g_ascii_strdown (path, -1);
  const char *dot = strrchr (folded, '.');

  return dot != NULL && g_strv_contains (suffixes, dot + 1);
}

/* A picture or another program's map can only be wanted for a new scenario. */
static void
open_file (MootWindow *window, const char *path)
{
  if (has_suffix (path, (const char *[]){ "xml", NULL }))
    moot_window_start_scenario (window, path);
  else if (has_suffix (path, (const char *[]){ "png", "jpg", "jpeg", "svg", NULL }))
    moot_window_begin_draft (window, &(MootOrigin){ MOOT_ORIGIN_PICTURE, path });
  else if (has_suffix (path, (const char *[]){ "json", "geojson", "csv", NULL })
           || g_file_test (path, G_FILE_TEST_IS_DIR))
    moot_window_begin_draft (window, &(MootOrigin){ MOOT_ORIGIN_IMPORT, path });
  else
    moot_window_open (window, path);
}

static void
open_files (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_parse_name (files[i]);
      const char *path = g_file_peek_path (files[i]) != NULL ? g_file_peek_path (files[i]) : name;
      MootWindow *window = window_for (GTK_APPLICATION (application), path);

      gtk_window_present (GTK_WINDOW (window));
      open_file (window, path);
    }
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (application)) != NULL)
    {
      moot_close_dialogs (windows->data);
      if (MOOT_IS_WINDOW (windows->data))
        moot_window_finish_typing (windows->data);
      gtk_window_destroy (windows->data);
    }
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  moot_show_about (GTK_WIDGET (gtk_application_get_active_window (application)));
}

static void
follow_style (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (!g_str_equal (style, "system"))
    scheme =
        g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", on_quit }, { "about", on_about } };
  static const char *const keys[][3] = {
    { "app.quit", "<Control>q" }, { "win.open", "<Control>o" },
    { "win.make", "<Control>n" }, { "win.show-start", "<Control>w" },
    { "win.fullscreen", "F11" },  { "win.show-help-overlay", "<Control>question" },
  };
  MootApplication *self = MOOT_APPLICATION (application);

  G_APPLICATION_CLASS (moot_application_parent_class)->startup (application);
  g_set_application_name (_ ("Warmoot"));
  gtk_window_set_default_icon_name (MOOT_APP_ID);
  moot_mend_accessible_names ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), keys[i][0], &keys[i][1]);

  self->settings = moot_settings_new ();

  g_autoptr (GAction) real_dice = g_settings_create_action (self->settings, "real-dice");

  g_action_map_add_action (G_ACTION_MAP (self), real_dice);
  g_signal_connect (self->settings, "changed::style", G_CALLBACK (follow_style), NULL);
  follow_style (self->settings);
  moot_desktop_set_up (GTK_APPLICATION (self));
}

static void
finalize (GObject *object)
{
  g_clear_object (&MOOT_APPLICATION (object)->settings);
  G_OBJECT_CLASS (moot_application_parent_class)->finalize (object);
}

static void
moot_application_class_init (MootApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  G_APPLICATION_CLASS (klass)->startup = startup;
  G_APPLICATION_CLASS (klass)->activate = activate;
  G_APPLICATION_CLASS (klass)->open = open_files;
}

static void
moot_application_init (MootApplication *self)
{
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &self->seed,
      _ ("Start new games with these dice and battlefields"), "N" },
    { NULL },
  };

  self->seed = -1;
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[CAMPAIGN]"));
  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

int
moot_application_seed (MootApplication *self)
{
  return self->seed >= 0 ? self->seed : g_random_int_range (1, G_MAXINT);
}

MootApplication *
moot_application_new (void)
{
  return g_object_new (MOOT_TYPE_APPLICATION, "application-id", MOOT_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
