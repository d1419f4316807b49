/* Settling arguments: rolls, contests and rulings, and what follows from them. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

/* Returns: (transfer container): the MootArgument rows of @id's contest that are still open */
static GPtrArray *
open_parties (const MootCampaign *campaign, const char *id)
{
  GPtrArray *parties = moot_argument_rivals (campaign, moot_find (MootArgument, campaign, id));

  for (guint i = parties->len; i-- > 0;)
    if (((const MootArgument *) parties->pdata[i])->verdict != MOOT_VERDICT_OPEN)
      g_ptr_array_remove_index (parties, i);
  return parties;
}

gboolean
moot_argument_check_contest (const MootAct *act, const char *argument, GError **error)
{
  g_autoptr (GPtrArray) parties = open_parties (act->campaign, argument);
  g_autofree double *chances = g_new0 (double, parties->len);
  g_autofree double *wins = g_new0 (double, parties->len);

  for (guint i = 0; i < parties->len; i++)
    chances[i] = moot_argument_chance (parties->pdata[i]);
  return parties->len < 2
         || moot_contest_chances (moot_find (MootArgument, act->campaign, argument)->contest_kind,
                                  chances, parties->len, wins, error);
}

/* Makes and records one throw. Returns: whether it succeeded */
static gboolean
throw_for (MootAct *act, const MootArgument *party)
{
  MootArgument *argument = moot_edit (MootArgument, act->campaign, party->row.id);
  const MootThrow throw = moot_argument_throw (argument);
  const char *player = moot_campaign_title (act->campaign, MOOT_TABLE_PLAYER, argument->player);
  g_autofree char *needs = moot_argument_needs (argument);
  g_autoptr (GString) rolls = g_string_new (argument->rolls);
  int total = 0;

  for (int die = 0; die < throw.n_dice; die++)
    {
      const int face =
          /* Translators: a player, and the roll that they need, such as 3+. */
          moot_chance_roll (act->chance, throw.sides, _ ("%s needs %s"), player, needs);

      g_string_append_printf (rolls, "%s%d", die > 0 ? "+" : rolls->len > 0 ? " " : "", face);
      total += face;
    }
  moot_set_text (&argument->rolls, rolls->str);
  return total >= throw.lowest && total <= throw.highest;
}

static const MootArgument *
win_dice_off (MootAct *act, const GPtrArray *parties)
{
  g_autoptr (GPtrArray) still_in = g_ptr_array_copy ((GPtrArray *) parties, NULL, NULL);

  while (still_in->len > 1)
    {
      g_autoptr (GPtrArray) succeeded = g_ptr_array_new ();

      for (guint i = 0; i < still_in->len; i++)
        if (throw_for (act, still_in->pdata[i]))
          g_ptr_array_add (succeeded, still_in->pdata[i]);
      if (succeeded->len == 0)
        continue;
      g_ptr_array_unref (still_in);
      still_in = g_steal_pointer (&succeeded);
    }
  return still_in->pdata[0];
}

static const MootArgument *
win_conflict (MootAct *act, const GPtrArray *parties)
{
  guint turn = 0;

  while (!throw_for (act, parties->pdata[turn]))
    turn = (turn + 1) % parties->len;
  return parties->pdata[turn];
}

static void
answer (MootAct *act, const MootArgument *reply)
{
  const MootArgument *answered = moot_find (MootArgument, act->campaign, reply->answers);

  if (answered == NULL || reply->kind == MOOT_ARGUMENT_PLAIN
      || reply->kind == MOOT_ARGUMENT_YES_AND)
    return;
  if (reply->kind != MOOT_ARGUMENT_YES_BUT && answered->verdict != MOOT_VERDICT_FAILED)
    {
      moot_edit (MootArgument, act->campaign, reply->answers)->verdict = MOOT_VERDICT_OVERTURNED;
      moot_act_announce (act, "overturned", "argument-id", reply->answers, NULL);
    }
  moot_effects_cancel (act, reply->answers);
}

