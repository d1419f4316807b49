/* The card in the panel: what is selected, or else the whole map and what it needs next. */
#include <glib/gi18n.h>

#include "app/armies/army-entry.h"
#include "app/campaign/map-card.h"
#include "app/map-tools/workshop-private.h"
#include "app/parts/form.h"
#include "app/parts/live.h"
#include "app/parts/widgets.h"
#include "campaign/events.h"

/* With more than these, a map is too much for one sitting. */
#define MANY_AREAS 60
#define MANY_TOWNS 20

static GtkWidget *
add_action (gpointer box, const char *label, const char *action, const char *classes)
{
  GtkWidget *button = moot_append (box, moot_button_new (label, classes));

  g_object_set (button, "action-name", action, "focus-on-click", FALSE, NULL);
  return button;
}

static void
add_advice (GtkBox *box, const char *text)
{
  GtkWidget *label = moot_append (box, moot_paragraph_new (text, "advice"));

  gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
}

static void
fill_overview (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const guint areas = moot_campaign_count (campaign, MOOT_TABLE_AREA);
  const guint towns = moot_campaign_count (campaign, MOOT_TABLE_TOWN);
  const guint routes = moot_campaign_count (campaign, MOOT_TABLE_ROUTE);
  g_autofree char *of_areas = g_strdup_printf (ngettext ("%u area", "%u areas", areas), areas);
  g_autofree char *of_towns = g_strdup_printf (ngettext ("%u town", "%u towns", towns), towns);
  g_autofree char *of_routes = g_strdup_printf (ngettext ("%u route", "%u routes", routes), routes);
  g_autofree char *counts = g_strjoin (" · ", of_areas, of_towns, of_routes, NULL);

  moot_append (box, moot_map_card_title_new (NULL, _ ("The Map"), counts));
  if (areas < 2)
    add_advice (box,
                _ ("Forces move one area a turn. Between 10 and 30 areas suit an evening’s play."));
  else if (areas > MANY_AREAS)
    {
      add_advice (
          box,
          _ ("This is a lot for one sitting. Crop the map to a region, then select small areas with Shift and merge them."));
      add_action (box, _ ("Crop the Map"), "workshop.crop", NULL);
    }
  else if (routes == 0)
    add_advice (
        box,
        _ ("Forces move along routes. Press “Join All”, or drag from one area to the next with the Join tool."));
  else if (towns == 0)
    add_advice (box, _ ("Towns are what the sides fight for. Place a few with the Town tool."));
  else if (towns <= MANY_TOWNS)
    add_advice (box, _ ("Select anything on the map to change it here."));
  if (towns > MANY_TOWNS)
    {
      add_advice (box, _ ("Every town is an objective. Keep the dozen or so that matter."));
      add_action (box, _ ("Pick the Objectives"), "workshop.objectives", NULL);
    }
}

static void
fill_area_title (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  guint routes = 0;

  MOOT_FOR_EACH (MootRoute, route, campaign)
    routes += g_str_equal (route->from, id) || g_str_equal (route->to, id);

  g_autofree char *subtitle =
      routes == 0 ? g_strdup (_ ("An area that no route reaches"))
                  : g_strdup_printf (
                      ngettext ("An area with %u route", "An area with %u routes", routes), routes);

  moot_append (box, moot_map_card_title_new (
                        NULL, moot_campaign_title (campaign, MOOT_TABLE_AREA, id), subtitle));
}

static void
fill_town_title (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootTown *town = moot_find (MootTown, campaign, id);

  if (town == NULL)
    return;

  g_autofree char *subtitle = g_strdup_printf (
      _ ("A town in %s"), moot_campaign_title (campaign, MOOT_TABLE_AREA, town->area));

  moot_append (box, moot_map_card_title_new (NULL, town->name, subtitle));
}

static void
fill_border (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootArea *area = moot_find (MootArea, moot_desk_campaign (desk), id);

  add_action (box, _ ("Draw Its Outline"), "workshop.outline", NULL);
  if (area != NULL && area->shape != NULL)
    moot_append (box, moot_button_runs (moot_button_new (_ ("Use an Automatic Border"), NULL), desk,
                                        moot_command_new ("outline", "area", id, NULL)));
}

/* The chooser */

/* Returns: the button that stands for the selected @row */
static int
choice_of (MootMapWorkshop *self, const MootRow *row)
{
  if (self->selected_table == MOOT_TABLE_AREA)
    return ((const MootArea *) row)->terrain;
  if (self->selected_table == MOOT_TABLE_ROUTE)
    return ((const MootRoute *) row)->kind;
  return CLAMP (((const MootFeature *) row)->size, 1, 3) - 1;
}

void
moot_selection_card_update (MootMapWorkshop *self)
{
  int shared = -1;

  if (self->card_chooser == NULL)
    return;
  for (guint i = 0; i < self->selected->len && (i == 0 || shared >= 0); i++)
    {
      const int choice =
          choice_of (self, moot_campaign_find (moot_workshop_campaign (self), self->selected_table,
                                               self->selected->pdata[i]));

      shared = i == 0 || choice == shared ? choice : -1;
    }
  moot_chooser_set (self->card_chooser, shared);
}

