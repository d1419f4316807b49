/* Deployment, and everything that Movement buys. */
#include "../support/home.h"
#include "battle/space.h"
#include "ritter-field.h"

#define LINE(type) "A " type " 9 10 0; A " type " 10 10 0; A " type " 11 10 0; "
#define FAR_ENEMY "D spear 10 2 180"

static void
test_a_group_goes_forward_back_and_aslant (void)
{
  g_autoptr (Field) field = field_new (LINE ("cavalry") FAR_ENEMY);

  assert_refused (field, "move pieces=0,1,2 x=1 y=-0.9", "*at most 45 degrees aslant");
  assert_refused (field, "move pieces=0,1,2 y=-1 angle=10", "*only by wheeling*");
  assert_refused (field, "move pieces=0,1,2 y=-2.1", "That is too far*");
  assert_refused (field, "move pieces=0,1,2", "*leave every stand where it is");
  play (
      field,
      "move pieces=0,1,2 y=-2; end-turn; move pieces=0,1,2 x=1.4 y=-1.4; end-turn; move pieces=0,1,2 y=2");
  assert_at (field, 0, 10.4, 8.6, 0);
  assert_said (field, "*3 stands advanced*3 stands fell back*");
}

static void
test_a_group_keeps_to_its_slowest_stand (void)
{
  g_autoptr (Field) field = field_new ("A knight 9 10 0; A spear 10 10 0; " FAR_ENEMY);

  assert_refused (field, "move pieces=0,1 y=-1.5", "*pace of its slowest stand");
  assert_refused (field, "move pieces=1 y=-1.5", "Spears cannot move that far");
  play (field, "move pieces=0 y=-2");
}

static void
test_only_a_connected_part_moves_as_one (void)
{
  g_autoptr (Field) field = field_new (LINE ("spear") "A spear 12 10 90; " FAR_ENEMY);

  assert_refused (field, "move pieces=0,2 y=-1", "*touch and face the same way");
  assert_refused (field, "move pieces=2,3 y=-1", "*touch and face the same way");
  play (field, "move pieces=1,2 y=-1");
  assert_at (field, 0, 9, 10, 0);
  assert_at (field, 2, 11, 9, 0);
}

static void
test_each_order_costs_a_point_and_a_stand_moves_once (void)
{
  g_autoptr (Field) field = field_new (LINE ("spear") "A bow 3 10 0; D bow 3 7 180");

  assert_refused (field, "move pieces=4 y=1", "Bows must wait*");
  play (field, "move pieces=0 y=-1");
  assert_refused (field, "move pieces=0 y=-0.5", "Spears 1 already moved this turn");
  play (field, "move pieces=1 y=1; move pieces=2 x=1");
  assert_refused (field, "move pieces=3 y=1", "There is no Movement left this turn");
}

static void
test_a_turn_ends_by_itself_when_nothing_is_left (void)
{
  g_autoptr (Field) field = field_new (LINE ("spear") "A spear 3 10 0; " FAR_ENEMY);

  play (field, "move pieces=0 y=-1; move pieces=1 y=-1");
  g_assert_cmpint (moot_battle_prompt (field->battle).role, ==, MOOT_ATTACKER);
  play (field, "move pieces=2 y=-1");
  g_assert_cmpint (moot_battle_prompt (field->battle).role, ==, MOOT_DEFENDER);
}

static void
test_nothing_passes_through_anything (void)
{
  g_autoptr (Field) field =
      field_new ("A knight 9 10 0; A knight 10 10 0; A spear 10 9 0; A knight 1 10 0; " FAR_ENEMY
                 "; water 1 9 4 0.5; wood 9 11 4 2");

  assert_refused (field, "move pieces=0,1 y=-2", "The way is blocked by Spears");
  assert_refused (field, "move pieces=1 y=-2", "The way is blocked by Spears");
  assert_refused (field, "move pieces=3 y=-2", "That ground is impassable");
  assert_refused (field, "move pieces=3 x=-1", "That is off the field");
  play (field, "move pieces=0,1 y=2");
}

