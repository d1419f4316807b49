/* Recording the draft and rolling for it. Nothing is cleared until the game has taken it. */
#include <glib/gi18n.h>

#include "app/argue/panel-private.h"
#include "base/text.h"
#include "campaign/odds.h"
#include "campaign/queries.h"

static gboolean
is_secret (MootArgumentPanel *self)
{
  return gtk_toggle_button_get_active (self->secret);
}

MootGo
moot_panel_next_step (MootArgumentPanel *self)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootArgument *open = moot_open_argument (campaign);
  const guint n_rivals = self->parties->len - 1;

  if (!moot_panel_has_text (self))
    {
      if (n_rivals > 1 || (self->final && n_rivals > 0))
        return MOOT_GO_CONTEST;
      return n_rivals == 0 && open != NULL && open->turn == self->turn
                     && moot_panel_has_heard_all (self)
                 ? MOOT_GO_ROLL_OPEN
                 : MOOT_GO_NOWHERE;
    }
  if (self->final
      || (is_secret (self) && !moot_text_is_blank (gtk_editable_get_text (self->trigger))))
    return MOOT_GO_HOLD;
  if (n_rivals > 0)
    return MOOT_GO_CONTEST;
  return moot_campaign_info (campaign)->hear_everyone && self->draft.kind != MOOT_ARGUMENT_TROUBLE
             ? MOOT_GO_HOLD
             : MOOT_GO_ROLL;
}

gboolean
moot_panel_takes_face (MootArgumentPanel *self)
{
  return moot_desk_has_real_dice (self->desk) && moot_panel_next_step (self) == MOOT_GO_ROLL
         && moot_panel_rating (self).method != MOOT_METHOD_VOTE;
}

static void
add_line (GString *lines, const char *line)
{
  if (!moot_text_is_blank (line))
    g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", line);
}

static void
set_words (MootCommand *command, const char *key, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  moot_command_set (command, key, *trimmed != '\0' ? trimmed : NULL);
}

static void
write_effects (MootArgumentPanel *self, MootCommand *command)
{
  g_autoptr (MootCommand) numbers = moot_number_strip_effect (self->strip);
  g_autofree char *first = numbers != NULL ? moot_command_print (numbers) : NULL;
  g_autoptr (GString) lines = g_string_new (first);

  for (guint i = 0; i < self->draft.effects->len; i++)
    {
      g_autofree char *line = moot_command_print (self->draft.effects->pdata[i]);

      add_line (lines, line);
    }
  set_words (command, "effects", lines->str);
}

/* Returns: (transfer full) */
static MootCommand *
write_draft (MootArgumentPanel *self)
{
  const MootDraft *draft = &self->draft;
  const MootArgumentKind kind = moot_panel_rating (self).kind;
  MootCommand *command = moot_command_new ("argue", "player", draft->player, "answers",
                                           draft->answers, "project", draft->project, NULL);
  g_autoptr (GString) reasons = g_string_new (NULL);

  set_words (command, "text", gtk_editable_get_text (self->text));
  set_words (command, "result", gtk_editable_get_text (self->result));
  for (int i = 0; i < MOOT_N_REASONS; i++)
    add_line (reasons, gtk_editable_get_text (self->reasons[i]));
  set_words (command, "reasons", reasons->str);
  moot_rater_write (self->rater, command);
  write_effects (self, command);
  if (kind != MOOT_ARGUMENT_PLAIN)
    moot_command_set (command, "kind", moot_argument_kind_names[kind]);
  if (draft->steps > 0)
    moot_command_set_int (command, "steps", draft->steps);
  if (is_secret (self))
    {
      moot_command_set_flag (command, "secret", TRUE);
      set_words (command, "trigger", gtk_editable_get_text (self->trigger));
    }
  if (self->parties->len > 1 && !self->final)
    {
      const gboolean draft_leads = g_str_equal (self->parties->pdata[0], MOOT_DRAFT_PARTY);

      moot_command_set (command, "rival", self->parties->pdata[draft_leads]);
      moot_command_set (command, "contest", moot_contest_kind_names[self->contest]);
    }
  return command;
}

static void
start_afresh (MootArgumentPanel *self)
{
  moot_panel_follow (self);
  moot_panel_show (self);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->agenda_view)), 0);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_recorded (const MootStep *step, GObject *owner)
{
  MootArgumentPanel *self = MOOT_ARGUMENT_PANEL (owner);
  guint place;

  g_clear_pointer (&self->sent, moot_command_free);
  self->sent = moot_command_copy (step->command);
  self->sent_step = step->number;
  if (moot_command_get (step->command, "rival") != NULL
      && g_ptr_array_find_with_equal_func (self->parties, MOOT_DRAFT_PARTY, g_str_equal, &place))
    {
      moot_set_text ((char **) &self->parties->pdata[place], step->subject);
      g_ptr_array_add (self->parties, g_strdup (MOOT_DRAFT_PARTY));
    }
  moot_panel_clear (self);
  start_afresh (self);
}

static void
on_rolled (const MootStep *step, GObject *owner)
{
  MOOT_ARGUMENT_PANEL (owner)->draft.picked = FALSE;
  start_afresh (MOOT_ARGUMENT_PANEL (owner));
}

static void
roll_contest (MootArgumentPanel *self)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < self->parties->len; i++)
    if (!g_str_equal (self->parties->pdata[i], MOOT_DRAFT_PARTY))
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? "," : "",
                              (const char *) self->parties->pdata[i]);
  moot_desk_run (self->desk,
                 self->parties->len > 2 ? moot_command_new (moot_contest_kind_names[self->contest],
                                                            "arguments", ids->str, NULL)
                                        : moot_command_new ("roll", "argument", ids->str, NULL),
                 NULL, on_rolled, self);
}

