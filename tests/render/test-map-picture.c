/* A map's picture, from the scenario's XML through the campaign file to the pixels that are drawn.
 */
#include <glib/gstdio.h>

#include "../content/scenario-text.h"
#include "../support/game.h"
#include "../support/home.h"
#include "base/error.h"
#include "content/image.h"
#include "content/scenario/scenario.h"
#include "game/keeping.h"
#include "game/picture.h"
#include "map-stage.h"
#include "render/map/map.h"
#include "render/map/pyramid.h"

#define MAP "<map width='100' height='80'>"
#define MAP_LINE 16

/* Returns: (transfer full): a file whose quarters are red and green above blue and yellow */
static GBytes *
quarters (const char *format, int width, int height)
{
  static const guint32 colours[] = { 0xff0000ff, 0x00ff00ff, 0x0000ffff, 0xffff00ff };
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *data = NULL;
  gsize size = 0;

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (
          pixbuf, i % 2 * width / 2, i / 2 * height / 2, width / 2, height / 2);

      gdk_pixbuf_fill (part, colours[i]);
    }
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, format, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static GBytes *
text_bytes (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

/* Returns: (transfer full): @file with @removed bytes at @offset replaced by @size of @added */
static GBytes *
splice (GBytes *file, gsize offset, gsize removed, const void *added, gsize size)
{
  GString *text =
      g_string_new_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file));

  g_string_erase (text, (gssize) offset, (gssize) removed);
  g_string_insert_len (text, (gssize) offset, added, (gssize) size);
  return g_string_free_to_bytes (text);
}

static MootCampaign *
load_pictured (const char *map, GBytes *file, GError **error)
{
  g_autofree char *code = g_base64_encode (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  g_autofree char *tags = g_strconcat (map, "<picture>", code, "</picture>", NULL);

  return load_changed (MAP, tags, error);
}

static MootCampaign *
pictured (const char *map, GBytes *file)
{
  g_autoptr (GError) error = NULL;
  MootCampaign *campaign = load_pictured (map, file, &error);

  g_assert_no_error (error);
  return campaign;
}

static char
letter_at (GBytes *pixels, int width, int x, int y)
{
  const guint32 pixel = ((const guint32 *) g_bytes_get_data (pixels, NULL))[y * width + x];

  return "kbgcrmyw"[(pixel >> 21 & 4) | (pixel >> 14 & 2) | (pixel >> 7 & 1)];
}

/* Asserts the colours, by their initials, near the corners of the public's map. */
static void
assert_corners (const MootCampaign *campaign, const char *expected)
{
  g_autoptr (MootView) view = moot_view_new (campaign, MOOT_PUBLIC);
  cairo_t *cr = stage_start (250, 200);

  moot_draw_map (cr, view, MOOT_THEME_LIGHT, 250, 200);

  g_autoptr (GBytes) pixels = stage_finish (cr);
  const char found[] = { letter_at (pixels, 250, 25, 25), letter_at (pixels, 250, 225, 25),
                         letter_at (pixels, 250, 25, 175), letter_at (pixels, 250, 225, 175),
                         '\0' };

  g_assert_cmpstr (found, ==, expected);
}

static void
test_each_format_is_drawn_under_the_map (void)
{
  g_autoptr (GBytes) png = quarters ("png", 60, 30);
  g_autoptr (GBytes) jpeg = quarters ("jpeg", 64, 32);
  g_autoptr (GBytes) svg = text_bytes (
      "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 20'>"
      "<path fill='#f00' d='M0 0h100v10H0'/><path fill='#0f0' d='M100 0h100v10H100'/>"
      "<path fill='#00f' d='M0 10h100v10H0'/></svg>");
  g_autoptr (MootCampaign) with_png = pictured (MAP, png);
  g_autoptr (MootCampaign) with_jpeg = pictured (MAP, jpeg);
  g_autoptr (MootCampaign) with_svg = pictured (MAP, svg);

  assert_corners (with_png, "rgby");
  assert_corners (with_jpeg, "rgby");
  /* Paper shows through the quarter that it leaves clear. */
  assert_corners (with_svg, "rgbw");
}

static void
test_a_photograph_is_set_upright (void)
{
  static const char *const corners[] = { "rgby", "gryb", "ybgr", "byrg",
                                         "rbgy", "bryg", "ygbr", "gyrb" };
  g_autoptr (GBytes) jpeg = quarters ("jpeg", 256, 128);

  for (int orientation = 1; orientation <= 8; orientation++)
    {
      char motorola[] = "\xff\xe1\0\x22"
                        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
      char intel[] = "\xff\xe1\0\x22"
                     "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0?\0\0\0\0\0\0";
      char *exif = orientation % 2 == 0 ? motorola : intel;

      *(char *) memchr (exif, '?', sizeof intel) = (char) orientation;

      g_autoptr (GBytes) file = splice (jpeg, 2, 0, exif, sizeof intel);
      g_autoptr (MootCampaign) stretched = pictured (MAP, file);
      g_autoptr (MootCampaign) natural = pictured ("<map>", file);

      assert_corners (stretched, corners[orientation - 1]);
      g_assert_cmpint (moot_campaign_info (natural)->map_width, ==, orientation < 5 ? 256 : 128);
      g_assert_cmpint (moot_campaign_info (natural)->map_height, ==, orientation < 5 ? 128 : 256);
    }
}

static void
test_one_size_of_the_map_gives_the_other (void)
{
  g_autoptr (GBytes) png = quarters ("png", 60, 30);
  g_autoptr (MootCampaign) wide = pictured ("<map width='500'>", png);
  g_autoptr (MootCampaign) tall = pictured ("<map height='500'>", png);

  g_assert_cmpint (moot_campaign_info (wide)->map_height, ==, 250);
  g_assert_cmpint (moot_campaign_info (tall)->map_width, ==, 1000);
}

/* Takes @file. */
static void
assert_refused (GBytes *file, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load_pictured (MAP, file, &error));
  assert_blames (error, "small.xml", MAP_LINE, cause);
  g_bytes_unref (file);
}

