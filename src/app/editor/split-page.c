#include "app/editor/split-page.h"

#include "app/application.h"
#include "app/parts/form-row.h"
#include "app/parts/widgets.h"
#include "base/text.h"

struct _MootSplitPage
{
  AdwBin parent_instance;
  MootDesk *desk;
  const MootSplit *split;
  AdwBin *list, *footer;
  GtkWidget *details;
  GtkScrolledWindow *scroller;
  MootTableId table, adding;
  char *id; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (MootSplitPage, moot_split_page, ADW_TYPE_BIN)

static MootSplitPage *
page_of (GtkWidget *widget)
{
  return MOOT_SPLIT_PAGE (gtk_widget_get_ancestor (widget, MOOT_TYPE_SPLIT_PAGE));
}

static MootTableId
table_of (GtkWidget *button)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "table"));
}

static gboolean
is_chosen (const MootSplitPage *self, GtkWidget *entry)
{
  const char *id = g_object_get_data (G_OBJECT (entry), "id");

  return id != NULL && table_of (entry) == self->table && g_strcmp0 (id, self->id) == 0;
}

static void
mark_if_chosen (GtkWidget *entry)
{
  if (is_chosen (page_of (entry), entry))
    gtk_widget_add_css_class (entry, "chosen");
  else
    gtk_widget_remove_css_class (entry, "chosen");
}

void
moot_split_page_choose (GtkWidget *widget, MootTableId table, const char *id)
{
  MootSplitPage *self = page_of (widget);
  g_autofree char *chosen = g_strdup (id);

  self->table = table;
  moot_set_text (&self->id, chosen);
  moot_remove_children (self->details);
  moot_append (self->details, self->split->details_new (self->desk, table, chosen));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  for (GtkWidget *entry = gtk_widget_get_first_child (adw_bin_get_child (self->list));
       entry != NULL; entry = gtk_widget_get_next_sibling (entry))
    mark_if_chosen (entry);
}

static void
choose_first (MootSplitPage *self)
{
  const MootRow *first =
      moot_campaign_next (moot_desk_campaign (self->desk), self->split->first, NULL);

  moot_split_page_choose (GTK_WIDGET (self), self->split->first, first != NULL ? first->id : NULL);
}

static void
on_changed (MootSplitPage *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);

  if (self->id != NULL ? moot_campaign_find (campaign, self->table, self->id) != NULL
                       : moot_campaign_count (campaign, self->split->first) == 0)
    return;

  const gboolean focused = moot_holds_focus (self->details);

  choose_first (self);
  if (focused)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_entry_clicked (GtkWidget *entry)
{
  moot_split_page_choose (entry, table_of (entry), g_object_get_data (G_OBJECT (entry), "id"));
}

GtkWidget *
moot_split_entry_new (GtkWidget *child, const char *name, MootTableId table, const char *id)
{
  GtkWidget *entry = moot_child_button_new (child, name, "flat");

  g_object_set_data (G_OBJECT (entry), "table", GINT_TO_POINTER (table));
  g_object_set_data_full (G_OBJECT (entry), "id", g_strdup (id), g_free);
  g_signal_connect (entry, "clicked", G_CALLBACK (on_entry_clicked), NULL);
  g_signal_connect (entry, "map", G_CALLBACK (mark_if_chosen), NULL);
  return entry;
}

static GtkWidget *
first_field (GtkWidget *widget)
{
  GtkWidget *found = MOOT_IS_FORM_ROW (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = first_field (child);
  return found;
}

static void
on_added (const MootStep *step, GObject *owner)
{
  MootSplitPage *self = MOOT_SPLIT_PAGE (owner);
  GtkWidget *field;

  moot_split_page_choose (GTK_WIDGET (self), self->adding, step->subject);
  if ((field = first_field (self->details)) != NULL)
    gtk_widget_child_focus (field, GTK_DIR_TAB_FORWARD);
}

static void
on_add (GtkWidget *button)
{
  MootSplitPage *self = page_of (button);

  self->adding = table_of (button);
  moot_desk_run (self->desk, moot_command_copy (g_object_get_data (G_OBJECT (button), "command")),
                 NULL, on_added, self);
}

GtkWidget *
moot_split_button_adds (GtkWidget *button, MootCommand *command, MootTableId table)
{
  g_object_set_data (G_OBJECT (button), "table", GINT_TO_POINTER (table));
  g_object_set_data_full (G_OBJECT (button), "command", command,
                          (GDestroyNotify) moot_command_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_add), NULL);
  return button;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  const MootSplitPage *self = MOOT_SPLIT_PAGE (widget);

  for (GtkWidget *entry = gtk_widget_get_first_child (adw_bin_get_child (self->list));
       entry != NULL; entry = gtk_widget_get_next_sibling (entry))
    if (is_chosen (self, entry))
      return gtk_widget_grab_focus (entry);
  return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
finalize (GObject *object)
{
  MootSplitPage *self = MOOT_SPLIT_PAGE (object);

  g_object_unref (self->desk);
  g_free (self->id);
  G_OBJECT_CLASS (moot_split_page_parent_class)->finalize (object);
}

static void
moot_split_page_class_init (MootSplitPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("editor/split-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootSplitPage, list);
  gtk_widget_class_bind_template_child (widget_class, MootSplitPage, footer);
  gtk_widget_class_bind_template_child (widget_class, MootSplitPage, details);
  gtk_widget_class_bind_template_child (widget_class, MootSplitPage, scroller);
}

static void
moot_split_page_init (MootSplitPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
moot_split_page_new (MootDesk *desk, const MootSplit *split, GtkWidget *footer)
{
  MootSplitPage *self = g_object_new (MOOT_TYPE_SPLIT_PAGE, NULL);

  self->desk = g_object_ref (desk);
  self->split = split;
  adw_bin_set_child (self->list, moot_live_box_new (desk, split->fill_list, NULL, 2));
  adw_bin_set_child (self->footer, footer);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  choose_first (self);
  return GTK_WIDGET (self);
}
