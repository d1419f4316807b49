/* What every rule set must do. Each check runs at every prompt of some seeded games, so a new rule
 * set is tested as soon as it is in the registry. */
#include "../support/armies.h"
#include "../support/home.h"
#include "base/error.h"
#include "battle/fields.h"
#include "rules/registry.h"

#define GAMES 12
#define MOST_ORDERS 5000
#define TRIES 12

typedef void (*PromptCheck) (const MootBattle *battle, const MootOrder *next, GRand *rand);

typedef struct
{
  const MootRuleSet *set;
  PromptCheck check;
} Suite;

static int
random_piece (const MootBattle *battle, GRand *rand)
{
  return g_rand_int_range (rand, 0, battle->board.n_pieces);
}

/* Within a few piece widths of @piece. */
static MootPoint
random_point_near (const MootBattle *battle, int piece, GRand *rand)
{
  const MootBox *box = &battle->board.pieces[piece].box;
  const int spread = 3 * MAX (box->width, 1);
  const int x = g_rand_int_range (rand, -spread, spread);
  const int y = g_rand_int_range (rand, -spread, spread);

  return moot_point_add (box->centre, (MootPoint){ x, y });
}

static MootGesture
random_gesture (const MootBattle *battle, GRand *rand)
{
  const int piece = random_piece (battle, rand);
  MootGesture gesture = { .kind = g_rand_int_range (rand, 0, MOOT_GESTURE_CLICK + 1),
                          .selection = battle->rules->set->select (battle, piece),
                          .piece = piece,
                          .from = battle->board.pieces[piece].box.centre };

  if (g_rand_boolean (rand))
    gesture.selection = moot_piece_set_of (piece);
  if (g_rand_int_range (rand, 0, 8) == 0)
    moot_piece_set_add (&gesture.selection, random_piece (battle, rand));
  gesture.to = random_point_near (battle, piece, rand);
  if (gesture.kind == MOOT_GESTURE_CLICK)
    gesture.piece = random_piece (battle, rand);
  if (gesture.kind == MOOT_GESTURE_HANDLE)
    {
      g_autoptr (MootActions) actions = moot_battle_actions (battle, &gesture.selection);

      gesture.handle = g_rand_int_range (rand, 0, MAX ((int) actions->handles->len, 1));
      if (actions->handles->len > 0)
        gesture.from = g_array_index (actions->handles, MootHandle, gesture.handle).at;
    }
  return gesture;
}

/* Any order that could be typed, and so mostly an illegal one. */
static MootOrder
random_order (const MootBattle *battle, GRand *rand)
{
  const MootOrderKind *kinds = battle->rules->set->orders;
  const int piece = random_piece (battle, rand);
  MootOrder order = { 0 };
  int n_kinds = 0;

  while (kinds[n_kinds].name != NULL)
    n_kinds++;
  order.kind = g_rand_int_range (rand, 0, n_kinds);

  const MootOrderKind *kind = &kinds[order.kind];

  if (kind->takes & MOOT_TAKES_PIECES)
    order.pieces = g_rand_boolean (rand) ? battle->rules->set->select (battle, piece)
                                         : moot_piece_set_of (piece);
  if (kind->takes & MOOT_TAKES_TARGET)
    order.target = random_piece (battle, rand);
  if (kind->takes & MOOT_TAKES_POINT)
    order.point = moot_point_towards (battle->board.pieces[piece].box.centre,
                                      random_point_near (battle, piece, rand));
  if (kind->takes & MOOT_TAKES_ANGLE)
    order.angle = g_rand_int_range (rand, -360, 361);
  if (kind->options != NULL)
    order.option = g_rand_int_range (rand, 0, (int) g_strv_length ((char **) kind->options));
  return order;
}

