#include "app/argue/effect-guess.h"

#include "base/text.h"
#include "campaign/queries.h"

/* Worse than any distance. */
#define UNSUITABLE 1000

static const char *const commonest[] = {
  "march",   "move",      "change-rating", "battle",  "add-stands", "remove-stands", "set-status",
  "besiege", "take-town", "fortify",       "prepare", "hide",       "halt",          NULL,
};

static int
compare_use (gconstpointer a, gconstpointer b)
{
  /* As unsigned, the -1 of those not listed puts them last. */
  const guint first = moot_names_find (commonest, (*(const MootVerb *const *) a)->name);
  const guint second = moot_names_find (commonest, (*(const MootVerb *const *) b)->name);

  return (first > second) - (first < second);
}

GPtrArray *
moot_effect_verbs_by_use (void)
{
  GPtrArray *verbs = moot_verbs_list (NULL);

  for (guint i = verbs->len; i-- > 0;)
    if (!(((const MootVerb *) verbs->pdata[i])->flags & MOOT_VERB_EFFECT))
      g_ptr_array_remove_index (verbs, i);
  g_ptr_array_sort (verbs, compare_use);
  return verbs;
}

typedef struct
{
  const MootCampaign *campaign;
  const char *verb, *text;
  const char *player, *side, *force, *area; /* the arguer's; each nullable */
} Scene;

static gboolean
is (const char *a, const char *b)
{
  return g_strcmp0 (a, b) == 0;
}

static int
distance (const Scene *scene, const char *area)
{
  g_autoptr (GPtrArray) path = NULL;

  if (scene->area == NULL || is (scene->area, area))
    return 0;
  path = moot_area_path (scene->campaign, scene->area, area);
  return path != NULL ? (int) path->len
                      : (int) moot_campaign_count (scene->campaign, MOOT_TABLE_AREA);
}

/* However it is capitalised, and with or without its accents. */
static gboolean
mentions (const char *text, const char *name)
{
  g_autofree char *bare = g_str_to_ascii (name, "C");

  return *name != '\0'
         && (g_str_match_string (name, text, TRUE)
             || (strchr (bare, '?') == NULL && g_str_match_string (bare, text, TRUE)));
}

static gboolean
is_named (const Scene *scene, const char *key, MootTableId table, const MootRow *row)
{
  const MootTown *town =
      table == MOOT_TABLE_AREA ? moot_area_town (scene->campaign, row->id) : NULL;
  const gboolean is_goal =
      (table == MOOT_TABLE_AREA && !is (row->id, scene->area)) || table == MOOT_TABLE_TOWN
      || ((is (key, "defender") || is (key, "into")) && !is (row->id, scene->force));

  return is_goal
         && (mentions (scene->text, moot_row_title (table, row))
             || (town != NULL && mentions (scene->text, town->name)));
}

static gboolean
suits_force (const Scene *scene, const char *key, const MootForce *force)
{
  if (is (key, "defender"))
    return !is (force->side, scene->side);
  if (is (key, "into"))
    return is (force->side, scene->side) && !is (force->row.id, scene->force);
  return is (scene->verb, "unhide") ? force->hidden
         : is (scene->verb, "halt") ? force->destination != NULL
                                    : is (force->row.id, scene->force);
}

/* How badly @row suits the parameter @key: by its kind first, and then by how far away it is. */
static int
misfit (const Scene *scene, const char *key, MootTableId table, gconstpointer row)
{
  const MootForce *force = row;
  const MootTown *town = row;
  const MootRoute *route = row;
  const char *id = ((const MootRow *) row)->id;

  switch (table)
    {
    case MOOT_TABLE_FORCE:
      return force->gone ? G_MAXINT
                         : !suits_force (scene, key, force) * UNSUITABLE
                               + 2 * distance (scene, force->area) + !is (id, scene->force);
    case MOOT_TABLE_TOWN:
      return (is (town->owner, scene->side) != is (scene->verb, "fortify")) * UNSUITABLE
             + distance (scene, town->area);
    case MOOT_TABLE_ROUTE:
      return (route->closed != is (scene->verb, "open-route")) * UNSUITABLE
             + distance (scene, route->from) + distance (scene, route->to);
    case MOOT_TABLE_AREA:
      return ABS (distance (scene, id) - !is (scene->verb, "raise"));
    case MOOT_TABLE_SIDE:
      return is (id, scene->side) == is (scene->verb, "change-side");
    case MOOT_TABLE_STATUS:
      return ((const MootStatus *) row)->term.ended
                 ? G_MAXINT
                 : !is (((const MootStatus *) row)->force, scene->force);
    default:
      return !is (id, scene->player);
    }
}

static const char *
guess_row (const Scene *scene, const MootParam *param)
{
  const char *best = NULL;
  int least = G_MAXINT;

  for (const MootRow *row = NULL; (row = moot_campaign_next (scene->campaign, param->table, row));)
    {
      int badness = misfit (scene, param->name, param->table, row);

      if (badness < G_MAXINT && is_named (scene, param->name, param->table, row))
        badness -= 2 * UNSUITABLE;
      if (badness < least)
        {
          least = badness;
          best = row->id;
        }
    }
  return best;
}

static const char *
guess_stand_type (const Scene *scene)
{
  const char *type = NULL;

  MOOT_FOR_EACH (MootStand, stand, scene->campaign)
    if (type == NULL || is (stand->force, scene->force))
      type = stand->type;
  return type;
}

static int
guess_number (const Scene *scene, const MootParam *param)
{
  if (is (param->name, "turn"))
    return moot_campaign_info (scene->campaign)->turn + 1;
  return moot_names_find (moot_rating_names, param->name) >= 0 ? 0 : 1;
}

MootCommand *
moot_effect_guess (const MootCampaign *campaign, const MootVerb *verb, const char *player,
                   const char *text)
{
  const MootPlayer *arguer = moot_find (MootPlayer, campaign, player);
  const MootForce *force = arguer != NULL ? moot_player_force (campaign, player) : NULL;
  const Scene scene = { campaign,
                        verb->name,
                        text,
                        player,
                        arguer != NULL ? arguer->side : NULL,
                        force != NULL ? force->row.id : NULL,
                        force != NULL ? force->area : NULL };
  MootCommand *effect = moot_command_new (verb->name, NULL);
  gboolean has_subject = is (verb->name, "change-leader");

  for (const MootParam *param = verb->params; param->name != NULL; param++)
    if (param->label == NULL)
      continue;
    else if (param->type == MOOT_PARAM_INT)
      moot_command_set_int (effect, param->name, guess_number (&scene, param));
    else if (param->type == MOOT_PARAM_STAND_TYPE && param->required)
      moot_command_set (effect, param->name, guess_stand_type (&scene));
    /* Optional references are alternatives, and the first is the usual one. */
    else if ((param->type == MOOT_PARAM_REF || param->type == MOOT_PARAM_REFS)
             && (param->required || !has_subject))
      {
        moot_command_set (effect, param->name, guess_row (&scene, param));
        has_subject |= !param->required;
      }
  return effect;
}
