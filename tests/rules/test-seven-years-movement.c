/* Setting up, moving, and doing both by hand. */
#include "../support/game.h"
#include "../support/home.h"
#include "seven-years-table.h"

#define A MOOT_ATTACKER
#define D MOOT_DEFENDER

static MootBriefing *
briefing_new (int stands)
{
  MootBriefing *briefing = moot_briefing_new ();

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    test_army_add (&briefing->armies[role], stands, "spear");
  return briefing;
}

/* Presses on @stand, drags what that selects by whole areas, and plays the order. */
static MootOrder
drag (Table *table, int stand, int columns, int rows)
{
  MootBattle *battle = &table->game->battle;
  const MootGesture gesture = { MOOT_GESTURE_DRAG, table->rules->set->select (battle, stand), stand,
                                .to = { columns * MOOT_SYW_AREA_SIZE, rows * MOOT_SYW_AREA_SIZE } };
  MootOrder order;

  g_assert_true (table->rules->set->gesture (battle, &gesture, &order, NULL));
  test_battle_play (battle, &order, NULL);
  return order;
}

static MootOrder
click (const Table *table, int enemy)
{
  const MootGesture gesture = { MOOT_GESTURE_CLICK, .piece = enemy };
  MootOrder order;

  g_assert_true (table->rules->set->gesture (&table->game->battle, &gesture, &order, NULL));
  return order;
}

static void
test_each_town_drawn_gains_two_cards (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (13);
  g_autoptr (Table) table = table_deploy (briefing, "1 2 1 2");
  g_autoptr (MootScene) scene = moot_battle_scene (&table->game->battle, MOOT_NOBODY);

  table_said (table, "Gritz is drawn, and now has 4 of the 14 cards");
  table_said (table, "Shtetburg is drawn, and now has 6 of the 20 cards");
  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    g_assert_cmpstr (g_array_index (scene->cards, MootCard, i).face, ==, i < 2 ? "6" : "2");
  g_assert_cmpint (moot_syw_town_points (table->game, D), ==, 20);
}

static void
test_elan_follows_size_and_break_point (void)
{
  const int cases[][3] = {
    { 20, 3, 30 }, { 48, 3, 30 }, { 1, 3, 2 }, { 12, 5, 24 }, { 12, 2, 15 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MootBriefing) briefing = briefing_new (cases[i][0]);

      briefing->armies[A].ratings[MOOT_RATING_BREAK_POINT] = cases[i][1];

      g_autoptr (Table) table = table_deploy (briefing, NULL);

      g_assert_cmpint (table->game->armies[A].elan, ==, cases[i][2]);
    }
}

static void
test_works_rough_land_and_ambush_count (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (4);

  briefing->land = MOOT_LAND_MOUNTAINS;
  briefing->armies[D].works = briefing->armies[A].rough = briefing->armies[A].ambushed = TRUE;

  g_autoptr (Table) table = table_deploy (briefing, NULL);

  g_assert_cmpint (moot_syw_defence (table->game, moot_syw_area_of (table->game, 0)), ==, -10);
  g_assert_cmpint (moot_syw_defence (table->game, moot_syw_area_of (table->game, 12)), ==, -20);
  g_assert_cmpint (table->game->areas[0].ground, ==, MOOT_SYW_CLIFF);
  table_refused (table, "ambushed", "kind=place pieces=0 x=-3 y=0");
  table_play (table, "", "kind=begin");
  g_assert_cmpint (table->game->play.active, ==, D);
}

static void
test_one_drag_places_or_moves_a_division (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (13);
  g_autoptr (Table) table = table_deploy (briefing, NULL);
  const MootOrder placed = drag (table, 2, 1, -3);

  g_assert_cmpint (moot_piece_set_count (&placed.pieces), ==, 12);
  g_assert_true (table_is_at (table, 2, 15, 7));
  table_refused (table, "own zone", "kind=place pieces=0 x=0 y=-1");
  table_refused (table, "only two", "kind=place pieces=0 x=1 y=0");
  table_play (table, "", "kind=begin");
  drag (table, 2, 0, -3);
  g_assert_cmpint (table->game->play.moved, ==, 12);
  g_assert_true (table_is_at (table, 2, 15, 6));
}

