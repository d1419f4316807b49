#include "rules/registry.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "rules/ancient-warrior/ancient-warrior.h"
#include "rules/dark-ages/dark-ages.h"
#include "rules/order-cards/order-cards.h"
#include "rules/ritter/ritter.h"
#include "rules/samurai/samurai.h"
#include "rules/seven-years/seven-years.h"

static const MootRuleSet *const rule_sets[] = {
  &moot_ritter,
  &moot_ancient_warrior,
  &moot_dark_ages,
  &moot_seven_years,
  &moot_samurai,
  &moot_order_cards,
  NULL,
};

const MootRuleSet *const *
moot_rule_sets (void)
{
  return rule_sets;
}

const MootRuleSet *
moot_rule_set_find (const char *id, GError **error)
{
  const char *ids[G_N_ELEMENTS (rule_sets)] = { NULL };

  for (int i = 0; rule_sets[i] != NULL; i++)
    ids[i] = rule_sets[i]->id;

  const int index = moot_names_parse (ids, id, _ ("rule set"), error);

  return index >= 0 ? rule_sets[index] : NULL;
}
