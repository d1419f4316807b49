#include "rules/order-cards/leader.h"

#include "battle/travel.h"
#include "rules/order-cards/unit.h"

static MootPiece *
leader_of (MootOc *game, MootRole role)
{
  return &game->battle.board.pieces[game->armies[role].leader];
}

MootBox
moot_oc_ride (const MootOc *game, MootPoint way)
{
  const MootRole role = game->play.active;
  const MootPace pace = { moot_oc_tables (game)->leader_move,
                          .through = moot_oc_units (game, role) };

  return moot_board_slide (&game->battle.board, game->armies[role].leader, way, &pace).box;
}

gboolean
moot_oc_find_place_beside (const MootOc *game, int unit, MootBox *place)
{
  static const MootPoint sides[] = { { 0, 1 }, { -1, 0 }, { 1, 0 }, { 0, -1 } };
  const MootPiece *host = moot_oc_piece (game, unit);
  const MootPieceSet nobody = { 0 };

  *place = moot_oc_piece (game, game->armies[host->role].leader)->box;
  place->facing = host->box.facing;
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      const MootPoint beside = { sides[i].x * (host->box.width + place->width) / 2,
                                 sides[i].y * (host->box.depth + place->depth) / 2 };

      place->centre = moot_box_to_field (&host->box, beside);
      if (moot_board_find_overlap (&game->battle.board, place, &nobody).kind == MOOT_OBSTACLE_NONE)
        return TRUE;
    }
  return FALSE;
}

/* Only the piece that stands for the leader, his own or his unit's, is marked as the general. */
static void
post_leader (MootOc *game, int post, MootPieceStatus status)
{
  MootBoard *board = &game->battle.board;
  const MootRole role = board->pieces[post].role;

  for (int id = 0; id < board->n_pieces; id++)
    if (board->pieces[id].role == role)
      board->pieces[id].general = id == post;
  leader_of (game, role)->status = status;
}

static void
join (const MootOcRun *run, int unit)
{
  post_leader (run->game, unit, MOOT_PIECE_AWAITED);
  moot_oc_tell (run, "joined", unit);
}

void
moot_oc_move_leader (const MootOcRun *run, const MootOrder *order)
{
  MootOc *game = run->game;
  const int subject = moot_oc_subject (order);
  const MootRole role = moot_oc_piece (game, subject)->role;
  MootBox place;

  if (order->kind == MOOT_OC_DO_DETACH)
    {
      moot_oc_find_place_beside (game, subject, &place);
      leader_of (game, role)->box = place;
      post_leader (game, game->armies[role].leader, MOOT_PIECE_ON_FIELD);
      moot_oc_tell (run, "detached", subject);
      return;
    }
  game->armies[role].leader_moved = moot_oc_card_is_up (game);
  if (order->kind == MOOT_OC_DO_JOIN)
    join (run, subject);
  else
    {
      leader_of (game, role)->box = moot_oc_ride (game, order->point);
      moot_oc_tell (run, "rode", subject);
    }
}

void
moot_oc_rescue_leaders (const MootOcRun *run, int unit)
{
  const MootPiece *mover = moot_oc_piece (run->game, unit);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      MootPiece *leader = leader_of (run->game, role);
      const gboolean abandoned =
          mover->status == MOOT_PIECE_LEFT && mover->general && mover->role == role;

      if (!abandoned
          && (leader->status != MOOT_PIECE_ON_FIELD
              || !moot_boxes_overlap (&leader->box, &mover->box)))
        continue;

      const MootPieceSet units = moot_oc_units (run->game, role);
      const int host = moot_board_nearest_of (&run->game->battle.board, &units, mover->box.centre);

      if (host != MOOT_NO_PIECE)
        join (run, host);
      else
        post_leader (run->game, run->game->armies[role].leader, MOOT_PIECE_LEFT);
    }
}

/* It goes on an undamaged stand where there is one. */
static void
dismay (MootOc *game, int unit)
{
  int *hits = game->units[unit].hits;
  int freshest = 0;

  for (int i = 1; i < moot_oc_type (game, unit)->n_stands; i++)
    if (hits[i] <= hits[freshest])
      freshest = i;
  hits[freshest] = MIN (hits[freshest] + 1, MOOT_OC_LOST);
}

void
moot_oc_kill_leader (const MootOcRun *run, int unit)
{
  MootOc *game = run->game;
  const MootPiece *host = moot_oc_piece (game, unit);
  const MootPieceSet units = moot_oc_units (game, host->role);

  leader_of (game, host->role)->box.centre = host->box.centre;
  post_leader (game, game->armies[host->role].leader, MOOT_PIECE_DESTROYED);
  moot_oc_tell (run, "leader-killed", unit);
  MOOT_FOR_EACH_PIECE (id, &units)
    {
      dismay (game, id);
      if (moot_oc_stands_left (game, id) > 0)
        continue;
      game->battle.board.pieces[id].status = MOOT_PIECE_DESTROYED;
      moot_oc_tell (run, "destroyed", id);
    }
}
