/* The scene, and previews. */
#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "battle/words.h"
#include "rules/dark-ages/parts.h"

#define FACES 10

static void
show_piece (const MootDark *game, MootScene *scene, int id)
{
  MootScenePiece *shown = &g_array_index (scene->pieces, MootScenePiece, id);
  const MootDarkUnit *unit = &game->units[id];
  const gboolean commands = moot_dark_type (game, id)->commander;

  if (shown->status != MOOT_PIECE_ON_FIELD)
    return;
  shown->spent = unit->acted;
  moot_scene_add_gauge (scene, id, commands ? _ ("Combat value") : _ ("Strength"), unit->strength,
                        moot_dark_full_strength (game, id));
  moot_scene_add_gauge (scene, id, commands ? _ ("Morale value") : _ ("Morale level"), unit->morale,
                        moot_dark_full_morale (game, id));
  if (unit->formation == MOOT_DARK_COLUMN)
    moot_scene_add_marker (scene, MOOT_MARKER_WORD, id, _ ("Column"))->tone = MOOT_TONE_BAD;
  if (commands)
    return;

  g_autofree char *commander = moot_battle_piece_name (&game->battle, unit->commander);
  const int chance = moot_dark_morale_tally (game, id).total;

  const int inches = moot_dark_inches (game, id, unit->commander);

  shown->note =
      g_strdup_printf (ngettext ("%d inch from %s, so it passes morale on %d%%",
                                 "%d inches from %s, so it passes morale on %d%%", inches),
                       inches, commander, CLAMP (chance, 0, 100));
}

static void
show_army (const MootDark *game, MootScene *scene, MootRole role)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  int limit = 0;
  const int out = moot_dark_units_out (game, role, &limit);
  int combat = 0;
  int full_combat = 0;
  int heart = tables->morale_value;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_dark_piece (game, id)->role == role && moot_dark_type (game, id)->commander)
      {
        combat += game->units[id].strength;
        full_combat += moot_dark_full_strength (game, id);
        heart = MIN (heart, game->units[id].morale);
      }
  moot_scene_add_counter (scene, role, MOOT_COUNTER_LEVEL, _ ("Command"), combat,
                          MAX (full_combat, 1));
  /* Translators: what is left of the commanders’ morale. */
  moot_scene_add_counter (scene, role, MOOT_COUNTER_LEVEL, _ ("Heart"),
                          MAX (heart - tables->withdraws_at, 0),
                          MAX (tables->morale_value - tables->withdraws_at, 1));
  moot_scene_add_counter (scene, role, MOOT_COUNTER_LOSSES, _ ("Units out"), MIN (out, limit),
                          limit);
}

/* Each unit's best shot or interdiction is marked, and every melee. */
static void
show_strikes (const MootDark *game, MootScene *scene)
{
  const MootDarkPhase phase = game->play.phase;
  const MootPieceSet units = moot_dark_units (game, moot_dark_decider (game));

  for (int i = 0; phase == MOOT_DARK_FIGHTING && i < game->play.n_melees; i++)
    {
      const MootDarkMelee *melee = &game->melees[i];
      const MootStrike strike = { melee->unit, melee->enemy,
                                  .order =
                                      moot_dark_attack_order (game, melee->unit, melee->enemy) };

      if (moot_battle_check (&game->battle, &strike.order, NULL))
        g_array_append_val (scene->strikes, strike);
    }
  MOOT_FOR_EACH_PIECE (id, &units)
    {
      const gboolean ranged = phase == MOOT_DARK_SHOOTING || phase == MOOT_DARK_INTERDICTING;
      const int target = ranged ? moot_dark_best_target (game, id) : MOOT_NO_PIECE;

      if (target == MOOT_NO_PIECE)
        continue;

      const MootStrike strike = { id, target, TRUE,
                                  .order = moot_dark_attack_order (game, id, target) };
      g_autofree char *percent = g_strdup_printf (
          "%d%%", MIN (moot_dark_interdiction_tally (game, id, target).total, 100));

      g_array_append_val (scene->strikes, strike);
      if (phase == MOOT_DARK_INTERDICTING)
        moot_scene_add_marker (scene, MOOT_MARKER_WORD, id, percent)->tone = MOOT_TONE_GOOD;
    }
}

