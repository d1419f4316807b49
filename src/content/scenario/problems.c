#include "content/scenario/problems.h"

#include <glib/gi18n.h>

#include "base/sight.h"
#include "battle/battle.h"
#include "campaign/queries.h"
#include "rules/registry.h"

#define MOST_OF_A_KIND 5
/* More than a table gets through in an afternoon. */
#define MANY_AREAS 60
#define MANY_TOWNS 20

typedef struct
{
  const MootCampaign *campaign;
  GPtrArray *found;
} Survey;

static void
problem_free (MootProblem *problem)
{
  g_free (problem->id);
  g_free (problem->text);
  g_free (problem);
}

G_GNUC_PRINTF (5, 6)
static void
report (Survey *survey, MootGravity gravity, MootTableId table, const char *id, const char *format,
        ...)
{
  MootProblem *problem = g_new (MootProblem, 1);
  va_list args;

  va_start (args, format);
  *problem = (MootProblem){ gravity, table, g_strdup (id), g_strdup_vprintf (format, args) };
  va_end (args);
  g_ptr_array_add (survey->found, problem);
}

static guint
count (const Survey *survey, MootTableId table)
{
  return moot_campaign_count (survey->campaign, table);
}

static void
check_size (Survey *survey)
{
  const guint areas = count (survey, MOOT_TABLE_AREA), towns = count (survey, MOOT_TABLE_TOWN);

  if (areas == 0)
    report (survey, MOOT_PROBLEM_GRAVE, MOOT_TABLE_AREA, NULL, _ ("The map has no areas."));
  if (moot_campaign_info (survey->campaign)->quick_battle)
    return;
  if (areas > MANY_AREAS)
    report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_AREA, NULL,
            ngettext ("%u area is a lot for one sitting. Crop or merge to about 20.",
                      "%u areas are a lot for one sitting. Crop or merge to about 20.", areas),
            areas);
  if (areas > 0 && towns == 0)
    report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_TOWN, NULL,
            _ ("There are no towns to fight for."));
  if (towns > MANY_TOWNS)
    report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_TOWN, NULL,
            ngettext ("%u town is a lot of objectives. Pick about six.",
                      "%u towns are a lot of objectives. Pick about six.", towns),
            towns);
}

static guint
find_root (guint *parents, guint area)
{
  while (parents[area] != area)
    area = parents[area] = parents[parents[area]];
  return area;
}

/* Returns: (transfer full): for each area, the first area of the part of the map that routes join
 * it to. A closed route counts, for an argument may open it. */
static guint *
find_parts (const MootCampaign *campaign, guint n_areas)
{
  g_autoptr (GHashTable) indices = g_hash_table_new (g_str_hash, g_str_equal);
  guint *parents = g_new (guint, n_areas);

  for (guint i = 0; i < n_areas; i++)
    {
      parents[i] = i;
      g_hash_table_insert (indices, moot_campaign_at (campaign, MOOT_TABLE_AREA, i)->id,
                           GUINT_TO_POINTER (i));
    }
  MOOT_FOR_EACH (MootRoute, route, campaign)
    {
      const guint a =
          find_root (parents, GPOINTER_TO_UINT (g_hash_table_lookup (indices, route->from)));
      const guint b =
          find_root (parents, GPOINTER_TO_UINT (g_hash_table_lookup (indices, route->to)));

      parents[MAX (a, b)] = MIN (a, b);
    }
  for (guint i = 0; i < n_areas; i++)
    parents[i] = find_root (parents, i);
  return parents;
}

static void
check_reach (Survey *survey)
{
  const guint n_areas = count (survey, MOOT_TABLE_AREA);

  if (n_areas < 2)
    return;
  if (count (survey, MOOT_TABLE_ROUTE) == 0)
    {
      report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_ROUTE, NULL,
              _ ("No routes join the areas, so no force can march."));
      return;
    }

  g_autofree guint *parts = find_parts (survey->campaign, n_areas);
  g_autofree guint *sizes = g_new0 (guint, n_areas);
  guint mainland = 0, cut_off = 0;

  for (guint i = 0; i < n_areas; i++)
    if (++sizes[parts[i]] > sizes[mainland])
      mainland = parts[i];
  for (guint i = 0; i < n_areas; i++)
    {
      const MootArea *area =
          (const MootArea *) moot_campaign_at (survey->campaign, MOOT_TABLE_AREA, i);

      if (parts[i] != mainland && ++cut_off <= MOST_OF_A_KIND)
        report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_AREA, area->row.id,
                _ ("%s cannot be reached from the rest of the map."), area->name);
    }
  if (cut_off > MOST_OF_A_KIND)
    report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_AREA, NULL,
            ngettext ("%u more area cannot be reached.", "%u more areas cannot be reached.",
                      cut_off - MOST_OF_A_KIND),
            cut_off - MOST_OF_A_KIND);
}

static void
check_side (Survey *survey, const MootSide *side)
{
  gboolean seated = moot_campaign_info (survey->campaign)->quick_battle;

  MOOT_FOR_EACH (MootPlayer, player, survey->campaign)
    seated |= g_str_equal (player->side, side->row.id);
  if (!seated)
    report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_SIDE, side->row.id,
            _ ("The side “%s” has no player."), side->name);
  MOOT_FOR_EACH (MootSide, other, survey->campaign)
    if (other->row.position < side->row.position
        && !moot_colours_differ (other->colour, side->colour))
      {
        report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_SIDE, side->row.id,
                _ ("Some players could not tell the colours of “%s” and “%s” apart."), other->name,
                side->name);
        break;
      }
}