static void
test_a_bad_picture_is_refused_with_its_cause (void)
{
  g_autoptr (GBytes) png = quarters ("png", 60, 30);
  g_autoptr (GBytes) jpeg = quarters ("jpeg", 64, 32);
  g_autoptr (GError) error = NULL;

  assert_refused (text_bytes ("GIF89a"), "not a PNG, JPEG or SVG");
  assert_refused (text_bytes ("<svg"), "cannot be read");
  assert_refused (splice (png, 16, 8, "\0\0\x23\x28\0\0\x1f\x40", 8),
                  "9000 by 8000 pixels. The most is 70 million");
  assert_refused (splice (png, 16, 4, "\xff\xff\xff\xff", 4), "30000 along a side");
  assert_refused (g_bytes_new_from_bytes (png, 0, g_bytes_get_size (png) - 20), "end is missing");
  assert_refused (g_bytes_new_from_bytes (jpeg, 0, g_bytes_get_size (jpeg) - 20), "end is missing");
  g_assert_null (load_changed (MAP, MAP "<picture>map.png</picture>", &error));
  assert_blames (error, "small.xml", MAP_LINE, "in Base64");
  g_clear_error (&error);
  g_assert_null (load_changed (MAP, MAP "<picture/><picture/>", &error));
  assert_blames (error, "small.xml", MAP_LINE, "already a <picture>");
}

static void
test_no_part_of_a_file_passes_for_the_whole (void)
{
  for (int jpeg = FALSE; jpeg <= TRUE; jpeg++)
    {
      g_autoptr (GBytes) file = quarters (jpeg ? "jpeg" : "png", 64, 32);

      for (gsize size = 0; size <= g_bytes_get_size (file); size++)
        {
          g_autoptr (GBytes) part = g_bytes_new (g_bytes_get_data (file, NULL), size);
          MootImageInfo info;

          g_assert_cmpint (moot_image_inspect (part, &info, NULL), ==,
                           size == g_bytes_get_size (file));
        }
    }
}

