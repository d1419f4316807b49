/* What else must change when a part of the map is merged or removed. Columns refer to it, and so do
 * the commands of effects and ready arguments, and the changes that an effect has recorded. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "campaign/changes.h"
#include "campaign/effect-words.h"
#include "campaign/map-steps.h"
#include "campaign/steps.h"

#define MOST_NAMES 4

gboolean
moot_campaign_has_begun (const MootCampaign *campaign)
{
  return moot_campaign_info (campaign)->turn > 1
         || moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT) > 0
         || moot_campaign_count (campaign, MOOT_TABLE_CLASH) > 0;
}

char *
moot_map_list_names (const GPtrArray *names)
{
  g_autoptr (GString) list = g_string_new (NULL);
  const guint shown = MIN (names->len, MOST_NAMES), more = names->len - shown;

  for (guint i = 0; i < shown; i++)
    g_string_append_printf (list, i > 0 ? ", %s" : "%s", (const char *) names->pdata[i]);
  if (more == 0)
    return g_strdup (list->str);
  /* Translators: the end of a list of names: “Opole, Legnica and 12 more” */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", more), list->str, more);
}

static const MootParam *
params_of (const MootCommand *command)
{
  static const MootParam none = { NULL };
  const MootVerb *verb =
      command != NULL ? moot_verb_find (moot_command_verb (command), NULL, NULL) : NULL;

  return verb != NULL ? verb->params : &none;
}

static const char *
heir_of (GHashTable *heirs, const char *id)
{
  return id != NULL ? g_hash_table_lookup (heirs, id) : NULL;
}

/* Returns: (transfer full) (nullable): @commands (nullable), one a line, or NULL if none changes */
static char *
redirect_commands (const char *commands, MootTableId table, GHashTable *heirs)
{
  g_auto (GStrv) lines = g_strsplit (commands != NULL ? commands : "", "\n", -1);
  gboolean changed = FALSE;

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autoptr (MootCommand) command = moot_command_parse (*line, NULL);

      for (const MootParam *param = params_of (command); param->name != NULL; param++)
        {
          const char *heir = heir_of (heirs, moot_command_get (command, param->name));

          if (param->type != MOOT_PARAM_REF || param->table != table || heir == NULL)
            continue;
          moot_command_set (command, param->name, heir);
          g_free (*line);
          *line = moot_command_print (command);
          changed = TRUE;
        }
    }
  return changed ? g_strjoinv ("\n", lines) : NULL;
}

static gboolean
refers_to (const MootColumn *column, MootTableId table)
{
  return column->type == MOOT_COLUMN_REF && column->table == table;
}

static gboolean
redirect_value (JsonObject *values, const MootColumn *column, GHashTable *heirs)
{
  JsonNode *value = values != NULL ? json_object_get_member (values, column->name) : NULL;
  const char *heir = value != NULL && JSON_NODE_HOLDS_VALUE (value)
                         ? heir_of (heirs, json_node_get_string (value))
                         : NULL;

  if (heir != NULL)
    json_object_set_string_member (values, column->name, heir);
  return heir != NULL;
}

/* Returns: (transfer full) (nullable): @recorded (nullable), or NULL if nothing in it changes */
static char *
redirect_changes (const char *recorded, MootTableId table, GHashTable *heirs)
{
  g_autoptr (MootChanges) changes = recorded != NULL ? moot_changes_parse (recorded, NULL) : NULL;
  gboolean changed = FALSE;

  for (guint i = 0; changes != NULL && i < changes->len; i++)
    {
      MootChange *change = changes->pdata[i];

      if (change->table == table && heir_of (heirs, change->id) != NULL)
        {
          moot_set_text (&change->id, heir_of (heirs, change->id));
          changed = TRUE;
        }
      for (const MootColumn *column = moot_table (change->table)->columns; column->name; column++)
        if (refers_to (column, table))
          {
            changed |= redirect_value (change->old, column, heirs);
            changed |= redirect_value (change->new, column, heirs);
          }
    }
  return changed ? moot_changes_print (changes) : NULL;
}

static void
redirect_column (MootCampaign *campaign, MootTableId table, const MootColumn *column,
                 GHashTable *heirs)
{
  for (guint i = 0; i < moot_campaign_count (campaign, table); i++)
    {
      const MootRow *row = moot_campaign_at (campaign, table, i);
      const char *heir = heir_of (heirs, G_STRUCT_MEMBER (char *, row, column->offset));

      if (heir != NULL)
        moot_row_set (moot_campaign_edit (campaign, table, row->id), column, heir, NULL);
    }
}

