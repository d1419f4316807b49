/* The keyboard's way to what is otherwise dragged or pointed at: a menu of the areas that a force
 * can move to, and one of an area's routes. */
#include <glib/gi18n.h>

#include "app/map/map-view-private.h"
#include "app/map/map-words.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"

#define ID_KEY "moot-id"

static const char *
id_of (GtkWidget *choice)
{
  return g_object_get_data (G_OBJECT (choice), ID_KEY);
}

static void
area_focused (GtkWidget *choice, GParamSpec *property, MootMapView *self)
{
  if (gtk_widget_has_focus (choice))
    moot_map_view_aim (self, self->aim.force, id_of (choice));
}

static void
area_chosen (GtkWidget *choice, MootMapView *self)
{
  g_autofree char *force = g_strdup (self->aim.force);

  gtk_popover_popdown (GTK_POPOVER (self->menu));
  moot_map_view_aim (self, force, id_of (choice));
  moot_map_view_drop (self);
}

static void
route_chosen (GtkWidget *choice, MootMapView *self)
{
  GdkRectangle place;

  gtk_popover_get_pointing_to (GTK_POPOVER (self->menu), &place);
  gtk_popover_popdown (GTK_POPOVER (self->menu));
  moot_map_view_pick (self, (MootMapHit){ MOOT_TABLE_ROUTE, id_of (choice) },
                      (MootSpot){ place.x, place.y });
}

/* Newer GTK gives the focus to the map itself, after it has said that the menu is closed. */
static gboolean
take_focus_back (gpointer opener)
{
  GtkWidget *map = gtk_widget_get_parent (opener);

  if (map != NULL && gtk_widget_is_focus (map))
    gtk_widget_grab_focus (opener);
  return G_SOURCE_REMOVE;
}

static void
menu_closed (MootMapView *self)
{
  if (self->menu_opener != NULL)
    {
      gtk_widget_grab_focus (self->menu_opener);
      g_idle_add_full (G_PRIORITY_HIGH, take_focus_back, g_object_ref (self->menu_opener),
                       g_object_unref);
    }
  g_clear_weak_pointer (&self->menu_opener);
  moot_map_view_aim (self, NULL, NULL);
}

static GtkWidget *
add_choice (GtkWidget *choices, const char *text, const char *id)
{
  GtkWidget *choice = gtk_button_new ();

  gtk_button_set_child (GTK_BUTTON (choice), moot_label_new (text, "body"));
  gtk_widget_add_css_class (choice, "flat");
  moot_set_accessible_name (choice, text);
  g_object_set_data_full (G_OBJECT (choice), ID_KEY, g_strdup (id), g_free);
  gtk_box_append (GTK_BOX (choices), choice);
  return choice;
}

static void
pop_up (MootMapView *self, const MootMark *mark, GtkWidget *choices)
{
  GdkRectangle place;

  if (gtk_widget_get_first_child (choices) == NULL)
    gtk_box_append (GTK_BOX (choices), moot_label_new (_ ("No way leads from here"), NULL));
  if (self->menu == NULL)
    {
      self->menu = g_object_new (GTK_TYPE_POPOVER, "position", GTK_POS_TOP, NULL);
      gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
      g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (menu_closed), self);
    }

  g_set_weak_pointer (&self->menu_opener, moot_map_stop_find (self, mark));
  moot_map_view_reveal (self, mark->box);
  place = moot_map_view_place (self, mark->box);
  gtk_popover_set_child (GTK_POPOVER (self->menu), choices);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &place);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

void
moot_map_menu_of_moves (MootMapView *self, const MootMark *banner)
{
  g_autoptr (GPtrArray) neighbours = moot_area_neighbours (banner->campaign, banner->area);
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < neighbours->len; i++)
    {
      const MootArea *area = neighbours->pdata[i];
      g_autofree char *text = g_strdup_printf (_ ("Move to %s"), area->name);
      GtkWidget *choice = add_choice (choices, text, area->row.id);

      g_signal_connect (choice, "notify::has-focus", G_CALLBACK (area_focused), self);
      g_signal_connect (choice, "clicked", G_CALLBACK (area_chosen), self);
    }
  moot_map_view_aim (self, banner->row->id, NULL);
  pop_up (self, banner, choices);
}

void
moot_map_menu_of_routes (MootMapView *self, const MootMark *mark)
{
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  MOOT_FOR_EACH (MootRoute, route, mark->campaign)
    if (g_strcmp0 (route->from, mark->area) == 0 || g_strcmp0 (route->to, mark->area) == 0)
      {
        g_autofree char *text = moot_map_describe_route (mark->campaign, route->row.id);

        g_signal_connect (add_choice (choices, text, route->row.id), "clicked",
                          G_CALLBACK (route_chosen), self);
      }
  pop_up (self, mark, choices);
}
