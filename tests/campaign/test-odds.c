/* Every chance that the rules state: exactly, and by playing the real procedure many times. */
#include "../support/game.h"
#include "../support/home.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "campaign/verbs.h"

#define EXACT 1e-12
#define TRIALS 3000
/* Over three and a half standard errors at worst; the seed is fixed. */
#define SAMPLED 0.033

static double
on_ladder (int target)
{
  return moot_argument_chance (&(MootArgument){ .target = target });
}

static void
test_the_ladder_runs_from_five_sixths_to_one (void)
{
  for (int target = 2; target <= 6; target++)
    g_assert_cmpfloat_with_epsilon (on_ladder (target), (7 - target) / 6.0, EXACT);
}

static void
test_pros_and_cons_move_a_throw_of_two_dice (void)
{
  static const int in_36[] = { 10, 15, 21, 26, 30 };

  for (int pros = 0; pros < 5; pros++)
    g_assert_cmpfloat_with_epsilon (moot_argument_chance (&(MootArgument){
                                        .method = MOOT_METHOD_PROS_CONS, .pros = pros, .cons = 2 }),
                                    in_36[pros] / 36.0, EXACT);
  /* A double 1 fails whatever the pros. */
  g_assert_cmpfloat_with_epsilon (
      moot_argument_chance (&(MootArgument){ .method = MOOT_METHOD_PROS_CONS, .pros = 9 }),
      35 / 36.0, EXACT);
}

static void
test_a_vote_takes_the_median (void)
{
  MootArgument vote = { .method = MOOT_METHOD_VOTE, .votes = (char *) "90,10,30" };

  g_assert_cmpfloat_with_epsilon (moot_argument_chance (&vote), 0.3, EXACT);
  vote.votes = (char *) "90,10,70,50";
  g_assert_cmpfloat_with_epsilon (moot_argument_chance (&vote), 0.6, EXACT);
}

static void
test_replies_add_and_take_a_pip (void)
{
  g_assert_cmpfloat_with_epsilon (
      moot_argument_chance (&(MootArgument){ .kind = MOOT_ARGUMENT_YES_AND, .target = 4 }), 4 / 6.0,
      EXACT);
  g_assert_cmpfloat_with_epsilon (
      moot_argument_chance (&(MootArgument){ .kind = MOOT_ARGUMENT_NO_ACTUALLY, .target = 4 }),
      2 / 6.0, EXACT);
}

static void
test_contests_have_the_stated_chances (void)
{
  const double parties[] = { on_ladder (3), on_ladder (4), on_ladder (5) };
  const double equals[] = { on_ladder (4), on_ladder (4) };
  double wins[3];

  g_assert_true (moot_contest_chances (MOOT_CONTEST_DICE_OFF, parties, 2, wins, NULL));
  g_assert_cmpfloat_with_epsilon (wins[0], 2 / 3.0, EXACT);
  g_assert_true (moot_contest_chances (MOOT_CONTEST_DICE_OFF, parties, 3, wins, NULL));
  g_assert_cmpfloat_with_epsilon (wins[0], 62 / 105.0, EXACT); /* 59.0% */
  g_assert_cmpfloat_with_epsilon (wins[1], 30 / 105.0, EXACT); /* 28.6% */
  g_assert_cmpfloat_with_epsilon (wins[2], 13 / 105.0, EXACT); /* 12.4% */
  g_assert_true (moot_contest_chances (MOOT_CONTEST_CONFLICT, equals, 2, wins, NULL));
  g_assert_cmpfloat_with_epsilon (wins[0], 2 / 3.0, EXACT);
}

static void
test_a_contest_that_cannot_end_is_refused (void)
{
  double wins[2];

  g_assert_false (
      moot_contest_chances (MOOT_CONTEST_CONFLICT, (const double[]){ 0, 0 }, 2, wins, NULL));
  g_assert_false (
      moot_contest_chances (MOOT_CONTEST_DICE_OFF, (const double[]){ 1, 1 }, 2, wins, NULL));
}

/* Runs @line on a copy of @start, with no file. Returns: (transfer full) */
static MootCampaign *
play (const MootCampaign *start, const char *line, MootChance *chance)
{
  g_autoptr (MootEvents) events = moot_events_new ();
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MootCommand) command = moot_command_parse (line, NULL);
  MootAct act = { moot_campaign_copy (start), chance, events, warnings };

  g_assert_true (moot_act_run (&act, command, NULL, NULL));
  g_free (act.subject);
  return act.campaign;
}

