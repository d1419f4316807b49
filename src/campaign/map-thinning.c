/* Bringing a map of hundreds of areas down to a few dozen: the smallest is merged with a neighbour,
 * again and again. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "campaign/map-steps.h"

/* Little happens at sea, so an area there is let grow this many times as large. */
#define SEA_DISCOUNT 4

/* An area, and if it leads them, the areas that it has taken in. */
typedef struct
{
  const MootArea *area;
  gint64 own_size, size;
  int worth;         /* the cards of its own towns */
  const char *army;  /* (nullable): the side that has a force in the clump */
  const char *owner; /* (nullable): a side that holds a town in it */
  gboolean stuck;    /* nothing is left that it may join */
  guint leader;
} Clump;

typedef struct
{
  guint count;
  Clump *clumps;
  GArray *contacts;
} Thinning;

static gboolean
is_sea (const Clump *clump)
{
  return clump->area->terrain == MOOT_LAND_SEA;
}

static gboolean
differ (const char *side, const char *other)
{
  return side != NULL && other != NULL && !g_str_equal (side, other);
}

static gboolean
may_join (const Clump *one, const Clump *other)
{
  return one != other && is_sea (one) == is_sea (other) && !differ (one->army, other->army);
}

static void
survey (Clump *clump, const MootCampaign *campaign, const MootGroundPlan *plan)
{
  clump->area = plan->area;
  clump->own_size =
      (gint64) moot_outline_area (plan->outline) / (is_sea (clump) ? SEA_DISCOUNT : 1) + 1;
  clump->size = clump->own_size;
  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone && g_str_equal (force->area, plan->area->row.id))
      clump->army = force->side;
  MOOT_FOR_EACH (MootTown, town, campaign)
    if (g_str_equal (town->area, plan->area->row.id))
      {
        clump->worth = MAX (clump->worth, town->cards + 1);
        clump->owner = town->owner != NULL ? town->owner : clump->owner;
      }
}

/* The smallest clump that may still join another, or NULL. */
static Clump *
find_smallest (const Thinning *thinning)
{
  Clump *smallest = NULL;

  for (guint i = 0; i < thinning->count; i++)
    {
      Clump *clump = &thinning->clumps[i];

      if (clump->leader == i && !clump->stuck && (smallest == NULL || clump->size < smallest->size))
        smallest = clump;
    }
  return smallest;
}

/* A long border makes a compact area, and a small neighbour keeps the sizes even. */
static Clump *
find_neighbour (const Thinning *thinning, const Clump *clump, gboolean *island)
{
  g_autofree gint64 *shared = g_new0 (gint64, thinning->count);
  Clump *best = NULL;
  gint64 most = -1;

  for (guint i = 0; i < thinning->contacts->len; i++)
    {
      const MootContact *contact = &g_array_index (thinning->contacts, MootContact, i);
      const guint first = thinning->clumps[contact->first].leader;
      const guint second = thinning->clumps[contact->second].leader;

      if (first == clump->leader || second == clump->leader)
        shared[first == clump->leader ? second : first] += contact->length;
    }
  for (guint i = 0; i < thinning->count; i++)
    {
      Clump *other = &thinning->clumps[i];

      if (shared[i] > 0 && other != clump && is_sea (other) == is_sea (clump))
        *island = FALSE;
      if (shared[i] == 0 || !may_join (clump, other))
        continue;

      const gint64 merit = (shared[i] << 24) / (clump->size + other->size)
                           / (differ (clump->owner, other->owner) ? 4 : 1);

      if (merit > most)
        {
          most = merit;
          best = other;
        }
    }
  return best;
}

/* For an island: the clump with the nearest area of its own kind, or NULL if it may not join that.
 */
static Clump *
find_nearest (const Thinning *thinning, const Clump *clump)
{
  const MootPoint here = { clump->area->x, clump->area->y };
  gint64 least = G_MAXINT64;
  Clump *best = NULL;

  for (guint i = 0; i < thinning->count; i++)
    {
      const MootArea *area = thinning->clumps[i].area;
      Clump *other = &thinning->clumps[thinning->clumps[i].leader];
      const gint64 distance2 = moot_point_distance2 (here, (MootPoint){ area->x, area->y });

      if (distance2 < least && other != clump && is_sea (other) == is_sea (clump))
        {
          least = distance2;
          best = other;
        }
    }
  return best != NULL && may_join (clump, best) ? best : NULL;
}

