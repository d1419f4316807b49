#include "app/pictures.h"

#include "app/backdrops.h"
#include "app/baking.h"
#include "app/battle/army-badges.h"
#include "render/battle/looks.h"
#include "render/map/map.h"

static GtkWidget *
picture_new (int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data,
             GDestroyNotify destroy)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                  height, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, destroy);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}

GtkWidget *
moot_shield_new (const MootSide *side, int height)
{
  const MootArmyLook look = moot_side_look (side);

  return moot_army_shield_new (&look, height);
}

GtkWidget *
moot_stand_picture_new (const char *type, gboolean general, const MootSide *side, int size)
{
  const MootArmyLook look = moot_side_look (side);

  return moot_army_stand_new (&look, type, general, size);
}

/* The map fills the picture, and what is cut off is what lies farthest from the towns. */
static void
draw_map (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  const MootCampaign *campaign = moot_view_campaign (view);
  const MootInfo *info = moot_campaign_info (campaign);
  double scale = MAX ((double) width / info->map_width, (double) height / info->map_height);
  double x = info->map_width / 2.0, y = info->map_height / 2.0;
  double share = scale / (1 + moot_campaign_count (campaign, MOOT_TABLE_TOWN));

  MOOT_FOR_EACH (MootTown, town, campaign)
    {
      x += town->x;
      y += town->y;
    }
  cairo_translate (cr, CLAMP (width / 2.0 - x * share, width - info->map_width * scale, 0),
                   CLAMP (height / 2.0 - y * share, height - info->map_height * scale, 0));
  moot_draw_map_now (cr, view, moot_current_theme (), info->map_width * scale,
                     info->map_height * scale);
}

static void
on_backdrop_ready (GtkWidget *picture, MootBackdrop *backdrop, const GError *error)
{
  gtk_widget_queue_draw (picture);
}

GtkWidget *
moot_map_picture_new (const MootCampaign *campaign, int width, int height)
{
  GtkWidget *picture = picture_new (width, height, draw_map, moot_view_new (campaign, MOOT_PUBLIC),
                                    (GDestroyNotify) moot_view_unref);

  if (moot_campaign_backdrop (campaign) != NULL)
    moot_backdrop_prepare (moot_campaign_backdrop (campaign), MOOT_DETAIL_PAGE, picture,
                           on_backdrop_ready);
  return picture;
}
