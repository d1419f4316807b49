/* The order of play, and which orders it allows. */
#pragma once

#include "rules/seven-years/areas.h"

MootPrompt moot_syw_prompt (const MootBattle *battle);
gboolean moot_syw_check (const MootBattle *battle, const MootOrder *order, GError **error);
void moot_syw_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                     MootEvents *events);

/* Returns: (transfer full): the game just after @order itself, before play goes on. Its dice are
 * not the real ones. */
MootBattle *moot_syw_try (const MootSyw *game, const MootOrder *order);
