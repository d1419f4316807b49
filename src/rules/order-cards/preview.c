/* The odds, from the plans and buckets that play itself uses. */
#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "rules/order-cards/bucket.h"
#include "rules/order-cards/leader.h"
#include "rules/order-cards/plan.h"
#include "rules/order-cards/setup.h"
#include "rules/order-cards/show.h"
#include "rules/order-cards/tactics.h"
#include "rules/order-cards/words.h"

static void
append_bucket (const MootOc *game, const MootOcBucket *bucket, int target, GString *words)
{
  g_autofree char *scores = moot_oc_penetration_scores (game, bucket->weapon, target);

  if (bucket->to_hit > 0)
    /* Translators: a weapon, its dice, the roll to hit, and the rolls to penetrate. */
    g_string_append_printf (words, _ ("%s %dd10, %d+ to hit then %s"), bucket->weapon->label,
                            bucket->dice, bucket->to_hit, scores);
  else
    g_string_append_printf (words, _ ("%s %dd10 at %s"), bucket->weapon->label, bucket->dice,
                            scores);
}

/* A unit whose quality is not yet rolled is taken to be trained. Returns: the hits to expect */
static int
append_attack (const MootOc *game, const MootOcAttack *attack, const char *who, GString *words)
{
  g_autofree char *opening = moot_oc_say (game, who, attack->unit, attack->target);
  g_autofree char *tally = moot_tally_describe (&attack->buckets[0].tally);
  int any = 0;
  const int hits = moot_oc_expect (game, attack, &any);
  const int tenths = (int) moot_divide (hits, 100);

  /* Translators: %d.%d is a decimal. The weapons follow, and then the closing bracket. */
  g_string_append_printf (words, _ ("%s: expect %d.%d hits, %d%% for one or more ("), opening,
                          tenths / 10, tenths % 10, any);
  for (int i = 0; i < attack->n_buckets; i++)
    {
      append_bucket (game, &attack->buckets[i], attack->target, words);
      g_string_append (words, "; ");
    }
  g_string_append_printf (words, game->units[attack->unit].tested ? "%s)" : _ ("%s; untried)"),
                          tally);
  return hits;
}

static void
weigh_melee (const MootOc *game, int unit, const MootOcPlan *plan, GString *words,
             MootPreview *preview)
{
  const MootOcAttack blows = moot_oc_blows (game, unit, plan->foe, plan->charging);
  const MootOcAttack answer = moot_oc_blows (game, plan->foe, unit, FALSE);
  GString *reply = g_string_new (NULL);
  const int given = append_attack (game, &blows, _ ("{stand} against {other}"), words);
  const int taken = append_attack (game, &answer, _ ("{stand} in reply"), reply);

  preview->reply = g_string_free (reply, FALSE);
  if (given != taken)
    preview->tone = given > taken ? MOOT_TONE_GOOD : MOOT_TONE_BAD;
}

static void
append_deed (const MootOc *game, int unit, const MootOcPlan *plan, GString *words,
             MootPreview *preview)
{
  static const char *const quiet[] = {

    [MOOT_OC_MEND] = N_ ("{stand}: a Fate die mends up to two stands"),
    [MOOT_OC_HALT] = N_ ("{stand}: there in one move, and then on Stand"),
    [MOOT_OC_LEAVE] = N_ ("{stand}: off the field"),
  };

  if (plan->deed == MOOT_OC_FIGHT)
    weigh_melee (game, unit, plan, words, preview);
  else if (plan->deed == MOOT_OC_SHOOT)
    {
      const MootOcAttack volley = moot_oc_volley (game, unit, &plan->box, plan->foe);

      append_attack (game, &volley, _ ("{stand} at {other}"), words);
      preview->tone = MOOT_TONE_GOOD;
    }
  else
    {
      g_autofree char *line =
          plan->deed == MOOT_OC_NOTHING
              ? moot_oc_explain_order (moot_oc_tables (game), game->units[unit].order)
              : moot_oc_say (game, _ (quiet[plan->deed]), unit, unit);

      g_string_append (words, line);
    }
}

