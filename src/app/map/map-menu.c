/* Moving a force without a pointer: a menu of its neighbours, whose routes show as it is read. */
#include <glib/gi18n.h>

#include "app/map/map-view-private.h"
#include "app/widgets.h"
#include "campaign/queries.h"

#define AREA_KEY "moot-area"

static void
choice_focused (GtkWidget *choice, GParamSpec *property, MootMapView *self)
{
  if (gtk_widget_has_focus (choice))
    moot_map_view_aim (self, self->aim.force, g_object_get_data (G_OBJECT (choice), AREA_KEY));
}

static void
choice_clicked (GtkWidget *choice, MootMapView *self)
{
  g_autofree char *force = g_strdup (self->aim.force);

  gtk_popover_popdown (GTK_POPOVER (self->menu));
  moot_map_view_aim (self, force, g_object_get_data (G_OBJECT (choice), AREA_KEY));
  moot_map_view_drop (self);
}

static void
menu_closed (MootMapView *self)
{
  const MootMark *banner =
      self->layout != NULL && self->menu != NULL
          ? moot_map_layout_find (self->layout, MOOT_TABLE_FORCE, self->aim.force)
          : NULL;

  if (banner != NULL)
    gtk_widget_grab_focus (moot_map_stop_find (self, banner));
  moot_map_view_aim (self, NULL, NULL);
}

static GtkWidget *
choice_new (MootMapView *self, const MootArea *area)
{
  g_autofree char *text = g_strdup_printf (_ ("Move to %s"), area->name);
  GtkWidget *choice = gtk_button_new ();

  gtk_button_set_child (GTK_BUTTON (choice), moot_label_new (text, "body"));
  gtk_widget_add_css_class (choice, "flat");
  moot_set_accessible_name (choice, text);
  g_object_set_data_full (G_OBJECT (choice), AREA_KEY, g_strdup (area->row.id), g_free);
  g_signal_connect (choice, "notify::has-focus", G_CALLBACK (choice_focused), self);
  g_signal_connect (choice, "clicked", G_CALLBACK (choice_clicked), self);
  return choice;
}

void
moot_map_menu_open (MootMapView *self, const MootMark *banner)
{
  g_autoptr (GPtrArray) neighbours = moot_area_neighbours (banner->campaign, banner->area);
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GdkRectangle place;

  for (guint i = 0; i < neighbours->len; i++)
    gtk_box_append (GTK_BOX (choices), choice_new (self, neighbours->pdata[i]));
  if (neighbours->len == 0)
    gtk_box_append (GTK_BOX (choices), moot_label_new (_ ("No open route leads from here"), NULL));

  if (self->menu == NULL)
    {
      self->menu = g_object_new (GTK_TYPE_POPOVER, "position", GTK_POS_TOP, NULL);
      gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
      g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (menu_closed), self);
    }
  moot_map_view_reveal (self, banner->box);
  place = moot_map_view_place (self, banner->box);
  moot_map_view_aim (self, banner->row->id, NULL);
  gtk_popover_set_child (GTK_POPOVER (self->menu), choices);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &place);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}