void
moot_map_redirect (MootCampaign *campaign, MootTableId table, GHashTable *heirs)
{
  for (MootTableId other = 0; other < MOOT_N_TABLES; other++)
    for (const MootColumn *column = moot_table (other)->columns; column->name != NULL; column++)
      if (refers_to (column, table))
        redirect_column (campaign, other, column, heirs);
  MOOT_FOR_EACH (MootEffect, effect, campaign)
    {
      g_autofree char *command = redirect_commands (effect->command, table, heirs);
      g_autofree char *changes = redirect_changes (effect->changes, table, heirs);

      if (command != NULL)
        moot_set_text (&moot_edit (MootEffect, campaign, effect->row.id)->command, command);
      if (changes != NULL)
        moot_set_text (&moot_edit (MootEffect, campaign, effect->row.id)->changes, changes);
    }
  MOOT_FOR_EACH (MootTemplate, ready, campaign)
    {
      g_autofree char *effects = redirect_commands (ready->effects, table, heirs);

      if (effects != NULL)
        moot_set_text (&moot_edit (MootTemplate, campaign, ready->row.id)->effects, effects);
    }
}

static gboolean
is_lost (const MootAct *act, const MootCampaign *before, MootTableId table, const char *id)
{
  return moot_campaign_find (before, table, id) != NULL
         && moot_campaign_find (act->campaign, table, id) == NULL;
}

static gboolean
names_the_lost (const MootAct *act, const MootCampaign *before, const char *commands)
{
  g_auto (GStrv) lines = g_strsplit (commands != NULL ? commands : "", "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autoptr (MootCommand) command = moot_command_parse (*line, NULL);

      for (const MootParam *param = params_of (command); param->name != NULL; param++)
        if (param->type == MOOT_PARAM_REF
            && is_lost (act, before, param->table, moot_command_get (command, param->name)))
          return TRUE;
    }
  return FALSE;
}

/* Left waiting, an effect could strike whatever is next given the same id. */
static void
drop_commands (MootAct *act, const MootCampaign *before)
{
  MOOT_FOR_EACH (MootEffect, effect, act->campaign)
    if (effect->state == MOOT_EFFECT_WAITING && names_the_lost (act, before, effect->command))
      {
        g_autofree char *words = moot_effect_describe (before, effect);

        moot_edit (MootEffect, act->campaign, effect->row.id)->state = MOOT_EFFECT_FAILED;
        moot_act_warn (act, _ ("A waiting effect can no longer happen: %s"), words);
      }
  MOOT_FOR_EACH (MootTemplate, ready, act->campaign)
    if (names_the_lost (act, before, ready->effects))
      moot_campaign_drop (act->campaign, MOOT_TABLE_TEMPLATE, ready->row.id);
}

char *
moot_map_list_lost (const MootAct *act, const MootCampaign *before, MootTableId table, guint *count)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < moot_campaign_count (before, table); i++)
    {
      const MootRow *row = moot_campaign_at (before, table, i);
      const MootTerm *term = moot_row_term (table, row);

      if (is_lost (act, before, table, row->id) && (term == NULL || !term->ended))
        g_ptr_array_add (names, (gpointer) moot_row_title (table, row));
    }
  *count = names->len;
  return moot_map_list_names (names);
}

void
moot_map_warn_of_towns (MootAct *act, const MootCampaign *before)
{
  guint count = 0;
  g_autofree char *names = moot_map_list_lost (act, before, MOOT_TABLE_TOWN, &count);

  if (count > 0)
    moot_act_warn (
        act, ngettext ("This town is removed too: %s", "These towns are removed too: %s", count),
        names);
}

static void
warn_of_lost_rows (MootAct *act, const MootCampaign *before)
{
  guint n_statuses = 0, n_ready = 0;
  g_autofree char *statuses = moot_map_list_lost (act, before, MOOT_TABLE_STATUS, &n_statuses);
  g_autofree char *ready = moot_map_list_lost (act, before, MOOT_TABLE_TEMPLATE, &n_ready);
  const guint draws = moot_campaign_count (before, MOOT_TABLE_CARD_DRAW)
                      - moot_campaign_count (act->campaign, MOOT_TABLE_CARD_DRAW);

  if (n_statuses > 0)
    moot_act_warn (act,
                   ngettext ("This status is removed too: %s", "These statuses are removed too: %s",
                             n_statuses),
                   statuses);
  if (n_ready > 0)
    moot_act_warn (act,
                   ngettext ("This ready argument is removed too: %s",
                             "These ready arguments are removed too: %s", n_ready),
                   ready);
  if (draws > 0)
    moot_act_warn (act,
                   ngettext ("%u objective card is to be drawn again",
                             "%u objective cards are to be drawn again", draws),
                   draws);
}

void
moot_map_settle_losses (MootAct *act, const MootCampaign *before)
{
  drop_commands (act, before);
  warn_of_lost_rows (act, before);
  MOOT_FOR_EACH (MootGoal, goal, before)
    if (is_lost (act, before, MOOT_TABLE_TOWN, goal->town))
      moot_act_warn (act, _ ("The goal “%s” has lost its town, so the GM must judge it"),
                     goal->text);
  MOOT_FOR_EACH (MootForce, old, before)
    {
      const MootForce *force = moot_find (MootForce, act->campaign, old->row.id);

      if (force == NULL || force->destination != NULL
          || !is_lost (act, before, MOOT_TABLE_AREA, old->destination))
        continue;
      moot_force_halt (act, force->row.id);
      moot_act_warn (act, _ ("%s: the march on %s is called off"), old->name,
                     moot_campaign_title (before, MOOT_TABLE_AREA, old->destination));
    }
}
