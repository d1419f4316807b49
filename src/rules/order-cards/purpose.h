/* What an order is for, as Hint puts it. */
#pragma once

#include "battle/battle.h"

/* See MootGeneralship. Returns: (transfer full) (nullable) */
char *moot_oc_purpose (const MootBattle *battle, const MootOrder *order, const MootBattle *planned);
