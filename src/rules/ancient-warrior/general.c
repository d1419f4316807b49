/* What the general weighs in this game, and how. */
#include "rules/ancient-warrior/general.h"

#include <glib/gi18n.h>

#include "battle/words.h"
#include "rules/ancient-warrior/march.h"

/* Orders that instinct rates within this of its best are played out. */
#define CLOSE_CALL 70

static MootOrder
instinct (const MootBattle *battle, guint64 seed)
{
  MootChoices choices = { .room = 1 };

  moot_ancient_choose (moot_ancient_of (battle), &choices);
  return choices.ranked[0].order;
}

static void
list_options (const MootBattle *battle, GArray *options)
{
  MootChoices choices = moot_choices_for_options (&battle->board);

  moot_ancient_choose (moot_ancient_of (battle), &choices);
  moot_choices_list (&choices, CLOSE_CALL, options);
}

/* It counts player turns. */
static int
read_clock (const MootBattle *battle)
{
  const MootAncientPlay *play = &moot_ancient_of (battle)->play;

  return 2 * battle->board.turn + (play->active != play->first ? 1 : 0);
}

/* The line moves by a base or two either way, to overlap a wing and to change who meets whom. */
static void
list_deployments (const MootBattle *battle, MootRole role, GArray *orders)
{
  const MootAncient *game = moot_ancient_of (battle);
  const MootPieceSet army = moot_board_army (&battle->board, role);

  MOOT_FOR_EACH_PIECE (id, &army)
    if (moot_ancient_is_on (game, id, MOOT_GOING_WORKS))
      return;
  for (int bases = -2; bases <= 2; bases++)
    {
      const MootOrder order = { army, MOOT_ANCIENT_PLACE,
                                .point = { bases * moot_ancient_tables (game)->base_width, 0 } };

      if (bases != 0 && moot_battle_check (battle, &order, NULL))
        g_array_append_val (orders, order);
    }
}

static const char *
why_charge (const MootAncient *game, const MootOrder *order)
{
  const int id = moot_piece_set_next (&order->pieces, 0);
  const MootAncientUnit *target = &game->units[order->target];

  if (moot_ancient_compulsion (game, id) != MOOT_NO_PIECE)
    return _ ("These troops must charge the heavy enemy ahead of them.");
  if (moot_ancient_outflanks (game, id, order->target))
    return _ ("It takes {other} in the flank or rear.");
  if (moot_ancient_skirmishes (game, order->target))
    return _ ("Troops in skirmish order will not stand against a charge.");
  if (target->disordered || target->depletion > 0)
    return _ ("{other} will fight the worse for being shaken already.");
  if (moot_piece_set_count (&order->pieces) > 1)
    return _ ("Units that charge together support one another.");
  if (moot_ancient_type (game, id)->mounted && !moot_ancient_type (game, order->target)->mounted)
    return _ ("Mounted troops do best against foot when they are the ones to charge.");
  return _ ("The odds against {other} are better than the risks of waiting.");
}

static const char *
why_move (const MootAncient *game, const MootOrder *order)
{
  if (order->kind == MOOT_ANCIENT_WHEEL)
    return _ ("Troops can charge or shoot only to their front.");
  if (moot_piece_set_count (&order->pieces) > 1)
    return _ ("The line goes forward on one roll, and keeps its support.");
  return moot_ancient_type (game, moot_piece_set_next (&order->pieces, 0))->range > 0
             ? _ ("Missile troops shoot after their move, if they have a target.")
             : _ ("It leaves {stand} better placed for the next turn.");
}

/* Returns: (nullable): a pattern for moot_battle_say() */
static const char *
why (const MootAncient *game, const MootOrder *order)
{
  switch (order->kind)
    {
    case MOOT_ANCIENT_CHARGE:
      return why_charge (game, order);
    case MOOT_ANCIENT_ADVANCE:
    case MOOT_ANCIENT_WHEEL:
      return why_move (game, order);
    case MOOT_ANCIENT_SHOOT:
      return _ ("A shot needs no order roll, and {other} must test for it.");
    case MOOT_ANCIENT_RALLY:
      return _ ("Disorder counts against {stand} in every melee and reaction.");
    case MOOT_ANCIENT_END_TURN:
      return _ ("The rest do better to hold their ground, and any melees are fought.");
    default:
      return NULL;
    }
}

static char *
tell_purpose (const MootBattle *battle, const MootOrder *order, const MootBattle *planned)
{
  return moot_battle_say_of (battle, why (moot_ancient_of (battle), order), order);
}

const MootGeneralship moot_ancient_generalship = {
  .options = list_options,
  .judge = moot_ancient_judge,
  .instinct = instinct,
  .clock = read_clock,
  .deployments = list_deployments,
  .purpose = tell_purpose,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 2,
  .positions = 400,
  .doubt = 100,
};
