#include "../support/game.h"
#include "../support/home.h"
#include "counsel.h"
#include "seven-years-table.h"

/* Plays the general's orders for the attacker's move. */
static void
make_move (Table *table)
{
  while (table->game->play.phase == MOOT_SYW_MOVING && table->game->play.active == MOOT_ATTACKER)
    {
      const MootOrder order = counsel_ask (&table->game->battle, "");

      test_battle_play (&table->game->battle, &order, NULL);
    }
}

static int
steps_between (const Table *table, int stand, int other)
{
  return moot_syw_steps (moot_syw_cell (moot_syw_area_of (table->game, stand)),
                         moot_syw_cell (moot_syw_area_of (table->game, other)));
}

static void
test_four_stands_gang_up_on_one (void)
{
  g_autoptr (Table) table = table_new ();
  const int enemy = table_add (table, MOOT_DEFENDER, 1, "musketeer", 11, 7);
  const int first = table_add (table, MOOT_ATTACKER, 2, "musketeer", 11, 9);

  table_add (table, MOOT_ATTACKER, 2, "musketeer", 13, 7);
  make_move (table);
  for (int id = first; id < first + 4; id++)
    g_assert_cmpint (steps_between (table, id, enemy), ==, 1);
}

static void
test_it_fires_from_cover (void)
{
  g_autoptr (Table) table = table_new ();
  const int ours = table_add (table, MOOT_ATTACKER, 2, "musketeer", 12, 8);

  table_add (table, MOOT_DEFENDER, 2, "musketeer", 11, 7);
  table_cover (table, 11, 8, MOOT_SYW_WORKS);
  make_move (table);
  g_assert_true (table_is_at (table, ours, 11, 8));
  g_assert_true (table_is_at (table, ours + 1, 11, 8));
}

static void
test_horse_leave_the_front_of_muskets (void)
{
  g_autoptr (Table) table = table_new ();
  const int horse = table_add (table, MOOT_ATTACKER, 1, "hussar", 11, 7);
  const int enemy = table_add (table, MOOT_DEFENDER, 2, "grenadier", 11, 6);

  make_move (table);
  g_assert_cmpint (steps_between (table, horse, enemy), >, 2);
}

static void
test_guns_deploy_when_they_bear (void)
{
  g_autoptr (Table) table = table_new ();
  const int guns = table_add (table, MOOT_ATTACKER, 1, "battery", 11, 9);

  table_add (table, MOOT_ATTACKER, 2, "grenadier", 11, 8);
  table_add (table, MOOT_DEFENDER, 1, "jaeger", 11, 7);
  make_move (table);
  g_assert_cmpint (table->game->stands[guns].guns, >, 0);
}

static void
test_it_assaults_only_at_good_odds (void)
{
  g_autoptr (Table) table = table_new ();

  table_add (table, MOOT_ATTACKER, 2, "hussar", 15, 7);
  table_add (table, MOOT_DEFENDER, 2, "grenadier", 15, 6);
  table->game->play.phase = MOOT_SYW_ASSAULTING;
  g_assert_cmpint (counsel_ask (&table->game->battle, "No assault").kind, ==, MOOT_SYW_PASS);

  const int weak = table_add (table, MOOT_DEFENDER, 1, "jaeger", 11, 6);

  table_add (table, MOOT_ATTACKER, 2, "grenadier", 11, 7);
  g_assert_cmpint (counsel_ask (&table->game->battle, "100% chance").target, ==, weak);
}

static void
test_an_army_may_shift_to_face_the_enemy (void)
{
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();
  g_autoptr (GArray) orders = g_array_new (FALSE, TRUE, sizeof (MootOrder));

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    test_army_add (&briefing->armies[role], 1, "spear");

  g_autoptr (Table) table = table_deploy (briefing, NULL);
  const MootGeneralship *game = table->rules->set->generalship;

  game->deployments (&table->game->battle, MOOT_ATTACKER, orders);
  g_assert_cmpuint (orders->len, ==, 0);
  table_play (table, "", "kind=place pieces=3,4,5 x=4 y=0");
  game->deployments (&table->game->battle, MOOT_ATTACKER, orders);
  g_assert_cmpuint (orders->len, ==, 1);
  g_assert_cmpint (g_array_index (orders, MootOrder, 0).point.x, ==, 4);
}

static void
test_two_armies_of_horse_come_to_blows (void)
{
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    test_army_add (&briefing->armies[role], 4, "cavalry");

  g_autoptr (Table) table = table_deploy (briefing, NULL);
  g_autoptr (MootOutcome) outcome =
      test_battle_finish (&table->game->battle, MOOT_AI_CAPTAIN, MOOT_AI_CAPTAIN, 1);

  g_assert_cmpint (outcome->ending, !=, MOOT_ENDING_TURN_LIMIT);
}

static void
test_every_option_is_legal (void)
{
  counsel_assert_legal ("seven-years", 24);
}

static void
test_the_captain_beats_greedy (void)
{
  g_assert_cmpint (counsel_count_wins ("seven-years", MOOT_AI_CAPTAIN, 30), >=, 18);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("general", four_stands_gang_up_on_one);
  TEST_ADD ("general", it_fires_from_cover);
  TEST_ADD ("general", horse_leave_the_front_of_muskets);
  TEST_ADD ("general", guns_deploy_when_they_bear);
  TEST_ADD ("general", it_assaults_only_at_good_odds);
  TEST_ADD ("general", an_army_may_shift_to_face_the_enemy);
  TEST_ADD ("general", two_armies_of_horse_come_to_blows);
  TEST_ADD ("general", every_option_is_legal);
  TEST_ADD ("general", the_captain_beats_greedy);
  return g_test_run ();
}
