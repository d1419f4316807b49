/* The computer general in Ancient Warrior Battles, from positions with one plainly better order. */
#include "../support/home.h"
#include "ancient-field.h"
#include "counsel.h"

static void
test_a_line_advances_on_one_roll (void)
{
  g_autoptr (AncientField) field = ancient_field_new ();

  for (int x = 0; x < 16; x += 4)
    ancient_add (field, MOOT_ATTACKER, "spearmen", x, -20);
  ancient_add (field, MOOT_DEFENDER, "spearmen", 6, 20);

  const MootOrder order = counsel_ask (&field->game->battle, "one roll");

  g_assert_cmpint (order.kind, ==, MOOT_ANCIENT_ADVANCE);
  g_assert_cmpint (moot_piece_set_count (&order.pieces), ==, 4);
}

static void
test_it_charges_the_enemy_that_has_its_back_turned (void)
{
  for (int turned = 1; turned <= 2; turned++)
    {
      g_autoptr (AncientField) field = ancient_field_new ();

      ancient_add (field, MOOT_ATTACKER, "legionaries", 0, 0);
      ancient_add (field, MOOT_DEFENDER, "legionaries", -5, 5);
      ancient_add (field, MOOT_DEFENDER, "legionaries", 5, 5);
      field->game->battle.board.pieces[turned].box.facing = 0;

      const MootOrder order = counsel_ask (&field->game->battle, "flank or rear");

      g_assert_cmpint (order.kind, ==, MOOT_ANCIENT_CHARGE);
      g_assert_cmpint (order.target, ==, turned);
    }
}

static void
test_light_infantry_leave_a_phalanx_alone_until_it_is_shaken (void)
{
  g_autoptr (AncientField) field = ancient_field_new ();

  ancient_add (field, MOOT_ATTACKER, "light-infantry", 0, 0);

  const int phalanx = ancient_add (field, MOOT_DEFENDER, "phalanx", 0, 11);

  g_assert_cmpint (counsel_ask (&field->game->battle, "hold their ground").kind, ==,
                   MOOT_ANCIENT_END_TURN);
  field->game->units[phalanx].disordered = TRUE;
  field->game->units[phalanx].depletion = 1;
  g_assert_cmpint (counsel_ask (&field->game->battle, "shaken").kind, ==, MOOT_ANCIENT_CHARGE);
}

static void
test_it_shoots_before_it_charges (void)
{
  g_autoptr (AncientField) field = ancient_field_new ();

  ancient_add (field, MOOT_ATTACKER, "legionaries", 0, 0);
  ancient_add (field, MOOT_ATTACKER, "archers", 8, -4);
  ancient_add (field, MOOT_DEFENDER, "light-infantry", 2, 7);
  g_assert_cmpint (counsel_ask (&field->game->battle, "no order roll").kind, ==,
                   MOOT_ANCIENT_SHOOT);
}

static void
test_every_option_is_legal (void)
{
  counsel_assert_legal ("ancient-warrior", 30);
}

static void
test_the_captain_beats_greedy (void)
{
  g_assert_cmpint (counsel_count_wins ("ancient-warrior", MOOT_AI_CAPTAIN, 30), >, 16);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/ancient-general/a-line-advances-on-one-roll",
                   test_a_line_advances_on_one_roll);
  g_test_add_func ("/ancient-general/it-charges-the-enemy-that-has-its-back-turned",
                   test_it_charges_the_enemy_that_has_its_back_turned);
  g_test_add_func ("/ancient-general/light-infantry-leave-a-phalanx-alone-until-it-is-shaken",
                   test_light_infantry_leave_a_phalanx_alone_until_it_is_shaken);
  g_test_add_func ("/ancient-general/it-shoots-before-it-charges",
                   test_it_shoots_before_it_charges);
  g_test_add_func ("/ancient-general/every-option-is-legal", test_every_option_is_legal);
  g_test_add_func ("/ancient-general/the-captain-beats-greedy", test_the_captain_beats_greedy);
  return g_test_run ();
}
