#include "app/battle/rules-chooser.h"

#include <glib/gi18n.h>

#include "app/parts/choices.h"
#include "app/parts/widgets.h"
#include "rules/registry.h"

static const char *
current_rules (GObject *chooser, MootDesk *desk)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootClash *clash = moot_find (MootClash, campaign, g_object_get_data (chooser, "battle"));

  return clash != NULL ? clash->rules : moot_campaign_info (campaign)->rules;
}

static void
show_current (GObject *chooser, const MootStep *step, MootDesk *desk)
{
  const MootRuleSet *const *sets = moot_rule_sets ();

  for (guint i = 0; sets[i] != NULL; i++)
    if (g_strcmp0 (sets[i]->id, current_rules (chooser, desk)) == 0)
      gtk_drop_down_set_selected (GTK_DROP_DOWN (chooser), i);
}

static void
on_chosen (GObject *chooser, GParamSpec *spec, MootDesk *desk)
{
  const char *battle = g_object_get_data (chooser, "battle");
  const char *chosen = moot_rule_sets ()[gtk_drop_down_get_selected (GTK_DROP_DOWN (chooser))]->id;

  if (g_strcmp0 (chosen, current_rules (chooser, desk)) == 0)
    return;
  moot_desk_run (desk,
                 moot_command_new ("edit", "table", battle != NULL ? "battle" : "campaign", "id",
                                   battle, "rules", chosen, NULL),
                 NULL, NULL, NULL);
  /* The edit may have been refused. */
  show_current (chooser, NULL, desk);
}

GtkWidget *
moot_rules_chooser_new (MootDesk *desk, const char *battle)
{
  g_autoptr (MootChoices) games = moot_choices_new_games ();
  GtkWidget *chooser = gtk_drop_down_new_from_strings ((const char *const *) games->labels->pdata);

  gtk_widget_set_valign (chooser, GTK_ALIGN_CENTER);
  moot_set_accessible_name (chooser, _ ("Battle Game"));
  g_object_set_data_full (G_OBJECT (chooser), "battle", g_strdup (battle), g_free);
  show_current (G_OBJECT (chooser), NULL, desk);
  g_signal_connect_object (chooser, "notify::selected", G_CALLBACK (on_chosen), desk, 0);
  g_signal_connect_object (desk, "changed", G_CALLBACK (show_current), chooser, G_CONNECT_SWAPPED);
  return chooser;
}
