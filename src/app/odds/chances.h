/* Who wins, by the battles of one computer player: win, draw and lose, and the stands lost. */
#pragma once

#include <adwaita.h>

#include "ai/odds-tally.h"
#include "render/battle/style.h"

#define MOOT_TYPE_CHANCES (moot_chances_get_type ())
G_DECLARE_FINAL_TYPE (MootChances, moot_chances, MOOT, CHANCES, GtkBox)

/* @ai fought the battles of @tally. */
void moot_chances_show (MootChances *self, const MootArmyLook armies[MOOT_N_ROLES], MootAi ai,
                        const MootOddsTally *tally);
