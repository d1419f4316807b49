#include "app/campaign/map-card.h"

#include <glib/gi18n.h>

#include "app/parts/widgets.h"

#define WIDTH 364

GtkWidget *
moot_map_card_new (const char *name, GtkWidget *title, GtkWidget *body)
{
  GtkWidget *card = moot_column_new (0, "map-card");
  GtkWidget *top = moot_append (card, moot_row_new (0, "map-card-title"));
  GtkWidget *close = moot_icon_button_new ("window-close-symbolic", _ ("Put Away"));
  GtkWidget *scrolled = moot_append (card, moot_scrolled_new (body, WIDTH));

  moot_append (top, moot_expand (title));
  moot_append (top, close);
  g_object_set (close, "action-name", "map.close-card", "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (close, "circular");
  gtk_widget_add_css_class (body, "map-card-body");
  gtk_scrolled_window_set_propagate_natural_height (GTK_SCROLLED_WINDOW (scrolled), TRUE);
  g_object_set (card, "width-request", WIDTH, "valign", GTK_ALIGN_START, "overflow",
                GTK_OVERFLOW_HIDDEN, NULL);
  moot_set_accessible_name (card, name);
  return card;
}

GtkWidget *
moot_map_card_title_new (GtkWidget *picture, const char *title, const char *subtitle)
{
  GtkWidget *row = moot_row_new (10, NULL);
  GtkWidget *words = moot_column_new (0, NULL);

  if (picture != NULL)
    moot_append (row, picture);
  moot_append (row, moot_expand (words));
  g_object_set (moot_append (words, moot_paragraph_new (title, "storied")), "max-width-chars", 1,
                "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  if (subtitle != NULL)
    g_object_set (moot_append (words, moot_paragraph_new (subtitle, "dim-label")),
                  "max-width-chars", 1, NULL);
  return row;
}
