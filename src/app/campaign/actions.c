#include "app/campaign/actions.h"

#include <glib/gi18n.h>

#include "app/battle/referee-dialog.h"
#include "app/campaign/keeping-dialogs.h"
#include "app/campaign/players-dialog.h"
#include "app/campaign/table-dialogs.h"
#include "app/compat.h"
#include "app/export/export-dialog.h"
#include "app/odds/dialog.h"
#include "app/solo/driver.h"
#include "campaign/seats.h"

typedef struct
{
  const char *name;
  const char *keys; /* (nullable) */
  void (*activate) (GtkWidget *page, MootDesk *desk);
  gboolean (*enabled) (MootDesk *desk); /* (nullable): always */
} Action;

static const MootInfo *
info_of (MootDesk *desk)
{
  return moot_campaign_info (moot_desk_campaign (desk));
}

static gboolean
is_campaign (MootDesk *desk)
{
  return !info_of (desk)->quick_battle;
}

static gboolean
is_in_play (MootDesk *desk)
{
  return is_campaign (desk) && !info_of (desk)->finished;
}

static gboolean
is_unbegun (MootDesk *desk)
{
  return is_in_play (desk) && info_of (desk)->turn == 1
         && moot_campaign_count (moot_desk_campaign (desk), MOOT_TABLE_ARGUMENT) == 0;
}

static gboolean
can_undo (MootDesk *desk)
{
  MootGame *game = moot_desk_game (desk);
  g_autoptr (MootCommand) last = NULL;

  if (is_campaign (desk) || !moot_game_can_undo (game))
    return moot_game_can_undo (game);
  /* There is nothing to go back to before a quick battle's deployment, the computer's included. */
  last = moot_game_step_command (game, moot_game_head (game));
  if (last != NULL && moot_command_get_flag (last, "computer", FALSE))
    {
      moot_command_free (last);
      last = moot_game_step_command (game, moot_game_head (game) - 1);
    }
  return last != NULL && !g_str_equal (moot_command_verb (last), "fight");
}

static gboolean
can_redo (MootDesk *desk)
{
  return moot_game_can_redo (moot_desk_game (desk));
}

static const MootRules *
rules_to_look_up (MootDesk *desk)
{
  const MootRules *rules = moot_game_rules (moot_desk_game (desk), info_of (desk)->rules, NULL);

  return rules != NULL && rules->set->lookup != NULL ? rules : NULL;
}

static gboolean
has_referee (MootDesk *desk)
{
  return rules_to_look_up (desk) != NULL;
}

static void
undo (GtkWidget *page, MootDesk *desk)
{
  moot_desk_undo (desk);
}

static void
redo (GtkWidget *page, MootDesk *desk)
{
  moot_desk_redo (desk);
}

static void
return_to_map (MootCampaignPage *self)
{
  if (is_in_play (moot_campaign_page_desk (self)))
    moot_campaign_page_show (self, "map");
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_turn_ended (const MootStep *step, GObject *page)
{
  return_to_map (MOOT_CAMPAIGN_PAGE (page));
}

static void
end_turn (GtkWidget *page, MootDesk *desk)
{
  if (!moot_side_has_computer (moot_desk_campaign (desk), NULL))
    {
      moot_desk_run (desk, moot_command_new ("end-turn", NULL), NULL, on_turn_ended, page);
      return;
    }
  return_to_map (MOOT_CAMPAIGN_PAGE (page));
  moot_driver_end_turn (moot_driver_of (desk));
}

static void
discard_practice (GtkWidget *page, MootDesk *desk)
{
  moot_desk_run (desk, moot_command_new ("end-turn", "keep", "no", NULL), NULL, on_turn_ended,
                 page);
}

static void
practise (GtkWidget *page, MootDesk *desk)
{
  moot_desk_run_and_tell (desk, moot_command_new ("turn-zero", NULL));
}

static void
finish (GtkWidget *page, MootDesk *desk)
{
  moot_desk_run_and_tell (desk, moot_command_new ("finish", NULL));
}

static void
show_referee (GtkWidget *page, MootDesk *desk)
{
  moot_referee_dialog_present (GTK_WINDOW (gtk_widget_get_root (page)), rules_to_look_up (desk));
}

static const Action actions[] = {
  { "campaign.undo", "<Control>z", undo, can_undo },
  { "campaign.redo", "<Control><Shift>z", redo, can_redo },
  { "campaign.end-turn", "<Control>t", end_turn, is_in_play },
  { "campaign.discard-practice", NULL, discard_practice, is_in_play },
  { "campaign.practise", NULL, practise, is_unbegun },
  { "campaign.finish", NULL, finish, is_in_play },
  { "campaign.players", "<Control>b", moot_players_dialog_present, is_campaign },
  { "campaign.notes", NULL, moot_notes_dialog_present, is_campaign },
  { "campaign.options", NULL, moot_options_dialog_present, is_campaign },
  { "campaign.settings", "<Control>comma", moot_settings_dialog_present, is_campaign },
  { "campaign.ladder", NULL, moot_ladder_dialog_present, is_campaign },
  { "campaign.export", "<Control>p", moot_export_dialog_present },
  { "campaign.save-copy", "<Control><Shift>s", moot_save_copy_dialog_present },
  { "campaign.backups", NULL, moot_backups_dialog_present, is_campaign },
  { "campaign.odds", "<Control>d", moot_odds_dialog_present },
  { "campaign.referee", NULL, show_referee, has_referee },
};

static void
activate (GtkWidget *page, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].activate (page, moot_campaign_page_desk (MOOT_CAMPAIGN_PAGE (page)));
}

static void
show_page (GtkWidget *page, const char *name, GVariant *parameter)
{
  moot_campaign_page_show (MOOT_CAMPAIGN_PAGE (page), g_variant_get_string (parameter, NULL));
}

void
moot_campaign_actions_install (GtkWidgetClass *page_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (page_class, actions[i].name, NULL, activate);
  gtk_widget_class_install_action (page_class, "campaign.show", "s", show_page);
}

/* While there is text in the entry that has the focus, undo is that entry's own. */
static gboolean
undo_unless_typing (GtkWidget *page, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));

  if (GTK_IS_TEXT_VIEW (focus)
      || (GTK_IS_EDITABLE (focus) && !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus))
          && *gtk_editable_get_text (GTK_EDITABLE (focus)) != '\0'))
    return FALSE;
  return gtk_widget_activate_action (page, "campaign.undo", NULL);
}

void
moot_campaign_actions_add_keys (MootCampaignPage *page, const char *const *pages)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (keys), GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys != NULL)
      gtk_shortcut_controller_add_shortcut (
          keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                                  actions[i].activate == undo
                                      ? gtk_callback_action_new (undo_unless_typing, NULL, NULL)
                                      : gtk_named_action_new (actions[i].name)));
  for (guint i = 0; pages[i] != NULL; i++)
    gtk_shortcut_controller_add_shortcut (
        keys,
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (GDK_KEY_1 + i, GDK_ALT_MASK),
                                         gtk_named_action_new ("campaign.show"), "s", pages[i]));
  gtk_widget_add_controller (GTK_WIDGET (page), GTK_EVENT_CONTROLLER (keys));
}

void
moot_campaign_actions_update (MootCampaignPage *page)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (page), actions[i].name,
                                   actions[i].enabled == NULL
                                       || actions[i].enabled (moot_campaign_page_desk (page)));
}
