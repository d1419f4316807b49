#include "app/parts/widgets.h"

void
moot_add_classes (GtkWidget *widget, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes != NULL ? classes : "", " ", -1);

  for (char **name = names; *name != NULL; name++)
    gtk_widget_add_css_class (widget, *name);
}

void
moot_set_accessible_name (GtkWidget *widget, const char *name)
{
  /* A button is otherwise named after its own label, whatever it is told. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GtkWidget *
styled (GtkWidget *widget, const char *classes)
{
  moot_add_classes (widget, classes);
  return widget;
}

/* A group, because newer GTK drops the accessible name of a plain box. */
static GtkWidget *
box_new (GtkOrientation orientation, int spacing)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", spacing,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
}

GtkWidget *
moot_row_new (int spacing, const char *classes)
{
  return styled (box_new (GTK_ORIENTATION_HORIZONTAL, spacing), classes);
}

GtkWidget *
moot_column_new (int spacing, const char *classes)
{
  return styled (box_new (GTK_ORIENTATION_VERTICAL, spacing), classes);
}

GtkWidget *
moot_append (gpointer box, GtkWidget *child)
{
  if (GTK_IS_LIST_BOX (box))
    gtk_list_box_append (box, child);
  else
    gtk_box_append (box, child);
  return child;
}

GtkWidget *
moot_expand (GtkWidget *widget)
{
  gtk_widget_set_hexpand (widget, TRUE);
  return widget;
}

GtkWidget *
moot_boxed_list_new (void)
{
  return styled (g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                               GTK_ALIGN_START, NULL),
                 "boxed-list");
}

GtkWidget *
moot_scrolled_new (GtkWidget *child, int width)
{
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "maximum-size", width, "tightening-threshold",
                                   width, "child", child, NULL);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "vscroll-policy",
                                      GTK_SCROLL_NATURAL, "child", clamp, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                       viewport, NULL);
}

void
moot_widget_class_set_first_focus (GtkWidgetClass *widget_class,
                                   gboolean (*grab_focus) (GtkWidget *widget))
{
  g_autoptr (GTypeClass) box = g_type_class_ref (GTK_TYPE_BOX);

  widget_class->grab_focus = grab_focus;
  /* A plain widget that Tab enters calls grab_focus, and so skips whatever comes before its choice.
   * A box goes through its children. */
  widget_class->focus = GTK_WIDGET_CLASS (box)->focus;
}

gboolean
moot_holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

GtkWidget *
moot_heading_new (const char *text, GtkWidget *button)
{
  GtkWidget *row = moot_row_new (6, "section-heading");

  moot_append (row, moot_expand (moot_label_new (text, "heading")));
  if (button != NULL)
    moot_append (row, button);
  return row;
}

GtkWidget *
moot_printf_label_new (const char *classes, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return styled (gtk_label_new (text), classes);
}

GtkWidget *
moot_button_new (const char *label, const char *classes)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  return styled (button, classes);
}

GtkWidget *
moot_child_button_new (GtkWidget *child, const char *name, const char *classes)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, NULL);

  moot_set_accessible_name (button, name);
  return styled (button, classes);
}

GtkWidget *
moot_label_new (const char *text, const char *classes)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  moot_add_classes (label, classes);
  return label;
}

GtkWidget *
moot_paragraph_new (const char *text, const char *classes)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  moot_add_classes (label, classes);
  return label;
}

GtkWidget *
moot_icon_button_new (const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  moot_set_accessible_name (button, name);
  return button;
}

GtkWidget *
moot_action_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = adw_action_row_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title != NULL ? title : "");
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle != NULL ? subtitle : "");
  return row;
}

void
moot_remove_children (GtkWidget *container)
{
  GtkWidget *child;

  /* An entry must hear that it has lost the focus while it is still in its window. */
  if (moot_holds_focus (container))
    gtk_root_set_focus (gtk_widget_get_root (container), NULL);
  while ((child = gtk_widget_get_first_child (container)) != NULL)
    if (GTK_IS_LIST_BOX (container))
      gtk_list_box_remove (GTK_LIST_BOX (container), child);
    else if (GTK_IS_FLOW_BOX (container))
      gtk_flow_box_remove (GTK_FLOW_BOX (container), child);
    else
      gtk_box_remove (GTK_BOX (container), child);
}

void
moot_flow_box_add (GtkFlowBox *box, GtkWidget *child)
{
  gtk_flow_box_append (box, child);
  gtk_widget_set_focusable (gtk_widget_get_parent (child), FALSE);
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, moot_label_new ("", NULL));
}

static void
bind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
moot_drop_down_shorten (GtkDropDown *list)
{
  g_autoptr (GtkListItemFactory) shortened = gtk_signal_list_item_factory_new ();

  g_signal_connect (shortened, "setup", G_CALLBACK (set_up_item), NULL);
  g_signal_connect (shortened, "bind", G_CALLBACK (bind_item), NULL);
  gtk_drop_down_set_list_factory (list, gtk_drop_down_get_factory (list));
  gtk_drop_down_set_factory (list, shortened);
}

GtkWidget *
moot_status_new (const char *icon, const char *title, const char *description)
{
  g_autofree char *markup = g_markup_escape_text (description, -1);

  return styled (g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title", title,
                               "description", markup, "vexpand", TRUE, NULL),
                 "compact");
}

void
moot_add_window_key (GtkWidget *widget, guint key, const char *action)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (key, 0), gtk_named_action_new (action)));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (keys));
}
