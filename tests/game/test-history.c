/* Undo, redo, reopening and the past, for the example campaign and for every rule set. */
#include "../support/game.h"
#include "../support/home.h"
#include "ai/player.h"
#include "battle/fields.h"
#include "campaign/verbs.h"
#include "game/example.h"
#include "game/history.h"
#include "rules/registry.h"

static TestGame *
example_new (MootExample example)
{
  TestGame *test = test_game_new_empty ();
  g_autoptr (GError) error = NULL;

  test->game = moot_game_create_example (test->path, example, &error);
  g_assert_no_error (error);
  return test;
}

static void
test_undo_and_reopening_do_not_give_a_new_roll (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 4);

  test_do (t, "argue player=ann text=a votes=50 roll=yes");

  g_autofree char *first = test_sql (t, "SELECT rolls FROM argument");

  g_assert_true (moot_game_undo (t->game, NULL));
  test_game_reopen (t);
  g_assert_true (moot_game_can_redo (t->game));
  test_do (t, "award side=red points=1\nargue player=bob text=b votes=70\nroll");
  test_expect (t, "SELECT rolls FROM argument", first);
  g_assert_false (moot_game_can_redo (t->game));
  test_do (t, "argue player=ann text=c votes=50 roll=yes");
  test_expect (t, "SELECT count (DISTINCT rolls) FROM argument", "2");
}

static void
test_the_example_uses_every_method_and_effect (void)
{
  g_autoptr (TestGame) t = example_new (MOOT_EXAMPLE_FINISHED);
  g_autoptr (GPtrArray) verbs = moot_game_verbs ();

  for (guint i = 0; i < verbs->len; i++)
    {
      const MootVerb *verb = verbs->pdata[i];
      g_autofree char *query = g_strdup_printf (
          "SELECT '%s', count (*) > 0 FROM effect WHERE state <> 'waiting' AND state <> 'failed' AND command LIKE '%s %%'",
          verb->name, verb->name);
      g_autofree char *used =
          g_strdup_printf ("%s,%d", verb->name, (verb->flags & MOOT_VERB_EFFECT) != 0);

      test_expect (t, query, used);
    }
  test_expect (
      t,
      "SELECT count (DISTINCT method), count (DISTINCT kind), count (DISTINCT contest_kind), max (rerolled), max (ruling), max (steps), count (secret_trigger), count (reasons) FROM argument",
      "3,6,2,1,1,3,1,1");
  test_expect (
      t,
      "SELECT count (*), count (DISTINCT kind), count (DISTINCT settled) FROM battle WHERE state = 'accepted'",
      "4,3,3");
  test_expect (
      t,
      "SELECT turn, finished, (SELECT count (DISTINCT player) FROM argument WHERE kind = 'final') FROM campaign",
      "8,1,6");
}

static void
test_the_example_undoes_to_its_start_and_redoes_to_the_same_state (void)
{
  g_autoptr (TestGame) t = example_new (MOOT_EXAMPLE_FINISHED);
  g_autoptr (TestGame) fresh = test_game_new (MOOT_EXAMPLE_SCENARIO, 1241);
  g_autofree char *start = test_dump (fresh, MOOT_UMPIRE);
  g_autofree char *end = test_dump (t, MOOT_UMPIRE);

  while (moot_game_can_undo (t->game))
    g_assert_true (moot_game_undo (t->game, NULL));
  test_game_reopen (t);

  g_autofree char *undone = test_dump (t, MOOT_UMPIRE);

  g_assert_cmpstr (undone, ==, start);
  while (moot_game_can_redo (t->game))
    g_assert_true (moot_game_redo (t->game, NULL));
  test_game_reopen (t);

  g_autofree char *redone = test_dump (t, MOOT_UMPIRE);

  g_assert_cmpstr (redone, ==, end);
}

static void
test_the_example_in_progress_has_its_past_turns (void)
{
  g_autoptr (TestGame) t = example_new (MOOT_EXAMPLE_IN_PROGRESS);
  g_autoptr (GPtrArray) moments = moot_game_moments (t->game, MOOT_PUBLIC, NULL);
  g_autoptr (GString) story = g_string_new (NULL);

  for (guint i = 0; i < moments->len; i++)
    {
      const MootMoment *moment = moments->pdata[i];
      const MootTown *town = moot_find (MootTown, moot_view_campaign (moment->view), "sandomierz");

      g_string_append_printf (story, "%c%d%c ", "SBEN"[moment->kind], moment -> turn,
                              town -> owner[0]);
    }
  g_assert_cmpstr (story->str, ==, "S1p E1m E2m B3m E3m B4m E4m N5m ");

  const MootMoment *start = moments->pdata[0];

  g_assert_cmpint (moot_find (MootTown, moot_view_campaign (start->view), "krakow")->cards, ==, 6);
}

