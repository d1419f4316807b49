#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#include "base/text.h"
#include "map-stage.h"
#include "render/emblem.h"
#include "render/map/map.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#define WIDTH 800
#define HEIGHT 540

static GBytes *
draw (const MootCampaign *campaign, MootViewer viewer, int width, int height)
{
  g_autoptr (MootView) view = moot_view_new (campaign, viewer);
  cairo_t *cr = stage_start (width, height);

  moot_draw_map (cr, view, MOOT_THEME_LIGHT, width, height);
  return stage_finish (cr);
}

static gboolean
look_the_same (const MootCampaign *a, const MootCampaign *b, MootViewer viewer)
{
  g_autoptr (GBytes) one = draw (a, viewer, WIDTH, HEIGHT);
  g_autoptr (GBytes) other = draw (b, viewer, WIDTH, HEIGHT);

  return g_bytes_equal (one, other);
}

static void
test_hidden_force (void)
{
  g_autoptr (MootCampaign) here = stage_mid_game ();
  g_autoptr (MootCampaign) there = NULL;
  g_autoptr (MootCampaign) nowhere = NULL;

  moot_edit (MootForce, here, "orda")->hidden = TRUE;
  there = moot_campaign_copy (here);
  nowhere = moot_campaign_copy (here);
  stage_move (there, "orda", "legnica");
  moot_set_text (&moot_edit (MootForce, there, "orda")->destination, "bohemia");
  moot_edit (MootForce, nowhere, "orda")->gone = TRUE;

  g_assert_true (look_the_same (here, there, MOOT_PUBLIC));
  g_assert_true (look_the_same (here, nowhere, MOOT_PUBLIC));
  g_assert_true (
      look_the_same (here, there, (MootViewer){ MOOT_VIEWER_SIDE, g_intern_string ("poles") }));
  g_assert_false (
      look_the_same (here, there, (MootViewer){ MOOT_VIEWER_SIDE, g_intern_string ("mongols") }));
  g_assert_false (look_the_same (here, there, MOOT_UMPIRE));
}

/* Today's Movement is 4 either way. */
static void
test_changed_number (void)
{
  g_autoptr (MootCampaign) born = stage_opening ();
  g_autoptr (MootCampaign) drilled = moot_campaign_copy (born);
  MootRatingChange *change = moot_add (MootRatingChange, drilled, "drill");

  moot_edit (MootForce, born, "silesians")->base[MOOT_RATING_MOVEMENT] = 4;
  moot_edit (MootForce, drilled, "silesians")->base[MOOT_RATING_MOVEMENT] = 3;
  moot_set_text (&change->force, "silesians");
  change->rating = MOOT_RATING_MOVEMENT;
  change->amount = 1;
  g_assert_false (look_the_same (born, drilled, MOOT_PUBLIC));
}

/* Cairo 1.16 leaks a few bytes of its own as it writes this file out. */
static void
finish_pdf (cairo_surface_t *pdf)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
#endif
  cairo_surface_destroy (pdf);
#ifdef __SANITIZE_ADDRESS__
  __lsan_enable ();
#endif
}

