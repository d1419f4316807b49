/* Who is speaking, and what their argument is for. */
#include <glib/gi18n.h>

#include "app/argue/panel-private.h"
#include "base/text.h"
#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "campaign/seats.h"

const MootCampaign *
moot_panel_campaign (MootArgumentPanel *self)
{
  return moot_desk_campaign (self->desk);
}

gboolean
moot_panel_has_text (MootArgumentPanel *self)
{
  return !moot_text_is_blank (gtk_editable_get_text (self->text));
}

MootArgument
moot_panel_rating (MootArgumentPanel *self)
{
  return moot_rater_read (self->rater, self->final ? MOOT_ARGUMENT_FINAL : self->draft.kind);
}

static gboolean
is_open_final (const MootArgument *argument)
{
  return argument->kind == MOOT_ARGUMENT_FINAL && argument->verdict == MOOT_VERDICT_OPEN;
}

gboolean
moot_panel_has_heard (MootArgumentPanel *self, const char *player)
{
  if (!self->final)
    return moot_player_has_argued (moot_panel_campaign (self), player);
  /* The computer makes no final argument. */
  if (moot_player_is_computer (moot_find (MootPlayer, moot_panel_campaign (self), player)))
    return TRUE;
  MOOT_FOR_EACH (MootArgument, argument, moot_panel_campaign (self))
    if (is_open_final (argument) && g_strcmp0 (argument->player, player) == 0)
      return TRUE;
  return FALSE;
}

gboolean
moot_panel_has_heard_all (MootArgumentPanel *self)
{
  MOOT_FOR_EACH (MootPlayer, player, moot_panel_campaign (self))
    if (!player->gone && !moot_panel_has_heard (self, player->row.id))
      return FALSE;
  return TRUE;
}

typedef gboolean (*Wanted) (MootArgumentPanel *self, const MootPlayer *player, const char *side);

static gboolean
is_anyone (MootArgumentPanel *self, const MootPlayer *player, const char *side)
{
  return TRUE;
}

static gboolean
is_person (MootArgumentPanel *self, const MootPlayer *player, const char *side)
{
  return !moot_player_is_computer (player);
}

/* The computer speaks for itself. */
static gboolean
is_unheard (MootArgumentPanel *self, const MootPlayer *player, const char *side)
{
  return is_person (self, player, side) && !moot_panel_has_heard (self, player->row.id);
}

static gboolean
is_friend (MootArgumentPanel *self, const MootPlayer *player, const char *side)
{
  return g_strcmp0 (player->side, side) == 0;
}

static gboolean
is_enemy (MootArgumentPanel *self, const MootPlayer *player, const char *side)
{
  return !is_friend (self, player, side);
}

/* Goes round the table from @from (nullable) by @step. Returns: (nullable) */
static const char *
find_player (MootArgumentPanel *self, const char *from, int step, Wanted wanted)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootPlayer *start = moot_find (MootPlayer, campaign, from);
  const int count = (int) moot_campaign_count (campaign, MOOT_TABLE_PLAYER);
  int seat = count - 1;

  while (start != NULL && moot_campaign_at (campaign, MOOT_TABLE_PLAYER, seat) != &start->row)
    seat--;
  for (int i = 1; i <= count; i++)
    {
      const MootPlayer *player = (const MootPlayer *) moot_campaign_at (
          campaign, MOOT_TABLE_PLAYER, (seat + count + i * step) % count);

      if (!player->gone && wanted (self, player, start != NULL ? start->side : NULL))
        return player->row.id;
    }
  return NULL;
}

/* Play goes on from whoever last spoke in their turn, so a player who was skipped comes last. */
static const char *
next_speaker (MootArgumentPanel *self)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const char *last = NULL, *next;

  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (self->final ? is_open_final (argument)
                    : argument->turn == self->turn && argument->kind == MOOT_ARGUMENT_PLAIN
                          && argument->answers == NULL)
      last = argument->player;
  next = find_player (self, last, 1, is_unheard);
  if (next == NULL)
    next = find_player (self, NULL, 1, is_person);
  return next != NULL ? next : find_player (self, NULL, 1, is_anyone);
}

void
moot_panel_pick_player (MootArgumentPanel *self, const char *player)
{
  if (player == NULL)
    return;
  moot_set_text (&self->draft.player, player);
  self->draft.picked = TRUE;
}

void
moot_panel_step_player (MootArgumentPanel *self, int step)
{
  moot_panel_pick_player (self, find_player (self, self->draft.player, step, is_anyone));
}

void
moot_panel_clear (MootArgumentPanel *self)
{
  MootDraft *draft = &self->draft;

  g_free (draft->answers);
  g_free (draft->project);
  g_ptr_array_set_size (draft->effects, 0);
  *draft = (MootDraft){ .player = draft->player, .effects = draft->effects };
  gtk_editable_set_text (self->text, "");
  gtk_editable_set_text (self->trigger, "");
  gtk_editable_set_text (self->result, "");
  for (int i = 0; i < MOOT_N_REASONS; i++)
    gtk_editable_set_text (self->reasons[i], "");
  gtk_toggle_button_set_active (self->secret, FALSE);
  moot_rater_reset (self->rater);
  moot_number_strip_reset (self->strip);
}

static void
add_party (MootArgumentPanel *self, const char *id)
{
  guint draft = 0;

  if (g_ptr_array_find_with_equal_func (self->parties, id, g_str_equal, NULL))
    return;
  g_ptr_array_find_with_equal_func (self->parties, MOOT_DRAFT_PARTY, g_str_equal, &draft);
  g_ptr_array_insert (self->parties, (int) draft, g_strdup (id));
}

