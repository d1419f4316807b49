/* The four phases, twice to a bound, and the end. */
#include "battle/deployment.h"
#include "rules/dark-ages/parts.h"

MootPrompt
moot_dark_prompt (const MootBattle *battle)
{
  const MootDark *game = moot_dark_of (battle);

  return (MootPrompt){ game->play.phase == MOOT_DARK_OVER, moot_dark_decider (game),
                       game->play.phase == MOOT_DARK_DEPLOYING };
}

int
moot_dark_units_out (const MootDark *game, MootRole role, int *limit)
{
  int all = 0;
  int out = 0;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_dark_piece (game, id)->role == role && !moot_dark_type (game, id)->commander)
      {
        all++;
        out += moot_dark_is_unit (game, id) ? 0 : 1;
      }
  *limit = (all + 1) / 2;
  return out;
}

static gboolean
must_withdraw (const MootDark *game, MootRole role)
{
  int limit = 0;
  gboolean withdraws = moot_dark_units_out (game, role, &limit) >= limit;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_dark_piece (game, id)->role == role && moot_dark_type (game, id)->commander)
      withdraws |= game->units[id].morale <= moot_dark_tables (game)->withdraws_at;
  return withdraws;
}

/* The share of its units' morale that a side has left, in thousandths. */
static int
spirit (const MootDark *game, MootRole role)
{
  int left = 0;
  int full = 0;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_dark_piece (game, id)->role == role && !moot_dark_type (game, id)->commander)
      {
        left += moot_dark_is_unit (game, id) ? game->units[id].morale : 0;
        full += moot_dark_full_morale (game, id);
      }
  return 1000 * left / MAX (full, 1);
}

/* Units that are in melee and badly worn cannot break off. */
static void
withdraw (MootDark *game, MootRole role, MootEvents *events)
{
  const MootPieceSet units = moot_dark_units (game, role);
  int limit = 0;

  game->play.beaten[role] = TRUE;
  moot_events_add (events,
                   moot_dark_units_out (game, role, &limit) >= limit ? "broken" : "lost-heart",
                   "role", role, NULL);
  MOOT_FOR_EACH_PIECE (id, &units)
    if (game->units[id].strength < moot_dark_tables (game)->overrun
        && moot_dark_is_engaged (game, id))
      {
        game->battle.board.pieces[id].status = MOOT_PIECE_DESTROYED;
        moot_events_add (events, "overrun", "role", role, "piece", id, NULL);
      }
}

/* If both must go, the side with less spirit left goes first. Returns: whether either did */
static gboolean
end_bound (MootDark *game, MootEvents *events)
{
  const gboolean must[] = { must_withdraw (game, MOOT_ATTACKER),
                            must_withdraw (game, MOOT_DEFENDER) };
  const int spirits[] = { spirit (game, MOOT_ATTACKER), spirit (game, MOOT_DEFENDER) };

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    if (must[role]
        && (!must[moot_role_enemy (role)] || spirits[role] <= spirits[moot_role_enemy (role)]))
      withdraw (game, role, events);
  return must[MOOT_ATTACKER] || must[MOOT_DEFENDER];
}

static void
finish (MootDark *game, MootEnding ending)
{
  game->play.phase = MOOT_DARK_OVER;
  game->play.ending = ending;
}

static void
start_phase (MootDark *game, MootDarkPhase phase)
{
  game->play.phase = phase;
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    game->units[id].acted = FALSE;
}

static void
start_half_bound (MootDark *game, MootRole role, MootEvents *events)
{
  game->play.active = role;
  game->battle.board.turn += role == game->play.first ? 1 : 0;
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      game->units[id].used = game->units[id].rescuer = 0;
      game->units[id].charged = FALSE;
    }
  start_phase (game, MOOT_DARK_MOVING);
  moot_events_add (events, "turn", "role", role, "turn", game->battle.board.turn, NULL);
}

static void
end_half_bound (MootDark *game, MootEvents *events)
{
  const MootDarkPlay *play = &game->play;

  if (play->active != play->first && end_bound (game, events))
    finish (game, MOOT_ENDING_BROKEN);
  else if (play->active != play->first
           && game->battle.board.turn >= moot_dark_tables (game)->bounds)
    finish (game, MOOT_ENDING_TURN_LIMIT);
  else
    start_half_bound (game, moot_role_enemy (play->active), events);
}

static void
list_melees (MootDark *game)
{
  const MootPieceSet units = moot_dark_units (game, game->play.active);

  game->play.n_melees = 0;
  MOOT_FOR_EACH_PIECE (id, &units)
    {
      const MootPieceSet opponents = moot_dark_opponents (game, id);
      const int rescuer = game->units[id].rescuer - 1;

      MOOT_FOR_EACH_PIECE (enemy, &opponents)
        if ((rescuer == MOOT_NO_PIECE || rescuer == enemy)
            && game->play.n_melees < MOOT_DARK_MOST_MELEES)
          game->melees[game->play.n_melees++] = (MootDarkMelee){ id, enemy };
    }
}