static void
test_a_single_stand_pivots_freely_around_its_move (void)
{
  g_autoptr (Field) field = field_new (LINE ("spear") FAR_ENEMY);

  field_set (field, "play.moves", "2");
  assert_refused (field, "move pieces=1 angle=30", "The way is blocked*");
  play (
      field,
      "move pieces=1 angle=90; move pieces=1 angle=90; move pieces=1 y=-1; move pieces=1 angle=90");
  assert_at (field, 1, 10, 9, 270);
  play (field, "move pieces=2 x=1 angle=33");
  assert_at (field, 2, 12, 10, 33);
}

static void
test_a_single_stand_goes_round_a_corner (void)
{
  g_autoptr (Field) field =
      field_new ("A cavalry 10.5 8.5 0; A cavalry 3 8.5 0; D spear 10 7 180; D spear 3 7 180");

  assert_refused (field, "move pieces=1 x=1 y=-1.5 angle=-90", "The way is blocked*");
  play (field, "move pieces=0 x=0.5 y=-1.5 angle=-90");
  assert_said (field, "*Cavalry 1 took Spears 1 in the flank\n");
}

static void
test_a_group_wheels_on_a_flank (void)
{
  g_autoptr (Field) field =
      field_new (LINE ("spear") "A spear 12 10 0; A spear 8 10 0; " FAR_ENEMY);

  assert_refused (field, "wheel pieces=0,1,2 angle=23 option=right", "That wheel is too wide*");
  assert_refused (field, "wheel pieces=0,1,2 angle=-20 option=right", "The way is blocked*");
  play (field, "wheel pieces=4,0,1,2 angle=16 option=right");

  const MootPoint pivot = moot_box_corner (&field_piece (field, 2)->box, MOOT_CORNER_FRONT_RIGHT);

  g_assert_true (moot_point_within (pivot, field_point (11.5, 9.5), 2));
  assert_at (field, 4, 8, 9.016, 16);
}

static void
test_a_wheel_sweeps_the_ground_between (void)
{
  g_autoptr (Field) field =
      field_new ("A cavalry 9 10 0; A cavalry 10 10 0; " FAR_ENEMY "; wall 9.1 9.1 0.1 0.1");

  assert_refused (field, "wheel pieces=0,1 angle=70 option=right", "That ground is impassable");
}

static void
test_light_infantry_retires_at_the_double (void)
{
  g_autoptr (Field) field =
      field_new ("A psiloi 9 10 0; A auxilia 10 10 0; A spear 11 10 0; " FAR_ENEMY);

  assert_refused (field, "move pieces=0,1 y=-2", "*only when it retires*");
  assert_refused (field, "move pieces=0,1,2 y=2", "That is too far*");
  play (field, "move pieces=0,1 y=2");
}

static void
test_a_move_that_ends_nearly_in_contact_snaps (void)
{
  g_autoptr (Field) field = field_new ("A spear 4.2 9.2 0; A spear 10.5 9.2 0; A spear 15 9.3 0; "
                                       "D spear 4 7 180; D spear 10 7 180; D spear 15 7 180");

  play (field, "move pieces=0 y=-1; move pieces=1 y=-1; move pieces=2 y=-1");
  assert_at (field, 0, 4, 8, 0);
  assert_at (field, 1, 10.5, 8, 0);
  assert_at (field, 2, 15, 8.3, 0);
}

static void
test_a_stand_may_leave_contact (void)
{
  g_autoptr (Field) field = field_new ("A spear 10 8 0; D spear 10 7 180");

  play (field, "move pieces=0 y=0.2");
  assert_at (field, 0, 10, 8.2, 0);
}

static void
test_a_router_does_nothing_until_it_is_rallied (void)
{
  g_autoptr (Field) field =
      field_new ("A spear 9 10 180 routed; A spear 10 10 180 routed; A spear 3 10 0; " FAR_ENEMY);

  assert_refused (field, "move pieces=0 y=1", "Spears 1 must be rallied first");
  assert_refused (field, "rally pieces=2", "*only a routed stand*");
  assert_refused (field, "rally pieces=0,1", "*one at a time");
  assert_refused (field, "rally pieces=0 angle=45", "The way is blocked by Spears 2");
  play (field, "rally pieces=0 angle=180");
  assert_at (field, 0, 9, 10, 0);
  g_assert_false (field_piece (field, 0)->routed);
  assert_refused (field, "move pieces=0 y=-1", "*already moved*");
}

