#include "content/rule-tables.h"

#include <gio/gio.h>

#include "content/files.h"
#include "content/node-print.h"
#include "content/xml.h"
#include "rules/registry.h"

#define BUNDLED_FOLDER "/org/warmoot/Warmoot/rules/"

MootNode *
moot_rule_tables_tree (const char *rule_set, const char *xml, const char *file, GError **error)
{
  if (moot_rule_set_find (rule_set, error) == NULL)
    return NULL;

  g_autofree char *schema = g_strconcat (rule_set, ".xsd", NULL);
  g_autofree char *bundled = g_strconcat (BUNDLED_FOLDER, rule_set, ".xml", NULL);
  g_autoptr (GBytes) bytes = xml != NULL ? g_bytes_new_static (xml, strlen (xml))
                                         : g_resources_lookup_data (bundled, 0, error);

  return bytes != NULL ? moot_xml_parse (bytes, file, schema, error) : NULL;
}

gboolean
moot_rule_tables_are_bundled (const char *rule_set, const MootNode *tree)
{
  g_autoptr (MootNode) bundled = moot_rule_tables_tree (rule_set, NULL, rule_set, NULL);
  g_autofree char *usual = bundled != NULL ? moot_node_print (bundled) : NULL;
  g_autofree char *own = moot_node_print (tree);

  return g_strcmp0 (own, usual) == 0;
}

MootRules *
moot_rule_tables_parse (const char *rule_set, const char *xml, const char *file, GError **error)
{
  g_autoptr (MootNode) root = moot_rule_tables_tree (rule_set, xml, file, error);

  return root != NULL ? moot_rules_new (moot_rule_set_find (rule_set, NULL), root, error) : NULL;
}

MootRules *
moot_rule_tables_open (const char *rule_set, const char *path, char **xml, GError **error)
{
  if (moot_rule_set_find (rule_set, error) == NULL)
    return NULL;

  g_autofree char *found = NULL;
  g_autoptr (GBytes) bytes = path != NULL ? moot_data_read_path (path, error)
                                          : moot_data_read ("rules", rule_set, &found, error);

  if (bytes == NULL)
    return NULL;

  g_autofree char *file = g_filename_display_name (path != NULL ? path : found);
  g_autofree char *text = moot_xml_decode (bytes, file, error);
  MootRules *rules = text != NULL ? moot_rule_tables_parse (rule_set, text, file, error) : NULL;

  if (rules != NULL && xml != NULL)
    *xml = g_steal_pointer (&text);
  return rules;
}

char *
moot_rule_tables_read (const char *rule_set, GError **error)
{
  char *xml = NULL;
  G_GNUC_UNUSED g_autoptr (MootRules) rules = moot_rule_tables_open (rule_set, NULL, &xml, error);

  return xml;
}

MootRules *
moot_rule_tables_load (const char *rule_set, GError **error)
{
  return moot_rule_tables_open (rule_set, NULL, NULL, error);
}
