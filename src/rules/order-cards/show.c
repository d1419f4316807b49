#include "rules/order-cards/show.h"

#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "rules/order-cards/check.h"
#include "rules/order-cards/plan.h"
#include "rules/order-cards/tactics.h"
#include "rules/order-cards/unit.h"
#include "rules/order-cards/words.h"

static char *
describe_unit (const MootOc *game, int unit)
{
  const MootOcUnit *state = &game->units[unit];
  const gboolean aimed = moot_oc_advances (state->order) && state->aim != MOOT_OC_AT_PLACE;
  const int quarry = aimed ? moot_oc_quarry (game, unit) : MOOT_NO_PIECE;
  g_autofree char *order = moot_oc_say (
      game, quarry != MOOT_NO_PIECE ? _ ("On {order} toward {other}") : _ ("On {order}"), unit,
      quarry);

  return g_strdup_printf (
      state->acted && moot_oc_card_is_up (game) ? _ ("%s, %s, %d of %d stands, has acted")
                                                : _ ("%s, %s, %d of %d stands"),
      order, state->tested ? moot_oc_quality_label (state->quality) : _ ("untried"),
      moot_oc_stands_left (game, unit), moot_oc_type (game, unit)->n_stands);
}

static void
mark_unit (const MootOc *game, int unit, MootScene *scene)
{
  const MootOcUnit *state = &game->units[unit];
  MootMarker *order =
      moot_scene_add_marker (scene, MOOT_MARKER_WORD, unit, moot_oc_standing_label (state->order));

  if (state->order >= MOOT_OC_WITHDRAW)
    order->tone = MOOT_TONE_BAD;

  if (state->tested && state->quality != 0)
    {
      g_autofree char *grade =
          g_strdup_printf (state->quality > 0 ? "+%d" : "−%d", ABS (state->quality));

      moot_scene_add_marker (scene, MOOT_MARKER_WORD, unit, grade)->tone =
          state->quality > 0 ? MOOT_TONE_GOOD : MOOT_TONE_BAD;
    }
}

static void
show_unit (const MootOc *game, MootScenePiece *shown, MootScene *scene)
{
  const MootOcType *type = moot_oc_type (game, shown->id);
  const MootOcUnit *state = &game->units[shown->id];

  shown->n_parts = type->n_stands;
  for (int i = 0; i < type->n_stands; i++)
    shown->parts[i] =
        (MootPart){ type->stands[i]->symbol, state->hits[i] == 1, state->hits[i] == MOOT_OC_LOST };
  if (shown->status != MOOT_PIECE_ON_FIELD)
    return;
  shown->spent = state->acted && moot_oc_card_is_up (game);
  shown->note = describe_unit (game, shown->id);
  mark_unit (game, shown->id, scene);
}

static void
show_leader (const MootOc *game, MootScenePiece *shown, MootScene *scene)
{
  const int post = moot_oc_leader_post (game, shown->role);

  shown->spent = game->armies[shown->role].leader_moved && moot_oc_card_is_up (game);
  if (shown->status == MOOT_PIECE_DESTROYED)
    moot_scene_add_marker (scene, MOOT_MARKER_PLACE, MOOT_NO_PIECE, _ ("† The leader fell here"))
        ->at = shown->box.centre;
  if (post != MOOT_NO_PIECE && post != shown->id)
    {
      shown->box.centre = moot_oc_piece (game, post)->box.centre;
      shown->note = moot_oc_say (game, _ ("With {stand}"), post, post);
    }
}

static void
add_strikes (const MootOc *game, MootRole role, GArray *strikes)
{
  const MootPieceSet ready = moot_oc_ready (game, role);

  MOOT_FOR_EACH_PIECE (id, &ready)
    {
      const MootOcPlan plan = moot_oc_plan (game, id, NULL);
      const MootStrike strike = { id, plan.foe, plan.deed == MOOT_OC_SHOOT, FALSE,
                                  moot_oc_order (MOOT_OC_DO_ACT, id, 0, 0) };

      if (plan.deed == MOOT_OC_SHOOT || plan.deed == MOOT_OC_FIGHT)
        g_array_append_val (strikes, strike);
    }
}

static void
show_card (const MootOc *game, MootScene *scene)
{
  const gboolean change = game->play.phase == MOOT_OC_CHANGE_CARD;
  const int next = moot_oc_next_unit (game);
  int left = 0;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    left += game->armies[role].plain_cards + game->armies[role].change_cards;

  g_autofree char *note =
      g_strdup_printf (ngettext ("%d card left this turn", "%d cards left this turn", left), left);

  moot_scene_add_card (scene, game->play.active, change ? "♚" : "♠",
                       change ? _ ("Change card") : _ ("Plain card"), note);
  scene->advice = moot_oc_say (
      game,
      change ? _ ("Pick a unit and try to change its order, or Carry On with {stand} on {order}.")
             : _ ("Activate any unit on its order, or Carry On with {stand} on {order}."),
      MAX (next, 0), 0);
  add_strikes (game, game->play.active, scene->strikes);
  add_strikes (game, moot_role_enemy (game->play.active), scene->threats);
}

