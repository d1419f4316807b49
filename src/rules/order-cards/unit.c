#include "rules/order-cards/unit.h"

#include <glib/gi18n.h>

#include "battle/space.h"
#include "rules/order-cards/words.h"

#define TOUCH (2 * MOOT_GRAZE)
#define FATE_FACES 3
#define LAST_RESORT (G_MAXINT64 / 2)

MootPieceSet
moot_oc_units (const MootOc *game, MootRole role)
{
  MootPieceSet units = moot_board_army (&game->battle.board, role);

  moot_piece_set_remove (&units, game->armies[role].leader);
  return units;
}

MootPieceSet
moot_oc_ready (const MootOc *game, MootRole role)
{
  MootPieceSet ready = moot_oc_units (game, role);

  MOOT_FOR_EACH_PIECE (id, &ready)
    if (game->units[id].acted)
      moot_piece_set_remove (&ready, id);
  return ready;
}

MootPieceSet
moot_oc_enemies (const MootOc *game, int unit)
{
  return moot_oc_units (game, moot_role_enemy (moot_oc_piece (game, unit)->role));
}

MootPieceSet
moot_oc_foes_at (const MootOc *game, int unit, const MootBox *box)
{
  const MootBoard *board = &game->battle.board;
  const int reach = moot_box_radius (box) + TOUCH;
  MootPieceSet foes = { 0 };

  for (int id = 0; id < board->n_pieces; id++)
    {
      const MootPiece *other = &board->pieces[id];

      if (other->role != board->pieces[unit].role && other->status == MOOT_PIECE_ON_FIELD
          && moot_box_may_reach (&other->box, box->centre, reach) && !moot_oc_is_leader (game, id)
          && moot_boxes_touch (box, &other->box, TOUCH))
        moot_piece_set_add (&foes, id);
    }
  return foes;
}

gboolean
moot_oc_in_melee (const MootOc *game, int unit)
{
  const MootPieceSet foes = moot_oc_foes_at (game, unit, &moot_oc_piece (game, unit)->box);

  return moot_piece_set_next (&foes, 0) != MOOT_NO_PIECE;
}

/* Distance along the line counts double, so that a line does not dissolve after one rider. */
int
moot_oc_quarry (const MootOc *game, int unit)
{
  const MootOcUnit *state = &game->units[unit];
  const MootPieceSet enemies = moot_oc_enemies (game, unit);
  const MootPoint from = moot_oc_piece (game, unit)->box.centre;
  gint64 least = G_MAXINT64;
  int nearest = MOOT_NO_PIECE;

  if (state->aim == MOOT_OC_AT_UNIT && moot_piece_set_has (&enemies, state->target))
    return state->target;
  MOOT_FOR_EACH_PIECE (id, &enemies)
    {
      const MootPoint way = moot_point_towards (from, moot_oc_piece (game, id)->box.centre);
      const MootPoint felt = { 2 * way.x, way.y };
      const gint64 distance =
          moot_point_dot (felt, felt) + (game->units[id].order == MOOT_OC_FLEE ? LAST_RESORT : 0);

      if (distance < least)
        {
          least = distance;
          nearest = id;
        }
    }
  return nearest;
}

static int
count_stands (const MootOc *game, int unit, int hits)
{
  int count = 0;

  for (int i = 0; i < moot_oc_type (game, unit)->n_stands; i++)
    count += game->units[unit].hits[i] == hits ? 1 : 0;
  return count;
}

int
moot_oc_stands_left (const MootOc *game, int unit)
{
  return moot_oc_type (game, unit)->n_stands - count_stands (game, unit, MOOT_OC_LOST);
}

int
moot_oc_damage_points (const MootOc *game, int unit)
{
  return count_stands (game, unit, 1) + MOOT_OC_LOST * count_stands (game, unit, MOOT_OC_LOST);
}

int
moot_oc_mendable (const MootOc *game, int unit)
{
  const int damaged = count_stands (game, unit, 1);

  return damaged > 0 && damaged == moot_oc_damage_points (game, unit) ? damaged - 1 : damaged;
}

gboolean
moot_oc_is_sound (const MootOc *game, int unit)
{
  const MootPieceStatus status = moot_oc_piece (game, unit)->status;

  return (status == MOOT_PIECE_ON_FIELD || status == MOOT_PIECE_AWAITED)
         && game->units[unit].order != MOOT_OC_FLEE
         && 2 * moot_oc_stands_left (game, unit) > moot_oc_type (game, unit)->n_stands;
}

gboolean
moot_oc_is_cover (const MootOc *game, MootPoint point)
{
  return moot_board_has_going (&game->battle.board, point, MOOT_GOING_ROUGH)
         || moot_board_has_going (&game->battle.board, point, MOOT_GOING_WORKS);
}

