/* Where each force goes. The force and town that together add the most to the side's likely score
 * are paired first, then the next, and so on. The plan takes no notice of marches that the computer
 * or the enemy has already ordered, so it stays the same while its orders are given. */
#include "autoplay/staff.h"
#include "campaign/queries.h"

/* All in 100: what walls add to their defenders, how much counts of an enemy who could come up in
 * time, and what taking a town is worth beside keeping one. */
#define WALLS_PERCENT 130
#define RELIEF_PERCENT 40
#define ZEAL_WHEN_AHEAD 110
#define ZEAL_WHEN_BEHIND 220
/* The least chance, in 100, on which forces march on a town at all; meet an enemy without waiting
 * for their friends; and, with no town to go to, hunt an enemy. */
#define LEAST_CHANCE 30
#define BOLD_CHANCE 45
#define HUNTING_CHANCE 60

typedef struct
{
  const MootTown *town;
  gboolean held;     /* by the side, once this turn has ended */
  gboolean given_up; /* too few could be found to attack it */
  int allies;        /* the strength that people on the side have there or on its way */
  int committed;     /* that, and what the plan has sent so far */
  /* For one that is held: how likely it is to be attacked, how soon, and by what strength. */
  int danger, soonest, menace;
} Objective;

typedef struct
{
  Objective *objective; /* NULL until it is chosen */
  gboolean forced;
  int opposition;
  gint64 worth;
} Aim;

/* An open town goes to a side that stands there alone as the turn ends. */
static gboolean
will_hold (const MootSurvey *survey, const MootTown *town)
{
  const gboolean owned = g_strcmp0 (town->owner, survey->side) == 0;
  const gboolean enemy = moot_survey_sees_enemy_at (survey, town->area);
  gboolean garrison = FALSE;

  MOOT_FOR_EACH_HOST (host, survey)
    garrison |=
        host->friendly && !host->force->hidden && g_str_equal (host->force->area, town->area);
  return town->fortification > 0 || garrison == enemy ? owned : garrison;
}

static int
lure (const MootSurvey *survey, const MootHost *enemy, const MootTown *town)
{
  return 100 * town->cards / (1 + moot_survey_distance (survey, enemy, town->area));
}

/* How likely @enemy is, in 100, to come for @town rather than for a richer or a nearer one. */
static int
danger_from (const MootSurvey *survey, const MootHost *enemy, const MootTown *town)
{
  static const int at_distance[] = { 100, 90, 60, 30 };
  const int distance = moot_survey_distance (survey, enemy, town->area);
  int best = MAX (lure (survey, enemy, town), 1);

  if (distance >= (int) G_N_ELEMENTS (at_distance) || distance > 2 * survey->marches_left)
    return 0;
  MOOT_FOR_EACH (MootTown, other, survey->campaign)
    if (distance > 0 && g_strcmp0 (other->owner, enemy->force->side) != 0
        && moot_survey_distance (survey, enemy, other->area) > 0)
      best = MAX (best, lure (survey, enemy, other));
  return at_distance[distance] * lure (survey, enemy, town) / best;
}

static void
measure_danger (const MootSurvey *survey, Objective *objective)
{
  const MootTown *town = objective->town;
  gint64 weighed = 0;

  objective->soonest = MOOT_FAR;
  MOOT_FOR_EACH_HOST (enemy, survey)
    {
      const int danger = enemy->friendly ? 0 : danger_from (survey, enemy, town);

      if (danger == 0)
        continue;
      objective->soonest =
          MIN (objective->soonest, moot_survey_distance (survey, enemy, town->area));
      objective->danger = MAX (objective->danger, danger);
      weighed += (gint64) enemy->strength * danger;
    }
  objective->menace = (int) (weighed / MAX (objective->danger, 1));
  /* Walls gain time for a relief, and make a garrison go further. */
  if (town->fortification > town->breaches)
    {
      objective->soonest += town->fortification - town->breaches;
      objective->menace = objective->menace * 100 / WALLS_PERCENT;
    }
}

/* Returns: (transfer full): an Objective for each town */
static GArray *
list_objectives (const MootSurvey *survey)
{
  GArray *objectives = g_array_new (FALSE, FALSE, sizeof (Objective));

  MOOT_FOR_EACH (MootTown, town, survey->campaign)
    {
      Objective objective = { .town = town, .held = will_hold (survey, town) };

      if (objective.held)
        measure_danger (survey, &objective);
      /* The forces of people on the side are left to what they are doing. */
      MOOT_FOR_EACH_HOST (host, survey)
        if (host->friendly && !host->commanded
            && g_str_equal (town->area, host->force->destination != NULL ? host->force->destination
                                                                         : host->force->area))
          objective.allies += host->strength;
      g_array_append_val (objectives, objective);
    }
  return objectives;
}

