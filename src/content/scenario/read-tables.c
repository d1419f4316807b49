/* The campaign's own copies of its battle games' tables. */
#include <glib/gi18n.h>

#include "content/node-print.h"
#include "content/rule-tables.h"
#include "content/scenario/reader.h"
#include "rules/registry.h"

/* @rules, @xml: (transfer full) */
static void
keep (MootReader *reader, MootRules *rules, char *xml)
{
  moot_add (MootRuleTable, reader->campaign, rules->set->id)->xml = xml;
  if (g_str_equal (rules->set->id, MOOT_CAMPAIGN_RULES))
    reader->rules = rules;
  else
    moot_rules_free (rules);
}

/* @path: (nullable): NULL for the usual tables */
static gboolean
keep_tables (MootReader *reader, const char *rule_set, const char *path, GError **error)
{
  char *xml = NULL;
  MootRules *rules = moot_rule_tables_open (rule_set, path, &xml, error);

  if (rules != NULL)
    keep (reader, rules, xml);
  return rules != NULL;
}

static gboolean
keep_enclosed (MootReader *reader, const char *rule_set, const MootNode *tables, GError **error)
{
  g_autofree char *in_place = moot_node_print_in_place (tables);
  MootRules *rules = moot_rule_tables_parse (rule_set, in_place, tables->file, error);

  if (rules != NULL)
    keep (reader, rules, moot_node_print (tables));
  return rules != NULL;
}

static gboolean
read_house_rules (MootReader *reader, const MootNode *node, const char *folder, GError **error)
{
  const char *file = moot_command_get (node->element, "file");
  const char *rule_set = moot_command_get (node->element, "rules");

  if (rule_set == NULL)
    rule_set = moot_campaign_info (reader->campaign)->rules;
  if (moot_rule_set_find (rule_set, error) == NULL)
    return moot_node_blame (node, error);
  if (moot_find (MootRuleTable, reader->campaign, rule_set) != NULL)
    return moot_node_fail (node, error, _ ("The tables for “%s” are already named"), rule_set);
  if ((file != NULL) == (node->children->len > 0))
    return moot_node_fail (node, error, _ ("<tables> either names a file or holds the tables"));
  if (file == NULL)
    return keep_enclosed (reader, rule_set, node->children->pdata[0], error);

  g_autofree char *path =
      g_path_is_absolute (file) ? g_strdup (file) : g_build_filename (folder, file, NULL);

  return keep_tables (reader, rule_set, path, error) || moot_node_blame (node, error);
}

gboolean
moot_reader_read_tables (MootReader *reader, const MootNode *root, const char *path, GError **error)
{
  const char *const needed[] = { moot_campaign_info (reader->campaign)->rules,
                                 MOOT_CAMPAIGN_RULES };
  g_autofree char *folder = g_path_get_dirname (path);

  if (moot_rule_set_find (needed[0], error) == NULL)
    return moot_node_blame (root, error);
  if (!moot_reader_each (reader, root, "tables", read_house_rules, folder, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    if (moot_find (MootRuleTable, reader->campaign, needed[i]) == NULL
        && !keep_tables (reader, needed[i], NULL, error))
      return FALSE;
  return TRUE;
}
