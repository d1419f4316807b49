/* Small pieces that every page builds its changing parts from. All text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* @classes (nullable) are style classes, separated by spaces. */
void moot_add_classes (GtkWidget *widget, const char *classes);
/* What a screen reader calls @widget. */
void moot_set_accessible_name (GtkWidget *widget, const char *name);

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
