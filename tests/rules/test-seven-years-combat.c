/* Fire, melee, casualties and victory: the author's examples, and our rulings. */
#include "../support/game.h"
#include "../support/home.h"
#include "seven-years-table.h"

#define A MOOT_ATTACKER
#define D MOOT_DEFENDER

/* Two stands of ten men (2 and 3) are about to assault two of eight (4 and 5). */
static Table *
melee_new (void)
{
  Table *table = table_new ();

  table_add (table, A, 2, "musketeer", 7, 7);
  table_add (table, D, 2, "jaeger", 7, 6);
  table->game->play.phase = MOOT_SYW_ASSAULTING;
  return table;
}

static void
assault (Table *table, const char *die)
{
  table_play (table, die, "kind=assault pieces=2,3 target=4");
}

/* Eight men (2) are about to fire at a stand (3) in a wood. */
static Table *
firefight_new (void)
{
  Table *table = table_new ();

  table_add (table, A, 1, "jaeger", 7, 7);
  table_add (table, D, 1, "hussar", 7, 6);
  table_cover (table, 7, 6, MOOT_SYW_WOOD);
  table_play (table, "", "kind=pass");
  return table;
}

static void
end_bound (Table *table, const char *dice)
{
  table->game->play.phase = MOOT_SYW_ASSAULTING;
  table->game->play.active = D;
  table_play (table, dice, "kind=pass");
}

static void
assert_outcome (const Table *table, MootRole winner, MootEnding ending)
{
  g_autoptr (MootOutcome) outcome = moot_battle_outcome (&table->game->battle);

  g_assert_nonnull (outcome);
  g_assert_cmpint (outcome->winner, ==, winner);
  g_assert_cmpint (outcome->ending, ==, ending);
}

static void
test_eight_men_firing_into_cover_make_86 (void)
{
  g_autoptr (Table) table = firefight_new ();

  table_play (table, "56", "kind=fire pieces=2 target=3");
  table_said (table, "Jägers at Hussars: 56, +40 muskets, −10 cover = 86: 1 marker");
  g_assert_cmpint (table_heap (table, D, 7, 6)->markers, ==, 1);
}

static void
test_fire_marks_from_80_and_twice_over_100 (void)
{
  const char *const dice[] = { "49", "50", "70", "71" };
  const int markers[] = { 0, 1, 1, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (dice); i++)
    {
      g_autoptr (Table) table = firefight_new ();

      table_play (table, dice[i], "kind=volley");
      g_assert_cmpint (table_heap (table, D, 7, 6)->markers, ==, markers[i]);
    }
}

static void
test_fire_shows_its_odds (void)
{
  g_autoptr (Table) table = firefight_new ();
  const MootOrder order = { moot_piece_set_of (2), MOOT_SYW_FIRE, 3 };
  g_autoptr (MootPreview) preview = moot_battle_preview (&table->game->battle, &order, NULL);

  g_assert_cmpstr (preview->reply, ==,
                   "Jägers (+40 muskets, −10 cover): no marker 49%, one 21%, two 30%");
}

static void
test_the_side_that_moved_is_fired_on_first (void)
{
  g_autoptr (Table) table = melee_new ();

  table->game->play.phase = MOOT_SYW_MOVING;
  table_play (table, "", "kind=pass");
  table_refused (table, "must wait", "kind=fire pieces=2 target=4");
  table_play (table, "99", "kind=fire pieces=4 target=2");
  table_refused (table, "has fired", "kind=fire pieces=4 target=2");
  table_play (table, "1", "kind=volley");
  table_play (table, "99 99", "kind=volley");
  assault (table, "10");
  table_said (table, "Assault by Musketeers 2 on Jägers 1: 10, +100 attackers, −80 defenders, "
                     "+20 their casualties, −10 own casualties = 40: the attackers are beaten off");
}

