#include "../rules/ritter-field.h"
#include "../support/home.h"
#include "rules/registry.h"

#define GAMES 60

static void
test_greedy_beats_random (void)
{
  g_autoptr (MootRules) rules = test_rules_load (MOOT_CAMPAIGN_RULES);
  int wins = 0;

  for (int game = 0; game < GAMES; game++)
    {
      /* Each pair of armies is played from both sides. */
      g_autoptr (MootBriefing) briefing = test_briefing_random (game / 2, 8, 12);
      g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
      const MootRole greedy = game % 2;
      g_autoptr (MootOutcome) outcome =
          test_battle_finish (battle, greedy == MOOT_ATTACKER ? MOOT_AI_GREEDY : MOOT_AI_RANDOM,
                              greedy == MOOT_DEFENDER ? MOOT_AI_GREEDY : MOOT_AI_RANDOM, game);

      wins += outcome->winner == greedy;
    }
  g_assert_cmpint (wins, >=, GAMES * 9 / 10);
}

static void
test_greedy_ends_battles_before_the_limit (void)
{
  g_autoptr (MootRules) rules = test_rules_load (MOOT_CAMPAIGN_RULES);
  int limited = 0;

  for (int game = 0; game < GAMES; game++)
    {
      g_autoptr (MootBriefing) briefing = test_briefing_random (game, 3, 16);
      g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
      g_autoptr (MootOutcome) outcome =
          test_battle_finish (battle, MOOT_AI_GREEDY, MOOT_AI_GREEDY, game);

      limited += outcome->ending == MOOT_ENDING_TURN_LIMIT;
    }
  g_assert_cmpint (limited, <=, GAMES / 20);
}

static void
test_the_same_seed_gives_the_same_battle (void)
{
  g_autoptr (MootRules) rules = test_rules_load (MOOT_CAMPAIGN_RULES);
  g_autoptr (MootBriefing) briefing = test_briefing_random (3, 8, 12);
  g_autoptr (MootBattle) first = test_battle_new (rules, briefing);
  g_autoptr (MootBattle) again = moot_battle_copy (first);
  g_autoptr (MootBattle) other = moot_battle_copy (first);

  moot_outcome_free (test_battle_finish (first, MOOT_AI_GREEDY, MOOT_AI_RANDOM, 1));
  moot_outcome_free (test_battle_finish (again, MOOT_AI_GREEDY, MOOT_AI_RANDOM, 1));
  moot_outcome_free (test_battle_finish (other, MOOT_AI_GREEDY, MOOT_AI_RANDOM, 2));
  g_assert_true (moot_battle_equal (first, again));
  g_assert_false (moot_battle_equal (first, other));
}

static void
play_greedy_turn (Field *field)
{
  const MootRole role = moot_battle_prompt (field->battle).role;

  for (guint64 n = 0; moot_battle_prompt (field->battle).role == role; n++)
    {
      const MootOrder order = moot_ai_choose (MOOT_AI_GREEDY, field->battle, n, NULL);

      test_battle_play (field->battle, &order, NULL);
    }
}

static void
test_greedy_takes_a_flank_and_kills (void)
{
  g_autoptr (Field) field = field_new ("A cavalry 11 8.5 0; D spear 10 7 180; D spear 9 7 180");

  play_greedy_turn (field);
  g_assert_cmpint (field_piece (field, 1)->status, ==, MOOT_PIECE_DESTROYED);
}

static void
test_greedy_closes_as_a_line (void)
{
  g_autoptr (Field) field = field_new (
      "A spear 9 10 0; A spear 10 10 0; A spear 11 10 0; A spear 12 10 0; D spear 10 4 180");

  play_greedy_turn (field);
  for (int id = 0; id < 4; id++)
    assert_at (field, id, 9 + id, 9, 0);
}

static void
test_a_beaten_army_runs_off_the_field (void)
{
  g_autoptr (Field) field =
      field_new ("A spear 3 13 0; D cavalry 15 3 180; D spear 3 12 90; D cavalry 17 5 90");

  field_set (field, "army.1.break-point", "1");
  field_set (field, "army.1.asks", "1");
  play (field, "switch-pursuit; attack pieces=0 target=2; die; hold");

  g_autoptr (MootOutcome) outcome =
      test_battle_finish (field->battle, MOOT_AI_GREEDY, MOOT_AI_GREEDY, 1);

  g_assert_cmpint (field_piece (field, 1)->status, ==, MOOT_PIECE_LEFT);
  g_assert_cmpint (field_piece (field, 3)->status, ==, MOOT_PIECE_LEFT);
  g_assert_cmpint (outcome->turns, <, 6);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/players/greedy-beats-random", test_greedy_beats_random);
  g_test_add_func ("/players/greedy-ends-battles-before-the-limit",
                   test_greedy_ends_battles_before_the_limit);
  g_test_add_func ("/players/the-same-seed-gives-the-same-battle",
                   test_the_same_seed_gives_the_same_battle);
  g_test_add_func ("/players/greedy-takes-a-flank-and-kills", test_greedy_takes_a_flank_and_kills);
  g_test_add_func ("/players/greedy-closes-as-a-line", test_greedy_closes_as_a_line);
  g_test_add_func ("/players/a-beaten-army-runs-off-the-field",
                   test_a_beaten_army_runs_off_the_field);
  return g_test_run ();
}
