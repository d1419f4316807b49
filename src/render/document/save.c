#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "render/document/writers.h"

const char *
moot_format_suffix (MootFormat format)
{
  static const char *const suffixes[MOOT_N_FORMATS] = { "pdf", "html", "md", "csv" };

  return suffixes[format];
}

static gboolean
is_suffix_of (const char *suffix, MootFormat format)
{
  return g_ascii_strcasecmp (suffix, moot_format_suffix (format)) == 0
         || (format == MOOT_FORMAT_HTML && g_ascii_strcasecmp (suffix, "htm") == 0)
         || (format == MOOT_FORMAT_MARKDOWN && g_ascii_strcasecmp (suffix, "markdown") == 0);
}

gboolean
moot_format_from_path (const char *path, guint formats, MootFormat *format, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *name = g_filename_display_name (path);
  const char *dot = strrchr (path, '.');

  for (*format = 0; *format < MOOT_N_FORMATS; (*format)++)
    {
      if (!(formats & 1U << *format))
        continue;
      if (dot != NULL && is_suffix_of (dot + 1, *format))
        return TRUE;
      g_string_append_printf (known, known->len > 0 ? ", .%s" : ".%s",
                              moot_format_suffix (*format));
    }
  return moot_bad_input (error, _ ("%s: the name must end in one of these, to give the format: %s"),
                         name, known->str);
}

gboolean
moot_progress_step (MootProgress *progress, guint done, guint all, GError **error)
{
  g_atomic_int_set (&progress->percent, (int) (100 * done / MAX (all, 1)));
  return !g_cancellable_set_error_if_cancelled (progress->cancellable, error);
}

static gboolean
cannot_write (const char *path, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be written: %s"), name, cause);
}

gboolean
moot_write_file (const char *path, gconstpointer data, gsize length, GError **error)
{
  g_autoptr (GError) failure = NULL;

  return g_file_set_contents (path, data, (gssize) length, &failure)
         || cannot_write (path, failure->message, error);
}

/* By its contents, so that no link or second name gets past. */
static gboolean
is_database (const char *path)
{
  static const char signature[] = "SQLite format 3";
  char start[sizeof signature] = { 0 };
  FILE *file = g_fopen (path, "rb");

  if (file == NULL)
    return FALSE;

  const gboolean whole = fread (start, sizeof start, 1, file) == 1;

  fclose (file);
  return whole && memcmp (start, signature, sizeof start) == 0;
}

static gboolean
check_path (const char *path, const char *folder, GError **error)
{
  if (g_access (folder, W_OK) != 0)
    return cannot_write (path, g_strerror (errno), error);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return cannot_write (path, _ ("it is not an ordinary file"), error);
  return !is_database (path) || cannot_write (path, _ ("it holds a campaign"), error);
}

gboolean
moot_document_save (const MootDocument *document, MootFormat format, const char *path,
                    MootProgress *progress, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  gboolean made = TRUE;

  if (!check_path (path, folder, error))
    return FALSE;
  if (format == MOOT_FORMAT_PDF)
    made = moot_write_pdf (document, out, progress, error);
  else if (format == MOOT_FORMAT_HTML)
    made = moot_write_html (document, out, progress, error);
  else if (format == MOOT_FORMAT_MARKDOWN)
    made = moot_write_markdown (document, folder, out, progress, error);
  else
    moot_write_csv (document, out);
  return made && moot_progress_step (progress, 1, 1, error)
         && moot_write_file (path, out->str, out->len, error);
}
