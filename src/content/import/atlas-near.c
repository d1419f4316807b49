/* Routes for a map that has only points. Two areas are joined if each is the other's nearest in its
 * direction and no third lies between them. That includes the shortest tree that reaches them all.
 */
#include <glib/gi18n.h>

#include "content/import/atlas.h"

/* Four to the east, from north to south, and then the opposite of each. */
#define CONES 8

typedef struct Site Site;
struct Site
{
  MootPoint point;
  int area;
  const Site *nearest[CONES];
};

static int
compare_sites (const void *a, const void *b)
{
  const MootPoint one = ((const Site *) a)->point, other = ((const Site *) b)->point;

  return one.x != other.x ? one.x - other.x : one.y - other.y;
}

static int
cone_of (MootPoint eastward)
{
  if (eastward.y < 0)
    return -eastward.y > eastward.x ? 0 : 1;
  return eastward.y < eastward.x ? 2 : 3;
}

/* Looks through the sorted sites in the direction of @step, until no nearer one can come. */
static void
find_nearest (Site *sites, int count, int from, int step)
{
  Site *site = &sites[from];
  const Site **nearest = site->nearest + (step > 0 ? 0 : CONES / 2);
  gint64 least[CONES / 2] = { G_MAXINT64, G_MAXINT64, G_MAXINT64, G_MAXINT64 };
  gint64 reach = G_MAXINT64;

  for (int i = from + step; i >= 0 && i < count; i += step)
    {
      const MootPoint way = { step * (sites[i].point.x - site->point.x),
                              step * (sites[i].point.y - site->point.y) };
      const gint64 distance2 = moot_point_dot (way, way);
      const int cone = cone_of (way);

      if ((gint64) way.x * way.x > reach)
        break;
      if (distance2 > least[cone] || (distance2 == least[cone] && step > 0))
        continue;
      least[cone] = distance2;
      nearest[cone] = &sites[i];
      reach = MAX (MAX (least[0], least[1]), MAX (least[2], least[3]));
    }
}

static gboolean
is_screened (const Site *from, const Site *to)
{
  for (int cone = 0; cone < CONES; cone++)
    {
      const Site *third = from->nearest[cone];

      if (third != NULL && third != to
          && moot_point_dot (moot_point_towards (third->point, from->point),
                             moot_point_towards (third->point, to->point))
                 <= 0)
        return TRUE;
    }
  return FALSE;
}

void
moot_atlas_join_near (MootAtlas *atlas)
{
  const int count = (int) atlas->areas->len;
  g_autofree Site *sites = g_new0 (Site, count);

  for (int i = 0; i < count; i++)
    sites[i] = (Site){ moot_atlas_area (atlas, i)->point, i };
  qsort (sites, count, sizeof *sites, compare_sites);
  for (int i = 0; i < count; i++)
    {
      find_nearest (sites, count, i, 1);
      find_nearest (sites, count, i, -1);
    }
  for (int i = 0; i < count; i++)
    for (int cone = 0; cone < CONES / 2; cone++)
      {
        const Site *from = &sites[i], *to = from->nearest[cone];

        if (to != NULL && to->nearest[cone + CONES / 2] == from && !is_screened (from, to)
            && !is_screened (to, from))
          moot_atlas_join (atlas, from->area, to->area, MOOT_ROUTE_ROAD);
      }
  moot_atlas_note (atlas, _ ("The file has towns but no borders or roads. Each town has an area of "
                             "its own, joined to its near neighbours."));
}
