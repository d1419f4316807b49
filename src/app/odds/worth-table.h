/* What one more point of each number is worth: a row for each, the attacker's and the defender's
 * on either side of its name. */
#pragma once

#include <adwaita.h>

#include "ai/odds.h"
#include "render/battle/style.h"

#define MOOT_TYPE_WORTH_TABLE (moot_worth_table_get_type ())
G_DECLARE_FINAL_TYPE (MootWorthTable, moot_worth_table, MOOT, WORTH_TABLE, GtkGrid)

void moot_worth_table_show (MootWorthTable *self, const MootArmyLook armies[MOOT_N_ROLES],
                            const MootBriefing *briefing, const MootOddsFigures *figures);
