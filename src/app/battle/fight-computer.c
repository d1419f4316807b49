/* The computer's orders, one at a time. Each is thought out on another thread, and then shown while
 * it waits its moment. */
#include "app/battle/fight-private.h"

#include "app/battle/commanders.h"
#include "app/battle/thinking.h"
#include "game/history.h"

/* Milliseconds before an order that moves or attacks, and before one with nothing to show. */
#define PACE 700
#define BRISK_PACE 300
/* Thinking that is over sooner than this is not announced, since it would only flicker. */
#define MOMENT 150
/* Keeps the computer's choices unrelated to the dice, which come from the same seed. */
#define CHOICE_SALT 0x636f6d70

typedef struct
{
  MootBattle *battle;
  MootAi ai;
  guint64 seed;
  MootRole deploys; /* MOOT_NOBODY for an ordinary decision */
  gboolean has_order;
  MootOrder order;
} Decision;

/* The army that the computer has still to draw up. The attacker gets to see the defender's array.
 */
static MootRole
army_to_deploy (MootFightView *self)
{
  const MootBattleFacts *facts = moot_battle_view_facts (self);

  for (MootRole role = MOOT_DEFENDER; role >= MOOT_ATTACKER; role--)
    if (facts->clash->computer[role] != NULL && !self->computer.deployed[role]
        && moot_commander_named (facts->clash->computer[role]) >= MOOT_AI_CAPTAIN
        && moot_game_awaits_deployment (moot_desk_game (facts->desk), facts->clash->row.id, role))
      return role;
  return MOOT_NOBODY;
}

void
moot_fight_find_computers_turn (MootFightView *self, const MootBattle *battle)
{
  char *const *seats = moot_battle_view_facts (self)->clash->computer;
  const MootPrompt prompt = moot_battle_prompt (battle);
  MootFightComputer *computer = &self->computer;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    computer->deployed[role] &= seats[role] != NULL;
  computer->role = army_to_deploy (self);
  computer->deploying = computer->role != MOOT_NOBODY;
  /* Whoever plays against the computer says when the battle begins. */
  if (!computer->deploying && !prompt.over && seats[prompt.role] != NULL
      && (!prompt.deploying || seats[moot_role_enemy (prompt.role)] != NULL))
    computer->role = prompt.role;
  self->computers_turn = computer->role != MOOT_NOBODY;
}

gboolean
moot_fight_computer_is_busy (const MootFightView *self)
{
  return self->computer.thinking != NULL || self->computer.timer != 0;
}

static void
show_state (MootFightView *self)
{
  moot_fight_show_commanders (self);
  moot_fight_show_remark (self);
  moot_fight_update_proceed (self);
}

static void
play (gpointer data)
{
  g_autoptr (MootFightView) self = g_object_ref (data);
  MootCommand *command =
      moot_order_to_command (moot_fight_battle (self)->rules->set->orders, &self->computer.order);

  self->computer.timer = 0;
  self->computer.deployed[self->computer.role] = TRUE;
  moot_command_set (command, "battle", moot_battle_view_facts (self)->clash->row.id);
  moot_command_set_flag (command, "computer", TRUE);
  moot_battle_view_run (self, command);
  /* If the order could not be saved, a button offers to try again. */
  moot_fight_update_buttons (self);
}

static void
decide (gpointer job, GCancellable *cancellable)
{
  Decision *decision = job;

  decision->has_order = TRUE;
  if (decision->deploys == MOOT_NOBODY)
    decision->order = moot_ai_choose (decision->ai, decision->battle, decision->seed, cancellable);
  else
    decision->has_order = moot_ai_deploy (decision->ai, decision->battle, decision->deploys,
                                          decision->seed, cancellable, &decision->order);
}

static void
on_decided (gpointer owner, gpointer job)
{
  MootFightView *self = owner;
  const MootBattleFacts *facts = moot_battle_view_facts (self);
  const Decision *decision = job;

  moot_fight_stop_computer (self);
  if (!decision->has_order)
    {
      self->computer.deployed[decision->deploys] = TRUE;
      moot_battle_view_refresh (MOOT_BATTLE_VIEW (self), facts->desk, facts->clash, NULL);
      moot_fight_prompt_computer (self, TRUE);
      return;
    }
  self->computer.order = decision->order;
  self->computer.timer = g_timeout_add_once (
      moot_piece_set_count (&decision->order.pieces) > 0 ? PACE : BRISK_PACE, play, self);
  moot_hand_suggest (self->hand, &decision->order);
  show_state (self);
}

static void
decision_free (gpointer job)
{
  moot_battle_free (((Decision *) job)->battle);
  g_free (job);
}

static void
ponder (gpointer data)
{
  MootFightView *self = data;

  self->computer.timer = 0;
  self->computer.ponders = TRUE;
  show_state (self);
}

void
moot_fight_prompt_computer (MootFightView *self, gboolean told)
{
  static const MootThinker thinker = { decide, on_decided, decision_free };
  const MootBattleFacts *facts = moot_battle_view_facts (self);

  if (!self->computers_turn || moot_fight_computer_is_busy (self)
      || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || (!told && moot_game_can_redo (moot_desk_game (facts->desk))))
    return;

  const guint64 seed = moot_seed_mix (moot_campaign_info (facts->campaign)->seed, CHOICE_SALT);
  const Decision decision = {
    .battle = moot_battle_copy (moot_fight_battle (self)),
    .ai = moot_commander_named (facts->clash->computer[self->computer.role]),
    .seed = moot_seed_mix (seed, facts->clash->moves),
    .deploys = self->computer.deploying ? self->computer.role : MOOT_NOBODY,
  };

  moot_thinking_start (&self->computer.thinking, &thinker, g_memdup2 (&decision, sizeof decision),
                       moot_desk_game (facts->desk), self);
  self->computer.timer = g_timeout_add_once (MOMENT, ponder, self);
  show_state (self);
}

void
moot_fight_stop_computer (MootFightView *self)
{
  moot_thinking_stop (&self->computer.thinking);
  g_clear_handle_id (&self->computer.timer, g_source_remove);
  self->computer.ponders = FALSE;
}
