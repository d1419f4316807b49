#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/armies/quick-battle.h"
#include "app/battle/battle-view.h"
#include "app/battle/referee-dialog.h"
#include "app/campaign/page.h"
#include "app/compat.h"
#include "app/editor/editor-page.h"
#include "app/parts/form.h"
#include "app/recovery.h"
#include "app/settings.h"
#include "app/start-page.h"
#include "base/error.h"
#include "campaign/queries.h"
#include "content/rule-tables.h"
#include "content/scenario/scenario.h"
#include "game/example.h"
#include "game/keeping.h"
#include "game/portal.h"

G_DEFINE_FINAL_TYPE (MootWindow, moot_window, ADW_TYPE_APPLICATION_WINDOW)

const char *
moot_window_path (MootWindow *self)
{
  return self->desk != NULL ? moot_game_path (moot_desk_game (self->desk)) : NULL;
}

static void
show_title (MootWindow *self)
{
  gtk_window_set_title (GTK_WINDOW (self),
                        moot_campaign_info (moot_desk_campaign (self->desk))->name);
}

gboolean
moot_window_finish_typing (MootWindow *self)
{
  /* In a campaign, Enter would go on to rate a half-written argument. */
  if (MOOT_IS_EDITOR_PAGE (adw_toast_overlay_get_child (self->overlay)))
    moot_forms_commit (GTK_WINDOW (self));
  moot_finish_typing (GTK_WINDOW (self));
  moot_forms_commit (NULL);
  return FALSE;
}

void
moot_window_reset (MootWindow *self, MootGame *game)
{
  g_clear_pointer (&self->waiting, moot_waiting_end);
  moot_close_dialogs (GTK_WINDOW (self));
  moot_window_finish_typing (self);
  adw_toast_overlay_set_child (self->overlay, NULL);
  if (self->desk != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->desk, self);
      moot_desk_dismiss_toast (self->desk);
    }
  g_clear_object (&self->desk);
  g_clear_object (&self->draft);
  if (game == NULL)
    return;
  self->desk = moot_desk_new (game, self->overlay);
  g_signal_connect_object (self->desk, "changed", G_CALLBACK (show_title), self, G_CONNECT_SWAPPED);
  show_title (self);
}

void
moot_window_show_page (MootWindow *self, GtkWidget *page)
{
  adw_toast_overlay_set_child (self->overlay, page);
  gtk_widget_grab_focus (page);
}

void
moot_window_show_start (MootWindow *self)
{
  moot_window_reset (self, NULL);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Warmoot"));
  adw_toast_overlay_set_child (self->overlay, moot_start_page_new ());
}

static void
remember (MootWindow *self)
{
  moot_remember_campaign (moot_window_path (self));
}

GtkWidget *
moot_window_front (MootWindow *self)
{
  if (adw_toast_overlay_get_child (self->overlay) == NULL)
    moot_window_show_start (self);
  return GTK_WIDGET (moot_front_overlay (self->overlay));
}

GtkWidget *
moot_window_play (MootWindow *self, MootGame *game)
{
  GtkWidget *page;

  moot_window_reset (self, game);
  g_settings_bind (self->settings, "real-dice", self->desk, "real-dice", G_SETTINGS_BIND_GET);
  g_signal_connect_object (self->desk, "moved", G_CALLBACK (remember), self, G_CONNECT_SWAPPED);
  remember (self);
  page = moot_campaign_page_new (self->desk);
  moot_window_show_page (self, page);
  return page;
}

/* Shows @game, or if there is none, @heading and the @error. */
static void
show_game (MootWindow *self, MootGame *game, const char *heading, const GError *error)
{
  if (game != NULL)
    moot_window_play (self, game);
  else
    moot_alert (moot_window_front (self), heading, error->message);
}

static void
open_lent (MootWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootGame) game = moot_portal_open (path, &error);

  show_game (self, game, _ ("Could Not Open the Campaign"), error);
  if (game != NULL)
    moot_alert (
        moot_window_front (self), _ ("Playing in a Copy"),
        _ ("Warmoot cannot keep a game safe in that folder, so it plays in a copy of its own. The file that you chose does not change. To hand the game on, use Save a Copy."));
}

