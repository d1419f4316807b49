/* Playing by hand: sloppy drags and clicks, and what the front end is told. */
#include "../support/home.h"
#include "ritter-field.h"

#define LINE "A spear 9 10 0; A spear 10 10 0; A spear 11 10 0; "
#define FAR_ENEMY "D spear 10 2 180"

/* Plays the gesture. Returns: (transfer full) (nullable): why not, if it was refused */
static char *
try_gesture (Field *field, const MootGesture *gesture)
{
  g_autoptr (GError) error = NULL;
  MootOrder order;

  if (!field->rules->set->gesture (field->battle, gesture, &order, &error))
    return g_strdup (error->message);
  test_battle_play (field->battle, &order, field->events);
  return NULL;
}

static void
assert_gesture (Field *field, const MootGesture *gesture, const char *refusal)
{
  g_autofree char *why = try_gesture (field, gesture);

  if (refusal == NULL)
    g_assert_cmpstr (why, ==, NULL);
  else
    assert_matches (why, refusal);
}

static MootGesture
dragging (const Field *field, int piece, double x, double y)
{
  return (MootGesture){ MOOT_GESTURE_DRAG,
                        field->rules->set->select (field->battle, piece),
                        piece,
                        0,
                        field_piece (field, piece)->box.centre,
                        field_point (x, y) };
}

/* Drags @piece, with its group, from its centre to (@x, @y). */
static void
drag (Field *field, int piece, double x, double y)
{
  const MootGesture gesture = dragging (field, piece, x, y);

  assert_gesture (field, &gesture, NULL);
}

static void
drag_handle (Field *field, int piece, int handle, int degrees)
{
  MootGesture gesture = dragging (field, piece, 0, 0);
  g_autoptr (MootActions) actions = moot_battle_actions (field->battle, &gesture.selection);
  const MootHandle *held = &g_array_index (actions->handles, MootHandle, handle);

  gesture.kind = MOOT_GESTURE_HANDLE;
  gesture.handle = handle;
  gesture.from = held->at;
  gesture.to = moot_point_add (
      held->pivot, moot_point_turn (moot_point_towards (held->pivot, held->at), degrees));
  assert_gesture (field, &gesture, NULL);
}

static void
click (Field *field, int piece, const char *refusal)
{
  assert_gesture (field, &(MootGesture){ .kind = MOOT_GESTURE_CLICK, .piece = piece }, refusal);
}

static void
press (Field *field, int piece, const char *label)
{
  const MootPieceSet selection = field->rules->set->select (field->battle, piece);
  g_autoptr (MootActions) actions = moot_battle_actions (field->battle, &selection);
  guint i = 0;

  while (i < actions->actions->len
         && !g_str_equal (g_array_index (actions->actions, MootAction, i).label, label))
    i++;
  g_assert_cmpuint (i, <, actions->actions->len);
  test_battle_play (field->battle, &g_array_index (actions->actions, MootAction, i).order,
                    field->events);
}

static void
test_a_long_crooked_drag_is_a_full_straight_move (void)
{
  g_autoptr (Field) field = field_new (LINE FAR_ENEMY);

  drag (field, 1, 10.5, 5);
  for (int id = 0; id < 3; id++)
    assert_at (field, id, 9 + id, 9, 0);
}

static void
test_a_group_dragged_sideways_is_held_to_its_slant (void)
{
  g_autoptr (Field) field = field_new (LINE FAR_ENEMY);

  drag (field, 1, 16, 9);
  assert_at (field, 1, 10.707, 9.293, 0);
}

static void
test_a_drag_stops_at_an_obstacle (void)
{
  g_autoptr (Field) field = field_new (LINE FAR_ENEMY "; water 11 8.4 1 1");

  drag (field, 0, 9, 6);
  assert_at (field, 0, 9, 9.4, 0);
  play (field, "end-turn");

  const MootGesture again = dragging (field, 0, 9, 6);

  assert_gesture (field, &again, "That ground is impassable");
}

static void
test_a_group_that_arrives_askew_squares_up (void)
{
  g_autoptr (Field) field =
      field_new ("A spear 9.9 8.7 10; A spear 10.885 8.874 10; D spear 10 7 180; D spear 11 7 180");

  drag (field, 0, 10.3, 6.5);
  assert_at (field, 0, 10, 8, 0);
  assert_at (field, 1, 11, 8, 0);
}

static void
test_a_line_that_cannot_square_up_stays_askew (void)
{
  g_autoptr (Field) field =
      field_new ("A spear 9.7 8.9 25; A spear 10.606 9.323 25; A spear 11.513 9.745 25; "
                 "A spear 12.419 10.168 25; D spear 10 7 180");

  drag (field, 0, 10.97, 6.18);
  g_assert_cmpint (field_piece (field, 3)->box.facing, ==, 25);
}

