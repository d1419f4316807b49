/* A picture in a document. It is drawn only when it is wanted, and on any thread. */
#pragma once

#include <gio/gio.h>

#include "render/palette.h"

typedef struct MootPicture MootPicture;

typedef enum
{
  MOOT_PICTURE_DRAWING,  /* lines and lettering: vectors on paper, and PNG elsewhere */
  MOOT_PICTURE_PAINTING, /* fills its rectangle with fine detail: JPEG everywhere */
} MootPictureKind;

struct MootPicture
{
  MootPictureKind kind;
  /* Draws in the rectangle from 0,0 to @width,@height. NULL leaves a gap in a row of pictures. */
  void (*draw) (cairo_t *cr, const MootPicture *picture);
  double width, height;
  gpointer subject;     /* (unowned): see moot_document_keep() */
  gconstpointer detail; /* (unowned) */
  char *caption;        /* (nullable) */
  char *description;    /* for those who cannot see it */
};

/* "image/png" or "image/jpeg". */
const char *moot_picture_mime_type (const MootPicture *picture);

/* Returns: (transfer full) (nullable): the contents of an image file */
GBytes *moot_picture_encode (const MootPicture *picture, GError **error);

/* Draws @picture at the origin of a page, @width wide. */
void moot_picture_paint (const MootPicture *picture, cairo_t *cr, double width);

/* A cairo_write_func_t that adds to a GString. */
cairo_status_t moot_append_bytes (void *string, const unsigned char *data, unsigned int length);
