/* Where units are, and how they move. */
#include "battle/deployment.h"
#include "rules/dark-ages/parts.h"

MootPieceSet
moot_dark_units (const MootDark *game, MootRole role)
{
  MootPieceSet units = { 0 };

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_dark_piece (game, id)->role == role && moot_dark_is_unit (game, id))
      moot_piece_set_add (&units, id);
  return units;
}

MootPieceSet
moot_dark_opponents (const MootDark *game, int id)
{
  MootPieceSet opponents = { 0 };

  if (moot_dark_is_unit (game, id))
    opponents = moot_board_enemies_touching (&game->battle.board, id);
  MOOT_FOR_EACH_PIECE (other, &opponents)
    if (!moot_dark_is_unit (game, other))
      moot_piece_set_remove (&opponents, other);
  return opponents;
}

gboolean
moot_dark_is_engaged (const MootDark *game, int id)
{
  const MootPieceSet opponents = moot_dark_opponents (game, id);

  return moot_piece_set_next (&opponents, 0) != MOOT_NO_PIECE;
}

int
moot_dark_inches (const MootDark *game, int a, int b)
{
  const int distance =
      moot_boxes_distance (&moot_dark_piece (game, a)->box, &moot_dark_piece (game, b)->box);

  return (MAX (distance - MOOT_GRAZE, 0) + MOOT_UNIT - 1) / MOOT_UNIT;
}

static int
full_move (const MootDark *game, int id)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  const int move = moot_dark_type (game, id)->move
                   + tables->move_step * moot_dark_points (game, id, MOOT_RATING_MOVEMENT);
  const int percent = game->units[id].formation == MOOT_DARK_COLUMN ? tables->column_pace : 100;

  return (int) ((gint64) MAX (move, MOOT_UNIT) * percent / 100);
}

/* Commanders are in nobody's way, and nobody of their own side is in theirs. */
MootPace
moot_dark_pace (const MootDark *game, int id)
{
  const gboolean commands = moot_dark_type (game, id)->commander;
  const gint64 left = MOOT_DARK_WHOLE_MOVE - game->units[id].used;
  MootPace pace = { (int) (full_move (game, id) * left / MOOT_DARK_WHOLE_MOVE), TRUE };

  for (int other = 0; other < game->battle.board.n_pieces; other++)
    if (moot_dark_type (game, other)->commander
        || (commands && moot_dark_piece (game, other)->role == moot_dark_piece (game, id)->role))
      moot_piece_set_add (&pace.through, other);
  return pace;
}

MootBox
moot_dark_formed_box (const MootDark *game, int id, MootDarkFormation formation)
{
  const int base = moot_dark_tables (game)->base;
  const int length = base * moot_dark_type (game, id)->stands;
  MootBox box = moot_dark_piece (game, id)->box;

  box.width = formation == MOOT_DARK_COLUMN ? base : length;
  box.depth = formation == MOOT_DARK_COLUMN ? length : base;
  return box;
}

static void
arrive (MootDark *game, int id, const MootTrip *trip, MootEvents *events)
{
  MootDarkUnit *unit = &game->units[id];
  const int used =
      unit->used + (int) ((gint64) trip->spent * MOOT_DARK_WHOLE_MOVE / full_move (game, id));

  game->battle.board.pieces[id].box = trip->box;
  unit->used = MIN (used, MOOT_DARK_WHOLE_MOVE);
  unit->acted = TRUE;

  const MootPieceSet met = moot_dark_opponents (game, id);

  MOOT_FOR_EACH_PIECE (enemy, &met)
    {
      unit->charged = TRUE;
      moot_events_add (events, "charged", "role", game->play.active, "piece", id, "target", enemy,
                       NULL);
    }
}

/* Those in front go first, so that a body of troops does not trip over itself. */
static void
move_together (MootDark *game, const MootOrder *order, MootEvents *events)
{
  const MootBoard *board = &game->battle.board;
  MootPieceSet waiting = order->pieces;

  for (int id = 0; (id = moot_piece_set_next (&waiting, 0)) != MOOT_NO_PIECE;)
    {
      MOOT_FOR_EACH_PIECE (other, &waiting)
        if (moot_point_dot (
                moot_point_towards (board->pieces[id].box.centre, board->pieces[other].box.centre),
                order->point)
            > 0)
          id = other;
      moot_piece_set_remove (&waiting, id);

      const MootPace pace = moot_dark_pace (game, id);
      const MootTrip trip = moot_board_travel (
          board, id, moot_point_add (board->pieces[id].box.centre, order->point), &pace);

      arrive (game, id, &trip, events);
    }
}

void
moot_dark_manoeuvre (MootDark *game, const MootOrder *order, MootEvents *events)
{
  if (order->kind == MOOT_DARK_MOVE)
    {
      move_together (game, order, events);
      return;
    }
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const MootPace pace = moot_dark_pace (game, id);
      MootTrip trip;

      if (order->kind == MOOT_DARK_HOLD)
        game->units[id].acted = TRUE;
      else if (order->kind == MOOT_DARK_FORM)
        {
          game->battle.board.pieces[id].box = moot_dark_formed_box (game, id, order->option);
          game->units[id].formation = order->option;
          game->units[id].used += MOOT_DARK_WHOLE_MOVE / 2;
          moot_events_add (events,
                           order->option == MOOT_DARK_COLUMN ? "formed-column" : "formed-line",
                           "role", game->play.active, "piece", id, NULL);
        }
      else if (moot_board_close_with (&game->battle.board, id, order->target, &pace, &trip))
        arrive (game, id, &trip, events);
    }
}

gboolean
moot_dark_fall_back (MootDark *game, int id)
{
  MootBoard *board = &game->battle.board;
  const MootRole role = board->pieces[id].role;
  const MootPieceSet friends = moot_board_army (board, role);
  MootPace pace = moot_dark_pace (game, id);

  pace.allowance = full_move (game, id);
  MOOT_FOR_EACH_PIECE (friend, &friends)
    moot_piece_set_add (&pace.through, friend);

  const MootTrip trip = moot_board_slide (
      board, id, moot_point_ahead (moot_role_facing (role), -pace.allowance), &pace);

  board->pieces[id].box = trip.box;
  return trip.obstacle.kind != MOOT_OBSTACLE_EDGE;
}
