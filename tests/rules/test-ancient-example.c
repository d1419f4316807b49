/* Shaun Travers's example of play, roll by roll and without a break. The numbers in the comments
 * count its thirty tests and melees. */
#include "../support/home.h"
#include "ancient-field.h"
#include "battle/fields.h"
#include "rules/ancient-warrior/stance.h"

/* The author's letters. Legionaries 1 to 3 are A to C, Phalanx 1 and 2 are W and X, and
 * Skirmishers 1 and 2 are Y and Z. */
enum
{
  A,
  B,
  C,
  I1,
  I2,
  HC,
  WB,
  W,
  X,
  Y,
  Z
};

static AncientField *
lay_out (void)
{
  AncientField *f = ancient_field_new ();

  ancient_add (f, MOOT_ATTACKER, "legionaries", 10, -14);
  ancient_add (f, MOOT_ATTACKER, "legionaries", 6, -14);
  ancient_add (f, MOOT_ATTACKER, "legionaries", 2, -14);
  ancient_add (f, MOOT_ATTACKER, "light-infantry", 18, -14);
  ancient_add (f, MOOT_ATTACKER, "light-infantry", 18, -16);
  ancient_add (f, MOOT_DEFENDER, "noble-cavalry", 18, 0);
  ancient_add (f, MOOT_DEFENDER, "warband", 0, 2);
  ancient_add (f, MOOT_DEFENDER, "phalanx", 4, 0);
  ancient_add (f, MOOT_DEFENDER, "phalanx", 8, 0);
  ancient_add (f, MOOT_DEFENDER, "skirmishers", 4, -3);
  ancient_add (f, MOOT_DEFENDER, "skirmishers", 8, -3);
  return f;
}

/* 1 to 21 all follow from one order. */
static void
play_roman_turn (AncientField *f)
{
  static const char *const commentary[] = {
    "Legionaries 1 and 2 others, order to advance: 3, +1 supported = 4: advances",
    "Skirmishers 1, proximity test: 3, +1 supported = 4: shoots",
    "Skirmishers 2, proximity test: 3, +1 supported = 4: shoots",
    "Legionaries 1, fired-on test: 1, +1 supported, +1 heavy armour = 3: disordered",
    /* 5: printed as 6 */
    "Legionaries 2, fired-on test: 5, +1 supported, +1 heavy armour = 7: charges",
    "Legionaries 3, fired-on test: a surplus target, so no roll: charges",
    "Skirmishers 1, charged test: 1, +1 supported = 2: shoots and retreats",
    "Skirmishers 2, charged test: 6, +1 supported = 7: shoots and evades",
    "Skirmishers 1 could take no more depletion",
    "Skirmishers 2 passed through the close ranks of Phalanx 2",
    "Skirmishers 2 could take no more depletion",
    /* 9 */
    "Legionaries 2, fired-on test while charging: 1, +1 supported, +1 heavy armour = 3: disordered",
    "Legionaries 3, fired-on test while charging: 6, +1 supported, +1 heavy armour = 8: unharmed",
    /* 11: the printed total, without the printed penalty for disorder */
    "Legionaries 2, pursuit test: 4, +1 supported = 5: pursues",
    "Legionaries 3, pursuit test: 4, +1 supported = 5: pursues",
    "Phalanx 1, charged test: 2, +1 supported = 3: stands",
    "Phalanx 2, charged test: 4, +1 supported = 5: stands",
    /* 15 */
    "Legionaries 2 (4, +1 supported, −1 disordered, +1 heavy armour = 5) against Phalanx 2 (1, +1 supported, +2 phalanx = 4): won by 1",
    "Legionaries 2 could not push Phalanx 2 back",
    "Legionaries 3 (6, +1 supported, +1 heavy armour = 8) against Phalanx 1 (3, +1 supported, +2 phalanx = 6): won by 2",
    "Phalanx 1 retreated",
    "Legionaries 3, pursuit test: 3, +1 supported = 4: pursues",
    "Legionaries 3 pursued into Warband",
    /* 18 */
    "Warband, charged test: 4: counts as charging",
    "Legionaries 3 (4, +1 close order, +1 heavy armour = 6) against Warband (6, +2 impetuous charge = 8): lost by 2",
    "Warband, impetuous pursuit test: 2: pursues",
    "Warband caught Legionaries 3",
    /* 21 */
    "Warband (3, +2 pursuing = 5) against Legionaries 3 (5, −1 disordered, −2 depleted, +1 close order, +1 heavy armour = 4): won by 1",
    "Warband pushed Legionaries 3 back",
  };

  ancient_play (f, ancient_order (f, MOOT_ANCIENT_ADVANCE, A, C, 0),
                "3 33 15 16 16 44 24 41 63 3 4 46 2 35");
  for (gsize i = 0; i < G_N_ELEMENTS (commentary); i++)
    ancient_said (f, commentary[i]);
  g_assert_cmpint (ancient_front (f, A), ==, -6);
  g_assert_cmpint (ancient_front (f, B), ==, 0);
  g_assert_cmpint (ancient_front (f, C), ==, -4);
  g_assert_cmpint (ancient_front (f, WB), ==, -4);
  g_assert_cmpint (ancient_front (f, W), ==, 4);
  g_assert_cmpint (ancient_front (f, X), ==, 0);
  ancient_assert_state (f, B, "disordered");
  ancient_assert_state (f, WB, "disordered");
  ancient_assert_state (f, W, "disordered depleted");
  ancient_assert_state (f, X, "disordered");
  ancient_end_turn (f, "");
}

