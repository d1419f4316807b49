#include "app/campaign/goals.h"

#include <glib/gi18n.h>

#include "app/parts/live.h"
#include "app/parts/row-list.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"

GtkWidget *
moot_goal_check_new (MootDesk *desk, const MootGoal *goal)
{
  gboolean met = moot_goal_is_met (moot_desk_campaign (desk), goal);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", met, "sensitive",
                                   met == goal->achieved, "valign", GTK_ALIGN_CENTER, NULL);

  moot_set_accessible_name (check, goal->text);
  return moot_button_runs (check, desk,
                           moot_command_new ("edit", "table", "goal", "id", goal->row.id,
                                             "achieved", goal->achieved ? "no" : "yes", NULL));
}

static void
decorate (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  const MootGoal *goal = (const MootGoal *) row;
  GtkWidget *reveal = moot_icon_button_new ("view-reveal-symbolic", _ ("Reveal Goal"));

  if (goal->town != NULL)
    {
      g_autofree char *how = g_strdup_printf (
          _ ("Met while their side holds %s"),
          moot_campaign_title (moot_desk_campaign (desk), MOOT_TABLE_TOWN, goal->town));

      adw_action_row_set_subtitle (widget, how);
    }
  adw_action_row_add_prefix (widget, moot_goal_check_new (desk, goal));
  moot_row_add_points (widget, goal->points);
  adw_action_row_add_suffix (
      widget, moot_button_runs (reveal, desk, moot_command_new ("reveal", "goal", row->id, NULL)));
  gtk_widget_set_visible (reveal, !goal->revealed);
  if (goal->revealed)
    adw_action_row_add_suffix (widget, moot_printf_label_new ("dim-label caption", _ ("Revealed")));
}

static void
preset (const MootCampaign *campaign, MootCommand *add)
{
  moot_command_set_int (add, "points", 1);
}

void
moot_goals_fill (GtkBox *box, MootDesk *desk, const char *player)
{
  static const MootRowList goals = {
    .table = MOOT_TABLE_GOAL,
    .heading = N_ ("Secret Goals"),
    .owner = "player",
    .columns = "text points town revealed",
    .add = N_ ("Add a Goal"),
    .edit = N_ ("Edit Goal"),
    .empty = N_ ("A goal adds to this player’s own score."),
    .preset = preset,
    .decorate = decorate,
  };

  moot_row_list_fill (box, desk, &goals, player);
}