/* The whole goes by the name of the part with the best town, or else of the largest. */
static void
join (Thinning *thinning, Clump *one, Clump *other)
{
  const gboolean leads =
      one->worth != other->worth ? one->worth > other->worth : one->own_size > other->own_size;
  Clump *leader = leads ? one : other;
  const Clump follower = leads ? *other : *one;

  leader->size += follower.size;
  leader->army = leader->army != NULL ? leader->army : follower.army;
  leader->owner = leader->owner != NULL ? leader->owner : follower.owner;
  for (guint i = 0; i < thinning->count; i++)
    if (thinning->clumps[i].leader == follower.leader)
      thinning->clumps[i].leader = leader->leader;
}

/* Returns: how many are left */
static guint
clump_together (Thinning *thinning, guint wanted)
{
  guint left = thinning->count;
  Clump *smallest = NULL;

  while (left > wanted && (smallest = find_smallest (thinning)) != NULL)
    {
      gboolean island = TRUE;
      Clump *other = find_neighbour (thinning, smallest, &island);

      other = !island ? other : find_nearest (thinning, smallest);
      smallest->stuck = other == NULL;
      if (other != NULL)
        {
          join (thinning, smallest, other);
          left--;
        }
    }
  return left;
}

/* Returns: (transfer full): as moot_map_merge() takes them */
static GPtrArray *
list_groups (const Thinning *thinning)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint leader = 0; leader < thinning->count; leader++)
    {
      g_autoptr (GPtrArray) group = g_ptr_array_new ();

      for (guint i = 0; thinning->clumps[leader].leader == leader && i < thinning->count; i++)
        if (thinning->clumps[i].leader == leader)
          g_ptr_array_insert (group, i == leader ? 0 : -1, (gpointer) thinning->clumps[i].area);
      if (group->len > 1)
        g_ptr_array_add (groups, g_steal_pointer (&group));
    }
  return groups;
}

/* The point of one small part may lie at the very edge of the whole. */
static void
centre (MootArea *area)
{
  g_autoptr (MootOutline) outline = moot_map_read_shape (area->shape, MOOT_OUTLINE_CLOSED);
  const MootPoint middle =
      outline->len > 0 ? moot_outline_middle (outline) : (MootPoint){ area->x, area->y };

  area->x = middle.x;
  area->y = middle.y;
}

static gboolean
thin_map (MootAct *act, const MootCommand *command, GError **error)
{
  const guint count = moot_campaign_count (act->campaign, MOOT_TABLE_AREA);
  const guint wanted = moot_command_get_int (command, "count", 1);

  if (count <= wanted)
    return moot_refuse (
        error, ngettext ("The map has only %u area", "The map has only %u areas", count), count);

  g_autoptr (MootBorders) borders = moot_borders_new (act->campaign);
  g_autoptr (GArray) contacts = moot_borders_contacts (borders);
  g_autofree Clump *clumps = g_new0 (Clump, count);
  Thinning thinning = { count, clumps, contacts };

  for (guint i = 0; i < count; i++)
    {
      survey (&clumps[i], act->campaign, moot_borders_at (borders, i));
      clumps[i].leader = i;
    }

  const guint left = clump_together (&thinning, wanted);
  g_autoptr (GPtrArray) groups = list_groups (&thinning);
  MootEvent *event = moot_map_note (act, "map-thinned", MOOT_TABLE_AREA, NULL);

  moot_command_set_int (event, "before", (int) count);
  moot_command_set_int (event, "number", (int) left);
  if (left > wanted)
    moot_act_warn (act, _ ("Fewer areas would put land with sea, or enemies together"));
  moot_map_merge (act, borders, groups);
  for (guint i = 0; i < groups->len; i++)
    {
      const MootArea *leader = ((const GPtrArray *) groups->pdata[i])->pdata[0];

      centre (moot_edit (MootArea, act->campaign, leader->row.id));
    }
  return TRUE;
}

/* clang-format off */
const MootVerb moot_map_thinning_verbs[] = {
  { "thin-map", N_ ("Merge small areas until few are left"), MOOT_VERB_MAP, thin_map,
    MOOT_PARAMS (MOOT_INT ("count", N_ ("Areas"), MOOT_NEEDED, 1, 9999)) },
  { NULL },
};
/* clang-format on */
