/* Help at a real table: Ritter's combat table, and the chances of arguments. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/odds.h"
#include "cli/cli.h"
#include "content/rule-tables.h"
#include "rules/registry.h"

typedef struct
{
  const MootRules *rules;
  GStrv rows;
  gboolean json;
} Referee;

static gboolean
answer_fight (const Referee *referee, const MootCommand *question, GError **error)
{
  MootLookupAnswer answer = { 0 };

  if (question == NULL
      || !referee->rules->set->lookup->answer (referee->rules, question, &answer, error))
    return FALSE;
  if (!referee->json)
    {
      moot_cli_say (_ ("%s. Row %d: %s"), answer.label, answer.row, referee->rows[answer.row - 1]);
      return TRUE;
    }

  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "row", answer.row);
  json_object_set_string_member (object, "result", answer.result);
  moot_cli_say_object (object);
  return TRUE;
}

static gboolean
answer_line (const char *line, gpointer referee, GError **error)
{
  g_autofree char *text = g_strconcat ("attack ", line, NULL);
  g_autoptr (MootCommand) question = moot_command_parse (text, error);

  return answer_fight (referee, question, error);
}

gboolean
moot_cli_attack (const MootCliRequest *request, GError **error)
{
  g_autoptr (MootRules) rules = moot_rule_tables_load (MOOT_CAMPAIGN_RULES, error);

  if (rules == NULL)
    return FALSE;

  g_auto (GStrv) rows = rules->set->lookup->rows (rules);
  Referee referee = { rules, rows, request->json };

  if (request->words[0] == NULL)
    return moot_cli_read_lines (answer_line, &referee, error);

  g_autofree char *line = moot_cli_join_words ((const char *const *) request->words);

  return answer_line (line, &referee, error);
}

static gboolean
ladder_chances (const char *const *ratings, GArray *chances, GError **error)
{
  g_autoptr (MootCampaign) usual = moot_campaign_new ();

  for (int i = 0; ratings[i] != NULL; i++)
    {
      const MootRung *rung =
          (const MootRung *) moot_campaign_require (usual, MOOT_TABLE_RUNG, ratings[i], error);

      if (rung == NULL)
        return FALSE;

      const double chance = moot_argument_chance (&(MootArgument){ .target = rung->target });

      g_array_append_val (chances, chance);
    }
  return TRUE;
}

/* Pros and cons, or a vote: @words are numbers, and there is one party. */
static gboolean
counted_chance (MootMethod method, const char *const *words, GArray *chances, GError **error)
{
  g_autofree char *votes = g_strjoinv (",", (GStrv) words);
  g_auto (GStrv) numbers = g_strsplit (votes, ",", -1);
  MootArgument argument = { .method = method, .votes = votes };
  int vote = 0;

  if (method == MOOT_METHOD_PROS_CONS && g_strv_length (numbers) != 2)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: warmoot-cli %s %s"),
                   "chance pros-cons", "PROS CONS");
      return FALSE;
    }
  if (method == MOOT_METHOD_PROS_CONS
      && !(moot_parse_int (numbers[0], 0, 99, _ ("Pros"), &argument.pros, error)
           && moot_parse_int (numbers[1], 0, 99, _ ("Cons"), &argument.cons, error)))
    return FALSE;
  for (int i = 0; method == MOOT_METHOD_VOTE && numbers[i] != NULL; i++)
    if (!moot_parse_int (numbers[i], 0, 100, C_ ("one player’s", "A vote"), &vote, error))
      return FALSE;

  const double chance = moot_argument_chance (&argument);

  g_array_append_val (chances, chance);
  return TRUE;
}

static gboolean
work_out_chances (const char *const *words, GArray *chances, GError **error)
{
  static const char *const ways[] = { "ladder", "pros-cons", "vote", "dice-off", "conflict", NULL };
  const int method = moot_names_find (moot_method_names, words[0]);
  const int contest = moot_names_find (moot_contest_kind_names, words[0]);

  if (moot_names_parse (ways, words[0], _ ("method"), error) < 0)
    return FALSE;
  if (method > MOOT_METHOD_LADDER)
    return counted_chance (method, words + 1, chances, error);
  if (!ladder_chances (words + 1, chances, error))
    return FALSE;
  if (contest < 0)
    return TRUE;
  if (chances->len < 2)
    return moot_bad_input (error, _ ("A contest needs at least two arguments"));

  g_autoptr (GArray) alone = g_array_copy (chances);

  return moot_contest_chances (contest, (const double *) alone->data, alone->len,
                               (double *) chances->data, error);
}

gboolean
moot_cli_chance (const MootCliRequest *request, GError **error)
{
  g_autoptr (GArray) chances = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *list = json_array_new ();

  json_object_set_array_member (object, "chances", list);
  if (!work_out_chances ((const char *const *) request->words, chances, error))
    return FALSE;
  for (guint i = 0; i < chances->len; i++)
    {
      const double chance = g_array_index (chances, double, i);

      json_array_add_double_element (list, chance);
      if (!request->json)
        moot_cli_say ("%5.1f%%  %s", 100 * chance, request->words[chances->len > 1 ? i + 1 : 0]);
    }
  if (request->json)
    moot_cli_say_object (g_steal_pointer (&object));
  return TRUE;
}
