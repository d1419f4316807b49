#include "autoplay/survey.h"

#include "campaign/clashes.h"
#include "campaign/queries.h"
#include "campaign/seats.h"

/* A number counts for no more once it is this far from its usual value. */
#define MOST_RATING_STEPS 3

int
moot_force_quality (const MootCampaign *campaign, const MootForce *force)
{
  static const int percent_a_step[MOOT_N_RATINGS] = {
    [MOOT_RATING_MOVEMENT] = 9,
    [MOOT_RATING_ATTACKS] = 14,
    [MOOT_RATING_BREAK_POINT] = 17,
  };
  int quality = 100;

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      const int steps = moot_force_rating (campaign, force, rating) - moot_rating_usual (rating);

      quality += percent_a_step[rating] * MIN (steps, MOST_RATING_STEPS);
    }
  return quality;
}

static int
count_stands (const MootCampaign *campaign, const MootForce *force)
{
  g_autoptr (GPtrArray) stands = moot_force_stands (campaign, force->row.id);

  return (int) stands->len;
}

int
moot_army_strength (const MootCampaign *campaign, const char *side, const char *area)
{
  int stands = 0;
  int quality = 0;

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone && g_str_equal (force->side, side) && g_str_equal (force->area, area))
      {
        stands += count_stands (campaign, force);
        quality = MAX (quality, moot_force_quality (campaign, force));
      }
  return stands * quality;
}

/* Lanchester's square law. */
int
moot_strength_chance (int strength, int opposition)
{
  const gint64 own = (gint64) strength * strength;

  return strength > 0 ? (int) (100 * own / (own + (gint64) opposition * opposition)) : 0;
}

static int
area_index (const MootSurvey *survey, const char *area)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (survey->area_indices, area));
}

/* Returns: (transfer full): for each area, a GArray of the indices of its neighbours */
static GPtrArray *
list_roads (const MootSurvey *survey)
{
  GPtrArray *roads = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  while (roads->len < moot_campaign_count (survey->campaign, MOOT_TABLE_AREA))
    g_ptr_array_add (roads, g_array_new (FALSE, FALSE, sizeof (int)));
  MOOT_FOR_EACH (MootRoute, route, survey->campaign)
    if (!route->closed)
      {
        const int from = area_index (survey, route->from);
        const int to = area_index (survey, route->to);

        g_array_append_val (roads->pdata[from], to);
        g_array_append_val (roads->pdata[to], from);
      }
  return roads;
}

/* Finds the ways that moot_area_path() would, to every area at once. */
static void
measure_distances (MootHost *host, const GPtrArray *roads, int start)
{
  g_autofree int *queue = g_new0 (int, roads->len);
  guint queued = 0;

  host->distance = g_new0 (int, roads->len);
  host->before = g_new0 (int, roads->len);
  for (guint i = 0; i < roads->len; i++)
    host->distance[i] = (int) i == start ? 0 : MOOT_FAR;
  queue[queued++] = start;
  for (guint i = 0; i < queued; i++)
    {
      const GArray *neighbours = roads->pdata[queue[i]];

      for (guint n = 0; n < neighbours->len; n++)
        {
          const int next = g_array_index (neighbours, int, n);

          if (host->distance[next] != MOOT_FAR)
            continue;
          host->distance[next] = host->distance[queue[i]] + 1;
          host->before[next] = queue[i];
          queue[queued++] = next;
        }
    }
}

static void
add_host (MootSurvey *survey, const MootForce *force, const GPtrArray *roads, gboolean every_seat)
{
  MootHost host = { .force = force,
                    .strength = count_stands (survey->campaign, force)
                                * moot_force_quality (survey->campaign, force),
                    .friendly = g_str_equal (force->side, survey->side),
                    .contact = MOOT_FAR };

  host.commanded =
      host.friendly && (every_seat || moot_force_is_computer (survey->campaign, force));
  measure_distances (&host, roads, area_index (survey, force->area));
  MOOT_FOR_EACH (MootForce, other, survey->campaign)
    if (!other->gone && !g_str_equal (other->side, force->side))
      host.contact = MIN (host.contact, moot_survey_distance (survey, &host, other->area));
  g_array_append_val (survey->hosts, host);
}

