/* A map's picture, decoded, at its own size and at every half of that, so that drawing a part of it
 * costs the same at any zoom. It is made once and lives as long as its backdrop, which the window,
 * the projector and exports all share. Any of this may be called on any thread. */
#pragma once

#include <cairo.h>

#include "campaign/backdrop.h"

typedef struct MootPyramid MootPyramid;

typedef enum
{
  MOOT_DETAIL_PAGE, /* enough for the whole map on a page, in a small part of the memory */
  MOOT_DETAIL_FULL,
  MOOT_N_DETAILS
} MootDetail;

/* Decodes the picture unless that is done already, which may take seconds.
 * Returns: (transfer none) (nullable) */
const MootPyramid *moot_pyramid_build (MootBackdrop *backdrop, MootDetail detail, GError **error);
/* Never waits. Returns: (transfer none) (nullable): one with at least @detail, if it is built */
const MootPyramid *moot_pyramid_peek (MootBackdrop *backdrop, MootDetail detail);

/* Draws the picture upright over the rectangle from 0,0 to @width,@height, as far as it is in the
 * clip region. */
void moot_draw_pyramid (cairo_t *cr, const MootPyramid *pyramid, double width, double height);
