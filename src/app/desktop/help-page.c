#include "app/desktop/help-page.h"

#include "app/parts/widgets.h"

/* A cell this short keeps to one line, and a longer one wraps at no fewer letters. */
#define SHORT_CELL 14

static gboolean
on_link (GtkWidget *label, const char *target)
{
  return gtk_widget_activate_action (label, "help.go", "s", target);
}

static GtkWidget *
label_new (const char *markup, const char *classes)
{
  GtkWidget *label = moot_paragraph_new (NULL, classes);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  return label;
}

static GtkWidget *
table_new (const MootBlock *block)
{
  const guint columns = MAX (block->columns, 1);
  GtkWidget *grid = gtk_grid_new ();

  for (guint i = 0; i < block->cells->len; i++)
    {
      GtkWidget *cell = label_new (block->cells->pdata[i], i < columns ? "heading" : NULL);
      const int length = (int) g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)), -1);

      gtk_label_set_width_chars (GTK_LABEL (cell),
                                 MIN (length, SHORT_CELL * 4 / (int) MAX (columns, 4)));
      gtk_widget_set_hexpand (cell, length > SHORT_CELL);
      gtk_grid_attach (GTK_GRID (grid), cell, (int) (i % columns), (int) (i / columns), 1, 1);
    }
  moot_add_classes (grid, "help-table");
  return grid;
}

static GtkWidget *
block_new (const MootBlock *block)
{
  const char *text = block->cells->pdata[0];
  GtkWidget *widget;

  switch (block->kind)
    {
    case MOOT_BLOCK_HEADING:
      widget = label_new (text, block->level == 1   ? "title-1"
                                : block->level == 2 ? "title-3"
                                                    : "heading");
      g_object_set_data_full (G_OBJECT (widget), "anchor", g_strdup (block->tag), g_free);
      return widget;
    case MOOT_BLOCK_ITEM:
      widget = moot_row_new (9, NULL);
      gtk_widget_set_valign (moot_append (widget, gtk_label_new (block->tag)), GTK_ALIGN_START);
      moot_append (widget, moot_expand (label_new (text, NULL)));
      return widget;
    case MOOT_BLOCK_CODE:
      widget = label_new (text, "monospace help-code");
      gtk_label_set_selectable (GTK_LABEL (widget), TRUE);
      return widget;
    case MOOT_BLOCK_TABLE:
      return table_new (block);
    default:
      return *text != '\0' ? label_new (text, NULL) : NULL;
    }
}

void
moot_help_page_fill (GtkBox *box, const MootManualPage *page)
{
  moot_remove_children (GTK_WIDGET (box));
  for (guint i = 0; i < page->blocks->len; i++)
    {
      GtkWidget *widget = block_new (page->blocks->pdata[i]);

      if (widget != NULL)
        gtk_box_append (box, widget);
    }
}

GtkWidget *
moot_help_page_heading (GtkBox *box, const char *anchor)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box));

  while (child != NULL && g_strcmp0 (g_object_get_data (G_OBJECT (child), "anchor"), anchor) != 0)
    child = gtk_widget_get_next_sibling (child);
  return child;
}
