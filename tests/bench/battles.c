/* Times the computer players in Ritter.
 *
 *     bench-battles simulate THREADS
 *     bench-battles turns DOZENS_OF_STANDS POSITIONS */
#include "ai/simulation.h"
#include "content/army/notation.h"
#include "content/rule-tables.h"
#include "meter.h"

#define DOZEN "3xKn, 2xLH, 4xBd, 3xBw"
#define GAMES 200
#define SEED 1

static MootBriefing *
briefing_new (int dozens)
{
  MootBriefing *briefing = moot_briefing_new ();
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  briefing->layout = SEED;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (int i = 0; i < dozens; i++)
      meter_require (moot_army_parse (DOZEN, &briefing->armies[role], warnings, &error),
                     "raising an army", &error);
  return briefing;
}

/* Always by the wall, since CPU time cannot show what a second core gains. */
static void
time_simulation (const MootRules *rules, int threads)
{
  g_autoptr (MootBriefing) briefing = briefing_new (1);
  g_autoptr (GError) error = NULL;
  const MootSimulation simulation = { .rules = rules,
                                      .briefing = briefing,
                                      .players = { MOOT_AI_GREEDY, MOOT_AI_GREEDY },
                                      .games = GAMES,
                                      .seed = SEED,
                                      .threads = threads };
  MootSimulationTotals totals;
  const double start = meter_wall ();

  meter_require (moot_simulate (&simulation, &totals, &error), "simulating", &error);
  meter_report ("seconds", meter_wall () - start);
}

/* Plays every order until the other side's turn begins. */
static void
play_turn (MootBattle *battle, MootAi ai)
{
  const int turn = battle->board.turn;
  const MootRole role = moot_battle_prompt (battle).role;
  g_auto (MootChance) chance = { .seed = SEED };
  g_autoptr (GError) error = NULL;

  for (guint64 move = 0; !moot_battle_prompt (battle).over && battle->board.turn == turn
                         && moot_battle_prompt (battle).role == role;
       move++)
    {
      const MootOrder order =
          moot_ai_choose (ai, battle, moot_seed_mix (moot_seed_mix (SEED, turn), move), NULL);

      meter_require (moot_battle_play (battle, &order, &chance, NULL, &error), "an order", &error);
    }
}

/* The positions are spread evenly through a battle between greedy players, so that they stay the
 * same as the general changes. */
static void
time_turns (const MootRules *rules, int dozens, guint count)
{
  g_autoptr (MootBriefing) briefing = briefing_new (dozens);
  g_autoptr (GError) error = NULL;
  g_auto (MootChance) chance = { .seed = SEED };
  g_autoptr (MootBattle) battle = moot_battle_new (rules, briefing, &chance, NULL, &error);
  g_autoptr (GPtrArray) positions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) moot_battle_free);

  meter_require (battle != NULL, "deploying", &error);
  for (; !moot_battle_prompt (battle).over; play_turn (battle, MOOT_AI_GREEDY))
    if (!moot_battle_prompt (battle).deploying)
      g_ptr_array_add (positions, moot_battle_copy (battle));
  count = MIN (count, positions->len);
  for (guint i = 0; i < count; i++)
    {
      const double start = meter_now ();

      play_turn (positions->pdata[(2 * i + 1) * positions->len / (2 * count)], MOOT_AI_GENERAL);
      meter_report ("seconds", meter_now () - start);
    }
}

static int
number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootRules) rules = moot_rule_tables_load ("ritter", &error);

  meter_require (rules != NULL, "loading the rules", &error);
  if (argc == 3 && g_str_equal (argv[1], "simulate"))
    time_simulation (rules, number (argv[2]));
  else if (argc == 4 && g_str_equal (argv[1], "turns"))
    time_turns (rules, number (argv[2]), number (argv[3]));
  else
    meter_fail ("reading the arguments", NULL);
  return 0;
}
