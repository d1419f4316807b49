#include "rules/ritter/snap.h"

#define LENGTH MOOT_RITTER_LENGTH

/* Best first. */
typedef enum
{
  FIT_FULL,   /* front to edge, corners together */
  FIT_PART,   /* front to edge */
  FIT_CORNER, /* an overlap */
} Fit;

typedef struct
{
  const MootRitter *game;
  const MootPieceSet *pieces;
  const MootRitterPlan *plan;
  int cost; /* of the best so far, which takes @stand to @pose */
  int stand;
  MootBox pose;
} Snapping;

/* Where the rest of the body goes when @stand goes to @pose. */
static MootBox
follow (const MootBox *box, const MootBox *stand, const MootBox *pose)
{
  return moot_box_carry (box, stand->centre, pose->facing - stand->facing,
                         moot_point_towards (stand->centre, pose->centre));
}

/* Squaring up swings the far end of a line, which may not gain more than the snap by it. */
static gboolean
can_follow (const Snapping *snapping, int stand, const MootBox *pose)
{
  const MootRitter *game = snapping->game;
  const MootBoard *board = &game->battle.board;
  const int pace = moot_ritter_pace (game, snapping->pieces, FALSE);

  MOOT_FOR_EACH_PIECE (id, snapping->pieces)
    {
      const MootBox *planned = &snapping->plan->boxes[id];
      const MootBox end = follow (planned, &snapping->plan->boxes[stand], pose);
      const MootPoint start = moot_ritter_box (game, id)->centre;
      const int reach = MAX (pace, moot_point_distance (start, planned->centre));

      if (!moot_point_within (start, end.centre, reach + moot_ritter_tables (game)->snap)
          || moot_board_find_overlap (board, &end, snapping->pieces).kind != MOOT_OBSTACLE_NONE)
        return FALSE;
      if (!moot_point_within (planned->centre, end.centre, LENGTH / 2)
          && moot_board_find_across (board, planned->centre, end.centre, LENGTH / 4,
                                     snapping->pieces)
                     .kind
                 != MOOT_OBSTACLE_NONE)
        return FALSE;
    }
  return TRUE;
}

/* @frame is the enemy's centre with the facing that @stand would take; @across is along its edge.
 */
static void
consider (Snapping *snapping, int stand, const MootBox *frame, int across, Fit fit)
{
  const MootBox *start = moot_ritter_box (snapping->game, stand);
  const MootBox *planned = &snapping->plan->boxes[stand];
  const MootBox pose = moot_ritter_stand_at (
      moot_box_to_field (frame, (MootPoint){ across, LENGTH }), frame->facing);
  const int cost = (int) fit * LENGTH + moot_point_distance (planned->centre, pose.centre);
  /* A stand may leave contact, so it is never pulled back to where it began. */
  const gboolean undoes =
      pose.facing == start->facing && moot_point_within (pose.centre, start->centre, MOOT_GRAZE);

  if (cost < snapping->cost && !undoes
      && (moot_box_equal (&pose, planned) || can_follow (snapping, stand, &pose)))
    {
      snapping->cost = cost;
      snapping->stand = stand;
      snapping->pose = pose;
    }
}

static void
consider_enemy (Snapping *snapping, int stand, const MootBox *enemy)
{
  const MootRitterTables *tables = moot_ritter_tables (snapping->game);
  const MootBox *planned = &snapping->plan->boxes[stand];
  const int skew = moot_angle_to_square (planned->facing, enemy->facing);
  const MootBox frame = moot_ritter_stand_at (enemy->centre, planned->facing + skew);
  const MootPoint local = moot_box_from_field (&frame, planned->centre);

  if (ABS (skew) > tables->square_up || ABS (local.y - LENGTH) > tables->snap)
    return;
  if (ABS (local.x) <= tables->snap)
    consider (snapping, stand, &frame, 0, FIT_FULL);
  if (ABS (local.x) <= LENGTH - tables->contact)
    consider (snapping, stand, &frame, local.x, FIT_PART);
  else if (ABS (local.x) <= LENGTH + tables->snap)
    consider (snapping, stand, &frame, local.x < 0 ? -LENGTH : LENGTH, FIT_CORNER);
}

void
moot_ritter_snap (const MootRitter *game, const MootPieceSet *pieces, MootRitterPlan *plan)
{
  const MootPieceSet enemies = moot_ritter_enemies (game, game->play.active);
  const int near = (LENGTH + moot_ritter_tables (game)->snap) * 3 / 2;
  Snapping snapping = { game, pieces, plan, G_MAXINT, MOOT_NO_PIECE };

  MOOT_FOR_EACH_PIECE (id, pieces)
    MOOT_FOR_EACH_PIECE (enemy, &enemies)
      if (moot_point_within (plan->boxes[id].centre, moot_ritter_box (game, enemy)->centre, near))
        consider_enemy (&snapping, id, moot_ritter_box (game, enemy));
  if (snapping.stand == MOOT_NO_PIECE)
    return;

  const MootBox leader = plan->boxes[snapping.stand];

  MOOT_FOR_EACH_PIECE (id, pieces)
    plan->boxes[id] = follow (&plan->boxes[id], &leader, &snapping.pose);
}
