#include <math.h>

#include "../support/armies.h"
#include "../support/home.h"
#include "ai/odds.h"
#include "rules/registry.h"

/* A game of one d100, whose true odds are known: 45 to win, 10 to draw and 45 to lose. */
typedef struct
{
  MootBattle battle;
  MootRole winner;
} Toss;

static const int toss_worth[MOOT_N_ROLES][MOOT_N_RATINGS] = { { 20, 25, 20 }, { 0, 25, 20 } };

/* Another killing attack has another die read, so those pairs have nothing in common. */
static gboolean
toss_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
            MootEvents *events, GError **error)
{
  int roll = moot_chance_roll (chance, 100, "the battle");

  if (briefing->armies[MOOT_ATTACKER].ratings[MOOT_RATING_ATTACKS]
      != briefing->armies[MOOT_DEFENDER].ratings[MOOT_RATING_ATTACKS])
    roll = moot_chance_roll (chance, 100, "the other battle");
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      roll += (briefing->armies[role].ratings[rating] - moot_rating_usual (rating))
              * toss_worth[role][rating] * (role == MOOT_ATTACKER ? -1 : 1);
  ((Toss *) battle)->winner = roll > 55 ? MOOT_DEFENDER : MOOT_NOBODY;
  if (roll <= 45)
    ((Toss *) battle)->winner = MOOT_ATTACKER;
  return TRUE;
}

static MootPrompt
toss_prompt (const MootBattle *battle)
{
  return (MootPrompt){ .over = TRUE };
}

/* The loser loses a stand. */
static void
toss_outcome (const MootBattle *battle, MootOutcome *outcome)
{
  const MootStandOutcome lost = { MOOT_FATE_DESTROYED };

  outcome->winner = ((const Toss *) battle)->winner;
  if (outcome->winner != MOOT_NOBODY)
    g_array_append_val (outcome->stands[moot_role_enemy (outcome->winner)], lost);
}

static gboolean
toss_load (MootRules *rules, const MootNode *root, GError **error)
{
  return TRUE;
}

static MootBriefing *
briefing_new (int stands)
{
  MootBriefing *briefing = moot_briefing_new ();

  test_army_add (&briefing->armies[MOOT_ATTACKER], stands, "knight");
  test_army_add (&briefing->armies[MOOT_DEFENDER], stands, "spear");
  return briefing;
}

static MootOdds *
toss_odds_new (MootOddsPlan plan)
{
  static const MootRuleSet toss = { .id = "toss",
                                    .name = "Toss",
                                    .most_stands = 1,
                                    .state_size = sizeof (Toss),
                                    .load = toss_load,
                                    .setup = toss_setup,
                                    .prompt = toss_prompt,
                                    .outcome = toss_outcome };
  g_autoptr (MootBriefing) briefing = briefing_new (1);

  return moot_odds_new (moot_rules_new (&toss, NULL, NULL), briefing, &plan);
}

static MootOddsFigures
read_figures (MootOdds *odds)
{
  MootOddsFigures figures;

  g_assert_true (moot_odds_read (odds, &figures, NULL));
  return figures;
}

static MootOddsFigures
finish (MootOdds *odds, MootOddsStage last)
{
  moot_odds_run (odds, last);
  g_assert_true (moot_odds_wait (odds, G_TIME_SPAN_HOUR));
  return read_figures (odds);
}

static void
assert_same_findings (const MootOddsFigures *a, const MootOddsFigures *b)
{
  g_assert_cmpmem (&a->greedy, sizeof a->greedy, &b->greedy, sizeof b->greedy);
  g_assert_cmpmem (&a->captain, sizeof a->captain, &b->captain, sizeof b->captain);
}

/* The chance of exactly @k in @n tries. */
static double
binomial (int n, int k, double p)
{
  return exp (lgamma (n + 1) - lgamma (k + 1) - lgamma (n - k + 1) + k * log (p)
              + (n - k) * log (1 - p));
}

