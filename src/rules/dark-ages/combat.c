/* Shooting, interdiction, melee and morale. */
#include <glib/gi18n.h>

#include "battle/words.h"
#include "rules/dark-ages/parts.h"

static gboolean
stands_in (const MootDark *game, int id, MootGoing going)
{
  return moot_board_has_going (&game->battle.board, moot_dark_piece (game, id)->box.centre, going);
}

static MootTally
base_tally (const MootDark *game, int id, int enemy)
{
  const gboolean column = game->units[id].formation == MOOT_DARK_COLUMN;
  MootTally tally = { 0 };

  moot_tally_add (&tally, N_ ("attack"), moot_dark_type (game, id)->attack);
  moot_tally_add (&tally, N_ ("enemy’s defence"), moot_dark_type (game, enemy)->defence);
  moot_tally_add (&tally, column ? N_ ("one stand in column") : N_ ("stands"),
                  moot_dark_tables (game)->per_stand
                      * (column ? 1 : moot_dark_type (game, id)->stands));
  return tally;
}

static gboolean
has_commanders_aid (const MootDark *game, int id)
{
  return game->units[game->units[id].commander].strength > 0;
}

MootTally
moot_dark_melee_tally (const MootDark *game, int id, int enemy)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  const gboolean sheltered =
      stands_in (game, enemy, MOOT_GOING_WORKS) && !stands_in (game, id, MOOT_GOING_WORKS);
  MootTally tally = base_tally (game, id, enemy);

  moot_tally_add (&tally, N_ ("commander"), has_commanders_aid (game, id) ? tables->aid : 0);
  moot_tally_add (&tally, N_ ("enemy in works"), sheltered ? tables->works : 0);
  return tally;
}

MootTally
moot_dark_shot_tally (const MootDark *game, int id, int target)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  const gboolean far = moot_dark_inches (game, id, target) * MOOT_UNIT > tables->short_range;
  const gboolean covered =
      stands_in (game, target, MOOT_GOING_ROUGH) || stands_in (game, target, MOOT_GOING_WORKS);
  MootTally tally = base_tally (game, id, target);

  moot_tally_add (&tally, N_ ("long range"), far ? tables->long_shot : 0);
  moot_tally_add (&tally, N_ ("cover"), covered ? tables->cover : 0);
  return tally;
}

MootTally
moot_dark_interdiction_tally (const MootDark *game, int id, int charger)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  MootTally tally = { 0 };

  moot_tally_add (&tally, N_ ("basic"), tables->interdiction);
  moot_tally_add (&tally, N_ ("Movement"),
                  tables->interdiction_step * moot_dark_points (game, id, MOOT_RATING_MOVEMENT));
  moot_tally_add (&tally, N_ ("inches to its commander"),
                  -moot_dark_inches (game, id, game->units[id].commander));
  moot_tally_add (&tally, N_ ("inches to the enemy"), -moot_dark_inches (game, id, charger));
  return tally;
}

MootTally
moot_dark_morale_tally (const MootDark *game, int id)
{
  const int commander = game->units[id].commander;
  MootTally tally = { 0 };

  moot_tally_add (&tally, N_ ("morale level"), game->units[id].morale);
  moot_tally_add (&tally, N_ ("commander"), game->units[commander].morale);
  moot_tally_add (&tally, N_ ("inches to its commander"), -moot_dark_inches (game, id, commander));
  return tally;
}

int
moot_dark_damage (const MootDark *game, int total)
{
  return MAX (total - moot_dark_tables (game)->threshold, 0);
}

static void
note_number (MootEvent *event, const char *key, int number)
{
  if (event != NULL)
    moot_command_set_int (event, key, number);
}

/* Throws d100 at or under a tally, with @words as its purpose and its events on passing and
 * failing. */
static gboolean
test_percentage (const MootDark *game, int id, int target, const MootTally *tally,
                 const char *const words[3], MootChance *chance, MootEvents *events)
{
  const int face = moot_battle_roll (&game->battle, id, 100, words[0], chance);
  MootEvent *event =
      moot_battle_note (&game->battle, events, words[face <= tally->total ? 1 : 2], id, target);

  moot_event_set_chance (event, face, tally);
  return face <= tally->total;
}

static void
put_out (MootDark *game, int id, const char *why, MootEvents *events)
{
  game->battle.board.pieces[id].status = MOOT_PIECE_DESTROYED;
  moot_battle_note (&game->battle, events, why, id, id);
}

static void
wear_down (MootDark *game, int id, int by, int strength, int morale, MootEvents *events)
{
  MootDarkUnit *unit = &game->units[id];

  if (strength == 0 && morale == 0)
    return;
  unit->strength = MAX (unit->strength - strength, 0);
  unit->morale = MAX (unit->morale - morale, 0);

  MootEvent *event =
      moot_battle_note (&game->battle, events, morale > 0 ? "worn" : "weakened", id, by);

  note_number (event, "strength", strength);
  note_number (event, "morale", morale);
  if (unit->strength > 0 && unit->morale > 0)
    return;
  put_out (game, id, "out", events);
  game->battle.board.pieces[by].kills++;
}

