/* The XML tables of the battle games. Each is validated against the bundled "ID.xsd". */
#pragma once

#include "battle/battle.h"

/* The tables that a new campaign starts with, as UTF-8: the user's own warmoot/rules/ID.xml in
 * their data folder if there is one, or else the bundled ones. They are checked first.
 * Returns: (transfer full) (nullable) */
char *moot_rule_tables_read (const char *rule_set, GError **error);

/* Reads @xml, which an error calls @file. Returns: (transfer full) (nullable) */
MootRules *moot_rule_tables_parse (const char *rule_set, const char *xml, const char *file,
                                   GError **error);

/* The two together. Returns: (transfer full) (nullable) */
MootRules *moot_rule_tables_load (const char *rule_set, GError **error);

/* The same, but from the file at @path unless that is NULL.
 * @xml: (out) (optional) (transfer full): the tables as UTF-8
 * Returns: (transfer full) (nullable) */
MootRules *moot_rule_tables_open (const char *rule_set, const char *path, char **xml,
                                  GError **error);

/* The elements of @xml, or of the bundled tables if that is NULL, checked only against the schema.
 * Returns: (transfer full) (nullable) */
MootNode *moot_rule_tables_tree (const char *rule_set, const char *xml, const char *file,
                                 GError **error);
/* Whether @tree says just what the bundled tables say. */
gboolean moot_rule_tables_are_bundled (const char *rule_set, const MootNode *tree);
