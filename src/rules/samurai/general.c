/* What the general weighs in this game, and how. */
#include "rules/samurai/general.h"

#include <glib/gi18n.h>

#include "battle/words.h"

/* Orders that instinct rates within this of its best are played out. */
#define CLOSE_CALL 300

static MootOrder
instinct (const MootBattle *battle, guint64 seed)
{
  MootChoices choices = { .room = 1 };

  moot_samurai_choose (moot_samurai_of (battle), &choices);
  return choices.ranked[0].order;
}

static void
list_options (const MootBattle *battle, GArray *options)
{
  MootChoices choices = moot_choices_for_options (&battle->board);

  moot_samurai_choose (moot_samurai_of (battle), &choices);
  moot_choices_list (&choices, CLOSE_CALL, options);
}

/* A card ticks twice, so that a playout can stop short of the blows and judge their odds. */
static int
read_clock (const MootBattle *battle)
{
  const MootSamurai *game = moot_samurai_of (battle);
  const gboolean spent =
      game->play.phase == MOOT_SAMURAI_ACTING && moot_samurai_next_actor (game) == MOOT_NO_PIECE;

  return 2 * battle->board.turn + (spent ? 1 : 0);
}

/* The leader starts at the back: behind his place in the line, or behind either neighbour's. */
static void
list_deployments (const MootBattle *battle, MootRole role, GArray *orders)
{
  const MootSamuraiTables *tables = battle->rules->tables;
  const MootPieceSet band = moot_board_army (&battle->board, role);
  const int y = role == MOOT_ATTACKER ? battle->board.depth - tables->base : tables->base;

  MOOT_FOR_EACH_PIECE (id, &band)
    for (int side = -1; side <= 1 && battle->board.pieces[id].general; side++)
      {
        const MootOrder order = { moot_piece_set_of (id), MOOT_SAMURAI_PLACE,
                                  .point = { side * (tables->base + MOOT_UNIT),
                                             y - battle->board.pieces[id].box.centre.y } };

        if (moot_samurai_check (battle, &order, NULL))
          g_array_append_val (orders, order);
      }
}

static const char *
why_charge (const MootSamurai *game, int target)
{
  if (moot_samurai_piece (game, target)->general)
    return _ ("{other} is their leader, and the fight is won if he falls.");
  if (moot_samurai_is_engaged (game, target))
    return _ ("{other} is already fighting, and has only one blow to give back.");
  if (moot_samurai_type (game, target)->range > 0)
    return _ ("{other} cannot shoot once he is in melee, and is poor with a sword.");
  return _ ("{stand} picks his man, and any actions that he has left add to his blow.");
}

static gboolean
opens_way_to_leader (const MootSamurai *game, int id, MootPoint shift)
{
  const MootPieceSet enemies =
      moot_board_army (&game->battle.board, moot_role_enemy (game->play.active));
  const MootTrip trip = moot_samurai_trip (game, id, shift);
  g_autoptr (MootBattle) after = moot_battle_copy (&game->battle);

  moot_samurai_travel ((MootSamurai *) after, id, &trip);
  MOOT_FOR_EACH_PIECE (enemy, &enemies)
    {
      const MootOrder charge = moot_samurai_order (MOOT_SAMURAI_CHARGE, id, enemy);

      if (moot_samurai_piece (game, enemy)->general && moot_samurai_check (after, &charge, NULL))
        return TRUE;
    }
  return FALSE;
}

static const char *
why_move (const MootSamurai *game, int id, MootPoint shift)
{
  if (moot_samurai_type (game, id)->range > 0)
    return _ ("{stand} walks on to bring his man within bowshot.");
  if (moot_samurai_hangs_back (game, id))
    return _ ("The fight is lost with the leader, so he looks for a safer place near his men.");
  return opens_way_to_leader (game, id, shift)
             ? _ ("{stand} works round to where he can charge their leader.")
             : _ ("{stand} has nobody to charge from here, and closes with the enemy.");
}

/* Returns: (nullable): a pattern for moot_battle_say() */
static const char *
why (const MootSamurai *game, const MootOrder *order)
{
  const int id = moot_piece_set_next (&order->pieces, 0);

  switch (order->kind)
    {
    case MOOT_SAMURAI_CHARGE:
      return why_charge (game, order->target);
    case MOOT_SAMURAI_MOVE:
      return why_move (game, id, order->point);
    case MOOT_SAMURAI_SHOOT:
      if (moot_samurai_piece (game, order->target)->general)
        return why_charge (game, order->target);
      return game->men[order->target].crossed != 0
                 ? _ ("{other} is wounded already, and easier to kill.")
                 : _ ("A hit on {other} makes him test morale, and he may run.");
    case MOOT_SAMURAI_LOAD:
      return _ ("A loaded bow is ready for the next card, or for a man who charges.");
    case MOOT_SAMURAI_WAIT:
      return moot_samurai_hangs_back (game, id)
                 ? _ ("The fight is lost with the leader, so he keeps out of it.")
                 : _ ("{stand} does better to hold his ground on this card.");
    case MOOT_SAMURAI_LOOSE:
      return _ ("The shot costs no action, and may stop the charge.");
    case MOOT_SAMURAI_CALL:
      return _ ("If {other} comes, he takes on one of the attackers.");
    case MOOT_SAMURAI_DECLINE:
      return _ ("A friend who came would risk more than he saved.");
    case MOOT_SAMURAI_END_CARD:
      return _ ("Every man has acted, and it is time for the blows.");
    default:
      return NULL;
    }
}

static char *
tell_purpose (const MootBattle *battle, const MootOrder *order, const MootBattle *planned)
{
  return moot_battle_say_of (battle, why (moot_samurai_of (battle), order), order);
}

const MootGeneralship moot_samurai_generalship = {
  .options = list_options,
  .judge = moot_samurai_judge,
  .instinct = instinct,
  .clock = read_clock,
  .deployments = list_deployments,
  .purpose = tell_purpose,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 3,
  .positions = 600,
  .doubt = 300,
};