/* What @host adds to the chance of winning at @objective. */
static int
added_chance (const Objective *objective, const MootHost *host, int opposition)
{
  return moot_strength_chance (objective->committed + host->strength, opposition)
         - moot_strength_chance (objective->committed, opposition);
}

/* Whether the way to @area runs into an enemy that @host and those beside it should not meet. */
static gboolean
is_barred (const MootSurvey *survey, const MootHost *host, const char *area)
{
  int barrier = 0;
  int column = 0;

  MOOT_FOR_EACH_HOST (other, survey)
    if (g_str_equal (other->force->area, host->force->area))
      column += other->friendly ? other->strength : 0;
    else if (!other->friendly && !g_str_equal (other->force->area, area)
             && moot_survey_passes (survey, host, area, other->force->area))
      barrier += other->strength;
  return !host->force->hidden && moot_strength_chance (column, barrier) < BOLD_CHANCE;
}

/* Going no faster than it must, a force has to cover @distance in @deadline turns. */
static Aim
aim_at (Objective *objective, int opposition, gint64 worth, int distance, int deadline)
{
  const Aim aim = { objective, distance > deadline, opposition, worth * objective->town->cards };

  return distance <= 2 * deadline && aim.worth > 0 ? aim : (Aim){ 0 };
}

static Aim
weigh_guard (const MootSurvey *survey, Objective *objective, const MootHost *host)
{
  const int distance = moot_survey_distance (survey, host, objective->town->area);

  return aim_at (objective, objective->menace,
                 objective->danger * added_chance (objective, host, objective->menace)
                     / (2 + distance),
                 distance, MIN (MAX (objective->soonest, 1), survey->marches_left));
}

static Aim
weigh_attack (const MootSurvey *survey, Objective *objective, const MootHost *host)
{
  const MootTown *town = objective->town;
  const int distance = moot_survey_distance (survey, host, town->area);
  const int layers =
      town->fortification - (g_strcmp0 (town->besieger, survey->side) == 0 ? town->breaches : 0);
  int opposition = 0;

  MOOT_FOR_EACH_HOST (enemy, survey)
    if (enemy->friendly)
      continue;
    else if (g_str_equal (enemy->force->area, town->area))
      opposition += enemy->strength * (layers > 0 ? WALLS_PERCENT : 100) / 100;
    else if (moot_survey_distance (survey, enemy, town->area) <= distance)
      opposition += enemy->strength * RELIEF_PERCENT / 100;

  const int zeal = survey->ahead ? ZEAL_WHEN_AHEAD : ZEAL_WHEN_BEHIND;

  /* The first layer can be stormed in the turn of arrival, and each attempt fails half the time. */
  return aim_at (objective, opposition,
                 zeal * added_chance (objective, host, opposition) / (2 + 2 * (distance + layers)),
                 distance, survey->marches_left - MAX (layers - 1, 0));
}

/* Gives one more force its aim. Returns: FALSE if no force that lacks one can be of use */
static gboolean
pair_best (const MootSurvey *survey, GArray *objectives, Aim *aims)
{
  guint who = 0;
  Aim best = { 0 };

  for (guint h = 0; h < survey->hosts->len; h++)
    {
      const MootHost *host = &g_array_index (survey->hosts, MootHost, h);

      for (guint i = 0; host->commanded && aims[h].objective == NULL && i < objectives->len; i++)
        {
          Objective *objective = &g_array_index (objectives, Objective, i);
          const Aim aim = (objective->held ? weigh_guard : weigh_attack) (survey, objective, host);

          if (objective->given_up || aim.worth <= best.worth
              || is_barred (survey, host, objective->town->area))
            continue;
          best = aim;
          who = h;
        }
    }
  if (best.objective == NULL)
    return FALSE;
  aims[who] = best;
  best.objective->committed += g_array_index (survey->hosts, MootHost, who).strength;
  return TRUE;
}

/* A side that is losing as time runs out tries anything. Returns: whether one was given up */
static gboolean
give_up_forlorn_hope (const MootSurvey *survey, const Aim *aims)
{
  for (guint h = 0; h < survey->hosts->len && (survey->ahead || survey->marches_left > 2); h++)
    if (aims[h].objective != NULL && !aims[h].objective->held
        && moot_strength_chance (aims[h].objective->committed, aims[h].opposition) < LEAST_CHANCE)
      {
        aims[h].objective->given_up = TRUE;
        return TRUE;
      }
  return FALSE;
}

