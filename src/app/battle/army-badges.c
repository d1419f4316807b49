#include "app/battle/army-badges.h"

#include "render/battle/stand.h"
#include "render/emblem.h"

typedef struct
{
  MootArmyLook army;
  const char *type; /* interned; NULL for the shield */
  gboolean general;
} Badge;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Badge *badge = data;

  if (badge->type != NULL)
    moot_draw_stand_icon (cr, badge->type, badge->general, badge->army.colour, badge->army.emblem,
                          height);
  else
    moot_draw_shield (cr, badge->army.emblem, width / 2.0, height / 2.0, height * 0.92,
                      badge->army.colour);
}

static GtkWidget *
badge_new (Badge badge, int size)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                                  badge.type != NULL ? size : size * 5 / 6, "content-height", size,
                                  "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_memdup2 (&badge, sizeof badge),
                                  g_free);
  return area;
}

GtkWidget *
moot_army_shield_new (const MootArmyLook *army, int height)
{
  return badge_new ((Badge){ *army }, height);
}

GtkWidget *
moot_army_stand_new (const MootArmyLook *army, const char *type, gboolean general, int size)
{
  return badge_new ((Badge){ *army, g_intern_string (type), general }, size);
}
