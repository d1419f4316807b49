#include "app/armies/force-parts.h"

#include <glib/gi18n.h>

#include "app/armies/army-entry.h"
#include "app/armies/stand-pictures.h"
#include "app/campaign/statuses.h"
#include "app/parts/form.h"
#include "app/parts/live.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"

#define STAND_SIZE 52
#define STANDS_ACROSS 6
#define NEW_FORCE_STANDS "4"

static const MootForce *
find_force (MootDesk *desk, const char *id)
{
  return moot_find (MootForce, moot_desk_campaign (desk), id);
}

static gboolean
is_live (const MootRatingChange *change, const char *force)
{
  return !change->term.ended && g_str_equal (change->force, force);
}

/* Returns: (transfer full): "3 + 1 − 2", or NULL if nothing has changed the base */
static char *
describe_sum (const MootCampaign *campaign, const MootForce *force, MootRating rating)
{
  g_autoptr (GString) changes = g_string_new (NULL);

  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (is_live (change, force->row.id) && change->rating == rating)
      g_string_append_printf (changes, change->amount < 0 ? " − %d" : " + %d",
                              ABS (change->amount));
  return changes->len > 0 ? g_strdup_printf ("%d%s", force->base[rating], changes->str) : NULL;
}

static GtkWidget *
step_button_new (MootDesk *desk, const MootForce *force, MootRating rating, int amount)
{
  g_autofree char *name = g_strdup_printf (amount > 0 ? _ ("Raise %s of %s") : _ ("Lower %s of %s"),
                                           moot_rating_label (rating), force->name);
  GtkWidget *button =
      moot_icon_button_new (amount > 0 ? "list-add-symbolic" : "list-remove-symbolic", name);
  MootCommand *command = moot_command_new ("change-rating", "force", force->row.id, NULL);

  moot_command_set_int (command, moot_rating_names[rating], amount);
  gtk_widget_set_sensitive (
      button, moot_force_rating (moot_desk_campaign (desk), force, rating) + amount > 0);
  return moot_button_runs (button, desk, command);
}

static GtkWidget *
number_tile_new (MootDesk *desk, const MootForce *force, MootRating rating)
{
  int value = moot_force_rating (moot_desk_campaign (desk), force, rating);
  g_autofree char *sum = describe_sum (moot_desk_campaign (desk), force, rating);
  GtkWidget *tile = moot_column_new (0, "number-tile");
  GtkWidget *name = moot_append (tile, moot_label_new (moot_rating_label (rating), "caption"));
  GtkWidget *row = moot_append (tile, moot_row_new (0, NULL));
  GtkWidget *number = moot_printf_label_new ("title-2 numeric", "%d", value);

  if (value != force->base[rating])
    gtk_widget_add_css_class (number, value > force->base[rating] ? "success" : "error");
  gtk_label_set_xalign (GTK_LABEL (name), 0.5F);
  moot_append (row, step_button_new (desk, force, rating, -1));
  moot_append (row, moot_expand (number));
  moot_append (row, step_button_new (desk, force, rating, +1));
  /* Translators: a number that nothing has changed. */
  g_object_set (moot_append (tile, moot_label_new (sum != NULL ? sum : _ ("base"),
                                                   "dim-label caption numeric")),
                "xalign", 0.5, "max-width-chars", 8, NULL);
  return tile;
}

void
moot_force_fill_numbers (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootForce *force = find_force (desk, id);
  GtkWidget *tiles = moot_append (box, moot_row_new (6, NULL));

  gtk_box_set_homogeneous (GTK_BOX (tiles), TRUE);
  for (MootRating rating = 0; force != NULL && rating < MOOT_N_RATINGS; rating++)
    moot_append (tiles, number_tile_new (desk, force, rating));
}

void
moot_force_fill_changes (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  GtkWidget *add = moot_icon_button_new ("list-add-symbolic", _ ("Add a Change"));

  moot_append (
      box, moot_heading_new (
               _ ("Changes"),
               moot_button_asks (add, desk, moot_command_new ("change-rating", "force", id, NULL),
                                 "cause movement attacks break-point duration secret")));
  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (is_live (change, id))
      {
        g_autofree char *text = g_strdup_printf (
            "%s%d %s: %s", change->amount < 0 ? "−" : "+", ABS (change->amount),
            moot_rating_label (change->rating), moot_rating_change_cause (campaign, change));

        moot_append (
            box, moot_term_line_new (desk, text, &change->term, _ ("Cancel Change"),
                                     moot_command_new ("cancel", "change", change->row.id, NULL)));
      }
}

static void
edit_stand (GtkWidget *button, MootDesk *desk, const char *id)
{
  moot_form_edit (button, desk, _ ("Stand"), MOOT_TABLE_STAND, id, "type general force");
}

