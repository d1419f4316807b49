#include "app/parts/row-list.h"

#include <glib/gi18n.h>

#include "app/parts/form.h"
#include "app/parts/live.h"
#include "app/parts/widgets.h"

static void
on_add (GtkWidget *button, MootDesk *desk, const char *owner)
{
  const MootRowList *list = g_object_get_data (G_OBJECT (button), "list");
  MootCommand *add = moot_command_new ("add", list->owner, owner, NULL);

  if (list->preset != NULL)
    list->preset (moot_desk_campaign (desk), add);
  moot_form_add (button, desk, _ (list->add), list->table, add, list->columns);
}

static void
on_edit (GtkWidget *button, MootDesk *desk, const char *id)
{
  const MootRowList *list = g_object_get_data (G_OBJECT (button), "list");

  moot_form_edit (button, desk, _ (list->edit), list->table, id, list->columns);
}

static GtkWidget *
button_new (MootDesk *desk, const MootRowList *list, gboolean adds, const char *id)
{
  GtkWidget *button = adds ? moot_icon_button_new ("list-add-symbolic", _ (list->add))
                           : moot_icon_button_new ("document-edit-symbolic", _ (list->edit));

  g_object_set_data (G_OBJECT (button), "list", (gpointer) list);
  return moot_button_calls (button, desk, adds ? on_add : on_edit, id);
}

static gboolean
belongs (const MootRowList *list, const MootRow *row, const char *id)
{
  g_autofree char *owner = NULL;

  if (list->owner == NULL)
    return TRUE;
  owner = moot_row_get (row, moot_table_column (list->table, list->owner, NULL));
  return g_strcmp0 (owner, id) == 0;
}

void
moot_row_list_fill (GtkBox *box, MootDesk *desk, const MootRowList *list, const char *id)
{
  GtkWidget *rows = NULL;

  moot_append (box, moot_heading_new (_ (list->heading), button_new (desk, list, TRUE, id)));
  for (const MootRow *row = NULL;
       (row = moot_campaign_next (moot_desk_campaign (desk), list->table, row)) != NULL;)
    if (belongs (list, row, id))
      {
        GtkWidget *widget = moot_action_row_new (moot_row_title (list->table, row), NULL);

        if (rows == NULL)
          rows = moot_append (box, moot_boxed_list_new ());
        list->decorate (ADW_ACTION_ROW (widget), desk, row);
        adw_action_row_add_suffix (ADW_ACTION_ROW (widget),
                                   button_new (desk, list, FALSE, row->id));
        moot_append (rows, widget);
      }
  if (rows == NULL)
    moot_append (box, moot_paragraph_new (_ (list->empty), "dim-label"));
}

void
moot_row_add_points (AdwActionRow *widget, int points)
{
  adw_action_row_add_suffix (widget, moot_printf_label_new ("heading numeric", "%+d", points));
}
