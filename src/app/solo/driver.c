#include "app/solo/driver.h"

#include "app/battle/thinking.h"
#include "autoplay/solo.h"
#include "campaign/queries.h"
#include "campaign/seats.h"
#include "game/resolution.h"

#define USUAL_PAUSE_MS 700

/* How long each kind of step is left in sight before the computer makes the next. */
static const struct
{
  const char *verb;
  guint ms;
} pauses[] = {
  { "argue", 1700 },  { "roll", 1300 },          { "draw-objectives", 2500 },
  { "battle", 1300 }, { "accept-result", 2800 }, { "end-turn", 2200 },
};

/* The next command, on its way from one thread to the other. */
typedef struct
{
  MootSolo *solo; /* (nullable) */
  MootCommand *command;
  MootResolution *resolution; /* the thinking behind a quick-resolve */
} Move;

struct _MootDriver
{
  GObject parent_instance;
  MootDesk *desk; /* (unowned) */
  gboolean watched, paused, hurried;
  gboolean told;   /* to play on, though there is something to redo */
  gboolean ending; /* a person has asked for the turn to end */
  char *news;

  Move move; /* empty while another thread has it */
  GCancellable *thinking;
  guint pause_ms, timer;
};

G_DEFINE_FINAL_TYPE (MootDriver, moot_driver, G_TYPE_OBJECT)

static guint changed_signal;

static void go_on (MootDriver *self);

static void
move_clear (Move *move)
{
  g_clear_pointer (&move->command, moot_command_free);
  g_clear_pointer (&move->resolution, moot_resolution_free);
}

static void
move_free (gpointer data)
{
  Move *move = data;

  move_clear (move);
  g_clear_pointer (&move->solo, moot_solo_free);
  g_free (move);
}

static void
think (gpointer data, GCancellable *cancellable)
{
  Move *move = data;

  if (move->resolution != NULL)
    moot_resolution_think (move->resolution, cancellable);
  else
    move->command = moot_solo_decide (move->solo);
}

static gboolean
is_ending (const MootDriver *self)
{
  return self->ending || moot_side_is_computer (moot_desk_campaign (self->desk), NULL);
}

static void
on_thought (gpointer owner, gpointer data)
{
  MootDriver *self = owner;
  Move *move = data;

  self->move = *move;
  *move = (Move){ 0 };
  /* It is not marked as the computer's, so that undo stops at each turn. */
  if (self->move.command == NULL && is_ending (self))
    self->move.command = moot_command_new ("end-turn", NULL);
  if (self->move.command == NULL)
    self->hurried = FALSE;
  go_on (self);
}

static void
start_thinking (MootDriver *self)
{
  static const MootThinker thinker = { think, on_thought, move_free };
  Move *move = g_memdup2 (&self->move, sizeof self->move);

  self->move = (Move){ 0 };
  moot_thinking_start (&self->thinking, &thinker, move, moot_desk_game (self->desk), self);
}

static void
stop (MootDriver *self)
{
  moot_thinking_stop (&self->thinking);
  g_clear_handle_id (&self->timer, g_source_remove);
  move_clear (&self->move);
}

static void
give_up (MootDriver *self, const GError *error)
{
  moot_desk_toast (self->desk, error->message, FALSE);
  self->paused = TRUE;
}

/* As a campaign opens the cards come first, unless the table has gone on without them. */
static gboolean
awaits_cards (const MootCampaign *campaign)
{
  return moot_cards_to_draw (campaign) > 0 && moot_campaign_info (campaign)->turn == 1
         && moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT) == 0;
}