/* Hands and switches reach positions, at odd angles, that the computer players never would. */
static MootOrder
choose_order (const MootBattle *battle, int game, GRand *rand)
{
  const MootPieceSet selection = battle->rules->set->select (battle, random_piece (battle, rand));
  g_autoptr (MootActions) actions = moot_battle_actions (battle, &selection);
  const MootAction *action = &g_array_index (
      actions->actions, MootAction, g_rand_int_range (rand, 0, (int) actions->actions->len));
  MootOrder order;

  if (g_rand_int_range (rand, 0, 6) == 0
      && (action->kind == MOOT_ACTION_SWITCH || action->kind == MOOT_ACTION_SELECTION))
    return action->order;
  for (int i = 0; i < game % 3 * 2; i++)
    {
      const MootGesture gesture = random_gesture (battle, rand);

      if (battle->rules->set->gesture (battle, &gesture, &order, NULL))
        return order;
    }
  return moot_ai_choose (game % 4 == 0 ? MOOT_AI_RANDOM : MOOT_AI_GREEDY, battle, g_rand_int (rand),
                         NULL);
}

static void
run_games (gconstpointer data)
{
  const Suite *suite = data;
  g_autoptr (MootRules) rules = test_rules_load (suite->set->id);

  for (int game = 0; game < (g_test_thorough () ? 40 * GAMES : GAMES); game++)
    {
      g_autoptr (MootBriefing) briefing = test_briefing_random (game, 1, 12);
      g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
      g_autoptr (GRand) rand = g_rand_new_with_seed (game);

      for (int n = 0; !moot_battle_prompt (battle).over; n++)
        {
          const MootOrder order = choose_order (battle, game, rand);

          g_assert_cmpint (n, <, MOST_ORDERS);
          suite->check (battle, &order, rand);
          test_battle_play (battle, &order, NULL);
        }

      g_autoptr (MootOutcome) outcome = moot_battle_outcome (battle);

      g_assert_cmpint (outcome->ending, !=, MOOT_ENDING_NONE);
      for (MootRole role = 0; role < MOOT_N_ROLES; role++)
        g_assert_cmpuint (outcome->stands[role]->len, ==, briefing->armies[role].stands->len);
    }
}

static void
assert_legal (const MootBattle *battle, const MootOrder *order)
{
  g_autoptr (GError) error = NULL;
  const gboolean legal = moot_battle_check (battle, order, &error);

  g_assert_no_error (error);
  g_assert_true (legal);
}

/* Returns: (transfer full) */
static MootBattle *
after_order (const MootBattle *battle, const MootOrder *order)
{
  MootBattle *after = moot_battle_copy (battle);

  test_battle_play (after, order, NULL);
  return after;
}

static void
check_candidates_are_legal (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  g_autoptr (GArray) candidates = moot_battle_candidates (battle);

  g_assert_cmpuint (candidates->len, >, 0);
  for (guint i = 0; i < candidates->len; i++)
    assert_legal (battle, &g_array_index (candidates, MootCandidate, i).order);
}

static void
check_buttons_and_strikes_are_legal (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  const MootGesture gesture = random_gesture (battle, rand);
  g_autoptr (MootActions) actions = moot_battle_actions (battle, &gesture.selection);
  g_autoptr (MootScene) scene = moot_battle_scene (battle, moot_battle_prompt (battle).role);

  for (guint i = 0; i < actions->actions->len; i++)
    assert_legal (battle, &g_array_index (actions->actions, MootAction, i).order);
  for (guint i = 0; i < scene->strikes->len; i++)
    assert_legal (battle, &g_array_index (scene->strikes, MootStrike, i).order);
  g_assert_nonnull (scene->heading);
  g_assert_nonnull (scene->advice);
}

static void
check_pieces_never_overlap (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  g_autoptr (MootBattle) after = after_order (battle, next);

  test_assert_no_overlaps (&battle->board);
  test_assert_no_overlaps (&after->board);
}

