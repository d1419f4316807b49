/* Making and rating arguments. verdicts.c settles them. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

static const char *const rulings[] = { "pass", "veto", NULL };

const MootArgument *
moot_argument_pick (const MootAct *act, const MootCommand *command, const MootArgument *usual,
                    const char *none, GError **error)
{
  const MootArgument *named =
      moot_find (MootArgument, act->campaign, moot_command_get (command, "argument"));

  if (named == NULL && usual == NULL)
    g_set_error_literal (error, MOOT_ERROR, MOOT_ERROR_REFUSED, none);
  return named != NULL ? named : usual;
}

static gboolean
read_votes (MootArgument *argument, const MootCommand *command, GError **error)
{
  g_auto (GStrv) votes = moot_command_get_list (command, "votes");
  int percent = 0;

  for (int i = 0; votes[i] != NULL; i++)
    if (!moot_parse_int (votes[i], 0, 100, C_ ("one player’s", "A vote"), &percent, error))
      return FALSE;
  g_free (argument->votes);
  argument->votes = g_strjoinv (",", votes);
  return votes[0] != NULL || moot_bad_input (error, _ ("Nobody has voted"));
}

static const MootRung *
pick_rung (const MootCampaign *campaign, const char *named)
{
  const MootRung *rung = moot_find (MootRung, campaign, named);

  return rung != NULL ? rung : moot_usual_rung (campaign);
}

static gboolean
set_method (const MootAct *act, MootArgument *argument, const MootCommand *command,
            const char *usual_rung, GError **error)
{
  const char *named = moot_command_get (command, "rating");
  const gboolean voted = moot_command_get (command, "votes") != NULL;
  const gboolean weighed =
      moot_command_get (command, "pros") != NULL || moot_command_get (command, "cons") != NULL;
  const MootRung *rung =
      voted || weighed ? NULL : pick_rung (act->campaign, named ? named : usual_rung);

  if ((named != NULL) + voted + weighed > 1)
    return moot_bad_input (error, _ ("An argument has a rating, or pros and cons, or votes"));
  argument->method = voted     ? MOOT_METHOD_VOTE
                     : weighed ? MOOT_METHOD_PROS_CONS
                               : MOOT_METHOD_LADDER;
  argument->pros = moot_command_get_int (command, "pros", 0);
  argument->cons = moot_command_get_int (command, "cons", 0);
  argument->target = rung != NULL ? rung->target : 0;
  moot_set_text (&argument->rung, rung != NULL ? rung->row.id : NULL);
  moot_set_text (&argument->votes, NULL);
  if (voted)
    return read_votes (argument, command, error);
  return weighed || rung != NULL || moot_refuse (error, _ ("The ladder has no ratings"));
}

/* The force that an argument is about, unless it says otherwise. */
static const char *
usual_force (const MootAct *act, const MootCommand *command)
{
  const MootForce *own = moot_player_force (act->campaign, moot_command_get (command, "player"));
  const char *named = moot_command_get (command, "force");

  return named != NULL || own == NULL ? named : own->row.id;
}

static gboolean
set_words (const MootAct *act, MootArgument *argument, const MootCommand *command,
           const MootTemplate *ready, GError **error)
{
  static const char *const keys[][2] = { { "text", "text" },
                                         { "result", "result" },
                                         { "reasons", "reasons" },
                                         { "trigger", "secret_trigger" } };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    moot_row_set (&argument->row, moot_table_column (MOOT_TABLE_ARGUMENT, keys[i][1], NULL),
                  moot_command_get (command, keys[i][0]), NULL);
  if (argument->text == NULL && ready != NULL)
    argument->text = moot_template_text (act->campaign, ready, usual_force (act, command));
  return argument->text != NULL || moot_bad_input (error, _ ("An argument needs its text"));
}

static const MootArgument *
first_open_final (const MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (argument->kind == MOOT_ARGUMENT_FINAL && argument->verdict == MOOT_VERDICT_OPEN)
      return argument;
  return NULL;
}

static int
compare_chances (gconstpointer a, gconstpointer b)
{
  const double first = moot_argument_chance (*(const MootArgument *const *) a);
  const double second = moot_argument_chance (*(const MootArgument *const *) b);

  return (first < second) - (first > second);
}

/* In a conflict the strongest rolls first; equals, and everyone in a dice-off, keep their order. */
static gboolean
join_contest (MootAct *act, const char *id, const MootArgument *rival, const MootCommand *command,
              GError **error)
{
  const MootContestKind kind = moot_command_get_enum (command, "contest", moot_contest_kind_names,
                                                      (int) rival->contest_kind);
  g_autofree char *contest = g_strdup (rival->contest != NULL ? rival->contest : rival->row.id);
  g_autoptr (GPtrArray) rivals = moot_argument_rivals (act->campaign, rival);

  if (rival->verdict != MOOT_VERDICT_OPEN)
    return moot_refuse (error, _ ("“%s” is already settled, so it cannot have a rival"),
                        rival->text);
  g_ptr_array_add (rivals, (gpointer) moot_find (MootArgument, act->campaign, id));
  if (kind == MOOT_CONTEST_CONFLICT)
    g_ptr_array_sort (rivals, compare_chances);
  for (guint i = 0; i < rivals->len; i++)
    {
      MootArgument *party =
          moot_edit (MootArgument, act->campaign, ((const MootRow *) rivals->pdata[i])->id);

      moot_set_text (&party->contest, contest);
      party->contest_kind = kind;
      party->rank = (int) i + 1;
    }
  return moot_argument_check_contest (act, id, error);
}

