#include "campaign/verbs.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/casting.h"
#include "campaign/effect-words.h"
#include "campaign/events.h"
#include "campaign/map-steps.h"
#include "campaign/seats.h"

GPtrArray *
moot_verbs_list (const MootVerb *more)
{
  const MootVerb *const lists[] = { moot_turn_verbs,         moot_argument_verbs,
                                    moot_verdict_verbs,      moot_effect_verbs,
                                    moot_strength_verbs,     moot_march_verbs,
                                    moot_force_verbs,        moot_world_verbs,
                                    moot_clash_verbs,        moot_result_verbs,
                                    moot_edit_verbs,         moot_seat_verbs,
                                    moot_map_placing_verbs,  moot_map_route_verbs,
                                    moot_map_removal_verbs,  moot_map_merging_verbs,
                                    moot_map_thinning_verbs, moot_map_crop_verbs,
                                    moot_terrain_verbs,      moot_casting_verbs,
                                    moot_staging_verbs,      more };
  GPtrArray *verbs = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const MootVerb *verb = lists[i]; verb != NULL && verb->name != NULL; verb++)
      g_ptr_array_add (verbs, (gpointer) verb);
  return verbs;
}

const MootVerb *
moot_verb_find (const char *name, const MootVerb *more, GError **error)
{
  g_autoptr (GPtrArray) verbs = moot_verbs_list (more);
  g_autofree const char **names = g_new0 (const char *, verbs->len + 1);

  for (guint i = 0; i < verbs->len; i++)
    names[i] = ((const MootVerb *) verbs->pdata[i])->name;

  const int index = moot_names_parse (names, name, _ ("command"), error);

  return index >= 0 ? verbs->pdata[index] : NULL;
}

static gboolean
check_reference (const MootCampaign *campaign, MootTableId table, const char *id, GError **error)
{
  const MootRow *row = moot_campaign_require (campaign, table, id, error);

  if (row != NULL && table == MOOT_TABLE_FORCE && ((const MootForce *) row)->gone)
    return moot_refuse (error, _ ("The force “%s” no longer exists"), moot_row_title (table, row));
  return row != NULL;
}

static gboolean
check_references (const MootCampaign *campaign, const MootParam *param, const MootCommand *command,
                  GError **error)
{
  g_auto (GStrv) ids = moot_command_get_list (command, param->name);

  for (int i = 0; ids[i] != NULL; i++)
    {
      if (!check_reference (campaign, param->table, ids[i], error))
        return FALSE;
      /* The same card can be drawn twice, but nothing else counts twice. */
      if (param->table != MOOT_TABLE_TOWN
          && moot_names_find ((const char *const *) ids, ids[i]) < i)
        return moot_bad_input (error, _ ("“%s” is given twice"), ids[i]);
    }
  return TRUE;
}

static gboolean
check_param (const MootAct *act, const MootParam *param, const MootCommand *command, GError **error)
{
  const char *value = moot_command_get (command, param->name);
  MootDuration duration = MOOT_DURATION_UNTIL_CANCELLED;
  int number = 0;

  if (param->required && moot_text_is_blank (value))
    return moot_bad_input (error, _ ("“%s” needs %s="), moot_command_verb (command), param->name);
  if (value == NULL)
    return TRUE;
  switch (param->type)
    {
    case MOOT_PARAM_INT:
      return moot_parse_int (value, param->min, param->max, param->name, &number, error);
    case MOOT_PARAM_FLAG:
      return moot_parse_flag (value, param->name, &number, error);
    case MOOT_PARAM_ENUM:
      return moot_names_parse (param->names, value, param->name, error) >= 0;
    case MOOT_PARAM_REF:
      return check_reference (act->campaign, param->table, value, error);
    case MOOT_PARAM_REFS:
      return check_references (act->campaign, param, command, error);
    case MOOT_PARAM_DURATION:
      return moot_duration_parse (value, &duration, &number, error);
    case MOOT_PARAM_STAND_TYPE:
      return moot_names_parse (act->stand_types, value, _ ("stand type"), error) >= 0;
    case MOOT_PARAM_RULE_SET:
      return moot_names_parse (act->rule_sets, value, _ ("battle game"), error) >= 0;
    default:
      return TRUE;
    }
}