static void
check_refusal_changes_nothing (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  for (int i = 0; i < TRIES; i++)
    {
      const MootOrder order = random_order (battle, rand);
      g_autoptr (MootBattle) copy = moot_battle_copy (battle);
      g_autoptr (MootEvents) events = moot_events_new ();
      g_auto (MootChance) chance = { 0 };
      g_autoptr (GError) error = NULL;

      if (moot_battle_play (copy, &order, &chance, events, &error))
        {
          test_assert_no_overlaps (&copy->board);
          continue;
        }
      g_assert_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED);
      g_assert_null (strchr (error->message, '{'));
      g_assert_cmpuint (events->len, ==, 0);
      g_assert_true (moot_battle_equal (battle, copy));
    }
}

static void
check_orders_survive_text (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  const MootOrderKind *kinds = battle->rules->set->orders;
  g_autoptr (MootCommand) command = moot_order_to_command (kinds, next);
  g_autofree char *text = moot_command_print (command);
  g_autoptr (MootCommand) parsed = moot_command_parse (text, NULL);
  MootOrder order;

  g_assert_true (moot_order_from_command (kinds, parsed, &order, NULL));
  g_assert_true (moot_order_equal (&order, next));
}

static void
patch_between (MootBattle *patched, const MootBattle *from, const MootBattle *to)
{
  g_autofree char *diff = moot_battle_diff (from, to);
  g_autoptr (GError) error = NULL;

  moot_battle_patch (patched, diff, &error);
  g_assert_no_error (error);
  g_assert_true (moot_battle_equal (patched, to));
}

static void
check_diffs_restore_state (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  g_autoptr (MootBattle) after = after_order (battle, next);
  g_autoptr (MootBattle) patched = moot_battle_copy (battle);

  patch_between (patched, battle, after);
  patch_between (patched, after, battle);
}

static void
check_patched_copy_continues (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  const guint32 seed = g_rand_int (rand);
  g_autoptr (MootBattle) empty = moot_battle_new_empty (battle->rules);
  g_autoptr (MootBattle) reopened = moot_battle_new_empty (battle->rules);
  g_autoptr (MootBattle) after = after_order (battle, next);

  patch_between (reopened, empty, battle);

  const MootOrder choice = moot_ai_choose (MOOT_AI_RANDOM, battle, seed, NULL);
  const MootOrder reopened_choice = moot_ai_choose (MOOT_AI_RANDOM, reopened, seed, NULL);

  g_assert_true (moot_order_equal (&choice, &reopened_choice));
  test_battle_play (reopened, next, NULL);
  g_assert_true (moot_battle_equal (reopened, after));
}

static void
check_preview_agrees (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  g_autoptr (MootPreview) preview = moot_battle_preview (battle, next, NULL);
  g_autoptr (MootBattle) after = after_order (battle, next);

  for (guint i = 0; i < preview->ghosts->len; i++)
    {
      const MootGhost *ghost = &g_array_index (preview->ghosts, MootGhost, i);

      g_assert_true (ghost->hoped
                     || moot_box_equal (&ghost->box, &after->board.pieces[ghost->piece].box));
    }
}

static void
check_gestures_are_legal (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  for (int i = 0; i < TRIES; i++)
    {
      const MootGesture gesture = random_gesture (battle, rand);
      g_autoptr (GError) error = NULL;
      MootOrder order;

      if (!battle->rules->set->gesture (battle, &gesture, &order, &error))
        {
          g_assert_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED);
          continue;
        }
      g_assert_no_error (error);
      check_orders_survive_text (battle, &order, rand);
      check_preview_agrees (battle, &order, rand);
      check_pieces_never_overlap (battle, &order, rand);
    }
}