static void
test_spoilt_pixels_make_no_campaign (void)
{
  g_autoptr (GBytes) png = quarters ("png", 60, 30);
  g_autoptr (GBytes) spoilt = splice (png, g_bytes_get_size (png) - 40, 8, "spoilage", 8);
  g_autoptr (MootCampaign) scenario = pictured (MAP, spoilt);
  g_autoptr (TestGame) t = test_game_new_empty ();
  g_autoptr (GError) error = NULL;

  g_assert_null (moot_game_create (t->path, scenario, 1, &error));
  g_assert_nonnull (strstr (error->message, "The picture cannot be read"));
  g_assert_false (g_file_test (t->path, G_FILE_TEST_EXISTS));
}

static TestGame *
pictured_game (GBytes *file)
{
  g_autoptr (MootCampaign) scenario = pictured (MAP, file);
  TestGame *test = test_game_new_empty ();

  test->game = moot_game_create (test->path, scenario, 1, NULL);
  g_assert_nonnull (test->game);
  return test;
}

static MootBackdrop *
backdrop_of (MootGame *game, MootViewer viewer)
{
  g_autoptr (MootView) view = moot_game_view (game, viewer);

  return moot_campaign_backdrop (moot_view_campaign (view));
}

/* libxml2 usually stops at ten million letters of text. */
static void
test_a_large_picture_is_kept_once (void)
{
  const gsize padding = 8000000;
  g_autofree char *zeros = g_malloc0 (padding);
  g_autoptr (GBytes) png = quarters ("png", 60, 30);
  g_autoptr (GBytes) file = splice (png, g_bytes_get_size (png), 0, zeros, padding);
  g_autoptr (TestGame) t = pictured_game (file);
  g_autoptr (MootBackdrop) first = g_object_ref (backdrop_of (t->game, MOOT_UMPIRE));
  g_autoptr (MootGame) other = moot_game_open (t->path, NULL);
  GStatBuf status = { 0 };

  g_assert_true (g_bytes_equal (moot_backdrop_file (backdrop_of (other, MOOT_PUBLIC)), file));
  test_do (t, "edit table=campaign name=Renamed\nmove force=guard area=south");
  g_assert_true (moot_game_refresh (other, NULL) && moot_game_undo (other, NULL));
  g_assert_true (moot_game_refresh (t->game, NULL));
  g_assert_true (backdrop_of (t->game, MOOT_UMPIRE) == first);
  g_assert_true (backdrop_of (t->game, MOOT_PUBLIC) == first);
  g_assert_cmpint (g_stat (t->path, &status), ==, 0);
  g_assert_cmpint (status.st_size, <, padding * 11 / 10);
}

static void
test_a_campaign_opens_whatever_became_of_its_picture (void)
{
  g_autoptr (GBytes) png = quarters ("png", 60, 30);
  g_autoptr (TestGame) t = pictured_game (png);
  g_autoptr (GError) error = NULL;

  test_expect (t, "UPDATE map_picture SET file = x''", "");
  test_game_reopen (t);

  g_autoptr (MootView) view = moot_game_view (t->game, MOOT_PUBLIC);

  assert_corners (moot_view_campaign (view), "wwww");
  g_assert_false (moot_game_check (t->game, &error));
  g_assert_nonnull (strstr (error->message, "not a PNG, JPEG or SVG"));
  test_expect (t, "DROP TABLE map_picture", "");
  test_game_reopen (t);
  g_assert_null (backdrop_of (t->game, MOOT_PUBLIC));
}

static void
assert_game_corners (TestGame *test, const char *expected)
{
  g_autoptr (MootView) view = moot_game_view (test->game, MOOT_UMPIRE);

  assert_corners (moot_view_campaign (view), expected);
}

/* Returns: (transfer full): the command that sets @file */
static char *
save_picture (const TestGame *test, const char *name, GBytes *file)
{
  g_autofree char *path = g_build_filename (test->folder, name, NULL);
  g_autoptr (MootCommand) command = moot_command_new ("set-picture", "file", path, NULL);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (file, NULL),
                                      (gssize) g_bytes_get_size (file), NULL));
  return moot_command_print (command);
}

