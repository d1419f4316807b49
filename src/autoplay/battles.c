/* Whether to give a battle that is on offer: it is fought a few times by the real rules, with the
 * armies as the side sees them, and must be won often enough for what is at stake. */
#include "ai/odds-tally.h"
#include "autoplay/staff.h"
#include "campaign/clashes.h"
#include "campaign/queries.h"

#define TRIAL_BATTLES 10
/* Unrelated to any campaign's dice, which a side cannot see. */
#define TRIAL_SEED 0x736f6c6f

typedef enum
{
  ODDS_UNKNOWN,
  ODDS_SUIT,
  ODDS_TOO_POOR,
  ODDS_CANNOT_FIGHT,
} Odds;

/* The chance of winning, in 100, that it takes to attack. */
typedef enum
{
  NEEDS_NOTHING = 0,
  NEEDS_WHEN_BEHIND = 30,
  NEEDS_FOR_A_TOWN = 40,
  NEEDS_IN_THE_OPEN = 60,
  NEEDS_TO_SALLY = 70,
  NEEDS_TOO_MUCH = 101,
} Needs;

static Needs
needs_at (const MootSurvey *survey, const char *area)
{
  const MootTown *town = moot_area_town (survey->campaign, area);
  const gboolean prize = town != NULL && g_strcmp0 (town->owner, survey->side) != 0;

  /* In the last turn an army has no more use, and only an open town can still change hands. */
  if (survey->marches_left == 0)
    return prize && town->fortification == 0 ? NEEDS_NOTHING : NEEDS_TOO_MUCH;
  if (prize)
    return survey->ahead ? NEEDS_FOR_A_TOWN : NEEDS_WHEN_BEHIND;
  return town != NULL ? NEEDS_TO_SALLY : NEEDS_IN_THE_OPEN;
}

/* Returns: (transfer full): all that the judgement depends on */
static char *
describe_briefing (const MootRules *rules, const MootBriefing *briefing, Needs needs)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s %d %d", rules->set->id, briefing->land, needs);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootArmy *army = &briefing->armies[role];

      g_string_append_printf (text, "; %d %d %d", army->works, army->rough, army->ambushed);
      for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
        g_string_append_printf (text, " %d", army->ratings[rating]);
      for (guint i = 0; i < army->stands->len; i++)
        {
          const MootBriefedStand *stand = &g_array_index (army->stands, MootBriefedStand, i);

          g_string_append_printf (text, " %s %d", stand->type, stand->general);
        }
    }
  return g_string_free (text, FALSE);
}

/* Stops as soon as the rest of the trials could make no difference. */
static Odds
fight_trials (const MootRules *rules, const MootBriefing *briefing, Needs needs)
{
  int wins = 0;

  for (int game = 0; 100 * (wins + TRIAL_BATTLES - game) >= (int) needs * TRIAL_BATTLES; game++)
    {
      MootOddsResult result;

      if (!moot_odds_play (rules, briefing, MOOT_AI_GREEDY, TRIAL_SEED, game, NULL, &result, NULL))
        return ODDS_CANNOT_FIGHT;
      wins += result.winner == MOOT_ATTACKER ? 1 : 0;
      if (100 * wins >= (int) needs * TRIAL_BATTLES)
        return ODDS_SUIT;
    }
  return ODDS_TOO_POOR;
}

static Odds
judge (const MootSurvey *survey, const MootRules *rules, const MootCommand *battle, Needs needs,
       GHashTable *judged)
{
  g_autoptr (MootCampaign) draft = moot_campaign_copy (survey->campaign);

  if (!moot_survey_suppose (survey, draft, battle))
    return ODDS_CANNOT_FIGHT;

  const MootRow *clash =
      moot_campaign_at (draft, MOOT_TABLE_CLASH, moot_campaign_count (draft, MOOT_TABLE_CLASH) - 1);
  g_autoptr (MootBriefing) briefing = moot_clash_briefing (draft, (const MootClash *) clash);
  g_autofree char *key = describe_briefing (rules, briefing, needs);
  Odds odds = GPOINTER_TO_INT (g_hash_table_lookup (judged, key));

  if (odds == ODDS_UNKNOWN)
    {
      odds = fight_trials (rules, briefing, needs);
      g_hash_table_insert (judged, g_steal_pointer (&key), GINT_TO_POINTER (odds));
    }
  return odds;
}

