/* A document broken into pages, for a PDF, a printer or a preview. Lengths are in points. It holds
 * Pango layouts, so it belongs to the thread that made it. */
#pragma once

#include "render/document/document.h"

typedef struct MootPages MootPages;

typedef struct
{
  double width, height;
} MootPageSize;

/* US Letter where the locale uses it and otherwise A4, turned as @document wants it. */
MootPageSize moot_page_size_usual (const MootDocument *document);

/* @document must outlive the result. Returns: (transfer full) */
MootPages *moot_pages_new (const MootDocument *document, MootPageSize size);
void moot_pages_free (MootPages *pages);

/* At least 1. */
guint moot_pages_count (const MootPages *pages);
/* Paints no ground. */
void moot_pages_draw (const MootPages *pages, guint index, cairo_t *cr);
/* Returns: (transfer container): the titles of the chapters that begin on that page */
GPtrArray *moot_pages_chapters (const MootPages *pages, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootPages, moot_pages_free)