int
moot_oc_count_unsound (const MootOc *game, MootRole role, int *limit)
{
  const int extra =
      game->armies[role].points[MOOT_RATING_BREAK_POINT] / moot_oc_tables (game)->endurance;
  int units = 0;
  int unsound = 0;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_oc_piece (game, id)->role == role && !moot_oc_is_leader (game, id))
      {
        units++;
        unsound += moot_oc_is_sound (game, id) ? 0 : 1;
      }
  *limit = CLAMP (units - units / 3 + extra, 1, MAX (units, 1));
  return unsound;
}

int
moot_oc_leader_post (const MootOc *game, MootRole role)
{
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const MootPiece *piece = moot_oc_piece (game, id);

      if (piece->general && piece->role == role && piece->status == MOOT_PIECE_ON_FIELD)
        return id;
    }
  return MOOT_NO_PIECE;
}

MootTally
moot_oc_order_tally (const MootOc *game, int unit)
{
  const MootOcTables *tables = moot_oc_tables (game);
  const MootPiece *piece = moot_oc_piece (game, unit);
  const int post = moot_oc_leader_post (game, piece->role);
  MootTally tally = { 0 };

  moot_tally_add (&tally, N_ ("quality"), game->units[unit].quality);
  if (post != MOOT_NO_PIECE
      && moot_boxes_distance (&piece->box, &moot_oc_piece (game, post)->box)
             <= tables->command_range)
    moot_tally_add (&tally, N_ ("leader near"), tables->command_bonus);
  moot_tally_add (&tally, N_ ("damage"), -(moot_oc_damage_points (game, unit) / 2));
  return tally;
}

int
moot_oc_change_chance (const MootOc *game, int unit, MootOcStanding order)
{
  const int needs = moot_oc_tables (game)->orders[order].needs;
  const int faces = MOOT_OC_DIE + 1 - needs + moot_oc_order_tally (game, unit).total;
  const int throws = FATE_FACES * FATE_FACES;
  int ways = 0;

  if (needs == 0)
    return 100;
  for (int i = 0; i < throws; i++)
    {
      const int quality = game->units[unit].tested ? 0 : i / FATE_FACES + i % FATE_FACES - 2;

      ways += CLAMP (faces + quality, 0, MOOT_OC_DIE);
    }
  return moot_percent (ways, (gint64) throws * MOOT_OC_DIE);
}

int
moot_oc_roll (const MootOcRun *run, int sides, const char *why, int unit)
{
  /* Naming a unit costs more than the roll, and nobody reads the computer's trials. */
  if (run->chance->dice == NULL && run->chance->rolls == NULL)
    return moot_chance_roll (run->chance, sides, "%s", why);

  g_autofree char *words = moot_oc_say (run->game, _ (why), unit, unit);

  return moot_chance_roll (run->chance, sides, _ ("%s (%s)"), words,
                           moot_oc_role_label (moot_oc_piece (run->game, unit)->role));
}

void
moot_oc_need_quality (const MootOcRun *run, int unit)
{
  const char *why = N_ ("Quality of {stand}: a Fate die, 1 for minus, 2 for blank and 3 for plus");
  MootOcUnit *state = &run->game->units[unit];
  MootTally tally = { 0 };

  if (state->tested)
    return;

  const int first = moot_oc_roll (run, FATE_FACES, why, unit) - 2;
  const int second = moot_oc_roll (run, FATE_FACES, why, unit) - 2;
  MootEvent *event = moot_oc_tell (run, "quality", unit);

  moot_tally_add (&tally, N_ ("Killing attacks"), state->quality);
  state->quality += first + second;
  state->tested = TRUE;
  moot_event_set_roll (event, "roll", first + second, &tally);
  moot_oc_note (event, "quality", state->quality);
}

void
moot_oc_set_order (MootOc *game, int unit, MootOcStanding order)
{
  MootOcUnit *state = &game->units[unit];

  state->order = order;
  state->aim = MOOT_OC_AT_NEAREST;
  state->target = 0;
  state->place = (MootPoint){ 0, 0 };
  game->battle.board.pieces[unit].routed = order == MOOT_OC_FLEE;
}

MootEvent *
moot_oc_tell (const MootOcRun *run, const char *kind, int unit)
{
  MootEvent *event = moot_events_add (run->events, kind, "piece", unit, NULL);

  moot_oc_note_word (event, "role", moot_role_names[moot_oc_piece (run->game, unit)->role]);
  return event;
}

void
moot_oc_note (MootEvent *event, const char *key, int number)
{
  if (event != NULL)
    moot_command_set_int (event, key, number);
}

void
moot_oc_note_word (MootEvent *event, const char *key, const char *word)
{
  if (event != NULL)
    moot_command_set (event, key, word);
}
