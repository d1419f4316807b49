/* What a front end draws: the table, and what an order would do to it. */
#pragma once

#include "rules/seven-years/areas.h"

void moot_syw_scene (const MootBattle *battle, MootRole viewer, MootScene *scene);
void moot_syw_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview);
