/* The bundled manual is whole, and reads as it was written. */
#include <pango/pango.h>

#include "../support/home.h"
#include "content/manual.h"

static const MootManualPage *
find_page (const GPtrArray *pages, const char *id)
{
  for (guint i = 0; i < pages->len; i++)
    if (g_str_equal (((const MootManualPage *) pages->pdata[i])->id, id))
      return pages->pdata[i];
  return NULL;
}

static void
test_every_page_of_the_docs_is_in_it (void)
{
  g_autoptr (GPtrArray) pages = moot_manual_read ();
  g_autoptr (GDir) docs =
      g_dir_open (g_test_get_filename (G_TEST_DIST, "..", "docs", NULL), 0, NULL);
  guint files = 0;

  for (const char *name; (name = g_dir_read_name (docs)) != NULL;)
    if (g_str_has_suffix (name, ".md"))
      {
        g_autofree char *id = g_strndup (name, strlen (name) - strlen (".md"));

        if (find_page (pages, id) == NULL)
          g_test_fail_printf ("%s must be in the README's table and in docs/manual.gresource.xml",
                              name);
        files++;
      }
  g_assert_cmpuint (pages->len, ==, files);
}

static gboolean
leads_somewhere (const GPtrArray *pages, const char *target)
{
  g_auto (GStrv) parts = g_strsplit (target, "#", 2);
  const MootManualPage *page = find_page (pages, parts[0]);

  for (guint i = 0; page != NULL && i < page->blocks->len; i++)
    if (parts[1] == NULL
        || g_strcmp0 (((const MootBlock *) page->blocks->pdata[i])->tag, parts[1]) == 0)
      return TRUE;
  return FALSE;
}

/* Returns: how many links it has */
static int
check_text (const GPtrArray *pages, const char *page, const char *markup)
{
  g_autoptr (GRegex) link = g_regex_new ("<a href=\"(.*?)\">(.*?)</a>", 0, 0, NULL);
  g_autofree char *unlinked = g_regex_replace (link, markup, -1, 0, "\\2", 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int links = 0;

  if (!pango_parse_markup (unlinked, -1, 0, NULL, NULL, NULL, NULL)
      || g_regex_match_simple ("`|\\*\\*|\\]\\(|^\\|", markup, 0, 0))
    g_test_fail_printf ("%s.md is misread at: %s", page, markup);
  for (g_regex_match (link, markup, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), links++)
    {
      g_autofree char *target = g_match_info_fetch (match, 1);

      if (!leads_somewhere (pages, target))
        g_test_fail_printf ("%s.md has a broken link to %s", page, target);
    }
  return links;
}

static void
test_no_markdown_shows_and_every_link_leads_somewhere (void)
{
  g_autoptr (GPtrArray) pages = moot_manual_read ();
  int links = 0;

  for (guint i = 0; i < pages->len; i++)
    {
      const MootManualPage *page = pages->pdata[i];

      g_assert_nonnull (page->title);
      for (guint j = 0; j < page->blocks->len; j++)
        {
          const MootBlock *block = page->blocks->pdata[j];

          if (block->cells->len % block->columns != 0)
            g_test_fail_printf ("%s.md has a ragged table", page->id);
          for (guint k = 0; block->kind != MOOT_BLOCK_CODE && k < block->cells->len; k++)
            links += check_text (pages, page->id, block->cells->pdata[k]);
        }
    }
  g_assert_cmpint (links, >, 20);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/manual/whole", test_every_page_of_the_docs_is_in_it);
  g_test_add_func ("/manual/text", test_no_markdown_shows_and_every_link_leads_somewhere);
  return g_test_run ();
}
