#include "app/parts/pictures.h"

#include "app/battle/army-badges.h"
#include "app/parts/backdrops.h"
#include "app/parts/baking.h"
#include "render/battle/looks.h"
#include "render/map/map.h"

/* A map of more areas would hold up the first frame, so another thread draws it. */
#define MOST_AREAS_AT_ONCE 60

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
paint_map (cairo_t *cr, MootView *view, MootTheme theme, int width, int height)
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
  moot_draw_map_now (cr, view, theme, info->map_width * scale, info->map_height * scale);
}

static void
draw_map (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  paint_map (cr, view, moot_current_theme (), width, height);
}

/* A big map as it was last drawn, or is being drawn. */
typedef struct
{
  MootView *view;
  MootTheme theme;
  int width, height, scale;
  cairo_surface_t *surface;
} Print;

static void
print_free (gpointer data)
{
  Print *print = data;

  moot_view_unref (print->view);
  cairo_surface_destroy (print->surface);
  g_free (print);
}

static void
print_in_thread (GTask *task, gpointer area, gpointer data, GCancellable *cancellable)
{
  const Print *print = data;
  cairo_t *cr = cairo_create (print->surface);
  MootBackdrop *backdrop = moot_campaign_backdrop (moot_view_campaign (print->view));

  if (backdrop != NULL)
    moot_pyramid_build (backdrop, MOOT_DETAIL_PAGE, NULL);
  paint_map (cr, print->view, print->theme, print->width, print->height);
  cairo_destroy (cr);
  g_task_return_boolean (task, TRUE);
}

static void
on_printed (GObject *none, GAsyncResult *result, gpointer data)
{
  g_autoptr (GObject) area = data;

  g_object_set_data (area, "printing", NULL);
  g_object_set_data_full (area, "print", g_object_ref (result), g_object_unref);
  gtk_widget_queue_draw (GTK_WIDGET (area));
  g_application_release (g_application_get_default ());
}

static void
start_printing (GtkDrawingArea *area, Print wanted)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_printed, g_object_ref (area));

  moot_view_ref (wanted.view);
  wanted.surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, wanted.width * wanted.scale,
                                               wanted.height * wanted.scale);
  cairo_surface_set_device_scale (wanted.surface, wanted.scale, wanted.scale);
  g_task_set_task_data (task, g_memdup2 (&wanted, sizeof wanted), print_free);
  g_object_set_data (G_OBJECT (area), "printing", task);
  /* The program must not end under the thread. */
  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, print_in_thread);
}

static void
draw_big_map (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  GTask *done = g_object_get_data (G_OBJECT (area), "print");
  const Print *last = done != NULL ? g_task_get_task_data (done) : NULL;
  const Print wanted = { view, moot_current_theme (), width, height,
                         gtk_widget_get_scale_factor (GTK_WIDGET (area)) };

  if (g_object_get_data (G_OBJECT (area), "printing") == NULL
      && (last == NULL || last->theme != wanted.theme || last->width != width
          || last->height != height || last->scale != wanted.scale))
    start_printing (area, wanted);
  if (last == NULL)
    return;
  cairo_scale (cr, (double) width / last->width, (double) height / last->height);
  cairo_set_source_surface (cr, last->surface, 0, 0);
  cairo_paint (cr);
}

static void
on_backdrop_ready (GtkWidget *picture, MootBackdrop *backdrop, const GError *error)
{
  gtk_widget_queue_draw (picture);
}

GtkWidget *
moot_map_picture_new (const MootCampaign *campaign, int width, int height)
{
  const gboolean big = moot_campaign_count (campaign, MOOT_TABLE_AREA) > MOST_AREAS_AT_ONCE;
  GtkWidget *picture =
      picture_new (width, height, big ? draw_big_map : draw_map,
                   moot_view_new (campaign, MOOT_PUBLIC), (GDestroyNotify) moot_view_unref);

  if (!big && moot_campaign_backdrop (campaign) != NULL)
    moot_backdrop_prepare (moot_campaign_backdrop (campaign), MOOT_DETAIL_PAGE, picture,
                           on_backdrop_ready);
  return picture;
}
