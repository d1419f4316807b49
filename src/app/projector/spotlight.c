#include "app/projector/spotlight.h"

static const MootSpotlight the_map = { NULL, MOOT_LATEST, MOOT_LATEST };

static MootSpotlight *
edit (GtkWidget *widget)
{
  if (g_object_get_data (G_OBJECT (widget), "spotlight") == NULL)
    g_object_set_data_full (G_OBJECT (widget), "spotlight", g_memdup2 (&the_map, sizeof the_map),
                            g_free);
  return g_object_get_data (G_OBJECT (widget), "spotlight");
}

void
moot_spotlight_battle (GtkWidget *widget, const char *battle)
{
  edit (widget)->battle = g_intern_string (battle);
}

void
moot_spotlight_move (GtkWidget *widget, int move)
{
  edit (widget)->move = move;
}

void
moot_spotlight_moment (GtkWidget *widget, int moment)
{
  edit (widget)->moment = moment;
}

static void
gather (GtkWidget *widget, MootSpotlight *all)
{
  const MootSpotlight *own = g_object_get_data (G_OBJECT (widget), "spotlight");

  if (own != NULL)
    *all = (MootSpotlight){ own->battle != NULL ? own->battle : all->battle,
                            MAX (own->move, all->move), MAX (own->moment, all->moment) };
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      gather (child, all);
}

MootSpotlight
moot_spotlight_find (GtkWidget *window)
{
  MootSpotlight all = the_map;

  gather (window, &all);
  return all;
}
