/* What the general weighs in this game, and how. */
#include "rules/dark-ages/general.h"

#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "battle/words.h"

/* Orders that instinct rates within this of its best are played out. */
#define CLOSE_CALL 25

static MootOrder
instinct (const MootBattle *battle, guint64 seed)
{
  MootChoices choices = { .room = 1 };

  moot_dark_choose (moot_dark_of (battle), &choices);
  return choices.ranked[0].order;
}

static void
list_options (const MootBattle *battle, GArray *options)
{
  MootChoices choices = moot_choices_for_options (&battle->board);

  moot_dark_choose (moot_dark_of (battle), &choices);
  moot_choices_list (&choices, CLOSE_CALL, options);
}

/* Each side's movement is one tick, and the phases that follow it are another. */
static int
read_clock (const MootBattle *battle)
{
  const MootDarkPlay *play = &moot_dark_of (battle)->play;

  return 4 * battle->board.turn + (play->active != play->first ? 2 : 0)
         + (play->phase > MOOT_DARK_MOVING ? 1 : 0);
}

/* An army that starts on one flank can bring both its commands against one of the enemy's. */
static void
list_deployments (const MootBattle *battle, MootRole role, GArray *orders)
{
  const MootBoard *board = &battle->board;
  const MootPieceSet army = moot_board_army (board, role);
  const MootBox bounds = moot_board_bounds (board, &army);
  const int play = (board->width - MAX (bounds.width, bounds.depth)) / 2 - MOOT_UNIT;

  if (role == MOOT_DEFENDER && moot_board_has_going (board, bounds.centre, MOOT_GOING_WORKS))
    return;
  for (int side = -1; side <= 1; side += 2)
    {
      const MootOrder order = { army, MOOT_DARK_PLACE,
                                .point = { board->width / 2 + side * play - bounds.centre.x, 0 } };

      if (ABS (order.point.x) > MOOT_UNIT && moot_dark_check (battle, &order, NULL))
        g_array_append_val (orders, order);
    }
}

static const char *
why_charge (const MootDark *game, int id, int target)
{
  const int ours = moot_dark_melee_tally (game, id, target).total;
  const int theirs = moot_dark_melee_tally (game, target, id).total;
  const MootDarkUnit *commander = &game->units[game->units[target].commander];

  if (commander->strength == 0 && ours >= theirs)
    return _ ("The commander of {other} has no combat value left, so each defeat comes off his "
              "morale value.");
  if (ours > theirs)
    return _ ("The melee favours {stand}, and each defeat wears the enemy’s commander down.");
  return _ ("A melee with {other} draws on their commander, and there is no better one to be had.");
}

static gboolean
leads_away (const MootDark *game, int id, MootPoint shift)
{
  const MootPiece *piece = moot_dark_piece (game, id);
  const MootPieceSet enemies = moot_dark_units (game, moot_role_enemy (piece->role));
  const int nearest = moot_board_nearest_of (&game->battle.board, &enemies, piece->box.centre);

  return nearest != MOOT_NO_PIECE
         && moot_point_dot (shift, moot_point_ahead (moot_role_facing (piece->role), MOOT_UNIT)) < 0
         && moot_point_dot (shift, moot_point_towards (piece->box.centre,
                                                       moot_dark_piece (game, nearest)->box.centre))
                < 0;
}

static const char *
why_move (const MootDark *game, int id, MootPoint shift)
{
  if (moot_dark_type (game, id)->commander)
    return _ ("Each inch between a unit and its commander comes off its morale tests.");
  if (leads_away (game, id, shift))
    return _ ("It draws away from a melee that the enemy would have the better of.");
  return moot_dark_type (game, id)->range > 0
             ? _ ("It keeps the bows in range and out of melee.")
             : _ ("It leads toward an enemy that is worth charging.");
}

/* Returns: (nullable): a pattern for moot_battle_say() */
static const char *
why (const MootDark *game, const MootOrder *order)
{
  const int id = moot_piece_set_next (&order->pieces, 0);

  switch (order->kind)
    {
    case MOOT_DARK_CHARGE:
      return why_charge (game, id, order->target);
    case MOOT_DARK_MOVE:
      return why_move (game, id, order->point);
    case MOOT_DARK_HOLD:
      return _ ("No place within a move is better for {stand}.");
    case MOOT_DARK_FORM:
      return _ ("In march column it would fight with one stand.");
    case MOOT_DARK_INTERDICT:
      return _ (
          "{stand} can take over the fight with {other}, and spare the unit that was caught.");
    case MOOT_DARK_NEXT:
      return game->play.phase == MOOT_DARK_SHOOTING ? _ ("Every bow shoots at its easiest target.")
             : game->play.phase == MOOT_DARK_INTERDICTING
                 ? _ ("Cavalry would do no better than the units that were caught.")
             : game->play.phase == MOOT_DARK_FIGHTING ? _ ("Every melee must be fought.")
                                                      : NULL;
    default:
      return NULL;
    }
}

static char *
tell_purpose (const MootBattle *battle, const MootOrder *order, const MootBattle *planned)
{
  return moot_battle_say_of (battle, why (moot_dark_of (battle), order), order);
}

const MootGeneralship moot_dark_generalship = {
  .options = list_options,
  .judge = moot_dark_judge,
  .instinct = instinct,
  .clock = read_clock,
  .deployments = list_deployments,
  .purpose = tell_purpose,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 3,
  .positions = 300,
  .doubt = 60,
};