static void
append_change (const MootOc *game, int unit, MootOcStanding order, GString *words)
{
  const int needs = moot_oc_tables (game)->orders[order].needs;
  const MootTally tally = moot_oc_order_tally (game, unit);
  g_autofree char *modifiers = moot_tally_describe (&tally);

  if (needs == 0)
    g_string_append_printf (words, _ ("%s needs no roll. "), moot_oc_standing_label (order));
  else
    g_string_append_printf (words, _ ("%d%% to change to %s (%d+; %s), or it falters. "),
                            moot_oc_change_chance (game, unit, order),
                            moot_oc_standing_label (order), needs, modifiers);
}

/* Cards that play themselves may drive a unit back before the next decision. */
static void
show_move (const MootOc *game, int unit, const MootBox *end, gboolean certain, MootPreview *preview)
{
  const gboolean hurried =
      game->armies[MOOT_ATTACKER].hurried || game->armies[MOOT_DEFENDER].hurried;
  const MootGhost ghost = { unit, *end, !certain || hurried };

  if (!moot_box_equal (&moot_oc_piece (game, unit)->box, end))
    g_array_append_val (preview->ghosts, ghost);
}

static void
preview_activation (const MootOc *game, const MootOrder *order, MootPreview *preview)
{
  g_autoptr (MootBattle) copy = moot_battle_copy (&game->battle);
  MootOc *after = (MootOc *) copy;
  const int unit = moot_oc_subject (order);
  const gboolean changing = order->kind == MOOT_OC_DO_CHANGE || order->kind == MOOT_OC_DO_MARCH;
  GString *words = g_string_new (NULL);

  if (changing)
    append_change (game, unit, moot_oc_order_asked (order), words);
  moot_oc_instruct (after, order);

  const MootOcPlan plan =
      moot_oc_plan (after, unit, order->kind == MOOT_OC_DO_STEER ? &order->point : NULL);

  show_move (game, unit, &plan.box, !changing && plan.deed != MOOT_OC_FIGHT, preview);
  copy->board.pieces[unit].box = plan.box;
  append_deed (after, unit, &plan, words, preview);
  preview->verdict = g_string_free (words, FALSE);
}

static void
preview_deployment (const MootOc *game, const MootOrder *order, MootPreview *preview)
{
  if (order->kind == MOOT_OC_DO_CHANGE)
    preview->verdict = moot_oc_explain_order (moot_oc_tables (game), order->option);
  if (order->kind != MOOT_OC_DO_PLACE)
    return;

  g_autoptr (MootBattle) after = moot_battle_copy (&game->battle);

  moot_board_place (&after->board, order);
  moot_preview_add_ghosts (preview, &game->battle.board, &after->board);
}

void
moot_oc_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview)
{
  const MootOc *game = moot_oc_of (battle);
  const int subject = moot_oc_subject (order);

  if (order->kind == MOOT_OC_DO_JOIN)
    preview->verdict = moot_oc_say (
        game, _ ("The leader joins {stand}, and shares its dangers in melee"), subject, subject);
  else if (game->play.phase == MOOT_OC_DEPLOYING)
    preview_deployment (game, order, preview);
  else if (order->kind == MOOT_OC_DO_SHIFT || order->kind == MOOT_OC_DO_RIDE)
    {
      const MootBox end = order->kind == MOOT_OC_DO_SHIFT ? moot_oc_shifted (game, order)
                                                          : moot_oc_ride (game, order->point);

      show_move (game, subject, &end, TRUE, preview);
    }
  else if (order->kind >= MOOT_OC_DO_ACT && order->kind <= MOOT_OC_DO_MARCH)
    preview_activation (game, order, preview);
  else if (order->kind == MOOT_OC_DO_CARRY_ON && moot_oc_card_is_up (game)
           && moot_oc_next_unit (game) != MOOT_NO_PIECE)
    {
      const MootOrder act = moot_oc_order (MOOT_OC_DO_ACT, moot_oc_next_unit (game), 0, 0);

      preview_activation (game, &act, preview);
    }
}
