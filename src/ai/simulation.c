#include "ai/simulation.h"

typedef struct
{
  const MootSimulation *simulation;
  GMutex lock; /* over the two below */
  MootSimulationTotals *totals;
  GError *error;
} Run;

typedef enum
{
  STREAM_LAYOUT,
  STREAM_DICE,
  STREAM_PLAYERS,
} Stream;

static MootTeam
team_of (MootRole role, int game)
{
  return (role + game) % MOOT_N_TEAMS;
}

/* Returns: (transfer full) (nullable): the field as the battle left it */
static MootBattle *
fight (const MootRules *rules, const MootBriefing *briefing, const MootAi ais[MOOT_N_ROLES],
       guint64 seed, GCancellable *cancellable, GError **error)
{
  const guint64 players = moot_seed_mix (seed, STREAM_PLAYERS);
  g_auto (MootChance) chance = { .seed = moot_seed_mix (seed, STREAM_DICE) };
  MootBriefing laid_out = *briefing;

  laid_out.layout = moot_seed_mix (seed, STREAM_LAYOUT) | 1;

  g_autoptr (MootBattle) battle = moot_battle_new (rules, &laid_out, &chance, NULL, error);

  /* The attacker has seen the defender's array by the time that he draws up his own. */
  for (MootRole role = MOOT_DEFENDER; battle != NULL && role >= MOOT_ATTACKER; role--)
    {
      MootOrder order;

      if (moot_ai_deploy (ais[role], battle, role, players, cancellable, &order)
          && !moot_battle_play (battle, &order, &chance, NULL, error))
        return NULL;
    }
  for (guint64 move = 0; battle != NULL && !moot_battle_prompt (battle).over; move++)
    {
      const MootAi ai = ais[moot_battle_prompt (battle).role];
      const MootOrder order =
          moot_ai_choose (ai, battle, moot_seed_mix (players, move), cancellable);

      if (g_cancellable_set_error_if_cancelled (cancellable, error)
          || !moot_battle_play (battle, &order, &chance, NULL, error))
        return NULL;
    }
  return g_steal_pointer (&battle);
}

MootOutcome *
moot_simulate_one (const MootRules *rules, const MootBriefing *briefing,
                   const MootAi ais[MOOT_N_ROLES], guint64 seed, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (MootBattle) battle = fight (rules, briefing, ais, seed, cancellable, error);

  return battle != NULL ? moot_battle_outcome (battle) : NULL;
}

static MootBattle *
play_game (const MootSimulation *simulation, int game, GError **error)
{
  MootBriefing briefing = *simulation->briefing;
  MootAi ais[MOOT_N_ROLES];

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      briefing.armies[role] = simulation->briefing->armies[team_of (role, game)];
      ais[role] = simulation->players[team_of (role, game)];
    }
  return fight (simulation->rules, &briefing, ais, moot_seed_mix (simulation->seed, game), NULL,
                error);
}

static void
count_game (MootSimulationTotals *totals, const MootBattle *battle, int game)
{
  g_autoptr (MootOutcome) outcome = moot_battle_outcome (battle);

  /* A sum, so that the order in which games end makes no difference. */
  totals->signature += moot_seed_mix (moot_board_mark (&battle->board), game);
  totals->by_turns[MIN (outcome->turns, MOOT_MOST_TURNS_COUNTED)]++;
  if (outcome->winner == MOOT_NOBODY)
    totals->draws++;
  else
    totals->wins[team_of (outcome->winner, game)]++;
  totals->reached_limit += outcome->ending == MOOT_ENDING_TURN_LIMIT ? 1 : 0;
  totals->turns += outcome->turns;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (guint i = 0; i < outcome->stands[role]->len; i++)
      if (g_array_index (outcome->stands[role], MootStandOutcome, i).fate == MOOT_FATE_DESTROYED)
        totals->losses[team_of (role, game)]++;
}

/* Games are numbered from 1 in the pool, which takes no NULL task. */
static void
run_game (gpointer task, gpointer data)
{
  Run *run = data;
  const int game = GPOINTER_TO_INT (task) - 1;
  g_autoptr (GError) error = NULL;
  g_autoptr (MootBattle) battle = play_game (run->simulation, game, &error);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->lock);

  if (battle != NULL)
    count_game (run->totals, battle, game);
  else if (run->error == NULL)
    run->error = g_steal_pointer (&error);
}

gboolean
moot_simulate (const MootSimulation *simulation, MootSimulationTotals *totals, GError **error)
{
  Run run = { .simulation = simulation, .totals = totals };
  const int threads = simulation->threads > 0 ? simulation->threads : (int) g_get_num_processors ();
  GThreadPool *pool = g_thread_pool_new (run_game, &run, threads, FALSE, NULL);

  *totals = (MootSimulationTotals){ 0 };
  g_mutex_init (&run.lock);
  for (int game = 1; game <= simulation->games; game++)
    g_thread_pool_push (pool, GINT_TO_POINTER (game), NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
  g_mutex_clear (&run.lock);
  if (run.error == NULL)
    return TRUE;
  g_propagate_error (error, run.error);
  return FALSE;
}
