#include "rules/ritter/deploy.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/landscape.h"
#include "rules/ritter/formation.h"
#include "rules/ritter/move.h"
#include "rules/ritter/words.h"

#define LENGTH MOOT_RITTER_LENGTH

/* These are in lengths. */
#define USUAL_STANDS 12
#define SPARE_WIDTH 8 /* beyond the longest line, for both flanks */

#define ZONE_DEPTH (LENGTH * 9 / 2)
MootBox
moot_ritter_zone (const MootRitter *game, MootRole role)
{
  const MootBoard *board = &game->battle.board;
  const int depth = (board->depth - moot_ritter_tables (game)->apart) / 2;

  return (
      MootBox){ { board->width / 2, role == MOOT_ATTACKER ? board->depth - depth / 2 : depth / 2 },
                0,
                board->width,
                depth };
}

/* Works cover the foot of the @front line, or all of it if there is none; rough covers it all. */
static void
prepare_ground (MootRitter *game, const MootArmy *army, const MootPieceSet *front, int facing)
{
  MootBoard *board = &game->battle.board;
  MootPieceSet foot = { 0 };

  MOOT_FOR_EACH_PIECE (id, front)
    if (moot_ritter_type (game, id)->move <= LENGTH)
      moot_piece_set_add (&foot, id);
  for (int works = 0; works <= 1; works++)
    if (works ? army->works : army->rough)
      {
        const MootBox held =
            moot_board_bounds (board, works && moot_piece_set_count (&foot) > 0 ? &foot : front);
        const MootBox ground = { held.centre, facing, MAX (held.width, held.depth) + LENGTH / 2,
                                 works ? LENGTH * 3 / 2 : LENGTH * 3 };

        moot_board_add_terrain (board, works ? MOOT_TERRAIN_WORKS : MOOT_TERRAIN_ROUGH, &ground);
      }
}

static void
deploy_army (MootRitter *game, const MootBriefing *briefing, MootRole role)
{
  MootLayout layout = { moot_seed_mix (briefing->layout, role) };
  const MootRitterFormation formation =
      briefing->layout == 0 ? MOOT_RITTER_LINE
                            : moot_layout_pick (&layout, MOOT_RITTER_LINE, MOOT_RITTER_HORSE_RIGHT);
  const int sideways = briefing->layout == 0 ? 0 : moot_layout_pick (&layout, -1, 1) * LENGTH;
  const MootPieceSet front = moot_ritter_form_up (game, role, formation, sideways);

  if (moot_piece_set_count (&front) > 0)
    prepare_ground (game, &briefing->armies[role], &front, moot_role_facing (role));
}

static gboolean
enlist (MootRitter *game, const MootArmy *army, MootRole role, GError **error)
{
  MootBoard *board = &game->battle.board;

  for (guint i = 0; i < army->stands->len; i++)
    {
      const MootBriefedStand *stand = &g_array_index (army->stands, MootBriefedStand, i);
      const int type = moot_rules_find_type (game->battle.rules, stand->type, error);

      if (type < 0)
        return FALSE;
      board->pieces[board->n_pieces++] = (MootPiece){
        .role = role, .type = type, .stand = (int) i, .general = stand->general != FALSE
      };
    }
  game->armies[role].ambushed = army->ambushed != FALSE;
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    game->armies[role].ratings[rating] = CLAMP (
        army->ratings[rating], rating == MOOT_RATING_BREAK_POINT ? 1 : 0, MOOT_RITTER_MOST_RATING);
  return TRUE;
}

gboolean
moot_ritter_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                   MootEvents *events, GError **error)
{
  MootRitter *game = (MootRitter *) battle;
  const MootArmy *armies = briefing->armies;
  int most = USUAL_STANDS;
  int n_lines = 1;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      if (!enlist (game, &armies[role], role, error))
        return FALSE;
      most = MAX (most, (int) armies[role].stands->len);
      n_lines = MAX (n_lines, moot_ritter_count_lines ((int) armies[role].stands->len));
    }
  battle->board.width = (moot_ritter_frontage (most) + SPARE_WIDTH + 1) / 2 * 2 * LENGTH;
  battle->board.depth = moot_ritter_tables (game)->apart
                        + 2 * (ZONE_DEPTH + (n_lines - 1) * MOOT_RITTER_LINE_SPACING);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    deploy_army (game, briefing, role);
  moot_board_add_landscape (&battle->board, briefing, LENGTH);
  if (armies[MOOT_ATTACKER].ambushed && !armies[MOOT_DEFENDER].ambushed)
    game->play.first = game->play.active = MOOT_DEFENDER;
  moot_events_add (events, "deployed", NULL);
  return TRUE;
}

gboolean
moot_ritter_check_place (const MootRitter *game, const MootOrder *order, GError **error)
{
  const MootRole role = moot_ritter_piece (game, moot_piece_set_next (&order->pieces, 0))->role;
  const MootBox zone = moot_ritter_zone (game, role);
  MootRitterPlan plan;

  if (game->armies[role].ambushed)
    return moot_refuse (error, _ ("An ambushed army is caught in column, and cannot redeploy"));
  moot_ritter_carry (game, order, &plan);
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      if (!moot_ritter_check_on_field (game, id, error))
        return FALSE;
      if (moot_ritter_piece (game, id)->role != role)
        return moot_refuse (error, _ ("Place the stands of one army at a time"));
      if (!moot_box_is_inside (&plan.boxes[id], &zone))
        return moot_refuse (error, _ ("An army deploys between its own edge and its front line"));
    }
  return moot_ritter_check_room (game, &order->pieces, &plan, error);
}

gboolean
moot_ritter_check_form_up (const MootRitter *game, const MootOrder *order, GError **error)
{
  const MootRole role = moot_ritter_piece (game, moot_piece_set_next (&order->pieces, 0))->role;
  const MootPieceSet army = moot_board_army (&game->battle.board, role);
  MootRitter formed = *game;

  if (memcmp (&army, &order->pieces, sizeof army) != 0)
    return moot_refuse (error, _ ("A formation is for the whole of one army"));
  moot_ritter_form_up (&formed, role, order->option, 0);
  MOOT_FOR_EACH_PIECE (id, &army)
    if (!moot_ritter_check_place (&formed,
                                  &(MootOrder){ moot_piece_set_of (id), MOOT_RITTER_PLACE }, error))
      return FALSE;
  return !moot_battle_equal (&formed.battle, &game->battle)
         || moot_refuse (error, _ ("That would leave every stand where it is"));
}
