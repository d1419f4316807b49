#include "app/records/records-page.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "app/records/force-record.h"
#include "app/records/past-battle.h"
#include "base/text.h"

#define SHIELD_HEIGHT 26
#define RECORD_WIDTH 1300

struct _MootRecordsPage
{
  AdwBin parent_instance;
  AdwBin *armies, *detail, *battle;
  GtkWidget *book;
  GtkListBox *forces;

  MootDesk *desk;
  MootRecords *records; /* NULL until they are looked at, and again once the game changes */
  char *force;          /* (nullable): the one chosen */
};

G_DEFINE_FINAL_TYPE (MootRecordsPage, moot_records_page, ADW_TYPE_BIN)

static void
show_battle (MootRecordsPage *self, const char *battle)
{
  adw_bin_set_child (self->battle, battle != NULL
                                       ? moot_past_battle_new (self->desk, battle, "records.back")
                                       : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->battle), battle != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), battle == NULL);
}

static void
on_selected (MootRecordsPage *self, GtkListBoxRow *row)
{
  if (row == NULL || self->records == NULL)
    return;

  const MootForceRecord *record = self->records->forces->pdata[gtk_list_box_row_get_index (row)];

  moot_set_text (&self->force, record->force->row.id);
  show_battle (self, NULL);
  adw_bin_set_child (self->detail, moot_scrolled_new (moot_force_record_new (self->records, record),
                                                      RECORD_WIDTH));
}

static GtkListBoxRow *
force_row_new (const MootForceRecord *record)
{
  GtkWidget *line = moot_row_new (8, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Record of %s"), record->force->name);

  moot_append (line, moot_shield_new (moot_find (MootSide, record->campaign, record->force->side),
                                      SHIELD_HEIGHT));
  moot_append (line, moot_expand (moot_label_new (record->force->name, NULL)));
  if (record->force->gone)
    moot_append (line, moot_printf_label_new ("caption dim-label", "%s", _ ("gone")));
  moot_set_accessible_name (row, name);
  return GTK_LIST_BOX_ROW (row);
}

static void
forget (MootRecordsPage *self)
{
  g_autoptr (MootRecords) old = g_steal_pointer (&self->records);

  show_battle (self, NULL);
  adw_bin_set_child (self->detail, NULL);
  moot_remove_children (GTK_WIDGET (self->forces));
}

static void
catch_up (MootRecordsPage *self)
{
  g_autoptr (GError) error = NULL;
  int chosen = 0;

  if (self->records != NULL || !gtk_widget_get_mapped (self->book))
    return;
  self->records = moot_records_new (moot_desk_game (self->desk), MOOT_UMPIRE, &error);
  if (self->records == NULL || self->records->forces->len == 0)
    {
      adw_bin_set_child (
          self->detail,
          moot_status_new ("moot-banner-symbolic", _ ("No Records"),
                           error != NULL ? error->message : _ ("Raise a force first.")));
      return;
    }
  for (guint i = 0; i < self->records->forces->len; i++)
    {
      const MootForceRecord *record = self->records->forces->pdata[i];

      gtk_list_box_append (self->forces, GTK_WIDGET (force_row_new (record)));
      if (g_strcmp0 (record->force->row.id, self->force) == 0)
        chosen = (int) i;
    }
  gtk_list_box_select_row (self->forces, gtk_list_box_get_row_at_index (self->forces, chosen));
}

static void
on_changed (MootRecordsPage *self)
{
  forget (self);
  catch_up (self);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  const MootRecordsPage *self = MOOT_RECORDS_PAGE (widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->forces);

  if (!gtk_widget_get_visible (self->book))
    return gtk_widget_grab_focus (adw_bin_get_child (self->armies));
  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
open_book (MootRecordsPage *self, gboolean open)
{
  forget (self);
  gtk_widget_set_visible (GTK_WIDGET (self->armies), !open);
  gtk_widget_set_visible (self->book, open);
  catch_up (self);
  grab_focus (GTK_WIDGET (self));
}

static void
show_record (GtkWidget *widget, const char *action, GVariant *force)
{
  MootRecordsPage *self = MOOT_RECORDS_PAGE (widget);

  moot_set_text (&self->force, g_variant_get_string (force, NULL));
  open_book (self, TRUE);
}

static void
replay (GtkWidget *widget, const char *action, GVariant *battle)
{
  show_battle (MOOT_RECORDS_PAGE (widget), g_variant_get_string (battle, NULL));
  gtk_widget_child_focus (GTK_WIDGET (MOOT_RECORDS_PAGE (widget)->battle), GTK_DIR_TAB_FORWARD);
}

static void
close_book (GtkWidget *widget, const char *action, GVariant *parameter)
{
  open_book (MOOT_RECORDS_PAGE (widget), FALSE);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootRecordsPage *self = MOOT_RECORDS_PAGE (widget);

  if (adw_bin_get_child (self->battle) != NULL)
    {
      grab_focus (widget);
      show_battle (self, NULL);
    }
  else if (gtk_widget_get_visible (self->book))
    open_book (self, FALSE);
}

static void
dispose (GObject *object)
{
  MootRecordsPage *self = MOOT_RECORDS_PAGE (object);
  g_autoptr (MootRecords) records = g_steal_pointer (&self->records);

  G_OBJECT_CLASS (moot_records_page_parent_class)->dispose (object);
  g_clear_pointer (&self->force, g_free);
  g_clear_object (&self->desk);
}

static void
moot_records_page_class_init (MootRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("records-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootRecordsPage, armies);
  gtk_widget_class_bind_template_child (widget_class, MootRecordsPage, book);
  gtk_widget_class_bind_template_child (widget_class, MootRecordsPage, forces);
  gtk_widget_class_bind_template_child (widget_class, MootRecordsPage, detail);
  gtk_widget_class_bind_template_child (widget_class, MootRecordsPage, battle);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, catch_up);
  gtk_widget_class_install_action (widget_class, "records.show", "s", show_record);
  gtk_widget_class_install_action (widget_class, "records.replay", "s", replay);
  gtk_widget_class_install_action (widget_class, "records.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "records.close", NULL, close_book);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "records.back", NULL);
}

static void
moot_records_page_init (MootRecordsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
moot_records_page_new (MootDesk *desk, GtkWidget *armies)
{
  MootRecordsPage *self = g_object_new (MOOT_TYPE_RECORDS_PAGE, NULL);

  self->desk = g_object_ref (desk);
  adw_bin_set_child (self->armies, armies);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
