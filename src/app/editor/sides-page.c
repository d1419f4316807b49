#include "app/editor/pages.h"

#include <glib/gi18n.h>

#include "app/editor/cast.h"
#include "app/editor/parts.h"
#include "app/editor/split-page.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "campaign/casting.h"
#include "campaign/queries.h"

static GtkWidget *
player_entry_new (const MootCampaign *campaign, const MootPlayer *player)
{
  const MootForce *force = moot_player_force (campaign, player->row.id);
  GtkWidget *words = moot_column_new (0, "indented");

  moot_append (words, moot_label_new (player->name, NULL));
  if (force != NULL)
    {
      g_autofree char *where =
          /* Translators: a force, and the area that it stands in. */
          g_strdup_printf (_ ("%s, at %s"), force->name,
                           moot_campaign_title (campaign, MOOT_TABLE_AREA, force->area));

      moot_append (words, moot_label_new (where, "dim-label caption"));
    }
  else
    moot_append (words, moot_label_new (_ ("No force"), "dim-label caption"));
  return moot_split_entry_new (words, player->name, MOOT_TABLE_PLAYER, player->row.id);
}

static void
append_side (GtkBox *box, const MootCampaign *campaign, const MootSide *side)
{
  g_autofree char *name = g_strdup_printf (_ ("Add a Player to %s"), side->name);
  GtkWidget *add = moot_icon_label_button_new ("list-add-symbolic", _ ("Add a Player"));
  GtkWidget *row = moot_row_new (10, NULL);

  moot_append (row, moot_shield_new (side, 30));
  moot_append (row, moot_label_new (side->name, "storied"));
  moot_append (box, moot_split_entry_new (row, side->name, MOOT_TABLE_SIDE, side->row.id));
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    if (g_str_equal (player->side, side->row.id))
      moot_append (box, player_entry_new (campaign, player));
  moot_set_accessible_name (add, name);
  gtk_widget_add_css_class (add, "add-player");
  moot_append (
      box, moot_split_button_adds (add, moot_command_new ("add-player", "side", side->row.id, NULL),
                                   MOOT_TABLE_PLAYER));
}

static void
fill_list (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const char *order = _ ("Order of Arguing");
  GtkWidget *row = moot_row_new (10, NULL);

  MOOT_FOR_EACH (MootSide, side, campaign)
    append_side (box, campaign, side);
  moot_append (row, gtk_image_new_from_icon_name ("view-list-ordered-symbolic"));
  moot_append (row, moot_label_new (order, NULL));
  moot_append (box, moot_split_entry_new (row, order, MOOT_TABLE_INFO,
                                          moot_campaign_info (campaign)->row.id));
}

static void
fill_muster (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);

  if (moot_count_unarmed (campaign) > 0 && moot_campaign_count (campaign, MOOT_TABLE_AREA) > 0)
    moot_append (box, moot_button_runs (
                          moot_button_new (_ ("Give Every Player a Force"), "suggested-action"),
                          desk, moot_command_new ("muster", NULL)));
}

static GtkWidget *
details_new (MootDesk *desk, MootTableId table, const char *id)
{
  if (id == NULL)
    return moot_status_new ("moot-banner-symbolic", _ ("No Sides"),
                            _ ("Add a side for each party to the war."));
  if (table == MOOT_TABLE_INFO)
    return moot_order_details_new (desk);
  return table == MOOT_TABLE_SIDE ? moot_side_details_new (desk, id)
                                  : moot_player_details_new (desk, id);
}

GtkWidget *
moot_sides_page_new (MootDesk *desk)
{
  static const MootSplit split = { MOOT_TABLE_SIDE, fill_list, details_new };
  GtkWidget *footer = moot_column_new (6, NULL);

  moot_append (footer, moot_live_box_new (desk, fill_muster, NULL, 0));
  moot_append (footer,
               moot_split_button_adds (moot_button_new (_ ("Add a Side"), NULL),
                                       moot_command_new ("add-side", NULL), MOOT_TABLE_SIDE));
  return moot_split_page_new (desk, &split, footer);
}

void
moot_sides_page_show (GtkWidget *page, MootDesk *desk, MootTableId table, const char *id)
{
  const MootForce *force =
      table == MOOT_TABLE_FORCE ? moot_find (MootForce, moot_desk_campaign (desk), id) : NULL;

  if (force != NULL && force->player != NULL)
    moot_split_page_choose (page, MOOT_TABLE_PLAYER, force->player);
  else if (force != NULL)
    moot_split_page_choose (page, MOOT_TABLE_SIDE, force->side);
  else if (id != NULL && table != MOOT_TABLE_FORCE)
    moot_split_page_choose (page, table, id);
}
