/* Sensible orders for the computer, and how well a side stands. */
#include "battle/deployment.h"
#include "rules/dark-ages/parts.h"

#define WON 1000000
#define CHARGES_TRIED 3
/* Worth, in the same units as one point of a unit's strength or morale. */
#define UNIT_WORTH 60
#define COMMAND_WORTH 3
#define HEART_WORTH 8
#define MELEE_WORTH 12 /* for being in a fight at all, so that armies close */
#define EDGE_WORTH 8   /* for each point of advantage in it */
/* How far behind the middle of his units a commander keeps, in inches. */
#define COMMAND_POST 4

static int
melee_edge (const MootDark *game, int id, int enemy)
{
  const int own = moot_dark_melee_tally (game, id, enemy).total;

  return own - moot_dark_melee_tally (game, enemy, id).total;
}

static void
add (GArray *candidates, MootIntent intent, const MootOrder *order)
{
  const MootCandidate candidate = { *order, intent };

  g_array_append_val (candidates, candidate);
}

static MootPoint
command_post (const MootDark *game, int commander)
{
  const MootPiece *piece = moot_dark_piece (game, commander);
  gint64 x = 0;
  gint64 y = 0;
  int count = 0;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (game->units[id].commander == commander && moot_dark_is_unit (game, id))
      {
        x += moot_dark_piece (game, id)->box.centre.x;
        y += moot_dark_piece (game, id)->box.centre.y;
        count++;
      }
  if (count == 0)
    return piece->box.centre;
  return moot_point_add (
      (MootPoint){ (int) (x / count), (int) (y / count) },
      moot_point_ahead (moot_role_facing (piece->role), -COMMAND_POST * MOOT_UNIT));
}

static gboolean
add_approach (const MootDark *game, int id, MootPoint goal, GArray *candidates)
{
  const MootPace pace = moot_dark_pace (game, id);
  MootPoint aim;
  const MootTrip trip = moot_board_travel_round (&game->battle.board, id, goal, &pace, &aim);
  const MootOrder order = { moot_piece_set_of (id), MOOT_DARK_MOVE,
                            .point =
                                moot_point_towards (moot_dark_piece (game, id)->box.centre, aim) };

  if (trip.spent > 0)
    add (candidates, MOOT_INTENT_ANSWER, &order);
  return trip.spent > 0;
}

/* Archers stand and shoot once they are in range. Others charge the nearest few, or close. */
static gboolean
add_unit_moves (const MootDark *game, int id, GArray *candidates)
{
  const MootBoard *board = &game->battle.board;
  const MootPoint here = board->pieces[id].box.centre;
  const MootOrder line = { moot_piece_set_of (id), MOOT_DARK_FORM, .option = MOOT_DARK_LINE };
  MootPieceSet enemies = moot_dark_units (game, moot_role_enemy (board->pieces[id].role));
  const int nearest = moot_board_nearest_of (board, &enemies, here);
  const guint before = candidates->len;

  if (game->units[id].formation == MOOT_DARK_COLUMN && moot_dark_check (&game->battle, &line, NULL))
    add (candidates, MOOT_INTENT_ANSWER, &line);
  if (candidates->len > before || nearest == MOOT_NO_PIECE
      || moot_dark_inches (game, id, nearest) * MOOT_UNIT
             <= moot_dark_type (game, id)->range * 3 / 4)
    return candidates->len > before;
  for (int i = 0, enemy = nearest;
       i < CHARGES_TRIED && enemy != MOOT_NO_PIECE && moot_dark_type (game, id)->range == 0; i++)
    {
      const MootOrder charge = moot_dark_attack_order (game, id, enemy);

      if (moot_dark_check (&game->battle, &charge, NULL))
        add (candidates, MOOT_INTENT_ANSWER, &charge);
      moot_piece_set_remove (&enemies, enemy);
      enemy = moot_board_nearest_of (board, &enemies, here);
    }
  return candidates->len == before
         && add_approach (game, id, board->pieces[nearest].box.centre, candidates);
}

