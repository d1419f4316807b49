/* A document's pages, one at a time. They are drawn on another thread. */
#pragma once

#include <adwaita.h>

#include "render/document/document.h"

#define MOOT_TYPE_PAGE_PREVIEW (moot_page_preview_get_type ())
G_DECLARE_FINAL_TYPE (MootPagePreview, moot_page_preview, MOOT, PAGE_PREVIEW, AdwBin)

/* Shows the first page of @document, or nothing if that is NULL. */
void moot_page_preview_show (MootPagePreview *self, MootDocument *document);