static void
test_real_rolls_come_out_as_stated (void)
{
  static const struct
  {
    const char *script;
    double first; /* the first argument's chance */
  } cases[] = {
    { "argue player=ann text=a rating=very-strong", 5 / 6.0 },
    { "argue player=ann text=a rating=strong", 4 / 6.0 },
    { "argue player=ann text=a", 3 / 6.0 },
    { "argue player=ann text=a rating=weak", 2 / 6.0 },
    { "argue player=ann text=a rating=very-weak", 1 / 6.0 },
    { "argue player=ann text=a cons=2", 10 / 36.0 },
    { "argue player=ann text=a cons=1", 15 / 36.0 },
    { "argue player=ann text=a pros=1 cons=1", 21 / 36.0 },
    { "argue player=ann text=a pros=1", 26 / 36.0 },
    { "argue player=ann text=a pros=3 cons=1", 30 / 36.0 },
    { "argue player=ann text=a votes=10,70,90,50", 0.6 },
    { "argue player=ann text=a rating=strong\nargue player=cy text=b rival=argument-1", 2 / 3.0 },
    { "argue player=ann text=a rating=strong\nargue player=cy text=b rival=argument-1\nargue player=bob text=c rating=weak rival=argument-1",
      0.590 },
    { "argue player=ann text=a rating=weak kind=final\nargue player=cy text=b kind=final\nargue player=bob text=c rating=strong kind=final",
      0.124 },
    { "argue player=ann text=a\nargue player=cy text=b rival=argument-1 contest=conflict",
      2 / 3.0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestGame) test = test_game_new (NULL, 1);
      g_auto (MootChance) chance = { .seed = i };
      int successes = 0;

      test_do (test, cases[i].script);

      g_autoptr (MootView) start = moot_game_view (test->game, MOOT_UMPIRE);

      for (int trial = 0; trial < TRIALS; trial++)
        {
          g_autoptr (MootCampaign) after = play (moot_view_campaign (start), "roll", &chance);

          successes +=
              moot_find (MootArgument, after, "argument-1")->verdict == MOOT_VERDICT_SUCCEEDED;
        }
      g_assert_cmpfloat_with_epsilon ((double) successes / TRIALS, cases[i].first, SAMPLED);
    }
}

/* How four draws fell: all on one town, 3+1, 2+2, 2+1+1, or all different. */
static int
pattern_of (const MootCampaign *campaign)
{
  int towns = 0;
  int most = 0;

  MOOT_FOR_EACH (MootTown, town, campaign)
    {
      towns += town->cards > 2;
      most = MAX (most, town->cards / 2 - 1);
    }
  return towns == 1 ? 0 : towns == 2 ? 4 - most : towns;
}

/* Follows every way that the deck can fall, through the real command with typed cards. */
static void
add_up_draws (const MootCampaign *campaign, double chance, double patterns[5])
{
  int deck = 0;
  int face = 0;

  if (moot_cards_to_draw (campaign) == 0)
    {
      patterns[pattern_of (campaign)] += chance;
      return;
    }
  MOOT_FOR_EACH (MootTown, town, campaign)
    deck += town->cards;
  g_assert_cmpint (deck, ==, 20 - 2 * moot_cards_to_draw (campaign));
  MOOT_FOR_EACH (MootTown, town, campaign)
    {
      const MootDice card = { (const int[]){ ++face }, 1 };
      g_auto (MootChance) typed = { .dice = &card };
      g_autoptr (MootCampaign) after = play (campaign, "draw-objectives count=1", &typed);

      add_up_draws (after, chance * town->cards / deck, patterns);
    }
}

static void
test_objective_cards_fall_as_stated (void)
{
  static const double stated[] = { 0.048, 0.238, 0.119, 0.476, 0.119 };
  g_autoptr (TestGame) test = test_game_new (NULL, 1);
  g_autoptr (MootView) start = moot_game_view (test->game, MOOT_UMPIRE);
  g_auto (MootChance) chance = { .seed = 3 };
  double exact[5] = { 0 };
  double sampled[5] = { 0 };

  add_up_draws (moot_view_campaign (start), 1, exact);
  for (int trial = 0; trial < TRIALS; trial++)
    {
      g_autoptr (MootCampaign) after =
          play (moot_view_campaign (start), "draw-objectives", &chance);

      sampled[pattern_of (after)] += 1.0 / TRIALS;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (stated); i++)
    {
      g_assert_cmpfloat_with_epsilon (exact[i], stated[i], 0.0005);
      g_assert_cmpfloat_with_epsilon (sampled[i], stated[i], SAMPLED);
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("odds", the_ladder_runs_from_five_sixths_to_one);
  TEST_ADD ("odds", pros_and_cons_move_a_throw_of_two_dice);
  TEST_ADD ("odds", a_vote_takes_the_median);
  TEST_ADD ("odds", replies_add_and_take_a_pip);
  TEST_ADD ("odds", contests_have_the_stated_chances);
  TEST_ADD ("odds", a_contest_that_cannot_end_is_refused);
  TEST_ADD ("odds", real_rolls_come_out_as_stated);
  TEST_ADD ("odds", objective_cards_fall_as_stated);
  return g_test_run ();
}
