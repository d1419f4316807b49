/* Choosing an argument: a siege if there is one to press, or else the template that is likely to
 * shift the most strength where a battle is near. */
#include <glib/gi18n.h>

#include "autoplay/staff.h"
#include "campaign/effect-words.h"
#include "campaign/queries.h"

/* What holding up an enemy's march, and hiding one's own, are worth in 100 of the force's strength.
 */
#define HALT_PERCENT 14
#define HIDE_PERCENT 12
/* An argument about a force far from the speaker's own is worth this much, in 100. */
#define DISTANT_PERCENT 70
/* The same words are worth less for this many turns, as any GM would tire of them. */
#define STALE_TURNS 3

/* How likely @host is, in 100, to fight while a change that @effect makes still counts. One that
 * lasts may count for several battles. */
static int
timeliness (const MootSurvey *survey, const MootHost *host, const MootCommand *effect)
{
  const char *lasts = moot_command_get (effect, "duration");
  const int next_battle = MAX (100 - 20 * MIN (host->contact, 5), 40);
  MootDuration duration = MOOT_DURATION_UNTIL_CANCELLED;
  int turns = 0;

  if (host->contact > 2 * survey->marches_left)
    return 1;
  if (lasts != NULL)
    moot_duration_parse (lasts, &duration, &turns, NULL);
  if (duration == MOOT_DURATION_TURNS)
    return host->contact == 0 ? 100 : host->contact < turns ? 50 : 0;
  if (duration == MOOT_DURATION_NEXT_BATTLE)
    return next_battle;
  return next_battle + 10 * MIN (survey->marches_left, 3);
}

/* By how much the side outweighs all others in @area. */
static int
standing (const MootSurvey *survey, const MootCampaign *campaign, const char *area)
{
  int lead = 0;

  MOOT_FOR_EACH (MootSide, side, campaign)
    lead += (g_str_equal (side->row.id, survey->side) ? 1 : -1)
            * moot_army_strength (campaign, side->row.id, area);
  return lead;
}

/* The worth of what strength does not measure, once @host has become @after. */
static int
manoeuvre_worth (const MootSurvey *survey, const MootHost *host, const MootForce *after)
{
  const MootForce *force = host->force;
  const int strength = host->friendly ? host->strength : -host->strength;
  int percent = 0;

  if (force->destination == NULL || host->contact == 0 || survey->marches_left == 0)
    return 0;
  if (after->destination == NULL)
    percent -= HALT_PERCENT;
  /* A hidden force neither takes nor holds a town. */
  if (after->hidden && !force->hidden && moot_area_town (survey->campaign, force->area) == NULL)
    percent += HIDE_PERCENT;
  return strength * percent;
}

/* In hundredths of strength, if @ready comes true of @host; 0 if it cannot. */
static int
template_worth (const MootSurvey *survey, const MootTemplate *ready, const MootHost *host)
{
  const char *id = host->force->row.id;
  g_autoptr (GPtrArray) effects = moot_effect_commands_parse (ready->effects, id, NULL);
  g_autoptr (MootCampaign) draft = moot_campaign_copy (survey->campaign);
  int before = standing (survey, draft, host->force->area);
  int worth = 0;

  for (guint i = 0; effects != NULL && i < effects->len; i++)
    {
      if (!moot_survey_suppose (survey, draft, effects->pdata[i]))
        return 0;

      /* The computer makes its own marches, and wants no template to move a force. */
      if (!g_str_equal (moot_find (MootForce, draft, id)->area, host->force->area))
        return 0;

      const int after = standing (survey, draft, host->force->area);

      worth += (after - before) * timeliness (survey, host, effects->pdata[i]);
      before = after;
    }
  return worth + manoeuvre_worth (survey, host, moot_find (MootForce, draft, id));
}

/* How many faces of the die make @ready succeed. */
static int
winning_faces (const MootCampaign *campaign, const MootTemplate *ready)
{
  const MootRung *named = moot_find (MootRung, campaign, ready->rung);
  const MootRung *rung = named != NULL ? named : moot_usual_rung (campaign);

  return rung != NULL ? 7 - rung->target : 0;
}

