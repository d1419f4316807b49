#include "game/house-rules.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "content/node-print.h"
#include "content/rule-tables.h"
#include "game/game-private.h"
#include "rules/registry.h"

#define FILE_NAME "house-rule"

MootNode *
moot_house_rules_read (const MootCampaign *campaign, GError **error)
{
  const MootRuleTable *own = moot_find (MootRuleTable, campaign, MOOT_CAMPAIGN_RULES);

  return moot_rule_tables_tree (MOOT_CAMPAIGN_RULES, own != NULL ? own->xml : NULL, FILE_NAME,
                                error);
}

GPtrArray *
moot_house_rules_rows (const MootNode *root)
{
  return moot_node_child (root, "table")->children;
}

gboolean
moot_house_rules_are_open (const MootCampaign *campaign, GError **error)
{
  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->moves > 0 && g_str_equal (clash->rules, MOOT_CAMPAIGN_RULES))
      return moot_refuse (error,
                          _ ("A battle has been fought by this table, so it can no longer change"));
  return TRUE;
}

static void
set_terms (MootNode *row, const MootCommand *command)
{
  static const char *const keys[] = { "attacker", "attacker-class", "defender",   "defender-class",
                                      "when",     "overlaps",       "supporting", "result" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *value = g_strdup (moot_command_get (command, keys[i]));

      if (value != NULL)
        moot_command_set (row->element, keys[i],
                          moot_text_is_blank (value) ? NULL : g_strdelimit (value, ",", ' '));
    }
  if (moot_command_get (command, "off") != NULL)
    moot_command_set (row->element, "off",
                      moot_command_get_flag (command, "off", FALSE) ? "true" : NULL);
  if (moot_command_get (command, "text") != NULL)
    moot_set_text (&row->text, moot_command_get (command, "text"));
}

static gboolean
change_row (GPtrArray *rows, const MootCommand *command, MootEvent *event, GError **error)
{
  const int number = moot_command_get_int (command, "row", 0);
  const int to = moot_command_get_int (command, "to", MAX (number, 1));
  const gboolean removes = moot_command_get_flag (command, "remove", FALSE);
  const int last = (int) rows->len + (number == 0);

  if (MAX (number, to) > last)
    return moot_bad_input (error, _ ("The table has no row %d"), MAX (number, to));
  if (removes && number == 0)
    return moot_bad_input (error, _ ("Say which row to remove"));
  if (number == last ? to != last || removes : to == last)
    return moot_refuse (error, _ ("The last row stays last, so that every fight has a result"));

  g_autoptr (MootNode) row =
      number > 0 ? g_ptr_array_steal_index (rows, number - 1) : moot_node_new ("row", NULL, 0);

  set_terms (row, command);
  moot_command_set (event, "words", _ (row->text));
  moot_command_set (event, "off", moot_command_get (row->element, "off"));
  moot_command_set (event, "remove", removes ? "yes" : NULL);
  moot_command_set_int (event, "row", to);
  if (!removes)
    g_ptr_array_insert (rows, to - 1, g_steal_pointer (&row));
  return TRUE;
}

/* Stands may be of the campaign's own types, so only the rows go back. */
static gboolean
restore_rows (GPtrArray *rows, MootEvent *event, GError **error)
{
  g_autoptr (MootNode) usual = moot_rule_tables_tree (MOOT_CAMPAIGN_RULES, NULL, FILE_NAME, error);

  if (usual == NULL)
    return FALSE;
  g_ptr_array_set_size (rows, 0);
  while (moot_house_rules_rows (usual)->len > 0)
    g_ptr_array_add (rows, g_ptr_array_steal_index (moot_house_rules_rows (usual), 0));
  moot_command_set_flag (event, "usual", TRUE);
  return TRUE;
}

/* The reader's complaint, without its place in a file that nobody sees. */
static gboolean
check_tables (const char *xml, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (MootRules) rules =
      moot_rule_tables_parse (MOOT_CAMPAIGN_RULES, xml, FILE_NAME, &fault);
  const char *cause = rules == NULL ? strstr (fault->message, ": ") : NULL;

  return rules != NULL || moot_bad_input (error, "%s", cause != NULL ? cause + 2 : fault->message);
}

gboolean
moot_house_rule_run (MootAct *act, const MootCommand *command, GError **error)
{
  g_autoptr (MootNode) root = moot_house_rules_read (act->campaign, error);

  if (root == NULL || !moot_house_rules_are_open (act->campaign, error))
    return FALSE;

  MootEvent *event = moot_act_announce (act, "house-rule", NULL);

  if (moot_command_get_flag (command, "usual", FALSE)
          ? !restore_rows (moot_house_rules_rows (root), event, error)
          : !change_row (moot_house_rules_rows (root), command, event, error))
    return FALSE;

  g_autofree char *xml = moot_node_print (root);
  MootRuleTable *own = moot_edit (MootRuleTable, act->campaign, MOOT_CAMPAIGN_RULES);

  if (own == NULL)
    own = moot_add (MootRuleTable, act->campaign, MOOT_CAMPAIGN_RULES);
  moot_set_text (&own->xml, xml);
  return check_tables (xml, error);
}
