/* The writers behind moot_document_save(). Each adds to @out. */
#pragma once

#include "render/document/save.h"

/* Records that @done of @all steps are done. Returns: FALSE if the work has been cancelled */
gboolean moot_progress_step (MootProgress *progress, guint done, guint all, GError **error);

gboolean moot_write_pdf (const MootDocument *document, GString *out, MootProgress *progress,
                         GError **error);
gboolean moot_write_html (const MootDocument *document, GString *out, MootProgress *progress,
                          GError **error);
/* It also writes the pictures, in a folder that it makes inside @folder. */
gboolean moot_write_markdown (const MootDocument *document, const char *folder, GString *out,
                              MootProgress *progress, GError **error);
void moot_write_csv (const MootDocument *document, GString *out);

/* Writes a file whole or not at all. */
gboolean moot_write_file (const char *path, gconstpointer data, gsize length, GError **error);
