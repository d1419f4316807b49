/* The scenarios that come with the program. */
#include <stdlib.h>

#include "../support/home.h"
#include "base/geometry.h"
#include "campaign/integrity.h"
#include "campaign/queries.h"
#include "content/scenario/scenario.h"
#include "each-campaign.h"

static MootCampaign *
load (const char *id)
{
  g_autoptr (GError) error = NULL;
  MootCampaign *campaign = moot_scenario_load (id, &error);

  g_assert_no_error (error);
  return campaign;
}

/* Returns: (transfer full): a MootPoint array for the first part of @shape */
static GArray *
outline (const char *shape)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (MootPoint));

  for (char *c = (char *) shape; *c != '\0' && *c != ';';)
    {
      MootPoint point;

      point.x = (int) strtol (c, &c, 10);
      point.y = (int) strtol (c + 1, &c, 10);
      g_array_append_val (points, point);
    }
  return points;
}

static gboolean
area_holds (const MootArea *area, int x, int y)
{
  g_autoptr (GArray) points = outline (area->shape);
  gboolean inside = FALSE;

  for (guint i = 0; i < points->len; i++)
    {
      const MootPoint a = g_array_index (points, MootPoint, i);
      const MootPoint b = g_array_index (points, MootPoint, (i + 1) % points->len);

      if ((a.y > y) != (b.y > y) && x < a.x + (double) (b.x - a.x) * (y - a.y) / (b.y - a.y))
        inside = !inside;
    }
  return inside;
}

static gboolean
share_a_border (const MootArea *a, const MootArea *b)
{
  g_autoptr (GArray) ours = outline (a->shape);
  g_autoptr (GArray) theirs = outline (b->shape);
  int shared = 0;

  for (guint i = 0; i < ours->len; i++)
    for (guint j = 0; j < theirs->len; j++)
      shared += memcmp (&g_array_index (ours, MootPoint, i), &g_array_index (theirs, MootPoint, j),
                        sizeof (MootPoint))
                == 0;
  return shared > 1;
}

static void
test_all_are_sound (void)
{
  g_auto (GStrv) ids = moot_scenario_list ();

  g_assert_true (g_strv_contains ((const char *const *) ids, "poland-1241"));
  for (GStrv id = ids; *id != NULL; id++)
    {
      g_autoptr (MootCampaign) campaign = load (*id);
      const MootInfo *info = moot_campaign_info (campaign);

      g_assert_true (moot_campaign_check (campaign, NULL));
      g_assert_cmpstr (info->scenario, ==, *id);
      g_assert_nonnull (info->summary);
      g_assert_nonnull (info->credit);
      g_assert_nonnull (moot_find (MootRuleTable, campaign, info->rules));
    }
}

static void
test_seats_six (gconstpointer id)
{
  g_autoptr (MootCampaign) campaign = load (id);

  g_assert_cmpint (moot_campaign_info (campaign)->turns, ==, 8);
  g_assert_cmpuint (moot_campaign_count (campaign, MOOT_TABLE_PLAYER), ==, 6);
  g_assert_cmpuint (moot_campaign_count (campaign, MOOT_TABLE_TOWN), ==, 6);
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    {
      int goals = 0;

      MOOT_FOR_EACH (MootGoal, goal, campaign)
        goals += g_str_equal (goal->player, player->row.id);
      g_assert_cmpint (goals, >=, 2);
      g_assert_nonnull (player->brief);
      g_assert_nonnull (moot_player_force (campaign, player->row.id));
    }
}

static void
test_places (gconstpointer id)
{
  g_autoptr (MootCampaign) campaign = load (id);

  MOOT_FOR_EACH (MootArea, area, campaign)
    {
      MOOT_FOR_EACH (MootArea, other, campaign)
        g_assert_cmpint (area_holds (area, other->x, other->y), ==, area == other);
      MOOT_FOR_EACH (MootTown, town, campaign)
        g_assert_cmpint (area_holds (area, town->x, town->y), ==,
                         g_str_equal (town->area, area->row.id));
    }
}

static void
test_routes (gconstpointer id)
{
  g_autoptr (MootCampaign) campaign = load (id);

  MOOT_FOR_EACH (MootRoute, route, campaign)
    if (route->kind != MOOT_ROUTE_SEA
        && !share_a_border (moot_find (MootArea, campaign, route->from),
                            moot_find (MootArea, campaign, route->to)))
      g_test_fail_printf ("The route %s joins areas that do not touch", route->row.id);
}

static void
test_within_reach (gconstpointer id)
{
  g_autoptr (MootCampaign) campaign = load (id);

  MOOT_FOR_EACH (MootForce, force, campaign)
    MOOT_FOR_EACH (MootTown, town, campaign)
      if (!g_str_equal (force->area, town->area))
        {
          g_autoptr (GPtrArray) path = moot_area_path (campaign, force->area, town->area);

          g_assert_cmpint (path->len, <, moot_campaign_info (campaign)->turns);
        }
}

static void
test_engles_armies (void)
{
  g_autoptr (MootCampaign) campaign = load ("ritter-engle");
  g_autoptr (GString) stands = g_string_new (NULL);

  g_assert_true (moot_campaign_info (campaign)->quick_battle);
  g_assert_cmpstr (moot_campaign_at (campaign, MOOT_TABLE_FORCE, 0)->id, ==, "mongols");
  MOOT_FOR_EACH (MootStand, stand, campaign)
    g_string_append_printf (stands, "%.2s ", stand->type);
  g_assert_cmpstr (stands->str, ==, "li li li li li li li li li li bo bo bo bl bl bl bl kn kn kn ");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/scenarios/all-are-sound", test_all_are_sound);
  add_for_each_campaign ("seats-six-players", test_seats_six);
  add_for_each_campaign ("places-lie-in-their-own-areas", test_places);
  add_for_each_campaign ("land-routes-join-areas-that-touch", test_routes);
  add_for_each_campaign ("every-town-is-within-reach", test_within_reach);
  g_test_add_func ("/scenarios/engle/has-his-armies", test_engles_armies);
  return g_test_run ();
}