static void
test_foot_move_one_area_and_horse_two (void)
{
  g_autoptr (Table) table = table_new ();
  const int foot = table_add (table, A, 2, "musketeer", 7, 7);
  const int horse = table_add (table, A, 1, "hussar", 7, 8);
  const int guns = table_add (table, A, 1, "battery", 8, 8);

  table->game->stands[guns].guns = 2;
  table_refused (table, "must limber up", "kind=move pieces=%d x=0 y=-1", guns);
  table_play (table, "", "kind=move pieces=%d x=0 y=-5", horse);
  table_play (table, "", "kind=move pieces=%d,%d x=0 y=-5", foot, foot + 1);
  g_assert_true (table_is_at (table, horse, 7, 6) && table_is_at (table, foot, 7, 6));
  g_assert_true (table_is_at (table, foot + 1, 7, 7));
  table_refused (table, "had its move", "kind=move pieces=%d x=1 y=0", foot);
}

static void
test_enemies_and_water_bar_the_way (void)
{
  g_autoptr (Table) table = table_new ();

  table_add (table, D, 1, "hussar", 0, 8);
  table_cover (table, 1, 9, MOOT_SYW_WATER);
  table_refused (table, "no room", "kind=move pieces=0 x=0 y=-1");
  table_refused (table, "no room", "kind=move pieces=0 x=1 y=0");
}

static void
test_a_battery_stays_behind_unless_dragged_alone (void)
{
  g_autoptr (Table) table = table_new ();
  const int guns = table_add (table, A, 1, "battery", 7, 8);
  const int foot = table_add (table, A, 1, "musketeer", 8, 8);

  table->game->stands[guns].guns = 2;
  drag (table, guns, 0, -1);
  g_assert_true (table_is_at (table, guns, 7, 8) && table_is_at (table, foot, 8, 7));
  g_assert_cmpint (drag (table, guns, 0, -1).kind, ==, MOOT_SYW_LIMBER);
  g_assert_cmpint (table->game->stands[guns].guns, ==, 0);
}

static void
test_a_point_of_movement_hurries_or_halts_three_stands (void)
{
  for (int points = -1; points <= 1; points += 2)
    {
      g_autoptr (Table) table = table_new ();
      const int pair = table_add (table, A, 2, "musketeer", 7, 8);
      const int single = table_add (table, A, 1, "musketeer", 9, 8);
      const int last = table_add (table, A, 1, "musketeer", 12, 8);

      table_add (table, A, 1, "musketeer", 15, 8);
      table->game->armies[A].movement = points;
      table_play (table, "", "kind=move pieces=%d,%d,%d x=0 y=-2", pair, pair + 1, single);
      g_assert_true (table_is_at (table, pair + 1, 7, points > 0 ? 6 : 7));
      if (points < 0)
        table_refused (table, "must stand still", "kind=move pieces=%d x=0 y=-2", last);
      else
        table_play (table, "", "kind=move pieces=%d x=0 y=-2", last);
      g_assert_true (table_is_at (table, last, 12, points > 0 ? 7 : 8));
    }
}

static void
test_a_forced_march_deploys_a_limber_that_has_moved (void)
{
  g_autoptr (Table) table = table_new ();
  const int guns = table_add (table, A, 2, "battery", 7, 8);

  table_play (table, "", "kind=move pieces=%d,%d x=0 y=-1", guns, guns + 1);
  table_refused (table, "had its move", "kind=unlimber pieces=%d", guns);
  table->game->armies[A].movement = 1;
  table->game->play.hurried = 2;
  table_refused (table, "Too few", "kind=unlimber pieces=%d,%d", guns, guns + 1);
  table_play (table, "3", "kind=unlimber pieces=%d", guns);
  table_refused (table, "had its move", "kind=unlimber pieces=%d", guns + 1);
}