void
moot_dark_scene (const MootBattle *battle, MootRole viewer, MootScene *scene)
{
  static const char *const words[][2] = {
    [MOOT_DARK_DEPLOYING] = { N_ ("Deployment"),
                              N_ ("Drag units to adjust the line. Drag a commander to bring all his units with him.") },
    [MOOT_DARK_MOVING] = { N_ ("1: movement"),
                           N_ ("Drag a unit, or a commander with all his units. Click an enemy to charge it.") },
    [MOOT_DARK_SHOOTING] = { N_ ("2: shooting"),
                             N_ ("The other side has moved. Click a target for the archers.") },
    [MOOT_DARK_INTERDICTING] = { N_ ("3: interdiction"),
                                 N_ ("Cavalry may try to take over a fight with an enemy that has just charged.") },
    [MOOT_DARK_FIGHTING] = { N_ ("4: melee"),
                             N_ ("Click each melee in the order that you want them fought.") },
    [MOOT_DARK_OVER] = { N_ ("the end"), N_ ("The battle is over.") },
  };
  const MootDark *game = moot_dark_of (battle);
  const MootDarkPhase phase = game->play.phase;
  const MootDarkTables *tables = moot_dark_tables (game);

  scene->heading = phase == MOOT_DARK_DEPLOYING
                       ? g_strdup (_ (words[phase][0]))
                       : g_strdup_printf (_ ("Bound %d of %d · %s"), battle->board.turn,
                                          tables->bounds, _ (words[phase][0]));
  scene->advice = g_strdup (_ (words[phase][1]));
  for (int id = 0; id < battle->board.n_pieces; id++)
    show_piece (game, scene, id);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootBox zone = moot_board_zone (&battle->board, role, tables->zone);

      show_army (game, scene, role);
      if (phase == MOOT_DARK_DEPLOYING)
        g_array_append_val (scene->zones, zone);
    }
  show_strikes (game, scene);
}

static void
preview_melee (const MootDark *game, int id, int enemy, MootPreview *preview)
{
  const MootTally own = moot_dark_melee_tally (game, id, enemy);
  const MootTally theirs = moot_dark_melee_tally (game, enemy, id);
  g_autofree char *own_words = moot_tally_describe (&own);
  g_autofree char *their_words = moot_tally_describe (&theirs);
  int wins = 0;
  int losses = 0;

  for (int throws = 0; throws < FACES * FACES; throws++)
    {
      const int lead = own.total + throws / FACES - theirs.total - throws % FACES;

      wins += lead > 0 ? 1 : 0;
      losses += lead < 0 ? 1 : 0;
    }
  preview->tone = wins > losses   ? MOOT_TONE_GOOD
                  : wins < losses ? MOOT_TONE_BAD
                                  : MOOT_TONE_NEUTRAL;
  preview->verdict =
      g_strdup_printf (_ ("Wins %d%%, loses %d%%. A d10, %s"), wins, losses, own_words);
  preview->reply = g_strdup_printf (_ ("The enemy: a d10, %s"), their_words);
}

static void
preview_shot (const MootDark *game, int id, int target, MootPreview *preview)
{
  const MootTally tally = moot_dark_shot_tally (game, id, target);
  g_autofree char *words = moot_tally_describe (&tally);
  int hits = 0;

  for (int face = 1; face <= FACES; face++)
    hits += moot_dark_damage (game, face + tally.total) > 0 ? 1 : 0;
  preview->tone = hits > 0 ? MOOT_TONE_GOOD : MOOT_TONE_BAD;
  preview->verdict =
      g_strdup_printf (_ ("%d%% to do harm, %d at most. A d10, %s"), moot_percent (hits, FACES),
                       moot_dark_damage (game, FACES + tally.total), words);
}

static void
preview_interdiction (const MootDark *game, int id, int charger, MootPreview *preview)
{
  const MootTally tally = moot_dark_interdiction_tally (game, id, charger);
  g_autofree char *words = moot_tally_describe (&tally);
  MootGhost ghost = { .piece = id, .hoped = TRUE };

  preview_melee (game, id, charger, preview);
  g_free (preview->reply);
  preview->reply = g_steal_pointer (&preview->verdict);
  preview->verdict =
      g_strdup_printf (_ ("%d%% to arrive in time: %s"), CLAMP (tally.total, 0, 100), words);
  if (moot_board_find_station (&game->battle.board, id, charger, &ghost.box))
    g_array_append_val (preview->ghosts, ghost);
}

static void
preview_move (const MootDark *game, const MootOrder *order, MootPreview *preview)
{
  g_autoptr (MootBattle) after = moot_battle_copy (&game->battle);

  if (order->kind == MOOT_DARK_PLACE)
    moot_board_place (&after->board, order);
  else
    moot_dark_manoeuvre ((MootDark *) after, order, NULL);
  moot_preview_add_ghosts (preview, &game->battle.board, &after->board);
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const MootPieceSet met = moot_dark_opponents (moot_dark_of (after), id);
      const int enemy =
          order->kind == MOOT_DARK_CHARGE ? order->target : moot_piece_set_next (&met, 0);

      if (enemy != MOOT_NO_PIECE && preview->verdict == NULL)
        preview_melee (moot_dark_of (after), id, enemy, preview);
    }
  if (order->kind == MOOT_DARK_FORM)
    preview->verdict = g_strdup (
        order->option == MOOT_DARK_COLUMN
            ? _ ("Takes half a move. A column is faster, cannot shoot, and fights with one stand")
            : _ ("Takes half a move. A line fights with all its stands"));
}

void
moot_dark_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview)
{
  const MootDark *game = moot_dark_of (battle);
  const int id = moot_piece_set_next (&order->pieces, 0);

  if (order->kind == MOOT_DARK_SHOOT)
    preview_shot (game, id, order->target, preview);
  else if (order->kind == MOOT_DARK_INTERDICT)
    preview_interdiction (game, id, order->target, preview);
  else if (order->kind == MOOT_DARK_MELEE)
    preview_melee (game, id, order->target, preview);
  else if (id != MOOT_NO_PIECE)
    preview_move (game, order, preview);
}
