/* Finds room for marks, one after another: the first to ask gets the best place. */
#pragma once

#include "render/map/layout.h"
#include "render/map/space.h"

/* Costs are in units of distance: a place that costs 20 is as bad as one 20 units farther off. */
typedef struct
{
  MootMapLayout *layout;
  const MootCampaign *campaign;
  MootSpace *space;
  MootRect sheet;
  double unit;
  gboolean brief;
  const MootLine *hubs; /* from moot_placer_list_hubs() */
  gboolean thronged;    /* there are too many towns for each to have its symbol and name */
} MootPlacer;

/* Returns: (transfer full): the middle of each area on the sheet, from west to east */
MootLine *moot_placer_list_hubs (const MootGeography *geography, double scale);

/* Returns: (transfer full): a mark for this layout, not yet measured */
MootMark *moot_placer_new_mark (const MootPlacer *placer, MootMarkKind kind, const MootRow *row);

/* What it would cost to put @mark where it now is; INFINITY if that is taken or off the sheet. */
double moot_placer_cost (const MootPlacer *placer, const MootMark *mark);

/* Each of these takes @mark. This one puts it where it now is. */
void moot_placer_put (MootPlacer *placer, MootMark *mark);
/* Puts it beside @target, towards the angle @favoured if it can. It is dropped if there is no room
 * within @reach units, which may be INFINITY. Returns: whether it was placed */
gboolean moot_placer_put_near (MootPlacer *placer, MootMark *mark, MootRect target, double favoured,
                               double reach);
/* Puts it along the sheet's edge, as near as it can be to @corner (whose x and y are 0 or 1).
 * This measures it, and may shrink it, or drop it if it would hide too much. */
void moot_placer_put_at_edge (MootPlacer *placer, MootMark *mark, MootSpot corner);

/* In town-places.c. The first sets @placer's thronged, and comes before the others. */
void moot_placer_count_towns (MootPlacer *placer);
void moot_placer_place_towns (MootPlacer *placer);
void moot_placer_name_towns (MootPlacer *placer);
/* Whether one name serves @province and its town, because they are called the same. */
gboolean moot_province_shares_name (const MootProvince *province);
/* Adds the statuses on the row @id of @table to the note of @mark. */
void moot_mark_add_statuses (MootMark *mark, MootTableId table, const char *id);

/* Names the rivers, ranges, seas and regions, along their own lines. */
void moot_placer_name_features (MootPlacer *placer);
