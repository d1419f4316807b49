/* What the general weighs in this game, and how. */
#include "rules/ritter/general.h"

#include "rules/ritter/formation.h"
#include "rules/ritter/tactics.h"

static int
read_clock (const MootBattle *battle)
{
  const MootRitterPlay *play = &moot_ritter_of (battle)->play;

  return 2 * battle->board.turn + (play->active != play->first ? 1 : 0);
}

/* An army that has ground prepared for it stays on that ground. */
static void
list_deployments (const MootBattle *battle, MootRole role, GArray *orders)
{
  MootOrder order = { moot_board_army (&battle->board, role), MOOT_RITTER_FORM_UP };

  MOOT_FOR_EACH_PIECE (id, &order.pieces)
    if (moot_board_has_going (&battle->board, battle->board.pieces[id].box.centre,
                              MOOT_GOING_WORKS))
      return;
  for (; order.option < MOOT_RITTER_N_FORMATIONS; order.option++)
    if (moot_battle_check (battle, &order, NULL))
      g_array_append_val (orders, order);
}

const MootGeneralship moot_ritter_generalship = {
  .options = moot_ritter_options,
  .judge = moot_ritter_judge,
  .instinct = moot_ritter_instinct,
  .clock = read_clock,
  .deployments = list_deployments,
  .purpose = moot_ritter_purpose,
  .plan_length = 9,
  .finalists = 12,
  .horizon = 2,
  .positions = 200,
  .wary = TRUE,
};
