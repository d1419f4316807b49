/* Headers are read here, because gdk-pixbuf takes a file that is cut short for a whole one, and
 * tells how a photograph was held only once it has decoded all of it. */
#include "content/image.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"

#define MILLION 1000000
#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define PNG_CHUNK_FRAME 12 /* a length, a name and a checksum */
#define JPEG_SIGNATURE "\xff\xd8\xff"
#define JPEG_EXIF 0xe1
#define JPEG_SCAN 0xda
#define JPEG_END 0xd9
#define EXIF_SIGNATURE "Exif\0\0"
#define EXIF_ENTRY 12
#define EXIF_ORIENTATION 0x112
/* How much may come before an SVG's root element. */
#define SVG_PROLOGUE 65536

typedef struct
{
  const guint8 *data;
  gsize size;
  gboolean little_endian;
} Span;

static const char *const format_names[] = { "png", "jpeg", "svg" };

static gboolean
holds (Span span, gsize offset, gsize length)
{
  return offset <= span.size && length <= span.size - offset;
}

#define has_at(span, offset, literal)                                                              \
  (holds ((span), (offset), sizeof (literal) - 1)                                                  \
   && memcmp ((span).data + (offset), (literal), sizeof (literal) - 1) == 0)

/* Returns: 0 beyond the end */
static guint32
number_at (Span span, gsize offset, gsize length)
{
  guint32 number = 0;

  for (gsize i = 0; holds (span, offset, length) && i < length; i++)
    number = number << 8 | span.data[offset + (span.little_endian ? length - 1 - i : i)];
  return number;
}

/* A record that makes no sense leaves the picture as it is stored. */
static MootImagePose
read_exif (const guint8 *data, gsize size)
{
  static const MootImagePose poses[] = {
    [2] = { FALSE, TRUE, FALSE }, [3] = { FALSE, TRUE, TRUE }, [4] = { FALSE, FALSE, TRUE },
    [5] = { TRUE, FALSE, FALSE }, [6] = { TRUE, TRUE, FALSE }, [7] = { TRUE, TRUE, TRUE },
    [8] = { TRUE, FALSE, TRUE },
  };
  const Span tiff = { data, size, size > 0 && data[0] == 'I' };
  const gsize directory = number_at (tiff, 4, 4);

  for (gsize i = 0; i < number_at (tiff, directory, 2); i++)
    {
      const gsize entry = directory + 2 + i * EXIF_ENTRY;
      const guint32 value = number_at (tiff, entry + 8, 2);

      if (number_at (tiff, entry, 2) == EXIF_ORIENTATION && value < G_N_ELEMENTS (poses))
        return poses[value];
    }
  return poses[0];
}

/* Returns: whether the file is whole */
static gboolean
read_png (Span file, MootImageInfo *info)
{
  for (gsize at = sizeof PNG_SIGNATURE - 1; holds (file, at, PNG_CHUNK_FRAME);)
    {
      const gsize length = number_at (file, at, 4);

      if (!holds (file, at + PNG_CHUNK_FRAME, length))
        break;
      if (has_at (file, at + 4, "IEND"))
        return TRUE;
      if (has_at (file, at + 4, "IHDR") && info->width == 0)
        {
          info->width = (int) MIN (number_at (file, at + 8, 4), G_MAXINT);
          info->height = (int) MIN (number_at (file, at + 12, 4), G_MAXINT);
        }
      else if (has_at (file, at + 4, "eXIf"))
        info->pose = read_exif (file.data + at + 8, length);
      at += PNG_CHUNK_FRAME + length;
    }
  return FALSE;
}