/* What his combat value cannot pay comes off his morale value. */
static void
tax_commander (MootDark *game, int unit, int cost, MootEvents *events)
{
  const int id = game->units[unit].commander;
  MootDarkUnit *commander = &game->units[id];
  const int paid = MIN (cost, commander->strength);

  commander->strength -= paid;
  commander->morale = MAX (commander->morale - (cost - paid), 0);
  if (cost > paid)
    note_number (moot_battle_note (&game->battle, events, "commander-shaken", id, unit), "morale",
                 commander->morale);
  else if (paid > 0 && commander->strength == 0)
    moot_battle_note (&game->battle, events, "commander-spent", id, unit);
}

void
moot_dark_test_morale (MootDark *game, int id, MootChance *chance, MootEvents *events)
{
  static const char *const words[] = { N_ ("Morale"), "stood", "fell-back" };
  const MootTally tally = moot_dark_morale_tally (game, id);

  if (test_percentage (game, id, id, &tally, words, chance, events))
    return;
  tax_commander (game, id, moot_dark_tables (game)->flight_cost, events);
  if (!moot_dark_fall_back (game, id))
    put_out (game, id, "fled", events);
}

void
moot_dark_shoot (MootDark *game, int id, int target, MootChance *chance, MootEvents *events)
{
  const MootTally tally = moot_dark_shot_tally (game, id, target);
  const int face = moot_battle_roll (&game->battle, id, 10, N_ ("Shooting"), chance);
  const int loss = moot_dark_damage (game, face + tally.total);

  game->units[id].acted = TRUE;
  game->units[target].shaken |= loss > 0;
  moot_event_set_roll (
      moot_battle_note (&game->battle, events, loss > 0 ? "shot" : "missed", id, target), "roll",
      face, &tally);
  wear_down (game, target, id, loss, loss, events);
}

/* Whoever was rescued steps clear, so that the fight does not start again by itself. */
static void
step_clear (MootDark *game, int id, int charger)
{
  MootBoard *board = &game->battle.board;
  const MootBox *box = &board->pieces[id].box;
  const MootBox edge =
      moot_box_edge (box, moot_box_edge_towards (box, board->pieces[charger].box.centre));

  board->pieces[id].box = moot_board_slide (board, id, moot_point_ahead (edge.facing, -MOOT_UNIT),
                                            &(MootPace){ MOOT_UNIT })
                              .box;
}

void
moot_dark_interdict (MootDark *game, int id, int charger, MootChance *chance, MootEvents *events)
{
  static const char *const words[] = { N_ ("Interdiction"), "interdicted", "too-late" };
  const MootTally tally = moot_dark_interdiction_tally (game, id, charger);
  const MootPieceSet rescued = moot_dark_opponents (game, charger);
  MootBox station;

  game->units[id].acted = TRUE;
  if (!test_percentage (game, id, charger, &tally, words, chance, events)
      || !moot_board_find_station (&game->battle.board, id, charger, &station))
    return;
  game->battle.board.pieces[id].box = station;
  game->units[charger].charged = FALSE;
  game->units[charger].rescuer = id + 1;
  MOOT_FOR_EACH_PIECE (friend, &rescued)
    {
      const MootPieceSet pressing = moot_dark_opponents (game, friend);

      if (moot_piece_set_count (&pressing) == 1)
        step_clear (game, friend, charger);
    }
}

void
moot_dark_fight (MootDark *game, int id, int enemy, MootChance *chance, MootEvents *events)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  const int sides[] = { id, enemy };
  const MootTally tallies[] = { moot_dark_melee_tally (game, id, enemy),
                                moot_dark_melee_tally (game, enemy, id) };
  int faces[2];
  int totals[2];

  for (int i = 0; i < 2; i++)
    {
      faces[i] = moot_battle_roll (&game->battle, sides[i], 10, N_ ("Melee"), chance);
      totals[i] = faces[i] + tallies[i].total;
    }

  const int lead = totals[0] - totals[1];
  MootEvent *event = moot_battle_note (&game->battle, events,
                                       lead > 0   ? "won"
                                       : lead < 0 ? "lost"
                                                  : "tied",
                                       id, enemy);

  moot_event_set_roll (event, "roll", faces[0], &tallies[0]);
  moot_event_set_roll (event, "other-roll", faces[1], &tallies[1]);
  for (int i = 0; i < 2; i++)
    {
      const int behind = MAX (totals[1 - i] - totals[i], 0);
      const int aid = has_commanders_aid (game, sides[i]) ? tables->aid : 0;

      wear_down (game, sides[i], sides[1 - i], moot_dark_damage (game, totals[1 - i]), behind,
                 events);
      tax_commander (game, sides[i], aid + (behind > 0 ? tables->defeat_cost : 0), events);
    }
  if (lead != 0 && moot_dark_is_unit (game, sides[lead > 0]))
    moot_dark_test_morale (game, sides[lead > 0], chance, events);
}
