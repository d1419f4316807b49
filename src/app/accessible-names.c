#include "app/accessible-names.h"

#include "app/parts/widgets.h"

static gboolean
is_menu_item (GtkAccessible *accessible)
{
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role (accessible);

  return role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
         || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;
}

static void
name_menu_item (GtkWidget *item)
{
  g_autofree char *text = NULL;
  g_autofree char *name = NULL;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (item), "text") == NULL)
    return;

  g_object_get (item, "text", &text, NULL);

  g_autofree char *markup = g_markup_escape_text (text != NULL ? text : "", -1);

  if (pango_parse_markup (markup, -1, '_', NULL, &name, NULL, NULL) && *name != '\0')
    moot_set_accessible_name (item, name);
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (is_menu_item (GTK_ACCESSIBLE (widget)))
    name_menu_item (widget);
  else if (GTK_IS_DROP_DOWN (widget))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  return TRUE;
}

void
moot_mend_accessible_names (void)
{
  if (gtk_get_minor_version () <= 8)
    return;

  g_autoptr (GTypeClass) widgets G_GNUC_UNUSED = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
}
