/* The parts of Ritter's MootGeneralship. */
#pragma once

#include "rules/ritter/state.h"

void moot_ritter_options (const MootBattle *battle, GArray *options);
int moot_ritter_judge (const MootBattle *battle, MootRole role);
MootOrder moot_ritter_instinct (const MootBattle *battle, guint64 seed);
char *moot_ritter_purpose (const MootBattle *battle, const MootOrder *order,
                           const MootBattle *planned);

/* Whether one of @among stands shoulder to shoulder with @stand, on its left or right @side. */
gboolean moot_ritter_has_neighbour (const MootRitter *game, const MootPieceSet *among, int stand,
                                    MootEdge side);
