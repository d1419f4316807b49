/* GeoJSON: polygons become areas, and points towns. */
#include <glib/gi18n.h>
#include <math.h>

#include "content/import/borders.h"
#include "content/import/geojson-properties.h"
#include "content/import/readers.h"

/* No projection's coordinates come near this, and beyond it their differences would overflow. */
#define MOST_MAGNITUDE 1e15
/* With this many separate lands, what lies between them is taken for sea. */
#define LANDS_IN_A_SEA 3

typedef struct
{
  MootAtlas *atlas;
  const MootJsonFile *file;
  GPtrArray *lines; /* of GArray of MootCoordinate: every ring and point */
  GArray *rings;    /* of MootBorderRing */
  GPtrArray *spots; /* for each town, its line */
  gboolean projected;
  int features;
  GPtrArray *empty, *linear, *slivers; /* what to call features that lost something */
} Reader;

typedef struct
{
  const MootJson *properties;
  char *name;
  int area;
  gboolean has_town, has_line, has_sliver;
} Feature;

static gboolean
read_position (Reader *reader, const MootJson *position, GArray *line, GError **error)
{
  const MootJson *x = moot_json_first (position);
  MootCoordinate read;

  if (!moot_json_number (x, &read.x) || !moot_json_number (moot_json_next (x), &read.y)
      || fabs (read.x) > MOST_MAGNITUDE || fabs (read.y) > MOST_MAGNITUDE)
    return moot_json_fail (reader->file, position, error,
                           _ ("Feature %d has a position that is not a pair of numbers"),
                           reader->features);
  g_array_append_val (line, read);
  reader->projected |= !moot_is_on_globe (read);
  return ++reader->atlas->points <= MOOT_IMPORT_MOST_POINTS
         || moot_atlas_check (reader->atlas, error);
}

static gboolean
require_array (const Reader *reader, const MootJson *value, GError **error)
{
  return moot_json_is_array (value)
         || moot_json_fail (reader->file, value, error,
                            _ ("The coordinates of feature %d do not suit its type"),
                            reader->features);
}

static gboolean
read_point (Reader *reader, Feature *feature, const MootJson *position, GError **error)
{
  MootAtlas *atlas = reader->atlas;
  GArray *line = g_array_new (FALSE, FALSE, sizeof (MootCoordinate));
  g_autofree char *owner = moot_geojson_owner (feature->properties);
  const int town = moot_atlas_add_town (atlas, feature->name, (MootPoint){ 0, 0 });

  moot_atlas_town (atlas, town)->power = moot_atlas_find_power (atlas, owner);
  g_ptr_array_add (reader->lines, line);
  g_ptr_array_add (reader->spots, line);
  feature->has_town = TRUE;
  return read_position (reader, position, line, error) && moot_atlas_check (atlas, error);
}

static int
area_of (Reader *reader, Feature *feature)
{
  if (feature->area != MOOT_NONE)
    return feature->area;

  g_autofree char *owner = moot_geojson_owner (feature->properties);
  const int power = moot_atlas_find_power (reader->atlas, owner);

  feature->area = moot_atlas_add_area (reader->atlas, feature->name);
  moot_atlas_area (reader->atlas, feature->area)->terrain =
      moot_geojson_terrain (feature->properties);
  if (power != MOOT_NONE && moot_atlas_power (reader->atlas, power)->holdings++ == 0)
    moot_atlas_power (reader->atlas, power)->home = feature->area;
  return feature->area;
}

static gboolean
read_polygon (Reader *reader, Feature *feature, const MootJson *rings, GError **error)
{
  gboolean is_hole = FALSE;

  if (!require_array (reader, rings, error))
    return FALSE;
  MOOT_JSON_FOR_EACH (positions, rings)
    {
      g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (MootCoordinate));

      if (!require_array (reader, positions, error))
        return FALSE;
      MOOT_JSON_FOR_EACH (position, positions)
        if (!read_position (reader, position, line, error))
          return FALSE;

      const MootCoordinate *read = (const MootCoordinate *) line->data;

      if (line->len > 1 && read[0].x == read[line->len - 1].x && read[0].y == read[line->len - 1].y)
        g_array_set_size (line, line->len - 1);
      feature->has_sliver |= line->len < MOOT_OUTLINE_CLOSED;
      if (line->len < MOOT_OUTLINE_CLOSED && !is_hole)
        return TRUE;
      if (line->len < MOOT_OUTLINE_CLOSED)
        continue;

      const MootBorderRing ring = { line, area_of (reader, feature), is_hole };

      g_array_append_val (reader->rings, ring);
      g_ptr_array_add (reader->lines, g_steal_pointer (&line));
      is_hole = TRUE;
    }
  return TRUE;
}

static gboolean
read_line (Reader *reader, Feature *feature, const MootJson *positions, GError **error)
{
  feature->has_line = TRUE;
  return TRUE;
}