static void
test_a_limber_yields_one_to_three_guns_that_each_fire (void)
{
  const char *const volleys[] = { "61", "61 61", "61 61 61" };

  for (int face = 1; face <= 6; face++)
    {
      g_autoptr (Table) table = table_new ();
      const int battery = table_add (table, A, 1, "battery", 7, 8);
      const char die[] = { '0' + face, '\0' };
      const int guns = (face + 1) / 2;

      table_add (table, D, 1, "musketeer", 7, 6);
      table_play (table, die, "kind=unlimber pieces=%d", battery);
      table_refused (table, "has had its move", "kind=limber pieces=%d", battery);
      table_play (table, "", "kind=pass");
      table_play (table, volleys[guns - 1], "kind=volley");
      g_assert_cmpint (table_heap (table, D, 7, 6)->markers, ==, 2 * guns);
    }
}

static void
test_only_what_bears_may_fire (void)
{
  g_autoptr (Table) table = firefight_new ();
  const int horse = table_add (table, A, 1, "hussar", 8, 6);
  const int limber = table_add (table, A, 1, "battery", 6, 6);
  const int guns = table_add (table, A, 1, "battery", 7, 8);
  const int diagonal = table_add (table, A, 1, "musketeer", 8, 7);

  table->game->stands[guns].guns = 1;
  table_cover (table, 7, 7, MOOT_SYW_HILL);
  table_refused (table, "cannot fire", "kind=fire pieces=%d target=3", horse);
  table_refused (table, "must deploy", "kind=fire pieces=%d target=3", limber);
  table_refused (table, "cannot see", "kind=fire pieces=%d target=3", guns);
  table_refused (table, "out of range", "kind=fire pieces=%d target=3", diagonal);
  table_refused (table, "enemy holds", "kind=fire pieces=2 target=%d", diagonal);
  table_refused (table, "time to fire", "kind=move pieces=2 x=0 y=1");
}

static void
test_an_attacker_is_destroyed_under_25_and_beaten_under_60 (void)
{
  const char *const dice[] = { "4", "5", "39" };

  for (gsize i = 0; i < G_N_ELEMENTS (dice); i++)
    {
      g_autoptr (Table) table = melee_new ();

      assault (table, dice[i]);
      g_assert_cmpint (table_is_lost (table, 2) && table_is_lost (table, 3), ==, i == 0);
      g_assert_cmpint (table_is_at (table, 2, 7, 7), ==, i > 0);
      g_assert_cmpint (table_heap (table, A, 7, 7)->markers, ==, 2);
      g_assert_cmpint (table_heap (table, D, 7, 6)->markers, ==, 1);
    }
}

static void
test_a_winner_moves_in_and_costs_no_elan (void)
{
  const char *const dice[] = { "40", "59", "60", "79", "80" };

  for (int i = 0; i < (int) G_N_ELEMENTS (dice); i++)
    {
      g_autoptr (Table) table = melee_new ();

      assault (table, dice[i]);
      g_assert_cmpint (table_is_lost (table, 4) + table_is_lost (table, 5), ==, i / 2);
      g_assert_true (table_is_at (table, 2, 7, 6) && table_is_at (table, 3, 7, 6));
      g_assert_cmpint (table->game->armies[D].elan, ==, 30);
    }
}

static void
test_markers_soften_an_assault_and_move_with_their_stands (void)
{
  g_autoptr (Table) table = melee_new ();

  table_cover (table, 7, 6, MOOT_SYW_WOOD);
  *table_heap (table, D, 7, 6) = (MootSywHeap){ 3, 3 };
  assault (table, "50");
  table_said (table, "Assault by Musketeers 2 on Jägers 1: 50, +100 attackers, −80 defenders, "
                     "+15 their casualties, −10 cover = 75: the defenders fall back");
  g_assert_true (table_is_at (table, 4, 7, 5) && table_is_at (table, 5, 7, 5));
  g_assert_cmpint (table_heap (table, D, 7, 5)->markers, ==, 5);
  g_assert_cmpint (table_heap (table, D, 7, 5)->fresh, ==, 0);
  g_assert_cmpint (table_heap (table, A, 7, 6)->markers, ==, 1);
}

