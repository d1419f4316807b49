/* A document as a list of blocks of plain text, tables and pictures, from which every format is
 * written. Once built it never changes and needs no game, so any thread may write it. */
#pragma once

#include "base/grid.h"
#include "render/battle/style.h"
#include "render/document/picture.h"

typedef enum
{
  MOOT_BLOCK_TITLE,
  MOOT_BLOCK_SUBTITLE,
  MOOT_BLOCK_HEADLINE, /* the one sentence that matters most */
  MOOT_BLOCK_CHAPTER,  /* listed in the contents */
  MOOT_BLOCK_HEADING,
  MOOT_BLOCK_PARAGRAPH,
  MOOT_BLOCK_ITEM,   /* of a list */
  MOOT_BLOCK_NOTE,   /* small print */
  MOOT_BLOCK_SPEECH, /* an argument */
  MOOT_BLOCK_TABLE,
  MOOT_BLOCK_PICTURES, /* side by side */
  /* The rest matter only on paper. */
  MOOT_BLOCK_CARDS,   /* pictures that touch, to be cut apart */
  MOOT_BLOCK_PAGE,    /* starts a page */
  MOOT_BLOCK_SHEET,   /* starts a page, and shrinks what follows a little to keep it on one */
  MOOT_BLOCK_COLUMNS, /* what follows is in two columns, up to the next of the two above */
} MootBlockKind;

typedef struct
{
  MootBlockKind kind;
  char *text;         /* for a page or a sheet, its footer, if that is not the document's */
  char *lead;         /* (nullable): bold words before a paragraph or item; a speech's speaker */
  char *aside;        /* (nullable): small words beside a chapter, a heading or a speaker */
  MootArmyLook badge; /* a shield before a title, heading or speech, if it has a name */
  gboolean leads_on;  /* no page ends between this text and the next block */
  MootGrid *grid;
  GArray *pictures; /* of MootPicture */

  /* For a speech. */
  char *verdict; /* (nullable) */
  MootTone tone;
  GPtrArray *lines; /* of char *: what came of it */
} MootBlock;

typedef struct
{
  char *title;
  char *footer;
  gboolean book; /* centred titles and wide margins on paper */
  gboolean landscape;
  GPtrArray *blocks; /* of MootBlock */
  GArray *kept;
} MootDocument;

/* Returns: (transfer full) */
MootDocument *moot_document_new (const char *title);
MootDocument *moot_document_ref (MootDocument *document);
void moot_document_unref (MootDocument *document);

/* Keeps @data, which pictures draw from, for as long as @document lives. Returns: @data */
gpointer moot_document_keep (MootDocument *document, gpointer data, GDestroyNotify destroy);

/* Each adds a block, which the caller may go on to fill in. @text may be NULL.
 * Returns: (transfer none) */
MootBlock *moot_document_add (MootDocument *document, MootBlockKind kind, const char *text);
MootBlock *moot_document_take (MootDocument *document, MootBlockKind kind, char *text);

/* Adds a block of @kind for each line of @text (nullable) that is not blank. */
void moot_document_add_prose (MootDocument *document, MootBlockKind kind, const char *text);

/* Adds @grid (transfer full) under @heading (nullable), or neither if it holds only headings. */
void moot_document_add_table (MootDocument *document, const char *heading, MootGrid *grid);

/* Takes the strings of @picture. */
void moot_block_add_picture (MootBlock *block, MootPicture picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootDocument, moot_document_unref)
