#include "app/map-tools/chooser.h"

#include <glib/gi18n.h>

#include "app/parts/widgets.h"

struct _MootChooser
{
  GtkGrid parent_instance;
  int columns, count, chosen;
};

G_DEFINE_FINAL_TYPE (MootChooser, moot_chooser, GTK_TYPE_GRID)

static guint chosen_signal;

static GtkWidget *
button_at (MootChooser *self, int index)
{
  return gtk_grid_get_child_at (GTK_GRID (self), index % self->columns, index / self->columns);
}

int
moot_chooser_get (MootChooser *self)
{
  return self->chosen;
}

void
moot_chooser_set (MootChooser *self, int index)
{
  self->chosen = index;
  for (int i = 0; i < self->count; i++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button_at (self, i)), i == index);
}

gboolean
moot_chooser_press (MootChooser *self, int index)
{
  if (index < 0 || index >= self->count)
    return FALSE;
  moot_chooser_set (self, index);
  g_signal_emit (self, chosen_signal, 0, index);
  return TRUE;
}

static void
on_clicked (MootChooser *self, GtkWidget *button)
{
  int column, row;

  gtk_grid_query_child (GTK_GRID (self), button, &column, &row, NULL, NULL);
  moot_chooser_press (self, row * self->columns + column);
}

void
moot_chooser_add (MootChooser *self, GtkWidget *picture, const char *label, guint key)
{
  GtkWidget *face = moot_column_new (2, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);

  if (picture != NULL)
    moot_append (face, picture);
  moot_append (face, gtk_label_new (label));
  gtk_widget_set_valign (face, GTK_ALIGN_CENTER);
  moot_add_classes (button, "flat choice");
  moot_set_accessible_name (button, label);
  if (key != 0)
    {
      g_autofree char *key_name = gtk_accelerator_get_label (key, 0);
      /* Translators: a button's name, and the key that presses it. */
      g_autofree char *tip = g_strdup_printf (C_ ("tooltip", "%s (%s)"), label, key_name);

      gtk_widget_set_tooltip_text (button, tip);
    }
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_grid_attach (GTK_GRID (self), button, self->count % self->columns,
                   self->count / self->columns, 1, 1);
  self->count++;
}

static void
moot_chooser_class_init (MootChooserClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
moot_chooser_init (MootChooser *self)
{
  self->chosen = -1;
}

MootChooser *
moot_chooser_new (const char *name, int columns)
{
  MootChooser *self = g_object_new (MOOT_TYPE_CHOOSER, "column-spacing", 2, "row-spacing", 2, NULL);

  self->columns = columns;
  moot_set_accessible_name (GTK_WIDGET (self), name);
  return self;
}