static void
test_a_click_fires_all_that_bear_or_makes_the_best_assault (void)
{
  g_autoptr (Table) table = table_new ();
  const int enemy = table_add (table, D, 1, "hussar", 7, 6);
  const int strong = table_add (table, A, 2, "musketeer", 7, 7);

  table_add (table, A, 1, "jaeger", 6, 6);
  table_play (table, "", "kind=pass");

  const MootOrder fire = click (table, enemy);

  table_play (table, "", "kind=pass");

  const MootOrder assault = click (table, enemy);

  g_assert_cmpint (moot_piece_set_count (&fire.pieces), ==, 3);
  g_assert_cmpint (assault.kind, ==, MOOT_SYW_ASSAULT);
  g_assert_cmpint (moot_piece_set_next (&assault.pieces, 0), ==, strong);
}

static void
test_advance_closes_and_deploys_guns_that_bear (void)
{
  g_autoptr (Table) table = table_new ();
  const int foot = table_add (table, A, 1, "musketeer", 7, 8);
  const int guns = table_add (table, A, 1, "battery", 9, 6);

  table_add (table, D, 1, "musketeer", 7, 6);
  table->game->stands[table_add (table, A, 1, "battery", 5, 6)].guns = 1;
  table_play (table, "6", "kind=advance");
  g_assert_true (table_is_at (table, foot, 7, 7));
  g_assert_cmpint (table->game->stands[guns].guns, ==, 3);
  g_assert_cmpint (table->game->play.phase, ==, MOOT_SYW_ENEMY_FIRING);
}

static void
test_three_lost_stands_are_one_of_the_campaigns (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (4);
  g_autoptr (Table) table = table_deploy (briefing, NULL);
  const int lost[] = { 0, 1, 3, 6, 7 };

  for (gsize i = 0; i < G_N_ELEMENTS (lost); i++)
    table->game->battle.board.pieces[lost[i]].status = MOOT_PIECE_DESTROYED;
  table_play (table, "", "kind=concede option=attacker");

  g_autoptr (MootOutcome) outcome = moot_battle_outcome (&table->game->battle);

  for (int i = 0; i < 4; i++)
    g_assert_cmpint (g_array_index (outcome->stands[A], MootStandOutcome, i).fate, ==,
                     i == 2 ? MOOT_FATE_DESTROYED : MOOT_FATE_STOOD);
}

static void
test_play_goes_on_after_a_gm_heaps_both_armies_together (void)
{
  g_autoptr (MootBriefing) briefing = briefing_new (4);
  g_autoptr (Table) table = table_deploy (briefing, NULL);
  MootBoard *board = &table->game->battle.board;

  for (int id = 0; id < board->n_pieces; id += 2)
    board->pieces[id].box.centre = (MootPoint){ board->width / 2, board->depth / 2 };

  g_autoptr (MootOutcome) outcome =
      test_battle_finish (&table->game->battle, MOOT_AI_GREEDY, MOOT_AI_GREEDY, 1);

  g_assert_cmpint (outcome->ending, !=, MOOT_ENDING_NONE);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("movement", each_town_drawn_gains_two_cards);
  TEST_ADD ("movement", elan_follows_size_and_break_point);
  TEST_ADD ("movement", works_rough_land_and_ambush_count);
  TEST_ADD ("movement", one_drag_places_or_moves_a_division);
  TEST_ADD ("movement", foot_move_one_area_and_horse_two);
  TEST_ADD ("movement", enemies_and_water_bar_the_way);
  TEST_ADD ("movement", a_battery_stays_behind_unless_dragged_alone);
  TEST_ADD ("movement", a_point_of_movement_hurries_or_halts_three_stands);
  TEST_ADD ("movement", a_forced_march_deploys_a_limber_that_has_moved);
  TEST_ADD ("movement", a_click_fires_all_that_bear_or_makes_the_best_assault);
  TEST_ADD ("movement", advance_closes_and_deploys_guns_that_bear);
  TEST_ADD ("movement", three_lost_stands_are_one_of_the_campaigns);
  TEST_ADD ("movement", play_goes_on_after_a_gm_heaps_both_armies_together);
  return g_test_run ();
}
