/* The odds between two forces of a campaign, and what +1 to each number is worth. */
#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/queries.h"
#include "cli/cli.h"
#include "game/matchup.h"

#define MOST_GAMES 1000000
#define MOST_THREADS 1024
#define PROGRESS_INTERVAL (5 * G_TIME_SPAN_SECOND)

static const char *const stage_names[] = { "first", "worth", "refined", NULL };

static gboolean
read_plan (const MootCliRequest *request, MootOddsPlan *plan, MootOddsStage *last, GError **error)
{
  int seed = (int) plan->seed;

  if (!moot_cli_read_number (request->games, "--games", 1, MOST_GAMES, &plan->games, error)
      || !moot_cli_read_number (request->margin, "--margin", 1, 100, &plan->margin, error)
      || !moot_cli_read_number (request->threads, "--threads", 1, MOST_THREADS, &plan->threads,
                                error)
      || !moot_cli_read_number (request->seed, "--seed", 0, G_MAXINT, &seed, error))
    return FALSE;

  const int stage = request->until != NULL
                        ? moot_names_parse (stage_names, request->until, _ ("stage"), error)
                        : MOOT_ODDS_WORTH;

  plan->seed = seed;
  if (stage < 0)
    (*error)->domain = G_OPTION_ERROR;
  else
    *last = stage;
  return stage >= 0;
}

/* Returns: (transfer full) (nullable) */
static MootMatchup *
read_matchup (const MootCliRequest *request, const MootCampaign *campaign, GError **error)
{
  const char *forces[MOOT_N_ROLES] = { request->words[1], NULL };

  if (forces[MOOT_ATTACKER] != NULL)
    forces[MOOT_DEFENDER] = request->words[2];
  else
    MOOT_FOR_EACH (MootClash, clash, campaign)
      for (MootRole role = 0; clash->state == MOOT_CLASH_PENDING && role < MOOT_N_ROLES; role++)
        forces[role] = moot_clash_commander (campaign, clash->row.id, role)->force;
  if (forces[MOOT_DEFENDER] != NULL)
    return moot_matchup_new (campaign, forces[MOOT_ATTACKER], forces[MOOT_DEFENDER], request->area,
                             request->rules, error);
  if (forces[MOOT_ATTACKER] != NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("Name a defender as well as an attacker"));
  else
    moot_refuse (error, _ ("No battle is waiting. Name an attacker and a defender"));
  return NULL;
}

static gboolean
work_out (MootOdds *odds, MootOddsStage last, MootOddsFigures *figures, GError **error)
{
  moot_odds_run (odds, last);
  while (!moot_odds_wait (odds, PROGRESS_INTERVAL))
    if (isatty (STDERR_FILENO) && moot_odds_read (odds, figures, NULL) && figures->running)
      moot_cli_complain (_ ("Stage “%s”: about %.0f%% done"), stage_names[figures->stage],
                         100 * moot_odds_progress (figures));
  return moot_odds_read (odds, figures, error);
}

static void
tell_tally (const MootOddsTally *tally, MootAi ai, const char *const names[MOOT_N_ROLES])
{
  if (tally->games == 0)
    return;
  moot_cli_say (ngettext ("In %d battle between %s players:", "In %d battles between %s players:",
                          tally->games),
                tally->games, moot_ai_names[ai]);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_cli_say (_ ("  %s: wins %d%% ± %.0f, stands lost %.1f"), names[role],
                  moot_odds_tally_percent (tally, role),
                  ceil (moot_odds_tally_margin (tally, role)),
                  moot_odds_tally_losses (tally, role));
  moot_cli_say (_ ("  Drawn %d%% ± %.0f"), moot_odds_tally_percent (tally, MOOT_NOBODY),
                ceil (moot_odds_tally_margin (tally, MOOT_NOBODY)));
}

static void
tell_worth (const MootOddsFigures *figures, MootRole role, const char *name)
{
  moot_cli_say (_ ("What +1 is worth to %s, in points of its chance to win:"), name);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      const MootOddsWorth worth = moot_odds_worth (figures, role, rating);
      const gboolean doubted = figures->open[role][rating];

      moot_cli_say (_ ("  %s: %+ld ± %.0f (%s, pairs of battles %d)%s"), moot_rating_label (rating),
                    lround (moot_odds_pairs_gain (&worth.pairs)),
                    ceil (moot_odds_pairs_margin (&worth.pairs)), moot_ai_names[worth.player],
                    worth.pairs.games,
                    doubted ? _ (". In doubt: “--until refined” has captains try it") : "");
    }
}