static gboolean
is_jpeg_frame (guint8 marker)
{
  return (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

/* Returns: whether the file is whole */
static gboolean
read_jpeg (Span file, MootImageInfo *info)
{
  gboolean scanned = FALSE;

  for (gsize at = 2; holds (file, at, 2);)
    {
      const guint8 marker = file.data[at + 1];

      /* Coded pixels, padding and restart markers have no length to skip by. */
      if (file.data[at] != 0xff || marker < 0xc0 || marker == 0xff || (marker & 0xf8) == 0xd0)
        {
          at++;
          continue;
        }
      if (marker == JPEG_END)
        return scanned;

      const gsize length = number_at (file, at + 2, 2);

      if (!holds (file, at + 2, length))
        break;
      if (is_jpeg_frame (marker) && info->width == 0)
        {
          info->height = (int) number_at (file, at + 5, 2);
          info->width = (int) number_at (file, at + 7, 2);
        }
      else if (marker == JPEG_EXIF && length > 8 && has_at (file, at + 4, EXIF_SIGNATURE))
        info->pose = read_exif (file.data + at + 10, length - 8);
      scanned |= marker == JPEG_SCAN;
      at += 2 + length;
    }
  return FALSE;
}

/* @sized (nullable) is a handler of GdkPixbufLoader::size-prepared, and is given @info.
 * Returns: (transfer full) (nullable) */
static GdkPixbuf *
load (GBytes *file, MootImageInfo *info, GCallback sized, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type (format_names[info->format], &cause);

  if (loader != NULL && sized != NULL)
    g_signal_connect (loader, "size-prepared", sized, info);
  /* A write that fails closes the loader itself. */
  if (loader != NULL && gdk_pixbuf_loader_write_bytes (loader, file, &cause)
      && gdk_pixbuf_loader_close (loader, &cause) && gdk_pixbuf_loader_get_pixbuf (loader) != NULL)
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));

  g_autofree char *words = g_utf8_make_valid (cause != NULL ? cause->message : "", -1);

  g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("The picture cannot be read: %s"),
               g_strstrip (words));
  return NULL;
}

static void
note_svg_size (GdkPixbufLoader *loader, int width, int height, MootImageInfo *info)
{
  info->width = width;
  info->height = height;
  gdk_pixbuf_loader_set_size (loader, 1, 1);
}

static void
choose_svg_size (GdkPixbufLoader *loader, int width, int height, const MootImageInfo *info)
{
  const double scale = (double) MOOT_IMAGE_SVG_SIDE / MAX (info->width, info->height);

  gdk_pixbuf_loader_set_size (loader, (int) fmax (round (info->width * scale), 1),
                              (int) fmax (round (info->height * scale), 1));
}

static gboolean
read_header (GBytes *file, MootImageInfo *info, GError **error)
{
  const Span span = { g_bytes_get_data (file, NULL), g_bytes_get_size (file) };
  gboolean whole = TRUE;

  if (has_at (span, 0, PNG_SIGNATURE))
    {
      info->format = MOOT_IMAGE_PNG;
      whole = read_png (span, info);
    }
  else if (has_at (span, 0, JPEG_SIGNATURE))
    {
      info->format = MOOT_IMAGE_JPEG;
      whole = read_jpeg (span, info);
    }
  else if (span.size > 0
           && g_strstr_len ((const char *) span.data, (gssize) MIN (span.size, SVG_PROLOGUE),
                            "<svg")
                  != NULL)
    {
      info->format = MOOT_IMAGE_SVG;

      g_autoptr (GdkPixbuf) speck = load (file, info, G_CALLBACK (note_svg_size), error);

      if (speck == NULL)
        return FALSE;
    }
  else
    return moot_bad_input (error, _ ("The picture is not a PNG, JPEG or SVG file"));
  return (whole && info->width > 0 && info->height > 0)
         || moot_bad_input (error, _ ("The picture is damaged, or its end is missing"));
}

gboolean
moot_image_inspect (GBytes *file, MootImageInfo *info, GError **error)
{
  *info = (MootImageInfo){ 0 };
  if (g_bytes_get_size (file) > (gsize) MOOT_IMAGE_MOST_MEGABYTES * MILLION)
    return moot_bad_input (
        error, _ ("The picture's file is larger than %d MB. Save it smaller, or as JPEG"),
        MOOT_IMAGE_MOST_MEGABYTES);
  if (!read_header (file, info, error))
    return FALSE;
  if (info->pose.transposed)
    *info = (MootImageInfo){ info->format, info->height, info->width, info->pose };
  if (info->format != MOOT_IMAGE_SVG
      && ((gint64) info->width * info->height > (gint64) MOOT_IMAGE_MOST_MEGAPIXELS * MILLION
          || MAX (info->width, info->height) > MOOT_IMAGE_MOST_SIDE))
    return moot_bad_input (error,
                           _ ("The picture is %d by %d pixels. The most is %d million pixels, and "
                              "%d along a side. Scale it down"),
                           info->width, info->height, MOOT_IMAGE_MOST_MEGAPIXELS,
                           MOOT_IMAGE_MOST_SIDE);
  return TRUE;
}

GdkPixbuf *
moot_image_decode (GBytes *file, MootImageInfo *info, GError **error)
{
  if (!moot_image_inspect (file, info, error))
    return NULL;
  return load (file, info, info->format == MOOT_IMAGE_SVG ? G_CALLBACK (choose_svg_size) : NULL,
               error);
}
