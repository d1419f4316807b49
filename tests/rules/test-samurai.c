/* Wally Simon's worked examples and our rulings, through the real engine with scripted dice. */
#include "../support/armies.h"
#include "../support/game.h"
#include "../support/home.h"
#include "../support/script.h"
#include "rules/samurai/parts.h"

#define INCH MOOT_UNIT
/* Faces, as they are typed: a hit card, and an action card of either side. */
#define HIT(card) ((card) -1)
#define JANNIS(actions) ((actions) -1)
#define EENOS(actions) ((actions) + 2)

enum
{
  JANNI,
  KOBI,
  AKU,
  OBU,
  EENO,
  FRIEND,
  N_MEN
};

typedef struct
{
  MootRules *rules;
  MootSamurai *game;
  MootEvents *events;
} Fight;

static void
fight_clear (Fight *fight)
{
  g_free (fight->game);
  g_ptr_array_unref (fight->events);
  moot_rules_free (fight->rules);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fight, fight_clear)

static void
give (Fight *fight, MootSamuraiOrderKind kind, int target, const MootDice *dice)
{
  test_play_scripted (&fight->game->battle, (MootOrder){ .kind = kind, .target = target }, dice,
                      fight->events);
}

static void
aim (Fight *fight, MootSamuraiOrderKind kind, int id, int target, const MootDice *dice)
{
  test_play_scripted (&fight->game->battle, moot_samurai_order (kind, id, target), dice,
                      fight->events);
}

/* Deployed, and not begun. Eeno has a friend on each side, and Janni and Kobi are a charge away. */
static Fight
fight_new (const int *ratings)
{
  static const char *const types[N_MEN] = { "warband", "spear", "blade", "blade", "bow", "spear" };
  static const int places[N_MEN][2] = { { 18, 26 }, { 26, 18 }, { 8, 24 },
                                        { 15, 18 }, { 18, 18 }, { 18, 15 } };
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();
  Fight fight = { test_rules_load ("samurai"), NULL, moot_events_new () };

  for (int id = 0; id < N_MEN; id++)
    test_army_add (&briefing->armies[id >= OBU], 1, types[id]);
  if (ratings != NULL)
    memcpy (briefing->armies[MOOT_DEFENDER].ratings, ratings, sizeof briefing->armies[0].ratings);
  fight.game = (MootSamurai *) test_battle_new (fight.rules, briefing);
  for (int id = 0; id < N_MEN; id++)
    fight.game->battle.board.pieces[id].box.centre =
        (MootPoint){ places[id][0] * INCH, places[id][1] * INCH };
  return fight;
}

static int
boxes_crossed (const Fight *fight, int id)
{
  return __builtin_popcount (fight->game->men[id].crossed);
}

static gboolean
is_dead (const Fight *fight, int id)
{
  return moot_samurai_piece (fight->game, id)->status == MOOT_PIECE_DESTROYED;
}

static void
test_sk1_a_total_of_88_crosses_a_triangle_and_leaves_morale_80 (void)
{
  g_auto (Fight) fight = fight_new (NULL);

  give (&fight, MOOT_SAMURAI_SWITCH_CHART, 0, TEST_NO_DICE);
  give (&fight, MOOT_SAMURAI_BEGIN, 0, TEST_DICE (EENOS (2)));
  aim (&fight, MOOT_SAMURAI_SHOOT, EENO, AKU, TEST_DICE (HIT (5), 63, 80));
  g_assert_cmpint (boxes_crossed (&fight, AKU), ==, 6);
  test_assert_told (&fight.game->battle, fight.events,
                    "Archer shot Samurai: 63, +25 hit card = 88: a hit, boxes left 9");
  test_assert_told (&fight.game->battle, fight.events,
                    "Samurai tested morale, on 80 from his chart = 80%. Rolled 80: stands");
}

static void
test_sk2_a_shot_of_57_misses_the_charger (void)
{
  g_auto (Fight) fight = fight_new (NULL);

  give (&fight, MOOT_SAMURAI_BEGIN, 0, TEST_DICE (JANNIS (2)));
  aim (&fight, MOOT_SAMURAI_CHARGE, JANNI, EENO, TEST_NO_DICE);
  g_assert_cmpint (moot_battle_prompt (&fight.game->battle).role, ==, MOOT_DEFENDER);
  give (&fight, MOOT_SAMURAI_LOOSE, 0, TEST_DICE (HIT (2), 47));
  test_assert_told (&fight.game->battle, fight.events,
                    "Archer shot at Chieftain: 47, +10 hit card = 57: a miss");
  g_assert_true (moot_samurai_is_engaged (fight.game, JANNI));
  g_assert_cmpint (moot_samurai_loading (fight.game, EENO), ==, 2);
}

