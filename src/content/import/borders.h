/* Finds which shapes share a border, whether or not they have the same points along it. */
#pragma once

#include "content/import/atlas.h"
#include "content/import/projection.h"

typedef struct
{
  const GArray *ring; /* of MootCoordinate, already projected */
  int area;
  gboolean is_hole;
} MootBorderRing;

/* Joins the areas of @rings whose edges run together or cut through each other. Meeting at a corner
 * is not enough. */
gboolean moot_join_at_borders (MootAtlas *atlas, const GArray *rings, MootProjection projection,
                               GError **error);
