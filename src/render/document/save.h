/* Writing a document to a file. */
#pragma once

#include "render/document/document.h"

typedef enum
{
  MOOT_FORMAT_PDF,
  MOOT_FORMAT_HTML,     /* one file that refers to no other */
  MOOT_FORMAT_MARKDOWN, /* with its pictures in a folder beside it */
  MOOT_FORMAT_CSV,      /* the first table alone */
  MOOT_N_FORMATS
} MootFormat;

#define MOOT_FORMAT_BIT(format) (1U << MOOT_FORMAT_##format)

/* Shared by the thread that writes and the one that watches. */
typedef struct
{
  GCancellable *cancellable; /* (nullable) */
  int percent;               /* atomic */
} MootProgress;

/* "pdf", "html", "md" or "csv". */
const char *moot_format_suffix (MootFormat format);

/* Reads the suffix of @path, which must be that of one of the MOOT_FORMAT_BIT() @formats. */
gboolean moot_format_from_path (const char *path, guint formats, MootFormat *format,
                                GError **error);

/* The file appears whole or not at all. It replaces another, but never a campaign. */
gboolean moot_document_save (const MootDocument *document, MootFormat format, const char *path,
                             MootProgress *progress, GError **error);