static void
follow_parties (MootArgumentPanel *self)
{
  const MootCampaign *campaign = moot_panel_campaign (self);

  for (guint i = self->parties->len; i-- > 0;)
    {
      const char *id = self->parties->pdata[i];
      const MootArgument *party = moot_find (MootArgument, campaign, id);

      if (!g_str_equal (id, MOOT_DRAFT_PARTY)
          && (party == NULL || party->verdict != MOOT_VERDICT_OPEN
              || (self->final && !is_open_final (party))))
        g_ptr_array_remove_index (self->parties, i);
    }
  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (is_open_final (argument))
      {
        self->final = TRUE;
        add_party (self, argument->row.id);
      }
  if (self->parties->len == 1 || self->final)
    {
      self->contest = MOOT_CONTEST_DICE_OFF;
      self->ranked = FALSE;
    }
}

void
moot_panel_follow (MootArgumentPanel *self)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootInfo *info = moot_campaign_info (campaign);
  const MootPlayer *player = moot_find (MootPlayer, campaign, self->draft.player);
  MootDraft *draft = &self->draft;

  if (info->turn != self->turn || info->finished)
    self->final = draft->picked = FALSE;
  self->turn = info->turn;
  follow_parties (self);
  if (moot_find (MootArgument, campaign, draft->project) == NULL)
    g_clear_pointer (&draft->project, g_free);
  if (moot_find (MootArgument, campaign, draft->answers) == NULL || self->final)
    {
      g_clear_pointer (&draft->answers, g_free);
      draft->kind = MOOT_ARGUMENT_PLAIN;
    }
  /* Words that are already typed stay with whoever said them. */
  if (player == NULL || !(draft->picked || moot_panel_has_text (self)))
    moot_set_text (&draft->player, next_speaker (self));
}

/* Whoever commands an enemy force that the argument's effects name, or else any enemy. */
static const char *
find_victim (MootArgumentPanel *self, const MootArgument *argument)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const char *side = moot_find (MootPlayer, campaign, argument->player)->side;
  g_autoptr (GPtrArray) effects = moot_argument_effects (campaign, argument->row.id);

  for (guint i = 0; i < effects->len; i++)
    {
      g_autoptr (MootCommand) effect =
          moot_command_parse (((const MootEffect *) effects->pdata[i])->command, NULL);
      const MootForce *force =
          moot_find (MootForce, campaign, effect ? moot_command_get (effect, "force") : NULL);

      if (force != NULL && force->player != NULL && g_strcmp0 (force->side, side) != 0)
        return force->player;
    }
  return find_player (self, argument->player, 1, is_enemy);
}

void
moot_panel_answer (MootArgumentPanel *self, MootArgumentKind kind, const char *argument)
{
  const MootArgument *answered = moot_find (MootArgument, moot_panel_campaign (self), argument);

  if (answered == NULL)
    return;
  self->draft.kind = kind;
  moot_set_text (&self->draft.answers, argument);
  moot_panel_pick_player (self, kind == MOOT_ARGUMENT_YES_AND
                                    ? find_player (self, answered->player, 1, is_friend)
                                    : find_victim (self, answered));
}

void
moot_panel_add_rival (MootArgumentPanel *self, const char *argument)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootArgument *picked = moot_find (MootArgument, campaign, argument);
  g_autoptr (GPtrArray) rivals = picked != NULL ? moot_argument_rivals (campaign, picked) : NULL;

  if (picked == NULL)
    return;
  if (self->parties->len == 1)
    self->contest = picked->contest_kind;
  for (guint i = 0; i < rivals->len; i++)
    add_party (self, ((const MootRow *) rivals->pdata[i])->id);
  if (!moot_panel_has_text (self))
    moot_panel_pick_player (self, find_victim (self, picked));
}

static void
suggest_text (MootArgumentPanel *self, const char *text)
{
  if (!moot_panel_has_text (self))
    gtk_editable_set_text (self->text, text);
}

void
moot_panel_continue_project (MootArgumentPanel *self, const char *project)
{
  const MootArgument *first = moot_find (MootArgument, moot_panel_campaign (self), project);

  if (first == NULL)
    return;
  moot_set_text (&self->draft.project, project);
  self->draft.steps = 0;
  if (first->secret)
    gtk_toggle_button_set_active (self->secret, TRUE);
  suggest_text (self, first->text);
}

void
moot_panel_continue_siege (MootArgumentPanel *self, const char *town)
{
  const MootTown *besieged = moot_find (MootTown, moot_panel_campaign (self), town);
  g_autofree char *text = NULL;

  if (besieged == NULL)
    return;
  text = g_strdup_printf (_ ("The siege of %s is pressed"), besieged->name);
  suggest_text (self, text);
  for (guint i = self->draft.effects->len; i-- > 0;)
    if (g_str_equal (moot_command_verb (self->draft.effects->pdata[i]), "besiege"))
      g_ptr_array_remove_index (self->draft.effects, i);
  g_ptr_array_add (self->draft.effects,
                   moot_command_new ("besiege", "town", town, "side", besieged->besieger, NULL));
}

void
moot_panel_add_effects (MootArgumentPanel *self, const char *lines, const char *force)
{
  GPtrArray *effects = moot_effect_commands_parse (lines, force, NULL);

  if (effects != NULL)
    g_ptr_array_extend_and_steal (self->draft.effects, effects);
}
