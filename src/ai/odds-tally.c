#include "ai/odds-tally.h"

#include <math.h>

#include "ai/simulation.h"

/* 95% of a normal distribution lies within this many standard deviations of its mean. */
#define Z 1.96

gboolean
moot_odds_play (const MootRules *rules, const MootBriefing *briefing, MootAi ai, guint64 seed,
                int game, GCancellable *cancellable, MootOddsResult *result, GError **error)
{
  const MootAi ais[MOOT_N_ROLES] = { ai, ai };
  g_autoptr (MootOutcome) outcome =
      moot_simulate_one (rules, briefing, ais, moot_seed_mix (seed, game), cancellable, error);

  if (outcome == NULL)
    return FALSE;
  *result = (MootOddsResult){ .winner = outcome->winner };
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (guint i = 0; i < outcome->stands[role]->len; i++)
      if (g_array_index (outcome->stands[role], MootStandOutcome, i).fate == MOOT_FATE_DESTROYED)
        result->losses[role]++;
  return TRUE;
}

gboolean
moot_odds_estimate (const MootRules *rules, const MootBriefing *briefing, int games, guint64 seed,
                    MootOddsTally *tally, GError **error)
{
  *tally = (MootOddsTally){ 0 };
  for (int game = 0; game < games; game++)
    {
      MootOddsResult result;

      if (!moot_odds_play (rules, briefing, MOOT_AI_GREEDY, seed, game, NULL, &result, error))
        return FALSE;
      moot_odds_tally_add (tally, &result);
    }
  return TRUE;
}

void
moot_odds_tally_add (MootOddsTally *tally, const MootOddsResult *result)
{
  tally->games++;
  if (result->winner == MOOT_NOBODY)
    tally->draws++;
  else
    tally->wins[result->winner]++;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    tally->losses[role] += result->losses[role];
}

static int
count_of (const MootOddsTally *tally, MootRole winner)
{
  return winner == MOOT_NOBODY ? tally->draws : tally->wins[winner];
}

double
moot_odds_tally_chance (const MootOddsTally *tally, MootRole winner)
{
  return 100.0 * count_of (tally, winner) / MAX (tally->games, 1);
}

/* Each is rounded down, and the points left over go to the largest remainders. */
int
moot_odds_tally_percent (const MootOddsTally *tally, MootRole winner)
{
  const int games = MAX (tally->games, 1);
  const int own = 100 * count_of (tally, winner);
  int left_over = 0, ahead = 0;

  for (MootRole other = MOOT_NOBODY; other < MOOT_N_ROLES; other++)
    {
      const int remainder = 100 * count_of (tally, other) % games;

      left_over += remainder;
      ahead += remainder > own % games || (remainder == own % games && other < winner) ? 1 : 0;
    }
  return own / games + (ahead < left_over / games ? 1 : 0);
}

double
moot_odds_tally_margin (const MootOddsTally *tally, MootRole winner)
{
  const double share = moot_odds_tally_chance (tally, winner) / 100;
  const double half_width = Z * sqrt (tally->games * share * (1 - share) + Z * Z / 4);
  const double off_centre = Z * Z * fabs (0.5 - share);

  return 100 * (half_width + off_centre) / (tally->games + Z * Z);
}

double
moot_odds_tally_losses (const MootOddsTally *tally, MootRole role)
{
  return (double) tally->losses[role] / MAX (tally->games, 1);
}

void
moot_odds_pairs_add (MootOddsPairs *pairs, gboolean won_without, gboolean won_with)
{
  pairs->games++;
  pairs->gained += won_with && !won_without ? 1 : 0;
  pairs->lost += won_without && !won_with ? 1 : 0;
}

double
moot_odds_pairs_gain (const MootOddsPairs *pairs)
{
  return 100.0 * (pairs->gained - pairs->lost) / MAX (pairs->games, 1);
}

/* One imagined pair each way keeps the margin honest when few real ones differ. */
double
moot_odds_pairs_margin (const MootOddsPairs *pairs)
{
  const double games = pairs->games + 2;
  const double gained = (pairs->gained + 1) / games;
  const double lost = (pairs->lost + 1) / games;

  return 100 * Z * sqrt ((gained + lost - (gained - lost) * (gained - lost)) / games);
}

gboolean
moot_odds_pairs_show_gain (const MootOddsPairs *pairs)
{
  return moot_odds_pairs_gain (pairs) > moot_odds_pairs_margin (pairs);
}