static void
check_people (Survey *survey)
{
  if (count (survey, MOOT_TABLE_SIDE) < 2)
    report (survey, MOOT_PROBLEM_GRAVE, MOOT_TABLE_SIDE, NULL,
            _ ("There must be at least two sides."));
  MOOT_FOR_EACH (MootSide, side, survey->campaign)
    check_side (survey, side);
  MOOT_FOR_EACH (MootPlayer, player, survey->campaign)
    if (moot_player_force (survey->campaign, player->row.id) == NULL)
      report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_PLAYER, player->row.id,
              _ ("%s has no force."), player->name);
}

static void
check_force (Survey *survey, const MootForce *force)
{
  const MootRuleSet *game = moot_rule_set_find (moot_campaign_info (survey->campaign)->rules, NULL);
  const int most = moot_rule_set_find (MOOT_CAMPAIGN_RULES, NULL)->most_stands;
  const MootPlayer *player = moot_find (MootPlayer, survey->campaign, force->player);
  g_autoptr (GPtrArray) stands = moot_force_stands (survey->campaign, force->row.id);
  const char *id = force->row.id;
  int generals = 0;

  for (guint i = 0; i < stands->len; i++)
    generals += ((const MootStand *) stands->pdata[i])->general;
  if (stands->len == 0)
    report (survey, MOOT_PROBLEM_GRAVE, MOOT_TABLE_FORCE, id, _ ("The force “%s” has no stands."),
            force->name);
  else if ((int) stands->len > most)
    report (survey, MOOT_PROBLEM_GRAVE, MOOT_TABLE_FORCE, id,
            _ ("The force “%s” has more than %d stands."), force->name, most);
  else if (game != NULL && (int) stands->len > game->most_stands)
    report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_FORCE, id,
            /* Translators: a force, a battle game, and a number above one. */
            _ ("The force “%s” is too big for %s, which takes %d stands a side."), force->name,
            _ (game->name), game->most_stands);
  if (generals > 1)
    report (survey, MOOT_PROBLEM_GRAVE, MOOT_TABLE_FORCE, id,
            _ ("The force “%s” has more than one general."), force->name);
  if (player != NULL && !g_str_equal (player->side, force->side))
    report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_FORCE, id,
            _ ("The force “%s” is not on the side of %s, and will have no player."), force->name,
            player->name);
}

static void
check_forces (Survey *survey)
{
  const MootForce *first = NULL;
  gboolean opposed = FALSE;
  int forces = 0;

  MOOT_FOR_EACH (MootForce, force, survey->campaign)
    if (!force->gone)
      {
        check_force (survey, force);
        first = first != NULL ? first : force;
        opposed |= !g_str_equal (force->side, first->side);
        forces++;
      }
  if (moot_campaign_info (survey->campaign)->quick_battle && (forces != 2 || !opposed))
    report (survey, MOOT_PROBLEM_GRAVE, MOOT_TABLE_FORCE, NULL,
            _ ("A quick battle has two forces, of different sides."));
}

static gboolean
effects_are_sound (const MootCampaign *campaign, const char *effects)
{
  static const MootTableId referred[] = { MOOT_TABLE_AREA, MOOT_TABLE_SIDE };
  g_auto (GStrv) lines = g_strsplit (effects != NULL ? effects : "", "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autoptr (MootCommand) effect = moot_command_parse (*line, NULL);

      for (gsize i = 0; effect != NULL && i < G_N_ELEMENTS (referred); i++)
        {
          const char *id = moot_command_get (effect, moot_table (referred[i])->name);

          if (id != NULL && moot_campaign_find (campaign, referred[i], id) == NULL)
            return FALSE;
        }
    }
  return TRUE;
}

static void
check_play (Survey *survey)
{
  const MootInfo *info = moot_campaign_info (survey->campaign);

  if (count (survey, MOOT_TABLE_RUNG) == 0)
    report (survey, MOOT_PROBLEM_GRAVE, MOOT_TABLE_RUNG, NULL, _ ("The ladder has no ratings."));
  if (info->cards_each == 0 && count (survey, MOOT_TABLE_TOWN) > 0)
    report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_INFO, info->row.id,
            _ ("The towns have no cards, so they are worth nothing."));
  MOOT_FOR_EACH (MootTemplate, ready, survey->campaign)
    if (!effects_are_sound (survey->campaign, ready->effects))
      report (survey, MOOT_PROBLEM_GRAVE, MOOT_TABLE_TEMPLATE, ready->row.id,
              _ ("The ready argument “%s” names an area or a side that is gone."), ready->text);
  MOOT_FOR_EACH (MootReminder, note, survey->campaign)
    if (note->turn > info->turns)
      report (survey, MOOT_PROBLEM_DOUBTFUL, MOOT_TABLE_REMINDER, note->row.id,
              _ ("The reminder “%s” comes after the last turn."), note->text);
}

static int
compare_gravities (gconstpointer a, gconstpointer b)
{
  return (int) (*(const MootProblem *const *) a)->gravity
         - (int) (*(const MootProblem *const *) b)->gravity;
}

GPtrArray *
moot_scenario_problems (const MootCampaign *campaign)
{
  Survey survey = { campaign, g_ptr_array_new_with_free_func ((GDestroyNotify) problem_free) };

  check_size (&survey);
  check_reach (&survey);
  check_people (&survey);
  check_forces (&survey);
  check_play (&survey);
  g_ptr_array_sort (survey.found, compare_gravities);
  return survey.found;
}
