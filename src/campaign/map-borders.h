/* The ground of every area. One with a shape has that, and those without share out what is left by
 * their points; docs/scenarios.md gives the rules. Where outlines overlap, the ground is the
 * smaller one's. */
#pragma once

#include "base/outline.h"
#include "campaign/campaign.h"

typedef struct MootBorders MootBorders;

typedef struct
{
  const MootArea *area;
  MootOutline *outline; /* it has no parts if no ground is left for the area */
  MootBounds bounds;
} MootGroundPlan;

/* Two areas that touch, by their places in the table. */
typedef struct
{
  guint first, second;
  int length; /* of their border, roughly */
} MootContact;

/* They stay as they are when @campaign changes. Returns: (transfer full) */
MootBorders *moot_borders_new (const MootCampaign *campaign);
void moot_borders_free (MootBorders *borders);

/* Of the area at @index in its table. */
const MootGroundPlan *moot_borders_at (const MootBorders *borders, guint index);
/* NULL for an unknown @area. */
const MootGroundPlan *moot_borders_find (const MootBorders *borders, const char *area);
/* The area whose ground holds @point, or all but touches it, or NULL. */
const MootArea *moot_borders_area_under (const MootBorders *borders, MootPoint point);
/* Returns: (transfer full): a MootContact for each pair that touch, in the table's order */
GArray *moot_borders_contacts (const MootBorders *borders);

/* From 0,0 to the map's size. */
MootBounds moot_map_sheet (const MootCampaign *campaign);
/* How far apart two outlines may be on this map and still count as touching. */
int moot_map_gap (const MootCampaign *campaign);

/* Returns: (transfer full): the MootOutline of each sea in the scenery */
GPtrArray *moot_map_list_seas (const MootCampaign *campaign);
MootOutlineKind moot_feature_outline_kind (MootFeatureKind kind);
/* A row's shape, which has no parts if it is missing or unreadable. Returns: (transfer full) */
MootOutline *moot_map_read_shape (const char *shape, MootOutlineKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootBorders, moot_borders_free)
