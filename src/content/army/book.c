#include "content/army/book.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "content/army/notation.h"
#include "content/army/prose.h"
#include "content/army/table.h"
#include "content/plain-text.h"
#include "content/translation.h"

#define BUNDLED "/org/warmoot/Warmoot/armies.txt"

static gboolean
read_lists (const char *text, const char *file, GPtrArray *lists, GError **error)
{
  g_autofree char *limit = g_format_size (MOOT_ARMY_BOOK_MOST_BYTES);
  g_autoptr (GError) cause = NULL;

  if (strnlen (text, MOOT_ARMY_BOOK_MOST_BYTES + 1) > MOOT_ARMY_BOOK_MOST_BYTES)
    return moot_bad_input (error, _ ("%s is too large: the limit is %s"), file, limit);
  if (moot_army_table_read (text, file, lists, &cause))
    return TRUE;
  if (cause != NULL)
    return moot_bad_input (error, "%s", cause->message);
  moot_army_prose_read (text, lists);
  return TRUE;
}

static gboolean
finish_lists (const GPtrArray *lists, const char *file, GError **error)
{
  gint64 stands = 0;

  if (lists->len == 0)
    return moot_bad_input (error, _ ("%s holds no army list"), file);
  if (lists->len > MOOT_ARMY_BOOK_MOST_LISTS)
    return moot_bad_input (error, _ ("%s holds too many army lists: the limit is %d"), file,
                           MOOT_ARMY_BOOK_MOST_LISTS);
  for (guint i = 0; i < lists->len; i++)
    {
      MootArmyList *list = lists->pdata[i];

      moot_army_list_finish (list);
      stands += list->fault == NULL ? moot_contingents_size (list->contingents) : 0;
    }
  return stands <= MOOT_ARMY_BOOK_MOST_STANDS
         || moot_bad_input (error, _ ("%s holds too many stands: the limit is %d"), file,
                            MOOT_ARMY_BOOK_MOST_STANDS);
}

GPtrArray *
moot_army_book_read (const char *text, const char *file, GError **error)
{
  g_autoptr (GPtrArray) lists =
      g_ptr_array_new_with_free_func ((GDestroyNotify) moot_army_list_free);

  return read_lists (text, file, lists, error) && finish_lists (lists, file, error)
             ? g_steal_pointer (&lists)
             : NULL;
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
  GPtrArray *lists = moot_army_book_read (g_bytes_get_data (bytes, NULL), "armies.txt", NULL);

  for (guint i = 0; i < lists->len; i++)
    {
      MootArmyList *list = lists->pdata[i];

      moot_set_text (&list->name, moot_translate_text (list->name));
    }
  return lists;
}