static void
test_a_chance_lies_within_its_margin_19_times_in_20 (void)
{
  for (int truth = 1; truth < 100; truth++)
    {
      double covered = 0;

      for (int wins = 0; wins <= 200; wins++)
        {
          const MootOddsTally tally = { .games = 200, .wins = { wins, 200 - wins } };

          if (fabs (moot_odds_tally_chance (&tally, MOOT_ATTACKER) - truth)
              <= moot_odds_tally_margin (&tally, MOOT_ATTACKER))
            covered += binomial (200, wins, truth / 100.0);
        }
      g_assert_cmpfloat (covered, >, 0.935);
      if (truth >= 20 && truth <= 80)
        g_assert_cmpfloat (covered, <, 0.98);
    }
}

static void
test_a_gain_lies_within_its_margin_19_times_in_20 (void)
{
  /* How often in a hundred the point gains a battle, and how often it loses one. */
  static const int truths[][2] = { { 1, 1 }, { 5, 1 }, { 25, 25 }, { 40, 10 }, { 70, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (truths); i++)
    {
      const int gains = truths[i][0], losses = truths[i][1];
      double covered = 0;

      for (MootOddsPairs pairs = { .games = 200 }; pairs.gained <= 200; pairs.gained++)
        for (pairs.lost = 0; pairs.gained + pairs.lost <= 200; pairs.lost++)
          if (fabs (moot_odds_pairs_gain (&pairs) - (gains - losses))
              <= moot_odds_pairs_margin (&pairs))
            covered += binomial (200, pairs.gained, gains / 100.0)
                       * binomial (200 - pairs.gained, pairs.lost, losses / (100.0 - gains));
      g_assert_cmpfloat (covered, >, 0.935);
      if (gains >= 25)
        g_assert_cmpfloat (covered, <, 0.96);
    }
}

/* Stopping as soon as an interval looks narrow could favour those that are too narrow. */
static void
test_intervals_still_cover_when_they_decide_when_to_stop (void)
{
  int covered = 0, intervals = 0;

  for (int seed = 0; seed < 100; seed++)
    {
      g_autoptr (MootOdds) odds = toss_odds_new ((MootOddsPlan){ 50, 8, seed, 1 });
      const MootOddsFigures figures = finish (odds, MOOT_ODDS_WORTH);

      for (MootRole role = 0; role < MOOT_N_ROLES; role++)
        for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
          if (toss_worth[role][rating] > 0)
            {
              const MootOddsPairs *pairs = &figures.greedy.worth[role][rating];

              covered += fabs (moot_odds_pairs_gain (pairs) - toss_worth[role][rating])
                         <= moot_odds_pairs_margin (pairs);
              intervals++;
            }
    }
  g_test_message ("%d of %d intervals hold the truth", covered, intervals);
  g_assert_cmpint (100 * covered, >=, 91 * intervals);
  g_assert_cmpint (100 * covered, <=, 98 * intervals);
}

static void
test_each_number_goes_on_until_it_is_known_to_3_points (void)
{
  g_autoptr (MootOdds) odds = toss_odds_new (MOOT_ODDS_USUAL_PLAN);
  const MootOddsFigures figures = finish (odds, MOOT_ODDS_WORTH);
  const MootOddsTally *tally = &figures.greedy.tally;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      {
        const MootOddsPairs *pairs = &figures.greedy.worth[role][rating];

        g_assert_cmpfloat (moot_odds_pairs_margin (pairs), <=, 3);
        g_assert_true (pairs->games == 200 || moot_odds_pairs_margin (pairs) > 2.99);
        g_assert_cmpfloat_with_epsilon (moot_odds_pairs_gain (pairs), toss_worth[role][rating], 5);
      }
  g_assert_cmpfloat_with_epsilon (moot_odds_tally_chance (tally, MOOT_ATTACKER), 45, 4);
  g_assert_cmpfloat_with_epsilon (moot_odds_tally_chance (tally, MOOT_NOBODY), 10, 3);
  g_assert_cmpfloat_with_epsilon (moot_odds_tally_losses (tally, MOOT_DEFENDER),
                                  moot_odds_tally_chance (tally, MOOT_ATTACKER) / 100, 1e-9);
}

static void
test_a_pair_of_battles_shares_its_dice (void)
{
  g_autoptr (MootOdds) odds = toss_odds_new (MOOT_ODDS_USUAL_PLAN);
  const MootOddsFigures figures = finish (odds, MOOT_ODDS_WORTH);
  const MootOddsPairs *worth = figures.greedy.worth[MOOT_DEFENDER];

  /* With the same die, a useless point changes nothing and a useful one never does harm. */
  g_assert_cmpint (worth[MOOT_RATING_MOVEMENT].games, ==, 200);
  g_assert_cmpint (worth[MOOT_RATING_MOVEMENT].gained + worth[MOOT_RATING_MOVEMENT].lost, ==, 0);
  g_assert_cmpint (worth[MOOT_RATING_BREAK_POINT].lost, ==, 0);
  g_assert_cmpint (worth[MOOT_RATING_ATTACKS].lost, >, 0);
  g_assert_cmpint (worth[MOOT_RATING_ATTACKS].games, >, 2 * worth[MOOT_RATING_BREAK_POINT].games);
}

static void
test_captains_try_only_the_numbers_that_greedy_cannot_use (void)
{
  g_autoptr (MootOdds) odds = toss_odds_new (MOOT_ODDS_USUAL_PLAN);
  MootOddsFigures figures = finish (odds, MOOT_ODDS_FIRST);

  g_assert_cmpint (figures.greedy.tally.games, ==, 200);
  g_assert_cmpint (figures.greedy.worth[MOOT_ATTACKER][MOOT_RATING_MOVEMENT].games, ==, 0);
  figures = finish (odds, MOOT_ODDS_WORTH);
  g_assert_cmpint (figures.captain.tally.games, ==, 0);
  g_assert_cmpfloat (moot_odds_progress (&figures), ==, 0);
  figures = finish (odds, MOOT_ODDS_REFINED);
  g_assert_cmpint (figures.stage, ==, MOOT_ODDS_DONE);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      {
        const MootOddsWorth worth = moot_odds_worth (&figures, role, rating);

        g_assert_cmpint (worth.player, ==,
                         rating == MOOT_RATING_MOVEMENT ? MOOT_AI_CAPTAIN : MOOT_AI_GREEDY);
        g_assert_cmpfloat (moot_odds_pairs_margin (&worth.pairs), <=, 3);
      }
}

static void
test_threads_and_pauses_change_no_figure (void)
{
  g_autoptr (MootOdds) alone = toss_odds_new ((MootOddsPlan){ 200, 3, 5, 1 });
  g_autoptr (MootOdds) crowded = toss_odds_new ((MootOddsPlan){ 200, 3, 5, 7 });
  g_autoptr (MootOdds) other = toss_odds_new ((MootOddsPlan){ 200, 3, 6, 1 });
  const MootOddsFigures expected = finish (alone, MOOT_ODDS_REFINED);
  MootOddsFigures figures;

  do
    {
      moot_odds_run (crowded, MOOT_ODDS_REFINED);
      moot_odds_wait (crowded, G_TIME_SPAN_MILLISECOND);
      moot_odds_pause (crowded);
      figures = read_figures (crowded);
      g_assert_false (figures.running);
    }
  while (figures.stage != MOOT_ODDS_DONE);
  assert_same_findings (&figures, &expected);
  g_assert_cmpint (finish (other, MOOT_ODDS_WORTH).greedy.tally.games, !=,
                   expected.greedy.tally.games);
}

static void
test_real_captains_give_the_same_figures_on_any_number_of_threads (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (3);
  MootOddsFigures figures[2];

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (MootOdds) odds = moot_odds_new (test_rules_load (MOOT_CAMPAIGN_RULES), briefing,
                                                 &(MootOddsPlan){ 3, 100, 1, 1 + 2 * i });

      figures[i] = finish (odds, MOOT_ODDS_REFINED);
    }
  g_assert_cmpint (figures[0].captain.tally.games, ==, 3);
  assert_same_findings (&figures[0], &figures[1]);
}

