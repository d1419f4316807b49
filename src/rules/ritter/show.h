/* What Ritter tells a front end: the scene, the buttons, and what an order would do. */
#pragma once

#include "rules/ritter/state.h"

void moot_ritter_scene (const MootBattle *battle, MootRole viewer, MootScene *scene);
void moot_ritter_actions (const MootBattle *battle, const MootPieceSet *selection,
                          MootActions *actions);
void moot_ritter_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview);
