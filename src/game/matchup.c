#include "game/matchup.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "campaign/clashes.h"
#include "campaign/queries.h"
#include "content/rule-tables.h"

static gboolean
is_live_secret (const MootTerm *term)
{
  return term->secret && !term->ended;
}

static gboolean
has_secret (const MootCampaign *campaign, const MootForce *force)
{
  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (is_live_secret (&change->term) && g_str_equal (change->force, force->row.id))
      return TRUE;
  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (is_live_secret (&status->term) && status->ground != MOOT_GROUND_NONE
        && (status->force == NULL || g_str_equal (status->force, force->row.id))
        && (status->side == NULL || g_str_equal (status->side, force->side)))
      return TRUE;
  return force->hidden;
}

/* @clash is nullable. */
static MootMatchup *
matchup_new (const MootCampaign *campaign, const char *const forces[MOOT_N_ROLES],
             const MootClash *clash, const char *area, const char *rule_set)
{
  const MootRuleTable *own = moot_find (MootRuleTable, campaign, rule_set);
  MootMatchup *matchup = g_new0 (MootMatchup, 1);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      matchup->forces[role] = g_strdup (forces[role]);
      matchup->secret |= has_secret (campaign, moot_find (MootForce, campaign, forces[role]));
    }
  matchup->battle = clash != NULL ? g_strdup (clash->row.id) : NULL;
  matchup->area = g_strdup (area);
  matchup->rule_set = g_strdup (rule_set);
  matchup->tables = own != NULL ? g_strdup (own->xml) : NULL;
  matchup->briefing = clash != NULL ? moot_clash_briefing (campaign, clash)
                                    : moot_clash_suppose (campaign, forces[MOOT_ATTACKER],
                                                          forces[MOOT_DEFENDER], area);
  return matchup;
}

static const char *
commander_of (const MootCampaign *campaign, const MootClash *clash, MootRole role)
{
  return moot_clash_commander (campaign, clash->row.id, role)->force;
}

static const MootClash *
find_waiting (const MootCampaign *campaign, const char *const forces[MOOT_N_ROLES],
              const char *area)
{
  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->state == MOOT_CLASH_PENDING && (area == NULL || g_str_equal (area, clash->area))
        && g_str_equal (commander_of (campaign, clash, MOOT_ATTACKER), forces[MOOT_ATTACKER])
        && g_str_equal (commander_of (campaign, clash, MOOT_DEFENDER), forces[MOOT_DEFENDER]))
      return clash;
  return NULL;
}

static gboolean
check_forces (const MootCampaign *campaign, const char *const forces[MOOT_N_ROLES], GError **error)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootForce *force = (const MootForce *) moot_campaign_require (
          campaign, MOOT_TABLE_FORCE, forces[role], error);
      g_autoptr (GPtrArray) stands = moot_force_stands (campaign, forces[role]);

      if (force == NULL)
        return FALSE;
      if (stands->len == 0)
        return moot_refuse (error, _ ("“%s” has no stands to fight with"), force->name);
      if (g_str_equal (forces[MOOT_ATTACKER], forces[MOOT_DEFENDER]))
        return moot_refuse (error, _ ("“%s” cannot fight itself"), force->name);
    }
  return TRUE;
}

MootMatchup *
moot_matchup_new (const MootCampaign *campaign, const char *attacker, const char *defender,
                  const char *area, const char *rule_set, GError **error)
{
  const char *const forces[MOOT_N_ROLES] = { attacker, defender };

  if (!check_forces (campaign, forces, error)
      || (area != NULL && moot_campaign_require (campaign, MOOT_TABLE_AREA, area, error) == NULL))
    return NULL;

  const MootClash *clash = find_waiting (campaign, forces, area);

  if (area == NULL)
    area = clash != NULL ? clash->area : moot_find (MootForce, campaign, defender)->area;
  if (rule_set == NULL)
    rule_set = clash != NULL ? clash->rules : moot_campaign_info (campaign)->rules;
  return matchup_new (campaign, forces, clash, area, rule_set);
}

MootMatchup *
moot_matchup_new_for_battle (const MootCampaign *campaign, const MootClash *clash)
{
  const char *const forces[MOOT_N_ROLES] = { commander_of (campaign, clash, MOOT_ATTACKER),
                                             commander_of (campaign, clash, MOOT_DEFENDER) };

  return matchup_new (campaign, forces, clash, clash->area, clash->rules);
}