static GtkWidget *
stand_button_new (MootDesk *desk, const MootStand *stand, const MootSide *side)
{
  g_autofree char *name = g_strdup_printf (stand->general ? _ ("%s, with the general") : "%s",
                                           moot_stand_type_label (stand->type));
  GtkWidget *button = moot_child_button_new (
      moot_stand_picture_new (stand->type, stand->general, side, STAND_SIZE), name, "flat stand");

  gtk_widget_set_tooltip_text (button, name);
  return moot_button_calls (button, desk, edit_stand, stand->row.id);
}

/* Returns: (transfer full) */
static char *
describe_stands (const GPtrArray *rows)
{
  g_autoptr (GArray) stands = moot_stands_from_rows (rows);

  return moot_stands_tally (stands);
}

void
moot_force_fill_stands (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootForce *force = find_force (desk, id);
  const MootSide *side =
      moot_find (MootSide, moot_desk_campaign (desk), force ? force->side : NULL);
  g_autoptr (GPtrArray) stands = moot_force_stands (moot_desk_campaign (desk), id);
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u Stand", "%u Stands", stands->len), stands->len);
  g_autofree char *tally = describe_stands (stands);
  const char *type = stands->len > 0 ? ((MootStand *) stands->pdata[stands->len - 1])->type : NULL;
  GtkWidget *buttons = moot_row_new (0, NULL);
  GtkGrid *pictures = GTK_GRID (gtk_grid_new ());

  moot_append (buttons, moot_button_calls (moot_button_new (_ ("Army List…"), "flat"), desk,
                                           moot_army_entry_present, id));
  moot_append (
      buttons,
      moot_button_asks (moot_icon_button_new ("list-remove-symbolic", _ ("Remove Stands")), desk,
                        moot_command_new ("remove-stands", "force", id, "type", type, NULL),
                        "type count"));
  moot_append (buttons,
               moot_button_asks (moot_icon_button_new ("list-add-symbolic", _ ("Add Stands")), desk,
                                 moot_command_new ("add-stands", "force", id, "type", type, NULL),
                                 "type count"));
  moot_append (box, moot_heading_new (title, buttons));
  moot_append (box, GTK_WIDGET (pictures));
  for (guint i = 0; i < stands->len; i++)
    gtk_grid_attach (pictures, stand_button_new (desk, stands->pdata[i], side),
                     (int) (i % STANDS_ACROSS), (int) (i / STANDS_ACROSS), 1, 1);
  gtk_label_set_max_width_chars (
      GTK_LABEL (moot_append (box, moot_paragraph_new (tally, "dim-label caption"))), 30);
}

static void
append_march_buttons (GtkWidget *row, MootDesk *desk, const MootForce *force)
{
  const char *id = force->row.id;

  if (force->destination == NULL)
    {
      moot_append (row,
                   moot_button_asks (moot_button_new (_ ("March…"), NULL), desk,
                                     moot_command_new ("march", "force", id, NULL), "area forced"));
      return;
    }
  moot_append (row, moot_button_runs (moot_button_new (_ ("Halt"), NULL), desk,
                                      moot_command_new ("halt", "force", id, NULL)));
  moot_append (
      row, moot_button_runs (
               moot_button_new (force->forced_march ? _ ("Normal Pace") : _ ("Forced March"), NULL),
               desk,
               moot_command_new ("march", "force", id, "area", force->destination, "forced",
                                 force->forced_march ? NULL : "yes", NULL)));
}

void
moot_force_fill_orders (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootForce *force = find_force (desk, id);
  GtkWidget *row = moot_append (box, moot_row_new (6, "even-buttons"));

  if (force == NULL)
    return;
  append_march_buttons (row, desk, force);
  moot_append (row, moot_button_runs (
                        moot_button_new (force->hidden ? _ ("Show") : _ ("Hide"), NULL), desk,
                        moot_command_new (force->hidden ? "unhide" : "hide", "force", id, NULL)));
  for (GtkWidget *button = gtk_widget_get_first_child (row); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    moot_expand (button);
}

char *
moot_force_whereabouts (const MootCampaign *campaign, const MootForce *force)
{
  const char *leader = force->leader != NULL
                           ? force->leader
                           : moot_campaign_title (campaign, MOOT_TABLE_PLAYER, force->player);
  GString *text = g_string_new (leader);

  g_string_append (text, text->len > 0 ? " · " : "");
  g_string_append_printf (text, force->hidden ? _ ("hidden at %s") : _ ("at %s"),
                          moot_campaign_title (campaign, MOOT_TABLE_AREA, force->area));
  if (force->destination != NULL)
    g_string_append_printf (
        text, force->forced_march ? _ (", on a forced march to %s") : _ (", marching to %s"),
        moot_campaign_title (campaign, MOOT_TABLE_AREA, force->destination));
  return g_string_free (text, FALSE);
}

GtkWidget *
moot_raise_button_new (MootDesk *desk, const char *side, const char *area)
{
  return moot_button_asks (
      moot_button_new (_ ("Raise a Force…"), NULL), desk,
      moot_command_new ("raise", "side", side, "area", area, "count", NEW_FORCE_STANDS, NULL),
      "name side area type count player hidden");
}