static gboolean
set_answer (MootAct *act, MootArgument *argument, const MootCommand *command, GError **error)
{
  const gboolean is_answer =
      argument->kind != MOOT_ARGUMENT_PLAIN && argument->kind != MOOT_ARGUMENT_FINAL;
  const MootArgument *answered =
      moot_find (MootArgument, act->campaign, moot_command_get (command, "answers"));

  if (is_answer != (answered != NULL))
    return moot_bad_input (error, _ ("A reply or a saving argument needs both kind= and answers="));
  if (argument->kind == MOOT_ARGUMENT_TROUBLE)
    {
      if (answered->verdict != MOOT_VERDICT_SUCCEEDED)
        moot_act_overrule (act, _ ("A saving argument answers one that has succeeded"));
      MOOT_FOR_EACH (MootArgument, other, act->campaign)
        if (other->kind == MOOT_ARGUMENT_TROUBLE
            && g_strcmp0 (other->answers, answered->row.id) == 0)
          moot_act_overrule (act, _ ("The victim has already had their one saving argument"));
    }
  argument->answers = g_strdup (
      moot_command_get (command, argument->kind == MOOT_ARGUMENT_PLAIN ? "rival" : "answers"));
  return TRUE;
}

static gboolean
set_project (const MootAct *act, MootArgument *argument, const MootCommand *command, GError **error)
{
  const MootArgument *earlier =
      moot_find (MootArgument, act->campaign, moot_command_get (command, "project"));
  const int steps = moot_command_get_int (command, "steps", 1);

  if (earlier != NULL && earlier->project == NULL)
    return moot_refuse (error, _ ("“%s” is not a big project"), earlier->text);
  if (earlier != NULL)
    argument->project = g_strdup (earlier->project);
  else if (steps > 1)
    {
      argument->project = g_strdup (argument->row.id);
      argument->steps = steps;
    }
  return TRUE;
}

/* @force (nullable) is given to each effect that takes one and names none. */
static gboolean
attach_lines (MootAct *act, const char *id, const char *text, const char *force, GError **error)
{
  g_autoptr (GPtrArray) effects = moot_effect_commands_parse (text, force, error);

  for (guint i = 0; effects != NULL && i < effects->len; i++)
    if (!moot_effect_attach (act, id, effects->pdata[i], error))
      return FALSE;
  return effects != NULL;
}

static gboolean
attach_rating_change (MootAct *act, const char *id, const MootCommand *command, GError **error)
{
  g_autoptr (MootCommand) effect = moot_command_new ("change-rating", NULL);
  const char *side = moot_command_get (command, "side");
  gboolean wanted = FALSE;

  moot_command_set (effect, "force",
                    side != NULL ? moot_command_get (command, "force")
                                 : usual_force (act, command));
  moot_command_set (effect, "side", side);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      const char *key = moot_rating_names[rating];

      moot_command_set (effect, key, moot_command_get (command, key));
      wanted |= moot_command_get_int (command, key, 0) != 0;
    }
  moot_command_set (effect, "duration", moot_command_get (command, "duration"));
  return !wanted || moot_effect_attach (act, id, effect, error);
}

static void
warn_if_out_of_turn (MootAct *act, const MootCommand *command, MootArgumentKind kind)
{
  const MootPlayer *player =
      moot_find (MootPlayer, act->campaign, moot_command_get (command, "player"));

  if (moot_campaign_info (act->campaign)->finished && kind != MOOT_ARGUMENT_FINAL)
    moot_act_overrule (act, _ ("The campaign is over"));
  if (player->gone)
    moot_act_overrule (act, _ ("%s has left the game"), player->name);
  /* A counter-argument is a reaction, and does not use up the player's turn. */
  if (kind == MOOT_ARGUMENT_PLAIN && moot_command_get (command, "rival") == NULL
      && moot_player_has_argued (act->campaign, player->row.id))
    moot_act_overrule (act, _ ("%s has already argued this turn"), player->name);
}

