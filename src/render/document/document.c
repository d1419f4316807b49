#include "render/document/document.h"

#include "base/text.h"

typedef struct
{
  gpointer data;
  GDestroyNotify destroy;
} Kept;

static void
kept_clear (gpointer data)
{
  const Kept *kept = data;

  kept->destroy (kept->data);
}

static void
picture_clear (gpointer data)
{
  g_free (((MootPicture *) data)->caption);
  g_free (((MootPicture *) data)->description);
}

static void
block_free (gpointer data)
{
  MootBlock *block = data;

  g_free (block->text);
  g_free (block->lead);
  g_free (block->aside);
  g_free (block->verdict);
  g_clear_pointer (&block->grid, moot_grid_free);
  g_array_unref (block->pictures);
  g_ptr_array_unref (block->lines);
  g_free (block);
}

MootDocument *
moot_document_new (const char *title)
{
  MootDocument *document = g_atomic_rc_box_new0 (MootDocument);

  document->title = g_strdup (title);
  document->blocks = g_ptr_array_new_with_free_func (block_free);
  document->kept = g_array_new (FALSE, FALSE, sizeof (Kept));
  g_array_set_clear_func (document->kept, kept_clear);
  return document;
}

MootDocument *
moot_document_ref (MootDocument *document)
{
  return g_atomic_rc_box_acquire (document);
}

static void
document_clear (gpointer data)
{
  MootDocument *document = data;

  g_free (document->title);
  g_free (document->footer);
  g_ptr_array_unref (document->blocks);
  g_array_unref (document->kept);
}

void
moot_document_unref (MootDocument *document)
{
  g_atomic_rc_box_release_full (document, document_clear);
}

gpointer
moot_document_keep (MootDocument *document, gpointer data, GDestroyNotify destroy)
{
  g_array_append_vals (document->kept, &(Kept){ data, destroy }, 1);
  return data;
}

MootBlock *
moot_document_take (MootDocument *document, MootBlockKind kind, char *text)
{
  MootBlock *block = g_new0 (MootBlock, 1);

  block->kind = kind;
  block->text = text;
  block->pictures = g_array_new (FALSE, FALSE, sizeof (MootPicture));
  block->lines = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (block->pictures, picture_clear);
  g_ptr_array_add (document->blocks, block);
  return block;
}

MootBlock *
moot_document_add (MootDocument *document, MootBlockKind kind, const char *text)
{
  return moot_document_take (document, kind, g_strdup (text));
}

void
moot_document_add_prose (MootDocument *document, MootBlockKind kind, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    if (!moot_text_is_blank (lines[i]))
      moot_document_add (document, kind, g_strstrip (lines[i]));
}

void
moot_document_add_table (MootDocument *document, const char *heading, MootGrid *grid)
{
  if (moot_grid_height (grid) < 2)
    {
      moot_grid_free (grid);
      return;
    }
  if (heading != NULL)
    moot_document_add (document, MOOT_BLOCK_HEADING, heading);
  moot_document_add (document, MOOT_BLOCK_TABLE, NULL)->grid = grid;
}

void
moot_block_add_picture (MootBlock *block, MootPicture picture)
{
  g_array_append_val (block->pictures, picture);
}
