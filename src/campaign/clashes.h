/* A battle's life in the campaign, for the layer that plays it: briefing out, outcome back. */
#pragma once

#include "campaign/verbs.h"

#define MOOT_CLASH_IS(state) (1U << (MOOT_CLASH_##state))

/* The command's battle=, or else the latest whose state is among the MOOT_CLASH_IS() @states.
 * Returns: (transfer none) (nullable) */
const MootClash *moot_clash_pick (MootAct *act, const MootCommand *command, guint states,
                                  GError **error);

/* Keeps each pending battle's forces, numbers and stands up to date, and calls off any that has
 * lost an army. Run it after every command. */
void moot_clashes_refresh (MootAct *act);

/* Fixes a pending battle's armies, and notes which "next battle" changes it uses up. */
void moot_clash_begin (MootAct *act, const char *battle, MootSettled settled);

/* Returns: (transfer full): what the rule set is told, once the battle has begun */
MootBriefing *moot_clash_briefing (const MootCampaign *campaign, const MootClash *clash);

/* What the rule set would be told if the forces @attacker and @defender, which must exist and
 * differ, met in battle today in @area, or where the defender stands if that is NULL.
 * Returns: (transfer full) */
MootBriefing *moot_clash_suppose (const MootCampaign *campaign, const char *attacker,
                                  const char *defender, const char *area);

/* The seed of a battle's own dice. */
guint64 moot_clash_seed (const MootCampaign *campaign, const MootClash *clash);

/* Records @outcome, for the GM to edit and accept. */
void moot_clash_settle (MootAct *act, const char *battle, const MootOutcome *outcome);

/* Announces an event that names the battle and, if it has one, its winner. */
void moot_clash_announce (MootAct *act, const char *kind, const char *battle);
