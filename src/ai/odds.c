#include "ai/odds.h"

/* One seed's battles: as things stand, and with each open number one higher. */
typedef struct
{
  int game;
  MootOddsStage stage;
  gboolean open[MOOT_N_ROLES][MOOT_N_RATINGS];
  MootOddsResult plain;
  gboolean won[MOOT_N_ROLES][MOOT_N_RATINGS]; /* by the side that had the point */
} Round;

/* Its owner holds one reference, and each worker another. */
struct MootOdds
{
  MootRules *rules;
  MootBriefing *briefing;
  MootOddsPlan plan;
  GThreadPool *pool;

  GMutex lock; /* over all below */
  GCond stopped;
  MootOddsFigures figures;
  MootOddsStage last;
  GError *error;
  int workers;
  int dealt, counted;        /* this stage's rounds */
  GHashTable *early;         /* game -> Round: those that ended before their turn to be counted */
  GCancellable *cancellable; /* of the rounds that are being played */
};

static void
clear (gpointer data)
{
  MootOdds *odds = data;

  moot_rules_free (odds->rules);
  moot_briefing_free (odds->briefing);
  g_mutex_clear (&odds->lock);
  g_cond_clear (&odds->stopped);
  g_clear_error (&odds->error);
  g_hash_table_unref (odds->early);
  g_object_unref (odds->cancellable);
}

static void
abandon_rounds (MootOdds *odds)
{
  g_cancellable_cancel (odds->cancellable);
  g_object_unref (odds->cancellable);
  odds->cancellable = g_cancellable_new ();
  g_hash_table_remove_all (odds->early);
  odds->dealt = odds->counted;
}

static void
stop (MootOdds *odds)
{
  abandon_rounds (odds);
  odds->figures.running = FALSE;
  g_cond_broadcast (&odds->stopped);
}

static gboolean
is_stage_complete (const MootOddsFigures *figures)
{
  if (figures->stage == MOOT_ODDS_FIRST)
    return figures->greedy.tally.games >= figures->plan.games;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      if (figures->open[role][rating])
        return FALSE;
  return TRUE;
}

/* A player that makes nothing of a number on one side is not to be trusted with it on the other. */
static gboolean
sees_worth (const MootOddsFindings *findings, MootRating rating)
{
  return moot_odds_pairs_show_gain (&findings->worth[MOOT_ATTACKER][rating])
         && moot_odds_pairs_show_gain (&findings->worth[MOOT_DEFENDER][rating]);
}

static void
begin_next_stage (MootOdds *odds)
{
  MootOddsFigures *figures = &odds->figures;

  figures->stage++;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      figures->open[role][rating] =
          figures->stage != MOOT_ODDS_DONE && !sees_worth (&figures->greedy, rating);
  odds->counted = 0;
  abandon_rounds (odds);
}

/* A round may hold a number that was settled while it was being played, which is left out. */
static void
count_round (MootOddsFigures *figures, const Round *round)
{
  MootOddsFindings *findings =
      round->stage == MOOT_ODDS_REFINED ? &figures->captain : &figures->greedy;

  /* The second stage goes over the battles of the first. */
  if (round->game == findings->tally.games)
    moot_odds_tally_add (&findings->tally, &round->plain);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      if (figures->open[role][rating])
        {
          MootOddsPairs *pairs = &findings->worth[role][rating];

          moot_odds_pairs_add (pairs, round->plain.winner == role, round->won[role][rating]);
          figures->open[role][rating] = pairs->games < figures->plan.games
                                        || moot_odds_pairs_margin (pairs) > figures->plan.margin;
        }
}

static void
hand_in (MootOdds *odds, const Round *played)
{
  const Round *round;

  g_hash_table_insert (odds->early, GINT_TO_POINTER (played->game),
                       g_memdup2 (played, sizeof *played));
  while ((round = g_hash_table_lookup (odds->early, GINT_TO_POINTER (odds->counted))) != NULL)
    {
      count_round (&odds->figures, round);
      g_hash_table_remove (odds->early, GINT_TO_POINTER (odds->counted));
      odds->counted++;
      while (odds->figures.stage != MOOT_ODDS_DONE && is_stage_complete (&odds->figures))
        begin_next_stage (odds);
    }
  if (odds->figures.stage > odds->last)
    stop (odds);
}

static gboolean
play_round (const MootOdds *odds, Round *round, GCancellable *cancellable, GError **error)
{
  const MootAi ai = round->stage == MOOT_ODDS_REFINED ? MOOT_AI_CAPTAIN : MOOT_AI_GREEDY;

  if (!moot_odds_play (odds->rules, odds->briefing, ai, odds->plan.seed, round->game, cancellable,
                       &round->plain, error))
    return FALSE;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      if (round->open[role][rating])
        {
          MootBriefing changed = *odds->briefing;
          MootOddsResult result;

          changed.armies[role].ratings[rating]++;
          if (!moot_odds_play (odds->rules, &changed, ai, odds->plan.seed, round->game, cancellable,
                               &result, error))
            return FALSE;
          round->won[role][rating] = result.winner == role;
        }
  return TRUE;
}