static void
advance_project (MootAct *act, const MootArgument *argument)
{
  const MootArgument *project = moot_find (MootArgument, act->campaign, argument->project);
  MootEvent *event = moot_act_announce (act, "project", "argument-id", project->row.id, NULL);

  moot_command_set_int (event, "done", moot_project_progress (act->campaign, project->row.id));
  moot_command_set_int (event, "steps", project->steps);
  MOOT_FOR_EACH (MootArgument, step, act->campaign)
    if (g_strcmp0 (step->project, project->row.id) == 0)
      moot_effects_release (act, step->row.id);
}

static void
settle (MootAct *act, const char *id, gboolean success, gboolean ruling)
{
  MootArgument *argument = moot_edit (MootArgument, act->campaign, id);
  const gboolean had_succeeded = argument->verdict == MOOT_VERDICT_SUCCEEDED;
  const char *outcome = success ? "succeeded" : "failed";
  const char *decree = success ? "passed" : "vetoed";

  argument->verdict = success ? MOOT_VERDICT_SUCCEEDED : MOOT_VERDICT_FAILED;
  argument->ruling = ruling;
  moot_act_announce (act, "settled", "argument-id", id, "verdict", ruling ? decree : outcome,
                     "rolls", argument->rolls, NULL);
  if (success)
    {
      answer (act, argument);
      if (argument->project != NULL)
        advance_project (act, argument);
      else
        moot_effects_release (act, id);
    }
  else if (had_succeeded)
    moot_effects_cancel (act, id);
  /* A chit for a secret failure would give the failure away. */
  else if (moot_campaign_info (act->campaign)->fail_chits && !ruling && !argument->secret
           && !argument->rerolled && argument->kind != MOOT_ARGUMENT_FINAL)
    moot_edit (MootPlayer, act->campaign, argument->player)->chits++;
}

/* @winner is NULL if a lone argument failed. Losers come first, so that the log ends on what
 * happens. */
static void
settle_contest (MootAct *act, const GPtrArray *parties, const MootArgument *winner, gboolean ruling)
{
  gboolean final = FALSE;

  for (guint i = 0; i < parties->len; i++)
    {
      const MootArgument *party = parties->pdata[i];

      final |= party->kind == MOOT_ARGUMENT_FINAL;
      if (party != winner)
        settle (act, party->row.id, FALSE, ruling);
    }
  if (winner != NULL)
    settle (act, winner->row.id, TRUE, ruling);
  if (final)
    moot_campaign_finish (act);
}

gboolean
moot_argument_roll (MootAct *act, const char *argument, GError **error)
{
  const MootArgument *rolled = moot_find (MootArgument, act->campaign, argument);
  g_autoptr (GPtrArray) parties = open_parties (act->campaign, argument);
  const MootArgument *winner = NULL;

  if (rolled->verdict != MOOT_VERDICT_OPEN)
    return moot_refuse (error, _ ("“%s” is already settled"), rolled->text);
  if (!moot_argument_check_contest (act, argument, error))
    return FALSE;
  if (parties->len == 1)
    winner = throw_for (act, rolled) ? rolled : NULL;
  else if (rolled->contest_kind == MOOT_CONTEST_CONFLICT)
    winner = win_conflict (act, parties);
  else
    winner = win_dice_off (act, parties);
  settle_contest (act, parties, winner, FALSE);
  return TRUE;
}

void
moot_argument_rule (MootAct *act, const char *argument, gboolean pass)
{
  g_autoptr (GPtrArray) parties = open_parties (act->campaign, argument);

  if (pass)
    settle_contest (act, parties, moot_find (MootArgument, act->campaign, argument), TRUE);
  else
    settle (act, argument, FALSE, TRUE);
}

static const MootArgument *
pick_open (MootAct *act, const MootCommand *command, GError **error)
{
  const MootArgument *argument = moot_argument_pick (
      act, command, moot_open_argument (act->campaign), _ ("No argument is open"), error);

  if (argument != NULL)
    act->subject = g_strdup (argument->row.id);
  return argument;
}

static gboolean
roll (MootAct *act, const MootCommand *command, GError **error)
{
  return pick_open (act, command, error) != NULL && moot_argument_roll (act, act->subject, error);
}