static void
on_last_party_recorded (const MootStep *step, GObject *owner)
{
  on_recorded (step, owner);
  roll_contest (MOOT_ARGUMENT_PANEL (owner));
}

static void
on_countered (const MootStep *step, GObject *owner)
{
  on_recorded (step, owner);
  moot_panel_add_rival (MOOT_ARGUMENT_PANEL (owner), step->subject);
  start_afresh (MOOT_ARGUMENT_PANEL (owner));
}

/* Sends the draft with @key (nullable) set to @value. */
static void
send_draft (MootArgumentPanel *self, const char *key, const char *value, int face,
            MootDeskDone done)
{
  const MootDice die = { &face, 1 };
  MootCommand *command;

  if (self->draft.player == NULL || !moot_panel_has_text (self))
    {
      moot_desk_toast (self->desk,
                       self->draft.player == NULL ? _ ("Add a player first")
                                                  : _ ("Type the argument first"),
                       FALSE);
      gtk_widget_grab_focus (GTK_WIDGET (self));
      return;
    }
  command = write_draft (self);
  if (key != NULL)
    moot_command_set (command, key, value);
  /* A ruling needs no vote. */
  if (g_strcmp0 (key, "ruling") == 0 && value != NULL && !moot_rater_is_rated (self->rater))
    moot_command_set (command, "votes", NULL);
  moot_desk_run (self->desk, command, face > 0 ? &die : NULL, done, self);
}

void
moot_panel_go (MootArgumentPanel *self, int face)
{
  const MootGo step = moot_panel_next_step (self);

  if (step == MOOT_GO_ROLL_OPEN)
    moot_desk_run (self->desk, moot_command_new ("roll", NULL), NULL, on_rolled, self);
  else if (step == MOOT_GO_CONTEST && !moot_panel_has_text (self))
    roll_contest (self);
  else if (step == MOOT_GO_ROLL)
    send_draft (self, "roll", "yes", face, on_recorded);
  else
    send_draft (self, NULL, NULL, 0,
                step == MOOT_GO_CONTEST ? on_last_party_recorded : on_recorded);
}

void
moot_panel_record (MootArgumentPanel *self, const char *ruling)
{
  send_draft (self, "ruling", ruling, 0, on_recorded);
}

void
moot_panel_counter (MootArgumentPanel *self)
{
  send_draft (self, NULL, NULL, 0, on_countered);
}

static void
load_entry (GtkEditable *entry, const char *text)
{
  gtk_editable_set_text (entry, text != NULL ? text : "");
}

static void
load_draft (MootArgumentPanel *self, const MootCommand *command)
{
  g_autofree char *rung = g_strdup (moot_command_get (command, "rating"));
  g_autofree char *votes = g_strdup (moot_command_get (command, "votes"));
  const char *reasons = moot_command_get (command, "reasons");
  g_auto (GStrv) lines = g_strsplit (reasons != NULL ? reasons : "", "\n", MOOT_N_REASONS);
  const gboolean weighed = moot_command_get (command, "pros") != NULL;

  gtk_toggle_button_set_active (self->secret, moot_command_get_flag (command, "secret", FALSE));
  load_entry (self->text, moot_command_get (command, "text"));
  load_entry (self->trigger, moot_command_get (command, "trigger"));
  load_entry (self->result, moot_command_get (command, "result"));
  for (int i = 0; lines[i] != NULL; i++)
    load_entry (self->reasons[i], lines[i]);
  moot_rater_load (self->rater,
                   &(MootArgument){ .method = votes != NULL ? MOOT_METHOD_VOTE
                                              : weighed     ? MOOT_METHOD_PROS_CONS
                                                            : MOOT_METHOD_LADDER,
                                    .rung = rung,
                                    .votes = votes,
                                    .pros = moot_command_get_int (command, "pros", 0),
                                    .cons = moot_command_get_int (command, "cons", 0) });
  moot_panel_add_effects (self, moot_command_get (command, "effects"), NULL);
  moot_panel_pick_player (self, moot_command_get (command, "player"));
  moot_set_text (&self->draft.answers, moot_command_get (command, "answers"));
  moot_set_text (&self->draft.project, moot_command_get (command, "project"));
  self->draft.kind = moot_command_get_enum (command, "kind", moot_argument_kind_names, 0);
  self->draft.steps = moot_command_get_int (command, "steps", 0);
  moot_panel_add_rival (self, moot_command_get (command, "rival"));
}

/* One slip of a key should not cost the GM the typing. */
void
moot_panel_recall (MootArgumentPanel *self)
{
  MootGame *game = moot_desk_game (self->desk);
  g_autoptr (MootCommand) undone = moot_game_step_command (game, moot_game_head (game) + 1);
  g_autofree char *next = undone != NULL ? moot_command_print (undone) : NULL;
  g_autofree char *sent = self->sent != NULL ? moot_command_print (self->sent) : NULL;
  const gboolean due =
      sent != NULL && moot_game_head (game) + 1 == self->sent_step && g_strcmp0 (next, sent) == 0;
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (due ? moot_panel_has_text (self) : !self->recalled)
    return;
  moot_panel_clear (self);
  if (due)
    load_draft (self, self->sent);
  self->recalled = self->draft.rating = due;
  /* In an entry that has text, the next undo would be the entry's own. */
  if (had_focus)
    gtk_widget_grab_focus (due ? GTK_WIDGET (self->rater) : GTK_WIDGET (self));
}
