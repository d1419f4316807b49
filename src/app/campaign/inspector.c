#include "app/campaign/inspector.h"

#include <glib/gi18n.h>

#include "app/armies/force-parts.h"
#include "app/campaign/map-card.h"
#include "app/campaign/statuses.h"
#include "app/odds/dialog.h"
#include "app/parts/form.h"
#include "app/parts/live.h"
#include "app/parts/pictures.h"
#include "app/parts/row-list.h"
#include "app/parts/widgets.h"
#include "campaign/events.h"
#include "campaign/queries.h"

/* A live box has one id to pass on, so a table goes with it as the first character. */
#define TABLE_OF(key) ((MootTableId) ((key)[0] - 'A'))
#define ID_OF(key) ((key) + 1)

static const char *
side_of (MootTableId table, const MootRow *row)
{
  if (table == MOOT_TABLE_FORCE)
    return ((const MootForce *) row)->side;
  if (table == MOOT_TABLE_TOWN)
    return ((const MootTown *) row)->owner;
  return table == MOOT_TABLE_SIDE ? row->id : NULL;
}

/* Returns: (transfer full) */
static char *
describe (const MootCampaign *campaign, MootTableId table, const MootRow *row)
{
  int points;

  switch (table)
    {
    case MOOT_TABLE_FORCE:
      return moot_force_whereabouts (campaign, (const MootForce *) row);
    case MOOT_TABLE_TOWN:
      points = ((const MootTown *) row)->cards;
      return g_strdup_printf (
          ngettext ("A town worth %d point", "A town worth %d points", ABS (points)), points);
    case MOOT_TABLE_SIDE:
      points = moot_side_score (campaign, row->id);
      return g_strdup_printf (ngettext ("%d point", "%d points", ABS (points)), points);
    case MOOT_TABLE_AREA:
      return g_strdup (moot_land_label (((const MootArea *) row)->terrain));
    default:
      return g_strdup (((const MootRoute *) row)->closed ? _ ("A closed route")
                                                         : _ ("An open route"));
    }
}

static void
fill_title (GtkBox *box, MootDesk *desk, const char *key)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootRow *row = moot_campaign_find (campaign, TABLE_OF (key), ID_OF (key));

  if (row == NULL)
    return;

  g_autofree char *title = moot_row_describe (campaign, TABLE_OF (key), row);
  g_autofree char *subtitle = describe (campaign, TABLE_OF (key), row);
  const MootSide *side = moot_find (MootSide, campaign, side_of (TABLE_OF (key), row));

  moot_append (box, moot_map_card_title_new (side != NULL ? moot_shield_new (side, 40) : NULL,
                                             title, subtitle));
}

static void
fill_statuses (GtkBox *box, MootDesk *desk, const char *key)
{
  moot_statuses_fill (box, desk, TABLE_OF (key), ID_OF (key));
}

static void
decorate_award (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  if (((const MootAward *) row)->cause == NULL)
    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (widget), _ ("Awarded by the GM"));
  moot_row_add_points (widget, ((const MootAward *) row)->points);
}

static void
fill_awards (GtkBox *box, MootDesk *desk, const char *side)
{
  static const MootRowList awards = {
    .table = MOOT_TABLE_AWARD,
    .heading = N_ ("Points Awarded"),
    .owner = "side",
    .columns = "cause points",
    .add = N_ ("Award Points"),
    .edit = N_ ("Edit Award"),
    .empty = N_ ("So far it scores only the towns that it holds."),
    .decorate = decorate_award,
  };

  moot_row_list_fill (box, desk, &awards, side);
}

static void
found_town (GtkWidget *button, MootDesk *desk, const char *area)
{
  moot_form_add (button, desk, _ ("Add a Town"), MOOT_TABLE_TOWN,
                 moot_command_new ("add", "area", area, NULL), "name owner fortification");
}

static void
open_route (GtkWidget *button, MootDesk *desk, const char *area)
{
  moot_form_add (button, desk, _ ("Add a Route"), MOOT_TABLE_ROUTE,
                 moot_command_new ("add", "from_area", area, NULL), "to_area kind");
}

