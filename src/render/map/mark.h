/* One thing that stands on the map and needs room of its own: a town, a banner, a name. */
#pragma once

#include "campaign/campaign.h"
#include "render/lettering.h"
#include "render/map/plane.h"

typedef enum
{
  MOOT_MARK_FORCE,
  MOOT_MARK_OFFER, /* its row is the attacker */
  MOOT_MARK_CLASH,
  MOOT_MARK_TOWN,
  MOOT_MARK_AREA_NAME, /* it serves for a town of the same name too */
  MOOT_MARK_TOWN_NAME,
  MOOT_MARK_ROUTE_NOTE,
  MOOT_MARK_FEATURE_NAME,
  MOOT_MARK_TITLE,
  MOOT_MARK_KEY,
  MOOT_MARK_COMPASS,
} MootMarkKind;

/* Positions are on the sheet, in pixels. Rows belong to @campaign. */
typedef struct
{
  MootMarkKind kind;
  const MootCampaign *campaign;
  const MootRow *row;
  const MootRow *rival; /* an offer's defender */
  const char *area;     /* (nullable): where it is */
  MootSpot anchor;      /* the place that it speaks of */
  MootRect box;
  double unit;
  gboolean brief; /* a symbol alone, for a thumbnail */
  gboolean speck; /* a town that has room only for a dot */

  char *text; /* of a name */
  char *note; /* (nullable): statuses, in small letters underneath */
  MootLettering lettering;
  MootPaint ink;
  MootLine *baseline; /* (nullable): the name curves along this */
} MootMark;

/* How far the drawing of a mark may stray from its box, in units: shadows, halos and glows. */
#define MOOT_MARK_BLEED 6

/* Returns: (transfer full) */
MootMark *moot_mark_new (MootMarkKind kind, const MootCampaign *campaign, const MootRow *row,
                         double unit);
void moot_mark_free (MootMark *mark);

/* Sets the size of its box, and puts the box where it would be if it stood on its anchor. */
void moot_mark_measure (MootMark *mark);
/* Returns: (transfer full): the MootRect elements that it covers; a curved name has many */
GArray *moot_mark_footprint (const MootMark *mark);
void moot_draw_mark (cairo_t *cr, const MootMark *mark, MootTheme theme);

/* The table of its row, or MOOT_N_TABLES for a mark that cannot be picked. */
MootTableId moot_mark_table (const MootMark *mark);

/* The labels of the statuses on the row @id of @table; for MOOT_TABLE_INFO, on the whole map. A
 * force has its side's too. Returns: (transfer full) (nullable): "hungry, plague" */
char *moot_map_statuses (const MootCampaign *campaign, MootTableId table, const char *id);
/* Adds @item (nullable) to the comma-separated @list, which may hold NULL. */
void moot_map_list_add (char **list, const char *item);

/* The colour of @side, which may be NULL or unknown. */
MootColour moot_map_side_colour (const MootCampaign *campaign, const char *side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootMark, moot_mark_free)