static void
test_the_first_figures_are_the_quick_estimate_in_every_game (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (4);

  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    {
      g_autoptr (MootRules) rules = test_rules_load ((*set)->id);
      g_autoptr (MootOdds) odds =
          moot_odds_new (test_rules_load ((*set)->id), briefing, &(MootOddsPlan){ 6, 3, 9, 2 });
      const MootOddsFigures figures = finish (odds, MOOT_ODDS_FIRST);
      MootOddsTally tally;

      g_assert_true (moot_odds_estimate (rules, briefing, 6, 9, &tally, NULL));
      g_assert_cmpmem (&tally, sizeof tally, &figures.greedy.tally, sizeof tally);
      g_assert_cmpint (tally.losses[MOOT_ATTACKER] + tally.losses[MOOT_DEFENDER], >, 0);
    }
}

static void
test_figures_can_be_read_and_abandoned_half_way (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (8);
  g_autoptr (MootOdds) odds = moot_odds_new (test_rules_load (MOOT_CAMPAIGN_RULES), briefing,
                                             &(MootOddsPlan){ 1000000, 3, 1, 2 });

  moot_odds_run (odds, MOOT_ODDS_REFINED);
  while (read_figures (odds).greedy.tally.games == 0)
    g_assert_false (moot_odds_wait (odds, G_TIME_SPAN_MILLISECOND));
  g_assert_true (read_figures (odds).running);
}