/* How often the table has lately heard @ready: about @host, or this turn about any force. */
static int
recent_uses (const MootSurvey *survey, const MootTemplate *ready, const MootHost *host)
{
  const MootCampaign *campaign = survey->campaign;
  const int turn = moot_campaign_info (campaign)->turn;
  int uses = 0;

  MOOT_FOR_EACH_HOST (other, survey)
    {
      g_autofree char *text = moot_template_text (campaign, ready, other->force->row.id);

      MOOT_FOR_EACH (MootArgument, argument, campaign)
        if (argument->turn > turn - (other == host ? STALE_TURNS : 1)
            && g_strcmp0 (argument->text, text) == 0)
          uses++;
    }
  return uses;
}

static gboolean
concerns (const MootSurvey *survey, const MootPlayer *player, const MootHost *host)
{
  MOOT_FOR_EACH_HOST (own, survey)
    if (g_strcmp0 (own->force->player, player->row.id) == 0
        && (own == host
            || (!host->friendly && moot_survey_distance (survey, own, host->force->area) <= 1)))
      return TRUE;
  return FALSE;
}

/* Before any staleness. */
static gint64
appeal (const MootSurvey *survey, const MootPlayer *player, const MootTemplate *ready,
        const MootHost *host)
{
  if (host->friendly == ready->hostile)
    return 0;
  return (gint64) template_worth (survey, ready, host) * winning_faces (survey->campaign, ready)
         * (concerns (survey, player, host) ? 100 : DISTANT_PERCENT);
}

/* Returns: (transfer full) (nullable) */
static MootCommand *
argue_from_template (const MootSurvey *survey, const MootPlayer *player)
{
  const char *best_template = NULL;
  const char *best_force = NULL;
  gint64 best = 0;

  MOOT_FOR_EACH (MootTemplate, ready, survey->campaign)
    MOOT_FOR_EACH_HOST (host, survey)
      {
        gint64 worth = appeal (survey, player, ready, host);

        if (worth > best)
          worth /= 1 + recent_uses (survey, ready, host);
        if (worth <= best)
          continue;
        best = worth;
        best_template = ready->row.id;
        best_force = host->force->row.id;
      }
  if (best_template == NULL)
    return NULL;
  return moot_command_new ("argue", "player", player->row.id, "template", best_template, "force",
                           best_force, NULL);
}

/* Its own player does, and anyone on the side for a force that has none. */
static gboolean
speaks_for (const MootSurvey *survey, const MootPlayer *player, const MootForce *force)
{
  const MootPlayer *own = moot_find (MootPlayer, survey->campaign, force->player);

  return own == NULL || own->gone || g_str_equal (own->row.id, player->row.id);
}

/* Returns: (transfer full) (nullable) */
static MootCommand *
argue_siege (const MootSurvey *survey, const MootPlayer *player)
{
  MOOT_FOR_EACH_HOST (host, survey)
    MOOT_FOR_EACH (MootTown, town, survey->campaign)
      if (host->commanded && !host->force->hidden && host->contact > 0
          && speaks_for (survey, player, host->force) && g_str_equal (town->area, host->force->area)
          && town->fortification > 0 && g_strcmp0 (town->owner, survey->side) != 0)
        {
          g_autoptr (MootCommand) effect =
              moot_command_new ("besiege", "town", town->row.id, "side", survey->side, NULL);
          g_autofree char *effects = moot_command_print (effect);
          g_autofree char *text = g_strdup_printf (_ ("We storm the walls of %s"), town->name);

          return moot_command_new ("argue", "player", player->row.id, "text", text, "effects",
                                   effects, NULL);
        }
  return NULL;
}

/* For a scenario with no template that helps. Returns: (transfer full) */
static MootCommand *
argue_plainly (const MootSurvey *survey, const MootPlayer *player)
{
  const MootForce *force = moot_player_force (survey->campaign, player->row.id);

  if (force == NULL || !g_str_equal (force->side, survey->side))
    return moot_command_new ("argue", "player", player->row.id, "text",
                             _ ("We watch, and wait for better days"), NULL);

  g_autofree char *text =
      g_strdup_printf (_ ("%s: the men are rested and fed, and in good heart"), force->name);

  return moot_command_new ("argue", "player", player->row.id, "text", text, "force", force->row.id,
                           "break-point", "+1", "duration", "2", NULL);
}

MootCommand *
moot_staff_argue (const MootSurvey *survey, const MootPlayer *player)
{
  MootCommand *command = argue_siege (survey, player);

  if (command == NULL)
    command = argue_from_template (survey, player);
  return command != NULL ? command : argue_plainly (survey, player);
}
