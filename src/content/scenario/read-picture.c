/* The picture that a scenario carries for its map, in Base64. */
#include <glib/gi18n.h>
#include <math.h>

#include "campaign/backdrop.h"
#include "content/image.h"
#include "content/scenario/reader.h"
#include "content/scenario/writer.h"

/* GLib skips what is not Base64, which would turn a file's name into a puzzling picture. */
static gboolean
is_base64 (const char *text)
{
  return *text != '\0'
         && text[strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/= \t\r\n")] == '\0';
}

static int
in_proportion (int length, int numerator, int denominator)
{
  return (int) CLAMP (round ((double) length * numerator / denominator), 1, G_MAXINT);
}

/* Whichever of the map's sizes were not given follow the picture. */
static void
size_map (MootInfo *info, const MootNode *map, const MootImageInfo *image)
{
  const gboolean has_width = moot_command_get (map->element, "width") != NULL;
  const gboolean has_height = moot_command_get (map->element, "height") != NULL;

  if (!has_width)
    info->map_width =
        has_height ? in_proportion (info->map_height, image->width, image->height) : image->width;
  if (!has_height)
    info->map_height = in_proportion (info->map_width, image->height, image->width);
}

static gboolean
read_place (MootInfo *info, const MootNode *node, GError **error)
{
  static const char *const keys[] = { "x", "y", "width", "height" };

  if (moot_command_n_keys (node->element) == 0)
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *value = moot_command_get (node->element, keys[i]);
      g_autofree char *name = g_strconcat ("picture_", keys[i], NULL);
      MootColumn column = *moot_table_column (MOOT_TABLE_INFO, name, NULL);

      if (value == NULL)
        return moot_node_fail (node, error,
                               _ ("Give a picture all of x, y, width and height, or none"));
      column.name = keys[i];
      column.min = column.min == 0 ? 1 : column.min;
      if (!moot_row_set (&info->row, &column, value, error))
        return moot_node_blame (node, error);
    }
  return TRUE;
}

gboolean
moot_reader_read_picture (MootReader *reader, const MootNode *map, GError **error)
{
  const MootNode *node = moot_node_child (map, "picture");
  MootImageInfo image;
  gsize size = 0;

  if (node == NULL)
    return TRUE;
  if (!moot_reader_at_most_one (map, "picture", error))
    return FALSE;
  if (!is_base64 (node->text))
    return moot_node_fail (node, error,
                           _ ("<picture> must hold a PNG, JPEG or SVG file itself, in Base64"));

  guchar *data = g_base64_decode (node->text, &size);
  g_autoptr (GBytes) file = g_bytes_new_take (data, size);
  g_autoptr (MootBackdrop) backdrop = moot_backdrop_new (file);
  MootInfo *info = moot_campaign_edit_info (reader->campaign);

  moot_campaign_set_backdrop (reader->campaign, backdrop);
  if (!read_place (info, node, error))
    return FALSE;
  if (!moot_image_inspect (file, &image, error))
    return moot_node_blame (node, error);
  size_map (info, map, &image);
  return moot_reader_fill (reader, map, MOOT_TABLE_INFO, &info->row, error);
}

void
moot_writer_add_picture (MootNode *map, const MootCampaign *campaign)
{
  MootBackdrop *backdrop = moot_campaign_backdrop (campaign);
  gsize size = 0;

  if (backdrop == NULL)
    return;

  const guchar *data = g_bytes_get_data (moot_backdrop_file (backdrop), &size);
  const MootPlacement place = moot_campaign_info (campaign)->picture_place;
  MootNode *node = moot_writer_add (map, "picture");

  if (place.width > 0 && place.height > 0)
    {
      moot_command_set_int (node->element, "x", place.x);
      moot_command_set_int (node->element, "y", place.y);
      moot_command_set_int (node->element, "width", place.width);
      moot_command_set_int (node->element, "height", place.height);
    }
  g_free (node->text);
  node->text = g_base64_encode (data, size);
}