static void
show_brief (GtkWidget *button, MootDesk *desk, const char *side)
{
  moot_form_present (button, desk,
                     moot_campaign_title (moot_desk_campaign (desk), MOOT_TABLE_SIDE, side),
                     MOOT_TABLE_SIDE, side, "brief");
}

static void
append_top (GtkWidget *body, MootDesk *desk, MootTableId table, const char *id)
{
  static const MootLiveFill force_parts[] = { moot_force_fill_numbers, moot_force_fill_orders,
                                              moot_force_fill_stands, moot_force_fill_changes };

  if (table == MOOT_TABLE_FORCE)
    {
      for (guint i = 0; i < G_N_ELEMENTS (force_parts); i++)
        moot_append (body, moot_live_box_new (desk, force_parts[i], id, 4));
      /* It goes under the numbers, whose worth it tells. */
      gtk_box_insert_child_after (GTK_BOX (body),
                                  moot_button_calls (moot_button_new (_ ("Odds in Battle…"), NULL),
                                                     desk, moot_odds_dialog_present_for, id),
                                  gtk_widget_get_first_child (body));
    }
  else if (table == MOOT_TABLE_SIDE)
    moot_append (body, moot_live_box_new (desk, fill_awards, id, 4));
  else
    moot_append (body, moot_form_new (desk, table, id,
                                      table == MOOT_TABLE_TOWN
                                          ? "owner cards fortification besieger breaches burnt name"
                                          : NULL));
}

static void
append_end (GtkWidget *body, MootDesk *desk, MootTableId table, const char *id)
{
  GtkWidget *buttons = moot_row_new (6, NULL);
  GtkWidget *last;

  if (table == MOOT_TABLE_FORCE || table == MOOT_TABLE_SIDE)
    {
      moot_append (body, moot_heading_new (table == MOOT_TABLE_FORCE ? _ ("Force and Base Numbers")
                                                                     : _ ("Side"),
                                           NULL));
      moot_append (body, moot_form_new (desk, table, id,
                                        table == MOOT_TABLE_SIDE ? "name colour emblem" : NULL));
    }
  if (table == MOOT_TABLE_FORCE)
    {
      moot_append (buttons, moot_button_asks (moot_button_new (_ ("Split…"), NULL), desk,
                                              moot_command_new ("split", "force", id, NULL),
                                              "name count player"));
      moot_append (buttons,
                   moot_button_asks (moot_button_new (_ ("Merge…"), NULL), desk,
                                     moot_command_new ("merge", "force", id, NULL), "into"));
      last = moot_button_runs (moot_button_new (_ ("Disband"), "destructive-action"), desk,
                               moot_command_new ("disband", "force", id, NULL));
    }
  else if (table == MOOT_TABLE_AREA)
    {
      moot_append (body, moot_raise_button_new (desk, NULL, id));
      moot_append (buttons, moot_button_calls (moot_button_new (_ ("Add a Town…"), NULL), desk,
                                               found_town, id));
      last = moot_button_calls (moot_button_new (_ ("Add a Route…"), NULL), desk, open_route, id);
    }
  else if (table == MOOT_TABLE_SIDE)
    {
      moot_append (buttons, moot_button_calls (moot_button_new (_ ("Secret Brief…"), NULL), desk,
                                               show_brief, id));
      last = moot_raise_button_new (desk, id, NULL);
    }
  else
    last = moot_button_runs (
        moot_button_new (_ ("Remove"), "flat error"), desk,
        moot_command_new ("remove", "table", moot_table (table)->name, "id", id, NULL));
  moot_append (buttons, last);
  gtk_box_set_homogeneous (GTK_BOX (moot_append (body, buttons)), TRUE);
}

GtkWidget *
moot_inspector_new (MootDesk *desk, MootTableId table, const char *id)
{
  g_autofree char *key = g_strdup_printf ("%c%s", 'A' + table, id);
  GtkWidget *body = moot_column_new (8, NULL);

  append_top (body, desk, table, id);
  moot_append (body, moot_live_box_new (desk, fill_statuses, key, 4));
  append_end (body, desk, table, id);
  return moot_map_card_new (_ ("Inspector"), moot_live_box_new (desk, fill_title, key, 0), body);
}
