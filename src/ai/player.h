/* Computer players. They work through the rule-set interface alone, so they play every game. Their
 * orders depend only on their arguments, and every @seed must be unrelated to the battle's dice. */
#pragma once

#include <gio/gio.h>

#include "battle/battle.h"

typedef enum
{
  MOOT_AI_RANDOM,  /* any candidate; never concedes or marches off */
  MOOT_AI_GREEDY,  /* takes any kill, and otherwise closes */
  MOOT_AI_CAPTAIN, /* the three levels of the general, who searches */
  MOOT_AI_GENERAL,
  MOOT_AI_MARSHAL,
} MootAi;

extern const char *const moot_ai_names[];

typedef struct
{
  MootOrder order;
  char *reason;
} MootAdvice;

/* The order that @ai gives for whichever side must decide in @battle, which must not be over. Once
 * @cancellable (nullable) is cancelled it hurries, and its order is legal but not to be kept. */
MootOrder moot_ai_choose (MootAi ai, const MootBattle *battle, guint64 seed,
                          GCancellable *cancellable);

/* The same order from one of the general's levels, with its reason. Returns: (transfer full) */
MootAdvice *moot_ai_advise (MootAi ai, const MootBattle *battle, guint64 seed,
                            GCancellable *cancellable);
void moot_advice_free (MootAdvice *advice);

/* How @ai would redeploy the army of @role before the battle begins; ask once for each army.
 * Returns: FALSE if it leaves the army as it stands */
gboolean moot_ai_deploy (MootAi ai, const MootBattle *battle, MootRole role, guint64 seed,
                         GCancellable *cancellable, MootOrder *order);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootAdvice, moot_advice_free)
