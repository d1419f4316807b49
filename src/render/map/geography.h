/* The still part of a map, ready to draw: features, areas and routes, in the map's coordinates. It
 * outlasts the many commands that change none of them. */
#pragma once

#include "campaign/backdrop.h"
#include "campaign/view.h"
#include "render/map/plane.h"
#include "render/palette.h"

typedef struct
{
  const MootFeature *row;
  GPtrArray *shape; /* never empty */
  GPtrArray *shore; /* of water: its outline, less what runs along the map's edge */
  MootRect bounds;
} MootLandmark;

typedef struct
{
  const MootArea *row;
  GPtrArray *shape; /* its ground, drawn or not; empty if it has none, or is the only area */
  GPtrArray *coast; /* the stretches of that along which it meets a sea area */
  gboolean awash;   /* its point is in a sea of the scenery */
  gboolean inset;   /* it lies on the ground of a larger area */
  MootRect bounds;
  MootSpot hub; /* where its roads meet */
  const MootTown *town;
  const MootSide *holder;
} MootProvince;

typedef struct
{
  const MootRoute *row;
  MootLine *line;
  MootRect bounds;
  double sign; /* how far along it its bridge, pass or barrier stands */
} MootRoad;

/* One peak, hill, tree or tuft. */
typedef struct
{
  MootFeatureKind kind;
  MootSpot foot;
  double size; /* half its width */
  guint32 seed;
} MootGlyph;

/* Immutable and reference-counted. */
typedef struct
{
  MootView *view;
  MootBackdrop *backdrop; /* (nullable): the view's */
  double width, height;
  double grain; /* a fine line's width, by which glyphs are sized */
  GArray *landmarks, *provinces, *roads;
  GPtrArray *by_size; /* the provinces, the largest first */
  GArray *glyphs;     /* from north to south, so that nearer ones hide farther ones */
  GHashTable *province_by_id;
} MootGeography;

/* Returns: (transfer full) */
MootGeography *moot_geography_new (MootView *view);
MootGeography *moot_geography_ref (MootGeography *geography);
void moot_geography_unref (MootGeography *geography);

/* Whether @view would give the same geography. */
gboolean moot_geography_suits (const MootGeography *geography, const MootView *view);

/* NULL for an unknown or NULL @area. */
const MootProvince *moot_geography_province (const MootGeography *geography, const char *area);
/* The smallest area whose shape holds @spot, or else the nearest shapeless one within @reach, or
 * NULL. */
const MootProvince *moot_geography_province_at (const MootGeography *geography, MootSpot spot,
                                                double reach);
/* The nearest route within @reach of @spot, or NULL. */
const MootRoad *moot_geography_road_at (const MootGeography *geography, MootSpot spot,
                                        double reach);
/* NULL for an unknown @route. */
const MootRoad *moot_geography_road (const MootGeography *geography, const char *route);
/* The line that a march follows. Returns: (transfer full) (nullable): NULL if there is no way */
MootLine *moot_geography_way (const MootGeography *geography, const char *from, const char *to);

/* A town that was given no position stands at the middle of its area. */
MootSpot moot_town_spot (const MootCampaign *campaign, const MootTown *town);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootGeography, moot_geography_unref)