/* The army fights under its commander's numbers, so the best numbers come first. */
static int
compare_quality (gconstpointer a, gconstpointer b, gpointer data)
{
  const MootCampaign *campaign = ((const MootSurvey *) data)->campaign;
  const MootForce *first = *(const MootForce *const *) a;
  const MootForce *second = *(const MootForce *const *) b;
  const int lead = moot_force_quality (campaign, first) - moot_force_quality (campaign, second);

  return lead != 0 ? -lead : first->row.position - second->row.position;
}

/* @force and all who can fight beside it, but none that a person of the side commands.
 * Returns: (transfer container): MootForce rows, the commander first */
static GPtrArray *
muster (const MootSurvey *survey, const MootForce *force)
{
  GPtrArray *army = moot_offer_allies (survey->campaign, force);

  g_ptr_array_add (army, (gpointer) force);
  for (guint i = army->len; i-- > 0;)
    {
      const MootHost *host = moot_survey_host (survey, ((const MootRow *) army->pdata[i])->id);

      if (host->strength == 0 || (host->friendly && !host->commanded))
        g_ptr_array_remove_index (army, i);
    }
  g_ptr_array_sort_with_data (army, compare_quality, (gpointer) survey);
  return army;
}

/* Returns: (transfer full): the ids of the first @most of @army */
static char *
list_ids (const GPtrArray *army, guint most)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < MIN (army->len, most); i++)
    g_string_append_printf (ids, i > 0 ? ",%s" : "%s", ((const MootRow *) army->pdata[i])->id);
  return g_string_free (ids, FALSE);
}

/* Returns: (transfer full) (nullable) */
static MootCommand *
consider (const MootSurvey *survey, const MootRules *rules, GHashTable *judged,
          const MootForce *own, const MootForce *enemy)
{
  g_autoptr (GPtrArray) attackers = muster (survey, own);
  g_autoptr (GPtrArray) defenders = muster (survey, enemy);
  const Needs needs = needs_at (survey, own->area);

  if (attackers->len == 0 || defenders->len == 0 || needs == NEEDS_TOO_MUCH)
    return NULL;
  /* Allies stand aside, the last first, while the armies are too large for the game. */
  for (guint most = MAX (attackers->len, defenders->len); most > 0; most--)
    {
      g_autofree char *attacker = list_ids (attackers, most);
      g_autofree char *defender = list_ids (defenders, most);
      g_autoptr (MootCommand) battle =
          moot_command_new ("battle", "attacker", attacker, "defender", defender, NULL);
      const Odds odds = judge (survey, rules, battle, needs, judged);

      if (odds != ODDS_CANNOT_FIGHT)
        return odds == ODDS_SUIT ? g_steal_pointer (&battle) : NULL;
    }
  return NULL;
}

MootCommand *
moot_staff_give_battle (const MootSurvey *survey, const MootRules *rules, GHashTable *judged)
{
  g_autoptr (GArray) offers = moot_battle_offers (survey->campaign);
  MootCommand *battle = NULL;

  for (guint i = 0; i < offers->len && battle == NULL; i++)
    {
      const MootOffer *offer = &g_array_index (offers, MootOffer, i);

      if (g_str_equal (offer->attacker->side, survey->side))
        battle = consider (survey, rules, judged, offer->attacker, offer->defender);
      else if (g_str_equal (offer->defender->side, survey->side))
        battle = consider (survey, rules, judged, offer->defender, offer->attacker);
    }
  return battle;
}
