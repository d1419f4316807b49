/* The computer's orders, one at a time. Each is shown as a preview while it waits its moment. */
#include "app/battle/fight-private.h"

#include "ai/player.h"
#include "base/text.h"

/* Milliseconds before an order that moves or attacks, and before one with nothing to show. */
#define PACE 700
#define BRISK_PACE 300
/* Keeps the computer's choices unrelated to the dice, which come from the same seed. */
#define CHOICE_SALT 0x636f6d70

gboolean
moot_fight_is_computers_turn (const MootClash *clash, const MootBattle *battle)
{
  const MootPrompt prompt = moot_battle_prompt (battle);

  if (prompt.over)
    return FALSE;
  if (prompt.deploying)
    return clash->computer[MOOT_ATTACKER] != NULL && clash->computer[MOOT_DEFENDER] != NULL;
  return clash->computer[prompt.role] != NULL;
}

static gboolean
play (gpointer data)
{
  g_autoptr (MootFightView) self = g_object_ref (data);
  MootCommand *command =
      moot_order_to_command (moot_fight_battle (self)->rules->set->orders, &self->computer_order);

  self->computer_timer = 0;
  moot_command_set (command, "battle", moot_battle_view_facts (self)->clash->row.id);
  moot_command_set_flag (command, "computer", TRUE);
  moot_battle_view_run (self, command);
  /* If the order could not be saved, a button offers to try again. */
  moot_fight_update_buttons (self);
  return G_SOURCE_REMOVE;
}

static MootOrder
choose (const MootBattleFacts *facts, const MootBattle *battle)
{
  const char *player = facts->clash->computer[moot_battle_prompt (battle).role];
  const int ai = moot_names_find (moot_ai_names, player);
  const guint64 seed = moot_seed_mix (moot_campaign_info (facts->campaign)->seed, CHOICE_SALT);

  return moot_ai_choose (ai >= 0 ? (MootAi) ai : MOOT_AI_GREEDY, battle,
                         moot_seed_mix (seed, facts->clash->moves), NULL);
}

void
moot_fight_prompt_computer (MootFightView *self, gboolean told)
{
  const MootBattleFacts *facts = moot_battle_view_facts (self);

  if (!self->computers_turn || self->computer_timer != 0
      || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || (!told && moot_game_can_redo (moot_desk_game (facts->desk))))
    return;

  const MootBattle *battle = moot_fight_battle (self);

  self->computer_order = choose (facts, battle);
  self->computer_timer = g_timeout_add (
      moot_piece_set_count (&self->computer_order.pieces) > 0 ? PACE : BRISK_PACE, play, self);
  moot_hand_consider (self->hand, &self->computer_order);
  moot_fight_update_buttons (self);
}

void
moot_fight_stop_computer (MootFightView *self)
{
  g_clear_handle_id (&self->computer_timer, g_source_remove);
}

static void
on_seat (MootFightView *self, GtkToggleButton *seat)
{
  const MootRole role =
      GTK_WIDGET (seat) == self->seats[MOOT_ATTACKER] ? MOOT_ATTACKER : MOOT_DEFENDER;
  const gboolean computer = gtk_toggle_button_get_active (seat);

  if (computer != (moot_battle_view_facts (self)->clash->computer[role] != NULL))
    moot_battle_view_run (self, moot_battle_view_command (self, "seat", moot_role_names[role],
                                                          moot_seat_name (computer), NULL));
}

void
moot_fight_add_seats (MootFightView *self)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      self->seats[role] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "computer-symbolic",
                                        "has-frame", FALSE, "focus-on-click", FALSE, NULL);
      g_signal_connect_object (self->seats[role], "toggled", G_CALLBACK (on_seat), self,
                               G_CONNECT_SWAPPED);
      moot_army_card_add_control (self->cards[role], self->seats[role]);
    }
}
