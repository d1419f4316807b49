#include "rules/ancient-warrior/stance.h"

#define TOUCH MOOT_ANCIENT_TOUCH

void
moot_ancient_from_right (const MootAncient *game, const MootPieceSet *pieces, MootAncientFile *file)
{
  file->count = 0;
  MOOT_FOR_EACH_PIECE (id, pieces)
    {
      const int sign = moot_ancient_role (game, id) == MOOT_ATTACKER ? 1 : -1;
      const int x = sign * moot_ancient_box (game, id)->centre.x;
      int at = file->count++;

      for (; at > 0 && sign * moot_ancient_box (game, file->ids[at - 1])->centre.x < x; at--)
        file->ids[at] = file->ids[at - 1];
      file->ids[at] = id;
    }
}

static MootPoint
seen_from (const MootAncient *game, int viewer, int id)
{
  return moot_box_from_field (moot_ancient_box (game, viewer), moot_ancient_box (game, id)->centre);
}

int
moot_ancient_rightmost (const MootAncient *game, const MootPieceSet *pieces, int viewer)
{
  int best = MOOT_NO_PIECE;

  MOOT_FOR_EACH_PIECE (id, pieces)
    if (best == MOOT_NO_PIECE || seen_from (game, viewer, id).x > seen_from (game, viewer, best).x)
      best = id;
  return best;
}

/* A cheap test that comes before every exact one. */
static gboolean
is_beside (const MootAncient *game, int id, int other, MootRole role)
{
  const MootBox *box = moot_ancient_box (game, id);

  return moot_ancient_role (game, other) == role
         && moot_point_within (box->centre, moot_ancient_box (game, other)->centre,
                               box->width + box->depth / 2)
         && other != id && moot_ancient_stands (game, other);
}

gboolean
moot_ancient_presses (const MootBox *box, const MootBox *other)
{
  return moot_box_sweep (box, moot_point_ahead (box->facing, TOUCH), other) < MOOT_WHOLE_WAY;
}

MootPieceSet
moot_ancient_contacts (const MootAncient *game, int id)
{
  const MootBox *box = moot_ancient_box (game, id);
  const MootRole enemy = moot_role_enemy (moot_ancient_role (game, id));
  const int n_pieces = moot_ancient_stands (game, id) ? game->battle.board.n_pieces : 0;
  MootPieceSet contacts = { 0 };

  for (int other = 0; other < n_pieces; other++)
    if (is_beside (game, id, other, enemy)
        && (moot_ancient_presses (box, moot_ancient_box (game, other))
            || moot_ancient_presses (moot_ancient_box (game, other), box)))
      moot_piece_set_add (&contacts, other);
  return contacts;
}

gboolean
moot_ancient_in_melee (const MootAncient *game, int id)
{
  const MootPieceSet contacts = moot_ancient_contacts (game, id);

  return moot_piece_set_next (&contacts, 0) != MOOT_NO_PIECE;
}

gboolean
moot_ancient_outflanks (const MootAncient *game, int id, int enemy)
{
  const MootBox *theirs = moot_ancient_box (game, enemy);

  return seen_from (game, enemy, id).y > -theirs->depth / 2
         && !moot_ancient_presses (theirs, moot_ancient_box (game, id));
}

int
moot_ancient_opponent (const MootAncient *game, int id)
{
  if (game->units[id].fought)
    return MOOT_NO_PIECE;

  MootPieceSet contacts = moot_ancient_contacts (game, id);

  MOOT_FOR_EACH_PIECE (enemy, &contacts)
    if (game->units[enemy].fought)
      moot_piece_set_remove (&contacts, enemy);
  return moot_ancient_rightmost (game, &contacts, id);
}

/* Whether @other shares some length of a side edge of @box, or of its rear edge. */
static gboolean
shares_edge (const MootBox *box, const MootBox *other)
{
  const MootBox sides = { box->centre, box->facing, box->width + 2 * TOUCH,
                          box->depth - 4 * TOUCH };
  const MootBox rear = { moot_box_to_field (box, (MootPoint){ 0, box->depth / 2 }), box->facing,
                         box->width - 4 * TOUCH, 2 * TOUCH };

  return moot_boxes_gap (&sides, other) <= 0 || moot_boxes_gap (&rear, other) <= 0;
}

gboolean
moot_ancient_is_supported (const MootAncient *game, int id)
{
  for (int other = 0; other < game->battle.board.n_pieces; other++)
    if (is_beside (game, id, other, moot_ancient_role (game, id))
        && shares_edge (moot_ancient_box (game, id), moot_ancient_box (game, other)))
      return TRUE;
  return FALSE;
}