static gboolean
argue (MootAct *act, const MootCommand *command, GError **error)
{
  const MootTemplate *ready =
      moot_find (MootTemplate, act->campaign, moot_command_get (command, "template"));
  const MootArgumentKind kind =
      moot_command_get_enum (command, "kind", moot_argument_kind_names, 0);
  const MootArgument *rival =
      kind == MOOT_ARGUMENT_FINAL
          ? first_open_final (act->campaign)
          : moot_find (MootArgument, act->campaign, moot_command_get (command, "rival"));
  const int ruling = moot_command_get_enum (command, "ruling", rulings, -1);

  warn_if_out_of_turn (act, command, kind);

  MootArgument *argument = moot_add_numbered (MootArgument, act->campaign, "argument");
  const char *id = act->subject = g_strdup (argument->row.id);

  argument->turn = moot_campaign_info (act->campaign)->turn;
  argument->player = g_strdup (moot_command_get (command, "player"));
  argument->kind = kind;
  argument->verdict = MOOT_VERDICT_OPEN;
  argument->secret = moot_command_get_flag (command, "secret", FALSE);
  moot_act_announce (act, "argued", "argument-id", id, NULL);
  if (!set_words (act, argument, command, ready, error)
      || !set_method (act, argument, command, ready != NULL ? ready->rung : NULL, error)
      || !set_answer (act, argument, command, error) || !set_project (act, argument, command, error)
      || (rival != NULL && !join_contest (act, id, rival, command, error))
      || (ready != NULL
          && !attach_lines (act, id, ready->effects, usual_force (act, command), error))
      || !attach_rating_change (act, id, command, error)
      || !attach_lines (act, id, moot_command_get (command, "effects"), NULL, error))
    return FALSE;
  if (ruling >= 0)
    moot_argument_rule (act, id, ruling == 0);
  else if (moot_command_get_flag (command, "roll", FALSE))
    return moot_argument_roll (act, id, error);
  return TRUE;
}

static gboolean
rate (MootAct *act, const MootCommand *command, GError **error)
{
  const MootArgument *picked = moot_argument_pick (act, command, moot_open_argument (act->campaign),
                                                   _ ("No argument is open"), error);

  if (picked == NULL)
    return FALSE;
  if (picked->verdict != MOOT_VERDICT_OPEN)
    return moot_refuse (error, _ ("“%s” is already settled"), picked->text);
  moot_act_announce (act, "rated", "argument-id", picked->row.id, NULL);
  return set_method (act, moot_edit (MootArgument, act->campaign, picked->row.id), command, NULL,
                     error);
}

/* clang-format off */
#define METHOD_PARAMS \
  MOOT_REF ("rating", NULL, MOOT_OPTIONAL, RUNG), \
  MOOT_INT ("pros", NULL, MOOT_OPTIONAL, 0, 99), \
  MOOT_INT ("cons", NULL, MOOT_OPTIONAL, 0, 99), \
  MOOT_PARAM (TEXT, "votes", NULL, MOOT_OPTIONAL)

const MootVerb moot_argument_verbs[] = {
  { "argue", N_ ("Make an argument"), 0, argue,
    MOOT_PARAMS (MOOT_REF ("player", NULL, MOOT_NEEDED, PLAYER),
                 MOOT_PARAM (TEXT, "text", NULL, MOOT_OPTIONAL),
                 METHOD_PARAMS,
                 MOOT_PARAM (FLAG, "roll", NULL, MOOT_OPTIONAL),
                 MOOT_ENUM ("ruling", NULL, MOOT_OPTIONAL, rulings),
                 MOOT_REF ("force", NULL, MOOT_OPTIONAL, FORCE),
                 MOOT_REF ("side", NULL, MOOT_OPTIONAL, SIDE),
                 MOOT_INT ("movement", NULL, MOOT_OPTIONAL, -99, 99),
                 MOOT_INT ("attacks", NULL, MOOT_OPTIONAL, -99, 99),
                 MOOT_INT ("break-point", NULL, MOOT_OPTIONAL, -99, 99),
                 MOOT_PARAM (DURATION, "duration", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (TEXT, "effects", NULL, MOOT_OPTIONAL),
                 MOOT_REF ("template", NULL, MOOT_OPTIONAL, TEMPLATE),
                 MOOT_REF ("rival", NULL, MOOT_OPTIONAL, ARGUMENT),
                 MOOT_ENUM ("contest", NULL, MOOT_OPTIONAL, moot_contest_kind_names),
                 MOOT_ENUM ("kind", NULL, MOOT_OPTIONAL, moot_argument_kind_names),
                 MOOT_REF ("answers", NULL, MOOT_OPTIONAL, ARGUMENT),
                 MOOT_INT ("steps", NULL, MOOT_OPTIONAL, 1, 9),
                 MOOT_REF ("project", NULL, MOOT_OPTIONAL, ARGUMENT),
                 MOOT_PARAM (FLAG, "secret", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (TEXT, "trigger", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (TEXT, "result", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (TEXT, "reasons", NULL, MOOT_OPTIONAL)) },
  { "rate", N_ ("Rate an open argument again"), 0, rate,
    MOOT_PARAMS (MOOT_REF ("argument", NULL, MOOT_OPTIONAL, ARGUMENT), METHOD_PARAMS) },
  { NULL },
};
/* clang-format on */