/* Forgets what it meant to do, and looks at the game afresh. */
static void
reconsider (MootDriver *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  g_autoptr (GError) error = NULL;

  stop (self);
  if (self->watched && !self->paused && !moot_campaign_info (campaign)->finished
      && (self->ending || (moot_side_has_computer (campaign, NULL) && !awaits_cards (campaign))))
    {
      if (self->move.solo == NULL)
        self->move.solo = moot_solo_new ();
      if (moot_solo_look (self->move.solo, moot_desk_game (self->desk),
                          is_ending (self) ? MOOT_SOLO_FINISH : MOOT_SOLO_IN_TURN, &error))
        start_thinking (self);
      else
        give_up (self, error);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_sent (const MootStep *step, GObject *owner)
{
  MootDriver *self = MOOT_DRIVER (owner);
  const char *battle = moot_solo_challenge (step, moot_desk_campaign (self->desk));

  if (battle == NULL)
    return;
  self->ending = self->hurried = FALSE;
  reconsider (self);
  moot_desk_show_battle (self->desk, battle);
}

static gboolean
on_due (gpointer data)
{
  MootDriver *self = data;

  self->timer = 0;
  if (moot_desk_has_dialog (self->desk))
    {
      self->timer = g_timeout_add (USUAL_PAUSE_MS, on_due, self);
      return G_SOURCE_REMOVE;
    }

  g_autoptr (MootDesk) desk = g_object_ref (self->desk);
  g_autoptr (MootGame) game = g_object_ref (moot_desk_game (desk));
  g_autoptr (MootResolution) resolution = g_steal_pointer (&self->move.resolution);
  const int head = moot_game_head (game);

  moot_game_lend_resolution (game, resolution);
  moot_desk_run (desk, g_steal_pointer (&self->move.command), NULL, on_sent, self);
  moot_game_lend_resolution (game, NULL);
  /* The desk has said why it failed, and trying again unasked would only say it again. */
  if (moot_game_head (game) == head)
    moot_driver_pause (self);
  return G_SOURCE_REMOVE;
}

static gboolean
awaits_word (const MootDriver *self)
{
  return !self->told && moot_game_can_redo (moot_desk_game (self->desk));
}

/* Takes the command that has been chosen one stage nearer to being sent. */
static void
go_on (MootDriver *self)
{
  Move *move = &self->move;
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (move->command != NULL && !awaits_word (self))
    {
      if (move->resolution != NULL
          || !g_str_equal (moot_command_verb (move->command), "quick-resolve"))
        self->timer = g_timeout_add (self->hurried ? 0 : self->pause_ms, on_due, self);
      else if ((move->resolution = moot_game_prepare_resolution (moot_desk_game (self->desk),
                                                                 move->command, &error))
               != NULL)
        start_thinking (self);
      else
        give_up (self, error);
    }
  g_signal_emit (self, changed_signal, 0);
}

static guint
pause_after (const MootStep *step)
{
  for (gsize i = 0; step != NULL && i < G_N_ELEMENTS (pauses); i++)
    if (g_str_equal (pauses[i].verb, moot_command_verb (step->command)))
      return pauses[i].ms;
  return USUAL_PAUSE_MS;
}

/* Returns: (transfer full) (nullable) */
static char *
tell (const MootStep *step)
{
  if (step == NULL || !moot_command_get_flag (step->command, "computer", FALSE))
    return NULL;

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < step->lines->len; i++)
    g_string_append_printf (text, i > 0 ? " · %s" : "%s", (const char *) step->lines->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
on_changed (MootDriver *self, const MootStep *step)
{
  if (step == NULL || g_str_equal (moot_command_verb (step->command), "end-turn")
      || moot_campaign_info (moot_desk_campaign (self->desk))->finished)
    self->ending = self->hurried = FALSE;
  self->told = FALSE;
  self->pause_ms = pause_after (step);
  g_free (self->news);
  self->news = tell (step);
  reconsider (self);
}

MootDriverState
moot_driver_state (MootDriver *self)
{
  if (self->paused)
    return MOOT_DRIVER_PAUSED;
  if (self->move.command != NULL && awaits_word (self))
    return MOOT_DRIVER_UNDONE;
  /* A look that may find nothing to do is too short to be worth showing. */
  return self->move.command != NULL
                 || (self->thinking != NULL && (self->news != NULL || self->ending))
             ? MOOT_DRIVER_PLAYING
             : MOOT_DRIVER_IDLE;
}

const char *
moot_driver_news (MootDriver *self)
{
  return self->news;
}

void
moot_driver_set_watched (MootDriver *self, gboolean watched)
{
  self->watched = watched;
  reconsider (self);
}

void
moot_driver_pause (MootDriver *self)
{
  self->paused = TRUE;
  self->ending = self->hurried = FALSE;
  reconsider (self);
}

void
moot_driver_play_on (MootDriver *self)
{
  self->paused = FALSE;
  self->told = TRUE;
  self->pause_ms = 0;
  reconsider (self);
}

void
moot_driver_hurry (MootDriver *self)
{
  self->hurried = TRUE;
  go_on (self);
}

void
moot_driver_end_turn (MootDriver *self)
{
  self->ending = TRUE;
  moot_driver_play_on (self);
}

MootDriver *
moot_driver_of (MootDesk *desk)
{
  MootDriver *self = g_object_get_data (G_OBJECT (desk), "driver");

  if (self != NULL)
    return self;
  self = g_object_new (MOOT_TYPE_DRIVER, NULL);
  self->desk = desk;
  g_object_set_data_full (G_OBJECT (desk), "driver", self, g_object_unref);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

static void
finalize (GObject *object)
{
  MootDriver *self = MOOT_DRIVER (object);

  stop (self);
  g_clear_pointer (&self->move.solo, moot_solo_free);
  g_free (self->news);
  G_OBJECT_CLASS (moot_driver_parent_class)->finalize (object);
}

static void
moot_driver_class_init (MootDriverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", MOOT_TYPE_DRIVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
moot_driver_init (MootDriver *self)
{
  self->pause_ms = USUAL_PAUSE_MS;
}