void
moot_matchup_free (MootMatchup *matchup)
{
  if (matchup == NULL)
    return;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    g_free (matchup->forces[role]);
  g_free (matchup->battle);
  g_free (matchup->area);
  g_free (matchup->rule_set);
  g_free (matchup->tables);
  moot_briefing_free (matchup->briefing);
  g_free (matchup);
}

static gboolean
may_suggest (const MootForce *candidate, const char *force)
{
  return !candidate->gone && (!candidate->hidden || g_strcmp0 (candidate->row.id, force) == 0);
}

static gboolean
suggest_pair (const char *attacker, const char *defender, const char *force,
              const char *forces[MOOT_N_ROLES])
{
  if (force != NULL && !g_str_equal (force, attacker) && !g_str_equal (force, defender))
    return FALSE;
  forces[MOOT_ATTACKER] = attacker;
  forces[MOOT_DEFENDER] = defender;
  return TRUE;
}

/* A friend will do if there is no enemy. Returns: (transfer none) (nullable): its id */
static const char *
nearest_enemy (const MootCampaign *campaign, const MootForce *force)
{
  const char *nearest = NULL;
  guint least = G_MAXUINT;

  MOOT_FOR_EACH (MootForce, other, campaign)
    if (other != force && may_suggest (other, NULL))
      {
        g_autoptr (GPtrArray) path = moot_area_path (campaign, force->area, other->area);
        const guint far = moot_campaign_count (campaign, MOOT_TABLE_AREA);
        const guint distance = (path != NULL ? path->len : far)
                               + (g_str_equal (force->side, other->side) ? far + 1 : 0);

        if (distance < least)
          {
            nearest = other->row.id;
            least = distance;
          }
      }
  return nearest;
}

void
moot_matchup_suggest (const MootCampaign *campaign, const char *force,
                      const char *forces[MOOT_N_ROLES])
{
  g_autoptr (GArray) offers = moot_battle_offers (campaign);
  const MootForce *attacker = moot_find (MootForce, campaign, force);

  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->state == MOOT_CLASH_PENDING
        && suggest_pair (commander_of (campaign, clash, MOOT_ATTACKER),
                         commander_of (campaign, clash, MOOT_DEFENDER), force, forces))
      return;
  for (guint i = 0; i < offers->len; i++)
    {
      const MootOffer *offer = &g_array_index (offers, MootOffer, i);

      if (may_suggest (offer->attacker, force) && may_suggest (offer->defender, force)
          && suggest_pair (offer->attacker->row.id, offer->defender->row.id, force, forces))
        return;
    }
  MOOT_FOR_EACH (MootForce, first, campaign)
    if (attacker == NULL && may_suggest (first, NULL))
      attacker = first;
  forces[MOOT_ATTACKER] = attacker != NULL ? attacker->row.id : NULL;
  forces[MOOT_DEFENDER] = attacker != NULL ? nearest_enemy (campaign, attacker) : NULL;
}

char *
moot_matchup_key (const MootMatchup *matchup)
{
  GString *key = g_string_new (matchup->rule_set);

  g_string_append_printf (key, " %d", matchup->briefing->land);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootArmy *army = &matchup->briefing->armies[role];

      g_string_append_printf (key, "\n%d %d %d", army->works, army->rough, army->ambushed);
      for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
        g_string_append_printf (key, " %d", army->ratings[rating]);
      for (guint i = 0; i < army->stands->len; i++)
        {
          const MootBriefedStand *stand = &g_array_index (army->stands, MootBriefedStand, i);

          g_string_append_printf (key, " %s %d", stand->type, stand->general);
        }
    }
  g_string_append_printf (key, "\n%s", matchup->tables != NULL ? matchup->tables : "");
  return g_string_free (key, FALSE);
}

/* The odds have tables of their own, since their threads may outlive the game. */
MootOdds *
moot_matchup_odds (const MootMatchup *matchup, const MootOddsPlan *plan, GError **error)
{
  MootRules *rules = matchup->tables != NULL ? moot_rule_tables_parse (
                         matchup->rule_set, matchup->tables, _ ("The campaign’s tables"), error)
                                             : moot_rule_tables_load (matchup->rule_set, error);

  return rules != NULL ? moot_odds_new (rules, matchup->briefing, plan) : NULL;
}