static void
test_loose_stands_reform_into_a_line (void)
{
  g_autoptr (Field) field =
      field_new ("A spear 8.2 10.3 30; A spear 10 10 0; A spear 11.9 9.8 340; "
                 "A spear 10 11.6 90; A spear 16 10 0; " FAR_ENEMY);

  assert_refused (field, "reform pieces=1,3 target=1", "Spears 4 must face roughly the same way*");
  assert_refused (field, "reform pieces=1,4 target=1", "Spears 5 cannot close up*");
  assert_refused (field, "reform pieces=0,2 target=1", "Two or more stands reform*");
  play (field, "reform pieces=0,1,2 target=1");
  for (int id = 0; id < 3; id++)
    assert_at (field, id, 9 + id, 10, 0);
  assert_refused (field, "move pieces=0,1,2 y=-1", "*already moved*");
}

/* Deployment */

/* Returns: (transfer full): Engle's Mongols against his Poles */
static MootBriefing *
engle_briefing (void)
{
  MootBriefing *briefing = moot_briefing_new ();

  test_army_add (&briefing->armies[MOOT_ATTACKER], 10, "light-cavalry");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 3, "bow");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 4, "blade");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 3, "knight");
  return briefing;
}

/* Returns: (transfer full) */
static Field *
deploy (const MootBriefing *briefing)
{
  Field *field = g_new0 (Field, 1);

  field->rules = test_rules_load ("ritter");
  field->battle = test_battle_new (field->rules, briefing);
  field->events = moot_events_new ();
  return field;
}

static void
test_the_plainest_field_is_bare_with_lines_five_apart (void)
{
  g_autoptr (MootBriefing) briefing = engle_briefing ();
  g_autoptr (Field) field = deploy (briefing);
  const MootBoard *board = &field->battle->board;
  const MootPieceSet foot = field->rules->set->select (field->battle, 10);

  g_assert_cmpint (board->width, ==, 20 * MOOT_UNIT);
  g_assert_cmpint (board->depth, ==, 14 * MOOT_UNIT);
  g_assert_cmpint (board->n_terrain, ==, 0);
  for (int id = 0; id < 20; id++)
    g_assert_cmpint (board->pieces[id].box.centre.y, ==, (id < 10 ? 10 : 4) * MOOT_UNIT);
  g_assert_cmpint (moot_piece_set_count (&foot), ==, 7);
}

static void
test_either_side_adjusts_inside_its_zone_until_the_battle_begins (void)
{
  g_autoptr (MootBriefing) briefing = engle_briefing ();
  g_autoptr (Field) field = deploy (briefing);

  assert_refused (field, "place pieces=0 y=-1", "*between its own edge and its front line");
  assert_refused (field, "place pieces=0 x=1", "The way is blocked*");
  assert_refused (field, "place pieces=0,10 y=1", "*one army at a time");
  assert_refused (field, "move pieces=0 y=1", "The battle has not begun");
  play (field, "place pieces=0 y=3 angle=45; place pieces=10 y=-2; begin");
  assert_refused (field, "place pieces=0 x=1", "The battle has already begun");
}

static void
test_the_briefing_gives_works_rough_and_ambush (void)
{
  g_autoptr (MootBriefing) briefing = engle_briefing ();

  briefing->armies[MOOT_DEFENDER].works = TRUE;
  briefing->armies[MOOT_ATTACKER].rough = TRUE;
  briefing->armies[MOOT_ATTACKER].ambushed = TRUE;

  g_autoptr (Field) field = deploy (briefing);
  const MootBoard *board = &field->battle->board;

  for (int id = 0; id < 20; id++)
    {
      const MootBox *box = &board->pieces[id].box;

      g_assert_cmpint (box->facing, ==, id < 10 ? 90 : 180);
      g_assert_cmpint (moot_board_has_going (board, box->centre, MOOT_GOING_ROUGH), ==, id < 10);
      g_assert_cmpint (moot_board_has_going (board, box->centre, MOOT_GOING_WORKS), ==,
                       id >= 10 && id < 17);
    }
  assert_refused (field, "place pieces=0 y=2", "An ambushed army*");
  play (field, "begin");
  g_assert_cmpint (moot_battle_prompt (field->battle).role, ==, MOOT_DEFENDER);
}

