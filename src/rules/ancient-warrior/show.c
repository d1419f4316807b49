#include "rules/ancient-warrior/show.h"

#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "battle/words.h"
#include "rules/ancient-warrior/check.h"
#include "rules/ancient-warrior/gesture.h"
#include "rules/ancient-warrior/play.h"
#include "rules/ancient-warrior/words.h"

static const struct
{
  const char *word;
  MootTone tone;
} deeds[] = {
  /* Translators: this and the next nine are small tags for what a unit has just done. */
  [MOOT_ANCIENT_BALKED] = { N_ ("Balked"), MOOT_TONE_BAD },
  [MOOT_ANCIENT_RALLIED] = { N_ ("Rallied"), MOOT_TONE_GOOD },
  [MOOT_ANCIENT_SHOT] = { N_ ("Shot") },
  [MOOT_ANCIENT_CHARGED] = { N_ ("Charged") },
  [MOOT_ANCIENT_PURSUED] = { N_ ("Pursued"), MOOT_TONE_GOOD },
  [MOOT_ANCIENT_EVADED] = { N_ ("Evaded") },
  [MOOT_ANCIENT_PUSHED] = { N_ ("Pushed"), MOOT_TONE_BAD },
  [MOOT_ANCIENT_RETREATED] = { N_ ("Retreated"), MOOT_TONE_BAD },
  [MOOT_ANCIENT_CROSSED] = { N_ ("Crossed") },
  [MOOT_ANCIENT_STEPPED_UP] = { N_ ("Stepped up") },
};

static gboolean
is_fighting (const MootAncient *game)
{
  return game->battle.board.turn > 0 && game->play.ending == MOOT_ENDING_NONE;
}

/* Returns: (transfer full) */
static char *
note_unit (const MootAncient *game, int id)
{
  const MootAncientType *type = moot_ancient_type (game, id);
  const MootAncientUnit *unit = &game->units[id];
  g_autofree char *traits = moot_ancient_word_type (type, unit->fortitude);
  const char *const notes[] = {
    unit->disordered ? _ ("Disordered") : NULL,
    unit->depletion > 0 ? _ ("Depleted") : NULL,
    moot_ancient_is_supported (game, id) ? _ ("Supported") : NULL,
    moot_ancient_in_melee (game, id) ? _ ("In melee") : NULL,
    moot_ancient_is_on (game, id, MOOT_GOING_ROUGH) ? _ ("In rough ground") : NULL,
    moot_ancient_is_on (game, id, MOOT_GOING_WORKS) ? _ ("In works") : NULL,
  };
  GString *note = g_string_new (traits);

  g_string_append_printf (note, _ (" · Moves %d cm"), type->move / MOOT_UNIT);
  if (type->range > 0)
    g_string_append_printf (note, _ (" · Shoots %d cm"), type->range / MOOT_UNIT);
  if (game->battle.board.pieces[id].general)
    g_string_append_printf (note, _ (" · General %+d"),
                            game->armies[moot_ancient_role (game, id)].rating);
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    if (notes[i] != NULL)
      g_string_append_printf (note, " · %s", notes[i]);
  return g_string_free (note, FALSE);
}

static void
mark_unit (const MootAncient *game, MootScenePiece *piece, MootScene *scene)
{
  const int id = piece->id;
  const MootAncientUnit *unit = &game->units[id];
  const gboolean active = is_fighting (game) && piece->role == game->play.active;

  piece->note = note_unit (game, id);
  piece->spent = active && !moot_ancient_is_ready (game, id)
                 && moot_ancient_opponent (game, id) == MOOT_NO_PIECE;
  if (unit->disordered)
    moot_scene_add_marker (scene, MOOT_MARKER_DISORDER, id, NULL);
  for (int i = 0; i < unit->depletion; i++)
    moot_scene_add_marker (scene, MOOT_MARKER_DEPLETION, id, NULL);
  if (active && moot_ancient_is_ready (game, id)
      && moot_ancient_compulsion (game, id) != MOOT_NO_PIECE)
    moot_scene_add_marker (scene, MOOT_MARKER_WORD, id, _ ("Must charge"))->role = piece->role;
  else if (unit->deed != MOOT_ANCIENT_DID_NOTHING)
    moot_scene_add_marker (scene, MOOT_MARKER_WORD, id, _ (deeds[unit->deed].word))->tone =
        deeds[unit->deed].tone;
}

/* The enemy that @id would attack with no more said, were it to act now. */
static int
find_natural_target (const MootAncient *game, int id)
{
  const MootAncientType *type = moot_ancient_type (game, id);
  MootBox end;

  if (moot_ancient_in_melee (game, id))
    return moot_ancient_opponent (game, id);
  if (type->range == 0)
    return moot_ancient_rush (game, id, type->move, &end);

  const MootPieceSet targets = moot_ancient_targets (game, id);

  return moot_board_nearest_of (&game->battle.board, &targets, moot_ancient_box (game, id)->centre);
}

static void
list_strikes (const MootAncient *game, MootScene *scene)
{
  const MootPieceSet ready = moot_ancient_ready (game);
  MootPieceSet marked = { 0 };

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const gboolean engaged = moot_ancient_in_melee (game, id);
      MootStrike strike = { id,
                            moot_ancient_stands (game, id) ? find_natural_target (game, id)
                                                           : MOOT_NO_PIECE,
                            !engaged && moot_ancient_type (game, id)->range > 0 };

      if (strike.target == MOOT_NO_PIECE || moot_piece_set_has (&marked, strike.target))
        continue;
      if (moot_ancient_role (game, id) != game->play.active)
        {
          if (!engaged)
            g_array_append_val (scene->threats, strike);
        }
      else if (moot_ancient_find_attack (game, id, strike.target, &ready, &strike.order, NULL))
        {
          g_array_append_val (scene->strikes, strike);
          moot_piece_set_add (&marked, strike.target);
        }
    }
}

