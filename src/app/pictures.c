#include "app/pictures.h"

#include "render/battle/stand.h"
#include "render/emblem.h"
#include "render/map/map.h"

typedef struct
{
  const char *type, *emblem; /* interned */
  MootColour colour;
  gboolean general;
} Token;

static Token *
token_new (const char *type, const MootSide *side, gboolean general)
{
  Token token = { g_intern_string (type), g_intern_string (side != NULL ? side->emblem : NULL),
                  moot_colour_parse (side != NULL ? side->colour : NULL), general };

  return g_memdup2 (&token, sizeof token);
}

static MootTheme
theme (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? MOOT_THEME_DARK
                                                                       : MOOT_THEME_LIGHT;
}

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

static void
draw_shield (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Token *token = data;

  moot_draw_shield (cr, token->emblem, width / 2.0, height / 2.0, height * 0.92, token->colour);
}

GtkWidget *
moot_shield_new (const MootSide *side, int height)
{
  return picture_new (height * 5 / 6, height, draw_shield, token_new (NULL, side, FALSE), g_free);
}

static void
draw_stand (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Token *token = data;

  cairo_translate (cr, (width - height) / 2.0, 0);
  moot_draw_stand_icon (cr, token->type, token->general, token->colour, token->emblem, height);
}

GtkWidget *
moot_stand_picture_new (const char *type, gboolean general, const MootSide *side, int size)
{
  return picture_new (size, size, draw_stand, token_new (type, side, general), g_free);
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
  moot_draw_map (cr, view, theme (), info->map_width * scale, info->map_height * scale);
}

GtkWidget *
moot_map_picture_new (const MootCampaign *campaign, int width, int height)
{
  return picture_new (width, height, draw_map, moot_view_new (campaign, MOOT_PUBLIC),
                      (GDestroyNotify) moot_view_unref);
}
