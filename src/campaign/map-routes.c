/* Joining areas, by the kind of route that the ground between them calls for. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/map-shapes.h"
#include "campaign/map-steps.h"

/* A border shorter than this share of the smaller area's breadth is only a corner. */
#define CORNERS_ACROSS 14

/* Scenery that a route must get over. */
typedef struct
{
  MootFeatureKind kind;
  MootOutline *outline;
  MootBounds bounds;
} Obstacle;

static void
clear_obstacle (gpointer obstacle)
{
  g_ptr_array_unref (((Obstacle *) obstacle)->outline);
}

/* Returns: (transfer full): Obstacle elements */
static GArray *
list_obstacles (const MootCampaign *campaign)
{
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (Obstacle));

  g_array_set_clear_func (obstacles, clear_obstacle);
  MOOT_FOR_EACH (MootFeature, feature, campaign)
    if (feature->kind == MOOT_FEATURE_SEA || feature->kind == MOOT_FEATURE_RIVER
        || feature->kind == MOOT_FEATURE_MOUNTAINS)
      {
        Obstacle obstacle = { feature->kind,
                              moot_map_read_shape (feature->shape,
                                                   moot_feature_outline_kind (feature->kind)) };

        obstacle.bounds = moot_outline_bounds (obstacle.outline);
        g_array_append_val (obstacles, obstacle);
      }
  return obstacles;
}

static gboolean
is_left_of (MootPoint from, MootPoint to, MootPoint point)
{
  return moot_point_dot ((MootPoint){ to.y - from.y, from.x - to.x },
                         moot_point_towards (from, point))
         > 0;
}

/* A way that crosses a bend twice stays on its own bank. */
static gboolean
crosses (const MootOutline *lines, MootPoint from, MootPoint to)
{
  gboolean across = FALSE;

  for (guint part = 0; part < lines->len; part++)
    for (guint i = 1; i < moot_outline_ring (lines, part)->len; i++)
      {
        const MootPoint a = moot_ring_point (moot_outline_ring (lines, part), i - 1);
        const MootPoint b = moot_ring_point (moot_outline_ring (lines, part), i);

        across ^= is_left_of (from, to, a) != is_left_of (from, to, b)
                  && is_left_of (a, b, from) != is_left_of (a, b, to);
      }
  return across;
}

static MootRouteKind
choose_kind (const GArray *obstacles, const MootArea *one, const MootArea *other)
{
  const MootPoint from = { one->x, one->y }, to = { other->x, other->y };
  const MootPoint halfway = moot_point_scale (moot_point_add (from, to), 1, 2);
  gboolean high = one->terrain == MOOT_LAND_MOUNTAINS || other->terrain == MOOT_LAND_MOUNTAINS;
  gboolean river = FALSE;
  MootBounds way = { from, from };

  if (one->terrain == MOOT_LAND_SEA || other->terrain == MOOT_LAND_SEA)
    return MOOT_ROUTE_SEA;
  moot_bounds_add (&way, to);
  for (guint i = 0; i < obstacles->len; i++)
    {
      const Obstacle *obstacle = &g_array_index (obstacles, Obstacle, i);

      if (!moot_bounds_overlap (way, obstacle->bounds))
        continue;
      if (obstacle->kind == MOOT_FEATURE_SEA && moot_outline_contains (obstacle->outline, halfway))
        return MOOT_ROUTE_SEA;
      high |= obstacle->kind == MOOT_FEATURE_MOUNTAINS && crosses (obstacle->outline, from, to);
      river |= obstacle->kind == MOOT_FEATURE_RIVER && crosses (obstacle->outline, from, to);
    }
  return high ? MOOT_ROUTE_PASS : river ? MOOT_ROUTE_CROSSING : MOOT_ROUTE_ROAD;
}

static const MootRoute *
add_route (MootCampaign *campaign, const MootArea *from, const MootArea *to, MootRouteKind kind)
{
  g_autofree char *id = g_strconcat (from->row.id, "-", to->row.id, NULL);
  MootRoute *route = (MootRoute *) moot_campaign_add_named (campaign, MOOT_TABLE_ROUTE, id);

  route->from = g_strdup (from->row.id);
  route->to = g_strdup (to->row.id);
  route->kind = kind;
  return route;
}

char *
moot_route_key (const char *one, const char *other)
{
  return strcmp (one, other) < 0 ? g_strconcat (one, " ", other, NULL)
                                 : g_strconcat (other, " ", one, NULL);
}

