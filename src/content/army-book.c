#include "content/army-book.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "content/army-notation.h"
#include "content/army-prose.h"
#include "content/army-table.h"
#include "content/plain-text.h"

#define BUNDLED "/org/warmoot/Warmoot/armies.txt"

GPtrArray *
moot_army_book_read (const char *text, const char *file, GError **error)
{
  g_autoptr (GPtrArray) lists =
      g_ptr_array_new_with_free_func ((GDestroyNotify) moot_army_list_free);
  g_autofree char *limit = g_format_size (MOOT_ARMY_BOOK_MOST_BYTES);
  g_autoptr (GError) cause = NULL;

  if (strnlen (text, MOOT_ARMY_BOOK_MOST_BYTES + 1) > MOOT_ARMY_BOOK_MOST_BYTES)
    cause = g_error_new (MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("%s is too large: the limit is %s"),
                         file, limit);
  else if (!moot_army_table_read (text, file, lists, &cause) && cause == NULL)
    moot_army_prose_read (text, lists);
  if (cause == NULL && lists->len == 0)
    cause = g_error_new (MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("%s holds no army list"), file);
  if (lists->len > MOOT_ARMY_BOOK_MOST_LISTS)
    cause = g_error_new (MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                         _ ("%s holds too many army lists: the limit is %d"), file,
                         MOOT_ARMY_BOOK_MOST_LISTS);
  if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  for (guint i = 0; i < lists->len; i++)
    moot_army_list_finish (lists->pdata[i]);
  return g_steal_pointer (&lists);
}

GPtrArray *
moot_army_book_open (const char *path, GError **error)
{
  g_autofree char *file = g_filename_display_basename (path);
  g_autofree char *text = moot_plain_text_read (path, MOOT_ARMY_BOOK_MOST_BYTES, error);

  return text != NULL ? moot_army_book_read (text, file, error) : NULL;
}

GPtrArray *
moot_army_book_bundled (void)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (BUNDLED, 0, NULL);

  /* A resource always has a NUL after it. */
  return moot_army_book_read (g_bytes_get_data (bytes, NULL), "armies.txt", NULL);
}
