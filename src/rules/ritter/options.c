/* The moves that the general weighs besides the candidates, which only close with the enemy: those
 * that set up a kill, those that escape one, and finer handling of groups. */
#include "rules/ritter/check.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/general.h"
#include "rules/ritter/steer.h"
#include "rules/ritter/threats.h"

#define LENGTH MOOT_RITTER_LENGTH
/* The list stays short however big the armies are. */
#define MOST_BLOWS 16
#define MOST_ESCAPES 4
#define MOST_GROUPS 4

static void
offer (GArray *options, const MootOrder *order)
{
  const MootCandidate option = { *order, MOOT_INTENT_MANOEUVRE };

  for (guint i = 0; i < options->len; i++)
    if (moot_order_equal (&g_array_index (options, MootCandidate, i).order, order))
      return;
  g_array_append_val (options, option);
}

static gboolean
offer_pose (const MootRitter *game, int stand, const MootBox *pose, GArray *options)
{
  MootOrder order;

  /* A pivot that costs nothing could be repeated for ever. */
  if (!moot_ritter_can_move (game, stand) || !moot_ritter_take_pose (game, stand, pose, &order)
      || (moot_ritter_is_pivot (&order) && moot_ritter_is_paid_for (game, &order)))
    return FALSE;
  offer (options, &order);
  return TRUE;
}

static void
offer_slide (const MootRitter *game, const MootPieceSet *pieces, MootPoint way, GArray *options)
{
  MootOrder order;

  if (moot_ritter_steer_along (game, pieces, way, &order))
    offer (options, &order);
}

static void
offer_blows (const MootRitter *game, GArray *options)
{
  MootRitterThreats threats;
  int offered = 0;

  moot_ritter_find_threats (game, game->play.active, &threats);
  for (int deadly = 1; deadly >= 0; deadly--)
    for (int i = 0; i < threats.count && offered < MOST_BLOWS; i++)
      {
        const MootRitterThreat *threat = &threats.all[i];

        if (threat->deadly == deadly && threat->moves)
          offered += offer_pose (game, threat->striker, &threat->pose, options);
        if (threat->deadly == deadly && threat->blocker != MOOT_NO_PIECE)
          offered += offer_pose (game, threat->blocker, &threat->block, options);
      }
}

/* The victim may turn on its enemy or give ground, alone or with its group. */
static void
offer_escape (const MootRitter *game, const MootRitterThreat *threat, GArray *options)
{
  const int stand = threat->victim;
  const MootBox *box = moot_ritter_box (game, stand);
  const MootPieceSet itself = moot_piece_set_of (stand);
  const MootPoint enemy = moot_ritter_box (game, threat->striker)->centre;
  const MootEdge struck = moot_box_edge_towards (box, threat->pose.centre);
  const MootBox turned = moot_ritter_stand_at (box->centre, box->facing + 90 * (int) struck);
  const int pace = moot_ritter_type (game, stand)->retire;

  offer_pose (game, stand, &turned, options);
  if (moot_ritter_piece (game, stand)->routed)
    return;
  offer_slide (game, &itself, moot_point_scale (moot_point_towards (enemy, box->centre), 4, 1),
               options);
  for (int quarter = 1; quarter < 4; quarter++)
    offer_slide (game, &itself, moot_point_ahead (box->facing + 90 * quarter, pace), options);
}

static void
offer_escapes (const MootRitter *game, GArray *options)
{
  MootRitterThreats threats;
  MootPieceSet warned = { 0 };

  moot_ritter_find_threats (game, moot_role_enemy (game->play.active), &threats);
  for (int i = 0; i < threats.count && moot_piece_set_count (&warned) < MOST_ESCAPES; i++)
    {
      const MootRitterThreat *threat = &threats.all[i];

      if (threat->deadly && !moot_piece_set_has (&warned, threat->victim)
          && moot_ritter_can_move (game, threat->victim))
        {
          moot_piece_set_add (&warned, threat->victim);
          offer_escape (game, threat, options);
        }
    }
}

/* A group may stop just short of the enemy's reach, or slant towards a flank. */
static void
offer_group_moves (const MootRitter *game, GArray *options)
{
  MootPieceSet rest = moot_ritter_movers (game, game->play.active);
  int offered = 0;

  MOOT_FOR_EACH_PIECE (id, &rest)
    {
      const MootPieceSet group =
          moot_board_group (&game->battle.board, id, &rest, moot_ritter_tables (game)->touch);
      const int facing = moot_ritter_box (game, id)->facing;
      const int pace = moot_ritter_pace (game, &group, FALSE);
      const int slant = moot_ritter_tables (game)->oblique;

      MOOT_FOR_EACH_PIECE (member, &group)
        moot_piece_set_remove (&rest, member);
      if (moot_piece_set_count (&group) == 1 || offered++ >= MOST_GROUPS)
        continue;
      for (int step = LENGTH / 2; step < pace; step += LENGTH / 2)
        offer_slide (game, &group, moot_point_ahead (facing, step), options);
      offer_slide (game, &group, moot_point_ahead (facing - slant, pace), options);
      offer_slide (game, &group, moot_point_ahead (facing + slant, pace), options);
    }
}

/* Whether @stand has a friend at each shoulder, and no enemy that it could fight next turn. */
static gboolean
keeps_rank (const MootRitter *game, const MootPieceSet *movers, int stand)
{
  const MootBox *box = moot_ritter_box (game, stand);
  const int enemy = moot_board_nearest_enemy (&game->battle.board, game->play.active, box->centre);
  const int reach =
      2 * moot_ritter_type (game, stand)->move + moot_ritter_farthest_reach (game, stand);

  return enemy != MOOT_NO_PIECE
         && !moot_point_within (box->centre, moot_ritter_box (game, enemy)->centre, reach)
         && moot_ritter_has_neighbour (game, movers, stand, MOOT_EDGE_LEFT)
         && moot_ritter_has_neighbour (game, movers, stand, MOOT_EDGE_RIGHT);
}

static void
drop_strays (const MootRitter *game, GArray *options)
{
  const MootPieceSet movers = moot_ritter_movers (game, game->play.active);

  for (guint i = options->len; i-- > 0;)
    {
      const MootOrder *order = &g_array_index (options, MootCandidate, i).order;

      if (order->kind == MOOT_RITTER_MOVE && moot_piece_set_count (&order->pieces) == 1
          && keeps_rank (game, &movers, moot_piece_set_next (&order->pieces, 0)))
        g_array_remove_index (options, i);
    }
}

void
moot_ritter_options (const MootBattle *battle, GArray *options)
{
  const MootRitter *game = moot_ritter_of (battle);

  if (game->play.phase != MOOT_RITTER_MOVING || game->play.moves == 0
      || game->armies[game->play.active].beaten)
    return;
  drop_strays (game, options);
  offer_blows (game, options);
  offer_escapes (game, options);
  offer_group_moves (game, options);
}
