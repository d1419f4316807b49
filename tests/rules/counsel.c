#include "counsel.h"

#include "ai/simulation.h"
#include "content/army/notation.h"

#define ARMY "1xKn (Gen), 2xCv, 1xLH, 2xBd, 2xSp, 2xBw, 1xAx, 1xPs"
#define RANDOM_ONE_IN 7

static void
assert_legal (const MootBattle *battle, const MootOrder *order)
{
  g_autoptr (GError) error = NULL;

  moot_battle_check (battle, order, &error);
  g_assert_no_error (error);
}

static void
deploy (MootBattle *battle, MootRole role)
{
  g_autoptr (GArray) orders = g_array_new (FALSE, TRUE, sizeof (MootOrder));

  battle->rules->set->generalship->deployments (battle, role, orders);
  for (guint i = 0; i < orders->len; i++)
    assert_legal (battle, &g_array_index (orders, MootOrder, i));
  if (orders->len > 0)
    test_battle_play (battle, &g_array_index (orders, MootOrder, 0), NULL);
}

static void
play_move (MootBattle *battle, int move)
{
  const MootGeneralship *game = battle->rules->set->generalship;
  g_autoptr (GArray) options = moot_battle_candidates (battle);
  MootOrder order = game->instinct (battle, move);
  g_autofree char *purpose = game->purpose (battle, &order, battle);
  gboolean offered = FALSE;

  g_assert_true (purpose == NULL || strchr (purpose, '{') == NULL);
  game->options (battle, options);
  for (guint i = 0; i < options->len; i++)
    {
      assert_legal (battle, &g_array_index (options, MootCandidate, i).order);
      offered |= moot_order_equal (&g_array_index (options, MootCandidate, i).order, &order);
    }
  g_assert_true (offered);
  if (move % RANDOM_ONE_IN == 0)
    order = moot_ai_choose (MOOT_AI_RANDOM, battle, move, NULL);
  test_battle_play (battle, &order, NULL);
}

void
counsel_assert_legal (const char *rule_set, int games)
{
  g_autoptr (MootRules) rules = test_rules_load (rule_set);

  for (int game = 0; game < games; game++)
    {
      g_autoptr (MootBriefing) briefing = test_briefing_random (game, 1, 14);

      for (MootRole role = 0; role < MOOT_N_ROLES; role++)
        briefing->armies[role].ratings[MOOT_RATING_MOVEMENT] = 1 + (game + 2 * (int) role) % 5;

      g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);

      deploy (battle, game % MOOT_N_ROLES);
      for (int move = 1; !moot_battle_prompt (battle).over; move++)
        play_move (battle, move);
    }
}

int
counsel_count_wins (const char *rule_set, MootAi ai, int games)
{
  g_autoptr (MootRules) rules = test_rules_load (rule_set);
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  const MootSimulation simulation = {
    .rules = rules,
    .briefing = briefing,
    .players = { ai, MOOT_AI_GREEDY },
    .games = games,
    .threads = 1,
  };
  MootSimulationTotals totals;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    g_assert_true (moot_army_parse (ARMY, &briefing->armies[role], warnings, NULL));
  g_assert_true (moot_simulate (&simulation, &totals, NULL));
  return totals.wins[0];
}

MootOrder
counsel_ask (const MootBattle *battle, const char *words)
{
  MootAdvice *advice = moot_ai_advise (MOOT_AI_GENERAL, battle, 1, NULL);
  const MootOrder order = advice->order;

  if (strstr (advice->reason, words) == NULL)
    g_error ("“%s” does not say “%s”", advice->reason, words);
  moot_advice_free (advice);
  return order;
}