/* Called with the lock, which it lets go while it plays. */
static void
take_round (MootOdds *odds)
{
  g_autoptr (GCancellable) cancellable = g_object_ref (odds->cancellable);
  g_autoptr (GError) error = NULL;
  Round round = { .game = odds->dealt++, .stage = odds->figures.stage };

  memcpy (round.open, odds->figures.open, sizeof round.open);
  g_mutex_unlock (&odds->lock);

  const gboolean played = play_round (odds, &round, cancellable, &error);

  g_mutex_lock (&odds->lock);
  if (g_cancellable_is_cancelled (cancellable))
    return;
  if (played)
    hand_in (odds, &round);
  else
    {
      odds->error = g_steal_pointer (&error);
      stop (odds);
    }
}

static void
work (gpointer task, gpointer data)
{
  MootOdds *odds = task;

  g_mutex_lock (&odds->lock);
  while (odds->figures.running)
    take_round (odds);
  odds->workers--;
  g_mutex_unlock (&odds->lock);
  g_atomic_rc_box_release_full (odds, clear);
}

MootOdds *
moot_odds_new (MootRules *rules, const MootBriefing *briefing, const MootOddsPlan *plan)
{
  g_return_val_if_fail (plan->games > 0 && plan->margin > 0, NULL);

  MootOdds *odds = g_atomic_rc_box_new0 (MootOdds);

  odds->rules = rules;
  odds->briefing = g_memdup2 (briefing, sizeof *briefing);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    odds->briefing->armies[role].stands = g_array_copy (briefing->armies[role].stands);
  odds->plan = *plan;
  if (plan->threads <= 0)
    odds->plan.threads = (int) g_get_num_processors ();
  odds->pool = g_thread_pool_new (work, NULL, odds->plan.threads, FALSE, NULL);
  g_mutex_init (&odds->lock);
  g_cond_init (&odds->stopped);
  odds->figures.plan = *plan;
  odds->early = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  odds->cancellable = g_cancellable_new ();
  return odds;
}

void
moot_odds_free (MootOdds *odds)
{
  if (odds == NULL)
    return;
  moot_odds_pause (odds);
  g_thread_pool_free (odds->pool, FALSE, FALSE);
  g_atomic_rc_box_release_full (odds, clear);
}

void
moot_odds_run (MootOdds *odds, MootOddsStage last)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&odds->lock);

  odds->last = MIN (last, MOOT_ODDS_REFINED);
  if (odds->error != NULL || odds->figures.stage > odds->last)
    {
      stop (odds);
      return;
    }
  odds->figures.running = TRUE;
  for (; odds->workers < odds->plan.threads; odds->workers++)
    g_thread_pool_push (odds->pool, g_atomic_rc_box_acquire (odds), NULL);
}

void
moot_odds_pause (MootOdds *odds)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&odds->lock);

  stop (odds);
}

gboolean
moot_odds_wait (MootOdds *odds, gint64 microseconds)
{
  const gint64 end = g_get_monotonic_time () + microseconds;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&odds->lock);

  while (odds->figures.running)
    if (!g_cond_wait_until (&odds->stopped, &odds->lock, end))
      break;
  return !odds->figures.running;
}

gboolean
moot_odds_read (MootOdds *odds, MootOddsFigures *figures, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&odds->lock);

  *figures = odds->figures;
  if (odds->error != NULL)
    g_propagate_error (error, g_error_copy (odds->error));
  return odds->error == NULL;
}

MootOddsWorth
moot_odds_worth (const MootOddsFigures *figures, MootRole role, MootRating rating)
{
  if (figures->captain.worth[role][rating].games >= figures->plan.games)
    return (MootOddsWorth){ figures->captain.worth[role][rating], MOOT_AI_CAPTAIN };
  return (MootOddsWorth){ figures->greedy.worth[role][rating], MOOT_AI_GREEDY };
}

/* A margin shrinks with the square root of the number of battles. */
double
moot_odds_progress (const MootOddsFigures *figures)
{
  const MootOddsFindings *findings =
      figures->stage == MOOT_ODDS_REFINED ? &figures->captain : &figures->greedy;
  double least = 1;

  if (figures->stage == MOOT_ODDS_FIRST)
    return (double) findings->tally.games / figures->plan.games;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      if (figures->open[role][rating])
        {
          const MootOddsPairs *pairs = &findings->worth[role][rating];
          const double closeness = figures->plan.margin / moot_odds_pairs_margin (pairs);

          least = MIN (least, closeness * closeness);
          least = MIN (least, (double) pairs->games / figures->plan.games);
        }
  return least;
}
