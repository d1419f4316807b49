/* One side: its arms, its brief, its towns, and the forces that no player commands. */
#include "app/editor/cast.h"

#include <glib/gi18n.h>

#include "app/editor/parts.h"
#include "app/parts/choices.h"
#include "app/parts/form.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"

#define EMBLEMS_ACROSS 6
/* An imported map may have hundreds, which are better picked on the map. */
#define MOST_TOWNS_LISTED 30

static void
set_emblem (GtkWidget *button, MootDesk *desk, const char *side)
{
  moot_desk_run (desk,
                 moot_command_new ("edit", "table", "side", "id", side, "emblem",
                                   g_object_get_data (G_OBJECT (button), "emblem"), NULL),
                 NULL, NULL, NULL);
}

static void
fill_emblems (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootSide *side = moot_find (MootSide, moot_desk_campaign (desk), id);
  g_autoptr (MootChoices) emblems =
      moot_choices_new (desk, moot_table_column (MOOT_TABLE_SIDE, "emblem", NULL), NULL);
  GtkWidget *grid = moot_append (box, gtk_grid_new ());

  gtk_grid_set_column_homogeneous (GTK_GRID (grid), TRUE);
  moot_add_classes (grid, "card emblems");
  for (guint i = 0; side != NULL && i < emblems->values->len; i++)
    {
      MootSide wearing = *side;
      GtkWidget *button;

      wearing.emblem = emblems->values->pdata[i];
      button =
          moot_child_button_new (moot_shield_new (&wearing, 42), emblems->labels->pdata[i], "flat");
      gtk_widget_set_tooltip_text (button, emblems->labels->pdata[i]);
      if (g_strcmp0 (side->emblem, wearing.emblem) == 0)
        gtk_widget_add_css_class (button, "chosen");
      g_object_set_data_full (G_OBJECT (button), "emblem", g_strdup (wearing.emblem), g_free);
      gtk_grid_attach (GTK_GRID (grid), moot_button_calls (button, desk, set_emblem, id),
                       (int) (i % EMBLEMS_ACROSS), (int) (i / EMBLEMS_ACROSS), 1, 1);
    }
}

static void
toggle_town (GtkWidget *check, MootDesk *desk, const char *side)
{
  const gboolean held = gtk_check_button_get_active (GTK_CHECK_BUTTON (check));

  moot_desk_run (desk,
                 moot_command_new ("edit", "table", "town", "id",
                                   g_object_get_data (G_OBJECT (check), "town"), "owner",
                                   held ? side : "", NULL),
                 NULL, NULL, NULL);
}

static GtkWidget *
town_row_new (MootDesk *desk, const MootTown *town, const char *side)
{
  const MootSide *owner = moot_find (MootSide, moot_desk_campaign (desk), town->owner);
  GtkWidget *row = moot_action_row_new (town->name, NULL);
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", g_strcmp0 (town->owner, side) == 0, "valign",
                    GTK_ALIGN_CENTER, NULL);

  moot_set_accessible_name (check, town->name);
  g_object_set_data_full (G_OBJECT (check), "town", g_strdup (town->row.id), g_free);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                             moot_button_calls (check, desk, toggle_town, side));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), check);
  if (owner != NULL)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), moot_shield_new (owner, 22));
  return row;
}

static void
fill_towns (GtkBox *box, MootDesk *desk, const char *id)
{
  const guint count = moot_campaign_count (moot_desk_campaign (desk), MOOT_TABLE_TOWN);
  GtkWidget *list;

  moot_append (box, moot_heading_new (_ ("Towns Held at the Start"), NULL));
  if (count == 0 || count > MOST_TOWNS_LISTED)
    {
      moot_append (box,
                   moot_paragraph_new (
                       count == 0
                           ? _ ("Place towns on the map. They are what the sides fight for.")
                           : _ ("There are too many to list. Choose each town’s side on the map."),
                       "dim-label"));
      return;
    }
  list = moot_append (box, moot_boxed_list_new ());
  gtk_widget_add_css_class (list, "compact");
  MOOT_FOR_EACH (MootTown, town, moot_desk_campaign (desk))
    moot_append (list, town_row_new (desk, town, id));
}

GtkWidget *
moot_side_details_new (MootDesk *desk, const char *side)
{
  static const MootFormField arms[] = { { "name" }, { "colour" }, { NULL } };
  static const MootFormField brief[] = {
    { "brief", NULL, N_ ("What this side’s players know, and the others do not") },
    { NULL },
  };
  GtkBox *left, *right;
  GtkWidget *columns = moot_columns_new (&left, &right);
  GtkWidget *remove = moot_icon_button_new ("user-trash-symbolic", _ ("Remove This Side"));

  moot_append (
      left, moot_heading_new (
                _ ("Side"),
                moot_button_runs (remove, desk, moot_command_new ("dismiss", "side", side, NULL))));
  moot_append (left, moot_form_new_fields (desk, MOOT_TABLE_SIDE, side, arms));
  moot_append (left, moot_live_box_new (desk, fill_emblems, side, 0));
  moot_append (left, moot_form_new_fields (desk, MOOT_TABLE_SIDE, side, brief));
  moot_append (right, moot_live_box_new (desk, fill_towns, side, 8));
  moot_append (right, moot_force_cards_new (desk, MOOT_TABLE_SIDE, side));
  return columns;
}