static void
test_layouts_differ_and_never_bar_the_way (void)
{
  g_autoptr (MootBriefing) briefing = engle_briefing ();
  g_autoptr (Field) plainest = deploy (briefing);
  int redeployed = 0;

  for (briefing->layout = 1; briefing->layout <= 40; briefing->layout++)
    {
      briefing->land = briefing->layout % MOOT_LAND_SEA;

      g_autoptr (MootBattle) battle = test_battle_new (plainest->rules, briefing);
      const MootBoard *board = &battle->board;

      g_assert_cmpint (board->n_terrain, >, 0);
      redeployed += !moot_box_equal (&board->pieces[17].box, &field_piece (plainest, 17)->box);
      for (int id = 0; id < 10; id++)
        {
          const MootPieceSet everyone = { { G_MAXUINT64 } };
          const MootObstacle between =
              moot_board_find_across (board, board->pieces[id].box.centre,
                                      board->pieces[10 + id].box.centre, MOOT_UNIT, &everyone);

          g_assert_cmpint (between.kind, ==, MOOT_OBSTACLE_NONE);
        }
    }
  g_assert_cmpint (redeployed, >, 20);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/movement/a-group-goes-forward-back-and-aslant",
                   test_a_group_goes_forward_back_and_aslant);
  g_test_add_func ("/movement/a-group-keeps-to-its-slowest-stand",
                   test_a_group_keeps_to_its_slowest_stand);
  g_test_add_func ("/movement/only-a-connected-part-moves-as-one",
                   test_only_a_connected_part_moves_as_one);
  g_test_add_func ("/movement/each-order-costs-a-point-and-a-stand-moves-once",
                   test_each_order_costs_a_point_and_a_stand_moves_once);
  g_test_add_func ("/movement/a-turn-ends-by-itself-when-nothing-is-left",
                   test_a_turn_ends_by_itself_when_nothing_is_left);
  g_test_add_func ("/movement/nothing-passes-through-anything",
                   test_nothing_passes_through_anything);
  g_test_add_func ("/movement/a-single-stand-pivots-freely-around-its-move",
                   test_a_single_stand_pivots_freely_around_its_move);
  g_test_add_func ("/movement/a-single-stand-goes-round-a-corner",
                   test_a_single_stand_goes_round_a_corner);
  g_test_add_func ("/movement/a-group-wheels-on-a-flank", test_a_group_wheels_on_a_flank);
  g_test_add_func ("/movement/a-wheel-sweeps-the-ground-between",
                   test_a_wheel_sweeps_the_ground_between);
  g_test_add_func ("/movement/light-infantry-retires-at-the-double",
                   test_light_infantry_retires_at_the_double);
  g_test_add_func ("/movement/a-move-that-ends-nearly-in-contact-snaps",
                   test_a_move_that_ends_nearly_in_contact_snaps);
  g_test_add_func ("/movement/a-stand-may-leave-contact", test_a_stand_may_leave_contact);
  g_test_add_func ("/movement/a-router-does-nothing-until-it-is-rallied",
                   test_a_router_does_nothing_until_it_is_rallied);
  g_test_add_func ("/movement/loose-stands-reform-into-a-line",
                   test_loose_stands_reform_into_a_line);
  g_test_add_func ("/movement/the-plainest-field-is-bare-with-lines-five-apart",
                   test_the_plainest_field_is_bare_with_lines_five_apart);
  g_test_add_func ("/movement/either-side-adjusts-inside-its-zone-until-the-battle-begins",
                   test_either_side_adjusts_inside_its_zone_until_the_battle_begins);
  g_test_add_func ("/movement/the-briefing-gives-works-rough-and-ambush",
                   test_the_briefing_gives_works_rough_and_ambush);
  g_test_add_func ("/movement/layouts-differ-and-never-bar-the-way",
                   test_layouts_differ_and_never_bar_the_way);
  return g_test_run ();
}
