/* Which orders are legal, and the attacks that are open to the active side. */
#pragma once

#include "rules/ancient-warrior/march.h"

gboolean moot_ancient_check (const MootBattle *battle, const MootOrder *order, GError **error);

/* Whether @id may be activated now, and if not, why. */
gboolean moot_ancient_check_ready (const MootAncient *game, int id, GError **error);

/* The ready units that have no choice but to charge, or the others if @compelled is FALSE. */
MootPieceSet moot_ancient_ready_and (const MootAncient *game, gboolean compelled);

/* The charge on @target that @id would lead, with those of its group @among that reach an enemy
 * too and any in echelon behind them; failing that, by itself. */
gboolean moot_ancient_find_charge (const MootAncient *game, int id, int target,
                                   const MootPieceSet *among, MootOrder *order, GError **error);
