#include "../support/game.h"
#include "../support/home.h"
#include "game/history.h"

#define MARKER "xyzzy"

static const MootViewer enemy = { MOOT_VIEWER_SIDE, "blue" };
static const MootViewer enemy_player = { MOOT_VIEWER_PLAYER, "cy" };

static void
assert_sees (TestGame *test, MootViewer viewer, const char *words, gboolean expected)
{
  g_autofree char *seen = test_dump (test, viewer);

  if ((strstr (seen, words) != NULL) != expected)
    g_error ("“%s” is %s for %s:\n%s", words, expected ? "missing" : "shown",
             viewer.id != NULL ? viewer.id : "all", seen);
}

static void
test_no_kind_of_secret_reaches_the_public_or_the_enemy (void)
{
  static const char *const secrets[] = {
    "edit table=side id=red brief=" MARKER "a",
    "edit table=player id=ann brief=" MARKER "b",
    "edit table=goal id=goal-1 text=" MARKER "c",
    "argue player=ann secret=yes text=" MARKER "d result=" MARKER " reasons=" MARKER
    " trigger=" MARKER,
    "attach effect=\"set-status force=guard label=" MARKER "e duration=1\"",
    "attach effect=\"change-rating force=guard attacks=-1 cause=" MARKER "f duration=1\"",
    "attach effect=\"fact text=" MARKER "g\"",
    "attach effect=\"raise name=" MARKER "h side=red area=hill type=bow\"",
    "attach effect=\"award side=red points=1 cause=" MARKER "i\"",
    "--dice 6 roll argument=argument-1",
    "argue player=bob text=Public ruling=pass effects=\"remind turn=2 text=" MARKER "j\"",
    "attach effect=\"raise name=" MARKER "k side=red area=ford type=bow count=4 hidden=yes\"",
    "attach effect=\"fact secret=yes text=" MARKER "l\"",
    "split force=" MARKER "k name=" MARKER "m",
    "march force=" MARKER "k area=moor forced=yes",
    "change-leader force=" MARKER "k leader=" MARKER "n",
    "set-status force=" MARKER "k duration=1 label=" MARKER "o",
    "change-rating force=" MARKER "k attacks=1 duration=1 cause=" MARKER "p",
    "set-status town=mill secret=yes label=" MARKER "q",
    "clear-status status=secret-ruling-status-1",
    "add table=template side=red text=" MARKER "r",
    "end-turn",
    "cancel effect=argument-1-effect-3",
    "disband force=" MARKER "m",
    "finish",
  };
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
    {
      test_do (t, secrets[i]);
      assert_sees (t, MOOT_PUBLIC, MARKER, FALSE);
      assert_sees (t, enemy, MARKER, FALSE);
      assert_sees (t, enemy_player, MARKER, FALSE);
    }
  for (int letter = 'a'; letter <= 'r'; letter++)
    assert_sees (t, MOOT_UMPIRE, (const char[]){ 'x', 'y', 'z', 'z', 'y', (char) letter, '\0' },
                 TRUE);
}

static void
test_a_player_sees_their_own_secrets_and_not_an_allys (void)
{
  const MootViewer ann = { MOOT_VIEWER_PLAYER, "ann" };
  const MootViewer bob = { MOOT_VIEWER_PLAYER, "bob" };
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann secret=yes text=" MARKER
              "\nraise name=Spies side=red area=hill type=bow hidden=yes");
  assert_sees (t, ann, MARKER, TRUE);
  assert_sees (t, ann, "Hold the mill", TRUE);
  assert_sees (t, bob, MARKER, FALSE);
  assert_sees (t, bob, "Hold the mill", FALSE);
  assert_sees (t, bob, "Spies", TRUE);
  assert_sees (t, MOOT_PUBLIC, "Ann makes a secret argument", TRUE);
}

static void
test_what_cannot_be_done_unseen_waits_for_the_reveal (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "argue player=ann secret=yes text=" MARKER
              " attacks=+1 ruling=pass effects=\"burn town=mill\"");
  g_assert_cmpint (test_rating (t, "lances", MOOT_RATING_ATTACKS), ==, 3);
  test_expect (t, "SELECT state FROM effect", "applied waiting");
  assert_sees (t, MOOT_PUBLIC, "Killing attacks", FALSE);
  test_do (t, "reveal argument=argument-1");
  test_expect (t, "SELECT burnt FROM town WHERE id = 'mill'", "1");
  assert_sees (t, MOOT_PUBLIC, MARKER, TRUE);
  assert_sees (t, MOOT_PUBLIC, "Lances: +1 Killing attacks", TRUE);
}

/* Plays @one in one campaign and @other in a second, and then the same open play in both. */
static void
assert_alike_to_others (const char *one, const char *other)
{
  static const char *const later[] = {
    "--dice 5 argue player=cy text=Open attacks=+1 roll=yes effects=\"set-status label=Rain\\nfact text=Wet\\nmarch force=guard area=west\"",
    "change-rating side=blue movement=+1 duration=1",
    "end-turn",
    "argue player=cy text=Seeded roll=yes",
    "end-turn",
    "battle attacker=guard defender=lances",
  };
  const MootViewer viewers[] = { MOOT_PUBLIC, enemy };
  g_autoptr (TestGame) a = test_game_new (NULL, 9);
  g_autoptr (TestGame) b = test_game_new (NULL, 9);

  test_do (a, one);
  test_do (b, other);
  for (gsize i = 0; i < G_N_ELEMENTS (later); i++)
    {
      test_do (a, later[i]);
      test_do (b, later[i]);
      for (gsize v = 0; v < G_N_ELEMENTS (viewers); v++)
        {
          g_autofree char *first = test_dump (a, viewers[v]);
          g_autofree char *second = test_dump (b, viewers[v]);

          g_assert_cmpstr (first, ==, second);
        }
    }
}

static void
test_a_secrets_text_and_effects_make_no_difference_to_others (void)
{
  assert_alike_to_others (
      "--dice 6 argue player=ann secret=yes text=Nothing roll=yes",
      "--dice 6 argue player=ann secret=yes text=Much force=guard break-point=-1 roll=yes\n"
      "attach effect=\"change-rating side=red attacks=+2 duration=1\"\n"
      "attach effect=\"set-status label=Plague duration=1\"\nattach effect=\"fact text=Plot\"\n"
      "attach effect=\"take-town town=mill side=red\"\nattach effect=\"hide force=levy\"\n"
      "attach effect=\"prepare side=red ground=works\"\n"
      "attach effect=\"raise name=Spies side=red area=ford type=bow hidden=yes\"");
}

static void
test_where_a_hidden_force_is_makes_no_difference_to_others (void)
{
  assert_alike_to_others (
      "argue player=bob text=Off ruling=pass effects=\"move force=levy area=ford\\nhide force=levy\"",
      "argue player=bob text=Off ruling=pass effects=\"move force=levy area=moor\\nhide force=levy\"\n"
      "march force=levy area=ford forced=yes");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("secrets", no_kind_of_secret_reaches_the_public_or_the_enemy);
  TEST_ADD ("secrets", a_player_sees_their_own_secrets_and_not_an_allys);
  TEST_ADD ("secrets", what_cannot_be_done_unseen_waits_for_the_reveal);
  TEST_ADD ("secrets", a_secrets_text_and_effects_make_no_difference_to_others);
  TEST_ADD ("secrets", where_a_hidden_force_is_makes_no_difference_to_others);
  return g_test_run ();
}