static void
assert_field_is (TestGame *test, const MootBattle *expected)
{
  g_assert_true (moot_battle_equal (moot_game_battle (test->game, "battle-1", NULL), expected));
}

/* Gives one order in @test, and the same to @twin, which is never undone or reopened. */
static void
play_undo_and_reopen (TestGame *test, TestGame *twin, guint64 seed)
{
  const MootBattle *field = moot_game_battle (twin->game, "battle-1", NULL);
  g_autoptr (MootBattle) before = moot_battle_copy (field);
  const MootOrder order =
      moot_ai_choose (seed % 3 == 0 ? MOOT_AI_RANDOM : MOOT_AI_GREEDY, field, seed, NULL);
  g_autoptr (MootCommand) command = moot_order_to_command (field->rules->set->orders, &order);
  g_autofree char *line = moot_command_print (command);

  test_do (twin, line);
  test_do (test, line);
  g_assert_true (moot_game_undo (test->game, NULL));
  assert_field_is (test, before);
  test_game_reopen (test);
  if (seed % 2 == 0)
    g_assert_true (moot_game_redo (test->game, NULL));
  else
    test_do (test, line);
  assert_field_is (test, moot_game_battle (twin->game, "battle-1", NULL));
}

/* The half of the conformance suite that needs a file; tests/battle has the rest. */
static void
test_every_game_undoes_and_reopens_at_any_prompt (void)
{
  const guint64 most_orders = g_test_thorough () ? G_MAXINT : 40;

  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    {
      g_autoptr (TestGame) t = test_game_new (NULL, 2);
      g_autoptr (TestGame) twin = test_game_new (NULL, 2);
      g_autofree char *start = g_strdup_printf (
          "edit table=force id=lances area=mill\nbattle attacker=lances defender=guard rules=%s\nfight",
          (*set)->id);

      test_do (t, start);
      test_do (twin, start);
      for (guint64 i = 0;
           i < most_orders
           && !moot_battle_prompt (moot_game_battle (t->game, "battle-1", NULL)).over;
           i++)
        play_undo_and_reopen (t, twin, i);
      if (!moot_battle_prompt (moot_game_battle (t->game, "battle-1", NULL)).over)
        test_do (t, "quick-resolve player=greedy");

      g_autoptr (GPtrArray) frames = moot_game_replay (t->game, "battle-1", NULL);

      g_assert_cmpuint (frames->len, >, 5);
      assert_field_is (t, ((const MootFrame *) frames->pdata[frames->len - 1])->battle);
      test_do (t, "accept-result");
      test_expect (
          t,
          "SELECT count (*) + (SELECT count (*) FROM battle_stand WHERE fate = 'destroyed') FROM stand",
          "16");
    }
}

static void
test_an_illegal_order_says_why_and_the_gm_may_edit_the_field (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 2);

  test_do (
      t,
      "edit table=force id=lances area=mill\nbattle attacker=lances defender=guard\nfight\norder kind=begin");
  test_refused (t, "order kind=move pieces=0 x=0 y=-9000 angle=0", "Knights 1");
  test_refused (t, "order kind=charge", "Unknown order");
  test_refused (t, "order kind=attack pieces=0 target=99", "no such stand");
  test_refused (t, "edit-battle field=piece.0.facing value=400", "from 0 to 359");
  test_do (t, "edit-battle field=piece.0.routed,piece.1.status value=1,destroyed");
  test_game_reopen (t);
  g_assert_true (moot_game_battle (t->game, "battle-1", NULL)->board.pieces[0].routed);
  test_do (t, "call-off\nbattle attacker=lances defender=guard\nfight");
  test_game_reopen (t);
  g_assert_false (moot_game_battle (t->game, "battle-1", NULL)->board.pieces[0].routed);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("history", undo_and_reopening_do_not_give_a_new_roll);
  TEST_ADD ("history", the_example_uses_every_method_and_effect);
  TEST_ADD ("history", the_example_undoes_to_its_start_and_redoes_to_the_same_state);
  TEST_ADD ("history", the_example_in_progress_has_its_past_turns);
  TEST_ADD ("history", every_game_undoes_and_reopens_at_any_prompt);
  TEST_ADD ("history", an_illegal_order_says_why_and_the_gm_may_edit_the_field);
  return g_test_run ();
}
