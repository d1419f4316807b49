/* Order Cards in the players' words. Every result is translated. */
#pragma once

#include "rules/order-cards/state.h"

const char *moot_oc_standing_label (MootOcStanding order);
const char *moot_oc_quality_label (int quality);
const char *moot_oc_fate_label (MootOcFate fate);
const char *moot_oc_role_label (MootRole role);
const char *moot_oc_sector_label (int sector);
/* @kind is a MootTerrainKind, or MOOT_OC_OPEN_GROUND. */
const char *moot_oc_ground_label (int kind);

/* Each of these returns: (transfer full) */

/* @pattern with {stand}, its {order} and {other} filled in. */
char *moot_oc_say (const MootOc *game, const char *pattern, int unit, int other);
/* "Wood 2" */
char *moot_oc_feature_name (const MootOc *game, int feature);
char *moot_oc_explain_order (const MootOcTables *tables, MootOcStanding order);
char *moot_oc_read_rating (const MootRules *rules, MootRating rating, int points);
char *moot_oc_describe (const MootBattle *battle, const MootEvent *event);

void moot_oc_reference (const MootRules *rules, MootReference *reference);
