/* Choosing where a new force stands. */
#include "campaign/casting.h"

#include "campaign/queries.h"

/* From the worst to the best. */
typedef enum
{
  GROUND_ENEMYS,
  GROUND_SEA,
  GROUND_CROWDED,
  GROUND_ANY,
  GROUND_BESIDE_FRIENDS,
  GROUND_OWN_TOWN,
} Ground;

static gboolean
is_beside_friends (const MootCampaign *campaign, const MootArea *area, const char *side)
{
  MOOT_FOR_EACH (MootForce, force, campaign)
    if (g_str_equal (force->side, side))
      MOOT_FOR_EACH (MootRoute, route, campaign)
        if ((g_str_equal (route->from, area->row.id) && g_str_equal (route->to, force->area))
            || (g_str_equal (route->to, area->row.id) && g_str_equal (route->from, force->area)))
          return TRUE;
  return FALSE;
}

static Ground
judge (const MootCampaign *campaign, const MootArea *area, const char *side)
{
  const MootTown *town = moot_area_town (campaign, area->row.id);
  gboolean crowded = FALSE;

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (g_str_equal (force->area, area->row.id))
      {
        if (!g_str_equal (force->side, side))
          return GROUND_ENEMYS;
        crowded = TRUE;
      }
  if (town != NULL && town->owner != NULL && !g_str_equal (town->owner, side))
    return GROUND_ENEMYS;
  if (area->terrain == MOOT_LAND_SEA)
    return GROUND_SEA;
  if (crowded)
    return GROUND_CROWDED;
  if (town != NULL && town->owner != NULL)
    return GROUND_OWN_TOWN;
  return is_beside_friends (campaign, area, side) ? GROUND_BESIDE_FRIENDS : GROUND_ANY;
}

/* The square of the distance to the nearest enemy. With none, the west is safest. */
static gint64
safety (const MootCampaign *campaign, const MootArea *area, const char *side)
{
  gint64 nearest = G_MAXINT64;

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!g_str_equal (force->side, side))
      {
        const MootArea *camp = moot_find (MootArea, campaign, force->area);
        const gint64 across = camp->x - area->x, down = camp->y - area->y;

        nearest = MIN (nearest, across * across + down * down);
      }
  return nearest < G_MAXINT64 ? nearest : -area->x;
}

const MootArea *
moot_mustering_ground (const MootCampaign *campaign, const char *side)
{
  const MootArea *best = NULL;
  Ground best_ground = GROUND_ENEMYS;

  MOOT_FOR_EACH (MootArea, area, campaign)
    {
      const Ground ground = judge (campaign, area, side);

      if (best == NULL || ground > best_ground
          || (ground == best_ground
              && safety (campaign, area, side) > safety (campaign, best, side)))
        {
          best = area;
          best_ground = ground;
        }
    }
  return best;
}