/* Every piece moves in every movement phase, so they are taken one at a time, the commanders last,
 * and each is asked "which move?". */
static void
add_moves (const MootDark *game, GArray *candidates)
{
  const MootPieceSet army = moot_board_army (&game->battle.board, game->play.active);

  MOOT_FOR_EACH_PIECE (id, &army)
    if (moot_dark_check_mover (game, id, NULL))
      {
        if (!(moot_dark_type (game, id)->commander
                  ? add_approach (game, id, command_post (game, id), candidates)
                  : add_unit_moves (game, id, candidates)))
          add (candidates, MOOT_INTENT_ANSWER,
               &(MootOrder){ moot_piece_set_of (id), MOOT_DARK_HOLD });
        return;
      }
}

/* Cavalry rides to the rescue only where it would fight better than the unit that was caught. */
static void
add_interdictions (const MootDark *game, GArray *candidates)
{
  const MootPieceSet units = moot_dark_units (game, moot_dark_decider (game));
  const MootPieceSet chargers = moot_dark_units (game, game->play.active);

  MOOT_FOR_EACH_PIECE (charger, &chargers)
    {
      const MootPieceSet caught =
          game->units[charger].charged ? moot_dark_opponents (game, charger) : (MootPieceSet){ 0 };
      const int victim = moot_piece_set_next (&caught, 0);

      MOOT_FOR_EACH_PIECE (id, &units)
        {
          const MootOrder order = moot_dark_attack_order (game, id, charger);

          if (victim != MOOT_NO_PIECE && moot_dark_type (game, id)->cavalry
              && moot_dark_check (&game->battle, &order, NULL)
              && melee_edge (game, id, charger) > MAX (melee_edge (game, victim, charger), -1)
              && moot_dark_interdiction_tally (game, id, charger).total > 0)
            add (candidates, MOOT_INTENT_STRIKE, &order);
        }
    }
}

void
moot_dark_candidates (const MootBattle *battle, GArray *candidates)
{
  const MootDark *game = moot_dark_of (battle);

  if (game->play.phase == MOOT_DARK_MOVING)
    add_moves (game, candidates);
  else if (game->play.phase == MOOT_DARK_INTERDICTING)
    add_interdictions (game, candidates);
  /* Going on looses every shot and fights every melee. */
  if (candidates->len == 0 || game->play.phase != MOOT_DARK_MOVING)
    add (candidates, MOOT_INTENT_PROCEED,
         &(MootOrder){ .kind = game->play.phase == MOOT_DARK_DEPLOYING ? MOOT_DARK_BEGIN
                                                                       : MOOT_DARK_NEXT });
}

static int
piece_worth (const MootDark *game, int id)
{
  const MootDarkUnit *unit = &game->units[id];

  if (moot_dark_type (game, id)->commander)
    return COMMAND_WORTH * unit->strength + HEART_WORTH * unit->morale;
  return moot_dark_is_unit (game, id) ? UNIT_WORTH + unit->strength + unit->morale : 0;
}

int
moot_dark_evaluate (const MootBattle *battle, MootRole role)
{
  const MootDark *game = moot_dark_of (battle);
  int score = WON * (game->play.beaten[moot_role_enemy (role)] - game->play.beaten[role]);

  for (int id = 0; id < battle->board.n_pieces; id++)
    {
      const gboolean own = battle->board.pieces[id].role == role;
      const MootPieceSet opponents = own ? moot_dark_opponents (game, id) : (MootPieceSet){ 0 };

      score += own ? piece_worth (game, id) : -piece_worth (game, id);
      MOOT_FOR_EACH_PIECE (enemy, &opponents)
        score += MELEE_WORTH + EDGE_WORTH * melee_edge (game, id, enemy);
    }
  return score;
}
