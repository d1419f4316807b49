#include "render/document/pages.h"
#include "render/document/save.h"

#include "../support/game.h"
#include "../support/home.h"

static const MootPageSize page_size = { 400, 500 };

static char *
repeat (const char *words, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append (text, words);
  return g_string_free (text, FALSE);
}

static void
test_nothing_runs_off_the_page_however_long (void)
{
  g_autoptr (MootDocument) document = moot_document_new ("Long");
  MootGrid *grid = moot_grid_new ("ttn", "Word", "Words", "Number");
  MootBlock *speech = moot_document_take (document, MOOT_BLOCK_SPEECH, repeat ("We march. ", 700));

  speech->lead = repeat ("Name", 60);
  moot_grid_take (grid, repeat ("W", 300));
  moot_grid_take (grid, repeat ("and on ", 700));
  moot_grid_add_int (grid, 1);
  moot_document_add_table (document, "Table", grid);
  moot_document_take (document, MOOT_BLOCK_TITLE, repeat ("武田", 100));

  g_autoptr (MootPages) pages = moot_pages_new (document, page_size);

  g_assert_cmpuint (moot_pages_count (pages), >, 6);
  for (guint i = 0; i < moot_pages_count (pages); i++)
    {
      cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      cairo_t *cr = cairo_create (surface);
      cairo_rectangle_t ink;

      moot_pages_draw (pages, i, cr);
      cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
      g_assert_cmpfloat (MIN (ink.x, ink.y), >, 25);
      g_assert_cmpfloat (ink.y, <, 70);
      g_assert_cmpfloat (ink.x + ink.width, <, page_size.width - 25);
      g_assert_cmpfloat (ink.y + ink.height, <, page_size.height - 25);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

static MootDocument *
lines_after (MootBlockKind start, int n_lines)
{
  MootDocument *document = moot_document_new ("Lines");

  moot_document_add (document, start, NULL);
  for (int i = 0; i < n_lines; i++)
    moot_document_add (document, MOOT_BLOCK_PARAGRAPH, "A line");
  return document;
}

static void
test_a_heading_never_ends_a_page (void)
{
  for (int n_lines = 0; n_lines < 24; n_lines++)
    {
      g_autoptr (MootDocument) document = lines_after (MOOT_BLOCK_PAGE, n_lines);

      moot_document_add (document, MOOT_BLOCK_CHAPTER, "Last");
      moot_document_add (document, MOOT_BLOCK_PARAGRAPH, "The end");

      g_autoptr (MootPages) pages = moot_pages_new (document, page_size);
      g_autoptr (GPtrArray) chapters = moot_pages_chapters (pages, moot_pages_count (pages) - 1);

      g_assert_cmpuint (chapters->len, ==, 1);
    }
}

static guint
count_pages (MootBlockKind start, int n_lines)
{
  g_autoptr (MootDocument) document = lines_after (start, n_lines);
  g_autoptr (MootPages) pages = moot_pages_new (document, page_size);

  return moot_pages_count (pages);
}

static void
test_a_sheet_shrinks_a_little_to_stay_on_one_page (void)
{
  g_assert_cmpuint (count_pages (MOOT_BLOCK_PAGE, 25), ==, 2);
  g_assert_cmpuint (count_pages (MOOT_BLOCK_SHEET, 25), ==, 1);
  g_assert_cmpuint (count_pages (MOOT_BLOCK_SHEET, 40), ==, 2);
}

static void
draw_and_cancel (cairo_t *cr, const MootPicture *picture)
{
  g_cancellable_cancel (picture->subject);
}

static void
test_cancelling_part_way_leaves_the_old_file (void)
{
  g_autoptr (TestGame) test = test_game_new_empty ();

  for (MootFormat format = 0; format < MOOT_FORMAT_CSV; format++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (MootDocument) document = lines_after (MOOT_BLOCK_PAGE, 3);
      g_autoptr (GError) error = NULL;
      g_autofree char *contents = NULL;

      moot_block_add_picture (moot_document_add (document, MOOT_BLOCK_PICTURES, NULL),
                              (MootPicture){ MOOT_PICTURE_PAINTING, draw_and_cancel, 20, 20,
                                             cancellable, NULL, NULL, g_strdup ("Blank") });
      g_assert_true (g_file_set_contents (test->path, "old", -1, NULL));
      g_assert_false (moot_document_save (document, format, test->path,
                                          &(MootProgress){ cancellable }, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_true (g_file_get_contents (test->path, &contents, NULL, NULL));
      g_assert_cmpstr (contents, ==, "old");
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("document", nothing_runs_off_the_page_however_long);
  TEST_ADD ("document", a_heading_never_ends_a_page);
  TEST_ADD ("document", a_sheet_shrinks_a_little_to_stay_on_one_page);
  TEST_ADD ("document", cancelling_part_way_leaves_the_old_file);
  return g_test_run ();
}
