#include "app/solo/seat-buttons.h"

#include <glib/gi18n.h>

#include "app/parts/live.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "campaign/seats.h"

#define MOST_NAMED_SIDES 5
#define MOST_SIDE_CHARS 14

static void
hand_over (GtkWidget *button, MootDesk *desk, const char *key, const char *id)
{
  const gboolean computer = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));

  moot_desk_run (
      desk, moot_command_new ("hand-over", key, id, "to", computer ? "computer" : "human", NULL),
      NULL, NULL, NULL);
}

static void
hand_over_player (GtkWidget *button, MootDesk *desk, const char *id)
{
  hand_over (button, desk, "players", id);
}

static void
hand_over_side (GtkWidget *button, MootDesk *desk, const char *id)
{
  hand_over (button, desk, "side", id);
}

static GtkWidget *
toggle_new (GtkWidget *child, const char *whom, gboolean active)
{
  /* Translators: %s is a player or a side. */
  g_autofree char *name = g_strdup_printf (_ ("Computer Plays %s"), whom);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "active", active,
                                    "tooltip-text", name, "valign", GTK_ALIGN_CENTER, NULL);

  moot_add_classes (button, "seat");
  moot_set_accessible_name (button, name);
  return button;
}

GtkWidget *
moot_seat_button_new (MootDesk *desk, const MootPlayer *player)
{
  GtkWidget *button = toggle_new (gtk_image_new_from_icon_name ("computer-symbolic"), player->name,
                                  moot_player_is_computer (player));

  moot_add_classes (button, "flat image-button");
  gtk_widget_set_sensitive (button, !player->gone);
  return moot_button_calls (button, desk, hand_over_player, player->row.id);
}

static gboolean
has_players (const MootCampaign *campaign, const MootSide *side)
{
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    if (!player->gone && g_str_equal (player->side, side->row.id))
      return TRUE;
  return FALSE;
}

static void
fill_sides (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  GtkWidget *row = moot_append (box, moot_row_new (8, NULL));

  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  moot_append (row, moot_label_new (_ ("Playing solo? The computer plays"), "dim-label"));
  MOOT_FOR_EACH (MootSide, side, campaign)
    if (has_players (campaign, side))
      {
        GtkWidget *face = moot_row_new (6, NULL);

        moot_append (face, moot_shield_new (side, 20));
        if (moot_campaign_count (campaign, MOOT_TABLE_SIDE) <= MOST_NAMED_SIDES)
          gtk_label_set_max_width_chars (
              GTK_LABEL (moot_append (face, moot_label_new (side->name, NULL))), MOST_SIDE_CHARS);
        moot_append (row,
                     moot_button_calls (toggle_new (face, side->name,
                                                    moot_side_is_computer (campaign, side->row.id)),
                                        desk, hand_over_side, side->row.id));
      }
}

GtkWidget *
moot_side_seats_new (MootDesk *desk)
{
  return moot_live_box_new (desk, fill_sides, NULL, 0);
}
