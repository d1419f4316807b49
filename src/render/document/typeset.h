/* Blocks set as slices: strips across a column, between any two of which a page may end. Lengths
 * are in points. */
#pragma once

#include "render/document/document.h"
#include "render/lettering.h"

typedef enum
{
  MOOT_INK_LINE, /* of text, whose baseline starts at @x,@y */
  MOOT_INK_BAR,
  MOOT_INK_SHIELD,
  MOOT_INK_PICTURE,
} MootInkKind;

typedef struct
{
  MootInkKind kind;
  double x, y, width, height;
  MootColour colour;
  PangoLayout *layout; /* a reference */
  int line;
  const char *emblem;
  const MootPicture *picture;
} MootInk;

typedef struct MootSlice MootSlice;

struct MootSlice
{
  double space; /* above it, unless it heads a column */
  double height;
  gboolean keep;             /* on the same page as the next */
  gboolean shrinks;          /* it may be made somewhat smaller, to fill a page */
  const MootSlice *headings; /* (nullable): repeated above it if it heads a column */
  const char *chapter;       /* (nullable): the one that it begins */
  GArray *inks;              /* of MootInk */
};

typedef struct
{
  GPtrArray *slices; /* of MootSlice; see moot_slices_new() */
  double width;
  gboolean centred; /* titles */
} MootGalley;

/* Returns: (transfer full): an array that owns its MootSlice elements */
GPtrArray *moot_slices_new (void);

/* Adds the slices of @block, which must outlive them. */
void moot_typeset (const MootGalley *galley, const MootBlock *block);

/* What typeset.c and typeset-table.c share. */
void moot_typeset_table (const MootGalley *galley, const MootGrid *grid);
/* Returns: (transfer none) */
MootSlice *moot_galley_add (const MootGalley *galley, double space, double height);
/* Returns: (transfer full): @text wrapped to @width, or on one line if that is negative */
PangoLayout *moot_typeset_layout (MootFace face, double size, const char *text, double width);
/* Returns: its width. @align is the share of that which lies left of @x. */
double moot_slice_add_line (MootSlice *slice, PangoLayout *layout, int line, double x, double y,
                            double align, MootPaint paint);
/* A line across the galley, @strength of the way from white to black. */
void moot_slice_add_rule (MootSlice *slice, double y, double width, double strength);
