/* The battle games that this program can play. */
#pragma once

#include "battle/rule-set.h"

/* The game whose stand types and three numbers every campaign uses. */
#define MOOT_CAMPAIGN_RULES "ritter"

/* Returns: (transfer none): all of them, NULL-terminated */
const MootRuleSet *const *moot_rule_sets (void);

/* Returns: (transfer none) (nullable): NULL and an error that offers the nearest id */
const MootRuleSet *moot_rule_set_find (const char *id, GError **error);
