/* A battle whose odds are wanted: one that is waiting, or one that two forces might fight. */
#pragma once

#include "ai/odds.h"
#include "campaign/campaign.h"

/* It owns its strings, and outlives the campaign that it came from. */
typedef struct
{
  char *forces[MOOT_N_ROLES]; /* the ids of those that command */
  char *battle;               /* (nullable): the one that is waiting between them */
  char *area;
  char *rule_set;
  char *tables; /* (nullable): the campaign's own XML for that game */
  MootBriefing *briefing;
  gboolean secret; /* it counts a force, a number or a choice of ground that is a secret */
} MootMatchup;

/* @attacker against @defender as they are today, in @area and under @rule_set. If a battle between
 * the two is waiting there, it is that battle, with its allies and any ambush. NULL for @area or
 * @rule_set means that battle's, or else where the defender stands and the campaign's game.
 * Returns: (transfer full) (nullable) */
MootMatchup *moot_matchup_new (const MootCampaign *campaign, const char *attacker,
                               const char *defender, const char *area, const char *rule_set,
                               GError **error);
/* @clash must be pending. Returns: (transfer full) */
MootMatchup *moot_matchup_new_for_battle (const MootCampaign *campaign, const MootClash *clash);
void moot_matchup_free (MootMatchup *matchup);

/* Fills @forces with the ids of an attacker and a defender whose odds the GM is likely to want, one
 * of them @force (nullable): those of a battle that is waiting or on offer, or else the force
 * against its nearest enemy. It picks no hidden force. An id is NULL if there are too few forces.
 */
void moot_matchup_suggest (const MootCampaign *campaign, const char *force,
                           const char *forces[MOOT_N_ROLES]);

/* Returns: (transfer full): a text that two matchups share if the same battles would be fought */
char *moot_matchup_key (const MootMatchup *matchup);

/* Its odds, not yet running. Returns: (transfer full) (nullable): NULL if the tables are unsound */
MootOdds *moot_matchup_odds (const MootMatchup *matchup, const MootOddsPlan *plan, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootMatchup, moot_matchup_free)
