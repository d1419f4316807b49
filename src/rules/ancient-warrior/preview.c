/* The odds of an order, from the tallies that its rolls will use. */
#include <glib/gi18n.h>

#include "battle/battle.h"
#include "battle/deployment.h"
#include "rules/ancient-warrior/check.h"
#include "rules/ancient-warrior/play.h"
#include "rules/ancient-warrior/show.h"
#include "rules/ancient-warrior/words.h"

#define DIE MOOT_ANCIENT_DIE

static const char *const order_names[] = {
  [MOOT_ANCIENT_TEST_ADVANCE] = N_ ("Advances"),
  [MOOT_ANCIENT_TEST_WHEEL] = N_ ("Wheels"),
  [MOOT_ANCIENT_TEST_CHARGE] = N_ ("Charges"),
  [MOOT_ANCIENT_TEST_RALLY] = N_ ("Rallies"),
};

/* Adds @line to @text, and frees it. */
static void
add_line (char **text, char *line)
{
  char *joined = *text != NULL ? g_strconcat (*text, ". ", line, NULL) : g_strdup (line);

  g_free (*text);
  g_free (line);
  *text = joined;
}

/* On how many faces of the die @test has none of @effects. */
static int
count_faces_without (const MootAncient *game, const MootAncientTest *test, guint effects)
{
  int faces = 0;

  for (int face = 1; face <= DIE; face++)
    faces += (moot_ancient_effects (game, test, face) & effects) == 0 ? 1 : 0;
  return faces;
}

/* Returns: (transfer full): "Charges 83% (+1 supported)" */
static char *
word_order (const MootAncient *game, const MootAncientTest *test)
{
  g_autofree char *modifiers = moot_tally_describe (&test->tally);
  const int failures = count_faces_without (game, test, MOOT_ANCIENT_GOES);

  return g_strdup_printf (_ ("%s %d%% (%s)"), _ (order_names[test->kind]),
                          moot_percent (DIE - failures, DIE), modifiers);
}

/* Returns: (transfer full): "Phalanx 1 (+1 supported): stands 100%" */
static char *
word_test (const MootAncient *game, const MootAncientTest *test)
{
  g_autofree char *name = moot_battle_piece_name (&game->battle, test->piece);
  g_autofree char *modifiers = moot_tally_describe (&test->tally);
  GString *text = g_string_new (NULL);
  int faces = 0;

  g_string_printf (text, "%s (%s):", name, modifiers);
  for (int face = DIE; face >= 1; face--)
    {
      const guint effects = moot_ancient_effects (game, test, face);

      faces++;
      if (face > 1 && moot_ancient_effects (game, test, face - 1) == effects)
        continue;

      g_autofree char *result = moot_ancient_word_effects (test->kind, effects);

      g_string_append_printf (text, " %s %d%%%s", result, moot_percent (faces, DIE),
                              face > 1 ? "," : "");
      faces = 0;
    }
  return g_string_free (text, FALSE);
}

/* Of the throws of two dice, how many put a side that is @edge ahead at least @margin ahead. */
static int
count_throws (int edge, int margin)
{
  int throws = 0;

  for (int face = 1; face <= DIE; face++)
    throws += CLAMP (face + edge - margin, 0, DIE);
  return throws;
}

static void
preview_melee (const MootAncient *game, int id, MootAncientImpetus impetus, int enemy,
               MootPreview *preview)
{
  const MootAncientTables *tables = moot_ancient_tables (game);
  const MootTally ours = moot_ancient_melee_tally (game, id, enemy, impetus);
  const MootTally theirs = moot_ancient_melee_tally (game, enemy, id, MOOT_ANCIENT_STANDING);
  const int edge = ours.total - theirs.total;
  const int wins = count_throws (edge, tables->retreat_margin);
  const int losses = count_throws (-edge, tables->retreat_margin);
  g_autofree char *our_words = moot_tally_describe (&ours);
  g_autofree char *their_words = moot_tally_describe (&theirs);

  add_line (&preview->verdict,
            g_strdup_printf (_ ("Melee: drives them off %d%%, is driven off %d%% (%s; against %s)"),
                             moot_percent (wins, DIE * DIE), moot_percent (losses, DIE * DIE),
                             our_words, their_words));
  if (edge != 0)
    preview->tone = edge > 0 ? MOOT_TONE_GOOD : MOOT_TONE_BAD;
}