static void
test_a_cancelled_battle_is_not_played_out (void)
{
  g_autoptr (MootRules) rules = test_rules_load (MOOT_CAMPAIGN_RULES);
  g_autoptr (MootBriefing) briefing = briefing_new (8);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MootOddsResult result;

  g_cancellable_cancel (cancellable);
  g_assert_false (
      moot_odds_play (rules, briefing, MOOT_AI_CAPTAIN, 1, 0, cancellable, &result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_armies_that_do_not_fit_the_game_are_refused (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (121);
  g_autoptr (MootOdds) odds =
      moot_odds_new (test_rules_load (MOOT_CAMPAIGN_RULES), briefing, &MOOT_ODDS_USUAL_PLAN);
  g_autoptr (GError) error = NULL;
  MootOddsFigures figures;

  moot_odds_run (odds, MOOT_ODDS_REFINED);
  g_assert_true (moot_odds_wait (odds, G_TIME_SPAN_HOUR));
  moot_odds_run (odds, MOOT_ODDS_REFINED);
  g_assert_false (moot_odds_read (odds, &figures, &error));
  g_assert_false (figures.running);
  g_assert_nonnull (strstr (error->message, "this one has 121"));
}

static void
test_whole_percentages_add_up_to_100 (void)
{
  for (int wins = 0; wins <= 200; wins++)
    for (int draws = 0; wins + draws <= 200; draws++)
      {
        const MootOddsTally tally = { 200, { wins, 200 - wins - draws }, draws };
        int sum = 0;

        for (MootRole winner = MOOT_NOBODY; winner < MOOT_N_ROLES; winner++)
          {
            sum += moot_odds_tally_percent (&tally, winner);
            g_assert_cmpfloat_with_epsilon (moot_odds_tally_percent (&tally, winner),
                                            moot_odds_tally_chance (&tally, winner), 0.51);
          }
        g_assert_cmpint (sum, ==, 100);
      }
}

#define ADD(name) g_test_add_func ("/odds/" #name, test_##name)

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  ADD (a_chance_lies_within_its_margin_19_times_in_20);
  ADD (a_gain_lies_within_its_margin_19_times_in_20);
  ADD (intervals_still_cover_when_they_decide_when_to_stop);
  ADD (each_number_goes_on_until_it_is_known_to_3_points);
  ADD (a_pair_of_battles_shares_its_dice);
  ADD (captains_try_only_the_numbers_that_greedy_cannot_use);
  ADD (threads_and_pauses_change_no_figure);
  ADD (real_captains_give_the_same_figures_on_any_number_of_threads);
  ADD (the_first_figures_are_the_quick_estimate_in_every_game);
  ADD (figures_can_be_read_and_abandoned_half_way);
  ADD (a_cancelled_battle_is_not_played_out);
  ADD (armies_that_do_not_fit_the_game_are_refused);
  ADD (whole_percentages_add_up_to_100);
  return g_test_run ();
}
