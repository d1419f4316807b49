#include "ai/player.h"

#include <glib/gi18n.h>

#include "ai/general.h"
#include "ai/greedy.h"

const char *const moot_ai_names[] = { "random", "greedy", "captain", "general", "marshal", NULL };

static MootBrief
brief_for (MootAi ai, guint64 seed, GCancellable *cancellable)
{
  static const MootEffort efforts[] = {
    [MOOT_AI_CAPTAIN] = { .breadth = 2, .percent = 20 },
    [MOOT_AI_GENERAL] = { .breadth = 6, .percent = 100 },
    [MOOT_AI_MARSHAL] = { .breadth = 20, .percent = 400 },
  };

  return (MootBrief){ efforts[MAX (ai, MOOT_AI_CAPTAIN)], moot_seed_mix (seed, ai), cancellable };
}

MootOrder
moot_ai_choose (MootAi ai, const MootBattle *battle, guint64 seed, GCancellable *cancellable)
{
  const guint64 mixed = moot_seed_mix (seed, ai);
  const MootBrief brief = brief_for (ai, seed, cancellable);
  int positions = 0;

  g_return_val_if_fail (!moot_battle_prompt (battle).over, (MootOrder){ 0 });
  if (ai >= MOOT_AI_CAPTAIN)
    return moot_general_choose (battle, &brief, NULL);
  if (ai == MOOT_AI_GREEDY)
    return moot_greedy_choose (battle, mixed, &positions);

  g_autoptr (GArray) candidates = moot_battle_candidates (battle);

  return g_array_index (candidates, MootCandidate, mixed % candidates->len).order;
}

/* To the nearest tenth. */
static double
average (int sum, int count)
{
  return (double) moot_divide (10 * (gint64) sum, count) / 10;
}

/* Returns: (transfer full) */
static char *
tell_outlook (const MootOutlook *outlook)
{
  if (outlook->playouts == 0)
    return g_strdup (_ ("There is nothing else worth doing."));
  if (outlook->wins == outlook->playouts)
    return g_strdup (_ ("It wins the battle every time that it is played out."));
  if (outlook->kills == 0 && outlook->losses == 0)
    return g_strdup (_ ("Played out, it loses nothing to the enemy’s reply."));
  /* Translators: each figure is an average number of stands, such as 1.5. */
  return g_strdup_printf (_ ("Played out, the enemy loses %g to your %g."),
                          average (outlook->kills, outlook->playouts),
                          average (outlook->losses, outlook->playouts));
}

MootAdvice *
moot_ai_advise (MootAi ai, const MootBattle *battle, guint64 seed, GCancellable *cancellable)
{
  const MootGeneralship *game = battle->rules->set->generalship;
  const MootBrief brief = brief_for (ai, seed, cancellable);
  g_autoptr (MootBattle) planned = moot_battle_copy (battle);
  MootOutlook outlook = { .planned = planned };
  MootAdvice *advice = g_new0 (MootAdvice, 1);

  advice->order = moot_general_choose (battle, &brief, &outlook);

  g_autofree char *purpose =
      game->purpose != NULL ? game->purpose (battle, &advice->order, planned) : NULL;
  g_autofree char *forecast = tell_outlook (&outlook);

  if (purpose == NULL)
    advice->reason = g_steal_pointer (&forecast);
  else if (outlook.playouts == 0)
    advice->reason = g_steal_pointer (&purpose);
  else
    advice->reason = g_strjoin (" ", purpose, forecast, NULL);
  return advice;
}

void
moot_advice_free (MootAdvice *advice)
{
  if (advice == NULL)
    return;
  g_free (advice->reason);
  g_free (advice);
}

gboolean
moot_ai_deploy (MootAi ai, const MootBattle *battle, MootRole role, guint64 seed,
                GCancellable *cancellable, MootOrder *order)
{
  const MootBrief brief = brief_for (ai, seed, cancellable);

  return ai >= MOOT_AI_CAPTAIN && moot_battle_prompt (battle).deploying
         && moot_general_deploy (battle, role, &brief, order);
}
