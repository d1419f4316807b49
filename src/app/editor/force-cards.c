/* The forces of a player or a side, each with its stands and its numbers. */
#include "app/editor/cast.h"

#include <glib/gi18n.h>

#include "app/armies/force-parts.h"
#include "app/editor/parts.h"
#include "app/parts/form.h"
#include "app/parts/widgets.h"

/* A force goes over to its new player's side. */
static MootCommand *
hand_over (const MootCampaign *campaign, const char *id, const char *player)
{
  const MootPlayer *commander = moot_find (MootPlayer, campaign, player);

  return moot_command_new ("edit", "table", "force", "id", id, "player", player, "side",
                           commander != NULL ? commander->side : NULL, NULL);
}

static GtkWidget *
card_new (MootDesk *desk, const MootForce *force)
{
  static const MootFormField place[] = { { "name" }, { "area", N_ ("Starts in") }, { NULL } };
  static const MootFormField more[] = {
    { "movement" },
    { "attacks" },
    { "break_point" },
    { "leader" },
    { "player", .command = hand_over },
    { "hidden", NULL, N_ ("Only its own side knows where it is") },
    { NULL },
  };
  const char *id = force->row.id;
  GtkWidget *card = moot_group_new (_ ("Force"), NULL);
  GtkWidget *stands = moot_live_box_new (desk, moot_force_fill_stands, id, 4);
  GtkWidget *remove = moot_icon_button_new ("user-trash-symbolic", _ ("Remove This Force"));

  moot_button_runs (remove, desk, moot_command_new ("remove", "table", "force", "id", id, NULL));
  moot_append (card, moot_heading_new (_ ("Force"), remove));
  moot_append (card, moot_form_new_fields (desk, MOOT_TABLE_FORCE, id, place));
  moot_add_classes (moot_append (card, stands), "card force-stands");
  moot_append (card, moot_form_new_fields (desk, MOOT_TABLE_FORCE, id, more));
  return card;
}

static gboolean
belongs (const MootForce *force, MootTableId table, const char *id)
{
  if (force->gone)
    return FALSE;
  return table == MOOT_TABLE_PLAYER ? g_strcmp0 (force->player, id) == 0
                                    : force->player == NULL && g_str_equal (force->side, id);
}

static char *
key_of (const MootCampaign *campaign, MootTableId table, const char *id)
{
  GString *key = g_string_new (moot_campaign_count (campaign, MOOT_TABLE_AREA) > 0 ? "map" : "");

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (belongs (force, table, id))
      g_string_append_printf (key, " %s", force->row.id);
  return g_string_free (key, FALSE);
}

static void
add_force (GtkWidget *button, MootDesk *desk, const char *id)
{
  const char *owner = g_object_get_data (G_OBJECT (button), "owner");

  moot_desk_run (desk, moot_command_new ("add-force", owner, id, NULL), NULL, NULL, NULL);
}

static void
fill (GtkBox *box, MootDesk *desk, MootTableId table, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const gboolean has_map = moot_campaign_count (campaign, MOOT_TABLE_AREA) > 0;
  const char *advice =
      table == MOOT_TABLE_PLAYER
          ? _ ("This player has no force yet.")
          : _ (
              "A garrison or an ally can belong to the side as a whole. Each player’s own force is on their page.");
  GtkWidget *add = moot_icon_label_button_new ("list-add-symbolic", _ ("Add a Force"));

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (belongs (force, table, id))
      moot_append (box, card_new (desk, force));
  if (gtk_widget_get_first_child (GTK_WIDGET (box)) == NULL)
    {
      moot_append (box, moot_heading_new (table == MOOT_TABLE_PLAYER ? _ ("Force")
                                                                     : _ ("Forces With No Player"),
                                          NULL));
      moot_append (
          box, moot_paragraph_new (
                   has_map ? advice : _ ("A force needs an area to stand in. Draw the map first."),
                   "dim-label"));
    }
  g_object_set (add, "halign", GTK_ALIGN_START, "visible", has_map, NULL);
  g_object_set_data (G_OBJECT (add), "owner", (gpointer) moot_table (table)->name);
  moot_append (box, moot_button_calls (add, desk, add_force, id));
}

static char *
players_key (const MootCampaign *campaign, const char *id)
{
  return key_of (campaign, MOOT_TABLE_PLAYER, id);
}

static char *
sides_key (const MootCampaign *campaign, const char *id)
{
  return key_of (campaign, MOOT_TABLE_SIDE, id);
}

static void
fill_players (GtkBox *box, MootDesk *desk, const char *id)
{
  fill (box, desk, MOOT_TABLE_PLAYER, id);
}

static void
fill_sides (GtkBox *box, MootDesk *desk, const char *id)
{
  fill (box, desk, MOOT_TABLE_SIDE, id);
}

GtkWidget *
moot_force_cards_new (MootDesk *desk, MootTableId table, const char *id)
{
  return table == MOOT_TABLE_PLAYER ? moot_keyed_box_new (desk, players_key, fill_players, id)
                                    : moot_keyed_box_new (desk, sides_key, fill_sides, id);
}
