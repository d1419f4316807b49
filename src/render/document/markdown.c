/* CommonMark with GitHub's tables. Forums refuse pictures that are inside the text, so these are
 * files to upload. Their folder is named after its contents: one report never replaces another's
 * pictures, and a public one never shares a folder with a secret one. */
#include <errno.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "render/document/writers.h"

#define DIGEST_LENGTH 8

typedef struct
{
  GString *out;
  char *folder;
  guint n_pictures;
} Writer;

/* Whether @c would start a list, a rule or an underline, coming where it does in @text. */
static gboolean
starts_a_block (const char *text, const char *c)
{
  if (*c == '.' || *c == ')')
    return c > text && text + strspn (text, "0123456789") == c;
  return c == text && (*c == '-' || *c == '+' || (*c == '=' && c[strspn (c, "= ")] == '\0'));
}

static void
put (Writer *writer, const char *before, const char *text, const char *after)
{
  if (text == NULL)
    return;

  g_autofree char *line = g_strstrip (g_strdup (text));

  g_string_append (writer->out, before);
  for (const char *c = line; *c != '\0'; c++)
    if (*c == '<' || *c == '>' || *c == '&')
      g_string_append (writer->out, *c == '<' ? "&lt;" : *c == '>' ? "&gt;" : "&amp;");
    else if (strchr ("\\`*_[]|#~$", *c) != NULL || starts_a_block (line, c))
      g_string_append_printf (writer->out, "\\%c", *c);
    else
      g_string_append_c (writer->out, g_ascii_iscntrl (*c) ? ' ' : *c);
  g_string_append (writer->out, after);
}

static void
write_table (Writer *writer, const MootGrid *grid)
{
  for (guint row = 0; row < moot_grid_height (grid); row++)
    {
      for (guint column = 0; column < moot_grid_width (grid); column++)
        put (writer, "| ", moot_grid_cell (grid, row, column), " ");
      g_string_append (writer->out, "|\n");
      for (guint column = 0; row == 0 && column < moot_grid_width (grid); column++)
        g_string_append (writer->out, moot_grid_is_numeric (grid, column) ? "|--:" : "|---");
      g_string_append (writer->out, row == 0 ? "|\n" : "");
    }
  g_string_append_c (writer->out, '\n');
}

static void
write_speech (Writer *writer, const MootBlock *block)
{
  put (writer, "**", block->lead, "**");
  put (writer, " · ", block->verdict, "");
  put (writer, " · *", block->aside, "*");
  put (writer, "\n\n> ", block->text, "\n");
  for (guint i = 0; i < block->lines->len; i++)
    put (writer, i == 0 ? ">\n> - " : "> - ", block->lines->pdata[i], "\n");
  g_string_append_c (writer->out, '\n');
}

static char *
picture_file_name (guint number, const MootPicture *picture)
{
  return g_strdup_printf ("%02u.%s", number,
                          picture->kind == MOOT_PICTURE_PAINTING ? "jpg" : "png");
}

static void
write_pictures (Writer *writer, const MootBlock *block)
{
  for (guint i = 0; i < block->pictures->len; i++)
    {
      const MootPicture *picture = &g_array_index (block->pictures, MootPicture, i);
      g_autofree char *name = picture_file_name (++writer->n_pictures, picture);

      put (writer, "![", picture->description, "]");
      g_string_append_printf (writer->out, "(%s/%s)\n\n", writer->folder, name);
      put (writer, "*", picture->caption, "*\n\n");
    }
}

static void
write_block (Writer *writer, const MootBlock *block, gboolean item_follows)
{
  static const char *const marks[][2] = {
    [MOOT_BLOCK_TITLE] = { "# ", "" },      [MOOT_BLOCK_SUBTITLE] = { "*", "*" },
    [MOOT_BLOCK_HEADLINE] = { "**", "**" }, [MOOT_BLOCK_CHAPTER] = { "## ", "" },
    [MOOT_BLOCK_HEADING] = { "### ", "" },  [MOOT_BLOCK_PARAGRAPH] = { "", "" },
    [MOOT_BLOCK_ITEM] = { "- ", "" },       [MOOT_BLOCK_NOTE] = { "", "" },
  };

  if (block->kind == MOOT_BLOCK_SPEECH)
    write_speech (writer, block);
  else if (block->kind == MOOT_BLOCK_TABLE)
    write_table (writer, block->grid);
  else if (block->kind == MOOT_BLOCK_PICTURES)
    write_pictures (writer, block);
  else if (block->kind < G_N_ELEMENTS (marks))
    {
      g_string_append (writer->out, marks[block->kind][0]);
      put (writer, "**", block->lead, "** ");
      put (writer, "", block->text, marks[block->kind][1]);
      put (writer, " · ", block->aside, "");
      g_string_append (writer->out, block->kind == MOOT_BLOCK_ITEM && item_follows ? "\n" : "\n\n");
    }
}

/* Fills @files with the GBytes of each picture, by its file name. */
static gboolean
encode_pictures (const MootDocument *document, GHashTable *files, GChecksum *digest,
                 MootProgress *progress, GError **error)
{
  for (guint b = 0; b < document->blocks->len; b++)
    {
      const MootBlock *block = document->blocks->pdata[b];

      for (guint i = 0; block->kind == MOOT_BLOCK_PICTURES && i < block->pictures->len; i++)
        {
          const MootPicture *picture = &g_array_index (block->pictures, MootPicture, i);
          GBytes *bytes = moot_picture_encode (picture, error);

          if (bytes == NULL)
            return FALSE;
          g_checksum_update (digest, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
          g_hash_table_insert (files, picture_file_name (g_hash_table_size (files) + 1, picture),
                               bytes);
        }
      if (!moot_progress_step (progress, b, document->blocks->len, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
save_pictures (GHashTable *files, const char *folder, GError **error)
{
  GHashTableIter iter;
  gpointer name = NULL;
  gpointer bytes = NULL;

  if (g_hash_table_size (files) > 0 && g_mkdir_with_parents (folder, 0777) != 0)
    return moot_fail (error, MOOT_ERROR_STORAGE, _ ("The folder of pictures cannot be made: %s"),
                      g_strerror (errno));
  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!moot_write_file (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
        return FALSE;
    }
  return TRUE;
}

gboolean
moot_write_markdown (const MootDocument *document, const char *folder, GString *out,
                     MootProgress *progress, GError **error)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);

  if (!encode_pictures (document, files, digest, progress, error))
    return FALSE;

  g_autofree char *name =
      g_strdup_printf ("pictures-%.*s", DIGEST_LENGTH, g_checksum_get_string (digest));
  g_autofree char *path = g_build_filename (folder, name, NULL);
  const GPtrArray *blocks = document->blocks;
  Writer writer = { out, name };

  for (guint i = 0; i < blocks->len; i++)
    write_block (&writer, blocks->pdata[i],
                 i + 1 < blocks->len
                     && ((const MootBlock *) blocks->pdata[i + 1])->kind == MOOT_BLOCK_ITEM);
  return save_pictures (files, path, error);
}