static gboolean
is_killed_by (gboolean original, int total, gboolean tests_morale)
{
  g_auto (Fight) fight = fight_new (NULL);
  const MootDice dice = { (const int[]){ HIT (6), total - 30, 1 }, tests_morale ? 3 : 2 };

  if (original)
    give (&fight, MOOT_SAMURAI_SWITCH_CHART, 0, TEST_NO_DICE);
  give (&fight, MOOT_SAMURAI_BEGIN, 0, TEST_DICE (EENOS (2)));
  aim (&fight, MOOT_SAMURAI_SHOOT, EENO, AKU, &dice);
  return is_dead (&fight, AKU);
}

static void
test_sk3_and_sk4_each_chart_has_its_kill_level (void)
{
  g_assert_false (is_killed_by (TRUE, 100, TRUE));
  g_assert_true (is_killed_by (TRUE, 101, FALSE));
  g_assert_false (is_killed_by (FALSE, 120, TRUE));
  g_assert_true (is_killed_by (FALSE, 121, FALSE));
}

static void
test_sk5_friends_soak_off_the_attackers (void)
{
  for (int helpers = 1; helpers <= 2; helpers++)
    {
      g_auto (Fight) fight = fight_new (NULL);

      if (helpers == 1)
        give (&fight, MOOT_SAMURAI_SWITCH_HELPERS, 0, TEST_NO_DICE);
      give (&fight, MOOT_SAMURAI_BEGIN, 0, TEST_DICE (JANNIS (2)));
      aim (&fight, MOOT_SAMURAI_CHARGE, JANNI, EENO, TEST_NO_DICE);
      give (&fight, MOOT_SAMURAI_DECLINE, 0, TEST_NO_DICE);
      aim (&fight, MOOT_SAMURAI_CHARGE, KOBI, EENO, TEST_NO_DICE);
      give (&fight, MOOT_SAMURAI_CALL, FRIEND, TEST_DICE (80));
      if (helpers == 2)
        give (&fight, MOOT_SAMURAI_CALL, OBU, TEST_DICE (1));
      g_assert_cmpint (fight.game->play.phase, ==, MOOT_SAMURAI_ACTING);
      g_assert_cmpint (moot_samurai_foe (fight.game, FRIEND), ==, KOBI);
      g_assert_cmpint (moot_samurai_foe (fight.game, KOBI), ==, FRIEND);
      g_assert_cmpint (moot_samurai_foe (fight.game, JANNI), ==, helpers == 2 ? OBU : EENO);
      g_assert_cmpint (moot_samurai_foe (fight.game, EENO), ==,
                       helpers == 2 ? MOOT_NO_PIECE : JANNI);
    }
}

static void
test_six_hits_use_up_a_chart (void)
{
  static const int hits[][3] = { { 91, 6, 80 },  { 91, 9, 80 },  { 91, 12, 50 },
                                 { 61, 13, 50 }, { 61, 14, 40 }, { 61, 15, 0 } };
  g_auto (Fight) fight = fight_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (hits); i++)
    {
      g_auto (MootChance) chance = { .dice = TEST_DICE (HIT (2), hits[i][0] - 10, 1) };

      moot_samurai_shoot (fight.game, EENO, AKU, &chance, NULL);
      g_assert_cmpint (boxes_crossed (&fight, AKU), ==, hits[i][1]);
      g_assert_cmpint (is_dead (&fight, AKU) ? 0 : moot_samurai_morale (fight.game, AKU).total, ==,
                       hits[i][2]);
    }
}

static void
test_a_charger_who_is_hit_and_fails_morale_makes_no_contact (void)
{
  g_auto (Fight) fight = fight_new (NULL);

  give (&fight, MOOT_SAMURAI_BEGIN, 0, TEST_DICE (JANNIS (2)));
  aim (&fight, MOOT_SAMURAI_CHARGE, JANNI, EENO, TEST_NO_DICE);
  give (&fight, MOOT_SAMURAI_LOOSE, 0, TEST_DICE (HIT (2), 51, 81));
  g_assert_false (moot_samurai_is_engaged (fight.game, EENO));
  g_assert_cmpint (moot_samurai_piece (fight.game, JANNI)->status, ==, MOOT_PIECE_LEFT);
}

static void
test_both_men_can_die_and_a_leaders_death_ends_it (void)
{
  g_auto (Fight) fight = fight_new (NULL);

  give (&fight, MOOT_SAMURAI_BEGIN, 0, TEST_DICE (JANNIS (2)));
  aim (&fight, MOOT_SAMURAI_CHARGE, JANNI, EENO, TEST_NO_DICE);
  give (&fight, MOOT_SAMURAI_DECLINE, 0, TEST_NO_DICE);
  fight.game->men[JANNI].crossed = MOOT_SAMURAI_ALL_BOXES & ~1;
  give (&fight, MOOT_SAMURAI_END_CARD, 0, TEST_DICE (HIT (6), 89, HIT (6), 41));
  g_assert_true (is_dead (&fight, JANNI) && is_dead (&fight, EENO));

  g_autoptr (MootOutcome) outcome = moot_battle_outcome (&fight.game->battle);

  g_assert_cmpint (outcome->winner, ==, MOOT_DEFENDER);
}