static void
test_a_defender_with_no_room_is_destroyed (void)
{
  g_autoptr (Table) table = melee_new ();

  table_add (table, D, 2, "hussar", 7, 5);
  table_add (table, A, 1, "battery", 6, 6);
  table_add (table, D, 1, "hussar", 8, 6);
  assault (table, "40");
  g_assert_true (table_is_at (table, 4, 8, 6));
  g_assert_true (table_is_lost (table, 5));
}

static void
test_an_assault_is_one_whole_area_without_its_guns (void)
{
  g_autoptr (Table) table = melee_new ();
  const int battery = table_add (table, A, 1, "battery", 6, 6);

  table_refused (table, "all the foot and horse", "kind=assault pieces=2 target=4");
  table_refused (table, "Artillery cannot", "kind=assault pieces=%d target=4", battery);
  table_refused (table, "shares an edge", "kind=assault pieces=0 target=4");
}

static void
test_a_storm_makes_only_the_good_assaults (void)
{
  g_autoptr (Table) table = melee_new ();
  const int weak = table_add (table, A, 1, "hussar", 10, 7);

  table_add (table, D, 2, "grenadier", 10, 6);
  table_play (table, "90", "kind=storm");
  g_assert_true (table_is_at (table, 2, 7, 6) && table_is_at (table, weak, 10, 7));
  table_refused (table, "No assault is marked", "kind=storm");
}

static void
test_killing_attacks_add_to_fire_and_melee (void)
{
  g_autoptr (Table) fire = firefight_new ();
  g_autoptr (Table) melee = melee_new ();

  fire->game->armies[A].attacks = 2;
  table_play (fire, "40", "kind=volley");
  g_assert_cmpint (table_heap (fire, D, 7, 6)->markers, ==, 1);
  melee->game->armies[D].attacks = 1;
  assault (melee, "44");
  g_assert_true (table_is_at (melee, 4, 7, 6));
}

static void
test_markers_are_valued_by_area_and_the_rest_carried (void)
{
  g_autoptr (Table) table = table_new ();
  const int worst = table_add (table, D, 1, "grenadier", 7, 2);

  table_heap (table, D, 0, 0)->markers = 5;
  table_heap (table, D, 7, 2)->markers = 4;
  table_heap (table, A, 0, 9)->markers = 3;
  end_bound (table, "2 5 3");
  table_said (table, "Markers with Grenadiers roll 5: 4 × 4 = 16 points");
  g_assert_true (table_is_lost (table, worst));
  g_assert_cmpint (table->game->armies[D].elan, ==, 29);
  g_assert_cmpint (table->game->armies[D].carried, ==, 1);
  g_assert_cmpint (table->game->armies[A].carried, ==, 9);
  g_assert_cmpint (table_heap (table, D, 0, 0)->markers, ==, 0);
  g_assert_cmpint (table->game->battle.board.turn, ==, 2);
}

static void
test_675_to_699_points_leave_3_elan (void)
{
  for (int carried = 0; carried <= 24; carried += 24)
    {
      g_autoptr (Table) table = table_new ();

      for (int column = 1; column < 16; column++)
        table_add (table, D, 2, "musketeer", column, 0);
      table->game->armies[D].carried = carried;
      table_heap (table, D, 0, 0)->markers = 225;
      end_bound (table, "3");
      table_play (table, "", "kind=take-losses");
      g_assert_cmpint (table->game->armies[D].elan, ==, 3);
      g_assert_cmpint (moot_board_count (&table->game->battle.board, D, MOOT_PIECE_DESTROYED), ==,
                       27);
      table_play (table, "", "kind=concede option=defender");
      assert_outcome (table, A, MOOT_ENDING_CONCEDED);
    }
}

