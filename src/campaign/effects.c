/* An argument's effects: attaching them, running them when their time comes, and taking them back.
 */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/changes.h"
#include "campaign/effect-words.h"
#include "campaign/events.h"
#include "campaign/integrity.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

static gboolean
takes_force (const MootCommand *effect)
{
  const MootVerb *verb = moot_verb_find (moot_command_verb (effect), NULL, NULL);
  /* The side of change-side is where the force goes, not another target. */
  const char *other = g_str_equal (moot_command_verb (effect), "change-side") ? "player" : "side";

  for (const MootParam *param = verb != NULL ? verb->params : NULL; param && param->name; param++)
    if (g_str_equal (param->name, "force"))
      return moot_command_get (effect, "force") == NULL
             && (param->required || moot_command_get (effect, other) == NULL);
  return FALSE;
}

GPtrArray *
moot_effect_commands_parse (const char *text, const char *force, GError **error)
{
  g_autoptr (GPtrArray) effects =
      g_ptr_array_new_with_free_func ((GDestroyNotify) moot_command_free);
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      if (moot_text_is_blank (lines[i]))
        continue;

      MootCommand *effect = moot_command_parse (lines[i], error);

      if (effect == NULL)
        return NULL;
      if (takes_force (effect))
        moot_command_set (effect, "force", force);
      g_ptr_array_add (effects, effect);
    }
  return g_steal_pointer (&effects);
}

char *
moot_template_text (const MootCampaign *campaign, const MootTemplate *ready, const char *force)
{
  g_autoptr (MootEvent) names = moot_command_new (
      "names", "force", moot_campaign_title (campaign, MOOT_TABLE_FORCE, force), NULL);

  return moot_event_fill (names, ready->text);
}

/* Runs @effect on a copy, after the waiting effects that will come before it. */
static gboolean
try_out (const MootAct *act, const char *argument, const MootCommand *effect, GError **error)
{
  g_autoptr (MootCampaign) copy = moot_campaign_copy (act->campaign);
  g_autoptr (MootEvents) events = moot_events_new ();
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) earlier = moot_argument_effects (act->campaign, argument);
  MootAct trial = { .campaign = copy,
                    .events = events,
                    .warnings = warnings,
                    .stand_types = act->stand_types,
                    .rule_sets = act->rule_sets,
                    .argument = argument };

  for (guint i = 0; i < earlier->len; i++)
    {
      const MootEffect *other = earlier->pdata[i];
      g_autoptr (MootCommand) command = moot_command_parse (other->command, NULL);
      g_autoptr (MootCampaign) before = moot_campaign_copy (copy);

      if (other->state == MOOT_EFFECT_WAITING && command != NULL
          && !moot_act_run (&trial, command, NULL, NULL))
        moot_campaign_assign (copy, before);
    }

  const gboolean possible = moot_act_run (&trial, effect, NULL, error);

  g_free (trial.subject);
  return possible;
}

static gboolean
has_flag (const MootCommand *command, MootVerbFlags flag)
{
  const MootVerb *verb = moot_verb_find (moot_command_verb (command), NULL, NULL);

  return verb != NULL && (verb->flags & flag) != 0;
}

gboolean
moot_effect_attach (MootAct *act, const char *argument, const MootCommand *effect, GError **error)
{
  if (moot_verb_find (moot_command_verb (effect), NULL, error) == NULL)
    return FALSE;
  if (!has_flag (effect, MOOT_VERB_EFFECT))
    return moot_bad_input (error, _ ("“%s” is not an effect"), moot_command_verb (effect));
  if (!try_out (act, argument, effect, error))
    return FALSE;

  g_autofree char *stem = g_strconcat (argument, MOOT_EFFECT_STEM, NULL);
  MootEffect *row = moot_add_numbered (MootEffect, act->campaign, stem);

  row->argument = g_strdup (argument);
  row->command = moot_command_print (effect);
  return TRUE;
}