static const struct
{
  const char *type, *plural;
  gboolean (*read) (Reader *reader, Feature *feature, const MootJson *coordinates, GError **error);
} geometries[] = {
  { "Polygon", "MultiPolygon", read_polygon },
  { "Point", "MultiPoint", read_point },
  { "LineString", "MultiLineString", read_line },
};

static gboolean
read_geometry (Reader *reader, Feature *feature, const MootJson *geometry, GError **error)
{
  const MootJson *type, *coordinates, *members;

  moot_json_members (geometry, "type", &type, "coordinates", &coordinates, "geometries", &members,
                     NULL);
  MOOT_JSON_FOR_EACH (member, members)
    if (!read_geometry (reader, feature, member, error))
      return FALSE;
  if (moot_json_is_null (geometry) || moot_json_is_word (type, "GeometryCollection")
      || (moot_json_is_object (geometry) && moot_json_is_null (coordinates)))
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (geometries); i++)
    if (moot_json_is_word (type, geometries[i].type))
      return require_array (reader, coordinates, error)
             && (moot_json_first (coordinates) == NULL
                 || geometries[i].read (reader, feature, coordinates, error));
    else if (moot_json_is_word (type, geometries[i].plural))
      {
        MOOT_JSON_FOR_EACH (each, coordinates)
          if (!geometries[i].read (reader, feature, each, error))
            return FALSE;
        return require_array (reader, coordinates, error);
      }
  return moot_json_fail (reader->file, type != NULL ? type : geometry, error,
                         _ ("The geometry of feature %d is not of a type that GeoJSON has"),
                         reader->features);
}

/* @value may also be a bare geometry. */
static gboolean
read_feature (Reader *reader, const MootJson *value, GError **error)
{
  const MootJson *geometry, *properties;

  moot_json_members (value, "geometry", &geometry, "properties", &properties, NULL);

  g_autofree char *name = properties != NULL ? moot_geojson_name (properties)
                                             : moot_json_text (moot_json_member (value, "name"));
  Feature feature = { properties, name, MOOT_NONE };
  GPtrArray *losers = NULL;

  reader->features++;
  if (!read_geometry (reader, &feature, geometry != NULL ? geometry : value, error))
    return FALSE;
  if (feature.has_line || feature.has_sliver)
    losers = feature.has_line ? reader->linear : reader->slivers;
  else if (feature.area == MOOT_NONE && !feature.has_town)
    losers = reader->empty;
  if (losers != NULL)
    g_ptr_array_add (losers, name != NULL ? g_strdup (name)
                                          : g_strdup_printf (_ ("feature %d"), reader->features));
  return moot_atlas_check (reader->atlas, error);
}

/* Before 2016 the format could name a projection, and many programs still do. */
static gboolean
names_a_projection (const MootJson *crs)
{
  g_autofree char *name =
      moot_json_text (moot_json_member (moot_json_member (crs, "properties"), "name"));

  return name != NULL
         && !g_regex_match_simple ("CRS:*(84|83|27)|EPSG:[\\d.:]*\\b4\\d{3}$", name,
                                   G_REGEX_CASELESS, 0);
}

static gboolean
read_root (Reader *reader, const MootJson *root, GError **error)
{
  const MootJson *type, *features, *name, *crs;

  moot_json_members (root, "type", &type, "features", &features, "name", &name, "crs", &crs, NULL);
  if (moot_json_is_word (type, "Topology"))
    return moot_json_fail (reader->file, root, error,
                           _ ("This is TopoJSON. Convert it to GeoJSON, and import that"));
  if (moot_json_is_array (root))
    features = root;
  if (features == NULL && type != NULL)
    return read_feature (reader, root, error);
  if (!moot_json_is_array (features))
    return moot_json_fail (reader->file, root, error,
                           _ ("This is JSON, but neither GeoJSON nor an export from Azgaar’s "
                              "Fantasy Map Generator"));

  g_autofree char *title = moot_json_text (name);

  moot_atlas_set_title (reader->atlas, title);
  reader->projected |= names_a_projection (crs);
  MOOT_JSON_FOR_EACH (feature, features)
    if (!read_feature (reader, feature, error))
      return FALSE;
  return TRUE;
}

static void
note_losses (const Reader *reader)
{
  moot_atlas_note_list (
      reader->atlas, reader->empty,
      ngettext ("This feature has no geometry, and is left out:",
                "These features have no geometry, and are left out:", reader->empty->len));
  moot_atlas_note_list (
      reader->atlas, reader->linear,
      ngettext ("Lines are neither areas nor towns, so this one is left out:",
                "Lines are neither areas nor towns, so these are left out:", reader->linear->len));
  moot_atlas_note_list (
      reader->atlas, reader->slivers,
      ngettext ("A ring of fewer than three points is left out of this feature:",
                "Rings of fewer than three points are left out of these features:",
                reader->slivers->len));
  if (reader->projected)
    moot_atlas_note (reader->atlas, _ ("The coordinates are not longitude and latitude. They are "
                                       "drawn as they are, with y growing to the north."));
}