/* Returns: (transfer full): the set of moot_route_key() of every route */
static GHashTable *
list_joined (const MootCampaign *campaign)
{
  GHashTable *joined = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  MOOT_FOR_EACH (MootRoute, route, campaign)
    g_hash_table_add (joined, moot_route_key (route->from, route->to));
  return joined;
}

static gboolean
join (MootAct *act, const MootCommand *command, GError **error)
{
  const MootArea *from = moot_find (MootArea, act->campaign, moot_command_get (command, "from"));
  const MootArea *to = moot_find (MootArea, act->campaign, moot_command_get (command, "to"));
  g_autoptr (GHashTable) joined = list_joined (act->campaign);
  g_autoptr (GArray) obstacles = list_obstacles (act->campaign);

  if (from == to)
    return moot_refuse (error, _ ("A route joins two different areas"));
  if (!g_hash_table_add (joined, moot_route_key (from->row.id, to->row.id)))
    return moot_refuse (error, _ ("A route already joins “%s” and “%s”"), from->name, to->name);

  const MootRouteKind kind = moot_command_get_enum (command, "kind", moot_route_kind_names,
                                                    choose_kind (obstacles, from, to));
  const MootRoute *route = add_route (act->campaign, from, to, kind);
  MootEvent *event = moot_map_note (act, "joined", MOOT_TABLE_ROUTE, route->row.id);

  moot_command_set (event, "from", from->name);
  moot_command_set (event, "to", to->name);
  moot_command_set (event, "kind", moot_route_kind_names[kind]);
  return TRUE;
}

static gboolean
is_only_a_corner (const MootGroundPlan *one, const MootGroundPlan *other, int length)
{
  return length * CORNERS_ACROSS
         < MIN (moot_point_distance (one->bounds.low, one->bounds.high),
                moot_point_distance (other->bounds.low, other->bounds.high));
}

static gboolean
join_neighbours (MootAct *act, const MootCommand *command, GError **error)
{
  g_auto (GStrv) chosen = moot_command_get_list (command, "areas");
  g_autoptr (MootBorders) borders = moot_borders_new (act->campaign);
  g_autoptr (GArray) contacts = moot_borders_contacts (borders);
  g_autoptr (GHashTable) joined = list_joined (act->campaign);
  g_autoptr (GArray) obstacles = list_obstacles (act->campaign);
  const MootRoute *last = NULL;
  int made = 0;

  for (guint i = 0; i < contacts->len; i++)
    {
      const MootContact *contact = &g_array_index (contacts, MootContact, i);
      const MootGroundPlan *one = moot_borders_at (borders, contact->first);
      const MootGroundPlan *other = moot_borders_at (borders, contact->second);
      const char *from = one->area->row.id, *to = other->area->row.id;

      if ((chosen[0] != NULL && !g_strv_contains ((const char *const *) chosen, from)
           && !g_strv_contains ((const char *const *) chosen, to))
          || is_only_a_corner (one, other, contact->length)
          || !g_hash_table_add (joined, moot_route_key (from, to)))
        continue;
      last = add_route (act->campaign, one->area, other->area,
                        choose_kind (obstacles, one->area, other->area));
      made++;
    }
  if (last == NULL)
    return moot_refuse (error, "%s",
                        contacts->len == 0 ? _ ("No two areas share a border")
                                           : _ ("The neighbours are all joined already"));
  moot_command_set_int (moot_map_note (act, "neighbours-joined", MOOT_TABLE_ROUTE, last->row.id),
                        "number", made);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_map_route_verbs[] = {
  { "join", N_ ("Join two areas"), MOOT_VERB_MAP, join,
    MOOT_PARAMS (MOOT_REF ("from", N_ ("From"), MOOT_NEEDED, AREA),
                 MOOT_REF ("to", N_ ("To"), MOOT_NEEDED, AREA),
                 MOOT_ENUM ("kind", N_ ("Kind"), MOOT_OPTIONAL, moot_route_kind_names)) },
  { "join-neighbours", N_ ("Join areas that share a border"), MOOT_VERB_MAP, join_neighbours,
    MOOT_PARAMS (MOOT_REFS ("areas", N_ ("Areas"), MOOT_OPTIONAL, AREA)) },
  { NULL },
};
/* clang-format on */