/* Fills @aims, which has an element for each host. */
static void
plan (const MootSurvey *survey, GArray *objectives, Aim *aims)
{
  do
    {
      for (guint h = 0; h < survey->hosts->len; h++)
        aims[h] = (Aim){ 0 };
      for (guint i = 0; i < objectives->len; i++)
        g_array_index (objectives, Objective, i).committed =
            g_array_index (objectives, Objective, i).allies;
      while (pair_best (survey, objectives, aims))
        continue;
    }
  while (give_up_forlorn_hope (survey, aims));
}

/* Whether host @h is next to a town that it should not attack until the rest have come up. */
static gboolean
waits_for_friends (const MootSurvey *survey, const Aim *aims, guint h)
{
  const Objective *objective = aims[h].objective;
  int at_hand = objective->allies;
  gboolean more_coming = FALSE;

  for (guint i = 0; i < survey->hosts->len; i++)
    {
      const MootHost *host = &g_array_index (survey->hosts, MootHost, i);
      const int distance = moot_survey_distance (survey, host, objective->town->area);

      if (i == h && (distance != 1 || host->contact == 0))
        return FALSE;
      if (aims[i].objective == objective && distance <= 1)
        at_hand += host->strength;
      more_coming |= aims[i].objective == objective && distance > 1;
    }
  return more_coming && !objective->held && survey->marches_left > 1
         && moot_strength_chance (at_hand, aims[h].opposition) < BOLD_CHANCE;
}

/* The nearest enemy that @host should beat, or else where it stands. */
static const char *
hunting_ground (const MootSurvey *survey, const MootHost *host)
{
  const char *area = host->force->area;
  int nearest = survey->marches_left;

  MOOT_FOR_EACH_HOST (enemy, survey)
    if (!enemy->friendly && moot_survey_distance (survey, host, enemy->force->area) < nearest
        && moot_strength_chance (host->strength, enemy->strength) >= HUNTING_CHANCE)
      {
        area = enemy->force->area;
        nearest = moot_survey_distance (survey, host, area);
      }
  return area;
}

/* Such a force loses the turn's march; a new order at once would make the argument worthless. */
static gboolean
is_halted_by_argument (const MootCampaign *campaign, const MootForce *force)
{
  MOOT_FOR_EACH (MootEffect, effect, campaign)
    if (effect->state == MOOT_EFFECT_APPLIED
        && moot_find (MootArgument, campaign, effect->argument)->turn
               == moot_campaign_info (campaign)->turn)
      {
        g_autoptr (MootCommand) command = moot_command_parse (effect->command, NULL);

        if (command != NULL && g_str_equal (moot_command_verb (command), "halt")
            && g_strcmp0 (moot_command_get (command, "force"), force->row.id) == 0)
          return TRUE;
      }
  return FALSE;
}

/* Returns: (transfer full) (nullable): NULL if host @h is already doing what its aim asks */
static MootCommand *
order_for (const MootSurvey *survey, const Aim *aims, guint h)
{
  const MootHost *host = &g_array_index (survey->hosts, MootHost, h);
  const Aim aim = aims[h];
  const MootForce *force = host->force;
  const char *area = aim.objective == NULL                 ? hunting_ground (survey, host)
                     : waits_for_friends (survey, aims, h) ? force->area
                                                           : aim.objective->town->area;

  if (g_str_equal (area, force->area))
    return force->destination != NULL ? moot_command_new ("halt", "force", force->row.id, NULL)
                                      : NULL;
  if ((g_strcmp0 (area, force->destination) == 0 && aim.forced == force->forced_march)
      || is_halted_by_argument (survey->campaign, force))
    return NULL;
  return moot_command_new ("march", "force", force->row.id, "area", area, "forced",
                           aim.forced ? "yes" : NULL, NULL);
}

/* A hidden force shows itself to take a town that is unguarded, or to save one of its own. */
static gboolean
should_show_itself (const MootSurvey *survey, const MootHost *host)
{
  const MootTown *town = moot_area_town (survey->campaign, host->force->area);

  return host->force->hidden && town != NULL
         && (g_strcmp0 (town->owner, survey->side) == 0) == (host->contact == 0);
}

MootCommand *
moot_staff_march (const MootSurvey *survey)
{
  MOOT_FOR_EACH_HOST (host, survey)
    if (host->commanded && should_show_itself (survey, host))
      return moot_command_new ("unhide", "force", host->force->row.id, NULL);
  if (survey->marches_left == 0)
    return NULL;

  g_autoptr (GArray) objectives = list_objectives (survey);
  g_autofree Aim *aims = g_new0 (Aim, survey->hosts->len + 1);
  MootCommand *order = NULL;

  plan (survey, objectives, aims);
  for (guint h = 0; h < survey->hosts->len && order == NULL; h++)
    if (g_array_index (survey->hosts, MootHost, h).commanded)
      order = order_for (survey, aims, h);
  return order;
}
