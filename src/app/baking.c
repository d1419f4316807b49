#include "app/baking.h"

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

GdkTexture *
moot_baking_finish (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));
  int height = cairo_image_surface_get_height (surface);
  int stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), height * stride,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}
