/* Tells the formats apart. */
#include "content/import/import.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "content/import/readers.h"
#include "content/import/triplea.h"
#include "content/plain-text.h"

#define HEAD_BYTES 1024

/* Fills @head with the start of the file, less what a byte order mark or UTF-16 adds to ASCII. */
static void
read_head (const char *path, char head[HEAD_BYTES])
{
  FILE *stream = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rb") : NULL;
  const gsize size = stream != NULL ? fread (head, 1, HEAD_BYTES - 1, stream) : 0;
  gsize kept = 0;

  for (gsize i = 0; i < size; i++)
    if (head[i] != '\0' && (guchar) head[i] < 0x80)
      head[kept++] = head[i];
  head[kept] = '\0';
  g_strchug (head);
  if (stream != NULL)
    fclose (stream);
}

/* Files that a user may well take for ones that can be imported. */
static const char *
explain_wrong_kind (const char *head)
{
  if (g_str_has_prefix (head, "PK\3\4"))
    return _ ("This is a zip archive. Unpack it, and import the folder or the file inside");
  if (g_str_has_prefix (head, "PNG\r\n") || g_regex_match_simple ("^.{0,3}(JFIF|Exif)", head, 0, 0))
    return _ ("This is a picture. Start a scenario from it in the editor");
  if (g_regex_match_simple ("^[\\d.]+\\|File can be loaded in azgaar", head, 0, 0))
    return _ ("This is Azgaar’s own saved map. Open it there, and export it as full JSON");
  return NULL;
}

static gboolean
read_json (MootAtlas *atlas, const char *text, GError **error)
{
  MootJsonFile file;

  if (!moot_json_open (&file, text, atlas->file, error) || !moot_atlas_check (atlas, error))
    return FALSE;
  return moot_is_azgaar (file.root) ? moot_read_azgaar (atlas, &file, error)
                                    : moot_read_geojson (atlas, &file, error);
}

/* Blanks any title or comment above JSON, so that lines keep their numbers.
 * Returns: whether @text is JSON */
static gboolean
uncover_json (MootAtlas *atlas, char *text, const char *head)
{
  if (g_regex_match_simple ("^(\\{|\\[\\s*([]{[]|$))", head, 0, 0))
    return TRUE;
  if (!g_regex_match_simple ("^[^{]*[\\r\\n]\\s*\\{\\s*\"", head, 0, 0))
    return FALSE;
  for (char *c = text; *c != '{' && *c != '\0'; c++)
    if (*c != '\n')
      *c = ' ';
  moot_atlas_note (atlas, _ ("The text above the JSON is passed over."));
  return TRUE;
}

static gboolean
read_any (MootAtlas *atlas, const char *path, GError **error)
{
  char head[HEAD_BYTES];

  if (g_file_test (path, G_FILE_TEST_IS_DIR) || moot_triplea_is_map_file (path))
    return moot_read_triplea_folder (atlas, path, error);
  read_head (path, head);

  const char *wrong = explain_wrong_kind (head);

  if (wrong != NULL)
    return moot_bad_input (error, "%s: %s", atlas->file, wrong);
  if (*head == '<')
    return moot_read_triplea_game (atlas, path, error);

  g_autofree char *text = moot_plain_text_read (path, MOOT_IMPORT_MOST_BYTES, error);

  if (text == NULL)
    return FALSE;
  if (uncover_json (atlas, text, head))
    return read_json (atlas, text, error);
  return moot_read_towns_table (atlas, text, error);
}

MootCampaign *
moot_map_import (const char *path, GPtrArray *notes, GCancellable *cancellable, GError **error)
{
  g_autoptr (MootAtlas) atlas = moot_atlas_new (path, cancellable, error);

  if (atlas == NULL || !read_any (atlas, path, error) || !moot_atlas_finish (atlas, error))
    return NULL;
  for (guint i = 0; notes != NULL && i < atlas->notes->len; i++)
    g_ptr_array_add (notes, g_strdup (atlas->notes->pdata[i]));
  return g_steal_pointer (&atlas->campaign);
}