static gboolean
rule (MootAct *act, const MootCommand *command, GError **error)
{
  const gboolean pass = g_str_equal (moot_command_verb (command), "pass");
  const MootArgument *argument = pick_open (act, command, error);

  if (argument == NULL)
    return FALSE;
  if (argument->verdict == (pass ? MOOT_VERDICT_SUCCEEDED : MOOT_VERDICT_FAILED))
    return moot_refuse (error, _ ("“%s” is already settled"), argument->text);
  if (argument->verdict != MOOT_VERDICT_OPEN)
    moot_act_overrule (act, _ ("That argument was already settled the other way"));
  moot_argument_rule (act, act->subject, pass);
  return TRUE;
}

static gboolean
contest (MootAct *act, const MootCommand *command, GError **error)
{
  g_auto (GStrv) ids = moot_command_get_list (command, "arguments");

  if (g_strv_length (ids) < 2)
    return moot_refuse (error, _ ("A contest needs at least two arguments"));
  /* Whoever was a rival of the first under its name, and is not listed now, stands alone again. */
  MOOT_FOR_EACH (MootArgument, other, act->campaign)
    if (g_strcmp0 (other->contest, ids[0]) == 0 && other->verdict == MOOT_VERDICT_OPEN)
      moot_set_text (&moot_edit (MootArgument, act->campaign, other->row.id)->contest, NULL);
  for (int i = 0; ids[i] != NULL; i++)
    {
      MootArgument *party = moot_edit (MootArgument, act->campaign, ids[i]);

      if (party->verdict != MOOT_VERDICT_OPEN)
        return moot_refuse (error, _ ("“%s” is already settled"), party->text);
      moot_set_text (&party->contest, ids[0]);
      party->contest_kind = moot_names_find (moot_contest_kind_names, moot_command_verb (command));
      party->rank = i + 1;
    }
  act->subject = g_strdup (ids[0]);
  return moot_argument_roll (act, ids[0], error);
}

static gboolean
reroll (MootAct *act, const MootCommand *command, GError **error)
{
  const MootArgument *latest = NULL;

  MOOT_FOR_EACH (MootArgument, argument, act->campaign)
    if (argument->verdict == MOOT_VERDICT_FAILED)
      latest = argument;

  const MootArgument *failed =
      moot_argument_pick (act, command, latest, _ ("No argument has failed"), error);

  if (failed == NULL)
    return FALSE;
  if (failed->verdict != MOOT_VERDICT_FAILED)
    return moot_refuse (error, _ ("Only an argument that has failed can be rolled again"));

  MootPlayer *player = moot_edit (MootPlayer, act->campaign, failed->player);
  /* The chit that this very failure earned is for later. */
  const int earned = failed->rerolled || failed->ruling || failed->secret ? 0 : 1;

  if (player->chits <= earned)
    moot_act_overrule (act, _ ("%s has no fail chit from an earlier argument"), player->name);
  if (failed->rerolled || failed->contest != NULL)
    moot_act_overrule (act, _ ("A chit buys one re-roll, of an argument that had no rival"));
  player->chits = MAX (player->chits - 1 - earned, 0);
  act->subject = g_strdup (failed->row.id);
  moot_edit (MootArgument, act->campaign, act->subject)->rerolled = TRUE;
  moot_act_announce (act, "chit-spent", "argument-id", act->subject, NULL);

  const gboolean success = throw_for (act, failed);

  settle (act, act->subject, success, FALSE);
  if (!success)
    moot_edit (MootPlayer, act->campaign, failed->player)->chits += earned;
  return TRUE;
}

/* clang-format off */
#define ONE_ARGUMENT MOOT_PARAMS (MOOT_REF ("argument", NULL, MOOT_OPTIONAL, ARGUMENT))
#define RIVALS MOOT_PARAMS (MOOT_REFS ("arguments", NULL, MOOT_NEEDED, ARGUMENT))

const MootVerb moot_verdict_verbs[] = {
  { "roll", N_ ("Roll for an argument and its rivals"), 0, roll, ONE_ARGUMENT },
  { "pass", N_ ("Pass an argument with no roll"), 0, rule, ONE_ARGUMENT },
  { "veto", N_ ("Rule an argument out"), 0, rule, ONE_ARGUMENT },
  { "dice-off", N_ ("Dice off between rivals"), 0, contest, RIVALS },
  { "conflict", N_ ("Roll for rivals in turn"), 0, contest, RIVALS },
  { "reroll", N_ ("Spend a fail chit"), 0, reroll, ONE_ARGUMENT },
  { NULL },
};
/* clang-format on */
