#include "app/editor/parts.h"

#include "app/parts/widgets.h"

#define PAGE_WIDTH 1100

typedef struct
{
  MootBoxKey key;
  MootLiveFill fill;
  char *id, *shown;
} Keyed;

static void
keyed_free (gpointer data)
{
  Keyed *keyed = data;

  g_free (keyed->id);
  g_free (keyed->shown);
  g_free (keyed);
}

static void
refill (GtkBox *box, const MootStep *step, MootDesk *desk)
{
  Keyed *keyed = g_object_get_data (G_OBJECT (box), "keyed");
  g_autofree char *key = keyed->key (moot_desk_campaign (desk), keyed->id);

  if (g_strcmp0 (key, keyed->shown) == 0)
    return;
  g_free (keyed->shown);
  keyed->shown = g_steal_pointer (&key);
  moot_remove_children (GTK_WIDGET (box));
  keyed->fill (box, desk, keyed->id);
}

GtkWidget *
moot_keyed_box_new (MootDesk *desk, MootBoxKey key, MootLiveFill fill, const char *id)
{
  GtkWidget *box = moot_column_new (8, NULL);
  const Keyed keyed = { key, fill, g_strdup (id) };

  g_object_set_data_full (G_OBJECT (box), "keyed", g_memdup2 (&keyed, sizeof keyed), keyed_free);
  g_signal_connect_object (desk, "changed", G_CALLBACK (refill), box, G_CONNECT_SWAPPED);
  refill (GTK_BOX (box), NULL, desk);
  return box;
}

GtkWidget *
moot_columns_new (GtkBox **left, GtkBox **right)
{
  GtkWidget *row = moot_row_new (24, NULL);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  *left = GTK_BOX (moot_append (row, moot_column_new (8, NULL)));
  *right = GTK_BOX (moot_append (row, moot_column_new (8, NULL)));
  return row;
}

GtkWidget *
moot_columns_page_new (GtkBox **left, GtkBox **right)
{
  GtkWidget *columns = moot_columns_new (left, right);

  gtk_widget_add_css_class (columns, "editor-sheet");
  return moot_scrolled_new (columns, PAGE_WIDTH);
}

GtkWidget *
moot_group_new (const char *name, const char *classes)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 8, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  moot_add_classes (box, classes);
  moot_set_accessible_name (box, name);
  return box;
}

GtkWidget *
moot_icon_label_button_new (const char *icon, const char *label)
{
  GtkWidget *content = moot_row_new (6, NULL);
  GtkWidget *button = moot_child_button_new (content, label, "flat");

  moot_append (content, gtk_image_new_from_icon_name (icon));
  moot_append (content, gtk_label_new (label));
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  return button;
}

GtkWidget *
moot_link_row_new (const char *title, const char *subtitle, const char *icon)
{
  GtkWidget *row = moot_action_row_new (title, subtitle);

  if (icon != NULL)
    adw_action_row_add_prefix (ADW_ACTION_ROW (row), gtk_image_new_from_icon_name (icon));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return row;
}