static void
test_setting_and_removing_a_picture_undo (void)
{
  g_autoptr (GBytes) png = quarters ("png", 100, 80);
  g_autoptr (GBytes) svg =
      text_bytes ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 50 40'>"
                  "<path fill='#0ff' d='M0 0h50v40H0'/></svg>");
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (png, 0, 70);
  g_autoptr (TestGame) t = pictured_game (png);
  g_autofree char *set_svg = save_picture (t, "cyan.svg", svg);
  g_autofree char *set_cut = save_picture (t, "cut.png", cut);
  g_autofree char *set_png = save_picture (t, "same.png", png);

  test_refused (t, set_cut, "cut.png: ");
  test_refused (t, "set-picture picture=0123", "does not have that picture");
  test_do (t, set_svg);
  assert_game_corners (t, "cccc");
  test_do (t, "remove-picture");
  test_refused (t, "remove-picture", "has no picture");
  test_game_reopen (t);
  assert_game_corners (t, "wwww");
  g_assert_true (moot_game_undo (t->game, NULL));
  assert_game_corners (t, "cccc");
  g_assert_true (moot_game_undo (t->game, NULL));
  assert_game_corners (t, "rgby");
  test_expect (
      t,
      "SELECT count (*), (SELECT max (length (new)) < 99 FROM change WHERE step > 0) FROM map_picture",
      "2,1");
  test_do (t, "remove-picture");
  test_do (t, set_png);
  test_expect (t, "SELECT count (*) FROM map_picture", "1");
}

static void
test_a_picture_is_never_distorted (void)
{
  g_autoptr (GBytes) wide = quarters ("png", 200, 40);
  g_autoptr (TestGame) t = test_game_new (NULL, 1);
  g_autoptr (MootBackdrop) backdrop = moot_backdrop_new (wide);
  g_autoptr (MootCommand) command = moot_game_offer_picture (t->game, backdrop);
  g_autofree char *line = moot_command_print (command);
  g_autoptr (MootCampaign) blank = moot_campaign_new ();

  g_assert_null (backdrop_of (t->game, MOOT_UMPIRE));
  test_do (t, line);
  test_expect (t, "SELECT picture_x, picture_y, picture_width, picture_height FROM campaign",
               "0,140,600,120");
  g_assert_true (moot_campaign_lay_picture (blank, backdrop, NULL));
  g_assert_cmpint (moot_campaign_info (blank)->map_width, ==, 600);
  g_assert_cmpint (moot_campaign_info (blank)->map_height, ==, 120);
}

static void
test_a_picture_keeps_its_place_through_a_crop_and_a_save (void)
{
  g_autoptr (GBytes) png = quarters ("png", 100, 80);
  g_autoptr (GBytes) finer = quarters ("png", 200, 160);
  g_autoptr (TestGame) t = pictured_game (png);
  g_autofree char *set_finer = save_picture (t, "finer.png", finer);
  g_autoptr (GError) error = NULL;

  test_do (t, "crop x=5 y=30 width=40 height=32");
  assert_game_corners (t, "rrbb");
  test_do (t, set_finer);
  assert_game_corners (t, "rrbb");

  g_autoptr (MootView) view = moot_game_view (t->game, MOOT_UMPIRE);
  g_autoptr (GBytes) xml = moot_scenario_write (moot_view_campaign (view), NULL);
  g_autoptr (MootCampaign) read = moot_scenario_read (xml, "cropped.xml", &error);

  g_assert_no_error (error);
  assert_corners (read, "rrbb");
  g_assert_null (load_changed (MAP, MAP "<picture x='5'>AAAA</picture>", &error));
  g_assert_nonnull (strstr (error->message, "all of x, y, width and height"));
}

