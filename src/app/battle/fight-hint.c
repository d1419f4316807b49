/* What the general would do in a player's place, and why. */
#include "app/battle/fight-private.h"

#include <glib/gi18n.h>

#include "ai/player.h"
#include "app/battle/order-words.h"
#include "app/battle/thinking.h"
#include "app/parts/widgets.h"

/* A hint knows nothing of the campaign's seed, so it can give away none of the coming dice. */
#define SEED 0x68696e74
#define LEVEL MOOT_AI_GENERAL

typedef struct
{
  MootBattle *battle;
  MootRole role;
  guint64 seed;
  MootAdvice *advice;
} Question;

static MootOrder
order_to_begin (const MootBattle *battle)
{
  g_autoptr (GArray) candidates = moot_battle_candidates (battle);
  guint i = 0;

  while (i + 1 < candidates->len
         && g_array_index (candidates, MootCandidate, i).intent != MOOT_INTENT_PROCEED)
    i++;
  return g_array_index (candidates, MootCandidate, i).order;
}

/* Returns: (transfer full) */
static MootAdvice *
advise_on_deployment (const Question *question, GCancellable *cancellable)
{
  MootAdvice *advice = g_new0 (MootAdvice, 1);

  /* Always the same trials, so that an array which it has advised is not then found wanting. */
  if (moot_ai_deploy (LEVEL, question->battle, question->role, SEED, cancellable, &advice->order))
    advice->reason = g_strdup (_ ("Of the ways to draw up this army, this does best in play."));
  else
    *advice =
        (MootAdvice){ order_to_begin (question->battle),
                      g_strdup (_ ("The general knows no better way to draw up this army.")) };
  return advice;
}

static void
advise (gpointer job, GCancellable *cancellable)
{
  Question *question = job;

  question->advice = moot_battle_prompt (question->battle).deploying
                         ? advise_on_deployment (question, cancellable)
                         : moot_ai_advise (LEVEL, question->battle, question->seed, cancellable);
}

static void
question_free (gpointer job)
{
  g_autofree Question *question = job;

  moot_battle_free (question->battle);
  moot_advice_free (question->advice);
}

/* With no @reason, the general is still thinking. */
static void
show_card (MootFightView *self, const char *title, const char *reason)
{
  gtk_label_set_text (self->hint.title, title);
  gtk_label_set_text (self->hint.reason, reason);
  gtk_widget_set_visible (GTK_WIDGET (self->hint.reason), reason != NULL);
  gtk_widget_set_visible (self->hint.play, reason != NULL);
  gtk_widget_set_visible (self->hint.spinner, reason == NULL);
  gtk_widget_set_visible (self->hint.card, TRUE);
}

static void
on_advised (gpointer owner, gpointer job)
{
  MootFightView *self = owner;
  const Question *question = job;
  const MootOrder *order = &question->advice->order;
  const int piece = moot_piece_set_next (&order->pieces, 0);
  g_autofree char *title = moot_order_in_words (question->battle, order);

  self->hint.order = *order;
  show_card (self, title, question->advice->reason);
  moot_hand_suggest (self->hand, order);
  if (piece != MOOT_NO_PIECE)
    moot_battle_canvas_reveal (self->canvas, question->battle->board.pieces[piece].box.centre);
}

/* While both may deploy, it is the army that is in hand, or else one that a person commands. */
static MootRole
asker (MootFightView *self, const MootBattle *battle)
{
  const MootPrompt prompt = moot_battle_prompt (battle);
  const int piece = moot_hand_piece (self->hand);
  const MootRole role =
      prompt.deploying && piece != MOOT_NO_PIECE ? battle->board.pieces[piece].role : prompt.role;

  return moot_battle_view_facts (self)->clash->computer[role] == NULL ? role
                                                                      : moot_role_enemy (role);
}

static void
ask (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const MootThinker thinker = { advise, on_advised, question_free };
  MootFightView *self = data;
  const MootBattleFacts *facts = moot_battle_view_facts (self);
  const MootBattle *battle = moot_fight_battle (self);

  /* So that Enter plays it, and Escape puts it away. */
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (battle == NULL || gtk_widget_get_visible (self->hint.card))
    return;

  const Question question = { moot_battle_copy (battle), asker (self, battle),
                              moot_seed_mix (SEED, facts->clash->moves) };

  show_card (self, _ ("The general is thinking…"), NULL);
  moot_thinking_start (&self->hint.thinking, &thinker, g_memdup2 (&question, sizeof question),
                       moot_desk_game (facts->desk), self);
}

void
moot_fight_drop_hint (MootFightView *self)
{
  moot_thinking_stop (&self->hint.thinking);
  if (moot_holds_focus (self->hint.card))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_widget_set_visible (self->hint.card, FALSE);
}

void
moot_fight_offer_hints (MootFightView *self, gboolean offered)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "hint")), offered);
}

static void
dismiss (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MootFightView *self = data;

  if (!gtk_widget_get_visible (self->hint.card))
    return;
  moot_fight_drop_hint (self);
  moot_hand_suggest (self->hand, NULL);
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MootFightView *self = data;
  const MootOrder order = self->hint.order;

  if (!gtk_widget_is_visible (self->hint.play))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  moot_fight_give_order (self, &order);
}

/* The key goes on to the hand, which lets go of whatever it holds. */
static gboolean
on_key (MootFightView *self, guint key)
{
  if (key == GDK_KEY_Escape)
    dismiss (NULL, NULL, self);
  return GDK_EVENT_PROPAGATE;
}

void
moot_fight_add_hints (MootFightView *self)
{
  static const GActionEntry entries[] = {
    { "hint", ask },
    { "play-hint", play },
    { "dismiss-hint", dismiss },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  moot_add_window_key (GTK_WIDGET (self), GDK_KEY_h, "fight.hint");
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