static void
test_the_owner_breaks_a_tie (void)
{
  g_autoptr (Table) table = table_new ();
  const int foot = table_add (table, D, 1, "grenadier", 7, 2);
  const int horse = table_add (table, D, 1, "hussar", 7, 2);

  table_heap (table, D, 7, 2)->markers = 7;
  end_bound (table, "6");
  g_assert_cmpint (moot_battle_prompt (&table->game->battle).role, ==, D);
  table_refused (table, "most casualty points", "kind=lose pieces=1");
  table_play (table, "", "kind=lose pieces=%d", foot);
  g_assert_true (table_is_lost (table, foot) && !table_is_lost (table, horse));
  g_assert_cmpint (table->game->play.phase, ==, MOOT_SYW_MOVING);
}

static void
test_no_elan_loses_and_towns_decide_if_both_have_none (void)
{
  for (int both = 0; both <= 1; both++)
    {
      g_autoptr (Table) table = melee_new ();

      table->game->armies[D].elan = 1;
      table->game->armies[A].elan = 2 - both;
      table_heap (table, D, 7, 6)->markers = table_heap (table, A, 7, 7)->markers = 7;
      end_bound (table, "6 6");
      assert_outcome (table, both ? D : A, MOOT_ENDING_BROKEN);
    }
}

static void
test_towns_decide_at_the_limit_by_their_cards (void)
{
  g_autoptr (Table) table = table_new ();
  const int gritz = table_add (table, A, 1, "hussar", 4, 5);
  const int shtetburg = table_add (table, A, 1, "hussar", 13, 5);

  table_play (table, "", "kind=move pieces=%d,%d x=0 y=-2", gritz, shtetburg);
  table_said (table, "Gritz is taken, worth 6");
  table->game->battle.board.turn = 30;
  end_bound (table, "");
  table_said (table, "Town points held: 12");
  assert_outcome (table, A, MOOT_ENDING_TURN_LIMIT);
}

static void
test_a_quick_resolve_carries_its_losses_back (void)
{
  g_autoptr (TestGame) test = test_game_new ("seven-years-gritz", 3);

  test_do (test, "battle attacker=blue defender=red\nquick-resolve player=greedy\naccept-result");
  test_expect (test, "SELECT state, rules FROM battle", "accepted,seven-years");
  test_expect (test,
               "SELECT count (*) > 0, count (*) + (SELECT count (*) FROM stand) FROM battle_stand "
               "WHERE fate = 'destroyed'",
               "1,42");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("combat", eight_men_firing_into_cover_make_86);
  TEST_ADD ("combat", fire_marks_from_80_and_twice_over_100);
  TEST_ADD ("combat", fire_shows_its_odds);
  TEST_ADD ("combat", the_side_that_moved_is_fired_on_first);
  TEST_ADD ("combat", a_limber_yields_one_to_three_guns_that_each_fire);
  TEST_ADD ("combat", only_what_bears_may_fire);
  TEST_ADD ("combat", an_attacker_is_destroyed_under_25_and_beaten_under_60);
  TEST_ADD ("combat", a_winner_moves_in_and_costs_no_elan);
  TEST_ADD ("combat", markers_soften_an_assault_and_move_with_their_stands);
  TEST_ADD ("combat", a_defender_with_no_room_is_destroyed);
  TEST_ADD ("combat", an_assault_is_one_whole_area_without_its_guns);
  TEST_ADD ("combat", a_storm_makes_only_the_good_assaults);
  TEST_ADD ("combat", killing_attacks_add_to_fire_and_melee);
  TEST_ADD ("combat", markers_are_valued_by_area_and_the_rest_carried);
  TEST_ADD ("combat", 675_to_699_points_leave_3_elan);
  TEST_ADD ("combat", the_owner_breaks_a_tie);
  TEST_ADD ("combat", no_elan_loses_and_towns_decide_if_both_have_none);
  TEST_ADD ("combat", towns_decide_at_the_limit_by_their_cards);
  TEST_ADD ("combat", a_quick_resolve_carries_its_losses_back);
  return g_test_run ();
}
