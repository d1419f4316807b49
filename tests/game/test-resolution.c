/* Quick resolve, and thinking it out beforehand. */
#include "game/history.h"
#include "game/resolution.h"

#include "../support/game.h"
#include "../support/home.h"

#define BATTLE "edit table=force id=lances area=mill\nbattle attacker=lances defender=guard"
#define MOVES "SELECT command, changes FROM battle_move ORDER BY number"

static TestGame *
battle_new (void)
{
  TestGame *t = test_game_new (NULL, 7);

  test_do (t, BATTLE);
  return t;
}

static MootResolution *
prepare (TestGame *t, const char *line)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootCommand) command = moot_command_parse (line, NULL);
  MootResolution *resolution = moot_game_prepare_resolution (t->game, command, &error);

  g_assert_no_error (error);
  return resolution;
}

/* Returns: (transfer full): the moves that @line makes, which are then undone */
static char *
moves_of (TestGame *t, const char *line, const MootResolution *lent)
{
  moot_game_lend_resolution (t->game, lent);
  test_do (t, line);
  moot_game_lend_resolution (t->game, NULL);
  test_expect (t, "SELECT state FROM battle", "settled");

  char *moves = test_sql (t, MOVES);

  g_assert_true (moot_game_undo (t->game, NULL));
  return moves;
}

static gpointer
think (gpointer resolution)
{
  return GINT_TO_POINTER (moot_resolution_think (resolution, NULL));
}

static void
test_the_captain_plays_unless_another_is_named (void)
{
  g_autoptr (TestGame) t = battle_new ();
  g_autoptr (MootResolution) plain = prepare (t, "quick-resolve");
  g_autoptr (MootResolution) captain = prepare (t, "quick-resolve player=captain");
  g_autoptr (MootResolution) greedy = prepare (t, "quick-resolve player=greedy");

  g_assert_true (moot_resolution_starts_like (plain, captain));
  g_assert_false (moot_resolution_starts_like (plain, greedy));
}

static void
test_another_thread_thinks_out_the_same_battle (void)
{
  g_autoptr (TestGame) t = battle_new ();
  g_autofree char *before = test_dump (t, MOOT_UMPIRE);
  g_autoptr (MootResolution) resolution = prepare (t, "quick-resolve");

  g_assert_nonnull (g_thread_join (g_thread_new ("think", think, resolution)));
  g_assert_cmpint (moot_resolution_turn (resolution), >, 0);

  g_autofree char *after = test_dump (t, MOOT_UMPIRE);
  g_autofree char *lent = moves_of (t, "quick-resolve", resolution);
  g_autofree char *own = moves_of (t, "quick-resolve", NULL);

  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (lent, ==, own);
}

static void
test_thinking_that_was_cancelled_is_not_used (void)
{
  g_autoptr (TestGame) t = battle_new ();
  g_autoptr (MootResolution) resolution = prepare (t, "quick-resolve player=greedy");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_false (moot_resolution_think (resolution, cancellable));

  g_autofree char *lent = moves_of (t, "quick-resolve player=greedy", resolution);
  g_autofree char *own = moves_of (t, "quick-resolve player=greedy", NULL);

  g_assert_cmpstr (lent, ==, own);
}

static void
test_thinking_about_a_field_that_has_changed_is_not_used (void)
{
  g_autoptr (TestGame) t = battle_new ();
  g_autoptr (MootResolution) stale = prepare (t, "quick-resolve player=greedy");

  g_assert_true (moot_resolution_think (stale, NULL));
  test_do (t, "fight\norder kind=begin");

  g_autofree char *lent = moves_of (t, "quick-resolve player=greedy", stale);
  g_autofree char *own = moves_of (t, "quick-resolve player=greedy", NULL);

  g_assert_cmpstr (lent, ==, own);
}

static void
test_preparing_is_refused_as_the_command_would_be (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 7);
  g_autoptr (MootCommand) command = moot_command_new ("quick-resolve", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MootResolution) resolution = moot_game_prepare_resolution (t->game, command, &error);

  g_assert_null (resolution);
  g_assert_cmpstr (error->message, ==, "No battle has been set up");
  test_do (t, BATTLE);
  test_refused (t, "quick-resolve player=captian", "captain");
}

static void
test_only_an_army_that_nobody_has_arranged_awaits_deployment (void)
{
  g_autoptr (TestGame) t = battle_new ();

  test_do (t, "fight");
  g_assert_true (moot_game_awaits_deployment (t->game, "battle-1", MOOT_ATTACKER));
  test_do (t, "order kind=place pieces=0 x=0 y=1100 angle=0");
  g_assert_false (moot_game_awaits_deployment (t->game, "battle-1", MOOT_ATTACKER));
  g_assert_true (moot_game_awaits_deployment (t->game, "battle-1", MOOT_DEFENDER));
  test_do (t, "edit-battle field=piece.0.facing value=90");
  g_assert_true (moot_game_awaits_deployment (t->game, "battle-1", MOOT_DEFENDER));

  g_autofree char *edit =
      g_strdup_printf ("edit-battle field=piece.%d.facing value=90",
                       moot_game_battle (t->game, "battle-1", NULL)->board.n_pieces - 1);

  test_do (t, edit);
  g_assert_false (moot_game_awaits_deployment (t->game, "battle-1", MOOT_DEFENDER));
  g_assert_true (moot_game_undo (t->game, NULL));
  g_assert_true (moot_game_awaits_deployment (t->game, "battle-1", MOOT_DEFENDER));
  test_do (t, "order kind=begin");
  g_assert_false (moot_game_awaits_deployment (t->game, "battle-1", MOOT_DEFENDER));
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("resolution", the_captain_plays_unless_another_is_named);
  TEST_ADD ("resolution", another_thread_thinks_out_the_same_battle);
  TEST_ADD ("resolution", thinking_that_was_cancelled_is_not_used);
  TEST_ADD ("resolution", thinking_about_a_field_that_has_changed_is_not_used);
  TEST_ADD ("resolution", preparing_is_refused_as_the_command_would_be);
  TEST_ADD ("resolution", only_an_army_that_nobody_has_arranged_awaits_deployment);
  return g_test_run ();
}
