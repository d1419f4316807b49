/* A map on its way in, whatever its format. Its parts refer to each other by index. */
#pragma once

#include <gio/gio.h>

#include "base/outline.h"
#include "campaign/campaign.h"
#include "content/import/mosaic.h"

#define MOOT_IMPORT_MOST_BYTES ((gsize) 250 * 1000 * 1000)
#define MOOT_IMPORT_MOST_AREAS 20000
#define MOOT_IMPORT_MOST_TOWNS 20000
#define MOOT_IMPORT_MOST_ROUTES 100000
#define MOOT_IMPORT_MOST_POINTS 5000000

/* In place of an index. */
#define MOOT_NONE (-1)

typedef struct
{
  char *name;
  MootLand terrain;
  MootOutline *outline; /* may be empty */
  MootPoint point;
  gboolean placed;    /* it has its @point */
  GArray *neighbours; /* of int */
  const char *id;     /* once it is in the campaign */
} MootAtlasArea;

typedef struct
{
  int from, to;
  MootRouteKind kind;
} MootAtlasRoute;

typedef struct
{
  char *name;
  MootPoint point;
  int area, power;
} MootAtlasTown;

/* An owner of land or towns, which may become a side. */
typedef struct
{
  char *name;
  char *colour, *brief; /* (nullable) */
  int capital;          /* a town */
  int home;             /* an area, for a power with no town */
  int holdings;         /* what it holds beyond its towns */
  const char *side;     /* once it is in the campaign, if it is */
} MootAtlasPower;

typedef struct
{
  char *file; /* as errors name it */
  GCancellable *cancellable;
  MootCampaign *campaign; /* readers set its name and give it scenery */
  MootPoint size;
  GPtrArray *areas, *towns, *powers;
  GArray *routes;
  GHashTable *route_by_ends, *power_by_name;
  gsize points; /* readers count those that they have read */
  GPtrArray *notes;
  GPtrArray *nameless, *cleaned; /* names that were made up, and that had to be changed */
} MootAtlas;

#define moot_atlas_area(atlas, index) ((MootAtlasArea *) (atlas)->areas->pdata[index])
#define moot_atlas_town(atlas, index) ((MootAtlasTown *) (atlas)->towns->pdata[index])
#define moot_atlas_power(atlas, index) ((MootAtlasPower *) (atlas)->powers->pdata[index])

/* Returns: (transfer full) (nullable): empty, and named after the file */
MootAtlas *moot_atlas_new (const char *path, GCancellable *cancellable, GError **error);
void moot_atlas_free (MootAtlas *atlas);

/* Fails if the import is cancelled or over a limit. A reader calls it for each thing it adds. */
gboolean moot_atlas_check (const MootAtlas *atlas, GError **error);

/* A blank @title changes nothing. */
void moot_atlas_set_title (MootAtlas *atlas, const char *title);
/* Each returns the index. A blank @name is made up. */
int moot_atlas_add_area (MootAtlas *atlas, const char *name);
int moot_atlas_add_town (MootAtlas *atlas, const char *name, MootPoint point);
/* The power of that name in any letter case, which is added if new. A blank @name is MOOT_NONE. */
int moot_atlas_find_power (MootAtlas *atlas, const char *name);
/* Adds one even if its name is taken. */
int moot_atlas_add_power (MootAtlas *atlas, const char *name);
/* Returns: (transfer none) (nullable): their route, old or new; NULL unless they are two areas */
MootAtlasRoute *moot_atlas_join (MootAtlas *atlas, int from, int to, MootRouteKind kind);
/* Does nothing if @outline is empty. @name may be NULL. */
void moot_atlas_add_scenery (MootAtlas *atlas, MootFeatureKind kind, const char *name, int size,
                             const MootOutline *outline);

void moot_atlas_note (MootAtlas *atlas, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Notes @sentence followed by the first few @items, unless there are none. */
void moot_atlas_note_list (MootAtlas *atlas, const GPtrArray *items, const char *sentence);

/* atlas-shapes.c */

/* Returns: (transfer full): each area's outline, to make a mosaic from */
GPtrArray *moot_atlas_outlines (const MootAtlas *atlas);
/* Puts each town that has no area into the one that holds it, or else the nearest. */
void moot_atlas_house_towns (MootAtlas *atlas, const MootMosaic *mosaic);
/* Replaces outlines by those @traced from a mosaic, and keeps areas' and towns' points in them. */
void moot_atlas_redraw (MootAtlas *atlas, const GPtrArray *traced);
/* For a map of towns alone: gives each an area of its own, with the same index. */
void moot_atlas_surround_towns (MootAtlas *atlas);

/* atlas-near.c */

/* Joins each area to those next to it, so that all can be reached. No two may share a point. */
void moot_atlas_join_near (MootAtlas *atlas);

/* atlas-layout.c */

/* Finds a place for each area that has none, from its routes. It may enlarge the map. */
void moot_atlas_lay_out (MootAtlas *atlas);
/* Counts the routes from @start to each area that it can reach, into @steps, where those areas must
 * be MOOT_NONE. Returns: (transfer full): of int, those areas, the nearest first */
GArray *moot_atlas_explore (const MootAtlas *atlas, int start, int *steps);
/* Returns: (transfer full): a GArray like that for each set of joined areas, the largest first */
GPtrArray *moot_atlas_parts (const MootAtlas *atlas);

/* atlas-sides.c */

/* Adds sides, each with a player and a force, to a campaign that has its areas. */
void moot_atlas_raise_sides (MootAtlas *atlas, const GArray *mainland);

/* atlas-finish.c */

/* Puts everything into the campaign. */
gboolean moot_atlas_finish (MootAtlas *atlas, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootAtlas, moot_atlas_free)