static void
check_events_read_well (const MootBattle *battle, const MootOrder *next, GRand *rand)
{
  g_autoptr (MootBattle) unwatched = after_order (battle, next);
  g_autoptr (MootBattle) watched = moot_battle_copy (battle);
  g_autoptr (MootEvents) events = moot_events_new ();

  test_battle_play (watched, next, events);
  g_assert_true (moot_battle_equal (watched, unwatched));
  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *line = battle->rules->set->describe (watched, events->pdata[i]);

      g_assert_true (line == NULL || (*line != '\0' && strchr (line, '{') == NULL));
    }
}

static void
test_fields_cover_the_state (gconstpointer data)
{
  const MootRuleSet *set = data;
  g_autoptr (MootRules) rules = test_rules_load (set->id);
  g_autoptr (MootBattle) empty = moot_battle_new_empty (rules);
  g_autoptr (MootBattle) marked = moot_battle_new_empty (rules);
  const gsize board = G_STRUCT_OFFSET (MootBattle, board);

  for (gsize offset = board; offset < set->state_size; offset += sizeof (int))
    {
      /* The compiler may pad the board, and the whole state, to the size of a pointer. */
      const gboolean may_be_padding =
          offset + sizeof (int) == set->state_size
          || (offset >= board + sizeof (MootBoard) && offset < sizeof (MootBattle));

      G_STRUCT_MEMBER (int, marked, offset) = 1;

      g_autofree char *diff = moot_battle_diff (empty, marked);

      if (!may_be_padding
          && (strchr (diff, ':') == NULL || strchr (diff, ':') != strrchr (diff, ':')))
        g_error ("Byte %zu of the state must be in exactly one field: %s", offset, diff);
      G_STRUCT_MEMBER (int, marked, offset) = 0;
    }
}

static void
test_armies_of_any_size_deploy (gconstpointer data)
{
  const MootRuleSet *set = data;
  g_autoptr (MootRules) rules = test_rules_load (set->id);

  for (int size = 1; size <= set->most_stands; size++)
    {
      g_autoptr (MootBriefing) briefing =
          test_briefing_random (size, size % 2 == 0 ? size : 1, size);
      g_autoptr (MootBattle) battle = test_battle_new (rules, briefing);
      g_autoptr (MootBattle) again = test_battle_new (rules, briefing);

      test_assert_no_overlaps (&battle->board);
      g_assert_true (moot_battle_equal (battle, again));
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    PromptCheck check;
  } checks[] = {
    { "candidates-are-legal", check_candidates_are_legal },
    { "buttons-and-strikes-are-legal", check_buttons_and_strikes_are_legal },
    { "pieces-never-overlap", check_pieces_never_overlap },
    { "a-refusal-changes-nothing", check_refusal_changes_nothing },
    { "orders-survive-print-and-parse", check_orders_survive_text },
    { "diffs-restore-the-state-both-ways", check_diffs_restore_state },
    { "a-patched-copy-continues-identically", check_patched_copy_continues },
    { "preview-agrees-with-apply", check_preview_agrees },
    { "gestures-give-only-legal-orders", check_gestures_are_legal },
    { "events-read-well-and-change-nothing", check_events_read_well },
  };

  g_autoptr (GPtrArray) suites = g_ptr_array_new_with_free_func (g_free);

  home_test_init (&argc, &argv);
  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    {
      g_autofree char *fields = g_strdup_printf ("/%s/fields-cover-the-state", (*set)->id);
      g_autofree char *sizes = g_strdup_printf ("/%s/armies-of-any-size-deploy", (*set)->id);

      g_test_add_data_func (fields, *set, test_fields_cover_the_state);
      g_test_add_data_func (sizes, *set, test_armies_of_any_size_deploy);
      for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
        {
          g_autofree char *path = g_strdup_printf ("/%s/%s", (*set)->id, checks[i].name);
          const Suite suite = { *set, checks[i].check };

          g_ptr_array_add (suites, g_memdup2 (&suite, sizeof suite));
          g_test_add_data_func (path, suites->pdata[suites->len - 1], run_games);
        }
    }
  return g_test_run ();
}
