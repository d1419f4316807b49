#include "content/map-picture.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/geometry.h"
#include "content/files.h"
#include "content/image.h"

/* Coordinates are whole numbers, so borders on a smaller map would look coarse. */
#define LEAST_SIDE 600
/* How far, in hundredths, two scans of one sheet may differ in their proportions. */
#define SAME_PROPORTIONS 2

MootBackdrop *
moot_backdrop_load (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  GStatBuf status;
  MootImageInfo image;

  if (g_stat (path, &status) == 0
      && status.st_size > (goffset) MOOT_IMAGE_MOST_MEGABYTES * 1000 * 1000)
    {
      g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                   _ ("%s is too large. A picture’s file may be up to %d MB"), name,
                   MOOT_IMAGE_MOST_MEGABYTES);
      return NULL;
    }

  g_autoptr (GBytes) file = moot_data_read_path (path, error);
  g_autoptr (GdkPixbuf) pixels = file != NULL ? moot_image_decode (file, &image, error) : NULL;

  if (file != NULL && pixels == NULL)
    g_prefix_error (error, "%s: ", name);
  return pixels != NULL ? moot_backdrop_new (file) : NULL;
}

static gboolean
has_proportions (MootPlacement place, const MootImageInfo *image)
{
  const gint64 one = (gint64) place.width * image->height;
  const gint64 other = (gint64) place.height * image->width;

  return ABS (one - other) * 100 <= one * SAME_PROPORTIONS;
}

static MootPlacement
fit_inside (const MootInfo *info, const MootImageInfo *image)
{
  const gint64 wide = moot_divide ((gint64) info->map_height * image->width, image->height);
  const gint64 high = moot_divide ((gint64) info->map_width * image->height, image->width);
  const int width = (int) CLAMP (wide, 1, info->map_width);
  const int height = (int) CLAMP (high, 1, info->map_height);

  return (MootPlacement){ (info->map_width - width) / 2, (info->map_height - height) / 2, width,
                          height };
}

gboolean
moot_campaign_lay_picture (MootCampaign *campaign, MootBackdrop *backdrop, GError **error)
{
  const MootPlacement old = moot_campaign_backdrop_place (campaign);
  MootImageInfo image;

  if (!moot_image_inspect (moot_backdrop_file (backdrop), &image, error))
    return FALSE;
  moot_campaign_set_backdrop (campaign, backdrop);

  MootInfo *info = moot_campaign_edit_info (campaign);

  if (moot_campaign_count (campaign, MOOT_TABLE_AREA) == 0
      && moot_campaign_count (campaign, MOOT_TABLE_FEATURE) == 0)
    {
      const int times = (LEAST_SIDE - 1) / MAX (image.width, image.height) + 1;

      info->map_width = image.width * times;
      info->map_height = image.height * times;
      return TRUE;
    }

  const MootPlacement place = has_proportions (old, &image) ? old : fit_inside (info, &image);

  if (place.x != 0 || place.y != 0 || place.width != info->map_width
      || place.height != info->map_height)
    info->picture_place = place;
  return TRUE;
}

gboolean
moot_campaign_load_picture (MootCampaign *campaign, const char *path, GError **error)
{
  g_autoptr (MootBackdrop) backdrop = moot_backdrop_load (path, error);

  return backdrop != NULL && moot_campaign_lay_picture (campaign, backdrop, error);
}