static void
test_a_stand_dragged_to_a_flank_turns_to_face_it (void)
{
  g_autoptr (Field) field =
      field_new ("A cavalry 11.5 8.5 0; A cavalry 4.05 5 90; D spear 10 7 200; D spear 6 7 180");

  drag (field, 0, 11.2, 7.1);
  assert_at (field, 0, 10.94, 7.342, 290);
  drag (field, 1, 5.8, 5.8);
  assert_at (field, 1, 6, 6, 180);
}

static void
test_a_stand_dropped_on_an_enemy_finds_the_killing_edge (void)
{
  g_autoptr (Field) field = field_new ("A cavalry 11 8.5 0; D spear 10 7 180");

  drag (field, 0, 10, 7.05);
  assert_at (field, 0, 11, 7, 270);
}

static void
test_a_crowded_flank_is_taken_as_far_as_it_is_free (void)
{
  g_autoptr (Field) field =
      field_new ("A cavalry 11.5 8.5 0; D spear 10 7 180; D spear 11.2 6.1 180");

  drag (field, 0, 10.3, 7);
  assert_at (field, 0, 11, 7.125, 270);
}

static void
test_stands_snap_into_line_with_friends (void)
{
  g_autoptr (Field) field =
      field_new (LINE "A cavalry 13 11 20; A cavalry 6.5 11.5 0; A cavalry 7.5 11.5 0; " FAR_ENEMY);

  drag (field, 3, 12.2, 10.2);
  assert_at (field, 3, 12, 10, 0);
  drag (field, 5, 7.8, 10.2);
  assert_at (field, 4, 7, 10, 0);
}

static void
test_a_stand_sent_far_sideways_faces_its_way (void)
{
  g_autoptr (Field) field = field_new ("A cavalry 5 10 0; A cavalry 12 10 0; " FAR_ENEMY);

  drag (field, 0, 0, 10);
  assert_at (field, 0, 3, 10, 270);
  drag (field, 1, 13, 10);
  assert_at (field, 1, 13, 10, 0);
}

static void
test_a_handle_wheels_as_far_as_it_may (void)
{
  g_autoptr (Field) field = field_new (LINE "A spear 3 10 0; " FAR_ENEMY);

  drag_handle (field, 0, 0, -80);
  g_assert_cmpint (field_piece (field, 0)->box.facing, ==, 338);
  drag_handle (field, 3, 0, 86);
  assert_at (field, 3, 3, 10, 90);
}

static void
test_a_router_rallies_by_drag_or_by_button (void)
{
  g_autoptr (Field) field =
      field_new ("A spear 4 10 180 routed; A spear 10 10 180 routed; " FAR_ENEMY);

  drag (field, 0, 7, 10.5);
  assert_at (field, 0, 4, 10, 90);
  press (field, 1, "Rally");
  assert_at (field, 1, 10, 10, 0);
}

static void
test_reform_gathers_a_groups_neighbours (void)
{
  g_autoptr (Field) field = field_new (LINE "A spear 12.7 10.4 15; A spear 17 10 0; " FAR_ENEMY);

  press (field, 0, "Reform");
  assert_at (field, 3, 12, 10, 0);
  assert_at (field, 4, 17, 10, 0);
}

static void
test_a_drag_over_the_own_edge_marches_off (void)
{
  g_autoptr (Field) field = field_new ("A spear 4 13 0; A spear 10 10 0; " FAR_ENEMY);

  drag (field, 0, 4, 14.5);
  g_assert_cmpint (field_piece (field, 0)->status, ==, MOOT_PIECE_LEFT);
  drag (field, 1, 10, 14.5);
  assert_at (field, 1, 10, 11, 0);
}

static void
test_a_deploying_drag_is_held_inside_the_zone (void)
{
  g_autoptr (Field) field = field_new ("A spear 4 12 0; A spear 10 12 0; " FAR_ENEMY);

  field_set (field, "play.phase", "deploying");
  drag (field, 0, 15, 3);
  assert_at (field, 0, 15, 10, 0);
  drag (field, 1, 14.2, 10.2);
  assert_at (field, 1, 14, 10, 0);
  drag (field, 2, 25, 2);
  assert_at (field, 2, 19.5, 2, 180);
}

static void
test_a_click_makes_the_best_attack_or_says_why_not (void)
{
  g_autoptr (Field) field =
      field_new ("A pike 10 8 0; A spear 9 7 90; A spear 3 8 0; "
                 "D cavalry 10 7 180; D blade 11 7 180; D pike 3 7 180; D pike 3 6 180");

  click (field, 5, "Spears 2 cannot kill Pikes 1. Row 9: Pikes in double rank hold their front");
  click (field, 4, "Pikes must be in contact*");
  click (field, 3, NULL);
  assert_said (field, "*Spears 1 attacked Cavalry. Row 2*died\n");
  click (field, 5, "Spears 1 must first pursue or hold");
  drag (field, 1, 11, 7);
  assert_at (field, 1, 10, 7, 90);
}

