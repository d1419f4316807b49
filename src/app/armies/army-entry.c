#include "app/armies/army-entry.h"

#include "app/armies/army-picker.h"
#include "app/armies/stand-pictures.h"
#include "campaign/queries.h"
#include "render/battle/looks.h"
#include "rules/registry.h"

static void
on_picked (GObject *picker, const GArray *stands, const char *name, MootDesk *desk)
{
  MootCommand *command =
      moot_command_new ("set-stands", "force", g_object_get_data (picker, "force"), NULL);
  g_autoptr (GString) types = g_string_new (NULL);

  for (guint i = 0; i < stands->len; i++)
    {
      const MootBriefedStand *stand = &g_array_index (stands, MootBriefedStand, i);

      g_string_append_printf (types, "%s%s", i > 0 ? "," : "", stand->type);
      if (stand->general)
        moot_command_set_int (command, "general", (int) i + 1);
    }
  moot_command_set (command, "stand-types", types->str);
  moot_desk_run_and_tell (desk, command);
}

void
moot_army_entry_present (GtkWidget *parent, MootDesk *desk, const char *force)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootForce *row = moot_find (MootForce, campaign, force);

  if (row == NULL)
    return;

  const MootArmyLook look = moot_army_look (campaign, row->name, row->side);
  g_autoptr (GPtrArray) rows = moot_force_stands (campaign, force);
  g_autoptr (GArray) stands = moot_stands_from_rows (rows);
  GtkWidget *picker = moot_army_picker_present (
      parent, &look, stands, moot_rule_set_find (moot_campaign_info (campaign)->rules, NULL));

  g_object_set_data_full (G_OBJECT (picker), "force", g_strdup (force), g_free);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_picked), desk, 0);
}
