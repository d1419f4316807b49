#include "content/rule-tables.h"

#include "content/files.h"
#include "content/xml.h"
#include "rules/registry.h"

MootRules *
moot_rule_tables_parse (const char *rule_set, const char *xml, const char *file, GError **error)
{
  const MootRuleSet *set = moot_rule_set_find (rule_set, error);

  if (set == NULL)
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, strlen (xml));
  g_autofree char *schema = g_strconcat (set->id, ".xsd", NULL);
  g_autoptr (MootNode) root = moot_xml_parse (bytes, file, schema, error);

  return root != NULL ? moot_rules_new (set, root, error) : NULL;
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
