/* One line of plain text, drawn with Pango. It is never read as markup, and measures the same on
 * every surface and at every scale. */
#pragma once

#include <pango/pangocairo.h>

#include "render/palette.h"

typedef enum
{
  MOOT_FACE_SERIF,
  MOOT_FACE_ITALIC,
  MOOT_FACE_SANS,
  MOOT_FACE_SANS_BOLD,
} MootFace;

/* Lengths are in the user units of the cairo_t. Only @size is required. */
typedef struct
{
  MootFace face;
  double size;
  double spacing;   /* added between letters */
  double max_width; /* longer text ends in an ellipsis */
  gboolean heavy;   /* thickens the strokes, for the serif has no complete bold */
} MootLettering;

/* Returns: (transfer full): @text, which may be NULL, ready to measure or draw */
PangoLayout *moot_lettering_layout (const MootLettering *lettering, const char *text);

double moot_lettering_width (const MootLettering *lettering, const char *text);

/* Draws @text with the middle of its capitals at @y. @align is the share of its width that lies
 * left of @x: 0, 0.5 or 1. */
void moot_draw_text (cairo_t *cr, const MootLettering *lettering, const char *text, double x,
                     double y, double align, MootColour colour);

/* Clears a margin of @colour round the same text, so that it can be read over lines. */
void moot_draw_text_halo (cairo_t *cr, const MootLettering *lettering, const char *text, double x,
                          double y, double align, MootColour colour);
