#include "app/desk/desk-private.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "base/error.h"
#include "game/keeping.h"

G_DEFINE_FINAL_TYPE (MootDesk, moot_desk, G_TYPE_OBJECT)

enum
{
  CHANGED,
  SHOW_BATTLE,
  SHOW_MAP,
  MOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void attempt (MootDesk *desk, Errand *given);

static void
errand_free (Errand *errand)
{
  moot_command_free (errand->command);
  g_clear_pointer (&errand->faces, g_array_unref);
  g_weak_ref_clear (&errand->owner);
  g_free (errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errand, errand_free)

/* The game and its file */

static void
announce (MootDesk *self, const MootStep *step)
{
  g_autoptr (MootView) old = NULL;

  if (self->rewinding)
    return;
  /* The old rows outlive the signal, for handlers that still point into them. */
  old = self->view;
  self->view = moot_game_view (self->game, MOOT_UMPIRE);
  moot_desk_dismiss_toast (self);
  g_signal_emit (self, signals[CHANGED], 0, step);
}

void
moot_desk_take_game (MootDesk *self, MootGame *game)
{
  MootGame *old = self->game;

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  moot_desk_watch_file (self);
  if (old == NULL)
    return;
  g_signal_handlers_disconnect_by_data (old, self);
  self->retired = g_slist_prepend (self->retired, old);
  announce (self, NULL);
  g_signal_emit (self, signals[MOVED], 0);
  if (self->waiting != NULL)
    attempt (self, g_steal_pointer (&self->waiting));
}

static gboolean
is_files_fault (const GError *error)
{
  return g_error_matches (error, MOOT_ERROR, MOOT_ERROR_STORAGE)
         || g_error_matches (error, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN);
}

static void
report (MootDesk *self, const GError *error)
{
  if (is_files_fault (error))
    {
      moot_desk_report_file (self, error);
      return;
    }
  if (g_error_matches (error, MOOT_ERROR, MOOT_ERROR_CONFLICT))
    moot_game_refresh (self->game, NULL);
  moot_desk_toast (self, error->message, FALSE);
}

/* Commands */

static void
on_answered (MootDesk *self, int face)
{
  Errand *errand = g_steal_pointer (&self->waiting);

  if (errand == NULL)
    return;
  if (face == 0)
    g_clear_pointer (&errand->faces, g_array_unref);
  else
    g_array_append_val (errand->faces, face);
  attempt (self, errand);
}

static void
ask_for_die (MootDesk *self, Errand *errand, const GError *error)
{
  gboolean impossible = !g_error_matches (error, MOOT_ERROR, MOOT_ERROR_NEEDS_ROLL);

  g_array_set_size (errand->faces, moot_game_dice_taken (self->game));
  self->waiting = errand;
  if (self->prompt == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->prompt)))
    {
      g_set_weak_pointer (&self->prompt, moot_dice_prompt_present (moot_desk_front (self)));
      g_signal_connect_object (self->prompt, "answered", G_CALLBACK (on_answered), self,
                               G_CONNECT_SWAPPED);
    }
  moot_dice_prompt_ask (self->prompt, moot_game_wanted_roll (self->game), errand->faces->len,
                        impossible ? error->message : NULL);
}

/* Returns: (transfer full): the first few of @lines, one a line */
static char *
join_lines (const GPtrArray *lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (lines->len, 3); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) lines->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
finish (MootDesk *self, Errand *errand, const MootStep *step)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&errand->owner);
  g_autofree char *unsaid = NULL;

  if (step->warnings->len > 0)
    {
      g_free (self->unsaid_warnings);
      self->unsaid_warnings = join_lines (step->warnings);
    }
  if (errand->done != NULL && (owner != NULL || !errand->has_owner))
    errand->done (step, owner);
  if ((unsaid = g_steal_pointer (&self->unsaid_warnings)) != NULL)
    moot_desk_toast (self, unsaid, TRUE);
  /* The backup that a turn begins with may have found it. */
  if (step->warnings->len > 0 && moot_game_damage (self->game) != NULL)
    moot_desk_report_file (self, moot_game_damage (self->game));
}

static void
attempt (MootDesk *desk, Errand *given)
{
  g_autoptr (MootDesk) self = g_object_ref (desk);
  g_autoptr (Errand) errand = given;
  g_autoptr (GError) error = NULL;
  g_autoptr (MootStep) step = NULL;
  MootDice dice = { 0 };

  g_clear_pointer (&self->waiting, errand_free);
  if (errand->faces != NULL)
    dice = (MootDice){ (const int *) errand->faces->data, errand->faces->len };
  step = moot_game_do (self->game, errand->command, errand->faces != NULL ? &dice : NULL, &error);
  if (step == NULL && errand->faces != NULL && moot_game_wanted_roll (self->game) != NULL)
    {
      ask_for_die (self, g_steal_pointer (&errand), error);
      return;
    }

  if (self->prompt != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->prompt)))
    moot_dialog_close (GTK_WIDGET (self->prompt));
  if (step != NULL)
    {
      finish (self, errand, step);
      return;
    }
  if (is_files_fault (error))
    self->waiting = g_steal_pointer (&errand);
  report (self, error);
}

static gboolean
is_computers (const MootCommand *command)
{
  return command != NULL && moot_command_get_flag (command, "computer", FALSE);
}