/* The world may have moved on since the effect was attached. The argument stands all the same. */
static void
run_effect (MootAct *act, const MootEffect *effect, const MootCommand *command, gboolean secret)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_autoptr (GError) error = NULL;
  const guint n_events = act->events->len;

  act->argument = effect->argument;
  act->secret = secret;

  const gboolean done = moot_act_run (act, command, NULL, &error);

  act->argument = NULL;
  act->secret = FALSE;
  if (!done)
    {
      moot_campaign_assign (act->campaign, before);
      g_ptr_array_set_size (act->events, (int) n_events);
      moot_act_warn (act, _ ("An effect could not happen: %s"), error->message);
    }
  moot_campaign_clear_blanks (act->campaign, before);

  g_autoptr (MootChanges) changes = moot_changes_between (before, act->campaign);
  MootEffect *row = moot_edit (MootEffect, act->campaign, effect->row.id);

  row->state = done ? MOOT_EFFECT_APPLIED : MOOT_EFFECT_FAILED;
  g_free (row->changes);
  row->changes = moot_changes_print (changes);
}

/* Whether a secret argument can have this effect with nobody the wiser. */
static gboolean
is_discreet (const MootCampaign *campaign, const MootCommand *command)
{
  static const char *const unseen_if_hidden[] = { "move", "march", "halt", "add-stands", NULL };
  const MootForce *force = moot_find (MootForce, campaign, moot_command_get (command, "force"));

  return has_flag (command, MOOT_VERB_DISCREET) || moot_command_get_flag (command, "hidden", FALSE)
         || (force != NULL && force->hidden
             && g_strv_contains (unseen_if_hidden, moot_command_verb (command)));
}

void
moot_effects_release (MootAct *act, const char *argument)
{
  const MootArgument *cause = moot_find (MootArgument, act->campaign, argument);
  const MootArgument *project = moot_find (MootArgument, act->campaign, cause->project);

  if (cause->verdict != MOOT_VERDICT_SUCCEEDED
      || (project != NULL
          && moot_project_progress (act->campaign, project->row.id) < project->steps))
    return;

  g_autoptr (GPtrArray) effects = moot_argument_effects (act->campaign, argument);

  /* A force goes into hiding before anything else happens to it. */
  for (int hiding = 1; hiding >= 0; hiding--)
    for (guint i = 0; i < effects->len; i++)
      {
        const MootEffect *effect = effects->pdata[i];
        g_autoptr (MootCommand) command = moot_command_parse (effect->command, NULL);

        if (command != NULL && g_str_equal (moot_command_verb (command), "hide") == hiding
            && effect->state == MOOT_EFFECT_WAITING
            && (!cause->secret || is_discreet (act->campaign, command)))
          run_effect (act, effect, command, cause->secret);
      }
}

static gboolean
is_live (const MootEffect *effect)
{
  return effect->state == MOOT_EFFECT_WAITING || effect->state == MOOT_EFFECT_APPLIED;
}

static void
cancel_effect (MootAct *act, const MootEffect *effect)
{
  g_autofree char *words = moot_effect_describe (act->campaign, effect);

  moot_act_announce (act, "cancelled", "effect-id", effect->row.id, NULL);
  if (effect->state == MOOT_EFFECT_APPLIED && !moot_changes_reverse (act, effect->changes))
    moot_act_warn (act, _ ("Later play has built on “%s”, so not all of it is taken back"), words);
  moot_edit (MootEffect, act->campaign, effect->row.id)->state = MOOT_EFFECT_CANCELLED;
}

void
moot_effects_cancel (MootAct *act, const char *argument)
{
  g_autoptr (GPtrArray) effects = moot_argument_effects (act->campaign, argument);

  for (guint i = effects->len; i-- > 0;)
    if (is_live (effects->pdata[i]))
      cancel_effect (act, effects->pdata[i]);
}

static gboolean
attach (MootAct *act, const MootCommand *command, GError **error)
{
  const guint count = moot_campaign_count (act->campaign, MOOT_TABLE_ARGUMENT);
  const MootArgument *latest =
      (const MootArgument *) moot_campaign_at (act->campaign, MOOT_TABLE_ARGUMENT, count - 1);
  const MootArgument *argument =
      moot_argument_pick (act, command, latest, _ ("No argument has been made"), error);
  g_autoptr (MootCommand) effect =
      argument != NULL ? moot_command_parse (moot_command_get (command, "effect"), error) : NULL;

  if (effect == NULL || !moot_effect_attach (act, argument->row.id, effect, error))
    return FALSE;

  const guint last = moot_campaign_count (act->campaign, MOOT_TABLE_EFFECT) - 1;

  act->subject = g_strdup (moot_campaign_at (act->campaign, MOOT_TABLE_EFFECT, last)->id);
  moot_effects_release (act, argument->row.id);
  if (moot_find (MootEffect, act->campaign, act->subject)->state == MOOT_EFFECT_WAITING)
    moot_act_announce (act, "attached", "argument-id", argument->row.id, "effect-id", act->subject,
                       NULL);
  if (argument->verdict == MOOT_VERDICT_FAILED || argument->verdict == MOOT_VERDICT_OVERTURNED)
    moot_act_warn (act, _ ("That argument did not come true, so the effect does not happen"));
  return TRUE;
}

