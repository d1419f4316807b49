/* One player's character, goals and forces; and the order in which the players argue. */
#include "app/editor/cast.h"

#include <glib/gi18n.h>

#include "app/editor/parts.h"
#include "app/parts/form.h"
#include "app/parts/pictures.h"
#include "app/parts/row-list.h"
#include "app/parts/widgets.h"
#include "base/text.h"

#define USUAL_GOAL_POINTS 2
#define MOST_TOWNS_OFFERED 12

static void
decorate_goal (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  const MootGoal *goal = (const MootGoal *) row;
  g_autofree char *how = goal->town != NULL
                             ? g_strdup_printf (_ ("Met while their side holds %s"),
                                                moot_campaign_title (moot_desk_campaign (desk),
                                                                     MOOT_TABLE_TOWN, goal->town))
                             : g_strdup (_ ("You judge whether it is met"));

  adw_action_row_set_subtitle (widget, how);
  moot_row_add_points (widget, goal->points);
}

static void
preset_goal (const MootCampaign *campaign, MootCommand *add)
{
  moot_command_set_int (add, "points", USUAL_GOAL_POINTS);
}

static void
aim_at_town (GtkWidget *button, MootDesk *desk, const char *player)
{
  const char *town = g_object_get_data (G_OBJECT (button), "town");
  g_autofree char *text =
      g_strdup_printf (_ ("Hold %s at the end."),
                       moot_campaign_title (moot_desk_campaign (desk), MOOT_TABLE_TOWN, town));
  MootCommand *add =
      moot_command_new ("add", "table", "goal", "player", player, "text", text, "town", town, NULL);

  preset_goal (moot_desk_campaign (desk), add);
  moot_desk_run (desk, add, NULL, NULL, NULL);
}

static gboolean
is_aimed_at (const MootCampaign *campaign, const char *player, const char *town)
{
  MOOT_FOR_EACH (MootGoal, goal, campaign)
    if (g_str_equal (goal->player, player) && g_strcmp0 (goal->town, town) == 0)
      return TRUE;
  return FALSE;
}

/* The commonest goal is one click. */
static void
append_town_goals (GtkBox *box, MootDesk *desk, const char *player)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  GtkWidget *chips = NULL;

  if (moot_campaign_count (campaign, MOOT_TABLE_TOWN) > MOST_TOWNS_OFFERED)
    return;
  MOOT_FOR_EACH (MootTown, town, campaign)
    if (!is_aimed_at (campaign, player, town->row.id))
      {
        g_autofree char *label = g_strdup_printf (_ ("Hold %s"), town->name);
        GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize",
                                        PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL);
        GtkWidget *chip = moot_child_button_new (text, label, "status-chip");

        if (chips == NULL)
          chips = moot_append (box, g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode",
                                                  GTK_SELECTION_NONE, "column-spacing", 6,
                                                  "row-spacing", 6, "max-children-per-line", 3,
                                                  "homogeneous", TRUE, NULL));
        g_object_set_data_full (G_OBJECT (chip), "town", g_strdup (town->row.id), g_free);
        moot_flow_box_add (GTK_FLOW_BOX (chips),
                           moot_button_calls (chip, desk, aim_at_town, player));
      }
}

static void
fill_goals (GtkBox *box, MootDesk *desk, const char *player)
{
  static const MootRowList goals = {
    .table = MOOT_TABLE_GOAL,
    .heading = N_ ("Secret Goals"),
    .owner = "player",
    .columns = "text points town",
    .add = N_ ("Add a Goal"),
    .edit = N_ ("Edit Goal"),
    .empty = N_ ("A goal adds to this player’s own score."),
    .preset = preset_goal,
    .decorate = decorate_goal,
  };

  moot_row_list_fill (box, desk, &goals, player);
  append_town_goals (box, desk, player);
}

/* A blank name goes as a plain edit, whose refusal is in the words of the form. */
static MootCommand *
rename_player (const MootCampaign *campaign, const char *id, const char *name)
{
  return moot_text_is_blank (name)
             ? NULL
             : moot_command_new ("name-player", "player", id, "name", name, NULL);
}