void
moot_window_open (MootWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootGame) game = NULL;

  if (g_strcmp0 (path, moot_window_path (self)) == 0)
    return;
  if (moot_path_is_draft (path))
    {
      moot_window_open_draft (self, path);
      return;
    }
  if (moot_portal_lends (path))
    {
      open_lent (self, path);
      return;
    }
  game = moot_game_open (path, &error);
  if (game == NULL)
    moot_recovery_offer (moot_window_front (self), path, error);
  else
    show_game (self, game, NULL, NULL);
}

static MootGame *
copy_game (const char *path, GError **error)
{
  g_autoptr (MootGame) original = moot_game_open (path, error);
  g_autoptr (MootView) view = NULL;
  g_autofree char *copy = NULL;

  if (original == NULL)
    return NULL;
  view = moot_game_view (original, MOOT_PUBLIC);
  copy = moot_game_suggest_path (moot_campaign_info (moot_view_campaign (view))->name, error);
  if (copy == NULL || !moot_game_save_copy (original, copy, FALSE, error))
    return NULL;
  return moot_game_open (copy, error);
}

void
moot_window_open_copy (MootWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootGame) game = copy_game (path, &error);

  show_game (self, game, _ ("Could Not Open a Copy"), error);
}

static gboolean
run (MootGame *game, MootCommand *given, GError **error)
{
  g_autoptr (MootCommand) command = given;
  g_autoptr (MootStep) step = moot_game_do (game, command, NULL, error);

  return step != NULL;
}

/* A quick battle is between its scenario's first two forces. */
static gboolean
deploy (MootGame *game, const MootCampaign *scenario, const char *defender, GError **error)
{
  if (moot_campaign_count (scenario, MOOT_TABLE_FORCE) < 2)
    return moot_bad_input (error, _ ("A quick battle needs two forces."));
  return run (game,
              moot_command_new ("battle", "attacker",
                                moot_campaign_at (scenario, MOOT_TABLE_FORCE, 0)->id, "defender",
                                moot_campaign_at (scenario, MOOT_TABLE_FORCE, 1)->id, NULL),
              error)
         && run (game,
                 moot_command_new ("fight", "defender",
                                   moot_seat_name (g_str_equal (defender, "computer")), NULL),
                 error);
}

MootGame *
moot_window_create_game (const MootCampaign *scenario, const char *defender, int seed,
                         GError **error)
{
  g_autofree char *path = moot_game_suggest_path (moot_campaign_info (scenario)->name, error);
  g_autoptr (MootGame) game = path != NULL ? moot_game_create (path, scenario, seed, error) : NULL;

  if (game != NULL && moot_campaign_info (scenario)->quick_battle
      && !deploy (game, scenario, defender, error))
    return NULL;
  return g_steal_pointer (&game);
}

static void
start_campaign (MootWindow *self, const MootCampaign *scenario, const char *defender)
{
  const int seed = moot_application_seed (MOOT_APPLICATION (g_application_get_default ()));
  g_autoptr (GError) error = NULL;
  g_autoptr (MootGame) game = moot_window_create_game (scenario, defender, seed, &error);

  show_game (self, game, _ ("Could Not Start the Scenario"), error);
}

static void
start_game (MootWindow *self, const char *name, const char *defender)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootCampaign) scenario = moot_scenario_load (name, &error);

  if (scenario != NULL)
    start_campaign (self, scenario, defender);
  else
    show_game (self, NULL, _ ("Could Not Start the Scenario"), error);
}

void
moot_window_start_scenario (MootWindow *self, const char *scenario)
{
  start_game (self, scenario, "human");
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *scenario = NULL;
  g_autofree char *defender = NULL;

  g_variant_get (parameter, "(^ays)", &scenario, &defender);
  start_game (MOOT_WINDOW (widget), scenario, defender);
}

static void
armies_ready (const MootCampaign *scenario, const char *defender, GObject *window)
{
  start_campaign (MOOT_WINDOW (window), scenario, defender);
}

static void
on_own_armies (GtkWidget *widget, const char *action, GVariant *parameter)
{
  moot_quick_battle_present (widget, armies_ready, widget);
}

static void
on_example (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = moot_game_suggest_path (_ ("Example"), &error);
  g_autoptr (MootGame) game =
      path != NULL ? moot_game_create_example (path, MOOT_EXAMPLE_IN_PROGRESS, &error) : NULL;

  show_game (MOOT_WINDOW (widget), game, _ ("Could Not Start the Example"), error);
}

