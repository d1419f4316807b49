#include "app/battle/battles-page.h"

#include <glib/gi18n.h>

#include "app/battle/commanders.h"
#include "app/battle/referee-dialog.h"
#include "app/battle/resolve-button.h"
#include "app/battle/views.h"
#include "app/parts/widgets.h"
#include "app/projector/spotlight.h"
#include "base/text.h"

struct _MootBattlesPage
{
  AdwBin parent_instance;
  MootDesk *desk;
  char *battle;       /* NULL for the list */
  gboolean entering;  /* the GM is typing in a result that the battle does not have yet */
  gboolean resolving; /* the computer is playing it out */
};

G_DEFINE_FINAL_TYPE (MootBattlesPage, moot_battles_page, ADW_TYPE_BIN)

static const MootClash *
shown_clash (MootBattlesPage *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const guint count = moot_campaign_count (campaign, MOOT_TABLE_OF (MootClash));

  if (moot_campaign_info (campaign)->quick_battle && count > 0)
    return (const MootClash *) moot_campaign_at (campaign, MOOT_TABLE_OF (MootClash), count - 1);
  return moot_find (MootClash, campaign, self->battle);
}

static const MootRules *
shown_rules (MootBattlesPage *self)
{
  const MootClash *clash = shown_clash (self);

  return clash != NULL ? moot_game_rules (moot_desk_game (self->desk), clash->rules, NULL) : NULL;
}

static GType
view_type (const MootBattlesPage *self, const MootClash *clash)
{
  if (clash == NULL)
    return MOOT_TYPE_BATTLE_LIST;
  if (self->entering || clash->state >= MOOT_CLASH_SETTLED)
    return MOOT_TYPE_RESULT_VIEW;
  if (self->resolving)
    return MOOT_TYPE_RESOLVING_VIEW;
  return clash->state == MOOT_CLASH_FIGHTING ? MOOT_TYPE_FIGHT_VIEW : MOOT_TYPE_BRIEFING_VIEW;
}

static gboolean
do_nothing (gpointer data)
{
  return G_SOURCE_REMOVE;
}

static void
drop_view (MootBattlesPage *self)
{
  GtkWidget *view = adw_bin_get_child (ADW_BIN (self));

  /* One of its own controls is usually the cause, and is still running. */
  if (view != NULL)
    g_idle_add_full (G_PRIORITY_HIGH, do_nothing, g_object_ref (view), g_object_unref);
  adw_bin_set_child (ADW_BIN (self), NULL);
}

static void
update (MootBattlesPage *self, const MootStep *step)
{
  const MootClash *clash = shown_clash (self);
  const MootRules *rules = shown_rules (self);
  const GType type = view_type (self, clash);
  GtkWidget *view = adw_bin_get_child (ADW_BIN (self));
  const gboolean fresh = view == NULL || G_OBJECT_TYPE (view) != type;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battles.referee",
                                 rules != NULL && rules->set->lookup != NULL);
  moot_spotlight_battle (GTK_WIDGET (self), clash != NULL ? clash->row.id : NULL);
  if (fresh)
    {
      drop_view (self);
      view = g_object_new (type, NULL);
      adw_bin_set_child (ADW_BIN (self), view);
    }
  moot_battle_view_refresh (MOOT_BATTLE_VIEW (view), self->desk, clash, step);
  if (fresh && gtk_widget_get_mapped (view))
    gtk_widget_grab_focus (view);
}

static void
on_changed (MootBattlesPage *self, const MootStep *step)
{
  const MootClash *clash = shown_clash (self);

  if (clash == NULL || clash->state >= MOOT_CLASH_SETTLED)
    self->entering = self->resolving = FALSE;
  if (self->resolving
      && moot_resolving_view_is_overtaken (MOOT_RESOLVING_VIEW (adw_bin_get_child (ADW_BIN (self))),
                                           moot_desk_game (self->desk)))
    {
      self->resolving = FALSE;
      moot_desk_toast (self->desk, _ ("The game has changed, so the battle was not resolved"),
                       FALSE);
    }
  /* The next visit should find the next battle, not this one. */
  if (step != NULL && g_str_equal (moot_command_verb (step->command), "accept-result"))
    moot_battles_page_show (self, NULL);
  else
    update (self, step);
}