GtkWidget *
moot_player_details_new (MootDesk *desk, const char *player)
{
  static const MootFormField fields[] = {
    { "name", .command = rename_player },
    { "role", NULL, N_ ("A title or an office") },
    { "side" },
    { "brief", NULL, N_ ("What this player alone knows and wants") },
    { NULL },
  };
  GtkBox *left, *right;
  GtkWidget *columns = moot_columns_new (&left, &right);
  GtkWidget *remove = moot_icon_button_new ("user-trash-symbolic", _ ("Remove This Player"));

  moot_button_runs (remove, desk, moot_command_new ("dismiss", "player", player, NULL));
  moot_append (left, moot_heading_new (_ ("Character"), remove));
  moot_append (left, moot_form_new_fields (desk, MOOT_TABLE_PLAYER, player, fields));
  moot_append (left, moot_live_box_new (desk, fill_goals, player, 8));
  moot_append (right, moot_force_cards_new (desk, MOOT_TABLE_PLAYER, player));
  return columns;
}

/* The keyboard stays with the player who moves, so that one key can take them all the way. */
static void
move (GtkWidget *button, MootDesk *desk, const char *player, gboolean later)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  GtkWidget *next = later ? gtk_widget_get_next_sibling (row) : gtk_widget_get_prev_sibling (row);
  GtkWidget *same = g_object_get_data (G_OBJECT (next), later ? "later" : "sooner");

  if (!gtk_widget_grab_focus (same))
    gtk_widget_grab_focus (g_object_get_data (G_OBJECT (next), later ? "sooner" : "later"));
  moot_desk_run (
      desk, moot_command_new ("reorder", "player", player, "later", later ? "yes" : NULL, NULL),
      NULL, NULL, NULL);
}

static void
move_sooner (GtkWidget *button, MootDesk *desk, const char *player)
{
  move (button, desk, player, FALSE);
}

static void
move_later (GtkWidget *button, MootDesk *desk, const char *player)
{
  move (button, desk, player, TRUE);
}

static void
fill_order (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const guint count = moot_campaign_count (campaign, MOOT_TABLE_PLAYER);
  GtkWidget *list = moot_append (box, moot_boxed_list_new ());

  for (guint i = 0; i < count; i++)
    {
      const MootPlayer *player =
          (const MootPlayer *) moot_campaign_at (campaign, MOOT_TABLE_PLAYER, i);
      g_autofree char *sooner = g_strdup_printf (_ ("Hear %s Sooner"), player->name);
      g_autofree char *later = g_strdup_printf (_ ("Hear %s Later"), player->name);
      AdwActionRow *row = ADW_ACTION_ROW (moot_action_row_new (player->name, player->role));
      GtkWidget *up = moot_icon_button_new ("go-up-symbolic", sooner);
      GtkWidget *down = moot_icon_button_new ("go-down-symbolic", later);

      g_object_set_data (G_OBJECT (row), "sooner", up);
      g_object_set_data (G_OBJECT (row), "later", down);
      gtk_widget_set_sensitive (up, i > 0);
      gtk_widget_set_sensitive (down, i + 1 < count);
      adw_action_row_add_prefix (
          row, moot_shield_new (moot_find (MootSide, campaign, player->side), 26));
      adw_action_row_add_suffix (row, moot_button_calls (up, desk, move_sooner, player->row.id));
      adw_action_row_add_suffix (row, moot_button_calls (down, desk, move_later, player->row.id));
      moot_append (list, GTK_WIDGET (row));
    }
}

GtkWidget *
moot_order_details_new (MootDesk *desk)
{
  GtkBox *left, *right;
  GtkWidget *columns = moot_columns_new (&left, &right);

  moot_append (left, moot_heading_new (_ ("Order of Arguing"), NULL));
  moot_append (left, moot_paragraph_new (_ ("Each turn, the players are heard in this order."),
                                         "dim-label"));
  moot_append (left, moot_live_box_new (desk, fill_order, NULL, 0));
  return columns;
}
