/* Many battles between two armies that are given on the command line. */
#include <glib/gi18n.h>

#include "ai/simulation.h"
#include "base/error.h"
#include "base/text.h"
#include "cli/cli.h"
#include "content/army/notation.h"
#include "content/rule-tables.h"
#include "rules/registry.h"

#define USUAL_GAMES 200
#define MOST_GAMES 1000000
#define MOST_THREADS 1024

static gboolean
read_ratings (const char *text, MootArmy *army, GError **error)
{
  g_auto (GStrv) numbers = g_strsplit (text, "/", -1);

  if (g_strv_length (numbers) != MOOT_N_RATINGS)
    return moot_bad_input (
        error, _ ("Ratings are Movement/Killing attacks/Break point, such as 3/2/3, not “%s”"),
        text);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    if (!moot_parse_int (numbers[rating], 1, 999, moot_rating_label (rating),
                         &army->ratings[rating], error))
      return FALSE;
  return TRUE;
}

static gboolean
read_team (const MootCliTeam *given, MootArmy *army, MootAi *ai, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  const int player = given->player != NULL ? moot_names_parse (moot_ai_names, given->player,
                                                               _ ("computer player"), error)
                                           : MOOT_AI_GREEDY;

  if (player < 0 || !moot_army_parse (given->army, army, warnings, error)
      || (given->ratings != NULL && !read_ratings (given->ratings, army, error)))
    return FALSE;
  for (guint i = 0; i < warnings->len; i++)
    moot_cli_complain (_ ("Warning: %s"), (const char *) warnings->pdata[i]);
  *ai = player;
  return TRUE;
}

/* Returns: (transfer full): how many games took no turns, one turn, and so on up to the longest */
static JsonArray *
list_by_turns (const MootSimulationTotals *totals, int games)
{
  JsonArray *array = json_array_new ();

  for (int turns = 0, listed = 0; listed < games; listed += totals->by_turns[turns++])
    json_array_add_int_element (array, totals->by_turns[turns]);
  return array;
}

static void
tell_totals (const MootSimulationTotals *totals, int games, gboolean json)
{
  const double turns = (double) totals->turns / games;
  const double red_losses = (double) totals->losses[MOOT_RED] / games;
  const double blue_losses = (double) totals->losses[MOOT_BLUE] / games;

  if (!json)
    {
      moot_cli_say (_ ("Games %d: red won %d, blue won %d, drawn %d; at the turn limit %d\n"
                       "On average: turns %.1f, red stands lost %.1f, blue stands lost %.1f"),
                    games, totals->wins[MOOT_RED], totals->wins[MOOT_BLUE], totals->draws,
                    totals->reached_limit, turns, red_losses, blue_losses);
      return;
    }

  JsonObject *object = json_object_new ();
  g_autofree char *signature = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", totals->signature);

  json_object_set_int_member (object, "games", games);
  json_object_set_int_member (object, "red_wins", totals->wins[MOOT_RED]);
  json_object_set_int_member (object, "blue_wins", totals->wins[MOOT_BLUE]);
  json_object_set_int_member (object, "draws", totals->draws);
  json_object_set_int_member (object, "reached_limit", totals->reached_limit);
  json_object_set_double_member (object, "mean_turns", turns);
  json_object_set_double_member (object, "mean_red_losses", red_losses);
  json_object_set_double_member (object, "mean_blue_losses", blue_losses);
  json_object_set_array_member (object, "games_by_turns", list_by_turns (totals, games));
  json_object_set_string_member (object, "signature", signature);
  moot_cli_say_object (object);
}

gboolean
moot_cli_simulate (const MootCliRequest *request, GError **error)
{
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();
  MootSimulation simulation = { .briefing = briefing, .games = USUAL_GAMES };
  MootSimulationTotals totals = { 0 };
  int seed = 1;

  if (!moot_cli_read_number (request->games, "--games", 1, MOST_GAMES, &simulation.games, error)
      || !moot_cli_read_number (request->threads, "--threads", 1, MOST_THREADS, &simulation.threads,
                                error)
      || !moot_cli_read_number (request->seed, "--seed", 0, G_MAXINT, &seed, error))
    return FALSE;
  for (MootTeam team = 0; team < MOOT_N_TEAMS; team++)
    if (!read_team (team == MOOT_RED ? &request->red : &request->blue, &briefing->armies[team],
                    &simulation.players[team], error))
      return FALSE;

  g_autoptr (MootRules) rules =
      moot_rule_tables_load (request->rules != NULL ? request->rules : MOOT_CAMPAIGN_RULES, error);

  simulation.rules = rules;
  simulation.seed = seed;
  if (rules == NULL || !moot_simulate (&simulation, &totals, error))
    return FALSE;
  tell_totals (&totals, simulation.games, request->json);
  return TRUE;
}