static void
copy_rings (const Reader *reader)
{
  for (guint i = 0; i < reader->rings->len; i++)
    {
      const MootBorderRing *border = &g_array_index (reader->rings, MootBorderRing, i);
      MootRing *ring = moot_ring_new ();

      for (guint j = 0; j < border->ring->len; j++)
        moot_ring_add (
            ring, moot_coordinate_to_point (g_array_index (border->ring, MootCoordinate, j), 1));
      moot_mosaic_add_ring (moot_atlas_area (reader->atlas, border->area)->outline, ring,
                            border->is_hole);
    }
}

static void
add_sea (MootAtlas *atlas, const MootMosaic *mosaic)
{
  g_autofree gboolean *wet = g_new0 (gboolean, atlas->areas->len);
  g_autoptr (GPtrArray) lands = moot_atlas_parts (atlas);
  gboolean has_own = FALSE;

  for (guint i = 0; i < atlas->areas->len; i++)
    has_own |= wet[i] = moot_atlas_area (atlas, i)->terrain == MOOT_LAND_SEA;
  if (!has_own && lands->len < LANDS_IN_A_SEA)
    return;

  g_autoptr (MootOutline) sea =
      moot_mosaic_trace_together (mosaic, has_own ? wet : NULL, MOOT_TRACE_SHARP);

  moot_atlas_add_scenery (atlas, MOOT_FEATURE_SEA, NULL, 2, sea);
  if (!has_own)
    moot_atlas_note (atlas, _ ("The map has islands, so whatever lies between its areas is drawn "
                               "as sea. That is only scenery, and can be removed."));
}

static void
draw_areas (MootAtlas *atlas)
{
  g_autoptr (GPtrArray) outlines = moot_atlas_outlines (atlas);
  g_autoptr (MootMosaic) mosaic = moot_mosaic_new (outlines, atlas->size, 1);
  g_autoptr (GPtrArray) traced = moot_mosaic_trace (mosaic, MOOT_TRACE_SHARP);
  const GArray *overlaps = moot_mosaic_overlaps (mosaic);

  for (guint i = 0; i < overlaps->len; i++)
    moot_atlas_join (atlas, g_array_index (overlaps, MootOverlap, i).upper,
                     g_array_index (overlaps, MootOverlap, i).lower, MOOT_ROUTE_ROAD);
  for (guint i = 0; i < atlas->routes->len; i++)
    {
      MootAtlasRoute *route = &g_array_index (atlas->routes, MootAtlasRoute, i);

      if (moot_atlas_area (atlas, route->from)->terrain == MOOT_LAND_SEA
          || moot_atlas_area (atlas, route->to)->terrain == MOOT_LAND_SEA)
        route->kind = MOOT_ROUTE_SEA;
    }
  moot_atlas_house_towns (atlas, mosaic);
  moot_atlas_redraw (atlas, traced);
  add_sea (atlas, mosaic);
}

static gboolean
read_map (Reader *reader, GError **error)
{
  MootAtlas *atlas = reader->atlas;

  for (const MootJson *root = reader->file->root; root != NULL; root = moot_json_next (root))
    if (!read_root (reader, root, error))
      return FALSE;
  if (reader->lines->len == 0)
    return moot_json_fail (reader->file, NULL, error,
                           _ ("This file has no polygons and no points to make a map from"));
  note_losses (reader);

  const MootProjection projection =
      moot_project (reader->lines, reader->projected ? MOOT_AXES_Y_UP : MOOT_AXES_GLOBE);

  atlas->size = projection.size;
  for (guint i = 0; i < atlas->towns->len; i++)
    moot_atlas_town (atlas, i)->point = moot_coordinate_to_point (
        g_array_index ((GArray *) reader->spots->pdata[i], MootCoordinate, 0), 1);
  if (atlas->areas->len == 0)
    {
      moot_atlas_surround_towns (atlas);
      moot_atlas_join_near (atlas);
      return TRUE;
    }
  if (!moot_join_at_borders (atlas, reader->rings, projection, error))
    return FALSE;
  copy_rings (reader);
  draw_areas (atlas);
  return TRUE;
}

gboolean
moot_read_geojson (MootAtlas *atlas, const MootJsonFile *file, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (MootBorderRing));
  g_autoptr (GPtrArray) spots = g_ptr_array_new ();
  g_autoptr (GPtrArray) empty = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) linear = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) slivers = g_ptr_array_new_with_free_func (g_free);
  Reader reader = { atlas, file, lines, rings, spots, .empty = empty, linear, slivers };

  return read_map (&reader, error);
}