static void
test_a_preview_gives_the_row_the_rout_and_the_reply (void)
{
  g_autoptr (Field) field = field_new ("A knight 10 10 0; D pike 10 7 180; D spear 10 5.5 180");
  const MootOrder charge = field_order (field, "move pieces=0 y=-2");
  g_autoptr (MootPreview) preview = moot_battle_preview (field->battle, &charge, NULL);

  g_assert_cmpuint (preview->ghosts->len, ==, 1);
  assert_matches (preview->verdict, "Knights would destroy Pikes, who cannot rout. Row 14: *");
  assert_matches (preview->reply, "In reply, Pikes would rout Knights. Row 15: *");
  g_assert_cmpint (preview->tone, ==, MOOT_TONE_GOOD);
  g_assert_true (g_array_index (preview->paths, MootPath, 0).blocked);
}

static void
test_the_scene_shows_pips_strikes_and_threats (void)
{
  g_autoptr (Field) field = field_new ("A knight 10 10 0; A spear 3 10 0; D pike 10 7 180");

  play (field, "move pieces=0 y=-2");

  g_autoptr (MootScene) scene = moot_battle_scene (field->battle, MOOT_NOBODY);
  const MootCounter *movement = &g_array_index (scene->counters, MootCounter, 0);

  g_assert_cmpstr (scene->heading, ==, "Turn 1 of 20");
  g_assert_cmpuint (scene->counters->len, ==, 6);
  g_assert_cmpint (movement->value, ==, 2);
  g_assert_cmpint (movement->limit, ==, 3);
  g_assert_true (g_array_index (scene->pieces, MootScenePiece, 0).spent);
  g_assert_cmpuint (scene->strikes->len, ==, 1);
  g_assert_cmpint (g_array_index (scene->strikes, MootStrike, 0).target, ==, 2);
  g_assert_cmpuint (scene->threats->len, ==, 1);
  g_assert_cmpint (g_array_index (scene->threats, MootStrike, 0).target, ==, 0);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/gestures/a-long-crooked-drag-is-a-full-straight-move",
                   test_a_long_crooked_drag_is_a_full_straight_move);
  g_test_add_func ("/gestures/a-group-dragged-sideways-is-held-to-its-slant",
                   test_a_group_dragged_sideways_is_held_to_its_slant);
  g_test_add_func ("/gestures/a-drag-stops-at-an-obstacle", test_a_drag_stops_at_an_obstacle);
  g_test_add_func ("/gestures/a-group-that-arrives-askew-squares-up",
                   test_a_group_that_arrives_askew_squares_up);
  g_test_add_func ("/gestures/a-line-that-cannot-square-up-stays-askew",
                   test_a_line_that_cannot_square_up_stays_askew);
  g_test_add_func ("/gestures/a-stand-dragged-to-a-flank-turns-to-face-it",
                   test_a_stand_dragged_to_a_flank_turns_to_face_it);
  g_test_add_func ("/gestures/a-stand-dropped-on-an-enemy-finds-the-killing-edge",
                   test_a_stand_dropped_on_an_enemy_finds_the_killing_edge);
  g_test_add_func ("/gestures/stands-snap-into-line-with-friends",
                   test_stands_snap_into_line_with_friends);
  g_test_add_func ("/gestures/a-stand-sent-far-sideways-faces-its-way",
                   test_a_stand_sent_far_sideways_faces_its_way);
  g_test_add_func ("/gestures/a-handle-wheels-as-far-as-it-may",
                   test_a_handle_wheels_as_far_as_it_may);
  g_test_add_func ("/gestures/a-router-rallies-by-drag-or-by-button",
                   test_a_router_rallies_by_drag_or_by_button);
  g_test_add_func ("/gestures/reform-gathers-a-groups-neighbours",
                   test_reform_gathers_a_groups_neighbours);
  g_test_add_func ("/gestures/a-drag-over-the-own-edge-marches-off",
                   test_a_drag_over_the_own_edge_marches_off);
  g_test_add_func ("/gestures/a-deploying-drag-is-held-inside-the-zone",
                   test_a_deploying_drag_is_held_inside_the_zone);
  g_test_add_func ("/gestures/a-click-makes-the-best-attack-or-says-why-not",
                   test_a_click_makes_the_best_attack_or_says_why_not);
  g_test_add_func ("/gestures/a-preview-gives-the-row-the-rout-and-the-reply",
                   test_a_preview_gives_the_row_the_rout_and_the_reply);
  g_test_add_func ("/gestures/the-scene-shows-pips-strikes-and-threats",
                   test_the_scene_shows_pips_strikes_and_threats);
  g_test_add_func ("/gestures/a-crowded-flank-is-taken-as-far-as-it-is-free",
                   test_a_crowded_flank_is_taken_as_far_as_it_is_free);
  return g_test_run ();
}
