#include "content/plain-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "content/files.h"

#define SAMPLE_SIZE 1024
#define END_OF_DOS_FILE 0x1a

static gboolean
starts_with (const char *data, gsize size, const char *start, gsize length)
{
  return size >= length && memcmp (data, start, length) == 0;
}

/* Returns: (nullable): NULL for an encoding in which ASCII is one byte */
static const char *
detect_wide_encoding (const char *data, gsize size)
{
  const gsize sample = MIN (size, SAMPLE_SIZE);
  gsize zeros[2] = { 0, 0 };

  if (starts_with (data, size, "\xff\xfe\0\0", 4))
    return "UTF-32LE";
  if (starts_with (data, size, "\0\0\xfe\xff", 4))
    return "UTF-32BE";
  if (starts_with (data, size, "\xff\xfe", 2))
    return "UTF-16LE";
  if (starts_with (data, size, "\xfe\xff", 2))
    return "UTF-16BE";
  /* In any script, the spaces, digits and line ends of UTF-16 have a zero on the same side. */
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) > sample / 16 + 4 * MIN (zeros[0], zeros[1]))
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
  return NULL;
}

static int
line_at (const char *text, const char *place)
{
  int line = 1;

  for (const char *c = text; c < place; c++)
    line += *c == '\n' || (*c == '\r' && c[1] != '\n');
  return line;
}

static gboolean
check_is_text (const char *data, gsize size, const char *file, GError **error)
{
  for (gsize i = 0; i < size; i++)
    if ((guchar) data[i] < '\t')
      return moot_bad_input (error, _ ("%s:%d: This is not a text file"), file,
                             line_at (data, data + i));
  return TRUE;
}

/* In Windows-1252, the "× " of "3× Kn" with a no-break space is also UTF-8 for a Hebrew letter. */
static gboolean
is_utf8 (const char *line, gsize size)
{
  for (gsize i = 0; i + 2 < size; i++)
    if (line[i] == '\xd7' && line[i + 1] == '\xa0' && g_ascii_isalnum (line[i + 2]))
      return FALSE;
  return g_utf8_validate_len (line, size, NULL);
}

/* A line at a time, because a file that two programs have added to may hold both encodings. */
static char *
decode_narrow (const char *data, gsize size, const char *file, GError **error)
{
  g_autoptr (GString) text = g_string_sized_new (size);

  for (const char *line = data, *end = data; line < data + size; line = end)
    {
      g_autofree char *converted = NULL;

      while (end < data + size && *end++ != '\n')
        continue;
      if (is_utf8 (line, end - line))
        g_string_append_len (text, line, end - line);
      else if ((converted = g_convert (line, end - line, "UTF-8", "CP1252", NULL, NULL, NULL)))
        g_string_append (text, converted);
      else
        {
          g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                       _ ("%s:%d: This is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8"),
                       file, line_at (data, line));
          return NULL;
        }
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

/* Nothing is replaced by something longer, so a large file needs no second copy. */
static char *
tidy_in_place (char *text)
{
  char *to = text;

  for (const char *c = text, *next; *c != '\0'; c = next)
    {
      const gunichar letter = (guchar) *c < 0x80 ? (guchar) *c : g_utf8_get_char (c);

      next = g_utf8_next_char (c);
      if (letter == '\r' || letter == 0x2028 || letter == 0x2029)
        {
          next += letter == '\r' && *next == '\n';
          *to++ = '\n';
        }
      else if (letter >= 0x80 && g_unichar_type (letter) == G_UNICODE_SPACE_SEPARATOR)
        *to++ = ' ';
      else if (letter != 0xfeff && letter != 0x200b && letter != 0x2060 && letter != 0xad
               && letter != END_OF_DOS_FILE)
        while (c < next)
          *to++ = *c++;
    }
  *to = '\0';
  return text;
}

char *
moot_plain_text_tidy (const char *text)
{
  return tidy_in_place (g_strdup (text));
}

char *
moot_plain_text_decode (GBytes *bytes, const char *file, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *wide = detect_wide_encoding (data, size);
  g_autofree char *converted = NULL;

  if (starts_with (data, size, "PK\3\4", 4) || starts_with (data, size, "\xd0\xcf\x11\xe0", 4))
    {
      g_set_error (
          error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
          _ ("%s is a workbook, a document or an archive. Save it as CSV or as plain text first"),
          file);
      return NULL;
    }
  if (wide != NULL)
    data = converted = g_convert (data, size, "UTF-8", wide, NULL, &size, NULL);
  else if (starts_with (data, size, "\xef\xbb\xbf", 3))
    {
      data += 3;
      size -= 3;
    }
  if (data == NULL)
    {
      g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                   _ ("%s is not a text file, or is %s text that was cut short"), file, wide);
      return NULL;
    }

  char *text =
      check_is_text (data, size, file, error) ? decode_narrow (data, size, file, error) : NULL;

  return text != NULL ? tidy_in_place (text) : NULL;
}

static char *
refuse_size (const char *file, gsize most_bytes, GError **error)
{
  g_autofree char *limit = g_format_size (most_bytes);

  /* Translators: a file's name, and a size such as "4 MB" */
  g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("%s is too large: the limit is %s"),
               file, limit);
  return NULL;
}

char *
moot_plain_text_read (const char *path, gsize most_bytes, GError **error)
{
  g_autofree char *file = g_filename_display_basename (path);
  GStatBuf status;

  if (g_stat (path, &status) == 0 && S_ISREG (status.st_mode)
      && (guint64) status.st_size > most_bytes)
    return refuse_size (file, most_bytes, error);

  g_autoptr (GBytes) bytes = moot_data_read_path (path, error);

  return bytes != NULL ? moot_plain_text_decode (bytes, file, error) : NULL;
}

char *
moot_plain_text_read_stream (FILE *stream, const char *file, gsize most_bytes, GError **error)
{
  g_autofree char *data = g_malloc (most_bytes + 1);
  const gsize size = fread (data, 1, most_bytes + 1, stream);
  const int cause = errno;

  if (ferror (stream))
    {
      g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, "%s: %s", file, g_strerror (cause));
      return NULL;
    }
  if (size > most_bytes)
    return refuse_size (file, most_bytes, error);

  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  return moot_plain_text_decode (bytes, file, error);
}