int
moot_ancient_second (const MootAncient *game, int id)
{
  const MootBox *box = moot_ancient_box (game, id);

  for (int other = 0; other < game->battle.board.n_pieces; other++)
    if (is_beside (game, id, other, moot_ancient_role (game, id))
        && moot_ancient_box (game, other)->facing == box->facing
        && ABS (seen_from (game, id, other).x) <= box->width / 4
        && ABS (seen_from (game, id, other).y - box->depth) <= TOUCH)
      return other;
  return MOOT_NO_PIECE;
}

static gboolean
is_joined (const MootAncient *game, int id, int other)
{
  const MootBox *box = moot_ancient_box (game, id);

  if (!is_beside (game, id, other, moot_ancient_role (game, id))
      || moot_ancient_box (game, other)->facing != box->facing)
    return FALSE;

  const MootPoint at = seen_from (game, id, other);
  const int across = ABS (at.x) - box->width;
  const int along = ABS (at.y) - box->depth;

  return MAX (across, along) <= TOUCH && MIN (across, along) <= -2 * TOUCH;
}

MootPieceSet
moot_ancient_group (const MootAncient *game, int id, const MootPieceSet *among)
{
  MootPieceSet group = moot_piece_set_of (id);
  MootPieceSet fringe = group;

  for (int at = id; at != MOOT_NO_PIECE; at = moot_piece_set_next (&fringe, 0))
    {
      moot_piece_set_remove (&fringe, at);
      MOOT_FOR_EACH_PIECE (other, among)
        if (!moot_piece_set_has (&group, other) && is_joined (game, at, other))
          {
            moot_piece_set_add (&group, other);
            moot_piece_set_add (&fringe, other);
          }
    }
  return group;
}

gboolean
moot_ancient_is_ready (const MootAncient *game, int id)
{
  return moot_ancient_role (game, id) == game->play.active && moot_ancient_stands (game, id)
         && !game->units[id].ordered && !moot_ancient_in_melee (game, id);
}

MootPieceSet
moot_ancient_ready (const MootAncient *game)
{
  MootPieceSet ready = { 0 };

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_ancient_is_ready (game, id))
      moot_piece_set_add (&ready, id);
  return ready;
}

gboolean
moot_ancient_can_hit (const MootAncient *game, int shooter, int target, int range)
{
  const MootBox *box = moot_ancient_box (game, shooter);
  const MootBox *mark = moot_ancient_box (game, target);

  if (range == 0 || !moot_ancient_stands (game, target)
      || !moot_box_may_reach (mark, box->centre, range + moot_box_radius (box)))
    return FALSE;

  /* The arc opens from the two front corners. */
  const MootPoint at = seen_from (game, shooter, target);
  const MootPoint way = { MAX (ABS (at.x) - box->width / 2, 0), at.y + box->depth / 2 };
  const MootPoint front = moot_box_to_field (box, (MootPoint){ 0, -box->depth / 2 });
  MootPieceSet both = moot_piece_set_of (shooter);

  moot_piece_set_add (&both, target);
  return way.y < 0 && moot_point_bearing (way) <= moot_ancient_tables (game)->arc
         && moot_boxes_distance (box, mark) <= range
         && moot_board_find_across (&game->battle.board, front, mark->centre, MOOT_GRAZE, &both)
                    .kind
                == MOOT_OBSTACLE_NONE
         && !moot_ancient_in_melee (game, target);
}

gboolean
moot_ancient_is_crowded (const MootAncient *game, int id, const MootPieceSet *movers)
{
  const int range =
      MIN (moot_ancient_type (game, id)->range, moot_ancient_tables (game)->proximity);

  if (range == 0 || game->units[id].alerted)
    return FALSE;
  MOOT_FOR_EACH_PIECE (mover, movers)
    if (moot_ancient_can_hit (game, id, mover, range))
      return !moot_ancient_in_melee (game, id);
  return FALSE;
}

MootPieceSet
moot_ancient_targets (const MootAncient *game, int shooter)
{
  const int range = moot_ancient_type (game, shooter)->range;
  MootPieceSet targets = { 0 };

  for (int id = 0; range > 0 && id < game->battle.board.n_pieces; id++)
    if (moot_ancient_role (game, id) != moot_ancient_role (game, shooter)
        && !game->units[id].fired_on && moot_ancient_can_hit (game, shooter, id, range))
      moot_piece_set_add (&targets, id);
  return targets;
}

gboolean
moot_ancient_is_on (const MootAncient *game, int id, MootGoing going)
{
  return moot_board_has_going (&game->battle.board, moot_ancient_box (game, id)->centre, going);
}

int
moot_ancient_losses (const MootAncient *game, MootRole role)
{
  int lost = 0;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_ancient_role (game, id) == role && !moot_ancient_stands (game, id))
      lost += moot_ancient_type (game, id)->value;
  return lost;
}