/* 22 to 24 */
static void
play_warband_and_rally (AncientField *f)
{
  ancient_play (f, ancient_order (f, MOOT_ANCIENT_FIGHT, WB, WB, C), "16 5");
  ancient_said (
      f,
      "Warband (1, −1 disordered = 0) against Legionaries 3 (6, −1 disordered, −2 depleted, +1 close order, +1 heavy armour = 5): lost by 5");
  ancient_said (f, "Warband routed");
  ancient_said (f, "Legionaries 3, pursuit test: 5: pursues");
  g_assert_cmpint (ancient_front (f, C), ==, 0);
  ancient_play (f, ancient_order (f, MOOT_ANCIENT_RALLY, W, W, 0), "6");
  ancient_said (f, "Phalanx 1, order to rally: 6: rallies");
}

/* 27 to 30, and all of the printed end that does not depend on 25 */
static void
play_cavalry (AncientField *f)
{
  ancient_play (f, ancient_order (f, MOOT_ANCIENT_CHARGE, HC, HC, I1), "6 3 32");
  ancient_said (f, "Noble cavalry, order to charge: 6, +1 high fortitude = 7: charges");
  ancient_said (f, "Light infantry 1, charged test: 3, +1 supported = 4: stands");
  ancient_said (
      f,
      "Noble cavalry (3, +1 high fortitude, +2 mounted charge = 6) against Light infantry 1 (2, +1 supported = 3): won by 3");
  ancient_said (f, "Light infantry 1 passed through Light infantry 2");
  ancient_said (f, "Light infantry 2 stepped up");
  g_assert_cmpint (ancient_front (f, I2), ==, -14);
  g_assert_cmpint (f->game->battle.board.turn, ==, 2);

  ancient_play (f, ancient_order (f, MOOT_ANCIENT_FIGHT, I2, I2, HC), "31");
  ancient_said (
      f,
      "Light infantry 2 (3, −1 disordered = 2) against Noble cavalry (1, +1 high fortitude = 2): a tie");
  g_assert_true (moot_ancient_in_melee (f->game, HC));
  ancient_assert_state (f, A, "disordered");
  ancient_assert_state (f, C, "disordered depleted");
  ancient_assert_state (f, I1, "gone");
  ancient_assert_state (f, I2, "disordered");
  ancient_assert_state (f, HC, "disordered");
  ancient_assert_state (f, WB, "gone");
  ancient_assert_state (f, W, "depleted");
  ancient_assert_state (f, Y, "gone");
  ancient_assert_state (f, Z, "gone");
  g_assert_cmpint (moot_ancient_losses (f->game, MOOT_DEFENDER), ==, 1);
  g_assert_false (moot_battle_prompt (&f->game->battle).over);
}

/* The author forgets that X was disordered in 15, so its marker is taken off by hand. */
static void
test_as_printed (void)
{
  g_autoptr (AncientField) f = lay_out ();

  play_roman_turn (f);
  play_warband_and_rally (f);
  g_assert_true (moot_battle_set_field (&f->game->battle, "unit.8.disordered", "0", NULL));
  ancient_play (f, ancient_order (f, MOOT_ANCIENT_FIGHT, X, X, B), "41 2");
  ancient_said (
      f,
      "Phalanx 2 (4, +2 phalanx = 6) against Legionaries 2 (1, +1 supported, −1 disordered, +1 heavy armour = 2): won by 4");
  ancient_said (f, "Phalanx 2, pursuit test: 2: stays put");
  play_cavalry (f);
  ancient_assert_state (f, B, "gone");
  ancient_assert_state (f, X, "fresh");
  g_assert_cmpint (ancient_front (f, X), ==, 0);
  g_assert_cmpint (moot_ancient_losses (f->game, MOOT_ATTACKER), ==, 3);
}

/* With its marker X only pushes B back, and 26 is never rolled. */
static void
test_with_the_phalanx_still_disordered (void)
{
  g_autoptr (AncientField) f = lay_out ();

  play_roman_turn (f);
  play_warband_and_rally (f);
  ancient_play (f, ancient_order (f, MOOT_ANCIENT_FIGHT, X, X, B), "41");
  ancient_said (
      f,
      "Phalanx 2 (4, −1 disordered = 3) against Legionaries 2 (1, +1 supported, −1 disordered, +1 heavy armour = 2): won by 1");
  play_cavalry (f);
  ancient_assert_state (f, B, "disordered");
  ancient_assert_state (f, X, "disordered");
  g_assert_cmpint (ancient_front (f, B), ==, -2);
  g_assert_cmpint (ancient_front (f, X), ==, -2);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  ANCIENT_TEST ("example", as_printed);
  ANCIENT_TEST ("example", with_the_phalanx_still_disordered);
  return g_test_run ();
}