static gboolean
cancel (MootAct *act, const MootCommand *command, GError **error)
{
  const MootEffect *effect =
      moot_find (MootEffect, act->campaign, moot_command_get (command, "effect"));
  const MootRatingChange *change =
      moot_find (MootRatingChange, act->campaign, moot_command_get (command, "change"));
  const char *argument = moot_command_get (command, "argument");

  if (effect != NULL && is_live (effect))
    cancel_effect (act, effect);
  if (change != NULL && !change->term.ended)
    moot_lasting_end (act, MOOT_TABLE_RATING_CHANGE, change->row.id);
  if (argument != NULL)
    moot_effects_cancel (act, argument);
  return act->events->len > 0 || moot_refuse (error, _ ("There is nothing there to cancel"));
}

static void
reveal_argument (MootAct *act, const char *id)
{
  moot_edit (MootArgument, act->campaign, id)->secret = FALSE;
  moot_act_announce (act, "revealed", "argument-id", id, NULL);
  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    for (guint i = 0; i < moot_campaign_count (act->campaign, table); i++)
      {
        const MootRow *row = moot_campaign_at (act->campaign, table, i);
        const MootTerm *term = moot_row_term (table, row);

        if (term == NULL)
          break;
        if (g_strcmp0 (term->argument, id) == 0)
          moot_row_term (table, moot_campaign_edit (act->campaign, table, row->id))->secret = FALSE;
      }
  moot_effects_release (act, id);
}

static gboolean
reveal (MootAct *act, const MootCommand *command, GError **error)
{
  const MootArgument *argument =
      moot_find (MootArgument, act->campaign, moot_command_get (command, "argument"));
  const char *force = moot_command_get (command, "force");

  if (argument != NULL && argument->secret)
    reveal_argument (act, argument->row.id);
  if (force != NULL)
    moot_force_unhide (act, force);
  MOOT_FOR_EACH (MootGoal, goal, act->campaign)
    if (!goal->revealed
        && (moot_command_get_flag (command, "goals", FALSE)
            || g_strcmp0 (moot_command_get (command, "goal"), goal->row.id) == 0))
      {
        MootEvent *event = moot_act_announce (act, "goal-revealed", "goal", goal->text, NULL);

        moot_act_name (act, event, "player", MOOT_TABLE_PLAYER, goal->player);
        moot_edit (MootGoal, act->campaign, goal->row.id)->revealed = TRUE;
      }
  return act->events->len > 0 || moot_refuse (error, _ ("There is no secret there to reveal"));
}

/* clang-format off */
#define ARGUMENT_PARAM MOOT_REF ("argument", NULL, MOOT_OPTIONAL, ARGUMENT)

const MootVerb moot_effect_verbs[] = {
  { "attach", N_ ("Add an effect to an argument"), 0, attach,
    MOOT_PARAMS (ARGUMENT_PARAM, MOOT_PARAM (TEXT, "effect", NULL, MOOT_NEEDED)) },
  { "cancel", N_ ("Take back an effect"), 0, cancel,
    MOOT_PARAMS (MOOT_REF ("effect", NULL, MOOT_OPTIONAL, EFFECT), ARGUMENT_PARAM,
                 MOOT_REF ("change", NULL, MOOT_OPTIONAL, RATING_CHANGE)) },
  { "reveal", N_ ("Make a secret public"), 0, reveal,
    MOOT_PARAMS (ARGUMENT_PARAM, MOOT_REF ("force", NULL, MOOT_OPTIONAL, FORCE),
                 MOOT_REF ("goal", NULL, MOOT_OPTIONAL, GOAL),
                 MOOT_PARAM (FLAG, "goals", NULL, MOOT_OPTIONAL)) },
  { NULL },
};
/* clang-format on */