gboolean
moot_verb_check (const MootVerb *verb, const MootAct *act, const MootCommand *command,
                 GError **error)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (8, NULL, TRUE);
  /* Any command may say that the computer sent it, which matters only to undo. */
  static const MootParam sender = MOOT_PARAM (FLAG, "computer", NULL, MOOT_OPTIONAL);

  g_ptr_array_add (keys, (gpointer) sender.name);
  for (const MootParam *param = verb->params; param->name != NULL; param++)
    g_ptr_array_add (keys, (gpointer) param->name);
  for (guint i = 0; !(verb->flags & MOOT_VERB_OPEN_KEYS) && i < moot_command_n_keys (command); i++)
    if (moot_names_parse ((const char *const *) keys->pdata, moot_command_key (command, i),
                          _ ("key"), error)
        < 0)
      return FALSE;
  for (const MootParam *param = verb->params; param->name != NULL; param++)
    if (!check_param (act, param, command, error))
      return FALSE;
  return check_param (act, &sender, command, error);
}

gboolean
moot_act_run (MootAct *act, const MootCommand *command, const MootVerb *more, GError **error)
{
  const MootVerb *verb = moot_verb_find (moot_command_verb (command), more, error);

  return verb != NULL && moot_verb_check (verb, act, command, error)
         && verb->run (act, command, error);
}

static void
name_references (const MootAct *act, MootEvent *event, const MootParam *param,
                 const MootCommand *command)
{
  g_auto (GStrv) ids = moot_command_get_list (command, param->name);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; ids[i] != NULL; i++)
    {
      const MootStand *stand = moot_find (MootStand, act->campaign, ids[i]);

      if (param->table == MOOT_TABLE_STAND)
        {
          if (stand != NULL)
            g_string_append_printf (names, names->len > 0 ? ",%s" : "%s", stand->type);
          continue;
        }
      /* A force that an earlier effect will raise has no name yet. */
      moot_command_set (event, param->name, "…");
      moot_act_name (act, event, param->name, param->table, ids[i]);
      g_string_append_printf (names, i > 0 ? ", %s" : "%s", moot_command_get (event, param->name));
    }
  moot_command_set (event, param->table == MOOT_TABLE_STAND ? "stand-types" : param->name,
                    names->str);
}

MootEvent *
moot_act_announce_command (MootAct *act, const MootCommand *command)
{
  const MootVerb *verb = moot_verb_find (moot_command_verb (command), NULL, NULL);
  MootEvent *event = moot_act_announce (act, moot_command_verb (command), NULL);

  for (const MootParam *param = verb != NULL ? verb->params : NULL; param && param->name; param++)
    {
      const char *value = moot_command_get (command, param->name);

      if (value == NULL
          || (param->type == MOOT_PARAM_FLAG
              && !moot_command_get_flag (command, param->name, FALSE)))
        continue;
      if (param->type == MOOT_PARAM_REF || param->type == MOOT_PARAM_REFS)
        name_references (act, event, param, command);
      else
        moot_command_set (event, param->name, value);
    }
  if (moot_command_get (event, "secret") != NULL)
    moot_command_set (event, MOOT_EVENT_ANNOUNCED, NULL);
  return event;
}

char *
moot_effect_command_describe (const MootCampaign *campaign, const MootCommand *command)
{
  g_autoptr (MootCampaign) draft = moot_campaign_copy (campaign);
  g_autoptr (MootEvents) events = moot_events_new ();
  MootAct act = { .campaign = draft, .events = events };
  char *words = moot_event_describe (moot_act_announce_command (&act, command), campaign);

  return words != NULL ? words : g_strdup (_ ("An unknown effect"));
}

char *
moot_effect_describe (const MootCampaign *campaign, const MootEffect *effect)
{
  g_autoptr (MootCommand) command = moot_command_parse (effect->command, NULL);

  return command != NULL ? moot_effect_command_describe (campaign, command)
                         : g_strdup (_ ("An unknown effect"));
}
