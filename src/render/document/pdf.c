#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "render/document/pages.h"
#include "render/document/writers.h"

static void
add_bookmarks (cairo_surface_t *surface, const MootPages *pages, guint index)
{
  g_autoptr (GPtrArray) chapters = moot_pages_chapters (pages, index);
  g_autofree char *link = g_strdup_printf ("page=%u pos=[0 0]", index + 1);

  for (guint i = 0; i < chapters->len; i++)
    cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, chapters->pdata[i], link, 0);
}

gboolean
moot_write_pdf (const MootDocument *document, GString *out, MootProgress *progress, GError **error)
{
  const MootPageSize size = moot_page_size_usual (document);
  g_autoptr (MootPages) pages = moot_pages_new (document, size);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (moot_append_bytes, out, size.width, size.height);
  cairo_t *cr = cairo_create (surface);
  gboolean going = TRUE;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, document->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Warmoot");
  for (guint i = 0; going && i < moot_pages_count (pages); i++)
    {
      moot_pages_draw (pages, i, cr);
      add_bookmarks (surface, pages, i);
      cairo_show_page (cr);
      going = moot_progress_step (progress, i + 1, moot_pages_count (pages), error);
    }

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (going && status != CAIRO_STATUS_SUCCESS)
    return moot_fail (error, MOOT_ERROR_STORAGE, _ ("The PDF cannot be made: %s"),
                      cairo_status_to_string (status));
  return going;
}
