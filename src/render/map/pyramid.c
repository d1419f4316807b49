#include "render/map/pyramid.h"

#include <math.h>

#include "content/image.h"

/* Lengths of the longer side, in pixels. */
#define PAGE_SIDE 3200
#define SMALLEST_SIDE 64
/* The pixels round a part that its edge is blended from. */
#define MARGIN 2

/* Levels stay as pixbufs, at three bytes a pixel where Cairo would need four, and are never turned
 * upright, which would need a second copy. */
struct MootPyramid
{
  GPtrArray *levels; /* of GdkPixbuf, the largest first */
  MootImagePose pose;
};

static const char *const keys[MOOT_N_DETAILS] = { "moot-page-pyramid", "moot-full-pyramid" };

/* One picture is decoded at a time, which bounds the memory, and none is decoded twice. */
static GMutex building;

static void
pyramid_free (gpointer data)
{
  MootPyramid *pyramid = data;

  g_ptr_array_unref (pyramid->levels);
  g_free (pyramid);
}

static int
longer_side (const GdkPixbuf *level)
{
  return MAX (gdk_pixbuf_get_width (level), gdk_pixbuf_get_height (level));
}

/* Each colour counts by its opacity, or what is hidden would tinge what shows. */
static void
blend_translucent (guint8 *to, const guint8 *const four[4])
{
  const guint opacity = four[0][3] + four[1][3] + four[2][3] + four[3][3];

  for (int channel = 0; channel < 3; channel++)
    {
      guint sum = opacity / 2;

      for (int i = 0; i < 4; i++)
        sum += four[i][channel] * four[i][3];
      to[channel] = opacity > 0 ? sum / opacity : 0;
    }
  to[3] = (opacity + 2) / 4;
}

/* Returns: (transfer full) */
static GdkPixbuf *
halve (const GdkPixbuf *level)
{
  const gsize width = gdk_pixbuf_get_width (level), height = gdk_pixbuf_get_height (level);
  const gsize stride = gdk_pixbuf_get_rowstride (level), step = gdk_pixbuf_get_n_channels (level);
  const gsize half_width = (width + 1) / 2, half_height = (height + 1) / 2;
  const gboolean translucent = gdk_pixbuf_get_has_alpha (level);
  const guint8 *pixels = gdk_pixbuf_read_pixels (level);
  g_autoptr (GBytes) bytes = NULL;
  guint8 *half = g_malloc_n (half_width * half_height, step), *to = half;

  for (gsize y = 0; y < height; y += 2)
    for (gsize x = 0; x < width; x += 2, to += step)
      {
        const gsize right = x + 1 < width ? step : 0, down = y + 1 < height ? stride : 0;
        const guint8 *from = pixels + y * stride + x * step;
        const guint8 *const four[] = { from, from + right, from + down, from + down + right };

        if (translucent)
          blend_translucent (to, four);
        else
          for (int i = 0; i < 3; i++)
            to[i] = (four[0][i] + four[1][i] + four[2][i] + four[3][i] + 2) / 4;
      }
  bytes = g_bytes_new_take (half, to - half);
  return gdk_pixbuf_new_from_bytes (bytes, GDK_COLORSPACE_RGB, translucent, 8, (int) half_width,
                                    (int) half_height, (int) (half_width * step));
}

/* Returns: (transfer full) (nullable) */
static MootPyramid *
pyramid_new (GBytes *file, MootDetail detail, GError **error)
{
  MootImageInfo info;
  GdkPixbuf *level = moot_image_decode (file, &info, error);

  if (level == NULL)
    return NULL;

  MootPyramid *pyramid = g_new (MootPyramid, 1);

  *pyramid = (MootPyramid){ g_ptr_array_new_with_free_func (g_object_unref), info.pose };
  while (longer_side (level) > SMALLEST_SIDE)
    {
      g_autoptr (GdkPixbuf) larger = level;

      level = halve (larger);
      if (detail == MOOT_DETAIL_FULL || longer_side (larger) <= PAGE_SIDE)
        g_ptr_array_add (pyramid->levels, g_steal_pointer (&larger));
    }
  g_ptr_array_add (pyramid->levels, level);
  return pyramid;
}