/* Returns: (transfer full): the text that a reader could copy from the map as a PDF */
static char *
read_printed (const MootCampaign *campaign)
{
  g_autoptr (MootView) view = moot_view_new (campaign, MOOT_PUBLIC);
  g_autofree char *path = NULL;
  char *text = NULL;
  cairo_surface_t *pdf;
  cairo_t *cr;

  g_close (g_file_open_tmp ("map-XXXXXX.pdf", &path, NULL), NULL);
  pdf = cairo_pdf_surface_create (path, WIDTH, HEIGHT);
  cr = cairo_create (pdf);
  moot_draw_map (cr, view, MOOT_THEME_LIGHT, WIDTH, HEIGHT);
  cairo_destroy (cr);
  finish_pdf (pdf);

  g_assert_true (g_spawn_sync (NULL,
                               (char **) (const char *[]){ "pdftotext", "-raw", path, "-", NULL },
                               NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  g_unlink (path);
  return text;
}

static void
test_odd_names (void)
{
  g_autoptr (MootCampaign) campaign = stage_opening ();
  g_autoptr (PangoLayout) kanji = moot_lettering_layout (&(MootLettering){ .size = 12 }, "武田");
  g_autofree char *reader = g_find_program_in_path ("pdftotext");
  g_autofree char *text = NULL;

  if (reader == NULL)
    {
      g_test_skip ("pdftotext is not installed");
      return;
    }

  moot_set_text (&moot_edit (MootForce, campaign, "orda")->name, "<b>&");
  moot_set_text (&moot_edit (MootTown, campaign, "opole")->name, "Łęczyca");
  moot_set_text (&moot_edit (MootArea, campaign, "prussia")->name, "武田");
  moot_set_text (&moot_campaign_edit_info (campaign)->name, "<i>%s</i>");
  text = read_printed (campaign);
  g_assert_nonnull (strstr (text, "<b>&"));
  g_assert_nonnull (strstr (text, "Łęczyca"));
  g_assert_nonnull (strstr (text, "<i>%s</i>"));
  /* Without a Japanese font, Pango draws boxes that hold the characters' numbers. */
  if (pango_layout_get_unknown_glyphs_count (kanji) == 0)
    g_assert_nonnull (strstr (text, "武田"));
}

static GBytes *
draw_ground_in_tiles (const MootMapLayout *layout, int tile)
{
  cairo_t *cr = stage_start (WIDTH, HEIGHT);

  for (int y = 0; y < HEIGHT; y += tile)
    for (int x = 0; x < WIDTH; x += tile)
      {
        cairo_reset_clip (cr);
        cairo_rectangle (cr, x, y, tile, tile);
        cairo_clip (cr);
        moot_draw_map_ground (cr, layout->geography, layout->scale, MOOT_THEME_DARK);
      }
  return stage_finish (cr);
}

static void
test_tiles (void)
{
  g_autoptr (MootCampaign) campaign = stage_mid_game ();
  g_autoptr (MootMapLayout) layout = stage_layout (campaign, WIDTH, HEIGHT, 1);
  g_autoptr (GBytes) whole = draw_ground_in_tiles (layout, WIDTH);
  g_autoptr (GBytes) tiled = draw_ground_in_tiles (layout, 128);
  const guint8 *a = g_bytes_get_data (whole, NULL), *b = g_bytes_get_data (tiled, NULL);
  int worst = 0;

  for (gsize i = 0; i < g_bytes_get_size (whole); i++)
    worst = MAX (worst, ABS (a[i] - b[i]));
  /* Cairo shades the edge of a clipped line a little differently. */
  g_assert_cmpint (worst, <, 24);
}

static void
assert_covered (const MootCampaign *campaign, int width, int height)
{
  g_autoptr (GBytes) picture = draw (campaign, MOOT_UMPIRE, width, height);
  const guint32 *pixels = g_bytes_get_data (picture, NULL);

  for (int i = 0; i < width * height; i++)
    g_assert_cmphex (pixels[i] >> 24, ==, 0xff);
}

static void
test_any_size (void)
{
  g_autoptr (MootCampaign) campaign = stage_mid_game ();
  g_autoptr (MootCampaign) empty = moot_campaign_new ();

  assert_covered (campaign, 1, 1);
  assert_covered (campaign, 900, 12);
  assert_covered (campaign, 64, 48);
  assert_covered (empty, WIDTH, HEIGHT);
}

static void
test_broken_shapes (void)
{
  static const char *const shapes[] = {
    "", "5,5", "5,5 5,5 5,5", "1,2 x;;3", "nan,inf 1,1", "-900000,0 900000,900 3,-900000",
  };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (MootCampaign) campaign = stage_opening ();

      stage_strip (campaign);
      for (MootFeatureKind kind = 0; kind <= MOOT_FEATURE_REGION; kind++)
        {
          MootFeature *feature = moot_add_numbered (MootFeature, campaign, "feature");

          feature->kind = kind;
          moot_set_text (&feature->name, "Nowhere");
          moot_set_text (&feature->shape, shapes[i]);
        }
      moot_set_text (&moot_edit (MootArea, campaign, "opole")->shape, shapes[i]);
      assert_covered (campaign, WIDTH, HEIGHT);
    }
}

static void
test_emblems (void)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  guint count = g_strv_length ((GStrv) moot_emblem_names);

  g_hash_table_add (seen, stage_finish (stage_start (24, 24)));
  /* The NULL at the end of the names gives the fallback. */
  for (guint i = 0; i <= count; i++)
    {
      cairo_t *cr = stage_start (24, 24);

      moot_draw_emblem (cr, moot_emblem_names[i], 12, 12, 24, moot_colour_parse ("#000000"));
      g_assert_true (g_hash_table_add (seen, stage_finish (cr)));
    }
}

static void
test_any_colour (void)
{
  for (guint rgb = 0; rgb <= 0xffffff; rgb += 0x010307)
    {
      g_autofree char *text = g_strdup_printf ("#%06x", rgb);
      MootColour colour = moot_colour_parse (text);

      g_assert_cmpfloat_with_epsilon (colour.green * 255, rgb >> 8 & 0xff, 1e-9);
      g_assert_cmpfloat (moot_colour_contrast (moot_colour_ink_on (colour), colour), >, 4);
      for (MootTheme theme = 0; theme < MOOT_N_THEMES; theme++)
        {
          MootColour paper = moot_palette (theme, MOOT_PAINT_PAPER);

          g_assert_cmpfloat (moot_colour_contrast (moot_colour_legible (colour, paper), paper), >=,
                             3);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/a-hidden-force-leaves-no-trace-for-others", test_hidden_force);
  g_test_add_func ("/map/a-raised-number-stands-out", test_changed_number);
  g_test_add_func ("/map/odd-names-are-drawn-as-typed", test_odd_names);
  g_test_add_func ("/map/tiles-join-without-seams", test_tiles);
  g_test_add_func ("/map/any-size-is-covered", test_any_size);
  g_test_add_func ("/map/broken-shapes-do-not-stop-the-drawing", test_broken_shapes);
  g_test_add_func ("/map/every-emblem-is-different", test_emblems);
  g_test_add_func ("/map/any-side-colour-can-be-read", test_any_colour);
  return g_test_run ();
}
