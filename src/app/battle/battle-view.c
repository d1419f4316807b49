#include "app/battle/battle-view.h"

#include "app/battle/commanders.h"
#include "campaign/queries.h"
#include "render/battle/looks.h"

typedef MootBattleFacts MootBattleViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MootBattleView, moot_battle_view, ADW_TYPE_BIN)

void
moot_battle_view_refresh (MootBattleView *self, MootDesk *desk, const MootClash *clash,
                          const MootStep *step)
{
  MootBattleFacts *facts = moot_battle_view_get_instance_private (self);

  g_set_object (&facts->desk, desk);
  facts->campaign = moot_desk_campaign (desk);
  facts->clash = clash;
  facts->quick = moot_campaign_info (facts->campaign)->quick_battle;
  if (clash != NULL)
    moot_army_looks (facts->campaign, clash->row.id, facts->armies);
  MOOT_BATTLE_VIEW_GET_CLASS (self)->refresh (self, facts, step);
}

const MootBattleFacts *
moot_battle_view_facts (gpointer self)
{
  return moot_battle_view_get_instance_private (MOOT_BATTLE_VIEW (self));
}

MootCommand *
moot_battle_view_command (gpointer self, const char *verb, ...)
{
  MootCommand *command =
      moot_command_new (verb, "battle", moot_battle_view_facts (self)->clash->row.id, NULL);
  va_list pairs;

  va_start (pairs, verb);
  moot_command_set_valist (command, pairs);
  va_end (pairs);
  return command;
}

void
moot_battle_view_run (gpointer self, MootCommand *command)
{
  moot_desk_run (moot_battle_view_facts (self)->desk, command, NULL, NULL, NULL);
}

const char *
moot_seat_name (gboolean computer)
{
  return computer ? moot_ai_names[moot_usual_commander ()] : MOOT_HUMAN;
}

void
moot_battle_view_show_title (gpointer self, GtkLabel *label, GtkWidget *back)
{
  const MootBattleFacts *facts = moot_battle_view_facts (self);
  g_autofree char *title = moot_clash_title (facts->campaign, facts->clash);

  gtk_label_set_text (label, facts->quick ? moot_campaign_info (facts->campaign)->name : title);
  if (back != NULL)
    gtk_widget_set_visible (back, !facts->quick);
}

static void
finalize (GObject *object)
{
  MootBattleFacts *facts = moot_battle_view_get_instance_private (MOOT_BATTLE_VIEW (object));

  g_clear_object (&facts->desk);
  G_OBJECT_CLASS (moot_battle_view_parent_class)->finalize (object);
}

static void
moot_battle_view_class_init (MootBattleViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
moot_battle_view_init (MootBattleView *self)
{
}