static void
test_loading_takes_two_actions_and_may_span_cards (void)
{
  g_auto (Fight) fight = fight_new (NULL);
  const MootBattle *battle = &fight.game->battle;

  give (&fight, MOOT_SAMURAI_BEGIN, 0, TEST_DICE (EENOS (2)));
  aim (&fight, MOOT_SAMURAI_SHOOT, EENO, AKU, TEST_DICE (HIT (2), 1));
  test_assert_order_refused (battle, moot_samurai_order (MOOT_SAMURAI_SHOOT, EENO, AKU),
                             "too few actions");
  test_assert_order_refused (battle, moot_samurai_order (MOOT_SAMURAI_SHOOT, OBU, AKU),
                             "has no bow");
  test_assert_order_refused (battle, moot_samurai_order (MOOT_SAMURAI_CHARGE, FRIEND, AKU),
                             "cannot reach");
  aim (&fight, MOOT_SAMURAI_LOAD, EENO, 0, TEST_NO_DICE);
  give (&fight, MOOT_SAMURAI_END_CARD, 0, TEST_DICE (EENOS (3)));
  aim (&fight, MOOT_SAMURAI_SHOOT, EENO, AKU, TEST_DICE (HIT (2), 1));
  g_assert_cmpint (fight.game->men[EENO].actions, ==, 1);
}

static void
test_a_fresh_man_is_hit_60_times_in_100_and_killed_3_or_20 (void)
{
  static const char *const odds[] = { "Archer hits 60% and kills 3% (no modifiers)",
                                      "Archer hits 60% and kills 20% (no modifiers)" };

  for (MootSamuraiChart chart = 0; chart < MOOT_SAMURAI_N_CHARTS; chart++)
    {
      g_auto (Fight) fight = fight_new (NULL);
      const MootOrder shot = moot_samurai_order (MOOT_SAMURAI_SHOOT, EENO, AKU);

      fight.game->play.chart = chart;
      give (&fight, MOOT_SAMURAI_BEGIN, 0, TEST_DICE (EENOS (2)));

      g_autoptr (MootPreview) preview = moot_battle_preview (&fight.game->battle, &shot, NULL);

      g_assert_cmpstr (preview->verdict, ==, odds[chart]);
    }
}

static void
test_the_campaigns_numbers_change_the_band (void)
{
  g_auto (Fight) fight = fight_new ((const int[]){ 5, 3, 2 });

  for (int card = 0; card < MOOT_SAMURAI_CARDS; card++)
    g_assert_cmpint (moot_samurai_card (fight.game, MOOT_DEFENDER, card), ==, MIN (3 + card, 4));
  g_assert_cmpint (moot_samurai_hit_tally (fight.game, EENO, AKU, TRUE).total, ==, 5);
  g_assert_cmpint (moot_samurai_morale (fight.game, EENO).total, ==, 72);
}

static void
test_a_result_is_carried_back_to_the_campaign (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "edit table=force id=lances area=mill\nbattle attacker=lances defender=guard rules=samurai\nquick-resolve player=greedy\naccept-result");
  test_expect (
      t,
      "SELECT count (*) > 0, sum (stand IN (SELECT id FROM stand)) FROM battle_stand WHERE fate = 'destroyed'",
      "1,0");
  test_expect (t, "SELECT count (*) FROM force WHERE area = 'mill'", "1");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("samurai", sk1_a_total_of_88_crosses_a_triangle_and_leaves_morale_80);
  TEST_ADD ("samurai", sk2_a_shot_of_57_misses_the_charger);
  TEST_ADD ("samurai", sk3_and_sk4_each_chart_has_its_kill_level);
  TEST_ADD ("samurai", sk5_friends_soak_off_the_attackers);
  TEST_ADD ("samurai", six_hits_use_up_a_chart);
  TEST_ADD ("samurai", a_charger_who_is_hit_and_fails_morale_makes_no_contact);
  TEST_ADD ("samurai", both_men_can_die_and_a_leaders_death_ends_it);
  TEST_ADD ("samurai", loading_takes_two_actions_and_may_span_cards);
  TEST_ADD ("samurai", a_fresh_man_is_hit_60_times_in_100_and_killed_3_or_20);
  TEST_ADD ("samurai", the_campaigns_numbers_change_the_band);
  TEST_ADD ("samurai", a_result_is_carried_back_to_the_campaign);
  return g_test_run ();
}
