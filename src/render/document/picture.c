#include "render/document/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Pixels to a unit of the picture, up to a width that is about 220 to the inch on paper. */
#define DENSITY 2.0
#define MOST_PIXELS 1600
#define JPEG_QUALITY "78"

const char *
moot_picture_mime_type (const MootPicture *picture)
{
  return picture->kind == MOOT_PICTURE_PAINTING ? "image/jpeg" : "image/png";
}

cairo_status_t
moot_append_bytes (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static double
density (const MootPicture *picture)
{
  return MIN (DENSITY, MOST_PIXELS / picture->width);
}

static cairo_surface_t *
rasterise (const MootPicture *picture)
{
  const gboolean opaque = picture->kind == MOOT_PICTURE_PAINTING;
  cairo_surface_t *surface = cairo_image_surface_create (
      opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, picture->width * density (picture),
      picture->height * density (picture));
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgba (cr, 1, 1, 1, opaque ? 1 : 0);
  cairo_paint (cr);
  cairo_scale (cr, density (picture), density (picture));
  picture->draw (cr, picture);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static GBytes *
encode_jpeg (cairo_surface_t *surface, GError **error)
{
  const int width = cairo_image_surface_get_width (surface);
  const int height = cairo_image_surface_get_height (surface);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *data = NULL;
  gsize length = 0;

  for (int y = 0; y < height; y++)
    {
      const guint32 *from = (const guint32 *) (cairo_image_surface_get_data (surface)
                                               + y * cairo_image_surface_get_stride (surface));
      guchar *to = gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++)
        for (int shift = 16; shift >= 0; shift -= 8)
          *to++ = from[x] >> shift & 0xff;
    }
  if (!gdk_pixbuf_save_to_buffer (pixbuf, &data, &length, "jpeg", error, "quality", JPEG_QUALITY,
                                  NULL))
    return NULL;
  return g_bytes_new_take (data, length);
}

/* A drawing is given a ground, or its dark ink would vanish on a forum with a dark theme. */
static GBytes *
encode_png (cairo_surface_t *surface)
{
  GString *data = g_string_new (NULL);
  cairo_t *cr = cairo_create (surface);

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  moot_set_colour (cr, moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_CARD));
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_write_to_png_stream (surface, moot_append_bytes, data);
  return g_string_free_to_bytes (data);
}

GBytes *
moot_picture_encode (const MootPicture *picture, GError **error)
{
  cairo_surface_t *surface = rasterise (picture);
  GBytes *bytes =
      picture->kind == MOOT_PICTURE_PAINTING ? encode_jpeg (surface, error) : encode_png (surface);

  cairo_surface_destroy (surface);
  return bytes;
}

/* A PDF holds the JPEG in place of the pixels, which is a tenth of the size. */
static void
attach_jpeg (cairo_surface_t *surface)
{
  GBytes *jpeg = encode_jpeg (surface, NULL);

  if (jpeg != NULL)
    cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data (jpeg, NULL),
                                 g_bytes_get_size (jpeg), (cairo_destroy_func_t) g_bytes_unref,
                                 jpeg);
}

void
moot_picture_paint (const MootPicture *picture, cairo_t *cr, double width)
{
  cairo_save (cr);
  cairo_scale (cr, width / picture->width, width / picture->width);
  if (picture->kind == MOOT_PICTURE_DRAWING)
    picture->draw (cr, picture);
  else
    {
      cairo_surface_t *surface = rasterise (picture);

      if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
        attach_jpeg (surface);
      cairo_scale (cr, 1 / density (picture), 1 / density (picture));
      cairo_set_source_surface (cr, surface, 0, 0);
      cairo_paint (cr);
      cairo_surface_destroy (surface);
    }
  cairo_restore (cr);
}