static const char *
advise (const MootAncient *game, gboolean can_strike)
{
  static const char *const endings[] = {
    [MOOT_ENDING_BROKEN] = N_ ("The beaten army reached its breakpoint."),
    [MOOT_ENDING_WIPED_OUT] = N_ ("The beaten army has no units left."),
    [MOOT_ENDING_CONCEDED] = N_ ("The beaten army conceded."),
    [MOOT_ENDING_WITHDREW] = N_ ("The beaten army left the field."),
    [MOOT_ENDING_TURN_LIMIT] = N_ ("Night fell with neither army broken."),
  };

  if (game->armies[MOOT_ATTACKER].beaten && game->armies[MOOT_DEFENDER].beaten)
    return _ ("Both armies broke in the same turn.");
  if (game->play.ending != MOOT_ENDING_NONE)
    return _ (endings[game->play.ending]);
  if (game->battle.board.turn == 0)
    return _ ("Drag units to adjust either army, then begin the battle.");
  return can_strike ? _ (
             "Click a marked enemy to charge, shoot or fight. Ending the turn plays any melees and shots that are left.")
                    : _ ("Drag a group to order it forward, or a handle to wheel it.");
}

void
moot_ancient_scene (const MootBattle *battle, MootRole viewer, MootScene *scene)
{
  const MootAncient *game = moot_ancient_of (battle);
  const MootAncientTables *tables = moot_ancient_tables (game);
  const int turn = battle->board.turn;

  for (guint i = 0; i < scene->pieces->len; i++)
    if (moot_ancient_stands (game, (int) i))
      mark_unit (game, &g_array_index (scene->pieces, MootScenePiece, i), scene);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootBox zone = moot_board_zone (&battle->board, role, tables->zone);
      const int breakpoint = game->armies[role].breakpoint;
      const int losses = moot_ancient_losses (game, role);

      moot_scene_add_counter (scene, role, MOOT_COUNTER_LOSSES, _ ("Breakpoint"),
                              MIN (losses, breakpoint), breakpoint);
      if (moot_ancient_prompt (battle).deploying && !game->armies[role].ambushed)
        g_array_append_val (scene->zones, zone);
    }
  if (is_fighting (game))
    list_strikes (game, scene);
  scene->heading = turn == 0 ? g_strdup (_ ("Deployment"))
                             : g_strdup_printf (_ ("Turn %d of %d"), turn, tables->turns);
  scene->advice = g_strdup (advise (game, scene->strikes->len > 0));
}

static void
offer (const MootAncient *game, MootActions *actions, MootActionKind kind, const char *label,
       const MootOrder *order)
{
  if (moot_ancient_check (&game->battle, order, NULL))
    moot_actions_add (actions, kind, label, order)->role = game->play.active;
}

static void
offer_for_selection (const MootAncient *game, const MootPieceSet *selection, MootActions *actions)
{
  const int first = moot_piece_set_next (selection, 0);
  MootOrder rally = { .kind = MOOT_ANCIENT_RALLY };
  MootOrder order = { *selection, MOOT_ANCIENT_HOLD };
  MootHandle handles[2];

  if (!moot_ancient_check (&game->battle, &order, NULL))
    return;
  if (moot_ancient_steer (game, selection, 0, moot_ancient_type (game, first)->move, &order, NULL))
    offer (game, actions, MOOT_ACTION_SELECTION, _ ("Advance"), &order);
  MOOT_FOR_EACH_PIECE (id, selection)
    if (game->units[id].disordered)
      moot_piece_set_add (&rally.pieces, id);
  if (moot_piece_set_count (&rally.pieces) > 0)
    offer (game, actions, MOOT_ACTION_SELECTION, _ ("Rally"), &rally);
  if (moot_ancient_steer (game, selection, MOOT_ANCIENT_ABOUT_TURN, 0, &order, NULL))
    {
      offer (game, actions, MOOT_ACTION_SELECTION, _ ("About Turn"), &order);
      moot_ancient_handles (game, selection, handles);
      g_array_append_vals (actions->handles, handles, G_N_ELEMENTS (handles));
    }
  offer (game, actions, MOOT_ACTION_SELECTION, _ ("Stay Put"),
         &(MootOrder){ *selection, MOOT_ANCIENT_HOLD });
}

void
moot_ancient_actions (const MootBattle *battle, const MootPieceSet *selection, MootActions *actions)
{
  const MootAncient *game = moot_ancient_of (battle);
  const gboolean chosen =
      moot_piece_set_count (selection) > 0
      && moot_piece_set_next (selection, battle->board.n_pieces) == MOOT_NO_PIECE;

  offer (game, actions, MOOT_ACTION_PROCEED, _ ("Begin Battle"),
         &(MootOrder){ .kind = MOOT_ANCIENT_BEGIN });
  offer (game, actions, MOOT_ACTION_PROCEED, _ ("End Turn"),
         &(MootOrder){ .kind = MOOT_ANCIENT_END_TURN });
  if (chosen && battle->board.turn == 0)
    moot_actions_add_turning_handle (actions, &battle->board, selection);
  else if (chosen)
    offer_for_selection (game, selection, actions);
  moot_actions_add_concessions (actions, MOOT_ANCIENT_CONCEDE);
}
