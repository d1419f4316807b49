/* What the players see: the scene, and what an order would do. Nothing is hidden. */
#pragma once

#include "rules/order-cards/state.h"

void moot_oc_scene (const MootBattle *battle, MootRole viewer, MootScene *scene);
void moot_oc_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview);