void
moot_battles_page_show (MootBattlesPage *self, const char *battle)
{
  if (g_strcmp0 (battle, self->battle) != 0)
    {
      moot_set_text (&self->battle, battle);
      self->entering = self->resolving = FALSE;
      drop_view (self);
    }
  update (self, NULL);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootBattlesPage *self = MOOT_BATTLES_PAGE (widget);
  const gboolean same_battle = self->entering || self->resolving;

  self->entering = self->resolving = FALSE;
  moot_battles_page_show (self, same_battle ? self->battle : NULL);
}

static void
open_battle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  moot_battles_page_show (MOOT_BATTLES_PAGE (widget), g_variant_get_string (parameter, NULL));
}

static void
enter_result (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MOOT_BATTLES_PAGE (widget)->entering = TRUE;
  update (MOOT_BATTLES_PAGE (widget), NULL);
}

static void
quick_resolve (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootBattlesPage *self = MOOT_BATTLES_PAGE (widget);
  const MootClash *clash = shown_clash (self);
  const MootAi ai = parameter != NULL
                        ? moot_commander_named (g_variant_get_string (parameter, NULL))
                        : MOOT_AI_CAPTAIN;
  g_autoptr (GError) error = NULL;

  if (clash == NULL || clash->state >= MOOT_CLASH_SETTLED || self->entering || self->resolving)
    return;
  self->resolving = TRUE;
  update (self, NULL);
  if (moot_resolving_view_start (MOOT_RESOLVING_VIEW (adw_bin_get_child (ADW_BIN (self))), ai,
                                 &error))
    return;
  self->resolving = FALSE;
  update (self, NULL);
  moot_desk_toast (self->desk, error->message, FALSE);
}

static void
call_off (GtkWidget *widget, const char *action, GVariant *parameter)
{
  moot_desk_run_and_tell (
      MOOT_BATTLES_PAGE (widget)->desk,
      moot_battle_view_command (adw_bin_get_child (ADW_BIN (widget)), "call-off", NULL));
}

static void
show_referee (GtkWidget *widget, const char *action, GVariant *parameter)
{
  moot_referee_dialog_present (GTK_WINDOW (gtk_widget_get_root (widget)),
                               shown_rules (MOOT_BATTLES_PAGE (widget)));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (widget)));
}

static void
finalize (GObject *object)
{
  MootBattlesPage *self = MOOT_BATTLES_PAGE (object);

  g_clear_object (&self->desk);
  g_free (self->battle);
  G_OBJECT_CLASS (moot_battles_page_parent_class)->finalize (object);
}

static void
moot_battles_page_class_init (MootBattlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (MOOT_TYPE_RESOLVE_BUTTON);
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  gtk_widget_class_install_action (widget_class, "battles.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "battles.open", "s", open_battle);
  gtk_widget_class_install_action (widget_class, "battles.enter-result", NULL, enter_result);
  gtk_widget_class_install_action (widget_class, "battles.quick-resolve", NULL, quick_resolve);
  gtk_widget_class_install_action (widget_class, "battles.quick-resolve-by", "s", quick_resolve);
  gtk_widget_class_install_action (widget_class, "battles.call-off", NULL, call_off);
  gtk_widget_class_install_action (widget_class, "battles.referee", NULL, show_referee);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "battles.back",
                                       NULL);
}

static void
moot_battles_page_init (MootBattlesPage *self)
{
}

GtkWidget *
moot_battles_page_new (MootDesk *desk)
{
  MootBattlesPage *self = g_object_new (MOOT_TYPE_BATTLES_PAGE, NULL);

  self->desk = g_object_ref (desk);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  update (self, NULL);
  return GTK_WIDGET (self);
}