static void
add_ghosts (const MootAncientMarch *march, MootPreview *preview)
{
  MOOT_FOR_EACH_PIECE (id, &march->pieces)
    {
      const MootGhost ghost = { id, march->boxes[id], TRUE };

      g_array_append_val (preview->ghosts, ghost);
    }
}

static void
preview_charge (MootAncient *after, const MootOrder *order, MootPreview *preview)
{
  MootAncientMarch march;

  moot_ancient_plan_charge (after, &order->pieces, order->target, &march, NULL);
  add_ghosts (&march, preview);
  moot_ancient_carry_out (after, &march);

  const MootPieceSet contacts = moot_ancient_contacts (after, order->target);
  const MootPieceSet fresh = moot_piece_set_both (&contacts, &march.chargers);
  const int charger = moot_board_nearest_of (&after->battle.board, &fresh,
                                             moot_ancient_box (after, order->target)->centre);
  const MootAncientTest test = moot_ancient_charged_test (after, order->target, charger);

  const gboolean tests = moot_piece_set_count (&contacts) == moot_piece_set_count (&fresh);

  if (!tests || count_faces_without (after, &test, MOOT_ANCIENT_RETREATS | MOOT_ANCIENT_EVADES) > 0)
    preview_melee (after, charger, MOOT_ANCIENT_CHARGING, order->target, preview);
  if (tests)
    add_line (&preview->reply, word_test (after, &test));
}

static void
preview_shot (const MootAncient *game, int shooter, int target, MootPreview *preview)
{
  MootAncientTest test = moot_ancient_fired_on_test (game, target, FALSE);
  const MootPieceSet itself = moot_piece_set_of (target);
  MootAncientMarch march;

  if (!moot_ancient_plan_charge (game, &itself, shooter, &march, NULL))
    test.barred |= MOOT_ANCIENT_CHARGES;

  g_autofree char *odds = word_test (game, &test);

  /* Translators: %s is the target’s test and its odds. */
  add_line (&preview->verdict, g_strdup_printf (_ ("Shoots at %s"), odds));
}

static void
preview_move (MootAncient *after, const MootOrder *order, MootPreview *preview)
{
  const MootPieceSet enemies =
      moot_board_army (&after->battle.board, moot_role_enemy (after->play.active));
  MootAncientMarch march;

  moot_ancient_plan_move (after, order, &march, NULL);
  add_ghosts (&march, preview);
  moot_ancient_carry_out (after, &march);
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const MootPieceSet targets = moot_ancient_targets (after, id);
      const int target =
          moot_board_nearest_of (&after->battle.board, &targets, march.boxes[id].centre);

      if (target == MOOT_NO_PIECE)
        continue;
      preview_shot (after, id, target, preview);
      break;
    }
  MOOT_FOR_EACH_PIECE (id, &enemies)
    if (preview->reply == NULL && moot_ancient_is_crowded (after, id, &order->pieces))
      {
        const MootAncientTest test = moot_ancient_proximity_test (after, id);

        add_line (&preview->reply, word_test (after, &test));
      }
}

void
moot_ancient_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview)
{
  g_autoptr (MootBattle) copy = moot_battle_copy (battle);
  MootAncient *after = (MootAncient *) copy;
  MootAncientTest test;

  if (moot_ancient_order_roll (after, order, &test))
    add_line (&preview->verdict, word_order (after, &test));
  else if (order->kind == MOOT_ANCIENT_CHARGE)
    add_line (&preview->verdict, g_strdup (_ ("Charges with no roll")));
  switch (order->kind)
    {
    case MOOT_ANCIENT_PLACE:
      moot_board_place (&copy->board, order);
      moot_preview_add_ghosts (preview, &battle->board, &copy->board);
      break;
    case MOOT_ANCIENT_ADVANCE:
    case MOOT_ANCIENT_WHEEL:
      preview_move (after, order, preview);
      break;
    case MOOT_ANCIENT_CHARGE:
      preview_charge (after, order, preview);
      break;
    case MOOT_ANCIENT_SHOOT:
      preview_shot (after, moot_piece_set_next (&order->pieces, 0), order->target, preview);
      break;
    case MOOT_ANCIENT_FIGHT:
      preview_melee (after, moot_piece_set_next (&order->pieces, 0), MOOT_ANCIENT_STANDING,
                     order->target, preview);
      break;
    default:
      break;
    }
}
