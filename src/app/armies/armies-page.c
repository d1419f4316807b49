#include "app/armies/armies-page.h"

#include <glib/gi18n.h>

#include "app/argue/pieces.h"
#include "app/armies/force-parts.h"
#include "app/campaign/statuses.h"
#include "app/parts/form.h"
#include "app/parts/live.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "app/records/records-page.h"

#define PAGE_WIDTH 1500
#define CARDS_ACROSS 3

static void
edit_force (GtkWidget *button, MootDesk *desk, const char *id)
{
  moot_form_present (button, desk, _ ("Force and Base Numbers"), MOOT_TABLE_FORCE, id,
                     "name leader player side area movement attacks break_point hidden");
}

static GtkWidget *
force_card_new (MootDesk *desk, const MootForce *force)
{
  g_autofree char *where = moot_force_whereabouts (moot_desk_campaign (desk), force);
  g_autofree char *edit = g_strdup_printf (_ ("Edit %s"), force->name);
  g_autofree char *record = g_strdup_printf (_ ("Show the record of %s"), force->name);
  GtkWidget *card = moot_column_new (4, "card card-body force-card");
  GtkWidget *top = moot_append (card, moot_row_new (6, "force-title"));
  GtkWidget *words = moot_append (top, moot_expand (moot_column_new (0, NULL)));

  gtk_label_set_max_width_chars (
      GTK_LABEL (moot_append (words, moot_label_new (force->name, "storied"))), 16);
  gtk_label_set_max_width_chars (
      GTK_LABEL (moot_append (words, moot_paragraph_new (where, "dim-label"))), 24);
  moot_append (top, moot_button_activates (moot_icon_button_new ("moot-book-symbolic", record),
                                           "records.show", force->row.id));
  moot_append (top, moot_button_calls (moot_icon_button_new ("document-edit-symbolic", edit), desk,
                                       edit_force, force->row.id));
  moot_force_fill_numbers (GTK_BOX (card), desk, force->row.id);
  moot_force_fill_stands (GTK_BOX (card), desk, force->row.id);
  moot_force_fill_changes (GTK_BOX (card), desk, force->row.id);
  moot_statuses_fill (GTK_BOX (card), desk, MOOT_TABLE_FORCE, force->row.id);
  return card;
}

static void
append_side (GtkBox *box, MootDesk *desk, const MootSide *side)
{
  GtkWidget *top = moot_append (box, moot_row_new (10, "side-title"));
  GtkFlowBox *cards = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                    "max-children-per-line", CARDS_ACROSS, "column-spacing", 12,
                                    "row-spacing", 12, "homogeneous", TRUE, NULL);
  g_autoptr (GString) gone = g_string_new (NULL);
  const MootForce *first = NULL;

  MOOT_FOR_EACH (MootForce, force, moot_desk_campaign (desk))
    if (first == NULL && g_str_equal (force->side, side->row.id))
      first = force;

  moot_append (top, moot_shield_new (side, 38));
  moot_append (top, moot_expand (moot_label_new (side->name, "storied large")));
  if (first != NULL)
    moot_append (top, moot_button_activates (moot_button_new (_ ("Army Records"), NULL),
                                             "records.show", first->row.id));
  moot_append (top, moot_raise_button_new (desk, side->row.id, NULL));
  moot_append (box, GTK_WIDGET (cards));
  MOOT_FOR_EACH (MootForce, force, moot_desk_campaign (desk))
    if (!g_str_equal (force->side, side->row.id))
      continue;
    else if (force->gone)
      g_string_append_printf (gone, "%s%s", gone->len > 0 ? ", " : "", force->name);
    else
      moot_flow_box_add (cards, force_card_new (desk, force));

  if (gtk_widget_get_first_child (GTK_WIDGET (cards)) == NULL)
    moot_append (
        box, moot_paragraph_new (
                 _ ("This side has no force in the field. Raise one to go on fighting."), NULL));
  if (gone->len > 0)
    {
      g_autofree char *text = g_strdup_printf (_ ("No longer in the field: %s"), gone->str);

      moot_append (box, moot_paragraph_new (text, "dim-label"));
    }
}

static void
fill (GtkBox *box, MootDesk *desk, const char *id)
{
  MOOT_FOR_EACH (MootSide, side, moot_desk_campaign (desk))
    append_side (box, desk, side);
}

GtkWidget *
moot_armies_page_new (MootDesk *desk)
{
  GtkWidget *sides = moot_live_box_new (desk, fill, NULL, 8);

  gtk_widget_add_css_class (sides, "armies");
  return moot_records_page_new (desk, moot_scrolled_new (sides, PAGE_WIDTH));
}