static void
on_chosen (MootMapWorkshop *self, int choice)
{
  const char *id = self->selected->pdata[0];
  MootCommand *command;

  if (self->selected_table == MOOT_TABLE_AREA)
    command = moot_command_listing (
        moot_command_new ("set-terrain", "terrain", moot_land_names[choice], NULL), "areas",
        self->selected);
  else if (self->selected_table == MOOT_TABLE_ROUTE)
    command = moot_command_new ("edit", "table", "route", "id", id, "kind",
                                moot_route_kind_names[choice], NULL);
  else
    {
      command = moot_command_new ("edit", "table", "feature", "id", id, NULL);
      moot_command_set_int (command, "size", choice + 1);
    }
  moot_desk_run (self->desk, command, NULL, NULL, NULL);
  moot_selection_card_update (self);
}

static void
add_chooser (MootMapWorkshop *self, GtkWidget *card, MootChooser *chooser)
{
  self->card_chooser = MOOT_CHOOSER (moot_append (card, GTK_WIDGET (chooser)));
  g_signal_connect_swapped (chooser, "chosen", G_CALLBACK (on_chosen), self);
}

/* The cards */

static void
add_areas (MootMapWorkshop *self, GtkWidget *card)
{
  const guint count = self->selected->len;
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u area selected", "%u areas selected", count), count);
  g_autofree char *merge = g_strdup_printf (
      _ ("Merge into %s"), moot_campaign_title (moot_workshop_campaign (self), MOOT_TABLE_AREA,
                                                self->selected->pdata[0]));
  GtkWidget *label = moot_label_new (merge, NULL);

  moot_append (card, moot_map_card_title_new (NULL, title, NULL));
  add_chooser (self, card, moot_terrain_chooser_new ());
  g_object_set (label, "xalign", 0.5, "max-width-chars", 1, NULL);
  g_object_set (moot_append (card, moot_child_button_new (label, merge, "text-button")),
                "action-name", "workshop.merge", "focus-on-click", FALSE, "tooltip-text",
                _ ("Make Them One Area (M)"), NULL);
  add_action (card, _ ("Join to Their Neighbours"), "workshop.join-selected", NULL);
  add_action (card, _ ("Keep Only These"), "workshop.keep-selected", NULL);
}

static void
add_row (MootMapWorkshop *self, GtkWidget *card, const MootRow *row)
{
  const MootTableId table = self->selected_table;
  g_autofree char *title = moot_row_describe (moot_workshop_campaign (self), table, row);

  if (table == MOOT_TABLE_AREA)
    {
      moot_append (card, moot_live_box_new (self->desk, fill_area_title, row->id, 0));
      moot_append (card, moot_form_new (self->desk, table, row->id, "name"));
      add_chooser (self, card, moot_terrain_chooser_new ());
      moot_append (card, moot_live_box_new (self->desk, fill_border, row->id, 8));
    }
  else if (table == MOOT_TABLE_TOWN)
    {
      moot_append (card, moot_live_box_new (self->desk, fill_town_title, row->id, 0));
      moot_append (card,
                   moot_form_new (self->desk, table, row->id, "name owner fortification cards"));
    }
  else if (table == MOOT_TABLE_ROUTE)
    {
      moot_append (card, moot_map_card_title_new (NULL, title, _ ("A route")));
      add_chooser (self, card, moot_route_kind_chooser_new (FALSE));
      moot_append (card, moot_form_new (self->desk, table, row->id, "closed"));
    }
  else if (table == MOOT_TABLE_FORCE)
    {
      moot_append (card, moot_map_card_title_new (NULL, _ ("Force"),
                                                  _ ("Drag its banner to another area.")));
      moot_append (card, moot_form_new (self->desk, table, row->id, "name side area"));
      moot_append (card, moot_button_calls (moot_button_new (_ ("Enter an Army List…"), NULL),
                                            self->desk, moot_army_entry_present, row->id));
    }
  else
    {
      const MootFeatureKind kind = ((const MootFeature *) row)->kind;

      moot_append (card, moot_map_card_title_new (NULL, moot_scenery_label (kind),
                                                  _ ("Scenery, which has no effect on play")));
      moot_append (card, moot_form_new (self->desk, table, row->id, "name"));
      if (moot_scenery_has_size (kind) && self->tool != &moot_scenery_tool)
        add_chooser (self, card, moot_scenery_size_chooser_new ());
    }
}

void
moot_selection_card_rebuild (MootMapWorkshop *self)
{
  GtkWidget *card = moot_column_new (8, NULL);

  if (moot_holds_focus (GTK_WIDGET (self->card)))
    gtk_widget_grab_focus (GTK_WIDGET (self->map));
  self->card_chooser = NULL;
  if (self->selected->len > 1)
    add_areas (self, card);
  else if (self->selected->len == 1)
    add_row (self, card, moot_selection_row (self));
  else if (self->tool->selects && self->tool != &moot_scenery_tool)
    moot_append (card, moot_live_box_new (self->desk, fill_overview, NULL, 10));
  if (self->selected->len > 0)
    gtk_widget_set_tooltip_text (add_action (card, _ ("Remove"), "workshop.remove", "flat error"),
                                 _ ("Remove from the Map (Delete)"));
  moot_set_accessible_name (card, _ ("Selection"));
  adw_bin_set_child (self->card, card);
  moot_selection_card_update (self);
}
