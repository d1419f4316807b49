/* A clear button over each mark that can be picked gives it a Tab stop, a tooltip and a name for
 * screen readers. A button lasts as long as its row, so the focus follows a force that moves. */
#include <glib/gi18n.h>

#include "app/map/map-view-private.h"
#include "app/map/map-words.h"
#include "app/parts/widgets.h"

#define MARK_KEY "moot-mark"
#define WORDS_KEY "moot-words"

static char *
key_of (const MootMark *mark)
{
  return g_strdup_printf ("%d %s", mark->kind, mark->row->id);
}

GtkWidget *
moot_map_stop_find (MootMapView *self, const MootMark *mark)
{
  g_autofree char *key = key_of (mark);

  return g_hash_table_lookup (self->stops, key);
}

const MootMark *
moot_map_stop_mark (GtkWidget *stop)
{
  return stop != NULL ? g_object_get_data (G_OBJECT (stop), MARK_KEY) : NULL;
}

static void
stop_activated (GtkWidget *stop, MootMapView *self)
{
  const MootMark *mark = moot_map_stop_mark (stop);

  if (mark != NULL)
    moot_map_view_pick_mark (self, mark);
}

/* Setting a tooltip's text would ask the display where the pointer is, once for every button. */
static gboolean
tooltip_wanted (GtkWidget *stop, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (stop), WORDS_KEY));
  return TRUE;
}

static GtkWidget *
add_stop (MootMapView *self, const MootMark *mark)
{
  GtkWidget *stop = gtk_button_new ();

  gtk_widget_add_css_class (stop, "mark");
  gtk_widget_set_can_target (stop, !self->marks_deaf);
  gtk_widget_set_cursor_from_name (stop, mark->kind == MOOT_MARK_FORCE ? "grab" : "pointer");
  gtk_accessible_update_property (GTK_ACCESSIBLE (stop), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  mark->kind == MOOT_MARK_FORCE
                                      ? _ ("Press M to move this force")
                                      : _ ("Press R for the routes from here"),
                                  -1);
  g_signal_connect (stop, "clicked", G_CALLBACK (stop_activated), self);
  gtk_widget_set_has_tooltip (stop, TRUE);
  g_signal_connect (stop, "query-tooltip", G_CALLBACK (tooltip_wanted), NULL);
  g_hash_table_insert (self->stops, key_of (mark), stop);
  return stop;
}

/* Returns: the button, which now follows @previous */
static GtkWidget *
update_stop (MootMapView *self, const MootMark *mark, GtkWidget *previous)
{
  GtkWidget *stop = moot_map_stop_find (self, mark);
  g_autofree char *words = moot_map_describe (mark);

  if (stop == NULL)
    stop = add_stop (self, mark);
  g_object_set_data (G_OBJECT (stop), MARK_KEY, (gpointer) mark);
  if (g_strcmp0 (g_object_get_data (G_OBJECT (stop), WORDS_KEY), words) != 0)
    {
      moot_set_accessible_name (stop, words);
      g_object_set_data_full (G_OBJECT (stop), WORDS_KEY, g_steal_pointer (&words), g_free);
    }
  if (gtk_widget_get_parent (stop) == NULL || gtk_widget_get_prev_sibling (stop) != previous)
    gtk_widget_insert_after (stop, GTK_WIDGET (self), previous);
  return stop;
}

static void
forget_mark (gpointer key, gpointer stop, gpointer data)
{
  g_object_set_data (stop, MARK_KEY, NULL);
}

static gboolean
remove_if_stale (gpointer key, gpointer stop, gpointer self)
{
  if (moot_map_stop_mark (stop) != NULL)
    return FALSE;
  if (gtk_widget_is_focus (stop))
    gtk_widget_grab_focus (self);
  gtk_widget_unparent (stop);
  return TRUE;
}

void
moot_map_stops_update (MootMapView *self)
{
  guint count = self->layout != NULL && self->interactive ? self->layout->marks->len : 0;
  GtkWidget *previous = NULL;

  self->stops_new = TRUE;
  g_hash_table_foreach (self->stops, forget_mark, NULL);
  for (MootMarkKind kind = 0; kind <= MOOT_MARK_AREA_NAME; kind++)
    for (guint i = 0; i < count; i++)
      {
        const MootMark *mark = self->layout->marks->pdata[i];

        if (mark->kind == kind)
          previous = update_stop (self, mark, previous);
      }
  g_hash_table_foreach_remove (self->stops, remove_if_stale, self);
}

static void
allocate_stop (gpointer key, gpointer stop, gpointer self)
{
  GdkRectangle place = moot_map_view_place (self, moot_map_stop_mark (stop)->box);
  GtkRequisition least;

  gtk_widget_get_preferred_size (stop, &least, NULL);
  place.width = MAX (place.width, least.width);
  place.height = MAX (place.height, least.height);
  gtk_widget_size_allocate (stop, &place, -1);
}

void
moot_map_stops_allocate (MootMapView *self)
{
  self->stops_new = FALSE;
  g_hash_table_foreach (self->stops, allocate_stop, self);
}
