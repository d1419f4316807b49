#include "../support/home.h"
#include "base/chance.h"
#include "base/error.h"

/* Worked out apart from the program, from the published SplitMix64 constants. */
static void
test_a_seed_gives_the_same_dice_everywhere (void)
{
  static const int faces[] = { 22, 75, 28, 46, 91, 75, 7, 93 };
  g_auto (MootChance) chance = { .seed = 7 };

  for (gsize i = 0; i < G_N_ELEMENTS (faces); i++)
    g_assert_cmpint (moot_chance_roll (&chance, 100, "test"), ==, faces[i]);
}

static void
test_a_deck_is_drawn_in_proportion (void)
{
  static const char *const cards[] = { "a", "b", "c", NULL };
  static const int counts[] = { 1, 0, 3 };
  g_auto (MootChance) chance = { .seed = 1 };
  int drawn[3] = { 0 };

  for (int i = 0; i < 40000; i++)
    drawn[moot_chance_draw (&chance, counts, cards, "test")]++;
  g_assert_cmpint (drawn[1], ==, 0);
  g_assert_cmpfloat_with_epsilon (drawn[0], 10000, 350);
}

static void
test_typed_dice_that_run_out_say_which_is_wanted (void)
{
  const MootDice dice = { (const int[]){ 4 }, 1 };
  g_auto (MootChance) chance = { .dice = &dice };
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (moot_chance_roll (&chance, 6, "first"), ==, 4);
  g_assert_true (moot_chance_check (&chance, NULL));
  moot_chance_roll (&chance, 10, "second for %s", "Ann");
  moot_chance_roll (&chance, 6, "third");
  g_assert_false (moot_chance_check (&chance, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_NEEDS_ROLL);
  g_assert_cmpint (chance.wanted->sides, ==, 10);
  g_assert_cmpstr (chance.wanted->why, ==, "second for Ann");
}

static void
test_an_impossible_face_is_wanted_again (void)
{
  const MootDice dice = { (const int[]){ 7 }, 1 };
  g_auto (MootChance) chance = { .dice = &dice };
  g_autoptr (GError) error = NULL;

  moot_chance_roll (&chance, 6, "test");
  g_assert_false (moot_chance_check (&chance, &error));
  g_assert_cmpstr (error->message, ==, "test: a d6 cannot show 7");
  g_assert_cmpuint (chance.dice_used, ==, 0);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/chance/a-seed-gives-the-same-dice-everywhere",
                   test_a_seed_gives_the_same_dice_everywhere);
  g_test_add_func ("/chance/a-deck-is-drawn-in-proportion", test_a_deck_is_drawn_in_proportion);
  g_test_add_func ("/chance/typed-dice-that-run-out-say-which-is-wanted",
                   test_typed_dice_that_run_out_say_which_is_wanted);
  g_test_add_func ("/chance/an-impossible-face-is-wanted-again",
                   test_an_impossible_face_is_wanted_again);
  return g_test_run ();
}
