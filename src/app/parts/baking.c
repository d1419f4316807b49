#include "app/parts/baking.h"

#include <adwaita.h>

MootTheme
moot_current_theme (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? MOOT_THEME_DARK
                                                                       : MOOT_THEME_LIGHT;
}

MootTheme
moot_widget_theme (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL && gtk_widget_has_css_class (GTK_WIDGET (root), "daylight")
             ? MOOT_THEME_LIGHT
             : moot_current_theme ();
}

gboolean
moot_is_drawn_by_cairo (GtkWidget *widget)
{
  return GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)));
}

cairo_t *
moot_baking_start (const graphene_rect_t *bounds, int scale_factor)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (bounds->size.width * scale_factor),
                                  (int) (bounds->size.height * scale_factor));
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, scale_factor, scale_factor);
  cairo_translate (cr, -bounds->origin.x, -bounds->origin.y);
  return cr;
}

static GskRenderNode *
texture_node_new (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), height * stride,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

/* The node's recording takes over the pixels, or shares them. */
static GskRenderNode *
cairo_node_new (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_translate (cr, bounds->origin.x, bounds->origin.y);
  cairo_scale (cr, (double) bounds->size.width / cairo_image_surface_get_width (surface),
               (double) bounds->size.height / cairo_image_surface_get_height (surface));
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* A graphics card keeps a texture. The Cairo renderer converts every pixel of one in every frame,
 * even where nothing has changed, but copies from a Cairo node only what it needs. */
GskRenderNode *
moot_baking_finish (cairo_t *cr, GtkWidget *widget)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (left, top, right - left, bottom - top);
  GskRenderNode *node = moot_is_drawn_by_cairo (widget) ? cairo_node_new (surface, &bounds)
                                                        : texture_node_new (surface, &bounds);

  cairo_surface_destroy (surface);
  return node;
}

void
moot_baking_append (GtkSnapshot *snapshot, GskRenderNode *picture, double x, double y,
                    double opacity)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  if (opacity < 1)
    gtk_snapshot_push_opacity (snapshot, opacity);
  gtk_snapshot_append_node (snapshot, picture);
  if (opacity < 1)
    gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}
