/* Hits, the wound triangle, and morale. */
#include <glib/gi18n.h>

#include "battle/words.h"
#include "rules/samurai/parts.h"

static int
box_bit (int row, int column)
{
  return 1 << (row * (row + 1) / 2 + column);
}

/* The leftmost open box of @row, or -1. */
static int
open_box (int crossed, int row)
{
  for (int column = 0; column <= row; column++)
    if (!(crossed & box_bit (row, column)))
      return column;
  return -1;
}

int
moot_samurai_row_struck (const MootSamurai *game, int total)
{
  for (int row = 0; row < MOOT_SAMURAI_ROWS; row++)
    if (total >= moot_samurai_tables (game)->rows[row].least[game->play.chart])
      return row;
  return -1;
}

int
moot_samurai_cross (int crossed, int row)
{
  while (row > 0 && open_box (crossed, row) < 0)
    row--;

  const int column = MAX (open_box (crossed, row), 0);

  for (int down = 0; row + down < MOOT_SAMURAI_ROWS; down++)
    for (int across = 0; across <= down; across++)
      crossed |= box_bit (row + down, column + across);
  return crossed;
}

static int
points (const MootSamurai *game, int id, MootRating rating)
{
  return game->bands[moot_samurai_piece (game, id)->role].points[rating];
}

MootTally
moot_samurai_morale (const MootSamurai *game, int id)
{
  const MootSamuraiTables *tables = moot_samurai_tables (game);
  MootTally tally = { 0 };
  int row = MOOT_SAMURAI_ROWS - 1;

  while (row > 0 && open_box (game->men[id].crossed, row) < 0)
    row--;
  moot_tally_add (&tally, N_ ("from his chart"), tables->rows[row].morale);
  moot_tally_add (&tally, N_ ("Break point"),
                  tables->morale_step * points (game, id, MOOT_RATING_BREAK_POINT));
  return tally;
}

MootTally
moot_samurai_hit_tally (const MootSamurai *game, int id, int target, gboolean shot)
{
  const MootSamuraiTables *tables = moot_samurai_tables (game);
  const MootBoard *board = &game->battle.board;
  const MootPoint there = board->pieces[target].box.centre;
  const gboolean covered = moot_board_has_going (board, there, MOOT_GOING_WORKS)
                           || (shot && moot_board_has_going (board, there, MOOT_GOING_ROUGH));
  MootTally tally = { 0 };

  moot_tally_add (&tally, N_ ("grade"), shot ? 0 : moot_samurai_type (game, id)->bonus);
  moot_tally_add (&tally, N_ ("spare actions"),
                  shot ? 0 : tables->spare_action * game->men[id].actions);
  moot_tally_add (&tally, N_ ("cover"), covered ? tables->cover : 0);
  moot_tally_add (&tally, N_ ("Killing attacks"),
                  tables->hit_step * points (game, id, MOOT_RATING_ATTACKS));
  return tally;
}

/* Unless a soak-off has paired him, he strikes the worst hurt of those who are not paired
 * elsewhere. */
int
moot_samurai_foe (const MootSamurai *game, int id)
{
  const MootPieceSet enemies = moot_board_enemies_touching (&game->battle.board, id);
  int foe = MOOT_NO_PIECE;
  int most = -1;

  if (moot_samurai_piece (game, id)->status != MOOT_PIECE_ON_FIELD)
    return MOOT_NO_PIECE;
  if (moot_piece_set_has (&enemies, game->men[id].foe - 1))
    return game->men[id].foe - 1;
  MOOT_FOR_EACH_PIECE (enemy, &enemies)
    {
      const gboolean taken = game->men[enemy].foe != 0 && game->men[enemy].foe != id + 1;
      const int hurt = __builtin_popcount (game->men[enemy].crossed);

      if (!(taken && game->men[id].helpers > 0) && hurt > most)
        {
          most = hurt;
          foe = enemy;
        }
    }
  return foe;
}

gboolean
moot_samurai_test_morale (const MootSamurai *game, int id, const char *passed, const char *failed,
                          MootChance *chance, MootEvents *events)
{
  const MootTally tally = moot_samurai_morale (game, id);
  const int face = moot_battle_roll (&game->battle, id, 100, N_ ("Morale"), chance);

  moot_event_set_chance (
      moot_battle_note (&game->battle, events, face <= tally.total ? passed : failed, id, id), face,
      &tally);
  return face <= tally.total;
}

