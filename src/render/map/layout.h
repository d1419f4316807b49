/* Where everything goes at one size of map. No two marks overlap. Forces and open battles are
 * always placed, however far they must go, and so are towns unless there is a throng of them. A
 * lesser name is left out if it has no room. */
#pragma once

#include "render/map/ground.h"
#include "render/map/mark.h"

/* A force's standing march. */
typedef struct
{
  const MootForce *force;
  MootLine *line;
} MootMarch;

typedef struct
{
  MootView *view;
  MootGeography *geography;
  MootMapScale scale;
  GPtrArray *marks; /* of MootMark */
  GArray *marches;  /* of MootMarch */
} MootMapLayout;

/* What lies at a point of the sheet. */
typedef struct
{
  MootTableId table;
  const char *id;       /* NULL if there is nothing */
  const MootMark *mark; /* NULL for a route or the open ground of an area */
  const char *area;     /* (nullable): the area that a force dropped here would go to */
} MootMapHit;

/* The scale at which the sheet and its frame just fit @width by @height, times @zoom. */
MootMapScale moot_map_scale_fit (const MootGeography *geography, double width, double height,
                                 double zoom);

/* @geography must suit @view. Marks stay clear of @covered (nullable), where controls float.
 * Returns: (transfer full) */
MootMapLayout *moot_map_layout_new (MootView *view, MootGeography *geography, MootMapScale scale,
                                    const MootRect *covered);
void moot_map_layout_free (MootMapLayout *layout);

/* The chief mark of a row, or NULL. */
const MootMark *moot_map_layout_find (const MootMapLayout *layout, MootTableId table,
                                      const char *id);
MootMapHit moot_map_layout_hit (const MootMapLayout *layout, MootSpot spot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootMapLayout, moot_map_layout_free)
