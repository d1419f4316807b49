#include "ai/greedy.h"

#define N_INTENTS (MOOT_INTENT_PROCEED + 1)

typedef struct
{
  const MootOrder *order; /* (nullable) */
  int score;
} Best;

/* How the side that must decide would stand after @order. @scratch is room for one state. */
static int
try_order (const MootBattle *battle, const MootOrder *order, guint64 seed, MootBattle *scratch)
{
  const MootRuleSet *set = battle->rules->set;
  g_auto (MootChance) chance = { .seed = seed };

  memcpy (scratch, battle, set->state_size);
  set->apply (scratch, order, &chance, NULL);
  return set->evaluate (scratch, set->prompt (battle).role);
}

/* The best candidate of one intent. The seed says where to start looking, which settles ties. */
static Best
find_best (const MootBattle *battle, const GArray *candidates, MootIntent intent, guint64 seed,
           MootBattle *scratch)
{
  Best best = { NULL, G_MININT };

  for (guint i = 0; i < candidates->len; i++)
    {
      const MootCandidate *candidate = &g_array_index (
          candidates, MootCandidate, (seed % candidates->len + i) % candidates->len);

      if (candidate->intent != intent)
        continue;

      const int score = try_order (battle, &candidate->order, seed, scratch);

      if (best.order == NULL || score > best.score)
        best = (Best){ &candidate->order, score };
    }
  return best;
}

/* It manoeuvres for as long as that helps, since in some games an attack ends movement. Then it
 * makes every attack that it can, the best first, and only then lets the game go on. */
static MootOrder
choose_greedily (const MootBattle *battle, const GArray *candidates, guint64 seed)
{
  const MootRuleSet *set = battle->rules->set;
  g_autoptr (MootBattle) scratch = g_malloc (set->state_size);
  const Best manoeuvre = find_best (battle, candidates, MOOT_INTENT_MANOEUVRE, seed, scratch);

  if (manoeuvre.order != NULL
      && manoeuvre.score > set->evaluate (battle, set->prompt (battle).role))
    return *manoeuvre.order;
  for (MootIntent intent = MOOT_INTENT_STRIKE; intent < N_INTENTS; intent++)
    {
      const Best best = find_best (battle, candidates, intent, seed, scratch);

      if (best.order != NULL)
        return *best.order;
    }
  return manoeuvre.order != NULL ? *manoeuvre.order : (MootOrder){ 0 };
}

MootOrder
moot_greedy_choose (const MootBattle *battle, guint64 seed, int *positions)
{
  g_autoptr (GArray) candidates = moot_battle_candidates (battle);

  g_return_val_if_fail (candidates->len > 0, (MootOrder){ 0 });
  if (candidates->len == 1)
    return g_array_index (candidates, MootCandidate, 0).order;
  *positions += (int) candidates->len;
  return choose_greedily (battle, candidates, seed);
}