/* Fights one, and strikes off those whose units are no longer in contact. */
static void
fight_melee (MootDark *game, int index, MootChance *chance, MootEvents *events)
{
  const int listed = game->play.n_melees;

  moot_dark_fight (game, game->melees[index].unit, game->melees[index].enemy, chance, events);
  game->play.n_melees = 0;
  for (int i = 0; i < listed; i++)
    {
      const MootDarkMelee melee = game->melees[i];
      const MootPieceSet opponents = moot_dark_opponents (game, melee.unit);

      game->melees[i] = (MootDarkMelee){ 0 };
      if (i != index && moot_piece_set_has (&opponents, melee.enemy))
        game->melees[game->play.n_melees++] = melee;
    }
}

static void
end_phase (MootDark *game, MootChance *chance, MootEvents *events)
{
  switch (game->play.phase)
    {
    case MOOT_DARK_MOVING:
      start_phase (game, MOOT_DARK_SHOOTING);
      break;
    case MOOT_DARK_SHOOTING:
      for (int id = 0; id < game->battle.board.n_pieces; id++)
        {
          if (game->units[id].shaken && moot_dark_is_unit (game, id))
            moot_dark_test_morale (game, id, chance, events);
          game->units[id].shaken = FALSE;
        }
      start_phase (game, MOOT_DARK_INTERDICTING);
      break;
    case MOOT_DARK_INTERDICTING:
      start_phase (game, MOOT_DARK_FIGHTING);
      list_melees (game);
      break;
    default:
      while (game->play.n_melees > 0)
        fight_melee (game, 0, chance, events);
      end_half_bound (game, events);
    }
}

static gboolean
has_decision (const MootDark *game)
{
  const MootPieceSet army = moot_board_army (&game->battle.board, moot_dark_decider (game));

  if (game->play.phase == MOOT_DARK_FIGHTING)
    return game->play.n_melees > 0;
  MOOT_FOR_EACH_PIECE (id, &army)
    if (game->play.phase == MOOT_DARK_MOVING ? moot_dark_check_mover (game, id, NULL)
                                             : moot_dark_best_target (game, id) != MOOT_NO_PIECE)
      return TRUE;
  return FALSE;
}

/* Ending the shooting phase looses every bow that has a target, which nobody would choose not to.
 */
static void
shoot_all (MootDark *game, MootChance *chance, MootEvents *events)
{
  const MootPieceSet units = moot_dark_units (game, moot_dark_decider (game));

  MOOT_FOR_EACH_PIECE (id, &units)
    {
      const int target = moot_dark_best_target (game, id);

      if (target != MOOT_NO_PIECE)
        moot_dark_shoot (game, id, target, chance, events);
    }
}

void
moot_dark_apply (MootBattle *battle, const MootOrder *order, MootChance *chance, MootEvents *events)
{
  MootDark *game = (MootDark *) battle;
  const int id = moot_piece_set_next (&order->pieces, 0);

  switch ((MootDarkOrderKind) order->kind)
    {
    case MOOT_DARK_PLACE:
      moot_board_place (&battle->board, order);
      return;
    case MOOT_DARK_CONCEDE:
      game->play.beaten[order->option] = TRUE;
      moot_events_add (events, "conceded", "role", order->option, NULL);
      finish (game, MOOT_ENDING_CONCEDED);
      return;
    case MOOT_DARK_BEGIN:
      start_half_bound (game, game->play.first, events);
      break;
    case MOOT_DARK_SHOOT:
      moot_dark_shoot (game, id, order->target, chance, events);
      break;
    case MOOT_DARK_INTERDICT:
      moot_dark_interdict (game, id, order->target, chance, events);
      break;
    case MOOT_DARK_MELEE:
      fight_melee (game, moot_dark_find_melee (game, id, order->target), chance, events);
      break;
    case MOOT_DARK_NEXT:
      if (game->play.phase == MOOT_DARK_SHOOTING)
        shoot_all (game, chance, events);
      end_phase (game, chance, events);
      break;
    default:
      moot_dark_manoeuvre (game, order, events);
    }
  while (game->play.phase != MOOT_DARK_OVER && !has_decision (game))
    end_phase (game, chance, events);
}

void
moot_dark_outcome (const MootBattle *battle, MootOutcome *outcome)
{
  const MootDarkPlay *play = &moot_dark_of (battle)->play;

  outcome->ending = play->ending;
  if (play->beaten[MOOT_ATTACKER] != play->beaten[MOOT_DEFENDER])
    outcome->winner = play->beaten[MOOT_DEFENDER] ? MOOT_ATTACKER : MOOT_DEFENDER;
}
