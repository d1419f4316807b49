/* Small pieces that every page builds its changing parts from. All text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* @classes (nullable) are style classes, separated by spaces. */
void moot_add_classes (GtkWidget *widget, const char *classes);
/* What a screen reader calls @widget. */
void moot_set_accessible_name (GtkWidget *widget, const char *name);

/* Boxes. */
GtkWidget *moot_row_new (int spacing, const char *classes);
GtkWidget *moot_column_new (int spacing, const char *classes);
/* Adds @child to a GtkBox or a GtkListBox. Returns: @child */
GtkWidget *moot_append (gpointer box, GtkWidget *child);
/* Makes @widget take the spare width. Returns: @widget */
GtkWidget *moot_expand (GtkWidget *widget);
/* A GtkListBox drawn as a card, in which nothing is selected. */
GtkWidget *moot_boxed_list_new (void);
/* Scrolls @child up and down, and keeps it centred and no wider than @width. */
GtkWidget *moot_scrolled_new (GtkWidget *child, int width);
/* Whether the keyboard's focus is inside @widget. */
gboolean moot_holds_focus (GtkWidget *widget);
/* Lets a page choose which control has the focus when it is shown, while Tab still visits all. */
void moot_widget_class_set_first_focus (GtkWidgetClass *widget_class,
                                        gboolean (*grab_focus) (GtkWidget *widget));

/* A heading with a @button (nullable) at its end. */
GtkWidget *moot_heading_new (const char *text, GtkWidget *button);
/* Like moot_label_new(), but never cut short. */
GtkWidget *moot_printf_label_new (const char *classes, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
/* An underscore in @label marks its mnemonic, so it must not be a user's text. */
GtkWidget *moot_button_new (const char *label, const char *classes);
/* A button that shows @child, and is called @name. */
GtkWidget *moot_child_button_new (GtkWidget *child, const char *name, const char *classes);
/* One line that is cut short if it must be. */
GtkWidget *moot_label_new (const char *text, const char *classes);
/* Text that wraps. */
GtkWidget *moot_paragraph_new (const char *text, const char *classes);
/* A flat button whose tooltip and accessible name are @name. */
GtkWidget *moot_icon_button_new (const char *icon, const char *name);
/* A row of a boxed list. @subtitle may be NULL. */
GtkWidget *moot_action_row_new (const char *title, const char *subtitle);

/* Removes every child of a GtkBox, GtkListBox or GtkFlowBox. */
void moot_remove_children (GtkWidget *container);
/* Adds @child, which takes the keyboard's focus itself, without a second stop around it. */
void moot_flow_box_add (GtkFlowBox *box, GtkWidget *child);
/* Cuts a long string short on the button of @list, so that it cannot widen the window. */
void moot_drop_down_shorten (GtkDropDown *list);

/* What a pane shows when it has nothing else. */
GtkWidget *moot_status_new (const char *icon, const char *title, const char *description);
/* Makes @key activate @action of @widget, wherever the focus is in its window. */
void moot_add_window_key (GtkWidget *widget, guint key, const char *action);
