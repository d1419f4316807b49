/* What the editor's pages are laid out with. */
#pragma once

#include "app/parts/live.h"

/* Returns: (transfer full): a text that changes whenever a box's children should */
typedef char *(*MootBoxKey) (const MootCampaign *campaign, const char *id);

/* Like a MootLiveBox, but filled afresh only when its @key changes, so it may hold forms that
 * someone is typing in. */
GtkWidget *moot_keyed_box_new (MootDesk *desk, MootBoxKey key, MootLiveFill fill, const char *id);

/* Two columns of equal width, to append to. Returns: what holds them */
GtkWidget *moot_columns_new (GtkBox **left, GtkBox **right);
/* The same as a whole page, which scrolls. */
GtkWidget *moot_columns_page_new (GtkBox **left, GtkBox **right);

/* A box that a screen reader calls @name. */
GtkWidget *moot_group_new (const char *name, const char *classes);
/* A flat button with an icon before its @label. */
GtkWidget *moot_icon_label_button_new (const char *icon, const char *label);
/* A row of a boxed list that emits "activated". @subtitle and @icon are nullable. */
GtkWidget *moot_link_row_new (const char *title, const char *subtitle, const char *icon);