/* With no picture, the sea is blue and the land is paper, even in a sea that has no hole for it. */
static void
test_an_island_is_dry (void)
{
  g_autoptr (MootCampaign) campaign = load_changed (
      MAP,
      MAP "<area id='isle' name='Isle'>60,50 90,50 90,75 60,75</area>"
          "<area id='deep' name='Deep' terrain='sea' x='5' y='75'>0,40 100,40 100,80 0,80</area>",
      NULL);
  g_autoptr (MootView) view = moot_view_new (campaign, MOOT_PUBLIC);
  g_autoptr (MootGeography) geography = moot_geography_new (view);
  cairo_t *cr = stage_start (500, 400);

  moot_draw_map_ground (cr, geography, (MootMapScale){ 5, 1 }, MOOT_THEME_LIGHT);

  g_autoptr (GBytes) bytes = stage_finish (cr);
  const guint32 *pixels = g_bytes_get_data (bytes, NULL);
  const guint32 land = pixels[275 * 500 + 330], water = pixels[275 * 500 + 270];

  g_assert_cmpuint (land >> 16 & 0xff, >, (land & 0xff) + 10);
  g_assert_cmpuint (water & 0xff, >, (water >> 16 & 0xff) + 10);
  g_assert_cmpstr (moot_geography_province_at (geography, (MootSpot){ 66, 55 }, 0)->row->name, ==,
                   "Isle");
  g_assert_cmpuint (moot_geography_province (geography, "isle")->coast->len, ==, 1);
}

/* Lines one pixel wide are kept at full size, and become an even grey from afar. */
static void
test_each_zoom_has_its_level (void)
{
  const int width = 3601;
  g_autoptr (GdkPixbuf) lines = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, 1);
  char *data = NULL;
  gsize size = 0;

  for (int i = 0; i < 3 * width; i++)
    gdk_pixbuf_get_pixels (lines)[i] = i / 3 % 2 * 255;
  g_assert_true (gdk_pixbuf_save_to_buffer (lines, &data, &size, "png", NULL, NULL));

  g_autoptr (GBytes) file = g_bytes_new_take (data, size);
  g_autoptr (MootBackdrop) backdrop = moot_backdrop_new (file);
  const struct
  {
    MootDetail detail;
    int width;
    guint32 even, odd;
  } cases[] = { { MOOT_DETAIL_PAGE, width, 0xff808080, 0xff808080 },
                { MOOT_DETAIL_FULL, width, 0xff000000, 0xffffffff },
                { MOOT_DETAIL_FULL, 700, 0xff808080, 0xff808080 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      cairo_t *cr = stage_start (16, 1);

      cairo_translate (cr, -256, 0);
      moot_draw_pyramid (cr, moot_pyramid_build (backdrop, cases[i].detail, NULL), cases[i].width,
                         1);

      g_autoptr (GBytes) drawn = stage_finish (cr);
      const guint32 *pixels = g_bytes_get_data (drawn, NULL);

      for (int x = 0; x < 16; x++)
        g_assert_cmphex (pixels[x], ==, x % 2 == 0 ? cases[i].even : cases[i].odd);
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("map-picture", each_format_is_drawn_under_the_map);
  TEST_ADD ("map-picture", a_photograph_is_set_upright);
  TEST_ADD ("map-picture", one_size_of_the_map_gives_the_other);
  TEST_ADD ("map-picture", a_bad_picture_is_refused_with_its_cause);
  TEST_ADD ("map-picture", no_part_of_a_file_passes_for_the_whole);
  TEST_ADD ("map-picture", spoilt_pixels_make_no_campaign);
  TEST_ADD ("map-picture", a_large_picture_is_kept_once);
  TEST_ADD ("map-picture", a_campaign_opens_whatever_became_of_its_picture);
  TEST_ADD ("map-picture", setting_and_removing_a_picture_undo);
  TEST_ADD ("map-picture", a_picture_is_never_distorted);
  TEST_ADD ("map-picture", a_picture_keeps_its_place_through_a_crop_and_a_save);
  TEST_ADD ("map-picture", an_island_is_dry);
  TEST_ADD ("map-picture", each_zoom_has_its_level);
  return g_test_run ();
}
