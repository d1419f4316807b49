/* Which orders Ritter allows, and when. */
#pragma once

#include "rules/ritter/state.h"

MootPrompt moot_ritter_prompt (const MootBattle *battle);

/* Whether an order of @kind belongs to this moment of the battle. */
gboolean moot_ritter_check_moment (const MootRitter *game, MootRitterOrderKind kind,
                                   GError **error);
gboolean moot_ritter_check (const MootBattle *battle, const MootOrder *order, GError **error);

static inline gboolean
moot_ritter_allows (const MootRitter *game, const MootOrder *order)
{
  return moot_ritter_check (&game->battle, order, NULL);
}
