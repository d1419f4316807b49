/* Armies and whole battles for tests of any rule set. */
#pragma once

#include "ai/player.h"

/* Returns: (transfer full): the tables that a new campaign would start with */
MootRules *test_rules_load (const char *rule_set);

/* Adds @count stands of @type. */
void test_army_add (MootArmy *army, int count, const char *type);

/* Returns: (transfer full): two armies of @least to @most stands of a few types each, on any land,
 * now and then dug in or ambushed */
MootBriefing *test_briefing_random (guint32 seed, int least, int most);

/* Returns: (transfer full): a deployed battle */
MootBattle *test_battle_new (const MootRules *rules, const MootBriefing *briefing);

/* Plays a legal @order with dice from a fixed seed. */
void test_battle_play (MootBattle *battle, const MootOrder *order, MootEvents *events);

/* Returns: (transfer full): the outcome once two computer players have finished @battle */
MootOutcome *test_battle_finish (MootBattle *battle, MootAi attacker, MootAi defender,
                                 guint64 seed);

/* Asserts that every piece on the field is inside it, and clear of others and of impassable ground.
 */
void test_assert_no_overlaps (const MootBoard *board);
