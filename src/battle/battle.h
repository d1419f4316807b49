/* Playing a battle of any rule set. */
#pragma once

#include "battle/rule-set.h"

/* Returns: (transfer full) (nullable) */
MootRules *moot_rules_new (const MootRuleSet *set, const MootNode *root, GError **error);
void moot_rules_free (MootRules *rules);
/* The index of the type @id in @rules->types, or -1 and an error that offers the nearest. */
int moot_rules_find_type (const MootRules *rules, const char *id, GError **error);

/* Returns: (transfer full): a zeroed state, to be filled from saved fields */
MootBattle *moot_battle_new_empty (const MootRules *rules);
/* Returns: (transfer full) (nullable): a deployed battle */
MootBattle *moot_battle_new (const MootRules *rules, const MootBriefing *briefing,
                             MootChance *chance, MootEvents *events, GError **error);
/* Returns: (transfer full) */
MootBattle *moot_battle_copy (const MootBattle *battle);
void moot_battle_free (MootBattle *battle);
gboolean moot_battle_equal (const MootBattle *a, const MootBattle *b);

MootPrompt moot_battle_prompt (const MootBattle *battle);
gboolean moot_battle_check (const MootBattle *battle, const MootOrder *order, GError **error);

/* Checks @order and plays it. A refusal changes nothing. If @chance's typed dice run out it fails
 * too, and @battle must then be thrown away. The battle keeps @chance's count of draws. */
gboolean moot_battle_play (MootBattle *battle, const MootOrder *order, MootChance *chance,
                           MootEvents *events, GError **error);

/* Returns: (transfer full) (nullable): NULL if @order is illegal */
MootPreview *moot_battle_preview (const MootBattle *battle, const MootOrder *order, GError **error);
/* Returns: (transfer full) */
MootScene *moot_battle_scene (const MootBattle *battle, MootRole viewer);
/* Returns: (transfer full) */
MootActions *moot_battle_actions (const MootBattle *battle, const MootPieceSet *selection);
/* Returns: (transfer full): an array of MootCandidate; empty once the battle is over */
GArray *moot_battle_candidates (const MootBattle *battle);
/* Returns: (transfer full) (nullable): NULL until the battle is over */
MootOutcome *moot_battle_outcome (const MootBattle *battle);

/* Returns: (transfer full): "Light cavalry 3", numbered within its army and type */
char *moot_battle_piece_name (const MootBattle *battle, int piece);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootRules, moot_rules_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootBattle, moot_battle_free)
