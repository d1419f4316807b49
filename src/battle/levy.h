/* Turning the campaign's stands and three numbers into another game's pieces. */
#pragma once

#include "battle/battle.h"

/* Adds a MootPieceType for each of @types' <type id= name= symbol= from=/> children, in order. A
 * name is translated if the rule set has marked it. Refuses a repeated id, and a campaign type that
 * two of them claim. */
gboolean moot_rules_read_types (MootRules *rules, const MootNode *types, GError **error);

/* A number from a node that its schema has passed. A distance may have decimals, and is given in
 * 1/1024ths of the unit. */
int moot_node_int (const MootNode *node, const char *name, int fallback);
int moot_node_distance (const MootNode *node, const char *name, int fallback);
gboolean moot_node_flag (const MootNode *node, const char *name);

/* Adds @copies pieces for each stand of both armies, the attacker's first, with no place yet. Each
 * army gets exactly one general: the first that is marked, or else its first stand. Refuses a
 * campaign type that the game does not map. */
gboolean moot_battle_levy (MootBattle *battle, const MootBriefing *briefing, int copies,
                           GError **error);

/* How many points @army has above the usual in @rating; negative if below, and 20 at most. */
int moot_army_points (const MootArmy *army, MootRating rating);

/* The side that moves first: the attacker, unless it alone was ambushed. */
MootRole moot_briefing_first (const MootBriefing *briefing);