static int
draw_hit_card (MootSamurai *game, MootChance *chance)
{
  static const int one_of_each[MOOT_SAMURAI_HIT_CARDS] = { 1, 1, 1, 1, 1 };
  const int least = moot_samurai_tables (game)->least_hit;
  char faces[MOOT_SAMURAI_HIT_CARDS][2] = { { 0 } };
  const char *names[MOOT_SAMURAI_HIT_CARDS + 1] = { NULL };

  for (int i = 0; i < MOOT_SAMURAI_HIT_CARDS; i++)
    {
      faces[i][0] = (char) ('0' + least + i);
      names[i] = faces[i];
    }
  return game->play.hit_card =
             least + moot_chance_draw (chance, one_of_each, names, _ ("Hit card"));
}

/* Crosses boxes, and leaves death and morale for later. Returns: whether it hit */
static gboolean
strike (MootSamurai *game, int id, int target, gboolean shot, MootChance *chance,
        MootEvents *events)
{
  static const char *const kinds[2][2] = { { "parried", "cut" }, { "missed", "shot" } };
  MootTally tally = moot_samurai_hit_tally (game, id, target, shot);
  const int card = draw_hit_card (game, chance);
  const int face =
      moot_battle_roll (&game->battle, id, 100, shot ? N_ ("Shooting") : N_ ("Melee"), chance);
  const int before = game->men[target].crossed;

  moot_tally_add (&tally, N_ ("hit card"), card * moot_samurai_tables (game)->per_pip);

  const int row = moot_samurai_row_struck (game, face + tally.total);
  const int after = row >= 0 ? moot_samurai_cross (before, row) : before;
  MootEvent *event = moot_battle_note (&game->battle, events, kinds[shot][row >= 0], id, target);

  moot_event_set_roll (event, "roll", face, &tally);
  if (event != NULL)
    moot_command_set_int (event, "boxes", __builtin_popcount (MOOT_SAMURAI_ALL_BOXES & ~after));
  game->men[target].crossed = after;
  game->battle.board.pieces[id].kills += after == MOOT_SAMURAI_ALL_BOXES && before != after ? 1 : 0;
  return row >= 0;
}

static void
run_away (MootSamurai *game, int id, MootEvents *events)
{
  MootBoard *board = &game->battle.board;
  MootPiece *piece = &board->pieces[id];
  const int enemy = moot_board_nearest_enemy (board, piece->role, piece->box.centre);
  const MootPace pace = { moot_samurai_tables (game)->flight,
                          .through = moot_board_army (board, piece->role) };

  if (enemy == MOOT_NO_PIECE)
    return;

  const int away =
      moot_point_bearing (moot_point_towards (board->pieces[enemy].box.centre, piece->box.centre));
  const MootTrip trip = moot_board_travel (
      board, id, moot_point_add (piece->box.centre, moot_point_ahead (away, pace.allowance)),
      &pace);

  piece->box = trip.box;
  game->men[id].cowed = TRUE;
  game->men[id].actions = 0;
  if (trip.obstacle.kind != MOOT_OBSTACLE_EDGE)
    return;
  piece->status = MOOT_PIECE_LEFT;
  moot_battle_note (&game->battle, events, "gone", id, id);
}

static gboolean
dies (MootSamurai *game, int id, MootEvents *events)
{
  if (game->men[id].crossed != MOOT_SAMURAI_ALL_BOXES)
    return FALSE;
  game->battle.board.pieces[id].status = MOOT_PIECE_DESTROYED;
  moot_battle_note (&game->battle, events, "dead", id, id);
  return TRUE;
}

static gboolean
keeps_his_nerve (MootSamurai *game, int id, MootChance *chance, MootEvents *events)
{
  if (moot_samurai_test_morale (game, id, "stood", "ran", chance, events))
    return TRUE;
  run_away (game, id, events);
  return FALSE;
}

gboolean
moot_samurai_shoot (MootSamurai *game, int id, int target, MootChance *chance, MootEvents *events)
{
  game->men[id].marks += moot_samurai_loading (game, id) + 1;
  return !strike (game, id, target, TRUE, chance, events)
         || (!dies (game, target, events) && keeps_his_nerve (game, target, chance, events));
}

/* Everyone chooses before anyone is hurt, and strikes before anyone falls, so both men can die. */
void
moot_samurai_melee (MootSamurai *game, MootChance *chance, MootEvents *events)
{
  const int n_men = game->battle.board.n_pieces;
  int foes[MOOT_MAX_PIECES];
  MootPieceSet hurt = { 0 };

  for (int id = 0; id < n_men; id++)
    foes[id] = moot_samurai_foe (game, id);
  for (int id = 0; id < n_men; id++)
    if (foes[id] != MOOT_NO_PIECE && strike (game, id, foes[id], FALSE, chance, events))
      moot_piece_set_add (&hurt, foes[id]);
  MOOT_FOR_EACH_PIECE (id, &hurt)
    if (dies (game, id, events))
      moot_piece_set_remove (&hurt, id);
  MOOT_FOR_EACH_PIECE (id, &hurt)
    keeps_his_nerve (game, id, chance, events);
}