/* Nobody wants to roll the computer's dice, and real cards are named outright. */
static gboolean
is_unattended (const MootCommand *command)
{
  static const char *const verbs[] = { "quick-resolve", "draw-objectives", NULL };

  return is_computers (command) || g_strv_contains (verbs, moot_command_verb (command));
}

void
moot_desk_run (MootDesk *self, MootCommand *command, const MootDice *dice, MootDeskDone done,
               gpointer owner)
{
  Errand *errand = g_new0 (Errand, 1);

  errand->command = command;
  errand->done = done;
  errand->has_owner = owner != NULL;
  g_weak_ref_init (&errand->owner, owner);
  if (dice != NULL || (self->real_dice && !is_unattended (command)))
    errand->faces = g_array_new (FALSE, FALSE, sizeof (int));
  if (dice != NULL)
    g_array_append_vals (errand->faces, dice->faces, dice->n_faces);
  attempt (self, errand);
}

void
moot_desk_tell (MootDesk *self, const MootStep *step)
{
  g_autofree char *text = join_lines (step->lines);

  moot_desk_toast (self, *text != '\0' ? text : _ ("Done"), TRUE);
}

static void
tell (const MootStep *step, GObject *owner)
{
  moot_desk_tell (MOOT_DESK (owner), step);
}

void
moot_desk_run_and_tell (MootDesk *self, MootCommand *command)
{
  g_return_if_fail (self != NULL);

  moot_desk_run (self, command, NULL, tell, self);
}

static gboolean
step_is_computers (MootDesk *self, int number)
{
  g_autoptr (MootCommand) command = moot_game_step_command (self->game, number);

  return is_computers (command);
}

static void
end_rewind (MootDesk *self, const GError *error)
{
  self->rewinding = FALSE;
  g_clear_pointer (&self->waiting, errand_free);
  announce (self, NULL);
  if (error != NULL)
    report (self, error);
}

void
moot_desk_undo (MootDesk *self)
{
  g_autoptr (GError) error = NULL;
  gboolean further = TRUE;

  self->rewinding = TRUE;
  while (further && moot_game_can_undo (self->game))
    {
      further = step_is_computers (self, moot_game_head (self->game));
      further &= moot_game_undo (self->game, &error);
    }
  end_rewind (self, error);
}

void
moot_desk_redo (MootDesk *self)
{
  g_autoptr (GError) error = NULL;
  gboolean further = TRUE;

  self->rewinding = TRUE;
  while (further && moot_game_can_redo (self->game))
    further = moot_game_redo (self->game, &error)
              && step_is_computers (self, moot_game_head (self->game) + 1);
  end_rewind (self, error);
}

/* The object */

MootGame *
moot_desk_game (MootDesk *self)
{
  return self->game;
}

MootView *
moot_desk_view (MootDesk *self)
{
  return self->view;
}

const MootCampaign *
moot_desk_campaign (MootDesk *self)
{
  return moot_view_campaign (self->view);
}

gboolean
moot_desk_has_real_dice (MootDesk *self)
{
  return self->real_dice;
}

void
moot_desk_show_battle (MootDesk *self, const char *battle)
{
  g_signal_emit (self, signals[SHOW_BATTLE], 0, battle);
}

void
moot_desk_show_map (MootDesk *self)
{
  g_signal_emit (self, signals[SHOW_MAP], 0);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, MOOT_DESK (object)->real_dice);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MOOT_DESK (object)->real_dice = g_value_get_boolean (value);
}

static void
finalize (GObject *object)
{
  MootDesk *self = MOOT_DESK (object);

  moot_desk_stop_watching (self);
  g_clear_weak_pointer (&self->recovery);
  g_clear_weak_pointer (&self->toast);
  g_clear_weak_pointer (&self->prompt);
  g_clear_weak_pointer (&self->overlay);
  g_clear_pointer (&self->offer, moot_command_free);
  g_clear_pointer (&self->waiting, errand_free);
  g_clear_pointer (&self->view, moot_view_unref);
  g_clear_object (&self->game);
  g_clear_slist (&self->retired, g_object_unref);
  G_OBJECT_CLASS (moot_desk_parent_class)->finalize (object);
}

static guint
signal_new (const char *name, GType parameter)
{
  return g_signal_new (name, MOOT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       parameter != G_TYPE_NONE, parameter);
}

static void
moot_desk_class_init (MootDeskClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("real-dice", NULL, NULL, FALSE, G_PARAM_READWRITE));
  signals[CHANGED] = signal_new ("changed", G_TYPE_POINTER);
  signals[SHOW_BATTLE] = signal_new ("show-battle", G_TYPE_STRING);
  signals[SHOW_MAP] = signal_new ("show-map", G_TYPE_NONE);
  signals[MOVED] = signal_new ("moved", G_TYPE_NONE);
}

static void
moot_desk_init (MootDesk *self)
{
}

MootDesk *
moot_desk_new (MootGame *game, AdwToastOverlay *overlay)
{
  MootDesk *self = g_object_new (MOOT_TYPE_DESK, NULL);

  g_set_weak_pointer (&self->overlay, GTK_WIDGET (overlay));
  moot_desk_take_game (self, game);
  self->view = moot_game_view (game, MOOT_UMPIRE);
  return self;
}