const MootPyramid *
moot_pyramid_peek (MootBackdrop *backdrop, MootDetail detail)
{
  const MootPyramid *pyramid = NULL;

  for (int have = MOOT_N_DETAILS - 1; pyramid == NULL && have >= (int) detail; have--)
    pyramid = g_object_get_data (G_OBJECT (backdrop), keys[have]);
  return pyramid;
}

const MootPyramid *
moot_pyramid_build (MootBackdrop *backdrop, MootDetail detail, GError **error)
{
  if (moot_pyramid_peek (backdrop, detail) == NULL)
    {
      g_mutex_lock (&building);

      MootPyramid *pyramid = moot_pyramid_peek (backdrop, detail) == NULL
                                 ? pyramid_new (moot_backdrop_file (backdrop), detail, error)
                                 : NULL;

      if (pyramid != NULL)
        g_object_set_data_full (G_OBJECT (backdrop), keys[detail], pyramid, pyramid_free);
      g_mutex_unlock (&building);
    }
  return moot_pyramid_peek (backdrop, detail);
}

/* Makes the stored picture's corners 0,0 and 1,1. */
static void
enter_picture (cairo_t *cr, MootImagePose pose, double width, double height)
{
  cairo_translate (cr, pose.mirrored_x ? width : 0, pose.mirrored_y ? height : 0);
  cairo_scale (cr, pose.mirrored_x ? -width : width, pose.mirrored_y ? -height : height);
  if (pose.transposed)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
}

static double
device_length (cairo_t *cr, double x, double y)
{
  double x_scale, y_scale;

  cairo_user_to_device_distance (cr, &x, &y);
  cairo_surface_get_device_scale (cairo_get_target (cr), &x_scale, &y_scale);
  return hypot (x * x_scale, y * y_scale);
}

/* The smallest that need not be enlarged. */
static const GdkPixbuf *
choose_level (cairo_t *cr, const MootPyramid *pyramid)
{
  const double across = device_length (cr, 1, 0), down = device_length (cr, 0, 1);
  guint index = pyramid->levels->len - 1;

  while (index > 0
         && (gdk_pixbuf_get_width (pyramid->levels->pdata[index]) < across
             || gdk_pixbuf_get_height (pyramid->levels->pdata[index]) < down))
    index--;
  return pyramid->levels->pdata[index];
}

/* Returns: (transfer full): @part of @level, in Cairo's format */
static cairo_surface_t *
cut (const GdkPixbuf *level, cairo_rectangle_int_t part)
{
  const gboolean translucent = gdk_pixbuf_get_has_alpha (level);
  const gsize stride = gdk_pixbuf_get_rowstride (level), step = gdk_pixbuf_get_n_channels (level);
  const guint8 *corner = gdk_pixbuf_read_pixels (level) + part.y * stride + part.x * step;
  cairo_surface_t *surface = cairo_image_surface_create (
      translucent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, part.width, part.height);
  guint8 *pixels = cairo_image_surface_get_data (surface);

  for (gsize y = 0; pixels != NULL && y < (gsize) part.height; y++)
    {
      guint32 *to = (guint32 *) (pixels + y * cairo_image_surface_get_stride (surface));
      const guint8 *from = corner + y * stride;

      for (int x = 0; x < part.width; x++, from += step)
        {
          const guint32 alpha = translucent ? from[3] : 255;

          to[x] = alpha << 24 | (from[0] * alpha / 255) << 16 | (from[1] * alpha / 255) << 8
                  | from[2] * alpha / 255;
        }
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static void
draw_level (cairo_t *cr, const GdkPixbuf *level)
{
  const int width = gdk_pixbuf_get_width (level), height = gdk_pixbuf_get_height (level);
  double left, top, right, bottom;

  cairo_scale (cr, 1.0 / width, 1.0 / height);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = fmax (floor (left) - MARGIN, 0);
  top = fmax (floor (top) - MARGIN, 0);
  right = fmin (ceil (right) + MARGIN, width);
  bottom = fmin (ceil (bottom) + MARGIN, height);
  if (right <= left || bottom <= top)
    return;

  cairo_surface_t *part =
      cut (level, (cairo_rectangle_int_t){ left, top, right - left, bottom - top });

  cairo_set_source_surface (cr, part, left, top);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_surface_destroy (part);
}

void
moot_draw_pyramid (cairo_t *cr, const MootPyramid *pyramid, double width, double height)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  enter_picture (cr, pyramid->pose, width, height);
  draw_level (cr, choose_level (cr, pyramid));
  cairo_restore (cr);
}
