/* What the canvas draws and offers. */
#pragma once

#include "rules/ancient-warrior/state.h"

void moot_ancient_scene (const MootBattle *battle, MootRole viewer, MootScene *scene);
void moot_ancient_actions (const MootBattle *battle, const MootPieceSet *selection,
                           MootActions *actions);
void moot_ancient_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview);
void moot_ancient_reference (const MootRules *rules, MootReference *reference);