static void
tell (const MootCampaign *campaign, const MootMatchup *matchup, const MootOddsFigures *figures)
{
  const char *names[MOOT_N_ROLES];

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    names[role] = moot_campaign_title (campaign, MOOT_TABLE_FORCE, matchup->forces[role]);
  moot_cli_say (_ ("%s attacking %s at %s (%s, %s)"), names[MOOT_ATTACKER], names[MOOT_DEFENDER],
                moot_campaign_title (campaign, MOOT_TABLE_AREA, matchup->area),
                moot_land_label (matchup->briefing->land), matchup->rule_set);
  if (matchup->secret)
    moot_cli_say ("%s", _ ("These odds count a secret. Keep them from the players."));
  tell_tally (&figures->greedy.tally, MOOT_AI_GREEDY, names);
  tell_tally (&figures->captain.tally, MOOT_AI_CAPTAIN, names);
  for (MootRole role = 0; figures->stage > MOOT_ODDS_WORTH && role < MOOT_N_ROLES; role++)
    tell_worth (figures, role, names[role]);
}

static void
set_rounded (JsonObject *object, const char *name, double value)
{
  json_object_set_double_member (object, name, round (value * 100) / 100);
}

static JsonObject *
chance_json (const MootOddsTally *tally, MootRole winner)
{
  JsonObject *object = json_object_new ();

  set_rounded (object, "chance", moot_odds_tally_chance (tally, winner));
  set_rounded (object, "margin", moot_odds_tally_margin (tally, winner));
  return object;
}

static JsonObject *
worth_json (const MootOddsPairs worth[MOOT_N_RATINGS])
{
  JsonObject *object = json_object_new ();

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    if (worth[rating].games > 0)
      {
        g_autofree char *name = g_strdelimit (g_strdup (moot_rating_names[rating]), "-", '_');
        JsonObject *entry = json_object_new ();

        set_rounded (entry, "gain", moot_odds_pairs_gain (&worth[rating]));
        set_rounded (entry, "margin", moot_odds_pairs_margin (&worth[rating]));
        json_object_set_int_member (entry, "pairs", worth[rating].games);
        json_object_set_object_member (object, name, entry);
      }
  return object;
}

/* Returns: (transfer full) (nullable) */
static JsonObject *
findings_json (const MootOddsFindings *findings)
{
  if (findings->tally.games == 0)
    return NULL;

  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "games", findings->tally.games);
  json_object_set_object_member (object, "draw", chance_json (&findings->tally, MOOT_NOBODY));
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      JsonObject *army = chance_json (&findings->tally, role);

      set_rounded (army, "losses", moot_odds_tally_losses (&findings->tally, role));
      json_object_set_object_member (army, "worth", worth_json (findings->worth[role]));
      json_object_set_object_member (object, moot_role_names[role], army);
    }
  return object;
}

static void
tell_json (const MootMatchup *matchup, const MootOddsFigures *figures)
{
  JsonObject *object = json_object_new ();

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    json_object_set_string_member (object, moot_role_names[role], matchup->forces[role]);
  json_object_set_string_member (object, "battle", matchup->battle);
  json_object_set_string_member (object, "area", matchup->area);
  json_object_set_string_member (object, "rules", matchup->rule_set);
  json_object_set_boolean_member (object, "secrets", matchup->secret);
  json_object_set_object_member (object, "greedy", findings_json (&figures->greedy));
  json_object_set_object_member (object, "captain", findings_json (&figures->captain));
  moot_cli_say_object (object);
}

gboolean
moot_cli_odds (const MootCliRequest *request, GError **error)
{
  MootOddsPlan plan = MOOT_ODDS_USUAL_PLAN;
  MootOddsStage last;
  MootOddsFigures figures;

  if (!read_plan (request, &plan, &last, error))
    return FALSE;

  g_autoptr (MootGame) game = moot_game_open (request->words[0], error);

  if (game == NULL)
    return FALSE;

  g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);
  g_autoptr (MootMatchup) matchup = read_matchup (request, moot_view_campaign (view), error);
  g_autoptr (MootOdds) odds = matchup != NULL ? moot_matchup_odds (matchup, &plan, error) : NULL;

  if (odds == NULL || !work_out (odds, last, &figures, error))
    return FALSE;
  if (request->json)
    tell_json (matchup, &figures);
  else
    tell (moot_view_campaign (view), matchup, &figures);
  return TRUE;
}