static void
on_continue (GtkWidget *widget, const char *action, GVariant *path)
{
  g_autofree char *own = g_variant_dup_bytestring (path, NULL);

  moot_window_open (MOOT_WINDOW (widget), own);
}

static void
on_show_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  moot_window_show_start (MOOT_WINDOW (widget));
}

static void
campaign_chosen (const char *path, GObject *window)
{
  moot_window_open (MOOT_WINDOW (window), path);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *unused = moot_game_suggest_path (_ ("Campaign"), NULL);
  g_autofree char *folder = unused != NULL ? g_path_get_dirname (unused) : NULL;

  moot_choose_file_to_open (widget, _ ("Open a Campaign"), _ ("Campaigns"), "warmoot", folder,
                            campaign_chosen, widget);
}

static void
scenario_chosen (const char *path, GObject *window)
{
  moot_window_start_scenario (MOOT_WINDOW (window), path);
}

static void
on_open_scenario (GtkWidget *widget, const char *action, GVariant *parameter)
{
  moot_choose_file_to_open (widget, _ ("Open a Scenario"), _ ("Scenarios"), "xml", NULL,
                            scenario_chosen, widget);
}

static void
on_referee (GtkWidget *widget, const char *action, GVariant *rule_set)
{
  g_autoptr (GError) error = NULL;
  MootRules *rules = moot_rule_tables_load (g_variant_get_string (rule_set, NULL), &error);

  if (rules == NULL)
    {
      moot_alert (widget, _ ("Could Not Read the Rules"), error->message);
      return;
    }
  g_ptr_array_add (MOOT_WINDOW (widget)->rules, rules);
  moot_referee_dialog_present (GTK_WINDOW (widget), rules);
}

/* GtkApplication would build this for every window as it opens, and it is seldom wanted. */
static void
on_shortcuts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkApplicationWindow *window = GTK_APPLICATION_WINDOW (widget);

  if (gtk_application_window_get_help_overlay (window) == NULL)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MOOT_UI ("help-overlay.ui"));

      gtk_application_window_set_help_overlay (
          window, GTK_SHORTCUTS_WINDOW (gtk_builder_get_object (builder, "help_overlay")));
    }
  gtk_window_present (GTK_WINDOW (gtk_application_window_get_help_overlay (window)));
}

/* A thread that is at work keeps a closed window from being disposed of. */
static void
unrealize (GtkWidget *widget)
{
  g_clear_pointer (&MOOT_WINDOW (widget)->waiting, moot_waiting_end);
  GTK_WIDGET_CLASS (moot_window_parent_class)->unrealize (widget);
}

static void
dispose (GObject *object)
{
  MootWindow *self = MOOT_WINDOW (object);

  g_clear_object (&self->desk);
  g_clear_object (&self->draft);
  G_OBJECT_CLASS (moot_window_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  MootWindow *self = MOOT_WINDOW (object);

  g_object_unref (self->settings);
  g_ptr_array_unref (self->rules);
  G_OBJECT_CLASS (moot_window_parent_class)->finalize (object);
}

static void
moot_window_class_init (MootWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->unrealize = unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootWindow, overlay);
  gtk_widget_class_install_action (widget_class, "win.start", "(ays)", on_start);
  gtk_widget_class_install_action (widget_class, "win.own-armies", NULL, on_own_armies);
  gtk_widget_class_install_action (widget_class, "win.example", NULL, on_example);
  gtk_widget_class_install_action (widget_class, "win.continue", "ay", on_continue);
  gtk_widget_class_install_action (widget_class, "win.show-start", NULL, on_show_start);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.open-scenario", NULL, on_open_scenario);
  gtk_widget_class_install_action (widget_class, "win.referee", "s", on_referee);
  gtk_widget_class_install_action (widget_class, "win.show-help-overlay", NULL, on_shortcuts);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
  moot_window_install_editing (widget_class);
}

static void
moot_window_init (MootWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rules = g_ptr_array_new_with_free_func ((GDestroyNotify) moot_rules_free);
  self->settings = moot_settings_new ();
  g_settings_bind (self->settings, "maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect (self, "close-request", G_CALLBACK (moot_window_finish_typing), NULL);
}

MootWindow *
moot_window_new (GtkApplication *application)
{
  return g_object_new (MOOT_TYPE_WINDOW, "application", application, NULL);
}