static void
show_fate (const MootOc *game, MootScene *scene)
{
  const MootOcPlay *play = &game->play;
  const MootOcFate fate = game->armies[play->fated].fate;
  const int inches = moot_oc_tables (game)->fate_shift / MOOT_UNIT;

  moot_scene_add_card (scene, play->fated, "★", _ ("Fate card"), moot_oc_fate_label (fate));
  if (play->phase == MOOT_OC_SHIFTING_UNIT)
    {
      scene->advice = g_strdup_printf (fate == MOOT_OC_FATE_MISLED
                                           ? _ ("Drag one of the enemy’s units up to %d inches.")
                                           : _ ("Drag one of your units up to %d inches."),
                                       inches);
      return;
    }
  scene->advice = g_strdup_printf (play->phase == MOOT_OC_PICKING_GROUND
                                       ? _ ("Which terrain will you shift by %d inches?")
                                       : _ ("Which way will you shift it by %d inches?"),
                                   inches);
  for (int i = 0; i < play->features; i++)
    if (play->phase == MOOT_OC_PICKING_GROUND || i == play->feature)
      {
        g_autofree char *name = moot_oc_feature_name (game, i);

        moot_scene_add_marker (scene, MOOT_MARKER_PLACE, MOOT_NO_PIECE, name)->at =
            game->battle.board.terrain[i].box.centre;
      }
}

static void
show_army (const MootOc *game, MootRole role, MootScene *scene)
{
  const MootOcArmy *army = &game->armies[role];
  const gboolean holds_one = game->play.phase == MOOT_OC_CHANGE_CARD && game->play.active == role;
  int limit = 0;
  const int unsound = moot_oc_count_unsound (game, role, &limit);

  if (moot_oc_card_is_up (game))
    moot_scene_add_counter (scene, role, MOOT_COUNTER_BUDGET, _ ("Change cards"),
                            army->change_cards + (holds_one ? 1 : 0), army->change_dealt);
  moot_scene_add_counter (scene, role, MOOT_COUNTER_LOSSES, _ ("Units broken"),
                          MIN (unsound, limit), limit);
  if (moot_oc_piece (game, army->leader)->status == MOOT_PIECE_DESTROYED)
    moot_scene_add_counter (scene, role, MOOT_COUNTER_LOSSES, _ ("Leader killed"), 1, 1);
  if (game->play.phase == MOOT_OC_DEPLOYING)
    {
      const MootBox zone = moot_board_zone (&game->battle.board, role, moot_oc_tables (game)->zone);

      g_array_append_val (scene->zones, zone);
    }
}

static char *
write_heading (const MootOc *game)
{
  const int turn = game->battle.board.turn;
  const int turns = moot_oc_tables (game)->turns;

  if (turn == 0)
    return g_strdup (game->play.phase == MOOT_OC_DEPLOYING ? _ ("Deployment") : _ ("Fate cards"));
  if (game->play.rain)
    return g_strdup_printf (_ ("Turn %d of %d, in rain"), turn, turns);
  return g_strdup_printf (game->play.mist > 0 ? _ ("Turn %d of %d, in mist") : _ ("Turn %d of %d"),
                          turn, turns);
}

void
moot_oc_scene (const MootBattle *battle, MootRole viewer, MootScene *scene)
{
  const MootOc *game = moot_oc_of (battle);

  scene->heading = write_heading (game);
  if (game->play.rain || game->play.mist > 0)
    scene->weather = game->play.rain ? MOOT_WEATHER_RAIN : MOOT_WEATHER_MIST;
  for (guint i = 0; i < scene->pieces->len; i++)
    {
      MootScenePiece *shown = &g_array_index (scene->pieces, MootScenePiece, i);

      if (moot_oc_is_leader (game, shown->id))
        show_leader (game, shown, scene);
      else
        show_unit (game, shown, scene);
    }
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    show_army (game, role, scene);
  if (game->play.phase == MOOT_OC_DEPLOYING)
    scene->advice = g_strdup (_ ("Drag units into place, and pick any to choose its first order."));
  else if (game->play.phase == MOOT_OC_OVER)
    scene->advice = g_strdup (_ ("The battle is over."));
  else if (moot_oc_card_is_up (game))
    show_card (game, scene);
  else
    show_fate (game, scene);
}
