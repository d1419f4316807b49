/* The computer general in the samurai skirmish, from positions with one plainly better order. */
#include "../support/home.h"
#include "battle/landscape.h"
#include "counsel.h"
#include "rules/samurai/parts.h"

typedef struct
{
  MootRules *rules;
  MootSamurai *game;
} Fight;

static void
fight_clear (Fight *fight)
{
  g_free (fight->game);
  moot_rules_free (fight->rules);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fight, fight_clear)

/* A bare table, on @active's card of four actions. */
static Fight
fight_new (MootRole active)
{
  Fight fight = { test_rules_load ("samurai") };

  fight.game = (MootSamurai *) moot_battle_new_empty (fight.rules);
  fight.game->battle.board.width = fight.game->battle.board.depth = 36 * MOOT_UNIT;
  fight.game->battle.board.turn = 1;
  fight.game->play = (MootSamuraiPlay){ MOOT_SAMURAI_ACTING, active, 4 };
  return fight;
}

/* A @type that starts with a star is the leader. */
static int
add (Fight *fight, MootRole role, const char *type, int x, int y, int actions)
{
  MootBoard *board = &fight->game->battle.board;
  const int base = moot_samurai_tables (fight->game)->base;
  const gboolean leads = type[0] == '*';
  const int id = board->n_pieces++;

  board->pieces[id] = (MootPiece){
    .role = role,
    .type = moot_rules_find_type (fight->rules, leads ? type + 1 : type, NULL),
    .stand = MOOT_NO_STAND,
    .box = { { x * MOOT_UNIT, y * MOOT_UNIT }, 0, base, base },
    .general = leads,
  };
  fight->game->men[id].actions = actions;
  return id;
}

static void
test_an_archer_shoots_past_a_nearer_man_at_the_leader (void)
{
  g_auto (Fight) fight = fight_new (MOOT_ATTACKER);

  add (&fight, MOOT_ATTACKER, "archer", 18, 26, 1);
  add (&fight, MOOT_DEFENDER, "warrior", 18, 16, 0);

  const int leader = add (&fight, MOOT_DEFENDER, "*samurai", 22, 11, 0);
  const MootOrder order = counsel_ask (&fight.game->battle, "their leader");

  g_assert_cmpint (order.kind, ==, MOOT_SAMURAI_SHOOT);
  g_assert_cmpint (order.target, ==, leader);
}

static void
test_a_swordsman_goes_round_a_screen (void)
{
  g_auto (Fight) fight = fight_new (MOOT_ATTACKER);
  const int leader = add (&fight, MOOT_DEFENDER, "*samurai", 18, 15, 0);

  add (&fight, MOOT_DEFENDER, "warrior", 18, 18, 0);
  add (&fight, MOOT_ATTACKER, "samurai", 18, 22, 4);

  const MootOrder move = counsel_ask (&fight.game->battle, "works round");

  test_battle_play (&fight.game->battle, &move, NULL);

  const MootOrder charge = counsel_ask (&fight.game->battle, "their leader");

  g_assert_cmpint (charge.kind, ==, MOOT_SAMURAI_CHARGE);
  g_assert_cmpint (charge.target, ==, leader);
}

static void
test_the_leader_gets_out_of_bowshot (void)
{
  g_auto (Fight) fight = fight_new (MOOT_ATTACKER);
  const int leader = add (&fight, MOOT_ATTACKER, "*samurai", 18, 16, 4);
  const int archer = add (&fight, MOOT_DEFENDER, "archer", 18, 3, 0);

  add (&fight, MOOT_DEFENDER, "archer", 15, 3, 0);
  add (&fight, MOOT_DEFENDER, "archer", 21, 3, 0);
  add (&fight, MOOT_ATTACKER, "warrior", 14, 16, 0);

  const MootOrder order = counsel_ask (&fight.game->battle, "safer place");

  test_battle_play (&fight.game->battle, &order, NULL);
  g_assert_cmpint (moot_boxes_distance (&moot_samurai_piece (fight.game, leader)->box,
                                        &moot_samurai_piece (fight.game, archer)->box),
                   >, moot_samurai_type (fight.game, archer)->range);
}

static void
test_a_defender_waits_in_works_but_not_for_ever (void)
{
  g_auto (Fight) fight = fight_new (MOOT_DEFENDER);
  MootBoard *board = &fight.game->battle.board;
  const int id = add (&fight, MOOT_DEFENDER, "warrior", 18, 6, 4);

  add (&fight, MOOT_ATTACKER, "warrior", 18, 22, 0);
  moot_board_add_terrain (board, MOOT_TERRAIN_WORKS, &board->pieces[id].box);
  g_assert_cmpint (counsel_ask (&fight.game->battle, "hold his ground").kind, ==,
                   MOOT_SAMURAI_WAIT);
  board->turn = 10;
  g_assert_cmpint (counsel_ask (&fight.game->battle, "picks his man").kind, ==,
                   MOOT_SAMURAI_CHARGE);
}

static void
test_every_option_is_legal (void)
{
  counsel_assert_legal ("samurai", 60);
}

static void
test_the_captain_beats_greedy (void)
{
  g_assert_cmpint (counsel_count_wins ("samurai", MOOT_AI_CAPTAIN, 80), >, 44);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/samurai-general/an-archer-shoots-past-a-nearer-man-at-the-leader",
                   test_an_archer_shoots_past_a_nearer_man_at_the_leader);
  g_test_add_func ("/samurai-general/a-swordsman-goes-round-a-screen",
                   test_a_swordsman_goes_round_a_screen);
  g_test_add_func ("/samurai-general/the-leader-gets-out-of-bowshot",
                   test_the_leader_gets_out_of_bowshot);
  g_test_add_func ("/samurai-general/a-defender-waits-in-works-but-not-for-ever",
                   test_a_defender_waits_in_works_but_not_for_ever);
  g_test_add_func ("/samurai-general/every-option-is-legal", test_every_option_is_legal);
  g_test_add_func ("/samurai-general/the-captain-beats-greedy", test_the_captain_beats_greedy);
  return g_test_run ();
}
