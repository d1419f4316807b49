/* Picture files for maps: PNG, JPEG and SVG. Either function may be called on any thread. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#define MOOT_IMAGE_MOST_MEGAPIXELS 70
#define MOOT_IMAGE_MOST_SIDE 30000
#define MOOT_IMAGE_MOST_MEGABYTES 100
/* An SVG is drawn once, with this many pixels along its longer side. */
#define MOOT_IMAGE_SVG_SIDE 4096

typedef enum
{
  MOOT_IMAGE_PNG,
  MOOT_IMAGE_JPEG,
  MOOT_IMAGE_SVG,
} MootImageFormat;

/* How the stored pixels are set upright: first exchange x and y, then mirror. */
typedef struct
{
  gboolean transposed, mirrored_x, mirrored_y;
} MootImagePose;

typedef struct
{
  MootImageFormat format;
  int width, height; /* once upright */
  MootImagePose pose;
} MootImageInfo;

/* Learns what @file is without decoding its pixels. Refuses any other format, a file that is cut
 * short, and one beyond the limits above. */
gboolean moot_image_inspect (GBytes *file, MootImageInfo *info, GError **error);

/* The same, and then the pixels as they are stored, before the pose in @info is applied.
 * Returns: (transfer full) (nullable) */
GdkPixbuf *moot_image_decode (GBytes *file, MootImageInfo *info, GError **error);