static void
host_clear (gpointer data)
{
  MootHost *host = data;

  g_free (host->distance);
  g_free (host->before);
}

MootSurvey *
moot_survey_new (const MootView *view, gboolean every_seat, const char *const *stand_types)
{
  const MootCampaign *campaign = moot_view_campaign (view);
  const MootInfo *info = moot_campaign_info (campaign);
  const MootSide *leader = moot_leading_side (campaign);
  MootSurvey *survey = g_new0 (MootSurvey, 1);

  *survey = (MootSurvey){
    .campaign = campaign,
    .side = moot_view_side (view),
    .marches_left = MAX (info->turns - info->turn, 0),
    .ahead = leader != NULL && g_str_equal (leader->row.id, moot_view_side (view)),
    .hosts = g_array_new (FALSE, FALSE, sizeof (MootHost)),
    .area_indices = g_hash_table_new (g_str_hash, g_str_equal),
    .stand_types = stand_types,
  };
  g_array_set_clear_func (survey->hosts, host_clear);
  for (guint i = 0; i < moot_campaign_count (campaign, MOOT_TABLE_AREA); i++)
    g_hash_table_insert (survey->area_indices, moot_campaign_at (campaign, MOOT_TABLE_AREA, i)->id,
                         GINT_TO_POINTER (i));

  g_autoptr (GPtrArray) roads = list_roads (survey);

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone)
      add_host (survey, force, roads, every_seat);
  return survey;
}

void
moot_survey_free (MootSurvey *survey)
{
  g_array_unref (survey->hosts);
  g_hash_table_unref (survey->area_indices);
  g_free (survey);
}

const MootHost *
moot_survey_next (const MootSurvey *survey, const MootHost *host)
{
  const guint index = host != NULL ? host - &g_array_index (survey->hosts, MootHost, 0) + 1 : 0;

  return index < survey->hosts->len ? &g_array_index (survey->hosts, MootHost, index) : NULL;
}

const MootHost *
moot_survey_host (const MootSurvey *survey, const char *force)
{
  MOOT_FOR_EACH_HOST (host, survey)
    if (g_str_equal (host->force->row.id, force))
      return host;
  return NULL;
}

int
moot_survey_distance (const MootSurvey *survey, const MootHost *host, const char *area)
{
  return host->distance[area_index (survey, area)];
}

gboolean
moot_survey_passes (const MootSurvey *survey, const MootHost *host, const char *destination,
                    const char *area)
{
  const int wanted = area_index (survey, area);
  int at = area_index (survey, destination);

  while (at != wanted && host->distance[at] > 1 && host->distance[at] < MOOT_FAR)
    at = host->before[at];
  return at == wanted;
}

gboolean
moot_survey_sees_enemy_at (const MootSurvey *survey, const char *area)
{
  MOOT_FOR_EACH_HOST (host, survey)
    if (!host->friendly && g_str_equal (host->force->area, area))
      return TRUE;
  return FALSE;
}

gboolean
moot_survey_suppose (const MootSurvey *survey, MootCampaign *draft, const MootCommand *effect)
{
  const MootVerb *verb = moot_verb_find (moot_command_verb (effect), NULL, NULL);
  g_autoptr (MootEvents) events = moot_events_new ();
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  const char *const rule_sets[] = { moot_campaign_info (draft)->rules, NULL };
  MootAct act = { .campaign = draft,
                  .events = events,
                  .warnings = warnings,
                  .stand_types = survey->stand_types,
                  .rule_sets = rule_sets };
  const gboolean done = verb != NULL && (verb->flags & MOOT_VERB_EFFECT) != 0
                        && moot_verb_check (verb, &act, effect, NULL)
                        && verb->run (&act, effect, NULL);

  if (done)
    moot_clashes_refresh (&act);
  g_free (act.subject);
  return done;
}
