/* The manual in docs/, which is bundled so that help opens anywhere. This reads only as much
 * Markdown as those pages use, and leaves out their pictures. */
#pragma once

#include <glib.h>

typedef enum
{
  MOOT_BLOCK_HEADING,
  MOOT_BLOCK_PARAGRAPH,
  MOOT_BLOCK_ITEM,
  MOOT_BLOCK_CODE,
  MOOT_BLOCK_TABLE,
} MootBlockKind;

/* Its text is GtkLabel markup. A link is to "PAGE" or "PAGE#ANCHOR", and one that leads out of the
 * manual is left as plain text. */
typedef struct
{
  MootBlockKind kind;
  int level; /* of a heading, from 1 */
  char *tag; /* (nullable): a heading's anchor, or an item's bullet or number */
  GPtrArray
      *cells; /* of char *: a table's, row by row with the headings first; otherwise just one */
  guint columns;
} MootBlock;

typedef struct
{
  char *id; /* its file's name without ".md" */
  char *title;
  char *words;       /* all its text, folded for searching */
  GPtrArray *blocks; /* of MootBlock */
} MootManualPage;

/* Returns: (transfer full): MootManualPage elements, in the order of the README's table of pages */
GPtrArray *moot_manual_read (void);
